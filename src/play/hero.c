#include "play/hero.h"

enum {
  HURT_TICKS = 50,
  FLASH_TICKS = 4,
  FROZEN_TICKS = 200,
  SHOT_SPEED = 6,
  SHOT_LIFE = 24,
  SHOT_SIZE = 8,
  POINTS = 10,
  LOST_BEYOND = 64, /* pixels outside the map */
};

void
fk_jumping_hero_start (FkJumpingHero *hero, FkWorld *world)
{
  *hero = (FkJumpingHero){ .start = fk_hero_start (world), .energy = FK_FULL_ENERGY, .pose = FK_N_POSES };
  fk_score_show (world, hero->score, hero->energy);
}

void
fk_jumping_hero_play (FkJumpingHero *hero, FkWorld *world)
{
  FkObject *object = fk_hero_add (world);
  fk_camera_follow (world, object);
  if (object == NULL || hero->plays)
    return;

  FkLevelInfo level = fk_level_info (world);
  hero->plays = true;
  hero->gait = fk_object_gait (object);
  hero->lost_at =
      (FkPosition){ level.columns * FK_TILE_SIZE + LOST_BEYOND, level.rows * FK_TILE_SIZE + LOST_BEYOND };
  hero->facing = fk_u16 (object->home->look.flags) & FK_LOOK_MIRRORED ? -1 : 1;
}

/* The shot is the sprite's own cycle, or else one pixel of the hero, about the middle of the hero's box. */
static FK_COLD void
fire (FkJumpingHero *hero, const FkObject *object)
{
  FkObject *shot = fk_object_copy (object);
  if (shot == NULL)
    return;
  shot->stays = true;
  fk_object_set_box (shot, object->width / 2 - SHOT_SIZE / 2, object->height / 2 - SHOT_SIZE / 2, SHOT_SIZE,
                     SHOT_SIZE);
  fk_object_set_shadow (shot, false);
  fk_object_set_plotter (shot,
                         fk_object_take_pose (shot, FK_POSE_SHOT) ? FK_PLOTTER_NORMAL : FK_PLOTTER_SPOT);
  fk_object_face (shot, hero->facing, 0);

  hero->shot = fk_object_ref (shot);
  hero->shot_speed = hero->facing < 0 ? -SHOT_SPEED : SHOT_SPEED;
  hero->shot_life = SHOT_LIFE;
}

/* Returns whether it flies on. */
static bool
move_shot (FkJumpingHero *hero, const FkWorld *world, FkObject *shot)
{
  shot->x += hero->shot_speed;
  return --hero->shot_life > 0 && !fk_map_is_solid (world, shot->x + SHOT_SIZE / 2, shot->y + SHOT_SIZE / 2);
}

static bool
freezes_an_enemy (const FkObject *shot)
{
  FkObject *enemy = fk_object_touching (shot, FK_GROUP_ENEMY, NULL);
  if (enemy != NULL)
    fk_object_freeze (enemy, FROZEN_TICKS, FK_PLOTTER_ICE);
  return enemy != NULL;
}

static FK_COLD void
shoot (FkJumpingHero *hero, FkWorld *world, const FkObject *object)
{
  bool is_new = hero->shot == 0;
  if (is_new)
    fire (hero, object);
  FkObject *shot = fk_object_get (world, hero->shot);
  if (shot != NULL && (is_new || move_shot (hero, world, shot)) && !freezes_an_enemy (shot))
    return;
  if (shot != NULL)
    fk_object_end (shot);
  hero->shot = 0;
}

static FK_COLD void
hurt (FkJumpingHero *hero, FkWorld *world)
{
  if (hero->hurt > 0)
    return;
  hero->hurt = HURT_TICKS;
  hero->energy--;
  fk_score_show (world, hero->score, hero->energy);
}

static FK_COLD void
collect (FkJumpingHero *hero, FkWorld *world, FkObject *prize)
{
  fk_object_collect (prize);
  if (hero->score <= UINT16_MAX - POINTS)
    hero->score += POINTS;
  fk_score_show (world, hero->score, hero->energy);
}

static void
meet_objects (FkJumpingHero *hero, FkWorld *world, const FkObject *object)
{
  for (FkObject *prize = NULL; (prize = fk_object_touching (object, FK_GROUP_COLLECT, prize)) != NULL;)
    collect (hero, world, prize);
  for (FkObject *enemy = NULL; (enemy = fk_object_touching (object, FK_GROUP_ENEMY, enemy)) != NULL;)
    if (!fk_object_is_frozen (enemy))
      hurt (hero, world);
}

static void
act (FkJumpingHero *hero, FkObject *object, FkStance stance, unsigned joy)
{
  int across = (joy & FK_JOY_RIGHT ? 1 : 0) - (joy & FK_JOY_LEFT ? 1 : 0);
  FkPose pose = across != 0 ? FK_POSE_WALK : FK_POSE_IDLE;
  if (stance != FK_STANDING)
    pose = stance == FK_CLIMBING ? FK_POSE_CLIMB : FK_POSE_JUMP;

  if (pose != hero->pose || across == -hero->facing) {
    hero->pose = pose;
    hero->facing = (int16_t) (across != 0 ? across : hero->facing);
    fk_object_take_pose (object, pose);
    fk_object_face (object, hero->facing, 0);
  }
  if (pose == FK_POSE_CLIMB && !(joy & (FK_JOY_UP | FK_JOY_DOWN)))
    fk_object_hold_cycle (object);

  bool flashes = hero->hurt > 0 && (HURT_TICKS - hero->hurt) % (2U * FLASH_TICKS) < FLASH_TICKS;
  if (flashes != hero->flashes)
    fk_object_set_plotter (object, flashes ? FK_PLOTTER_WHITE : fk_u16 (object->home->look.plotter));
  hero->flashes = flashes;
}

static bool
is_lost (const FkJumpingHero *hero, const FkObject *object)
{
  int x = object->x + object->width / 2;
  return x < -LOST_BEYOND || x > hero->lost_at.x || object->y + object->height > hero->lost_at.y;
}

static FK_COLD void
start_again (FkJumpingHero *hero, FkWorld *world, FkObject *object)
{
  fk_object_move_to (object, hero->start.x - object->width / 2, hero->start.y - object->height);
  hero->energy = FK_FULL_ENERGY;
  fk_score_show (world, hero->score, hero->energy);
}

void
fk_jumping_hero_tick (FkJumpingHero *hero, FkWorld *world, unsigned joy)
{
  FkObject *object = fk_hero (world);
  if (object == NULL || fk_object_is_frozen (object))
    return;
  if (hero->hurt > 0)
    hero->hurt--;

  FkStance stance = fk_object_run (object, &hero->gait, joy);
  if (hero->shot != 0 || joy & FK_JOY_FIRE)
    shoot (hero, world, object);
  meet_objects (hero, world, object);
  if (fk_surface_material (fk_object_underfoot (object)) == FK_MATERIAL_HURT)
    hurt (hero, world);

  act (hero, object, stance, joy);
  if (hero->energy == 0 || is_lost (hero, object))
    start_again (hero, world, object);
}
