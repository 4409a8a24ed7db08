#include "editor/art/find-bar.h"

#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/art/tile-display.h"
#include "editor/art/use-labels.h"
#include "editor/commands.h"
#include "model/art/edit.h"
#include "model/objects.h"

struct _FkFindBar {
  FkSessionBox parent;
  GtkLabel *count, *place;
  GtkPopover *popover;
  GtkStringList *lines;

  FkKind kind;
  GArray *ids;    /* FkId; empty while the bar is hidden */
  GArray *groups; /* FkUseGroup, one for each of the lines */
  FkUse at;
};

G_DEFINE_FINAL_TYPE (FkFindBar, fk_find_bar, FK_TYPE_SESSION_BOX)

static char *
name_sought (FkFindBar *self)
{
  if (self->ids->len > 1)
    return g_strdup_printf (ngettext ("%u tile", "%u tiles", self->ids->len), self->ids->len);
  gconstpointer record =
      fk_document_find (fk_document_of (self), self->kind, g_array_index (self->ids, FkId, 0));
  if (record == NULL)
    return NULL;
  return self->kind == FK_KIND_TILE ? fk_tile_title (record) : g_strdup (fk_edit_name_of (record));
}

static void
stop (FkFindBar *self)
{
  g_array_set_size (self->ids, 0);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  fk_session_queue_update (fk_session_of (self));
}

/* Returns whether there is such a use. */
static gboolean
step (FkFindBar *self, FkUseStep way)
{
  g_autofree char *sought = self->ids->len > 0 ? name_sought (self) : NULL;
  if (sought == NULL) {
    stop (self);
    return FALSE;
  }

  FkUsePosition found = fk_uses_step (fk_document_of (self), self->kind, self->ids, self->at, way);
  self->at = found.use;
  g_autofree char *count =
      found.number > 0
          /* Translators: a tile, type or sprite, and which of its uses is shown. */
          ? g_strdup_printf (_ ("%s: use %u of %u"), sought, found.number, found.total)
          : g_strdup_printf (ngettext ("%s: %u use", "%s: %u uses", found.total), sought, found.total);
  g_autofree char *place = found.number > 0 ? fk_use_label (fk_document_of (self), found.use) : g_strdup ("");
  gtk_label_set_text (self->count, count);
  g_object_set (self->place, "label", place, "tooltip-text", place, NULL);
  return found.number > 0;
}

static void
recount (FkFindBar *self)
{
  step (self, FK_USE_SAME);
}

/* Going to a use. */

static void
show_page (FkFindBar *self, const char *page)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "art.show-page", "s", page);
}

static void
go_to_object (FkSession *session, const FkPlacement *placement)
{
  FkArea box = fk_resolve_placement (fk_session_document (session), placement).box;
  fk_session_set_level (session, placement->record.level);
  fk_session_set_tool (session, "objects");
  fk_session_select_objects (session, &placement->record.id, 1);
  fk_session_look_at (session, box.x + box.width / 2, box.y + box.height / 2);
}

static void
go_to_use (FkFindBar *self)
{
  FkSession *session = fk_session_of (self);
  FkUse use = self->at;
  const FkPrefab *prefab = fk_document_find (fk_document_of (self), FK_KIND_PREFAB, use.level);
  if (prefab != NULL) {
    if (prefab->slot == 0) {
      fk_session_set_prefab (session, use.level);
      show_page (self, "prefabs");
    }
  } else if (use.kind == FK_KIND_LAYER) {
    fk_session_go_to_cell (session, use.level, use.cell.x, use.cell.y);
    fk_session_set_layer (session, use.id);
  } else if (use.kind == FK_KIND_PLACEMENT) {
    go_to_object (session, fk_document_find (fk_document_of (self), use.kind, use.id));
  } else if (use.kind == FK_KIND_LEVEL) {
    fk_session_set_level (session, use.id);
  } else if (use.kind == FK_KIND_TERRAIN) {
    fk_session_set_terrain (session, use.id, 1);
  } else if (use.kind == FK_KIND_TILE) {
    fk_session_select_tiles (session, &use.id, 1);
    show_page (self, "animation");
  } else if (use.kind == FK_KIND_OBJECT_TYPE) {
    fk_session_set_object_type (session, use.id);
    show_page (self, "objects");
  }
}

void
fk_find_bar_start (FkFindBar *self, FkKind kind, const FkId *ids, guint n_ids)
{
  self->kind = kind;
  self->at = (FkUse){ 0 };
  g_array_append_vals (g_array_set_size (self->ids, 0), ids, n_ids);
  g_autofree char *sought = name_sought (self);
  if (!step (self, FK_USE_NEXT)) {
    /* Translators: %s is a tile, several tiles, a type or a sprite. */
    fk_session_notice (fk_session_of (self), _ ("Nothing uses %s."), sought);
    stop (self);
    return;
  }
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  fk_session_reveal (fk_session_of (self), FK_PANE_ART);
  go_to_use (self);
}

/* The list of places. */

