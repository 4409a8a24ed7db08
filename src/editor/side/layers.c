#include "model/paint/layers.h"

#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/record-selection.h"
#include "editor/side/name-dialog.h"
#include "editor/side/object-list.h"
#include "editor/side/side.h"
#include "model/art/edit.h"

struct _FkLayersPane {
  FkSessionBox parent;
  GtkStack *pages;
  GtkListView *list;
  GtkWidget *buttons, *objects;
};

G_DEFINE_FINAL_TYPE (FkLayersPane, fk_layers_pane, FK_TYPE_SESSION_BOX)

typedef enum { HIDDEN, LOCKED } Switch;

static FkId
current (const FkCall *call)
{
  return fk_call_has_layer (call) ? fk_session_layer (call->session)->record.id : 0;
}

/* The place in the list that is `call->value` from the current layer's; past the end if there is none. */
static guint
neighbour (const FkCall *call)
{
  return fk_document_index_of (fk_session_document (call->session), fk_session_layer (call->session))
         + call->value;
}

static const GPtrArray *
layers (const FkCall *call)
{
  return fk_document_list (fk_session_document (call->session), FK_KIND_LAYER,
                           fk_session_level (call->session)->record.id);
}

static gboolean
has_neighbour (const FkCall *call)
{
  return fk_call_has_layer (call) && neighbour (call) < layers (call)->len;
}

static gboolean
has_several (const FkCall *call)
{
  return fk_call_has_level (call) && layers (call)->len > 1;
}

static void
add (const FkCall *call)
{
  FkDocument *document = fk_session_document (call->session);
  FkId level = fk_session_level (call->session)->record.id;
  g_autoptr (GError) error = NULL;
  FkId layer = call->value ? fk_layer_copy (document, current (call), &error)
                           : fk_layer_add (document, level, current (call), NULL, &error);
  if (layer != 0)
    fk_session_set_layer (call->session, layer);
  else
    fk_session_notice (call->session, "%s", error->message);
}

static gboolean
rename_layer (FkDocument *document, FkId id, const char *name, GError **error)
{
  if (*name == '\0')
    return fk_fail (error, FK_ERROR_INVALID, _ ("A layer needs a name."));
  FkLayer *layer = fk_edit_copy (document, FK_KIND_LAYER, id);
  if (layer != NULL) {
    fk_set_text (&layer->name, name);
    fk_edit_replace (document, _ ("Rename Layer"), layer);
  }
  return TRUE;
}

static void
ask_for_name (const FkCall *call)
{
  fk_ask_for_name (call->session, _ ("Rename Layer"), current (call), fk_session_layer (call->session)->name,
                   rename_layer);
}

static void
move (const FkCall *call)
{
  fk_layer_reorder (fk_session_document (call->session), current (call), neighbour (call));
}

static void
go_to (const FkCall *call)
{
  fk_session_set_layer (call->session, ((const FkRecord *) layers (call)->pdata[neighbour (call)])->id);
}

static void
delete_layers (const FkCall *call)
{
  FkDocument *document = fk_session_document (call->session);
  g_autoptr (GPtrArray) selected =
      fk_edit_find_each (document, FK_KIND_LAYER, fk_session_selected_layers (call->session));
  g_autoptr (GError) error = NULL;
  gboolean is_deleted = TRUE;
  fk_document_begin (document, selected->len > 1 ? _ ("Delete Layers") : _ ("Delete Layer"));
  for (guint i = 0; is_deleted && i < selected->len; i++)
    is_deleted = fk_layer_delete (document, ((const FkRecord *) selected->pdata[i])->id, &error);
  if (is_deleted) {
    fk_document_commit (document);
  } else {
    fk_document_abandon (document);
    fk_session_notice (call->session, "%s", error->message);
  }
}

/* All take the opposite of what `leader` has. */
static void
flip_switch (FkDocument *document, const FkLayer *leader, const FkId *ids, guint n_ids, Switch which)
{
  gboolean is_on = !(which == HIDDEN ? leader->hidden : leader->locked);
  if (which == HIDDEN)
    fk_document_begin (document, is_on ? _ ("Hide Layer") : _ ("Show Layer"));
  else
    fk_document_begin (document, is_on ? _ ("Lock Layer") : _ ("Unlock Layer"));
  for (guint i = 0; i < n_ids; i++) {
    FkLayer *layer = fk_edit_copy (document, FK_KIND_LAYER, ids[i]);
    *(which == HIDDEN ? &layer->hidden : &layer->locked) = is_on;
    fk_document_replace (document, layer);
  }
  fk_document_commit (document);
}

