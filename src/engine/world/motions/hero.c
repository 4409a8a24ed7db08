/* The heroes' motions do nothing by themselves. A game steers a top-down walker or a ship with
 * fk_object_slide(), and a jumper, or any other object, with fk_object_run(), which also rides platforms. */
#include "engine/world/motions/motions.h"

enum { GRAVITY = FK_HERO_SPEED + 1, JUMP };

static void
start (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  slot->run.jumper = fk_jumper_at (fk_body_of (slot));
  slot->run.platform = 0;
}

static void
check_ground (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  FkJumper *jumper = &slot->run.jumper;
  if (fk_body_check_footing (&jumper->body, &slot->world->stage->ground) == FK_IN_AIR
      && jumper->stance == FK_STANDING && !jumper->carried)
    jumper->stance = FK_AIRBORNE;
}

FkGait
fk_object_gait (const FkObject *object)
{
  const FkSlot *slot = fk_slot_of (object);
  return fk_gait (fk_slot_motion_value (slot, FK_HERO_SPEED), fk_slot_motion_value (slot, GRAVITY),
                  fk_slot_motion_value (slot, JUMP));
}

static bool
is_over (const FkBody *body, const FkObject *platform)
{
  return body->x + body->half_width >= platform->x
         && body->x - body->half_width < platform->x + platform->width;
}

static void
leave_platform (FkRun *run)
{
  run->platform = 0;
  run->jumper.carried = false;
  if (run->jumper.stance == FK_STANDING)
    run->jumper.stance = FK_AIRBORNE;
}

/* Goes along with the platform, as far as walls, floors and ceilings let it. Returns it, if it is still on
 * it. */
static FK_COLD const FkObject *
ride (FkWorld *world, FkRun *run)
{
  const FkGround *ground = &world->stage->ground;
  const FkObject *platform = fk_object_get (world, run->platform);
  FkBody *body = &run->jumper.body;
  if (platform != NULL) {
    int moved = (int16_t) (platform->x - run->platform_x);
    run->platform_x = (int16_t) platform->x;
    for (int left = fk_abs (moved); left > 0; left--)
      fk_body_drift (body, ground, moved < 0 ? -1 : 1, true);
    if (platform->y > body->y)
      fk_body_fall (body, ground, platform->y - body->y);
    else
      fk_body_rise (body, ground, body->y - platform->y);
    if (body->y == platform->y)
      return platform;
  }
  leave_platform (run);
  return NULL;
}

static void
land_on (FkRun *run, const FkSlot *carrier, int feet_before)
{
  const FkObject *platform = &carrier->object;
  FkJumper *jumper = &run->jumper;
  if (jumper->body.y < platform->y || !is_over (&jumper->body, platform))
    return;
  int risen = (int16_t) (carrier->last_y - platform->y);
  bool is_lifted = jumper->stance == FK_STANDING && jumper->body.y > platform->y;
  bool is_falling = jumper->stance == FK_AIRBORNE && jumper->speed_y >= 0;
  if (feet_before > platform->y + fk_max (risen, 0) || !(is_falling || is_lifted))
    return;
  FkBody lifted = jumper->body;
  if (!fk_body_rise (&lifted, &carrier->world->stage->ground, lifted.y - platform->y))
    return;

  run->platform = carrier->ref;
  run->platform_x = (int16_t) platform->x;
  jumper->body = lifted;
  jumper->stance = FK_STANDING;
  jumper->speed_y = 0;
  jumper->underfoot = 0;
  jumper->carried = true;
}

/* From another motion, or after the game has set its x or y. */
static FK_COLD void
catch_up (FkSlot *slot)
{
  fk_slot_leave_scenery (slot);
  if (slot->motion == &fk_motion_hero) {
    slot->run.jumper.body = fk_body_of (slot);
    check_ground (&slot->object);
    return;
  }
  if (slot->motion != NULL)
    fk_object_set_behaviour (&slot->object, NULL);
  slot->motion = &fk_motion_hero;
  start (&slot->object);
}

FK_INLINE FkRun *
run_of (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  const FkBody *body = &slot->run.jumper.body;
  if (slot->motion != &fk_motion_hero || body->x != object->x + object->width / 2
      || body->y != object->y + object->height)
    catch_up (slot);
  return &slot->run;
}

