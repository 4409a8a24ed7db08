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
  slot->walk.fraction = slot->walk.free_steps = 0;
  slot->walk.is_new = true;
  object->roams = true;
}

static FK_COLD void
fall (FkSlot *slot)
{
  FkWorld *world = slot->world;
  const FkGround *ground = &world->stage->ground;
  if (slot->walk.is_new) {
    slot->walk.is_new = false;
    fk_actor_take_pose (&slot->actor, world->plots, FK_POSE_WALK);
    fk_actor_face (&slot->actor, world->plots, slot->walk.direction, 0);
  }
  if (slot->object.y > ground->height * FK_TILE_SIZE)
    fk_object_end (&slot->object);
  slot->walk.footing = (int16_t) fk_body_fall (&slot->walk.body, ground, FALL_SPEED);
  fk_object_follow_body (&slot->object, &slot->walk.body);
}

/* Free steps move only the object. */
FK_INLINE void
catch_up (FkSlot *slot)
{
  slot->walk.body.x = slot->object.x + slot->object.width / 2;
  slot->walk.free_steps = 0;
}

static FK_COLD void
take_steps (FkSlot *slot)
{
  FkWorld *world = slot->world;
  FkWalk *walk = &slot->walk;
  catch_up (slot);
  for (; walk->steps_due > 0; walk->steps_due--)
    if (!fk_body_patrol (&walk->body, &walk->footing, &world->stage->ground, walk->direction)) {
      walk->direction = (int16_t) -walk->direction;
      fk_actor_face (&slot->actor, world->plots, walk->direction, 0);
    }
  walk->free_steps = fk_body_free_steps (&walk->body, walk->direction);
  fk_object_follow_body (&slot->object, &walk->body);
}

/* It calls nothing but at its end, so that the usual tick has no registers to save. */
static void
tick_walker (FkWorld *world, FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  FkWalk *walk = &slot->walk;
  fk_probe_count (FK_WORK_WALKER, 1);
  if (walk->footing == FK_IN_AIR) {
    fall (slot);
    return;
  }

  uint16_t distance = walk->fraction + walk->speed;
  walk->fraction = distance % PIXEL;
  if (distance < PIXEL)
    return;
  int16_t steps = (int16_t) (distance / PIXEL);
  if ((walk->free_steps = (int16_t) (walk->free_steps - steps)) < 0) {
    walk->steps_due = steps;
    take_steps (slot);
    return;
  }
  fk_probe_count (FK_WORK_WALKER, 1);
  object->x += walk->direction < 0 ? -steps : steps;
}

static void
check_ground (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  catch_up (slot);
  slot->walk.footing = (int16_t) fk_body_check_footing (&slot->walk.body, &slot->world->stage->ground);
}

const FkMotionInfo fk_motion_walker = { .start = start,
                                        .tick = tick_walker,
                                        .check_ground = check_ground,
                                        .travel = FK_TRAVEL_GROUND,
                                        .usual_touch = FK_TOUCH_ENEMY,
                                        .falls = true,
                                        .turns = true,
                                        FK_ON_DESKTOP (.label = N_ ("Walker"),
                                                       .parameters = { [SPEED] = FK_SPEED_PARAMETER (8) }) };