static void
list_places (FkFindBar *self)
{
  g_array_unref (self->groups);
  self->groups = fk_uses_find (fk_document_of (self), self->kind, self->ids);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (guint i = 0; i < self->groups->len; i++)
    g_ptr_array_add (lines,
                     fk_use_group_label (fk_document_of (self), g_array_index (self->groups, FkUseGroup, i)));
  gtk_string_list_splice (self->lines, 0, g_list_model_get_n_items (G_LIST_MODEL (self->lines)),
                          (const char *const *) lines->pdata);
}

/* A step opens no dialog, since that would end the stepping, but a choice from the list does. */
static void
choose_place (FkFindBar *self, guint line)
{
  gtk_popover_popdown (self->popover);
  self->at = g_array_index (self->groups, FkUseGroup, line).first;
  if (!step (self, FK_USE_SAME))
    return;
  go_to_use (self);
  if (self->at.kind == FK_KIND_TERRAIN)
    fk_terrain_editor_open (fk_session_of (self));
  else if (self->at.kind == FK_KIND_OBJECT_TYPE)
    fk_type_editor_open (fk_session_of (self));
}

/* Commands. */

/* What a command looks for, by the kind that is its value. */
static const FkId *
chosen_ids (const FkCall *call, guint *n_ids)
{
  const GArray *tiles = fk_session_selected_tiles (call->session);
  const FkObjectType *type = fk_session_object_type (call->session);
  if (call->value == FK_KIND_TILE) {
    *n_ids = tiles->len;
    return (const FkId *) tiles->data;
  }
  const FkId *id = type == NULL ? NULL : call->value == FK_KIND_SPRITE ? &type->sprite : &type->record.id;
  *n_ids = id != NULL && *id != 0;
  return id;
}

static gboolean
can_find (const FkCall *call)
{
  guint n_ids = 0;
  chosen_ids (call, &n_ids);
  return n_ids > 0;
}

static void
find (const FkCall *call)
{
  guint n_ids = 0;
  const FkId *ids = chosen_ids (call, &n_ids);
  fk_find_bar_start (call->data, (FkKind) call->value, ids, n_ids);
}

static gboolean
is_finding (const FkCall *call)
{
  return FK_FIND_BAR (call->data)->ids->len > 0;
}

static void
find_again (const FkCall *call)
{
  if (step (call->data, (FkUseStep) call->value))
    go_to_use (call->data);
}

static void
fk_find_bar_set_up (FkSessionBox *self, FkSession *session)
{
  static const FkCommand of_tiles[] = {
    { "find-uses", N_ ("_Find Uses"), "<Control>f", find, can_find, .value = FK_KIND_TILE,
      .icon = "edit-find-symbolic" },
  };
  static const FkCommand of_objects[] = {
    { "find-type-uses", N_ ("_Find Uses of the Type"), "<Control><Shift>f", find, can_find,
      .value = FK_KIND_OBJECT_TYPE, .icon = "edit-find-symbolic" },
    { "find-sprite-uses", N_ ("Find Uses of Its Sprite"), NULL, find, can_find, .value = FK_KIND_SPRITE },
  };
  static const FkCommand steps[] = {
    { "next-use", N_ ("Ne_xt Use"), "F3", find_again, is_finding, .value = FK_USE_NEXT,
      .icon = "go-down-symbolic" },
    { "previous-use", N_ ("Previous Use"), "<Shift>F3", find_again, is_finding, .value = FK_USE_PREVIOUS,
      .icon = "go-up-symbolic" },
  };
  fk_commands_add (session, FK_MENU_TILES, of_tiles, G_N_ELEMENTS (of_tiles), self);
  fk_commands_add (session, FK_MENU_OBJECTS, of_objects, G_N_ELEMENTS (of_objects), self);
  fk_commands_add (session, FK_MENU_EDIT, steps, G_N_ELEMENTS (steps), self);
  g_signal_connect_object (session, "notify::document", G_CALLBACK (stop), self, G_CONNECT_SWAPPED);
  fk_session_watch_while_mapped (session, "settled", G_CALLBACK (recount), self);
}

static void
fk_find_bar_finalize (GObject *object)
{
  g_array_unref (FK_FIND_BAR (object)->ids);
  g_array_unref (FK_FIND_BAR (object)->groups);
  G_OBJECT_CLASS (fk_find_bar_parent_class)->finalize (object);
}

static void
fk_find_bar_class_init (FkFindBarClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = fk_find_bar_finalize;
  FK_SESSION_BOX_CLASS (class)->set_up = fk_find_bar_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/find-bar.ui");
  gtk_widget_class_bind_template_child (widget, FkFindBar, count);
  gtk_widget_class_bind_template_child (widget, FkFindBar, place);
  gtk_widget_class_bind_template_child (widget, FkFindBar, popover);
  gtk_widget_class_bind_template_child (widget, FkFindBar, lines);
  gtk_widget_class_bind_template_callback (widget, list_places);
  gtk_widget_class_bind_template_callback (widget, choose_place);
  gtk_widget_class_bind_template_callback (widget, stop);
}

static void
fk_find_bar_init (FkFindBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->ids = g_array_new (FALSE, FALSE, sizeof (FkId));
  self->groups = g_array_new (FALSE, FALSE, sizeof (FkUseGroup));
}
