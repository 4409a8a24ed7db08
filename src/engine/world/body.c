#include "engine/world/body.h"

enum { MOST_LIFT = 256 };

/* The heights of a block. */
static const uint8_t flat[FK_TILE_SIZE] = { 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16 };

FkBody
fk_body_place (const FkGround *ground, int x, int y, int width, int height)
{
  FkBody body = { .x = x,
                  .y = y,
                  .half_width = (int16_t) fk_clamp (width / 2 - 1, 0, FK_BODY_MAX_HALF_WIDTH),
                  .height = (int16_t) fk_clamp (height, 1, INT16_MAX) };
  while (body.y > y - MOST_LIFT && fk_ground_is_solid (ground, x, body.y - 1))
    body.y--;
  if (body.y == y - MOST_LIFT)
    body.y = y;
  return body;
}

static bool
is_solid_slope (FkSurface surface)
{
  return (surface & (FK_SURFACE_SLOPE | FK_SURFACE_ONE_WAY)) == FK_SURFACE_SLOPE;
}

/* Whether the cell whose first row is `top` stops a body that reaches column x, its first. The face of a
 * block is no wall where a slope leads up to its top. */
static bool
cell_is_wall (const FkBody *body, const FkGround *ground, int x, int top, int direction)
{
  FkSample ahead = fk_ground_sample (ground, x, top);
  FkSurface facing = direction > 0 ? FK_SURFACE_LEFT : FK_SURFACE_RIGHT;
  bool sloped = fk_surface_is_slope (ahead.surface);
  if (sloped ? !is_solid_slope (ahead.surface) : !(ahead.surface & facing))
    return false;

  bool hangs = (ahead.surface & FK_SURFACE_CEILING) != 0;
  int depth = sloped ? ahead.height : FK_TILE_SIZE;
  int first = hangs ? top : top + FK_TILE_SIZE - depth;
  if (depth <= FK_BODY_STEP || first >= body->y - FK_BODY_STEP || first + depth <= body->y - body->height)
    return false;

  FkSample behind = fk_ground_sample (ground, x - direction, top);
  bool leads_up = fk_surface_is_slope (behind.surface)
                  && !((behind.surface ^ ahead.surface) & FK_SURFACE_CEILING)
                  && behind.height + FK_BODY_STEP >= depth;
  return !leads_up;
}

static FK_COLD bool
column_is_wall (const FkBody *body, const FkGround *ground, int x, int direction)
{
  for (int top = (body->y - body->height) & ~15; top < body->y; top += FK_TILE_SIZE)
    if (cell_is_wall (body, ground, x, top, direction))
      return true;
  return false;
}

/* Whether a step takes its side or its middle into a wall, which can only be at the edge of a cell. */
FK_INLINE bool
meets_wall (const FkBody *body, const FkGround *ground, int direction)
{
  int x = body->x + direction;
  int side = direction > 0 ? x + body->half_width : x - body->half_width;
  int edge = direction > 0 ? 0 : 15;
  return ((side & 15) == edge && column_is_wall (body, ground, side, direction))
         || ((x & 15) == edge && column_is_wall (body, ground, x, direction));
}

/* The first row from `top` to `bottom` on which a block would hold a side of the body at x. Over a slope
 * the sides count for nothing, or the body would float off its top. */
static int
find_ledge (const FkBody *body, const FkGround *ground, int x, int top, int bottom)
{
  int left = x - body->half_width;
  int right = x + body->half_width;
  if ((left ^ right) < FK_TILE_SIZE && (left ^ right) >= 0)
    return FK_NO_FLOOR;

  int side = (left & ~15) != (x & ~15) ? left : right;
  for (int y = (top + 15) & ~15; y <= bottom; y += FK_TILE_SIZE)
    if (fk_ground_find_floor (ground, side, y, y) == y
        && !fk_surface_is_slope (fk_ground_sample (ground, x, y).surface)
        && !fk_ground_is_solid (ground, side, y - 1))
      return y;
  return FK_NO_FLOOR;
}

static bool
in_slope (const FkGround *ground, int x, int y)
{
  FkSample here = fk_ground_sample (ground, x, y);
  return is_solid_slope (here.surface) && fk_ground_is_solid (ground, x, y);
}

