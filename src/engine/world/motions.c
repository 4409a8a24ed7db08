#include "engine/world/motions.h"

#include "engine/world/world.h"

enum { WALKER_FALL = 4 };

/* The height of a wave of this amplitude; a turn is 65536. */
static int
wave (uint16_t phase, uint16_t amplitude)
{
  /* 256 sin x for a quarter turn. */
  static const uint16_t quarter[17] = { 0,   25,  50,  74,  98,  121, 142, 162, 181,
                                        198, 213, 226, 237, 245, 251, 255, 256 };
  unsigned step = phase >> 10 & 31;
  int height = (int) (fk_multiply (quarter[step <= 16 ? step : 32 - step], amplitude) >> 8);
  return phase & 0x8000 ? -height : height;
}

static void
take_step (FkObject *object, const FkGround *ground)
{
  FkBody tried = object->walk.body;
  FkFooting footing = fk_body_walk (&tried, ground, object->walk.direction);
  /* One that has landed on an edge may go on along it, to reach the ground. */
  if (footing == FK_ON_GROUND || (footing == FK_ON_EDGE && object->walk.footing == FK_ON_EDGE)) {
    object->walk.body = tried;
    object->walk.footing = (int16_t) footing;
  } else {
    object->walk.direction = (int16_t) -object->walk.direction;
    fk_actor_face (&object->actor, object->walk.direction, 0);
  }
}

static void
walk (FkWorld *world, FkObject *object)
{
  const FkGround *ground = &world->stage->ground;
  if (object->age == 0) {
    fk_actor_take_pose (&object->actor, FK_POSE_WALK);
    fk_actor_face (&object->actor, object->walk.direction, 0);
  }

  if (object->walk.footing == FK_IN_AIR) {
    object->walk.footing = (int16_t) fk_body_fall (&object->walk.body, ground, WALKER_FALL);
    object->ended |= object->y > ground->height * FK_TILE_SIZE;
  } else {
    int distance = object->walk.fraction + fk_object_motion_value (object, FK_VALUE_SPEED);
    for (; distance >= 16; distance -= 16)
      take_step (object, ground);
    object->walk.fraction = (int16_t) distance;
  }
  object->x = object->walk.body.x - object->width / 2;
  object->y = object->walk.body.y - object->height;
}

static void
take_next_leg (FkObject *object)
{
  const FkPackLeg *first =
      (const FkPackLeg *) FK_LEVEL_TABLE (object->actor.stage, legs) + fk_u32 (object->home->first_leg);
  const FkPackLeg *leg = object->path.leg;
  leg = leg == NULL || leg + 1 == first + fk_u16 (object->home->n_legs) ? first : leg + 1;

  object->path.leg = leg;
  object->path.ticks_left = fk_u32 (leg->ticks);
  /* From the middle of the pixel, so that rounding is the same in every direction. */
  object->path.x = object->path.y = 0x8000;
  if (object->motion == FK_MOTION_FLYER)
    fk_actor_face (&object->actor, fk_s32 (leg->step_x), fk_s32 (leg->step_y));
}

static void
follow_path (FkWorld *world, FkObject *object)
{
  int x = fk_s32 (object->home->x);
  int y = fk_s32 (object->home->y);

  if (fk_u16 (object->home->n_legs) > 0) {
    if (object->path.leg == NULL)
      take_next_leg (object);
    object->path.x += fk_s32 (object->path.leg->step_x);
    object->path.y += fk_s32 (object->path.leg->step_y);
    if (--object->path.ticks_left == 0)
      take_next_leg (object);
    x += fk_s32 (object->path.leg->x) + (object->path.x >> 16);
    y += fk_s32 (object->path.leg->y) + (object->path.y >> 16);
  }
  if (object->motion == FK_MOTION_FLYER) {
    object->path.phase += object->path.phase_step;
    y += wave (object->path.phase, (uint16_t) fk_object_motion_value (object, FK_VALUE_AMPLITUDE));
  }

  object->path.moved_x = (int16_t) (x - object->x);
  object->path.moved_y = (int16_t) (y - object->y);
  object->x = x;
  object->y = y;
}

static void
emit (FkWorld *world, FkObject *object)
{
  if (object->ticks_to_particle-- > 0)
    return;
  object->ticks_to_particle = (uint16_t) (fk_object_motion_value (object, FK_VALUE_INTERVAL) - 1);
  fk_particles_emit (&world->particles, object, &world->random);
}

void
fk_motion_start (FkObject *object)
{
  switch (object->motion) {
  case FK_MOTION_WALKER:
    object->walk.body = fk_body_place (&object->actor.stage->ground, object->x + object->width / 2,
                                       object->y + object->height, object->width, object->height);
    object->walk.direction = object->actor.figure.flags & FK_LOOK_MIRRORED ? -1 : 1;
    object->walk.footing = FK_IN_AIR;
    object->roams = true;
    object->behave = walk;
    break;
  case FK_MOTION_FLYER:
    object->path.phase_step =
        fk_divide (0x10000, (uint16_t) fk_object_motion_value (object, FK_VALUE_PERIOD)).quotient;
    object->behave = follow_path;
    break;
  case FK_MOTION_PLATFORM:
    object->behave = follow_path;
    break;
  case FK_MOTION_EMITTER:
    object->behave = emit;
    break;
  default:
    break;
  }
}
