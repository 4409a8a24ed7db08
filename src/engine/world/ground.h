/* A level's surfaces, as things that move see them. Outside the map is empty. */
#pragma once

#include "engine/map.h"
#include "engine/probe.h"
#include "engine/surface.h"

/* One pixel column of one cell. */
typedef struct {
  FkSurface surface;
  int16_t height; /* of a slope there */
} FkSample;

FkSample fk_ground_sample (const FkGround *ground, int x, int y);
/* How steeply the surface at a pixel rises to the right, in degrees. */
int fk_ground_angle (const FkGround *ground, int x, int y);
/* Whether a pixel is inside a block, or inside a slope that is not one-way. */
bool fk_ground_is_solid (const FkGround *ground, int x, int y);
/* Whether no pixel of column x is solid, from `top` to just above `bottom`. */
bool fk_ground_is_clear (const FkGround *ground, int x, int top, int bottom);

enum { FK_NO_FLOOR = INT32_MAX };

/* The first row from `top` to `bottom` on which feet in column x would stand, or FK_NO_FLOOR. */
int fk_ground_find_floor (const FkGround *ground, int x, int top, int bottom);

/* At a pixel, or NULL outside the map. */
FK_INLINE const FkPackTile *
fk_ground_tile (const FkGround *ground, int x, int y)
{
  unsigned column = (unsigned) x / FK_TILE_SIZE;
  unsigned row = (unsigned) y / FK_TILE_SIZE;
  fk_probe_count (FK_WORK_GROUND_PROBE, 1);
  if (column >= ground->width || row >= ground->height)
    return NULL;
  return &ground->tiles[fk_u16 (*fk_ground_cell (ground, (uint16_t) column, (uint16_t) row))];
}

FK_INLINE FkSurface
fk_ground_surface (const FkGround *ground, int x, int y)
{
  const FkPackTile *tile = fk_ground_tile (ground, x, y);
  return tile != NULL ? fk_u16 (tile->surface) : 0;
}

FK_INLINE const uint8_t *
fk_ground_heights (const FkGround *ground, const FkPackTile *slope)
{
  const uint8_t *shape =
      (const uint8_t *) ground->shapes + fk_multiply (fk_u16 (slope->shape), sizeof (FkPackShape));
  return shape + offsetof (FkPackShape, heights);
}

/* Whether row y is inside a slope that has this height there. */
FK_INLINE bool
fk_slope_is_solid (FkSurface slope, int height, int y)
{
  if (slope & FK_SURFACE_ONE_WAY)
    return false;
  return slope & FK_SURFACE_CEILING ? (y & 15) < height : (y & 15) >= FK_TILE_SIZE - height;
}

/* Whether nothing in it holds or stops a body. */
FK_INLINE bool
fk_surface_is_open (FkSurface surface)
{
  return (surface & (FK_SURFACE_SLOPE | FK_SURFACE_SOLID | FK_FLAG_LADDER)) == 0;
}

FK_INLINE bool
fk_surface_is_ladder (FkSurface surface)
{
  return (surface & (FK_SURFACE_SLOPE | FK_FLAG_LADDER)) == FK_FLAG_LADDER;
}
