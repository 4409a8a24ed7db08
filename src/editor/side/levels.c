#include "model/paint/levels.h"

#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/commands.h"
#include "editor/record-selection.h"
#include "editor/side/level-dialog.h"
#include "editor/side/name-dialog.h"
#include "editor/side/side.h"

struct _FkLevelsPane {
  FkSessionBox parent;
  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (FkLevelsPane, fk_levels_pane, FK_TYPE_SESSION_BOX)

static FkId
current (const FkCall *call)
{
  return fk_session_level (call->session)->record.id;
}

/* The place in the list that is `call->value` from the current level's; past the end if there is none. */
static guint
neighbour (const FkCall *call)
{
  return fk_document_index_of (fk_session_document (call->session), fk_session_level (call->session))
         + call->value;
}

static const GPtrArray *
levels (const FkCall *call)
{
  return fk_document_list (fk_session_document (call->session), FK_KIND_LEVEL, 0);
}

static gboolean
has_neighbour (const FkCall *call)
{
  return fk_call_has_level (call) && neighbour (call) < levels (call)->len;
}

static gboolean
has_several (const FkCall *call)
{
  return levels (call)->len > 1;
}

static void
add (const FkCall *call)
{
  fk_ask_for_new_level (call->session);
}

static void
copy (const FkCall *call)
{
  g_autoptr (GError) error = NULL;
  FkId level = fk_level_copy (fk_session_document (call->session), current (call), &error);
  if (level != 0)
    fk_session_set_level (call->session, level);
  else
    fk_session_notice (call->session, "%s", error->message);
}

static void
ask_for_name (const FkCall *call)
{
  fk_ask_for_name (call->session, _ ("Rename Level"), current (call), fk_session_level (call->session)->name,
                   fk_level_rename);
}

static void
move (const FkCall *call)
{
  fk_level_reorder (fk_session_document (call->session), current (call), neighbour (call));
}

static void
go_to (const FkCall *call)
{
  fk_session_set_level (call->session, ((const FkRecord *) levels (call)->pdata[neighbour (call)])->id);
}

static void
delete_level (const FkCall *call)
{
  g_autofree char *name = g_strdup (fk_session_level (call->session)->name);
  g_autoptr (GError) error = NULL;
  if (fk_level_delete (fk_session_document (call->session), current (call), &error))
    fk_session_notice (call->session, _ ("Level \"%s\" is deleted. Ctrl+Z brings it back."), name);
  else
    fk_session_notice (call->session, "%s", error->message);
}

static void
resize (const FkCall *call)
{
  fk_ask_to_resize_level (call->session);
}

static void
add_ring (const FkCall *call)
{
  FkDocument *document = fk_session_document (call->session);
  const FkGrid *stamp = fk_session_stamp (call->session);
  guint64 before = fk_document_revision (document);
  g_autoptr (GError) error = NULL;
  if (!fk_level_add_ring (document, fk_session_layer (call->session)->record.id,
                          stamp != NULL ? stamp->cells[0] : 0, &error))
    fk_session_notice (call->session, "%s", error->message);
  else if (fk_document_revision (document) == before)
    fk_session_notice (call->session, _ ("The level already has its ring of blocking tiles."));
}

static char *
describe_size (GtkListItem *row, const FkLevel *level)
{
  return g_strdup_printf ("%d×%d", level->width, level->height);
}

static void
on_activate (FkLevelsPane *self)
{
  fk_commands_run (fk_session_of (self), "rename-level");
}

static void
list_game_art (const FkCall *call)
{
  fk_game_art_dialog_open (call->session);
}

static void
add_commands (FkSession *session)
{
  static const FkCommand list_commands[] = {
    { "add-level", N_ ("_New Level…"), NULL, add, .icon = "list-add-symbolic" },
    { "copy-level", N_ ("_Duplicate Level"), NULL, copy, fk_call_has_level, .icon = "edit-copy-symbolic" },
    { "rename-level", N_ ("_Rename Level…"), "<Shift>F2", ask_for_name, fk_call_has_level },
    { "level-up", N_ ("Move Level _Up"), NULL, move, has_neighbour, .value = -1, .icon = "go-up-symbolic" },
    { "level-down", N_ ("Move Level Do_wn"), NULL, move, has_neighbour, .value = 1,
      .icon = "go-down-symbolic" },
    { "delete-level", N_ ("D_elete Level"), NULL, delete_level, has_several, .icon = "user-trash-symbolic" },
    { "previous-level", N_ ("Previous Level"), "<Control>Page_Up", go_to, has_neighbour, .value = -1,
      .no_menu_item = TRUE, .before_focus = TRUE },
    { "next-level", N_ ("Next Level"), "<Control>Page_Down", go_to, has_neighbour, .value = 1,
      .no_menu_item = TRUE, .before_focus = TRUE },
  };
  static const FkCommand shape_commands[] = {
    { "resize-level", N_ ("Re_size Level…"), NULL, resize, fk_call_has_level },
    { "add-ring", N_ ("Add the _Blocking Ring"), NULL, add_ring, fk_call_has_layer },
    { "game-art", N_ ("_Game Art…"), NULL, list_game_art, fk_call_has_level },
  };
  fk_commands_add (session, FK_MENU_LEVEL, list_commands, G_N_ELEMENTS (list_commands), NULL);
  fk_commands_add (session, FK_MENU_LEVEL, shape_commands, G_N_ELEMENTS (shape_commands), NULL);
}

static void
fk_levels_pane_set_up (FkSessionBox *box, FkSession *session)
{
  FkLevelsPane *self = FK_LEVELS_PANE (box);
  g_autoptr (GtkBuilderScope) scope = gtk_builder_cscope_new ();
  gtk_builder_cscope_add_callback (scope, describe_size);
  g_autoptr (GtkListItemFactory) rows =
      gtk_builder_list_item_factory_new_from_resource (scope, "/org/firkin/Firkin/side/level-row.ui");
  gtk_list_view_set_factory (self->list, rows);
  fk_list_view_show_records (self->list, session, fk_session_records (session, FK_KIND_LEVEL, 0), "level");
  add_commands (session);
}

static void
fk_levels_pane_class_init (FkLevelsPaneClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_levels_pane_set_up;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/side/levels.ui");
  gtk_widget_class_bind_template_child (widget, FkLevelsPane, list);
  gtk_widget_class_bind_template_callback (widget, on_activate);
}

static void
fk_levels_pane_init (FkLevelsPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
