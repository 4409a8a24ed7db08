/* Selecting, and the commands that work at the selection or the pointer. */
#include "editor/canvas/tools/selection.h"

#include <glib/gi18n.h>

#include "editor/canvas/commands/commands.h"
#include "editor/canvas/tools/object-selection.h"
#include "model/paint/levels.h"
#include "model/paint/placements.h"

static void
select_all (const FkCall *call)
{
  FkPaintContext context = fk_tool_context (call->data);
  if (fk_tool_current (call->session)->group != FK_TOOLS_OBJECTS) {
    fk_selection_set (call->data, fk_region_new_rectangle (fk_paint_context_area (&context)));
    return;
  }

  const GPtrArray *placements =
      fk_document_list (context.document, FK_KIND_PLACEMENT, fk_tool_level (call->data));
  g_autofree FkId *ids = g_new (FkId, placements->len);
  for (guint i = 0; i < placements->len; i++)
    ids[i] = ((const FkRecord *) placements->pdata[i])->id;
  fk_session_select_objects (call->session, ids, placements->len);
}

static void
invert_selection (const FkCall *call)
{
  FkPaintContext context = fk_tool_context (call->data);
  fk_selection_set (call->data, fk_region_invert (context.selection, fk_paint_context_area (&context)));
}

static void
select_none (const FkCall *call)
{
  fk_selection_set (call->data, NULL);
  fk_session_select_objects (call->session, NULL, 0);
}

/* A tool that has no button is put away. */
static void
escape (const FkCall *call)
{
  if (fk_tool_state_cancel (call->data))
    return;
  if (fk_tool_current (call->session)->label == NULL)
    fk_session_set_tool (call->session, "select");
  else
    select_none (call);
}

static gboolean
has_cells (const FkCall *call)
{
  return fk_session_selected_cells (call->session) != NULL;
}

static FkSplice
splice_of (const FkCall *call)
{
  FkArea cells = fk_session_selected_cells (call->session)->bounds;
  return call->value == FK_COLUMNS ? (FkSplice){ FK_COLUMNS, cells.x, cells.width }
                                   : (FkSplice){ FK_ROWS, cells.y, cells.height };
}

static void
insert (const FkCall *call)
{
  fk_selection_splice (call->data, splice_of (call));
}

static void
take_out (const FkCall *call)
{
  FkSplice splice = splice_of (call);
  splice.count = -splice.count;
  fk_selection_splice (call->data, splice);
}

static gboolean
has_objects (const FkCall *call)
{
  return fk_session_selected_objects (call->session)->len > 0;
}

static void
duplicate (const FkCall *call)
{
  GError *error = NULL;
  g_autoptr (GArray) copies = fk_placements_duplicate (fk_session_document (call->session),
                                                       fk_session_selected_objects (call->session),
                                                       (FkPoint){ FK_TILE_SIZE, 0 }, &error);
  if (fk_tool_report (call->data, error))
    fk_objects_select (call->data, copies);
}

static void
mirror (const FkCall *call)
{
  fk_objects_flip (call->data, FK_FLIP_X);
}

static void
start_here (const FkCall *call)
{
  FkToolState *state = call->data;
  fk_level_set_start (fk_tool_document (state), fk_tool_level (state), state->now.pixel,
                      fk_tool_snap (state));
}

static void
camera_here (const FkCall *call)
{
  FkPoint at = ((const FkToolState *) call->data)->now.pixel;
  FkArea view = fk_session_view (call->session);
  fk_session_move_camera (call->session, at.x - view.width / 2, at.y - view.height / 2);
}

void
fk_add_selection_commands (FkToolState *state)
{
  static const FkCommand selecting[] = {
    { "select-all", N_ ("Select _All"), "<Control>a", select_all, fk_call_has_layer },
    { "select-none", N_ ("Select _None"), "<Control><Shift>a", select_none },
    { "invert-selection", N_ ("_Invert Selection"), NULL, invert_selection, fk_call_has_layer },
    { "escape", N_ ("Cancel the Drag, or Select None"), "Escape", escape, .in_gesture = TRUE,
      .no_menu_item = TRUE },
  };
  static const FkCommand splicing[] = {
    { "insert-columns", N_ ("Insert Columns"), NULL, insert, has_cells, .value = FK_COLUMNS },
    { "insert-rows", N_ ("Insert Rows"), NULL, insert, has_cells, .value = FK_ROWS },
    { "delete-columns", N_ ("Delete Columns"), NULL, take_out, has_cells, .value = FK_COLUMNS },
    { "delete-rows", N_ ("Delete Rows"), NULL, take_out, has_cells, .value = FK_ROWS },
  };
  static const FkCommand objects[] = {
    { "duplicate", N_ ("_Duplicate"), "<Control>d", duplicate, has_objects, .icon = "edit-copy-symbolic" },
    { "mirror-objects", N_ ("_Mirror"), NULL, mirror, has_objects,
      .icon = "object-flip-horizontal-symbolic" },
  };
  static const FkCommand start[] = {
    { "start-here", N_ ("Put the Start at the Pointer"), "<Shift>s", start_here, fk_call_has_level,
      .no_menu_item = TRUE },
  };
  static const FkCommand camera[] = {
    { "camera-here", N_ ("Preview from the Pointer"), "c", camera_here, .no_menu_item = TRUE },
  };
  FkSession *session = state->session;
  fk_commands_add (session, FK_MENU_EDIT, selecting, G_N_ELEMENTS (selecting), state);
  fk_commands_add (session, FK_MENU_EDIT, splicing, G_N_ELEMENTS (splicing), state);
  fk_commands_add (session, FK_MENU_OBJECTS, objects, G_N_ELEMENTS (objects), state);
  fk_commands_add (session, FK_MENU_LEVEL, start, G_N_ELEMENTS (start), state);
  fk_commands_add (session, FK_MENU_PREVIEW, camera, G_N_ELEMENTS (camera), state);
  fk_commands_document_keys (session, FK_MENU_EDIT, _ ("Move the Selection"), N_ ("Arrow keys"));
}
