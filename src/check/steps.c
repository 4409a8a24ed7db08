/* ground-step: slopes that do not meet what lies beside them.
 * Ceilings are floors upside down, so everything here is said of floors, and `up` turns it over. */
#include <stdlib.h>

#include "check/cell-states.h"
#include "check/checker.h"

enum { LEFT = -1, RIGHT = 1, TERRACE = FK_TILE_SIZE / 4 };

typedef struct {
  const FkSurfaceMap *surfaces;
  int up; /* what to add to a row */
} Facing;

/* Where a floor reaches one side of its cell. Heights count from the base of the slope being checked. */
typedef struct {
  gboolean exists;
  FkSurface surface;
  int height; /* of the outermost column */
  int end;    /* as its word gives it, which may be a pixel less or more */
  int steepness;
} Edge;

static gboolean
is_floor (const Facing *facing, FkSurface surface)
{
  if (fk_surface_is_slope (surface))
    return ((surface & FK_SURFACE_CEILING) != 0) == (facing->up > 0);
  return (surface & (facing->up > 0 ? FK_SURFACE_BOTTOM : FK_SURFACE_TOP)) != 0;
}

static gboolean
is_flat (FkSurface surface)
{
  return !fk_surface_is_slope (surface)
         || (!fk_surface_is_profile (surface) && fk_surface_left (surface) == fk_surface_right (surface));
}

static int
height_at_side (const Facing *facing, FkSurface surface, int side, int inwards)
{
  return fk_surface_height (&facing->surfaces->profiles, surface,
                            side == LEFT ? inwards : FK_TILE_SIZE - 1 - inwards);
}

/* A floor has no thickness at all in the gaps of a profile, but a line's low end is still floor. */
static gboolean
reaches_side (const Facing *facing, FkSurface surface, int side)
{
  return is_floor (facing, surface)
         && (height_at_side (facing, surface, side, 0) > 0
             || !(fk_surface_is_profile (surface) || is_flat (surface)));
}

static gboolean
covers_edge (const Facing *facing, FkSurface above, int side)
{
  if (!fk_surface_is_slope (above))
    return (above & FK_SURFACE_SOLID) == FK_SURFACE_SOLID;
  if (above & FK_SURFACE_ONE_WAY)
    return FALSE;
  return reaches_side (facing, above, side) || height_at_side (facing, above, side, 0) == FK_TILE_SIZE;
}

static Edge
edge_of (const Facing *facing, FkSurface surface, FkSurface above, int side, int base)
{
  int height = height_at_side (facing, surface, side, 0);
  if (!reaches_side (facing, surface, side) || (height == FK_TILE_SIZE && covers_edge (facing, above, side)))
    return (Edge){ FALSE };

  int end = height;
  if (fk_surface_is_slope (surface) && !fk_surface_is_profile (surface))
    end = side == LEFT ? fk_surface_left (surface) : fk_surface_right (surface);
  return (Edge){ TRUE, surface, base + height, base + end,
                 abs (height - height_at_side (facing, surface, side, 1)) };
}

/* The floor in the next column that comes nearest to `own`, in the slope's row or one either way. */
static Edge
nearest_neighbour (const Facing *facing, FkPoint cell, int side, const Edge *own)
{
  Edge nearest = { FALSE };
  for (int rows_up = -1; rows_up <= 1; rows_up++) {
    int y = cell.y + rows_up * facing->up;
    Edge edge = edge_of (facing, fk_surface_map_at (facing->surfaces, cell.x + side, y),
                         fk_surface_map_at (facing->surfaces, cell.x + side, y + facing->up), -side,
                         rows_up * FK_TILE_SIZE);
    if (edge.exists
        && (!nearest.exists || abs (edge.height - own->height) < abs (nearest.height - own->height)))
      nearest = edge;
  }
  return nearest;
}

typedef struct {
  Edge own, other;
} Join;

