#include "engine/world/ground.h"

FK_INLINE FkSample
sample (const FkGround *ground, int x, int y)
{
  const FkPackTile *tile = fk_ground_tile (ground, x, y);
  if (tile == NULL)
    return (FkSample){ 0, 0 };
  FkSurface surface = fk_u16 (tile->surface);
  if (!fk_surface_is_slope (surface))
    return (FkSample){ surface, 0 };
  return (FkSample){ surface, fk_ground_heights (ground, tile)[x & 15] };
}

FkSample
fk_ground_sample (const FkGround *ground, int x, int y)
{
  return sample (ground, x, y);
}

int
fk_ground_angle (const FkGround *ground, int x, int y)
{
  const FkPackTile *tile = fk_ground_tile (ground, x, y);
  return tile != NULL ? fk_s16 (ground->shapes[fk_u16 (tile->shape)].angle) : 0;
}

bool
fk_ground_is_solid (const FkGround *ground, int x, int y)
{
  FkSample here = sample (ground, x, y);
  if (!fk_surface_is_slope (here.surface))
    return (here.surface & FK_SURFACE_SOLID) == FK_SURFACE_SOLID;
  return fk_slope_is_solid (here.surface, here.height, y);
}

bool
fk_ground_is_clear (const FkGround *ground, int x, int top, int bottom)
{
  for (int cell = top & ~15; cell < bottom; cell += FK_TILE_SIZE) {
    FkSample here = sample (ground, x, cell);
    if (!fk_surface_is_slope (here.surface)) {
      if ((here.surface & FK_SURFACE_SOLID) == FK_SURFACE_SOLID)
        return false;
    } else if (here.height > 0 && !(here.surface & FK_SURFACE_ONE_WAY)) {
      if (here.surface & FK_SURFACE_CEILING ? cell + here.height > top
                                            : cell + FK_TILE_SIZE - here.height < bottom)
        return false;
    }
  }
  return true;
}

/* Where the floor is in the cell whose first row is `top`. */
FK_INLINE int
floor_in_cell (const FkGround *ground, int x, int top)
{
  FkSample here = sample (ground, x, top);
  if (!fk_surface_is_slope (here.surface)) {
    bool tops_a_ladder = fk_surface_is_ladder (here.surface)
                         && !fk_surface_is_ladder (fk_ground_sample (ground, x, top - 1).surface);
    return here.surface & FK_SURFACE_TOP || tops_a_ladder ? top : FK_NO_FLOOR;
  }
  if (here.surface & FK_SURFACE_CEILING)
    return here.height > 0 && !(here.surface & FK_SURFACE_ONE_WAY) ? top : FK_NO_FLOOR;

  /* A gentle line rounds to no height at its low end, but is still there to stand on. */
  bool is_gap = here.height == 0
                && (fk_surface_is_profile (here.surface)
                    || fk_surface_left (here.surface) == fk_surface_right (here.surface));
  return is_gap ? FK_NO_FLOOR : top + FK_TILE_SIZE - here.height;
}

int
fk_ground_find_floor (const FkGround *ground, int x, int top, int bottom)
{
  /* From the row above, since a cell's floor can lie just under it. */
  for (int cell = (top - 1) & ~15; cell <= bottom; cell += FK_TILE_SIZE) {
    int floor = floor_in_cell (ground, x, cell);
    if (floor >= top && floor <= bottom)
      return floor;
  }
  return FK_NO_FLOOR;
}
