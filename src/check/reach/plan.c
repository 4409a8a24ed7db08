#include "check/reach/plan.h"

#include "check/cameras.h"
#include "check/travel.h"

enum { MOST_PLACES = 2000000 };

FkArea
fk_exploration_plan_feet_touching (const FkExplorationPlan *plan, FkArea pixels)
{
  FkPoint size = plan->size;
  return (FkArea){ pixels.x - (size.x - size.x / 2) + 1, pixels.y + 1, pixels.width + size.x - 1,
                   pixels.height + size.y - 1 };
}

static gboolean
is_platform (const FkResolved *object)
{
  return fk_motion_of (object)->carries;
}

/* From the object's position. */
static FkArea
feet_that_reach (const FkExplorationPlan *plan, const FkResolved *object)
{
  const FkBody *body = &plan->hero;
  if (is_platform (object))
    return (FkArea){ -body->half_width, -FK_FASTEST_FALL, object->box.width + 2 * body->half_width,
                     FK_FASTEST_FALL + 1 };

  /* A chaser comes to the hero. */
  int wave = fk_motion_value (object, "amplitude");
  int range = fk_motion_of (object)->travel == FK_TRAVEL_CHASE ? fk_motion_value (object, "range") : 0;
  return fk_exploration_plan_feet_touching (
      plan, fk_area_grow ((FkArea){ 0, 0, object->box.width, object->box.height }, range, wave + range));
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
      g_array_append_val (plan->stands, stand);
    }
}

void
fk_exploration_plan_add_zones (const FkExplorationPlan *plan, const FkResolved *object,
                               const FkGround *ground, GArray *zones)
{
  g_autoptr (GArray) places = fk_travel_places (object, ground);
  add_zones (zones, places, feet_that_reach (plan, object));
}

static void
add_goal (FkExplorationPlan *plan, const FkResolved *object, guint index)
{
  FkGoal goal = { .placement = index, .first_zone = plan->zones->len, .first_stand = plan->stands->len };
  g_autoptr (GArray) places = fk_travel_places (object, plan->ground);
  plan->n_places += places->len;
  add_zones (plan->zones, places, feet_that_reach (plan, object));
  if (is_platform (object))
    add_stands (plan, places, object->box.width);
  goal.end_zone = plan->zones->len;
  goal.end_stand = plan->stands->len;
  g_array_append_val (is_platform (object) ? plan->platforms : plan->collectables, goal);
}

void
fk_exploration_plan_add_platform (FkExplorationPlan *plan, const FkResolved *object)
{
  if (plan->jumps)
    add_goal (plan, object, 0);
}

static void
add_goals (FkExplorationPlan *plan, FkDocument *document, const FkLevel *level)
{
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  FkArea map = { 0, 0, level->width * FK_TILE_SIZE, level->height * FK_TILE_SIZE };
  for (guint i = 0; i < placements->len && fk_exploration_plan_is_possible (plan); i++) {
    FkResolved object = fk_resolve_placement (document, placements->pdata[i]);
    if (is_platform (&object)
            ? plan->jumps
            : object.type->touch == FK_TOUCH_COLLECT && fk_area_intersect (object.box, map).width > 0)
      add_goal (plan, &object, i);
  }
}

/* Along the faster axis alone. */
static FkPush
push_of (const FkLevel *level, const FkResolved *hero, FkView view)
{
  if (level->camera != FK_CAMERA_CONSTANT || !(level->camera_pushes || hero->motion == FK_MOTION_SHIP))
    return (FkPush){ 0 };
  gboolean is_down = ABS (level->camera_speed_y) > ABS (level->camera_speed_x);
  int speed = is_down ? level->camera_speed_y : level->camera_speed_x;
  return (FkPush){ (speed > 0) - (speed < 0), is_down, is_down ? view.height : view.width };
}

FkExplorationPlan *
fk_exploration_plan_new (FkDocument *document, const FkLevel *level, const FkTarget *target,
                         const FkGround *ground, guint n_surfaces)
{
  FkResolved hero = fk_resolve_hero (document, level);
  FkExplorationPlan *plan = g_new (FkExplorationPlan, 1);
  *plan = (FkExplorationPlan){
    .ground = ground,
    .n_surfaces = n_surfaces,
    .jumps = hero.motion == FK_MOTION_HERO,
    .size = { hero.box.width, hero.box.height },
    .gait = fk_gait (fk_motion_value (&hero, "speed"), fk_motion_value (&hero, "gravity"),
                     fk_motion_value (&hero, "jump")),
    .hero = fk_body_place (ground, -FK_TILE_SIZE, 0, hero.box.width, hero.box.height),
    .push = push_of (level, &hero, fk_target_view (target, level)),
    .collectables = g_array_new (FALSE, FALSE, sizeof (FkGoal)),
    .platforms = g_array_new (FALSE, FALSE, sizeof (FkGoal)),
    .zones = g_array_new (FALSE, FALSE, sizeof (FkArea)),
    .stands = g_array_new (FALSE, FALSE, sizeof (FkPoint)),
  };
  add_goals (plan, document, level);
  return plan;
}

void
fk_exploration_plan_free (FkExplorationPlan *plan)
{
  g_array_unref (plan->collectables);
  g_array_unref (plan->platforms);
  g_array_unref (plan->zones);
  g_array_unref (plan->stands);
  g_free (plan);
}

gboolean
fk_exploration_plan_is_possible (const FkExplorationPlan *plan)
{
  return plan->n_places < MOST_PLACES;
}
