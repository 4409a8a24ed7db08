#include <glib/gi18n.h>

#include "editor/canvas/render/marks.h"
#include "editor/canvas/tools/selection.h"
#include "editor/drawing.h"

/* The corner of a cell that is nearest to a map pixel, within the level. */
static FkPoint
corner_near (const FkLevel *level, FkPoint pixel)
{
  return (FkPoint){ CLAMP (fk_nearest_grid_line (pixel.x) / FK_TILE_SIZE, 0, level->width),
                    CLAMP (fk_nearest_grid_line (pixel.y) / FK_TILE_SIZE, 0, level->height) };
}

static FkSplice
splice_dragged (const FkToolState *state)
{
  FkPoint corner = corner_near (fk_session_level (state->session), state->pressed.pixel);
  FkPoint by = fk_tool_pixels_dragged (state);
  FkAxis axis = ABS (by.x) >= ABS (by.y) ? FK_COLUMNS : FK_ROWS;
  int at = axis == FK_COLUMNS ? corner.x : corner.y;
  int count = MAX (fk_nearest_grid_line (axis == FK_COLUMNS ? by.x : by.y) / FK_TILE_SIZE, -at);
  return (FkSplice){ axis, at + MIN (count, 0), count };
}

static void
release (FkToolState *state)
{
  if (splice_dragged (state).count != 0)
    fk_selection_splice (state, splice_dragged (state));
}

static char *
describe (FkSplice splice)
{
  int n = ABS (splice.count);
  if (splice.axis == FK_COLUMNS)
    return splice.count > 0 ? g_strdup_printf (ngettext ("Insert %d column", "Insert %d columns", n), n)
                            : g_strdup_printf (ngettext ("Delete %d column", "Delete %d columns", n), n);
  return splice.count > 0 ? g_strdup_printf (ngettext ("Insert %d row", "Insert %d rows", n), n)
                          : g_strdup_printf (ngettext ("Delete %d row", "Delete %d rows", n), n);
}

static void
draw (FkToolState *state, cairo_t *cr)
{
  const FkLevel *level = fk_session_level (state->session);
  FkSplice splice = state->dragging != NULL ? splice_dragged (state) : (FkSplice){ 0 };
  if (splice.count == 0) {
    FkPoint corner = corner_near (level, state->dragging != NULL ? state->pressed.pixel : state->now.pixel);
    fk_mark_box (cr, fk_pixels_of ((FkArea){ corner.x, 0, 0, level->height }), FK_START_COLOUR, 0);
    fk_mark_box (cr, fk_pixels_of ((FkArea){ 0, corner.y, level->width, 0 }), FK_START_COLOUR, 0);
    return;
  }

  FkColour colour = splice.count > 0 ? FK_START_COLOUR : FK_REFUSAL_COLOUR;
  FkArea cells = splice.axis == FK_COLUMNS ? (FkArea){ splice.at, 0, ABS (splice.count), level->height }
                                           : (FkArea){ 0, splice.at, level->width, ABS (splice.count) };
  g_autofree char *text = describe (splice);
  FkArea visible = fk_session_viewport (state->session).visible;
  fk_mark_box (cr, fk_pixels_of (cells), colour, 0.3);
  fk_mark_tag (cr, MAX (state->now.pixel.x, visible.x),
               MIN (state->now.pixel.y - fk_tool_reach (state), visible.y + visible.height), text, colour,
               state->canvas);
}

const FkTool fk_splice_tool = {
  .name = "splice",
  .label = N_ ("_Insert or Delete Space"),
  .key = "k",
  .icon = "firkin-splice-symbolic",
  .hint = N_ ("Drag right or down to insert columns or rows, and left or up to delete them"),
  .options = "repeat",
  .group = FK_TOOLS_SELECT,
  .pointer = { .release = release,
               .secondary_press = fk_selection_secondary_press,
               .draw = draw,
               .follows_pixels = TRUE },
};