FK_INLINE bool
knows_air (const FkBody *body, int x, int top, int bottom)
{
  return (unsigned) (x - body->air.left) < FK_TILE_SIZE && top >= body->air.top
         && bottom < body->air.top + body->air.height;
}

/* From the bottom up, since the ground is what is most often in the way. */
static FK_COLD bool
learn_air (FkBody *body, const FkGround *ground, int x, int top, int bottom)
{
  uint16_t first = (uint16_t) top / FK_TILE_SIZE;
  uint16_t last = (uint16_t) bottom / FK_TILE_SIZE;
  body->air.height = 0;
  if ((unsigned) x / FK_TILE_SIZE >= ground->width || top < 0 || bottom >= ground->height * FK_TILE_SIZE)
    return false;

  const FkBe16 *cell = fk_ground_cell (ground, (uint16_t) x / FK_TILE_SIZE, last);
  fk_probe_count (FK_WORK_GROUND_PROBE, 2);
  for (uint16_t left = last - first; fk_surface_is_open (fk_u16 (ground->tiles[fk_u16 (*cell)].surface));
       left--, cell -= ground->stride)
    if (left == 0) {
      body->air = (FkKnownAir){ (uint16_t) (x & ~15), (uint16_t) (first * FK_TILE_SIZE),
                                (uint16_t) ((last + 1 - first) * FK_TILE_SIZE) };
      return true;
    }
  return false;
}

/* Whether column x is sure to be empty, from above the body's head down to this row. */
FK_INLINE bool
is_in_open_air (FkBody *body, const FkGround *ground, int x, int bottom)
{
  int top = body->y - fk_max (body->height, FK_BODY_STEP) - 1;
  return knows_air (body, x, top, bottom) || learn_air (body, ground, x, top, bottom);
}

/* Whether a block could hold one of its sides on these rows, of which only a cell's first can. */
FK_INLINE bool
may_meet_ledge (int top, int bottom)
{
  return ((top + 15) & ~15) <= bottom;
}

/* Moves sideways, onto a floor from a step above its feet to `lowest`, if there is one. */
static FK_COLD FkFooting
step (FkBody *body, const FkGround *ground, int direction, int lowest, bool rising)
{
  int x = body->x + direction;
  int side = direction > 0 ? x + body->half_width : x - body->half_width;
  body->floor.heights = NULL;
  fk_probe_count (FK_WORK_SLOW_STEP, 1);

  FkFooting footing = FK_ON_GROUND;
  int y = fk_ground_find_floor (ground, x, body->y - FK_BODY_STEP, lowest);
  int held_at = x;
  if (y == FK_NO_FLOOR) {
    footing = FK_ON_EDGE;
    y = find_ledge (body, ground, x, body->y - FK_BODY_STEP, lowest);
    held_at = side;
  }
  /* A rising body passes what is one-way, and is only lifted over what is solid. */
  if (y == FK_NO_FLOOR || (rising && !fk_ground_is_solid (ground, held_at, y))) {
    footing = FK_IN_AIR;
    y = body->y;
  }

  if (!fk_ground_is_clear (ground, x, y - body->height, y))
    return FK_BLOCKED;

  body->x = x;
  body->y = y;
  return footing;
}

/* Looks for a plain floor under column x, at the height of the feet. */
static FK_COLD void
learn_floor (FkBody *body, const FkGround *ground, int x)
{
  int top = (body->y - FK_BODY_STEP - 1) & ~15;
  const FkPackTile *tile = fk_ground_tile (ground, x, top);
  if (tile != NULL && fk_surface_is_open (fk_u16 (tile->surface)))
    tile = fk_ground_tile (ground, x, top += FK_TILE_SIZE);
  body->floor.heights = NULL;
  if (tile == NULL)
    return;

  FkSurface surface = fk_u16 (tile->surface);
  if (fk_surface_is_slope (surface) ? surface & FK_SURFACE_CEILING : !(surface & FK_SURFACE_TOP))
    return;
  for (int y = top - FK_TILE_SIZE; y + FK_TILE_SIZE > top - body->height; y -= FK_TILE_SIZE)
    if (!fk_surface_is_open (fk_ground_surface (ground, x, y)))
      return;
  body->floor = (FkKnownFloor){ fk_surface_is_slope (surface) ? fk_ground_heights (ground, tile) : flat,
                                (uint16_t) (x & ~15), (uint16_t) (top + FK_TILE_SIZE) };
}

