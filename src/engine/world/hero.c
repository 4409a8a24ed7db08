#include "engine/world/hero.h"

#include "engine/world/motions.h"
#include "engine/world/world.h"

enum {
  HURT_TICKS = 50,
  FLASH = 4, /* the bit of the hurt ticks that turns the white on and off */
  FROZEN_TICKS = 200,
  SHOT_SPEED = 6,
  SHOT_LIFE = 24,
  SHOT_SIZE = 8,
  POINTS = 10,
  LOST_BEYOND = 64, /* pixels outside the map */
};

static void
follow_runner (FkHero *hero)
{
  hero->object->x = hero->runner.body.x - hero->object->width / 2;
  hero->object->y = hero->runner.body.y - hero->object->height;
}

void
fk_hero_place (FkWorld *world, int x, int y)
{
  FkHero *hero = &world->hero;
  const FkPackLevel *level = world->stage->level;
  if (hero->object == NULL)
    hero->object = fk_objects_run (&world->objects, &level->hero, fk_u32 (level->hero_index));
  if (hero->object == NULL)
    return;

  hero->start_x = x;
  hero->start_y = y;
  hero->runner =
      fk_runner_at (fk_body_place (&world->stage->ground, x, y, hero->object->width, hero->object->height));
  hero->energy = FK_FULL_ENERGY;
  hero->platform = NULL;
  follow_runner (hero);
}

void
fk_hero_start (FkWorld *world)
{
  const FkPackObject *home = &world->stage->level->hero;
  const FkBe16 *values = home->motion_values;
  FkHero *hero = &world->hero;
  *hero = (FkHero){
    .gait = fk_gait (fk_s16 (values[FK_VALUE_SPEED]), fk_s16 (values[FK_VALUE_GRAVITY]),
                     fk_s16 (values[FK_VALUE_JUMP])),
    .start_x = fk_s32 (home->x) + fk_u16 (home->width) / 2,
    .start_y = fk_s32 (home->y) + fk_u16 (home->height),
    .facing = fk_u16 (home->look.flags) & FK_LOOK_MIRRORED ? -1 : 1,
    .energy = FK_FULL_ENERGY,
  };
  if (!fk_stage_has (world->stage, FK_LEVEL_HERO_PLACED))
    return;

  /* It stays exactly where it was placed until it is played. */
  fk_hero_place (world, hero->start_x, hero->start_y);
  hero->object->x = fk_s32 (home->x);
  hero->object->y = fk_s32 (home->y);
}

static bool
is_over (const FkBody *body, const FkObject *platform)
{
  return body->x + body->half_width >= platform->x
         && body->x - body->half_width < platform->x + platform->width;
}

static void
leave_platform (FkHero *hero)
{
  hero->platform = NULL;
  hero->runner.carried = false;
  if (hero->runner.stance == FK_STANDING)
    hero->runner.stance = FK_AIRBORNE;
}

/* Goes along with the platform, as far as walls, floors and ceilings let it. */
static void
ride (FkHero *hero, const FkGround *ground)
{
  const FkObject *platform = hero->platform;
  FkBody *body = &hero->runner.body;
  if (platform->index != hero->platform_index || platform->ended) {
    leave_platform (hero);
    return;
  }

  int moved = platform->frozen > 0 ? 0 : platform->path.moved_x;
  for (int left = fk_abs (moved); left > 0; left--)
    fk_body_drift (body, ground, moved < 0 ? -1 : 1, true);
  if (platform->y > body->y)
    fk_body_fall (body, ground, platform->y - body->y);
  else
    fk_body_rise (body, ground, body->y - platform->y);
  if (body->y != platform->y)
    leave_platform (hero);
}

static void
land_on_platform (FkHero *hero, const FkGround *ground, const FkObject *platform, int feet_before)
{
  FkRunner *runner = &hero->runner;
  bool crossed_its_top =
      feet_before <= platform->y - fk_min (platform->path.moved_y, 0) && runner->body.y >= platform->y;
  bool is_lifted = runner->stance == FK_STANDING && runner->body.y > platform->y;
  bool is_falling = runner->stance == FK_AIRBORNE && runner->speed_y >= 0;
  if (!crossed_its_top || !(is_falling || is_lifted) || !is_over (&runner->body, platform))
    return;
  FkBody lifted = runner->body;
  if (!fk_body_rise (&lifted, ground, lifted.y - platform->y))
    return;

  hero->platform = platform;
  hero->platform_index = platform->index;
  runner->body = lifted;
  runner->stance = FK_STANDING;
  runner->speed_y = 0;
  runner->underfoot = 0;
  runner->carried = true;
}

static void
hurt (FkHero *hero)
{
  if (hero->hurt > 0)
    return;
  hero->hurt = HURT_TICKS;
  hero->energy--;
}

