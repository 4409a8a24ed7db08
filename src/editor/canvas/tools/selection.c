#include "editor/canvas/tools/selection.h"

#include <glib/gi18n.h>

#include "editor/canvas/render/level-marks.h"
#include "editor/canvas/tools/brush.h"
#include "editor/drawing.h"

static FkRegion *
selection_of (const FkToolState *state)
{
  return fk_session_selected_cells (state->session);
}

static FkArea
level_area (const FkToolState *state)
{
  const FkLevel *level = fk_session_level (state->session);
  return level != NULL ? (FkArea){ 0, 0, level->width, level->height } : (FkArea){ 0 };
}

void
fk_selection_set (FkToolState *state, FkRegion *region)
{
  g_autoptr (FkRegion) given = region;
  g_autoptr (FkRegion) clipped = given != NULL ? fk_region_clip (given, level_area (state)) : NULL;
  fk_session_select_cells (state->session, fk_region_is_empty (clipped) ? NULL : clipped);
}

FkSelectMode
fk_selection_mode (const FkToolState *state)
{
  if (state->pressed.shift)
    return state->pressed.control ? FK_SELECT_INTERSECT : FK_SELECT_ADD;
  return state->pressed.control ? FK_SELECT_SUBTRACT : FK_SELECT_REPLACE;
}

void
fk_selection_combine (FkToolState *state, const FkRegion *region)
{
  fk_selection_set (state, fk_region_combine (selection_of (state), region, fk_selection_mode (state)));
}

gboolean
fk_selection_is_under_pointer (const FkToolState *state)
{
  return fk_region_contains (selection_of (state), state->now.cell.x, state->now.cell.y);
}

void
fk_selection_secondary_press (FkToolState *state)
{
  if (fk_selection_is_under_pointer (state))
    fk_tool_open_menu (state);
  else
    fk_brush_pick (state);
}

FkScope
fk_selection_scope (const FkToolState *state)
{
  gboolean takes_all = state->options[FK_OPTION_ALL_LAYERS];
  return (FkScope){ .document = fk_tool_document (state),
                    .level = fk_tool_level (state),
                    .region = selection_of (state),
                    .layers = takes_all ? NULL : fk_session_selected_layers (state->session),
                    .objects = takes_all };
}

gboolean
fk_selection_check_layers (FkToolState *state)
{
  const GArray *layers = fk_selection_scope (state).layers;
  GError *error = NULL;
  for (guint i = 0; layers != NULL && i < layers->len && error == NULL; i++)
    fk_tool_check_layer (state, g_array_index (layers, FkId, i), &error);
  return fk_tool_report (state, error);
}

/* Moving. */

static gboolean
continues_move (const FkToolState *state)
{
  return state->move.to != NULL && state->move.to == selection_of (state)
         && state->move.revision_after == fk_document_revision (fk_tool_document (state));
}

void
fk_selection_end_moves (FkToolState *state)
{
  g_clear_pointer (&state->move.from, fk_region_unref);
  g_clear_pointer (&state->move.to, fk_region_unref);
  state->move = (FkSelectionMove){ 0 };
}

/* Leaves the document as it was before the first of the moves. */
static void
begin_move (FkToolState *state)
{
  if (continues_move (state) && state->move.revision_after != state->move.revision_before) {
    fk_document_undo (fk_tool_document (state));
  } else if (!continues_move (state)) {
    fk_selection_end_moves (state);
    state->move.from = fk_region_ref (selection_of (state));
    state->move.revision_before = fk_document_revision (fk_tool_document (state));
  }
}

static void
cancel_move (FkToolState *state)
{
  if (state->move.to != NULL && state->move.revision_after != fk_document_revision (fk_tool_document (state)))
    fk_document_redo (fk_tool_document (state));
}

static FkPoint
whole_way (const FkToolState *state, FkPoint by)
{
  return (FkPoint){ state->move.by.x + by.x, state->move.by.y + by.y };
}

static gboolean
move_by (FkToolState *state, FkPoint by)
{
  FkScope scope = fk_selection_scope (state);
  FkPoint way = whole_way (state, by);
  GError *error = NULL;
  scope.region = state->move.from;
  if (way.x != 0 || way.y != 0)
    fk_scope_move (&scope, way, &error);
  return fk_tool_report (state, error);
}

static void
finish_move (FkToolState *state, FkPoint by)
{
  FkSelectionMove *move = &state->move;
  move->by = whole_way (state, by);
  move->revision_after = fk_document_revision (fk_tool_document (state));
  fk_selection_set (state, fk_region_shift (move->from, move->by));
  g_clear_pointer (&move->to, fk_region_unref);
  move->to = selection_of (state) != NULL ? fk_region_ref (selection_of (state)) : NULL;
}

