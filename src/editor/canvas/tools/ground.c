#include <glib/gi18n.h>

#include "editor/canvas/render/marks.h"
#include "editor/canvas/tools/brush.h"
#include "model/paint/ground.h"
#include "model/paint/stamp.h"

static FkPoint
end_of_line (const FkToolState *state)
{
  return (FkPoint){ state->now.pixel.x, state->now.shift ? state->pressed.pixel.y : state->now.pixel.y };
}

static FkPatch *
plan (const FkToolState *state, GError **error)
{
  FkPaintContext context = fk_tool_context (state);
  return fk_tool_ground (&context, state->drag_data, state->pressed.pixel, end_of_line (state), error);
}

static void
press (FkToolState *state)
{
  FkPaintContext context = fk_tool_context (state);
  fk_tool_set_drag_data (state, fk_ground_kit_new (&context, fk_session_stamp (state->session)),
                         (GDestroyNotify) fk_ground_kit_free);
}

static void
drag (FkToolState *state)
{
  fk_tool_set_pending (state, plan (state, NULL));
}

static void
release (FkToolState *state)
{
  GError *error = NULL;
  if (state->has_moved)
    fk_tool_paint (state, plan (state, &error), _ ("Lay Ground"));
  fk_tool_report (state, error);
}

static void
draw (FkToolState *state, cairo_t *cr)
{
  if (state->dragging != NULL)
    fk_mark_line (cr, state->pressed.pixel, end_of_line (state),
                  state->pending != NULL || !state->has_moved ? FK_PATH_COLOUR : FK_REFUSAL_COLOUR, 2);
}

/* It takes its material from the stamp, but has no use for scenery. */
static gboolean
takes_stamp (FkToolState *state)
{
  return fk_stamp_first_blocking_tile (fk_tool_document (state), fk_session_stamp (state->session)) != NULL;
}

const FkTool fk_ground_tool = {
  .name = "ground",
  .label = N_ ("_Ground"),
  .key = "g",
  .icon = "firkin-ground-symbolic",
  .hint = N_ ("Drag along where the ground should run; Shift keeps it level. The stamp gives the material"),
  .group = FK_TOOLS_PAINT,
  .pointer = { .press = press,
               .drag = drag,
               .release = release,
               .secondary_press = fk_brush_pick,
               .draw = draw,
               .follows_pixels = TRUE },
  .takes_stamp = takes_stamp,
};
