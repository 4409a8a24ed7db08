#include <glib/gi18n.h>

#include "editor/canvas/tools/brush.h"

static FkPatch *
between (const FkToolState *state, FkPointer from, FkPointer to, gboolean is_line)
{
  FkPaintContext context = fk_tool_context (state);
  g_autoptr (FkRegion) line = fk_region_new_line (from.cell, to.cell);
  return fk_tool_erase (&context, line);
}

static const FkStroke stroke = { N_ ("Erase"), between };

static void
hover (FkToolState *state)
{
  fk_stroke_hover (state, &stroke);
}

static void
rectangle_drag (FkToolState *state)
{
  FkPaintContext context = fk_tool_context (state);
  g_autoptr (FkRegion) shape = fk_region_new_rectangle (fk_brush_area_dragged (state));
  fk_tool_set_pending (state, fk_tool_erase (&context, shape));
}

static void
rectangle_release (FkToolState *state)
{
  fk_tool_paint_pending (state, _ (stroke.label));
}

static void
press (FkToolState *state)
{
  static const FkPointerHandlers rectangle = { .drag = rectangle_drag, .release = rectangle_release };
  if (state->now.control) {
    state->dragging = &rectangle;
    rectangle_drag (state);
  } else {
    fk_stroke_press (state, &stroke);
  }
}

const FkTool fk_erase_tool = {
  .name = "erase",
  .label = N_ ("_Eraser"),
  .key = "e",
  .icon = "firkin-erase-symbolic",
  .hint = N_ ("Drag to erase; Ctrl erases a rectangle, Shift a line"),
  .group = FK_TOOLS_PAINT,
  .pointer = { .hover = hover, .press = press, .secondary_press = fk_brush_pick },
};
