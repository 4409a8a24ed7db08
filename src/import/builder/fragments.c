/* What a cell of the 16-pixel grid shows when tiles of any size lie over it. */
#include "import/builder/build.h"

FkPoint
fk_scene_tile_size (const FkSceneTile *tile, FkFlips flips)
{
  return flips & FK_FLIP_DIAGONAL ? (FkPoint){ tile->height, tile->width }
                                  : (FkPoint){ tile->width, tile->height };
}

FkPoint
fk_scene_tile_trace_back (const FkSceneTile *tile, FkFlips flips, FkPoint point)
{
  FkPoint size = fk_scene_tile_size (tile, flips);
  int x = flips & FK_FLIP_X ? size.x - 1 - point.x : point.x;
  int y = flips & FK_FLIP_Y ? size.y - 1 - point.y : point.y;
  point = flips & FK_FLIP_DIAGONAL ? (FkPoint){ y, x } : (FkPoint){ x, y };
  if (tile->width == tile->area.width && tile->height == tile->area.height)
    return point;
  return (FkPoint){ (int) ((point.x + 0.5) * tile->area.width / tile->width),
                    (int) ((point.y + 0.5) * tile->area.height / tile->height) };
}

FkPixel
fk_scene_tile_pixel (const FkSceneTile *tile, FkFlips flips, FkPoint point)
{
  FkPoint within = fk_scene_tile_trace_back (tile, flips, point);
  int x = tile->area.x + within.x;
  int y = tile->area.y + within.y;
  const FkPicture *picture = tile->sheet != NULL ? tile->sheet->picture : NULL;
  return picture != NULL && x < picture->width && y < picture->height ? FK_PIXEL_AT (picture, x, y)
                                                                      : FK_CLEAR;
}

static gint64
period_of (const FkSceneTile *tile)
{
  gint64 period = 0;
  for (guint i = 0; tile->steps != NULL && i < tile->steps->len; i++)
    period += g_array_index (tile->steps, FkSceneStep, i).ticks;
  return period;
}

/* The step at `tick`, with the ticks that it has left. */
static FkSceneStep
step_at (FkSceneTile *tile, gint64 tick)
{
  gint64 period = period_of (tile);
  if (period == 0 || tick == FK_AT_REST)
    return (FkSceneStep){ tile, 0 };

  const FkSceneStep *step = &g_array_index (tile->steps, FkSceneStep, 0);
  for (tick %= period; tick >= step->ticks; step++)
    tick -= step->ticks;
  return (FkSceneStep){ step->tile, step->ticks - (int) tick };
}

FkArea
fk_fragment_area (const FkSceneTile *tile, const FkFragment *fragment)
{
  FkPoint size = fk_scene_tile_size (tile, fk_cell_flips (fragment->cell));
  return (FkArea){ fragment->at.x, fragment->at.y, size.x, size.y };
}

FkPicture *
fk_fragments_draw (const FkImportScene *scene, const FkFragment *top, gint64 tick)
{
  FkPicture *picture = fk_picture_new (FK_TILE_SIZE, FK_TILE_SIZE);
  int n_clear = FK_TILE_SIZE * FK_TILE_SIZE;
  for (const FkFragment *fragment = top; fragment != NULL && n_clear > 0; fragment = fragment->below) {
    FkSceneTile *tile = fk_scene_tile (scene, fragment->cell);
    FkArea area = fk_fragment_area (tile, fragment);
    /* Tiled stretches a frame of another size to that of the tile. */
    FkSceneTile shown = *step_at (tile, tick).tile;
    shown.width = tile->width;
    shown.height = tile->height;

    FkArea inside = fk_area_intersect (area, FK_WHOLE_CELL);
    for (int y = inside.y; y < inside.y + inside.height; y++)
      for (int x = inside.x; x < inside.x + inside.width; x++)
        if (FK_PIXEL_AT (picture, x, y) == FK_CLEAR) {
          FK_PIXEL_AT (picture, x, y) = fk_scene_tile_pixel (&shown, fk_cell_flips (fragment->cell),
                                                             (FkPoint){ x - area.x, y - area.y });
          n_clear -= FK_PIXEL_AT (picture, x, y) != FK_CLEAR;
        }
  }
  return picture;
}

gint64
fk_fragments_hold (const FkImportScene *scene, const FkFragment *top, gint64 tick)
{
  gint64 hold = 0;
  for (const FkFragment *fragment = top; fragment != NULL; fragment = fragment->below) {
    int left = step_at (fk_scene_tile (scene, fragment->cell), tick).ticks;
    if (left > 0 && (hold == 0 || left < hold))
      hold = left;
  }
  return hold;
}

gint64
fk_greatest_common_divisor (gint64 a, gint64 b)
{
  while (b != 0) {
    gint64 rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

gint64
fk_fragments_period (const FkImportScene *scene, const FkFragment *top, gint64 limit)
{
  gint64 common = 1;
  for (const FkFragment *fragment = top; fragment != NULL; fragment = fragment->below) {
    gint64 period = CLAMP (period_of (fk_scene_tile (scene, fragment->cell)), 1, limit);
    common = MIN (common / MAX (fk_greatest_common_divisor (common, period), 1) * period, limit);
  }
  return common;
}
