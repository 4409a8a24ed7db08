/* A level's surfaces, as things that move see them. Outside the map is empty. */
#pragma once

#include "engine/map.h"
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

FK_INLINE bool
fk_surface_is_ladder (FkSurface surface)
{
  return (surface & (FK_SURFACE_SLOPE | FK_FLAG_LADDER)) == FK_FLAG_LADDER;
}
