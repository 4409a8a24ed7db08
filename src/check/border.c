/* start-in-solid and border-leak. A leak is found by flooding the level from the start, without gravity:
 * whatever flies, is thrown or is pushed can find the way too. Every door is open for it. */
#include "check/cell-states.h"
#include "check/memo.h"
#include "engine/world/body.h"
#include "model/render/outline.h"

/* Clockwise, so that the opposite of each is two further on. */
typedef enum { UP, RIGHT, DOWN, LEFT, N_WAYS } Way;

static const FkPoint offsets[N_WAYS] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
static const FkSurface sides[N_WAYS] = { FK_SURFACE_TOP, FK_SURFACE_RIGHT, FK_SURFACE_BOTTOM,
                                         FK_SURFACE_LEFT };

enum { WHOLE_SIDE = 0xffff };
enum { SETTLED = 1 << N_WAYS }; /* among a cell's arrivals: there will be no more */

/* For each side of a cell, the pixels along it that let something in, and out. */
typedef struct {
  guint16 in[N_WAYS], out[N_WAYS];
  guint16 behind[N_WAYS]; /* of a one-way slope: between its line and its base */
} Openings;

/* A cell of the border, and the side by which it faces out. */
typedef struct {
  FkPoint cell;
  Way way;
} Exit;

typedef struct {
  FkChecker *checker;
  const FkBe16 *map;  /* each cell's number in the surface map */
  Openings *openings; /* by the surface map's numbers */
  guint8 *arrivals;   /* for each cell, a bit for each way in which a shortest path enters it */
  guint32 distances[N_WAYS]
                   [FK_MAX_LEVEL_SIZE]; /* of each exit, in steps from the start; 0 if it is not reached */
} Flood;

/* Without a hero of its own, a project does not say how much headroom the game needs. */
static FkArea
room_to_start (const FkChecker *checker)
{
  const FkResolved *hero = &checker->hero;
  int height = hero->sprite != NULL ? hero->box.height : 1;
  if (!fk_motion_of (hero)->falls)
    return hero->box;
  return (FkArea){ checker->start.x, MAX (checker->start.y - height, 0), 1,
                   CLAMP (checker->start.y, 1, height) };
}

void
fk_check_start (FkChecker *checker)
{
  FkPoint feet = checker->start;
  if (!checker->level->has_hero)
    return;
  if (feet.x < 0 || feet.y < 0 || feet.x >= checker->level->width * FK_TILE_SIZE
      || feet.y > checker->level->height * FK_TILE_SIZE) {
    fk_checker_report (checker, FK_CHECK_OBJECT_OUTSIDE, checker->start_cell,
                       _ ("The start, at pixel %d,%d, is outside the map. Move it inside."), feet.x, feet.y);
    return;
  }

  FkPoint cell;
  checker->can_start = !fk_find_solid_pixel (&checker->surfaces->ground, room_to_start (checker), &cell);
  if (!checker->can_start)
    fk_checker_report (checker, FK_CHECK_START_IN_SOLID, cell,
                       _ ("The hero starts inside solid ground. Move the start, or clear this cell."));
}

static Way
opposite (Way way)
{
  return (way + N_WAYS / 2) % N_WAYS;
}

static Openings
openings_of (const FkProfiles *profiles, FkSurface surface)
{
  Openings openings = { 0 };
  for (Way way = 0; way < N_WAYS; way++) {
    openings.in[way] = !fk_surface_is_slope (surface) && (surface & sides[way]) ? 0 : WHOLE_SIDE;
    openings.out[way] = WHOLE_SIDE;
  }
  if (!fk_surface_is_slope (surface))
    return openings;

  FkOutline rows = fk_outline_of_surface (profiles, surface);
  FkOutline columns = fk_outline_flip (&rows, FK_FLIP_DIAGONAL);
  guint16 solid[N_WAYS] = { rows.rows[0], columns.rows[FK_TILE_SIZE - 1], rows.rows[FK_TILE_SIZE - 1],
                            columns.rows[0] };
  Way base = surface & FK_SURFACE_CEILING ? UP : DOWN;
  if (!fk_surface_is_profile (surface) && solid[base] != 0)
    solid[base] = WHOLE_SIDE;

  openings.out[base] = (guint16) ~solid[base];
  for (Way way = 0; way < N_WAYS; way++)
    if (surface & FK_SURFACE_ONE_WAY)
      openings.behind[way] = solid[way];
    else
      openings.in[way] = openings.out[way] = (guint16) ~solid[way];
  return openings;
}