FK_COLD FkFooting
fk_body_walk_slowly (FkBody *body, const FkGround *ground, int direction)
{
  fk_probe_count (FK_WORK_SLOW_STEP, 1);
  body->air.height = 0;
  if (meets_wall (body, ground, direction))
    return FK_BLOCKED;
  if (fk_body_stay_on_floor (body, (int16_t) direction))
    return FK_ON_GROUND;
  learn_floor (body, ground, body->x + direction);
  if (fk_body_stay_on_floor (body, (int16_t) direction))
    return FK_ON_GROUND;
  return step (body, ground, direction, body->y + FK_BODY_STEP, false);
}

FkFooting
fk_body_drift (FkBody *body, const FkGround *ground, int direction, bool rising)
{
  int x = body->x + direction;
  fk_probe_count (FK_WORK_STEP, 1);
  if (meets_wall (body, ground, direction))
    return FK_BLOCKED;
  if (!is_in_open_air (body, ground, x, body->y - 1)
      || (may_meet_ledge (body->y - FK_BODY_STEP, body->y - 1)
          && find_ledge (body, ground, x, body->y - FK_BODY_STEP, body->y - 1) != FK_NO_FLOOR))
    return step (body, ground, direction, body->y - 1, rising);

  body->floor.heights = NULL;
  body->x = x;
  return FK_IN_AIR;
}

bool
fk_body_patrol (FkBody *body, int16_t *footing, const FkGround *ground, int direction)
{
  int x = body->x;
  int y = body->y;
  FkFooting next = fk_body_walk (body, ground, direction);
  /* One that has landed on an edge may go on along it, to reach the ground. */
  if (next == FK_ON_GROUND || (next == FK_ON_EDGE && *footing == FK_ON_EDGE)) {
    *footing = (int16_t) next;
    return true;
  }
  body->x = x;
  body->y = y;
  return false;
}

int16_t
fk_body_free_steps (const FkBody *body, int direction)
{
  int16_t across = (int16_t) (direction > 0 ? body->x & 15 : ~body->x & 15);
  if (body->floor.heights != flat || (uint16_t) (body->floor.bottom - body->y) != FK_TILE_SIZE)
    return 0;
  /* Until its side comes to the next cell, or if that is there already, its middle. */
  int16_t to_side = (int16_t) (15 - across - body->half_width);
  return (int16_t) (to_side >= 0 ? to_side : 15 - across);
}

FkFooting
fk_body_check_footing (FkBody *body, const FkGround *ground)
{
  body->floor.heights = NULL;
  body->air.height = 0;
  return fk_body_fall (body, ground, 0);
}

FkFooting
fk_body_fall (FkBody *body, const FkGround *ground, int distance)
{
  int bottom = body->y + distance;
  int floor = is_in_open_air (body, ground, body->x, bottom)
                  ? FK_NO_FLOOR
                  : fk_ground_find_floor (ground, body->x, body->y, bottom);
  int ledge = floor != body->y && may_meet_ledge (body->y, bottom)
                  ? find_ledge (body, ground, body->x, body->y, bottom)
                  : FK_NO_FLOOR;
  fk_probe_count (FK_WORK_STEP, 1);
  body->y = fk_min (bottom, fk_min (floor, ledge));
  if (body->y == floor)
    return FK_ON_GROUND;
  return body->y == ledge ? FK_ON_EDGE : FK_IN_AIR;
}

static bool
is_underside (const FkGround *ground, int x, int y)
{
  FkSurface surface = fk_ground_sample (ground, x, y).surface;
  return !fk_surface_is_slope (surface) && surface & FK_SURFACE_BOTTOM;
}

bool
fk_body_rise (FkBody *body, const FkGround *ground, int distance)
{
  for (; distance > 0; distance--) {
    int above = body->y - body->height - 1;
    if (!knows_air (body, body->x, above, above) && in_slope (ground, body->x, above))
      return false;
    if ((above & 15) == 15
        && (is_underside (ground, body->x - body->half_width, above)
            || is_underside (ground, body->x + body->half_width, above)))
      return false;
    body->y--;
  }
  return true;
}