FkStance
fk_object_run (FkObject *object, const FkGait *gait, unsigned joy)
{
  FkWorld *world = fk_slot_of (object)->world;
  FkRun *run = run_of (object);
  FkJumper *jumper = &run->jumper;
  fk_probe_count (FK_WORK_HERO_TICK, 1);

  const FkObject *platform = run->platform != 0 ? ride (world, run) : NULL;
  int feet_before = jumper->body.y;
  fk_jumper_tick (jumper, &world->stage->ground, gait, joy);
  if (platform != NULL && (jumper->stance != FK_STANDING || !is_over (&jumper->body, platform)))
    leave_platform (run);

  fk_world_update_lists (world);
  for (const FkSlot *carrier = world->touches.carriers; carrier != NULL && run->platform == 0;
       carrier = carrier->next_carrier)
    if (&carrier->object != object)
      land_on (run, carrier, feet_before);
  fk_object_follow_body (object, &jumper->body);
  return jumper->stance;
}

void
fk_object_jump (FkObject *object, const FkGait *gait)
{
  FkRun *run = run_of (object);
  leave_platform (run);
  fk_jumper_take_off (&run->jumper, gait);
}

FkSurface
fk_object_underfoot (const FkObject *object)
{
  const FkSlot *slot = fk_slot_of (object);
  return slot->motion == &fk_motion_hero ? slot->run.jumper.underfoot : 0;
}

void
fk_object_push (FkObject *object, int x)
{
  FkJumper *jumper = &run_of (object)->jumper;
  fk_jumper_push (jumper, &fk_slot_of (object)->world->stage->ground, x);
  fk_object_follow_body (object, &jumper->body);
}

FkPosition
fk_object_velocity (const FkObject *object)
{
  const FkSlot *slot = fk_slot_of (object);
  if (slot->motion == &fk_motion_hero)
    return (FkPosition){ slot->run.jumper.speed_x, slot->run.jumper.speed_y };
  return fk_object_is_shot (object) ? (FkPosition){ slot->shot.speed_x, slot->shot.speed_y }
                                    : (FkPosition){ 0, 0 };
}

void
fk_object_set_velocity (FkObject *object, int x, int y)
{
  if (fk_shot_set_velocity (object, x, y))
    return;
  FkRun *run = run_of (object);
  if (y < 0)
    leave_platform (run);
  fk_jumper_set_velocity (&run->jumper, x, y);
}

#ifndef __m68k__
static const char *const weapons[FK_N_WEAPONS + 1] = { N_ ("freezing"), N_ ("plain"), N_ ("none") };
static const char *const ship_walls[] = { N_ ("block"), N_ ("kill"), NULL };
#endif

#define WEAPON_PARAMETER(usual) \
  { \
    .name = "fire_mode", .label = N_ ("Weapon"), .max = FK_N_WEAPONS - 1, .initial = (usual), \
    .choices = weapons \
  }

#define ACCELERATION_PARAMETER \
  { \
    .name = "acceleration", .label = N_ ("Acceleration (1/256 pixel a tick, each tick; 0 is at once)"), \
    .max = 512 \
  }

/* clang-format off */
const FkMotionInfo fk_motion_hero = {
  .start = start,
  .check_ground = check_ground,
  .travel = FK_TRAVEL_FREE,
  .is_hero = true,
  .falls = true,
  .turns = true,
  FK_ON_DESKTOP (
    .label = N_ ("Hero"),
    .parameters = {
      [FK_HERO_SPEED] = FK_SPEED_PARAMETER (32),
      [GRAVITY] = { .name = "gravity", .label = N_ ("Gravity (1/256 pixel a tick, each tick)"), .min = 8,
                    .max = 512, .initial = 64 },
      [JUMP] = { .name = "jump", .label = N_ ("Jump height (pixels)"), .max = 255, .initial = 56 },
      [FK_JUMPER_WEAPON] = WEAPON_PARAMETER (FK_WEAPON_FREEZING),
    })
};

const FkMotionInfo fk_motion_top_down = {
  .travel = FK_TRAVEL_FREE,
  .is_hero = true,
  .turns = true,
  FK_ON_DESKTOP (
    .label = N_ ("Top-down hero"),
    .parameters = {
      [FK_HERO_SPEED] = FK_SPEED_PARAMETER (24),
      [FK_HERO_ACCELERATION] = ACCELERATION_PARAMETER,
      [FK_HERO_WEAPON] = WEAPON_PARAMETER (FK_WEAPON_PLAIN),
    })
};

const FkMotionInfo fk_motion_ship = {
  .travel = FK_TRAVEL_FREE,
  .is_hero = true,
  .turns = true,
  FK_ON_DESKTOP (
    .label = N_ ("Hero's ship"),
    .parameters = {
      [FK_HERO_SPEED] = FK_SPEED_PARAMETER (32),
      [FK_HERO_ACCELERATION] = ACCELERATION_PARAMETER,
      [FK_HERO_WEAPON] = WEAPON_PARAMETER (FK_WEAPON_PLAIN),
      [FK_SHIP_WALLS] = { .name = "walls", .label = N_ ("Walls"), .max = 1, .choices = ship_walls },
    })
};
/* clang-format on */