static gboolean
is_switched (const FkCall *call)
{
  const FkLayer *layer = fk_session_layer (call->session);
  return layer != NULL && (call->value == HIDDEN ? layer->hidden : layer->locked);
}

static void
toggle (const FkCall *call)
{
  const GArray *ids = fk_session_selected_layers (call->session);
  flip_switch (fk_session_document (call->session), fk_session_layer (call->session), (gpointer) ids->data,
               ids->len, call->value);
}

static void
find_objects (const FkCall *call)
{
  FkLayersPane *self = call->data;
  fk_session_reveal (call->session, FK_PANE_LAYERS);
  gtk_stack_set_visible_child (self->pages, self->objects);
  gtk_widget_grab_focus (self->objects);
}

/* The rows. */

static void
flip_row_switch (GtkWidget *button, GtkListItem *row, Switch which)
{
  FkDocument *document = fk_document_of (gtk_widget_get_ancestor (button, FK_TYPE_LAYERS_PANE));
  FkId id = fk_record_item_id (gtk_list_item_get_item (row));
  const FkLayer *layer = fk_document_find (document, FK_KIND_LAYER, id);
  if (layer != NULL)
    flip_switch (document, layer, &id, 1, which);
}

static void
on_hide_clicked (GtkWidget *button, GtkListItem *row)
{
  flip_row_switch (button, row, HIDDEN);
}

static void
on_lock_clicked (GtkWidget *button, GtkListItem *row)
{
  flip_row_switch (button, row, LOCKED);
}

static char *
hide_icon (GtkListItem *row, const FkLayer *layer)
{
  return g_strdup (layer->hidden ? "view-conceal-symbolic" : "view-reveal-symbolic");
}