static Join
join_of (const Facing *facing, FkPoint cell, FkSurface slope, int side)
{
  Join join = { edge_of (facing, slope, fk_surface_map_at (facing->surfaces, cell.x, cell.y + facing->up),
                         side, 0) };
  if (join.own.exists)
    join.other = nearest_neighbour (facing, cell, side, &join.own);
  return join;
}

static gboolean
meets (const Join *join)
{
  int allowed = MAX (MAX (join->own.steepness, join->other.steepness), 1);
  return join->other.exists && abs (join->other.height - join->own.height) <= allowed;
}

/* The size of a step that is a fault, or 0. A whole cell or more is a wall or a ledge, except between two
 * slopes; and level ground may rise in terraces. */
static int
faulty_step (const Join *join)
{
  if (!join->other.exists || meets (join))
    return 0;
  int step = abs (join->other.end - join->own.end);
  gboolean own_is_flat = is_flat (join->own.surface);
  gboolean other_is_flat = is_flat (join->other.surface);
  if (own_is_flat && other_is_flat && step % TERRACE == 0)
    return 0;
  return step < FK_TILE_SIZE || (step == FK_TILE_SIZE && !own_is_flat && !other_is_flat) ? step : 0;
}

static gboolean
meets_both (const Facing *facing, FkPoint cell, FkSurface slope)
{
  Join left = join_of (facing, cell, slope, LEFT);
  Join right = join_of (facing, cell, slope, RIGHT);
  return meets (&left) && meets (&right);
}

static void
report_step (FkChecker *checker, FkPoint cell, int side, int step)
{
  fk_checker_report (
      checker, FK_CHECK_GROUND_STEP, cell,
      side == LEFT
          ? ngettext ("This slope misses its left neighbour by %d pixel. Use tiles whose heights meet.",
                      "This slope misses its left neighbour by %d pixels. Use tiles whose heights meet.",
                      step)
          : ngettext ("This slope misses its right neighbour by %d pixel. Use tiles whose heights meet.",
                      "This slope misses its right neighbour by %d pixels. Use tiles whose heights meet.",
                      step),
      step);
}

/* Returns whether it has reported anything. */
static inline gboolean
check_slope (FkChecker *checker, const FkSurfaceMap *surfaces, FkPoint cell)
{
  FkSurface slope = fk_surface_map_at (surfaces, cell.x, cell.y);
  if (!fk_surface_is_slope (slope))
    return FALSE;

  Facing facing = { surfaces, slope & FK_SURFACE_CEILING ? 1 : -1 };
  Join left = join_of (&facing, cell, slope, LEFT);
  Join right = join_of (&facing, cell, slope, RIGHT);
  FkSurface mirrored = fk_surface_flip (&checker->surfaces->profiles, slope, FK_FLIP_X, NULL);

  if (!meets (&left) && !meets (&right) && meets_both (&facing, cell, mirrored)) {
    fk_checker_report (checker, FK_CHECK_GROUND_STEP, cell,
                       _ ("This slope faces the wrong way, and meets neither neighbour. Flip it."));
    return TRUE;
  }
  /* A slope to the left has reported this join already. */
  int left_step = fk_surface_is_slope (left.other.surface) ? 0 : faulty_step (&left);
  if (left_step > 0)
    report_step (checker, cell, LEFT, left_step);
  if (faulty_step (&right) > 0)
    report_step (checker, cell, RIGHT, faulty_step (&right));
  return left_step > 0 || faulty_step (&right) > 0;
}

void
fk_check_ground_steps (FkChecker *checker)
{
  FkSurfaceMap switched = *checker->surfaces;
  g_autofree FkBe16 *switched_map = switched.ground.map = fk_surface_map_switched (checker->surfaces);
  for (int y = 0; y < checker->level->height && !g_cancellable_is_cancelled (checker->cancellable); y++)
    for (int x = 0; x < checker->level->width; x++)
      if (!check_slope (checker, checker->surfaces, (FkPoint){ x, y }) && switched_map != NULL)
        check_slope (checker, &switched, (FkPoint){ x, y });
}
