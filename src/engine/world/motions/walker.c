/* The walker falls to the ground, follows it, and turns at walls and ledges. */
#include "engine/world/motions/motions.h"

enum { SPEED };
enum { FALL_SPEED = 4, PIXEL = 16 };

static void
start (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  slot->walk.body = fk_body_of (slot);
  slot->walk.footing = FK_IN_AIR;
  slot->walk.direction = slot->actor.drawable.flags & FK_LOOK_MIRRORED ? -1 : 1;
  slot->walk.speed = (uint16_t) fk_slot_motion_value (slot, SPEED);
  slot->walk.fraction = 0;
  object->roams = true;
}

static FK_COLD void
fall (FkWorld *world, FkSlot *slot)
{
  const FkGround *ground = &world->stage->ground;
  if (slot->object.age == 0) {
    fk_actor_take_pose (&slot->actor, world->plots, FK_POSE_WALK);
    fk_actor_face (&slot->actor, world->plots, slot->walk.direction, 0);
  }
  if (slot->object.y > ground->height * FK_TILE_SIZE)
    fk_object_end (&slot->object);
  slot->walk.footing = (int16_t) fk_body_fall (&slot->walk.body, ground, FALL_SPEED);
  fk_object_follow_body (&slot->object, &slot->walk.body);
}

static FK_COLD void
take_steps (FkWorld *world, FkSlot *slot)
{
  FkWalk *walk = &slot->walk;
  do {
    if (!fk_body_patrol (&walk->body, &walk->footing, &world->stage->ground, walk->direction)) {
      walk->direction = (int16_t) -walk->direction;
      fk_actor_face (&slot->actor, world->plots, walk->direction, 0);
    }
    walk->fraction -= PIXEL;
  } while (walk->fraction >= PIXEL);
  fk_object_follow_body (&slot->object, &walk->body);
}

static void
tick (FkWorld *world, FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  fk_probe_count (FK_WORK_WALKER, 1);
  if (slot->walk.footing == FK_IN_AIR)
    fall (world, slot);
  else if ((slot->walk.fraction += slot->walk.speed) >= PIXEL)
    take_steps (world, slot);
}

static void
check_ground (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  slot->walk.footing = (int16_t) fk_body_check_footing (&slot->walk.body, &slot->world->stage->ground);
}

const FkMotionInfo fk_motion_walker = { .start = start,
                                        .tick = tick,
                                        .check_ground = check_ground,
                                        .travel = FK_TRAVEL_GROUND,
                                        .usual_touch = FK_TOUCH_ENEMY,
                                        .turns = true,
                                        FK_ON_DESKTOP (.label = N_ ("Walker"),
                                                       .parameters = { [SPEED] = FK_SPEED_PARAMETER (8) }) };
