/* unreachable: things to collect that the hero cannot get to.
 * The hero can wait, so an object that moves is taken to be everywhere on its way at once. */
#include "check/checker.h"
#include "check/explorer.h"
#include "check/travel.h"

enum {
  MOST_STATES = 2000000,
  MOST_ZONES = 2000000,
  STEPS_BETWEEN_POLLS = 1024,
};

/* A thing to collect, or a moving platform to board. */
typedef struct {
  FkResolved object;
  gboolean is_reached;
} Goal;

/* Where the hero's feet reach a goal. It is listed in each cell that it touches. */
typedef struct {
  FkArea feet;
  guint goal;
  guint next; /* in the same cell, plus 1 */
} Zone;

typedef struct {
  FkChecker *checker;
  FkBody hero;
  FkExplorer *explorer;
  GArray *goals;
  guint n_uncollected;
  GArray *zones;
  guint *first_zones; /* for each cell, plus 1 */
} Search;

/* Pixels outside the map belong to the nearest cell. */
static FkPoint
cell_of (const Search *search, int x, int y)
{
  const FkLevel *level = search->checker->level;
  return (FkPoint){ CLAMP (x / FK_TILE_SIZE, 0, level->width - 1),
                    CLAMP (y / FK_TILE_SIZE, 0, level->height - 1) };
}

static guint *
first_zone_in (const Search *search, FkPoint cell)
{
  return &search->first_zones[cell.y * search->checker->level->width + cell.x];
}

static void
add_zone (Search *search, FkArea feet)
{
  FkPoint first = cell_of (search, feet.x, feet.y);
  FkPoint last = cell_of (search, feet.x + feet.width - 1, feet.y + feet.height - 1);
  for (int y = first.y; y <= last.y && search->zones->len < MOST_ZONES; y++)
    for (int x = first.x; x <= last.x; x++) {
      guint *head = first_zone_in (search, (FkPoint){ x, y });
      g_array_append_vals (search->zones, &(Zone){ feet, search->goals->len - 1, *head }, 1);
      *head = search->zones->len;
    }
}

static gboolean
is_platform (const FkResolved *object)
{
  return object->motion == FK_MOTION_PLATFORM;
}

static FkArea
feet_that_reach (const Search *search, const FkResolved *object, FkPoint place)
{
  if (is_platform (object))
    return (FkArea){ place.x - search->hero.half_width, place.y - FK_FASTEST_FALL,
                     object->box.width + 2 * search->hero.half_width, FK_FASTEST_FALL + 1 };

  FkArea hero = search->checker->hero.box;
  int wave = fk_motion_value (object, "amplitude");
  return (FkArea){ place.x - (hero.width - hero.width / 2) + 1, place.y - wave + 1,
                   object->box.width + hero.width - 1, object->box.height + 2 * wave + hero.height - 1 };
}

static void
add_goals (Search *search)
{
  const FkChecker *checker = search->checker;
  FkArea map = { 0, 0, checker->level->width * FK_TILE_SIZE, checker->level->height * FK_TILE_SIZE };
  for (guint i = 0; i < checker->placements->len && search->zones->len < MOST_ZONES; i++) {
    FkResolved object = fk_resolve_placement (checker->document, checker->placements->pdata[i]);
    gboolean is_collectable =
        object.type->touch == FK_TOUCH_COLLECT && fk_area_intersect (object.box, map).width > 0;
    if (!is_collectable && !is_platform (&object))
      continue;

    g_array_append_vals (search->goals, &(Goal){ object }, 1);
    search->n_uncollected += !is_platform (&object);
    g_autoptr (GArray) places = fk_travel_places (&object, &checker->surfaces->ground);
    for (guint place = 0; place < places->len; place++)
      add_zone (search, feet_that_reach (search, &object, g_array_index (places, FkPoint, place)));
  }
}

