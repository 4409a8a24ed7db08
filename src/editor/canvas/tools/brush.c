#include "editor/canvas/tools/brush.h"

#include <glib/gi18n.h>

#include "model/paint/stamp.h"

FkBrush
fk_brush_of (const FkToolState *state)
{
  return (FkBrush){ fk_session_stamp (state->session), state->options[FK_OPTION_RANDOM], state->seed };
}

gboolean
fk_brush_has_stamp (FkToolState *state)
{
  if (!fk_stamp_is_empty (fk_session_stamp (state->session)))
    return TRUE;
  fk_tool_refuse (state, _ ("Choose a tile first: click one under Tiles, or right-click one in the level."));
  return FALSE;
}

gboolean
fk_brush_takes_any_stamp (FkToolState *state)
{
  return TRUE;
}

void
fk_brush_flip (FkToolState *state, FkFlips flips)
{
  const FkGrid *stamp = fk_session_stamp (state->session);
  g_autoptr (FkGrid) flipped = stamp != NULL ? fk_stamp_flip (stamp, flips) : NULL;
  fk_session_set_stamp (state->session, flipped);
}

FkArea
fk_brush_area_dragged (const FkToolState *state)
{
  return (state->now.shift ? fk_square_between : fk_area_between) (state->pressed.cell, state->now.cell);
}

/* Picking. */

static void
select_tiles_of (FkSession *session, const FkGrid *stamp)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (FkId));
  for (int i = 0; i < stamp->width * stamp->height; i++) {
    FkId tile = fk_cell_tile (stamp->cells[i]);
    if (tile != 0 && g_hash_table_add (seen, GUINT_TO_POINTER (tile)))
      g_array_append_val (tiles, tile);
  }
  fk_session_select_tiles (session, (gpointer) tiles->data, tiles->len);
}

/* From the current layer, or where that is empty from the topmost that shows something. */
static FkGrid *
capture (const FkToolState *state)
{
  const GPtrArray *layers = fk_document_list (fk_tool_document (state), FK_KIND_LAYER, fk_tool_level (state));
  FkGrid *stamp = fk_stamp_capture (fk_session_layer (state->session)->grid, state->outline);
  for (guint i = layers->len; i-- > 0 && stamp != NULL && fk_stamp_is_empty (stamp);) {
    const FkLayer *layer = layers->pdata[i];
    if (layer->hidden)
      continue;
    fk_grid_unref (stamp);
    stamp = fk_stamp_capture (layer->grid, state->outline);
  }
  return stamp;
}

static void
pick_release (FkToolState *state)
{
  g_autoptr (FkGrid) stamp = capture (state);
  const FkTool *tool = fk_tool_current (state->session);
  if (fk_stamp_is_empty (stamp))
    return;
  fk_session_set_stamp (state->session, stamp);
  select_tiles_of (state->session, stamp);
  /* A tool that has a use for some stamps stays, whichever was picked with it. */
  if (tool->takes_stamp != NULL)
    fk_session_set_tool (state->session, tool->name);
}

void
fk_brush_pick (FkToolState *state)
{
  static const FkPointerHandlers picking = { .drag = fk_tool_outline_rectangle, .release = pick_release };
  state->dragging = &picking;
  fk_tool_set_pending (state, NULL);
  fk_tool_outline_rectangle (state);
}

/* Strokes. The drag's data is the FkStroke. */

void
fk_stroke_hover (FkToolState *state, const FkStroke *stroke)
{
  FkPointer from = state->has_line_start ? state->line_start : state->now;
  fk_tool_set_pending (state, stroke->between (state, from, state->now, TRUE));
}

static void
line_drag (FkToolState *state)
{
  const FkStroke *stroke = state->drag_data;
  if (state->has_moved)
    fk_tool_set_pending (state, stroke->between (state, state->pressed, state->now, TRUE));
}

static void
line_release (FkToolState *state)
{
  const FkStroke *stroke = state->drag_data;
  fk_tool_paint_pending (state, _ (stroke->label));
  state->line_start = state->now;
  state->has_line_start = state->now.shift;
}

static void
stroke_drag (FkToolState *state)
{
  const FkStroke *stroke = state->drag_data;
  fk_tool_paint (state, stroke->between (state, state->before, state->now, FALSE), _ (stroke->label));
}

void
fk_stroke_press (FkToolState *state, const FkStroke *stroke)
{
  static const FkPointerHandlers line = { .drag = line_drag,
                                          .release = line_release,
                                          .follows_pixels = TRUE };
  static const FkPointerHandlers by_cells = { .drag = stroke_drag };
  static const FkPointerHandlers by_pixels = { .drag = stroke_drag, .follows_pixels = TRUE };
  fk_tool_set_drag_data (state, g_memdup2 (stroke, sizeof *stroke), g_free);
  if (state->now.shift) {
    fk_stroke_hover (state, stroke);
    state->dragging = &line;
    return;
  }
  state->dragging = state->dragging->follows_pixels ? &by_pixels : &by_cells;
  fk_tool_set_pending (state, NULL);
  fk_tool_start_gesture (state, _ (stroke->label));
  stroke_drag (state);
}
