/* Flipping what the tool holds, and keeping stamps and prefabs in the project. The keys are Tiled's. */
#include <glib/gi18n.h>

#include "editor/canvas/commands/commands.h"
#include "editor/canvas/tools/selection.h"
#include "editor/widgets/dialog.h"
#include "editor/widgets/form-row.h"
#include "model/paint/prefabs.h"
#include "model/paint/stamp.h"

static gboolean
has_cells (const FkCall *call)
{
  return fk_session_selected_cells (call->session) != NULL;
}

static gboolean
can_flip (const FkCall *call)
{
  const FkTool *tool = fk_tool_current (call->session);
  if (tool->group == FK_TOOLS_OBJECTS)
    return call->value == FK_FLIP_X && fk_session_selected_objects (call->session)->len > 0;
  return tool->flip != NULL && fk_call_has_layer (call)
         && (tool->group == FK_TOOLS_PAINT || has_cells (call));
}

static void
flip (const FkCall *call)
{
  fk_tool_current (call->session)->flip (call->data, call->value);
}

static void
store_stamp (const FkCall *call)
{
  g_autoptr (FkGrid) selected = NULL;
  if (fk_tool_current (call->session)->group == FK_TOOLS_SELECT && has_cells (call))
    selected =
        fk_stamp_capture (fk_session_layer (call->session)->grid, fk_session_selected_cells (call->session));
  const FkGrid *stamp = selected != NULL ? selected : fk_session_stamp (call->session);
  if (fk_stamp_is_empty (stamp))
    return;

  GError *error = NULL;
  fk_stamp_store (fk_session_document (call->session), call->value, stamp,
                  fk_session_palette (call->session)->record.id, &error);
  if (fk_tool_report (call->data, error))
    fk_session_notice (call->session, _ ("The stamp is stored. Press %d to take it up again."), call->value);
}

static void
recall_stamp (const FkCall *call)
{
  g_autoptr (FkGrid) stamp = fk_stamp_recall (fk_session_document (call->session), call->value);
  if (stamp != NULL)
    fk_session_set_stamp (call->session, stamp);
  else
    fk_session_notice (call->session, _ ("No stamp is stored there yet. Ctrl+%d stores one."), call->value);
}

/* With its objects, and of all layers unless several have been picked out. */
static FkPiece *
copy_for_prefab (FkToolState *state)
{
  FkScope scope = fk_selection_scope (state);
  scope.objects = TRUE;
  if (scope.layers != NULL && scope.layers->len == 1)
    scope.layers = NULL;
  GError *error = NULL;
  FkPiece *piece = fk_piece_copy (&scope, &error);
  fk_tool_report (state, error);
  return piece;
}

static void
on_prefab_named (FkDialog *dialog, FkToolState *state)
{
  GError *error = NULL;
  const char *name = gtk_editable_get_text (g_object_get_data (G_OBJECT (dialog), "name"));
  FkId prefab =
      fk_prefab_add (fk_tool_document (state), g_object_get_data (G_OBJECT (dialog), "piece"), name, &error);
  if (!fk_tool_report (state, error))
    return;
  fk_selection_set (state, NULL);
  fk_session_set_prefab (state->session, prefab);
  fk_session_set_tool (state->session, "prefab");
}

static void
make_prefab (const FkCall *call)
{
  FkPiece *piece = copy_for_prefab (call->data);
  if (piece == NULL)
    return;

  GtkWidget *name = g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, "hexpand", TRUE, NULL);
  GtkWidget *row = g_object_new (FK_TYPE_FORM_ROW, "label", _ ("Name"), NULL);
  gtk_box_append (GTK_BOX (row), name);
  FkDialog *dialog = fk_dialog_new (fk_session_window (call->session), _ ("Make Prefab"), row, _ ("_Make"));
  g_object_set_data (G_OBJECT (dialog), "name", name);
  g_object_set_data_full (G_OBJECT (dialog), "piece", piece, (GDestroyNotify) fk_piece_unref);
  g_signal_connect (dialog, "accept", G_CALLBACK (on_prefab_named), call->data);
  gtk_window_present (GTK_WINDOW (dialog));
}

static const FkCommand flips[] = {
  { "flip-x", N_ ("Flip _Horizontally"), "x", flip, can_flip, NULL, FK_FLIP_X,
    "object-flip-horizontal-symbolic" },
  { "flip-y", N_ ("Flip _Vertically"), "y", flip, can_flip, NULL, FK_FLIP_Y,
    "object-flip-vertical-symbolic" },
  { "turn-right", N_ ("Rotate _Right"), "z", flip, can_flip, NULL, FK_TURN_RIGHT,
    "object-rotate-right-symbolic" },
  { "turn-left", N_ ("Rotate _Left"), "<Shift>z", flip, can_flip, NULL, FK_TURN_LEFT,
    "object-rotate-left-symbolic" },
};

static const FkCommand prefabs[] = {
  { "make-prefab", N_ ("Make Pre_fab…"), "<Control>m", make_prefab, has_cells,
    .icon = "firkin-prefab-symbolic" },
};

#define STORED(n) \
  { "store-stamp-" #n, NULL, "<Control>" #n, store_stamp, .value = (n), .no_menu_item = TRUE }, \
  { \
    "recall-stamp-" #n, NULL, #n, recall_stamp, .value = (n), .no_menu_item = TRUE \
  }

static const FkCommand stored_stamps[] = { STORED (1), STORED (2), STORED (3), STORED (4), STORED (5),
                                           STORED (6), STORED (7), STORED (8), STORED (9) };

void
fk_add_stamp_commands (FkToolState *state)
{
  FkSession *session = state->session;
  fk_commands_add (session, FK_MENU_EDIT, prefabs, G_N_ELEMENTS (prefabs), state);
  fk_commands_add (session, FK_MENU_STAMP, flips, G_N_ELEMENTS (flips), state);
  fk_commands_add (session, FK_MENU_STAMP, stored_stamps, G_N_ELEMENTS (stored_stamps), state);
  fk_commands_document_keys (session, FK_MENU_STAMP, _ ("Store the Stamp"), "<Control>1...9");
  fk_commands_document_keys (session, FK_MENU_STAMP, _ ("Recall a Stamp"), "1...9");
  fk_commands_document_keys (session, FK_MENU_STAMP, _ ("Pick a Tile"), N_ ("Right click"));
  fk_commands_document_keys (session, FK_MENU_STAMP, _ ("Capture a Stamp"), N_ ("Right drag"));
}
