#include "model/paint/layers.h"

#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/controls.h"
#include "editor/side/pane.h"
#include "editor/side/side.h"
#include "model/art/edit.h"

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
delete_layer (const FkCall *call)
{
  g_autoptr (GError) error = NULL;
  if (!fk_layer_delete (fk_session_document (call->session), current (call), &error))
    fk_session_notice (call->session, "%s", error->message);
}

static void
flip_switch (FkSession *session, FkId id, Switch which)
{
  FkLayer *layer = fk_edit_copy (fk_session_document (session), FK_KIND_LAYER, id);
  const char *label = NULL;
  if (layer == NULL)
    return;
  if (which == HIDDEN) {
    layer->hidden = !layer->hidden;
    label = layer->hidden ? _ ("Hide Layer") : _ ("Show Layer");
  } else {
    layer->locked = !layer->locked;
    label = layer->locked ? _ ("Lock Layer") : _ ("Unlock Layer");
  }
  fk_edit_replace (fk_session_document (session), label, layer);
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
  flip_switch (call->session, current (call), call->value);
}

static void
on_switch_clicked (GObject *button, FkSession *session)
{
  flip_switch (session, GPOINTER_TO_UINT (g_object_get_data (button, "layer")),
               GPOINTER_TO_UINT (g_object_get_data (button, "switch")));
}

static GtkWidget *
new_switch (FkSession *session, const FkLayer *layer, Switch which)
{
  static const char *const icons[2][2] = { { "view-reveal-symbolic", "view-conceal-symbolic" },
                                           { "changes-allow-symbolic", "changes-prevent-symbolic" } };
  gboolean is_on = which == HIDDEN ? layer->hidden : layer->locked;
  g_autofree char *name = which == HIDDEN
                              ? g_strdup_printf (is_on ? _ ("Show %s") : _ ("Hide %s"), layer->name)
                              : g_strdup_printf (is_on ? _ ("Unlock %s") : _ ("Lock %s"), layer->name);
  GtkWidget *button =
      fk_icon_button (icons[which][is_on != 0], name, which == HIDDEN ? "<Control>h" : "<Control>l");
  if (is_on == (which == HIDDEN))
    gtk_widget_add_css_class (button, "dim-label");
  g_object_set_data (G_OBJECT (button), "layer", GUINT_TO_POINTER (layer->record.id));
  g_object_set_data (G_OBJECT (button), "switch", GUINT_TO_POINTER (which));
  g_signal_connect (button, "clicked", G_CALLBACK (on_switch_clicked), session);
  return button;
}

static GtkWidget *
new_row (FkSession *session, gconstpointer record)
{
  const FkLayer *layer = record;
  /* Translators: a foreground layer and its priority, in very little room. */
  g_autofree char *front = g_strdup_printf (_ ("front %d"), layer->priority);
  /* Translators: a layer that is never exported, in very little room. */
  const char *guide = _ ("guide");
  const char *roles[] = { [FK_LAYER_FOREGROUND] = front,
                          [FK_LAYER_GUIDE] = guide,
                          [FK_LAYER_PARALLAX] = _ ("parallax"),
                          [FK_LAYER_OTHER_STATE] = _ ("other state") };
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  gtk_box_append (GTK_BOX (row), fk_name_label (layer->name));
  if (roles[layer->role] != NULL)
    gtk_box_append (GTK_BOX (row), fk_detail_label (roles[layer->role]));
  gtk_box_append (GTK_BOX (row), new_switch (session, layer, HIDDEN));
  gtk_box_append (GTK_BOX (row), new_switch (session, layer, LOCKED));
  return row;
}

static gconstpointer
chosen (FkSession *session)
{
  return fk_session_layer (session);
}

GtkWidget *
fk_layers_pane_new (FkSession *session)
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
    { "delete-layer", N_ ("Dele_te Layer"), NULL, delete_layer, has_several, .icon = "user-trash-symbolic" },
    { "layer-above", N_ ("Layer Above"), "Page_Up", go_to, has_neighbour, .value = 1, .no_menu_item = TRUE },
    { "layer-below", N_ ("Layer Below"), "Page_Down", go_to, has_neighbour, .value = -1,
      .no_menu_item = TRUE },
  };
  static const char *const buttons[] = { "add-layer",   "copy-layer",   "raise-layer",
                                         "lower-layer", "delete-layer", NULL };
  static const FkRecordList list = { .title = N_ ("Layers"),
                                     .kind = FK_KIND_LAYER,
                                     .is_top_down = TRUE,
                                     .when_listed = "edited::layer notify::level",
                                     .when_chosen = "edited::layer notify::layer",
                                     .chosen = chosen,
                                     .choose = fk_session_set_layer,
                                     .new_row = new_row,
                                     .on_double_click = "rename-layer",
                                     .commands = buttons };
  fk_commands_add (session, FK_MENU_LEVEL, commands, G_N_ELEMENTS (commands), NULL);
  return fk_record_list_new (session, &list);
}