static char *
lock_icon (GtkListItem *row, const FkLayer *layer)
{
  return g_strdup (layer->locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
}

static char *
hide_tooltip (GtkListItem *row, const FkLayer *layer)
{
  return g_strdup_printf (layer->hidden ? _ ("Show %s") : _ ("Hide %s"), layer->name);
}

static char *
lock_tooltip (GtkListItem *row, const FkLayer *layer)
{
  return g_strdup_printf (layer->locked ? _ ("Unlock %s") : _ ("Lock %s"), layer->name);
}

static double
hide_opacity (GtkListItem *row, const FkLayer *layer)
{
  return layer->hidden ? 0.5 : 1;
}

static double
lock_opacity (GtkListItem *row, const FkLayer *layer)
{
  return layer->locked ? 1 : 0.5;
}

static char *
describe_role (GtkListItem *row, const FkLayer *layer)
{
  if (layer->role == FK_LAYER_FOREGROUND)
    /* Translators: a foreground layer and its priority, in very little room. */
    return g_strdup_printf (_ ("front %d"), layer->priority);
  if (layer->role == FK_LAYER_GUIDE)
    /* Translators: a layer that is never exported, in very little room. */
    return g_strdup (_ ("guide"));
  if (layer->role == FK_LAYER_OTHER_STATE)
    return g_strdup (_ ("other state"));
  return g_strdup (layer->role == FK_LAYER_PARALLAX ? _ ("parallax") : "");
}

/* The pane. */

static int
compare_top_down (gconstpointer a, gconstpointer b, gpointer layers)
{
  guint first = 0;
  guint second = 0;
  g_list_store_find (layers, (gpointer) a, &first);
  g_list_store_find (layers, (gpointer) b, &second);
  return (int) second - (int) first;
}

static void
on_activate (FkLayersPane *self)
{
  fk_commands_run (fk_session_of (self), "rename-layer");
}

static void
on_page_changed (FkLayersPane *self)
{
  if (self->buttons != NULL)
    gtk_widget_set_visible (self->buttons, gtk_stack_get_visible_child (self->pages) != self->objects);
}

static void
add_commands (FkLayersPane *self, FkSession *session)
{
  static const FkCommand commands[] = {
    { "add-layer", N_ ("New _Layer"), "<Control><Shift>n", add, fk_call_has_level,
      .icon = "list-add-symbolic" },
    { "copy-layer", N_ ("Dupli_cate Layer"), "<Control><Shift>d", add, fk_call_has_layer, .value = TRUE,
      .icon = "edit-copy-symbolic" },
    { "rename-layer", N_ ("Rena_me Layer…"), "F2", ask_for_name, fk_call_has_layer },
    { "raise-layer", N_ ("R_aise Layer"), NULL, move, has_neighbour, .value = 1, .icon = "go-up-symbolic" },
    { "lower-layer", N_ ("L_ower Layer"), NULL, move, has_neighbour, .value = -1,
      .icon = "go-down-symbolic" },
    { "hide-layer", N_ ("_Hide Layer"), "<Control>h", toggle, fk_call_has_layer, is_switched, HIDDEN },
    { "lock-layer", N_ ("Loc_k Layer"), "<Control>l", toggle, fk_call_has_layer, is_switched, LOCKED },
    { "delete-layer", N_ ("Dele_te Layer"), NULL, delete_layers, has_several, .icon = "user-trash-symbolic" },
    { "layer-above", N_ ("Layer Above"), "Page_Up", go_to, has_neighbour, .value = 1, .no_menu_item = TRUE },
    { "layer-below", N_ ("Layer Below"), "Page_Down", go_to, has_neighbour, .value = -1,
      .no_menu_item = TRUE },
  };
  static const FkCommand find[] = {
    { "find-objects", N_ ("Find in the _Level"), "<Control>j", find_objects, fk_call_has_level },
  };
  fk_commands_add (session, FK_MENU_LEVEL, commands, G_N_ELEMENTS (commands), NULL);
  fk_commands_add (session, FK_MENU_OBJECTS, find, G_N_ELEMENTS (find), self);
}

static void
fk_layers_pane_set_up (FkSessionBox *box, FkSession *session)
{
  FkLayersPane *self = FK_LAYERS_PANE (box);
  g_autoptr (GtkBuilderScope) scope = gtk_builder_cscope_new ();
  gtk_builder_cscope_add_callback (scope, describe_role);
  gtk_builder_cscope_add_callback (scope, hide_icon);
  gtk_builder_cscope_add_callback (scope, hide_opacity);
  gtk_builder_cscope_add_callback (scope, hide_tooltip);
  gtk_builder_cscope_add_callback (scope, lock_icon);
  gtk_builder_cscope_add_callback (scope, lock_opacity);
  gtk_builder_cscope_add_callback (scope, lock_tooltip);
  gtk_builder_cscope_add_callback (scope, on_hide_clicked);
  gtk_builder_cscope_add_callback (scope, on_lock_clicked);
  g_autoptr (GtkListItemFactory) rows =
      gtk_builder_list_item_factory_new_from_resource (scope, "/org/firkin/Firkin/side/layer-row.ui");
  gtk_list_view_set_factory (self->list, rows);

  GListModel *layers = fk_session_records (session, FK_KIND_LAYER, FK_CURRENT_LEVEL);
  g_autoptr (GtkSortListModel) top_down = gtk_sort_list_model_new (
      g_object_ref (layers), GTK_SORTER (gtk_custom_sorter_new (compare_top_down, layers, NULL)));
  fk_list_view_show_records (self->list, session, G_LIST_MODEL (top_down), "selected-layers");
  add_commands (self, session);
}

static void
fk_layers_pane_class_init (FkLayersPaneClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_layers_pane_set_up;
  g_type_ensure (FK_TYPE_OBJECT_LIST);

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/side/layers.ui");
  gtk_widget_class_bind_template_child (widget, FkLayersPane, buttons);
  gtk_widget_class_bind_template_child (widget, FkLayersPane, pages);
  gtk_widget_class_bind_template_child (widget, FkLayersPane, list);
  gtk_widget_class_bind_template_child (widget, FkLayersPane, objects);
  gtk_widget_class_bind_template_callback (widget, on_activate);
  gtk_widget_class_bind_template_callback (widget, on_page_changed);
}

static void
fk_layers_pane_init (FkLayersPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