static void
meet_objects (FkWorld *world, int feet_before)
{
  FkHero *hero = &world->hero;
  for (FkObject *object = world->objects.running; object != NULL; object = object->next) {
    if (object->motion == FK_MOTION_PLATFORM && hero->platform == NULL)
      land_on_platform (hero, &world->stage->ground, object, feet_before);
    if (object->touch == FK_TOUCH_NOTHING || object == hero->object || object->ended)
      continue;

    if (object->touch == FK_TOUCH_ENEMY && hero->shot_life > 0 && fk_objects_touch (&hero->shot, object)) {
      object->frozen = FROZEN_TICKS;
      hero->shot_life = 0;
    }
    if (!fk_objects_touch (hero->object, object))
      continue;
    if (object->touch == FK_TOUCH_COLLECT) {
      fk_objects_collect (&world->objects, object);
      world->left_scenery |= object->actor.figure.plotter == FK_PLOTTER_SCENERY;
      if (hero->score <= UINT16_MAX - POINTS)
        hero->score += POINTS;
    } else if (object->frozen == 0) {
      hurt (hero);
    }
  }
}

static void
fire (FkHero *hero)
{
  const FkObject *object = hero->object;
  FkObject *shot = &hero->shot;
  shot->actor = object->actor;
  shot->width = shot->height = SHOT_SIZE;
  shot->x = hero->runner.body.x - SHOT_SIZE / 2;
  shot->y = object->y + object->height / 2 - SHOT_SIZE / 2;
  hero->shot_direction = hero->facing;
  hero->shot_life = SHOT_LIFE;

  /* Without art for it, a shot is one pixel of the hero. */
  bool has_art =
      object->actor.sprite != NULL && fk_u16 (object->actor.sprite->poses[FK_POSE_SHOT]) != FK_NONE;
  shot->actor.figure.plotter = has_art ? FK_PLOTTER_NORMAL : FK_PLOTTER_SPOT;
  shot->actor.figure.flags &= ~FK_LOOK_SHADOW;
  fk_actor_take_pose (&shot->actor, FK_POSE_SHOT);
  fk_actor_face (&shot->actor, hero->facing, 0);
}

static void
move_shot (FkHero *hero, const FkGround *ground)
{
  FkObject *shot = &hero->shot;
  shot->x += hero->shot_direction < 0 ? -SHOT_SPEED : SHOT_SPEED;
  fk_actor_tick (&shot->actor);
  hero->shot_life =
      fk_ground_is_solid (ground, shot->x + SHOT_SIZE / 2, shot->y + SHOT_SIZE / 2) ? 0 : hero->shot_life - 1;
}

void
fk_hero_draw_shot (FkHero *hero, FkPlots *plots)
{
  if (hero->shot_life > 0)
    fk_actor_draw (&hero->shot.actor, plots, hero->shot.x + SHOT_SIZE / 2 - hero->object->width / 2,
                   hero->shot.y + SHOT_SIZE / 2 - hero->object->height / 2);
}

static void
act (FkHero *hero, unsigned joy)
{
  FkActor *actor = &hero->object->actor;
  int across = (joy & FK_JOY_RIGHT ? 1 : 0) - (joy & FK_JOY_LEFT ? 1 : 0);
  FkPose pose = across != 0 ? FK_POSE_WALK : FK_POSE_IDLE;
  if (hero->runner.stance != FK_STANDING)
    pose = hero->runner.stance == FK_CLIMBING ? FK_POSE_CLIMB : FK_POSE_JUMP;
  if (across != 0)
    hero->facing = (int16_t) across;

  fk_actor_take_pose (actor, pose);
  fk_actor_face (actor, hero->facing, 0);
  if (pose == FK_POSE_CLIMB && !(joy & (FK_JOY_UP | FK_JOY_DOWN)))
    actor->ticks_left = (uint16_t) fk_max (actor->ticks_left, 2);

  bool flashes = hero->hurt > 0 && (HURT_TICKS - hero->hurt) % (2U * FLASH) < FLASH;
  actor->figure.plotter = flashes ? FK_PLOTTER_WHITE : fk_u16 (hero->object->home->look.plotter);
}

static bool
is_lost (const FkBody *body, const FkGround *ground)
{
  return body->x < -LOST_BEYOND || body->x > ground->width * FK_TILE_SIZE + LOST_BEYOND
         || body->y > ground->height * FK_TILE_SIZE + LOST_BEYOND;
}

FK_COLD void
fk_hero_tick (FkWorld *world, unsigned joy)
{
  FkHero *hero = &world->hero;
  const FkGround *ground = &world->stage->ground;
  fk_probe_count (FK_WORK_HERO_TICK, 1);
  if (hero->hurt > 0)
    hero->hurt--;

  if (hero->platform != NULL)
    ride (hero, ground);
  int feet_before = hero->runner.body.y;
  fk_runner_tick (&hero->runner, ground, &hero->gait, joy);
  if (hero->platform != NULL
      && (hero->runner.stance != FK_STANDING || !is_over (&hero->runner.body, hero->platform)))
    leave_platform (hero);
  follow_runner (hero);

  if (hero->shot_life > 0)
    move_shot (hero, ground);
  else if (joy & FK_JOY_FIRE)
    fire (hero);
  meet_objects (world, feet_before);
  if (fk_surface_material (hero->runner.underfoot) == FK_MATERIAL_HURT)
    hurt (hero);

  follow_runner (hero);
  act (hero, joy);
  if (hero->energy == 0 || is_lost (&hero->runner.body, ground))
    fk_hero_place (world, hero->start_x, hero->start_y);
}
