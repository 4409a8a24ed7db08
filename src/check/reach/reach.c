/* unreachable: things to collect that the hero cannot get to. Exploring takes longer than all the other
 * checks, so it goes on in another thread while they run. */
#include "check/checker.h"
#include "check/memo.h"
#include "check/travel.h"

enum { MOST_PLACES = 2000000 };

struct FkReachSearch {
  FkExplorationPlan plan;
  gsize n_places;
  FkExploration *previous; /* or NULL */
  GCancellable *cancellable;
  GThread *thread; /* NULL if there are too many places to try */
};

static gboolean
is_platform (const FkResolved *object)
{
  return fk_motion_of (object)->carries;
}

/* From the object's position. */
static FkArea
feet_that_reach (const FkChecker *checker, const FkBody *body, const FkResolved *object)
{
  if (is_platform (object))
    return (FkArea){ -body->half_width, -FK_FASTEST_FALL, object->box.width + 2 * body->half_width,
                     FK_FASTEST_FALL + 1 };

  FkArea hero = checker->hero.box;
  int wave = fk_motion_value (object, "amplitude");
  return (FkArea){ -(hero.width - hero.width / 2) + 1, -wave + 1, object->box.width + hero.width - 1,
                   object->box.height + 2 * wave + hero.height - 1 };
}

/* Along a level or upright way, the zones make one. */
static gboolean
join_zones (FkArea *last, FkArea next)
{
  FkArea both = fk_area_unite (*last, next);
  gboolean joins = (both.height == next.height && both.width <= last->width + next.width)
                   || (both.width == next.width && both.height <= last->height + next.height);
  if (joins)
    *last = both;
  return joins;
}

static void
add_zones (GArray *zones, const GArray *places, FkArea feet)
{
  for (guint i = 0; i < places->len; i++) {
    FkPoint place = g_array_index (places, FkPoint, i);
    FkArea zone = { place.x + feet.x, place.y + feet.y, feet.width, feet.height };
    if (i == 0 || !join_zones (&g_array_index (zones, FkArea, zones->len - 1), zone))
      g_array_append_val (zones, zone);
  }
}

/* The hero may step or jump off either end, anywhere on the way. */
static void
add_stands (const FkExplorationPlan *plan, const GArray *places, int width)
{
  for (guint i = 0; i < places->len; i++)
    for (int halves = 0; halves <= 2; halves++) {
      FkPoint stand = g_array_index (places, FkPoint, i);
      stand.x += (width - 1) * halves / 2;
      if (!fk_ground_is_solid (plan->ground, stand.x, stand.y - 1))
        g_array_append_val (plan->stands, stand);
    }
}

static void
add_goal (FkReachSearch *search, const FkChecker *checker, const FkResolved *object, guint index)
{
  const FkExplorationPlan *plan = &search->plan;
  FkGoal goal = { .placement = index, .first_zone = plan->zones->len, .first_stand = plan->stands->len };
  g_autoptr (GArray) places = fk_travel_places (object, plan->ground);
  search->n_places += places->len;
  add_zones (plan->zones, places, feet_that_reach (checker, &plan->hero, object));
  if (is_platform (object))
    add_stands (plan, places, object->box.width);
  goal.end_zone = plan->zones->len;
  goal.end_stand = plan->stands->len;
  g_array_append_val (is_platform (object) ? plan->platforms : plan->collectables, goal);
}

static void
add_goals (FkReachSearch *search, const FkChecker *checker)
{
  FkArea map = { 0, 0, checker->level->width * FK_TILE_SIZE, checker->level->height * FK_TILE_SIZE };
  for (guint i = 0; i < checker->placements->len && search->n_places < MOST_PLACES; i++) {
    FkResolved object = fk_resolve_placement (checker->document, checker->placements->pdata[i]);
    if (is_platform (&object)
        || (object.type->touch == FK_TOUCH_COLLECT && fk_area_intersect (object.box, map).width > 0))
      add_goal (search, checker, &object, i);
  }
}

