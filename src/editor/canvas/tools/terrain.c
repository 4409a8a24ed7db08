#include <glib/gi18n.h>

#include "editor/canvas/tools/brush.h"
#include "model/paint/terrain.h"

static FkTerrainBrush
brush_of (const FkToolState *state)
{
  const FkTerrain *set = fk_session_terrain_set (state->session);
  return (FkTerrainBrush){ .set = set != NULL ? set->record.id : 0,
                           .terrain = fk_session_terrain (state->session),
                           .whole_cells = state->now.control,
                           .seed = state->seed };
}

static FkPatch *
between (const FkToolState *state, FkPointer from, FkPointer to, gboolean is_line)
{
  FkPaintContext context = fk_tool_context (state);
  FkTerrainBrush brush = brush_of (state);
  return fk_tool_terrain (&context, &brush, from.pixel, to.pixel);
}

static const FkStroke stroke = { N_ ("Paint Terrain"), between };

static void
hover (FkToolState *state)
{
  fk_stroke_hover (state, &stroke);
}

static void
press (FkToolState *state)
{
  if (brush_of (state).set != 0)
    fk_stroke_press (state, &stroke);
  else
    fk_tool_refuse (state, _ ("This project has no terrain set yet. Make one from the Tiles menu."));
}

static void
pick (FkToolState *state)
{
  FkPaintContext context = fk_tool_context (state);
  FkTerrainBrush brush = brush_of (state);
  if (brush.set == 0)
    return;
  fk_terrain_brush_pick (&brush, &context, state->now.pixel);
  fk_session_set_terrain (state->session, brush.set, brush.terrain);
}

const FkTool fk_terrain_tool = {
  .name = "terrain",
  .label = N_ ("_Terrain Brush"),
  .key = "t",
  .icon = "firkin-terrain-symbolic",
  .hint = N_ ("Right-click picks, Ctrl paints whole cells, Shift draws lines"),
  .options = "terrain",
  .group = FK_TOOLS_PAINT,
  .pointer = { .hover = hover, .press = press, .secondary_press = pick, .follows_pixels = TRUE },
};
