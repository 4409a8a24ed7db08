#include <glib/gi18n.h>

#include "editor/canvas/tools/brush.h"

static FkPatch *
plan (const FkToolState *state)
{
  FkPaintContext context = fk_tool_context (state);
  FkBrush brush = fk_brush_of (state);
  return state->now.shift && !fk_region_is_empty (context.selection)
             ? fk_tool_fill (&context, &brush, context.selection)
             : fk_tool_flood (&context, &brush, state->now.cell);
}

static void
hover (FkToolState *state)
{
  /* From anywhere in it the flood is the same, and a large one takes a while. */
  if (state->pending == NULL || state->now.shift != state->before.shift
      || !fk_region_contains (state->pending->region, state->now.cell.x, state->now.cell.y))
    fk_tool_set_pending (state, plan (state));
}

static void
press (FkToolState *state)
{
  fk_tool_set_pending (state, NULL);
  if (fk_brush_has_stamp (state))
    fk_tool_paint (state, plan (state), _ ("Fill"));
}

const FkTool fk_fill_tool = {
  .name = "fill",
  .label = N_ ("Bucket _Fill"),
  .key = "f",
  .icon = "firkin-fill-symbolic",
  .hint = N_ ("Click to fill; with Shift, the whole selection"),
  .options = "random flips",
  .group = FK_TOOLS_PAINT,
  .pointer = { .hover = hover, .press = press, .secondary_press = fk_brush_pick },
  .flip = fk_brush_flip,
  .takes_stamp = fk_brush_takes_any_stamp,
};
