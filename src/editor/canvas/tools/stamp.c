#include <glib/gi18n.h>

#include "editor/canvas/tools/brush.h"

static FkPatch *
between (const FkToolState *state, FkPointer from, FkPointer to, gboolean is_line)
{
  FkPaintContext context = fk_tool_context (state);
  FkBrush brush = fk_brush_of (state);
  return (is_line ? fk_tool_line : fk_tool_stroke) (&context, &brush, from.cell, to.cell);
}

static const FkStroke stroke = { N_ ("Paint"), between };

static void
hover (FkToolState *state)
{
  fk_stroke_hover (state, &stroke);
}

static void
press (FkToolState *state)
{
  if (fk_brush_has_stamp (state))
    fk_stroke_press (state, &stroke);
}

const FkTool fk_stamp_tool = {
  .name = "stamp",
  .label = N_ ("Stamp _Brush"),
  .key = "b",
  .icon = "firkin-stamp-symbolic",
  .hint = N_ ("Right-click picks, right-drag captures, Shift draws lines"),
  .options = "random flips",
  .group = FK_TOOLS_PAINT,
  .pointer = { .hover = hover, .press = press, .secondary_press = fk_brush_pick },
  .flip = fk_brush_flip,
  .takes_stamp = fk_brush_takes_any_stamp,
};