static FkPoint
beside (FkPoint cell, Way way)
{
  return (FkPoint){ cell.x + offsets[way].x, cell.y + offsets[way].y };
}

static gboolean
is_inside (const Flood *flood, FkPoint cell)
{
  return fk_surface_map_has_cell (flood->checker->surfaces, cell.x, cell.y);
}

static guint8 *
arrivals_at (const Flood *flood, FkPoint cell)
{
  return &flood->arrivals[cell.y * flood->checker->level->width + cell.x];
}

static int
place_on_side (Exit exit)
{
  return exit.way == UP || exit.way == DOWN ? exit.cell.x : exit.cell.y;
}

static guint32
distance_of (const Flood *flood, Exit exit)
{
  return flood->distances[exit.way][place_on_side (exit)];
}

static const Openings *
openings_at (const Flood *flood, FkPoint cell)
{
  return &flood->openings[fk_u16 (flood->map[cell.y * flood->checker->level->width + cell.x])];
}

/* A chink that a body would step over is no way through. */
static gboolean
is_wide_enough (guint gap)
{
  return gap == WHOLE_SIDE || __builtin_popcount (gap) > FK_BODY_STEP;
}

/* A one-way slope does not hold what has come under its line from the cell beside it. */
static gboolean
can_be_gone_under (const Flood *flood, FkPoint cell)
{
  for (Way side = RIGHT; side <= LEFT; side += LEFT - RIGHT) {
    guint room = openings_at (flood, cell)->behind[side];
    if (room == 0 || !is_inside (flood, beside (cell, side)))
      continue;
    const Openings *other = openings_at (flood, beside (cell, side));
    if (is_wide_enough (room & other->in[opposite (side)] & ~other->behind[opposite (side)]))
      return TRUE;
  }
  return FALSE;
}

static gboolean
can_leave (const Flood *flood, FkPoint cell, Way way)
{
  FkPoint next = beside (cell, way);
  guint gap = openings_at (flood, cell)->out[way];
  if (gap != WHOLE_SIDE && can_be_gone_under (flood, cell))
    gap = WHOLE_SIDE;
  if (is_inside (flood, next))
    gap &= openings_at (flood, next)->in[opposite (way)];
  return is_wide_enough (gap);
}

/* Returns the cells that are one step further than `front`. */
static GArray *
spread (Flood *flood, const GArray *front, guint32 distance)
{
  for (guint i = 0; i < front->len; i++)
    *arrivals_at (flood, g_array_index (front, FkPoint, i)) |= SETTLED;

  GArray *reached = g_array_new (FALSE, FALSE, sizeof (FkPoint));
  for (guint i = 0; i < front->len; i++) {
    FkPoint cell = g_array_index (front, FkPoint, i);
    for (Way way = 0; way < N_WAYS; way++) {
      FkPoint next = beside (cell, way);
      if (!is_inside (flood, next)) {
        flood->distances[way][place_on_side ((Exit){ cell, way })] =
            can_leave (flood, cell, way) ? distance : 0;
      } else if (!(*arrivals_at (flood, next) & SETTLED) && can_leave (flood, cell, way)) {
        if (*arrivals_at (flood, next) == 0)
          g_array_append_val (reached, next);
        *arrivals_at (flood, next) |= 1 << way;
      }
    }
  }
  return reached;
}

static void
flood_from (Flood *flood, FkPoint start)
{
  g_autoptr (GArray) front = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (FkPoint)), start);
  for (guint32 distance = 1; front->len > 0 && !g_cancellable_is_cancelled (flood->checker->cancellable);
       distance++) {
    g_autoptr (GArray) behind = front;
    front = spread (flood, behind, distance);
  }
}

