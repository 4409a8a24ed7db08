/* The turret stands still, and turns to the hero while that is in range. The game fires for it. */
#include "engine/world/motions/motions.h"

enum { TICKS_TO_TURN = 8 };

static FK_COLD void
turn (FkWorld *world, FkObject *object)
{
  const FkObject *hero = fk_hero (world);
  fk_probe_count (FK_WORK_CHASER, 1);
  if (hero == NULL
      || !fk_objects_are_within (object, hero, fk_slot_motion_value (fk_slot_of (object), FK_TURRET_RANGE)))
    return;
  FkPosition from = fk_object_middle (object);
  FkPosition to = fk_object_middle (hero);
  fk_actor_face (&fk_slot_of (object)->actor, world->plots, to.x - from.x, to.y - from.y);
}

/* By its number too, so that turrets which start together do not all turn in one frame. */
static void
tick (FkWorld *world, FkObject *object)
{
  if ((uint16_t) (object->age + object->index) % TICKS_TO_TURN == 0)
    turn (world, object);
}

/* clang-format off */
const FkMotionInfo fk_motion_turret = {
  .tick = tick,
  .travel = FK_TRAVEL_NONE,
  .usual_touch = FK_TOUCH_ENEMY,
  .turns = true,
  FK_ON_DESKTOP (.label = N_ ("Turret"), .parameters = { [FK_TURRET_RANGE] = FK_RANGE_PARAMETER (160) })
};
/* clang-format on */