static gpointer
explore_in_thread (gpointer data)
{
  const FkReachSearch *search = data;
  return fk_explore (&search->plan, search->previous, search->cancellable);
}

void
fk_check_reach_begin (FkChecker *checker)
{
  if (!checker->can_start)
    return;

  const FkResolved *hero = &checker->hero;
  const FkGround *ground = &checker->surfaces->ground;
  FkReachSearch *search = checker->reach = g_new0 (FkReachSearch, 1);
  search->plan = (FkExplorationPlan){
    .ground = ground,
    .n_surfaces = checker->surfaces->n_surfaces,
    .gait = fk_gait (fk_motion_value (hero, "speed"), fk_motion_value (hero, "gravity"),
                     fk_motion_value (hero, "jump")),
    .hero = fk_body_place (ground, checker->start.x, checker->start.y, hero->box.width, hero->box.height),
    .to_the_end = checker->options->map_ground,
    .collectables = g_array_new (FALSE, FALSE, sizeof (FkGoal)),
    .platforms = g_array_new (FALSE, FALSE, sizeof (FkGoal)),
    .zones = g_array_new (FALSE, FALSE, sizeof (FkArea)),
    .stands = g_array_new (FALSE, FALSE, sizeof (FkPoint)),
  };
  search->previous = checker->previous != NULL ? checker->previous->memo->exploration : NULL;
  search->cancellable = checker->cancellable;
  add_goals (search, checker);
  if (search->n_places < MOST_PLACES)
    search->thread = g_thread_new ("explorer", explore_in_thread, search);
}

static void
report_uncollected (FkChecker *checker, const FkExplorationPlan *plan, const FkExploration *exploration)
{
  int jump_height = plan->gait.jump_height;
  for (guint i = 0; i < plan->collectables->len; i++) {
    const FkGoal *goal = &g_array_index (plan->collectables, FkGoal, i);
    if (fk_exploration_reaches (exploration, plan, goal))
      continue;
    FkResolved object = fk_resolve_placement (checker->document, checker->placements->pdata[goal->placement]);
    fk_checker_report_object (checker, FK_CHECK_UNREACHABLE, &object,
                              ngettext ("The hero cannot reach \"%s\" with its jump of %d pixel. "
                                        "Move it, or add a way to it.",
                                        "The hero cannot reach \"%s\" with its jump of %d pixels. "
                                        "Move it, or add a way to it.",
                                        jump_height),
                              fk_object_name (&object), jump_height);
  }
}

static void
report (FkChecker *checker, const FkExplorationPlan *plan, const FkExploration *exploration)
{
  if (exploration != NULL && !plan->to_the_end && fk_exploration_collects_all (exploration, plan))
    return;

  if (exploration == NULL || exploration->end == FK_EXPLORED_TOO_MUCH)
    fk_checker_notice (checker, FK_CHECK_UNREACHABLE,
                       _ ("The level is too large to explore, so not all that can be reached is known. "
                          "Play it through, or split it."));
  else
    report_uncollected (checker, plan, exploration);
  if (exploration != NULL && checker->options->focus != 0)
    g_array_append_vals (checker->findings->reachable, exploration->ground->data, exploration->ground->len);
}

void
fk_check_reach_end (FkChecker *checker)
{
  g_autofree FkReachSearch *search = g_steal_pointer (&checker->reach);
  if (search == NULL)
    return;

  FkExploration *exploration = search->thread != NULL ? g_thread_join (search->thread) : NULL;
  report (checker, &search->plan, exploration);
  if (checker->options->focus != 0)
    checker->findings->memo->exploration = exploration;
  else
    g_clear_pointer (&exploration, fk_exploration_unref);
  g_array_unref (search->plan.collectables);
  g_array_unref (search->plan.platforms);
  g_array_unref (search->plan.zones);
  g_array_unref (search->plan.stands);
}