gboolean
fk_selection_nudge (FkToolState *state, FkPoint way, gboolean further)
{
  if (selection_of (state) == NULL)
    return FALSE;
  if (!fk_selection_check_layers (state))
    return TRUE;

  begin_move (state);
  if (move_by (state, way))
    finish_move (state, way);
  else
    cancel_move (state);
  return TRUE;
}

static FkPoint
cells_dragged (const FkToolState *state)
{
  return (FkPoint){ state->now.cell.x - state->pressed.cell.x, state->now.cell.y - state->pressed.cell.y };
}

static void
move_drag (FkToolState *state)
{
  if (selection_of (state) == NULL)
    return;
  if (!state->has_gesture)
    begin_move (state);
  fk_tool_start_gesture (state, _ ("Move Selection"));
  if (move_by (state, cells_dragged (state)))
    fk_tool_set_outline (state, fk_region_shift (state->move.from, whole_way (state, cells_dragged (state))));
}

/* A click that moved nothing selects nothing. */
static void
move_release (FkToolState *state)
{
  if (fk_tool_commit_gesture (state))
    finish_move (state, cells_dragged (state));
  else
    fk_selection_set (state, NULL);
}

void
fk_selection_start_move (FkToolState *state)
{
  static const FkPointerHandlers moving = { .drag = move_drag,
                                            .release = move_release,
                                            .cancel = cancel_move };
  state->dragging = &moving;
  fk_selection_check_layers (state);
}

void
fk_selection_follow_document (FkToolState *state)
{
  const FkSelectionMove *move = &state->move;
  FkRegion *selection = selection_of (state);
  guint64 revision = fk_document_revision (fk_tool_document (state));
  if (selection == NULL || state->dragging != NULL)
    return;

  if (selection == move->to && revision == move->revision_before && revision != move->revision_after)
    fk_session_select_cells (state->session, move->from);
  else if (selection == move->from && move->to != NULL && revision == move->revision_after)
    fk_session_select_cells (state->session, move->to);
  else if (selection->bounds.x + selection->bounds.width > level_area (state).width
           || selection->bounds.y + selection->bounds.height > level_area (state).height)
    fk_selection_set (state, fk_region_ref (selection));
}

/* Other edits. */

void
fk_selection_flip (FkToolState *state, FkFlips flips)
{
  FkScope scope = fk_selection_scope (state);
  GError *error = NULL;
  if (scope.region != NULL && fk_selection_check_layers (state) && fk_scope_flip (&scope, flips, &error))
    fk_selection_set (state, fk_region_flip (scope.region, flips));
  fk_tool_report (state, error);
}

void
fk_selection_splice (FkToolState *state, FkSplice splice)
{
  FkDocument *document = fk_tool_document (state);
  FkInsertFill fill = state->options[FK_OPTION_REPEAT] ? FK_INSERT_REPEAT : FK_INSERT_EMPTY;
  GError *error = NULL;
  if (splice.count > 0)
    fk_level_insert (document, fk_tool_level (state), splice.axis, splice.at, splice.count, fill, &error);
  else
    fk_level_remove (document, fk_tool_level (state), splice.axis, splice.at, -splice.count, &error);
  if (fk_tool_report (state, error))
    fk_selection_set (state, NULL);
}

/* A tag tells when more than the current layer is selected. */
void
fk_selection_draw (FkToolState *state, cairo_t *cr, const FkViewport *viewport)
{
  FkScope scope = fk_selection_scope (state);
  if (scope.region == NULL || (state->outline != NULL && state->has_gesture))
    return;
  fk_mark_region (cr, viewport, scope.region, FK_SELECTION_COLOUR, 0.25);
  if (scope.objects) {
    g_autoptr (GArray) objects = fk_scope_objects (&scope);
    fk_mark_selected_objects (cr, viewport, scope.document, objects);
  }

  FkArea part = fk_area_intersect (fk_pixels_of (scope.region->bounds), viewport->visible);
  if (part.width == 0 || (scope.layers != NULL && scope.layers->len == 1))
    return;
  g_autofree char *text =
      scope.layers == NULL
          ? g_strdup (_ ("All layers and objects"))
          : g_strdup_printf (ngettext ("%u layer", "%u layers", scope.layers->len), scope.layers->len);
  fk_mark_tag (cr, part.x, part.y, text, FK_SELECTION_COLOUR, state->canvas);
}
