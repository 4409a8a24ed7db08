#include <glib/gi18n.h>

#include "editor/canvas/tools/brush.h"

static void
drag (FkToolState *state)
{
  FkPaintContext context = fk_tool_context (state);
  FkBrush brush = fk_brush_of (state);
  FkArea area = fk_brush_area_dragged (state);
  g_autoptr (FkRegion) shape =
      state->options[FK_OPTION_ELLIPSE] ? fk_region_new_ellipse (area) : fk_region_new_rectangle (area);
  fk_tool_set_pending (state, fk_tool_fill (&context, &brush, shape));
}

static void
hover (FkToolState *state)
{
  state->pressed = state->now;
  drag (state);
}

static void
press (FkToolState *state)
{
  if (fk_brush_has_stamp (state))
    drag (state);
}

static void
release (FkToolState *state)
{
  fk_tool_paint_pending (state, _ ("Fill"));
}

const FkTool fk_shape_tool = {
  .name = "shape",
  .label = N_ ("Sha_pe Fill"),
  .key = "p",
  .icon = "firkin-shape-symbolic",
  .hint = N_ ("Drag out a shape; Shift makes it square or round"),
  .options = "random flips shape",
  .group = FK_TOOLS_PAINT,
  .pointer = { .hover = hover,
               .press = press,
               .drag = drag,
               .release = release,
               .secondary_press = fk_brush_pick },
  .flip = fk_brush_flip,
  .takes_stamp = fk_brush_takes_any_stamp,
};
