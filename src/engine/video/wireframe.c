#include "engine/video/wireframe.h"

enum { LAST = FK_TILE_SIZE - 1, LEFTMOST = 0x8000, RIGHTMOST = 0x0001, WHOLE_ROW = 0xffff };

static void
outline_box (FkSurface surface, uint16_t *rows)
{
  for (int y = 0; y <= LAST; y++)
    rows[y] = (surface & FK_SURFACE_LEFT ? LEFTMOST : 0) | (surface & FK_SURFACE_RIGHT ? RIGHTMOST : 0);
  if (surface & FK_SURFACE_TOP)
    rows[0] = WHOLE_ROW;
  if (surface & FK_SURFACE_BOTTOM)
    rows[LAST] = WHOLE_ROW;
}

static void
outline_slope (FkSurface surface, const uint8_t *heights, uint16_t *rows)
{
  for (int x = 0; x <= LAST; x += surface & FK_SURFACE_ONE_WAY ? 2 : 1) {
    int lowest_neighbour = fk_min (heights[fk_max (x - 1, 0)], heights[fk_min (x + 1, LAST)]);
    for (int height = fk_max (1, fk_min (heights[x], lowest_neighbour + 1)); height <= heights[x]; height++)
      rows[surface & FK_SURFACE_CEILING ? height - 1 : FK_TILE_SIZE - height] |= LEFTMOST >> x;
  }
}

void
fk_wireframe_draw_tiles (const FkStage *stage, FkBe16 *to)
{
  uint16_t light = fk_u16 (stage->level->lightest);
  uint16_t dark = fk_u16 (stage->level->darkest);
  const FkPackShape *shape = stage->ground.shapes;

  for (uint32_t left = fk_u32 (stage->bank->shapes.count); left > 0; left--, shape++) {
    FkSurface surface = fk_u16 (shape->surface);
    uint16_t rows[FK_TILE_SIZE] = { 0 };
    if (fk_surface_is_slope (surface))
      outline_slope (surface, shape->heights, rows);
    else
      outline_box (surface, rows);

    for (int y = 0; y <= LAST; y++)
      for (int plane = 0; plane < stage->plan.geometry.planes; plane++)
        *to++ = fk_be16 ((light >> plane & 1 ? rows[y] : 0U) | (dark >> plane & 1 ? rows[y] ^ 0xffffU : 0U));
  }
}
