#include "model/paint/tools.h"

#include "model/paint/stamp.h"

/* A random brush's choices. A tile that the stamp holds twice is twice as likely. */
static GArray *
choices_of (const FkGrid *stamp)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (FkCell));
  for (int i = 0; i < stamp->width * stamp->height; i++)
    if (stamp->cells[i] != 0)
      g_array_append_val (choices, stamp->cells[i]);
  return choices;
}

static FkPatch *
fill_randomly (const FkPaintContext *context, const FkBrush *brush, const FkRegion *shape)
{
  g_autoptr (GArray) choices = choices_of (brush->stamp);
  FkPatch *patch = fk_patch_new (context, shape);
  FkArea bounds = patch->region->bounds;
  for (int y = bounds.y; y < bounds.y + bounds.height; y++)
    for (int x = bounds.x; x < bounds.x + bounds.width; x++)
      FK_PATCH_AT (patch, x, y) =
          g_array_index (choices, FkCell, fk_random_at (brush->seed, x, y, choices->len));
  return patch;
}

static FkPatch *
fill_by_repeating (const FkPaintContext *context, const FkGrid *stamp, const FkRegion *shape)
{
  g_autoptr (FkPatch) patch = fk_patch_new (context, shape);
  FkArea bounds = patch->region->bounds;
  const guint8 *inside = patch->region->inside;
  FkCell *cell = patch->cells->cells;
  gboolean has_gaps = FALSE;
  for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
    const FkCell *row = &FK_CELL_AT (stamp, 0, (y - shape->bounds.y) % stamp->height);
    int column = (bounds.x - shape->bounds.x) % stamp->width;
    for (int x = 0; x < bounds.width; x++) {
      *cell++ = *inside++ ? row[column] : 0;
      has_gaps |= row[column] == 0;
      column = column + 1 < stamp->width ? column + 1 : 0;
    }
  }
  return has_gaps ? fk_patch_new_from_grid (context, patch->cells, (FkPoint){ bounds.x, bounds.y })
                  : g_steal_pointer (&patch);
}

FkPatch *
fk_tool_fill (const FkPaintContext *context, const FkBrush *brush, const FkRegion *shape)
{
  if (fk_stamp_is_empty (brush->stamp) || fk_region_is_empty (shape))
    return fk_patch_new (context, NULL);
  return brush->random ? fill_randomly (context, brush, shape)
                       : fill_by_repeating (context, brush->stamp, shape);
}

FkPatch *
fk_tool_flood (const FkPaintContext *context, const FkBrush *brush, FkPoint at)
{
  g_autoptr (FkRegion) joined =
      fk_region_new_joined (fk_paint_context_grid (context), at, context->selection);
  return fk_tool_fill (context, brush, joined);
}

/* The part of a stamp at x and y that falls on `canvas`. */
static FkArea
footprint (const FkGrid *canvas, const FkGrid *stamp, int x, int y)
{
  return fk_area_intersect ((FkArea){ x, y, stamp->width, stamp->height },
                            (FkArea){ 0, 0, canvas->width, canvas->height });
}

static gboolean
would_overlap (const FkGrid *canvas, const FkGrid *stamp, int x, int y)
{
  FkArea area = footprint (canvas, stamp, x, y);
  for (int row = area.y; row < area.y + area.height; row++)
    for (int column = area.x; column < area.x + area.width; column++)
      if (FK_CELL_AT (canvas, column, row) != 0 && FK_CELL_AT (stamp, column - x, row - y) != 0)
        return TRUE;
  return FALSE;
}

static void
press (FkGrid *canvas, const FkGrid *stamp, int x, int y)
{
  FkArea area = footprint (canvas, stamp, x, y);
  for (int row = area.y; row < area.y + area.height; row++)
    for (int column = area.x; column < area.x + area.width; column++)
      if (FK_CELL_AT (stamp, column - x, row - y) != 0)
        FK_CELL_AT (canvas, column, row) = FK_CELL_AT (stamp, column - x, row - y);
}

static FkPatch *
stamp_along (const FkPaintContext *context, const FkBrush *brush, FkPoint from, FkPoint to,
             gboolean overlapping)
{
  if (fk_stamp_is_empty (brush->stamp))
    return fk_patch_new (context, NULL);
  if (brush->random) {
    g_autoptr (FkRegion) line = fk_region_new_line (from, to);
    return fk_tool_fill (context, brush, line);
  }

  const FkGrid *stamp = brush->stamp;
  FkArea way = fk_area_between (from, to);
  FkArea swept = { way.x - stamp->width / 2, way.y - stamp->height / 2, way.width + stamp->width - 1,
                   way.height + stamp->height - 1 };
  FkArea bounds = fk_area_intersect (swept, fk_paint_context_area (context));
  g_autoptr (FkGrid) canvas = fk_grid_new (bounds.width, bounds.height);
  g_autoptr (GArray) points = fk_line_between (from, to);
  for (guint i = 0; i < points->len; i++) {
    int x = g_array_index (points, FkPoint, i).x - stamp->width / 2 - bounds.x;
    int y = g_array_index (points, FkPoint, i).y - stamp->height / 2 - bounds.y;
    if (overlapping || !would_overlap (canvas, stamp, x, y))
      press (canvas, stamp, x, y);
  }
  return fk_patch_new_from_grid (context, canvas, (FkPoint){ bounds.x, bounds.y });
}

FkPatch *
fk_tool_stroke (const FkPaintContext *context, const FkBrush *brush, FkPoint from, FkPoint to)
{
  return stamp_along (context, brush, from, to, TRUE);
}

FkPatch *
fk_tool_line (const FkPaintContext *context, const FkBrush *brush, FkPoint from, FkPoint to)
{
  return stamp_along (context, brush, from, to, FALSE);
}

FkPatch *
fk_tool_erase (const FkPaintContext *context, const FkRegion *shape)
{
  return fk_patch_new (context, shape);
}
