#include "editor/commands.h"

#include <glib/gi18n.h>

#include "editor/rules/rules.h"
#include "editor/widgets/edit-dialog.h"
#include "model/rules/ready-made.h"

enum { TITLE, ENDING };

static void
add_screen (const FkCall *call)
{
  FkDocument *document = fk_session_document (call->session);
  g_autoptr (GError) error = NULL;
  FkId added = call->value == TITLE ? fk_ready_made_add_title (document, &error)
                                    : fk_ready_made_add_ending (document, &error);
  if (added != 0)
    fk_session_set_level (call->session, added);
  else
    fk_session_notice (call->session, "%s", error->message);
}

static void
edit_counters (const FkCall *call)
{
  fk_counter_editor_open (call->session, GTK_WIDGET (fk_session_window (call->session)));
}

static gboolean
has_one_tile (const FkCall *call)
{
  return fk_session_selected_tiles (call->session)->len == 1;
}

static void
edit_tile_rules (const FkCall *call)
{
  fk_edit_dialog_present (
      g_object_new (FK_TYPE_RULE_LIST, "subject", "selected-tiles", "session", call->session, NULL),
      _ ("Rules of the Tile"), 520, 240);
}

static const FkCommand level_commands[] = {
  { "add-title", N_ ("Add T_itle"), .run = add_screen, .is_enabled = fk_call_has_level, .value = TITLE },
  { "add-ending", N_ ("Add _Ending"), .run = add_screen, .is_enabled = fk_call_has_level, .value = ENDING },
  { "edit-counters", N_ ("_Counters…"), .run = edit_counters },
};

static const FkCommand tile_commands[] = {
  { "edit-tile-rules", N_ ("Ru_les…"), .run = edit_tile_rules, .is_enabled = has_one_tile },
};

void
fk_rule_commands_add (FkSession *session)
{
  fk_commands_add (session, FK_MENU_LEVEL, level_commands, G_N_ELEMENTS (level_commands), NULL);
  fk_commands_add (session, FK_MENU_TILES, tile_commands, G_N_ELEMENTS (tile_commands), NULL);
}