/* The hero may step or jump off either end, anywhere on the way. */
static void
board (Search *search, const FkResolved *platform)
{
  g_autoptr (GArray) places = fk_travel_places (platform, &search->checker->surfaces->ground);
  for (guint i = 0; i < places->len; i++) {
    FkPoint place = g_array_index (places, FkPoint, i);
    for (int halves = 0; halves <= 2; halves++) {
      FkRunner runner = fk_runner_at (search->hero);
      runner.stance = FK_STANDING;
      runner.body.x = place.x + (platform->box.width - 1) * halves / 2;
      runner.body.y = place.y;
      if (!fk_ground_is_solid (&search->checker->surfaces->ground, runner.body.x, place.y - 1))
        fk_explorer_add (search->explorer, &runner);
    }
  }
}

static void
on_visit (FkPoint feet, gpointer data)
{
  Search *search = data;
  for (guint link = *first_zone_in (search, cell_of (search, feet.x, feet.y)); link != 0;) {
    const Zone *zone = &g_array_index (search->zones, Zone, link - 1);
    Goal *goal = &g_array_index (search->goals, Goal, zone->goal);
    link = zone->next;
    if (goal->is_reached || fk_area_intersect (zone->feet, (FkArea){ feet.x, feet.y, 1, 1 }).width == 0)
      continue;

    goal->is_reached = TRUE;
    if (is_platform (&goal->object))
      board (search, &goal->object);
    else
      search->n_uncollected--;
  }
}

/* FALSE if it gave up. */
static gboolean
explore (Search *search)
{
  const FkChecker *checker = search->checker;
  if (search->zones->len >= MOST_ZONES)
    return FALSE;

  FkRunner start = fk_runner_at (search->hero);
  fk_explorer_add (search->explorer, &start);
  for (guint steps = 0; search->n_uncollected > 0 || checker->options->map_ground; steps++) {
    if (!fk_explorer_step (search->explorer))
      return TRUE;
    if (steps % STEPS_BETWEEN_POLLS == 0
        && (fk_explorer_n_states (search->explorer) > MOST_STATES
            || g_cancellable_is_cancelled (checker->cancellable)))
      return FALSE;
  }
  return TRUE;
}

static void
report_uncollected (const Search *search, int jump_height)
{
  for (guint i = 0; i < search->goals->len; i++) {
    const Goal *goal = &g_array_index (search->goals, Goal, i);
    if (!goal->is_reached && !is_platform (&goal->object))
      fk_checker_report_object (search->checker, FK_CHECK_UNREACHABLE, &goal->object,
                                ngettext ("The hero cannot reach \"%s\" with its jump of %d pixel. "
                                          "Move it, or add a way to it.",
                                          "The hero cannot reach \"%s\" with its jump of %d pixels. "
                                          "Move it, or add a way to it.",
                                          jump_height),
                                fk_object_name (&goal->object), jump_height);
  }
}

void
fk_check_reach (FkChecker *checker)
{
  if (!checker->can_start)
    return;

  const FkResolved *hero = &checker->hero;
  const FkGround *ground = &checker->surfaces->ground;
  FkGait gait = fk_gait (fk_motion_value (hero, "speed"), fk_motion_value (hero, "gravity"),
                         fk_motion_value (hero, "jump"));
  Search search = { checker, fk_body_place (ground, checker->start.x, checker->start.y, hero->box.width,
                                            hero->box.height) };
  g_autoptr (FkExplorer) explorer = search.explorer = fk_explorer_new (ground, gait, on_visit, &search);
  g_autoptr (GArray) goals = search.goals = g_array_new (FALSE, FALSE, sizeof (Goal));
  g_autoptr (GArray) zones = search.zones = g_array_new (FALSE, FALSE, sizeof (Zone));
  g_autofree guint *first_zones = search.first_zones = g_new0 (guint, (gsize) ground->width * ground->height);
  add_goals (&search);

  if (explore (&search))
    report_uncollected (&search, gait.jump_height);
  else
    fk_checker_notice (checker, FK_CHECK_UNREACHABLE,
                       _ ("The level is too large to explore, so not all that can be reached is known. "
                          "Play it through, or split it."));
  if (checker->options->map_ground || search.n_uncollected > 0)
    fk_explorer_list_ground (explorer, checker->findings->reachable);
}