/* From the start to just outside the map, going straight wherever it can. */
static GArray *
trace_way (const Flood *flood, Exit exit)
{
  guint length = distance_of (flood, exit);
  GArray *cells = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (FkPoint)), length + 1);
  g_array_index (cells, FkPoint, length) = beside (exit.cell, exit.way);
  for (guint i = length - 1; i > 0; i--) {
    g_array_index (cells, FkPoint, i) = exit.cell;
    while (!(*arrivals_at (flood, exit.cell) & 1 << exit.way))
      exit.way = (exit.way + 1) % N_WAYS;
    exit.cell = beside (exit.cell, opposite (exit.way));
  }
  g_array_index (cells, FkPoint, 0) = exit.cell;
  return cells;
}

static void
report_leak (const Flood *flood, Exit exit)
{
  static const char *const messages[N_WAYS] = {
    N_ ("There is a way from the start out of the top of the map. Close it with blocking tiles."),
    N_ ("There is a way from the start out of the right of the map. Close it with blocking tiles."),
    N_ ("There is a way from the start out of the bottom of the map. Close it with blocking tiles."),
    N_ ("There is a way from the start out of the left of the map. Close it with blocking tiles."),
  };
  FkProblem *problem =
      fk_checker_report (flood->checker, FK_CHECK_BORDER_LEAK, exit.cell, "%s", _ (messages[exit.way]));
  if (problem != NULL)
    problem->way = trace_way (flood, exit);
}

/* The next one clockwise. */
static Exit
next_exit (const Flood *flood, Exit exit)
{
  Way along = (exit.way + 1) % N_WAYS;
  FkPoint next = beside (exit.cell, along);
  return is_inside (flood, next) ? (Exit){ next, exit.way } : (Exit){ exit.cell, along };
}

static gboolean
leaks (const Flood *flood, Exit exit)
{
  return distance_of (flood, exit) != 0;
}

/* A gap is reported where it was dismissed, or else where it is nearest to the start. */
static guint32
rank_of (const Flood *flood, Exit exit)
{
  return fk_checker_is_dismissed (flood->checker, FK_CHECK_BORDER_LEAK, exit.cell)
             ? 0
             : distance_of (flood, exit);
}

/* Goes once round the border, from a closed place if there is one, and reports each gap once. */
static void
report_gaps (const Flood *flood)
{
  int n_exits = 2 * (flood->checker->level->width + flood->checker->level->height);
  Exit exit = { { 0, 0 }, UP };
  for (int i = 0; i < n_exits && leaks (flood, exit); i++)
    exit = next_exit (flood, exit);

  Exit best = exit;
  gboolean in_gap = FALSE;
  for (int i = 0; i <= n_exits; i++, exit = next_exit (flood, exit)) {
    gboolean is_open = i < n_exits && leaks (flood, exit);
    if (is_open && (!in_gap || rank_of (flood, exit) < rank_of (flood, best)))
      best = exit;
    if (in_gap && !is_open)
      report_leak (flood, best);
    in_gap = is_open;
  }
}

void
fk_check_border (FkChecker *checker)
{
  guint64 start = fk_hash_add_pair (0, checker->start_cell.x, checker->start_cell.y);
  /* The map's edges stop a hero that does not fall. */
  if (!checker->can_start || !fk_motion_of (&checker->hero)->falls
      || fk_checker_reuse (checker, FK_CHECK_BORDER_LEAK, FK_READS_SURFACES, start))
    return;

  const FkSurfaceMap *surfaces = checker->surfaces;
  g_autofree Openings *openings = g_new (Openings, surfaces->n_surfaces);
  for (guint i = 0; i < surfaces->n_surfaces; i++)
    openings[i] = openings_of (&surfaces->profiles, fk_surface_map_surface (surfaces, i));

  g_autofree guint8 *arrivals =
      g_new0 (guint8, (gsize) checker->level->width * (gsize) checker->level->height);
  g_autofree FkBe16 *opened = fk_surface_map_opened (surfaces);
  Flood flood = { .checker = checker,
                  .map = opened != NULL ? opened : surfaces->ground.map,
                  .openings = openings,
                  .arrivals = arrivals };
  flood_from (&flood, checker->start_cell);
  report_gaps (&flood);
}
