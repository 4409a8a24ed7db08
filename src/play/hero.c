#include "play/hero.h"

#include "play/events.h"

enum {
  HURT_TICKS = 50,
  FLASH_TICKS = 4,
  LOST_BEYOND = 64, /* pixels outside the map */
  ACROSS = FK_JOY_LEFT | FK_JOY_RIGHT,
  DOWN = FK_JOY_UP | FK_JOY_DOWN,
};

FK_INLINE int
across_of (unsigned joy)
{
  return (joy & FK_JOY_RIGHT ? 1 : 0) - (joy & FK_JOY_LEFT ? 1 : 0);
}

FK_INLINE int
down_of (unsigned joy)
{
  return (joy & FK_JOY_DOWN ? 1 : 0) - (joy & FK_JOY_UP ? 1 : 0);
}

void
fk_hero_init (FkHero *hero, FkCombat *combat)
{
  *hero = (FkHero){ .combat = combat, .pose = FK_N_POSES, .shown_joy = FK_NONE };
}

void
fk_hero_play (FkHero *hero, FkWorld *world)
{
  FkObject *object = fk_hero_add (world);
  fk_camera_follow (world, object);
  if (object == NULL || hero->plays)
    return;

  FkLevelInfo level = fk_level_info (world);
  hero->plays = true;
  hero->motion = fk_u16 (object->home->motion);
  hero->facing = (FkPosition){ fk_u16 (object->home->look.flags) & FK_LOOK_MIRRORED ? -1 : 1, 0 };
  hero->map_end = (FkPosition){ level.columns * FK_TILE_SIZE, level.rows * FK_TILE_SIZE };
  hero->view_size = (FkPosition){ level.view_width, level.view_height };
  hero->scroll = fk_camera_scroll (world);
  if (hero->motion == FK_MOTION_HERO)
    hero->gait = fk_object_gait (object);
  else
    fk_steering_start (&hero->steering, object);
  fk_weapon_start (&hero->weapon, object);

  /* The viewer may have looked at waves, and left the hero far behind a camera that pushes. */
  fk_waves_reset (world);
  if (!fk_object_is_in_view (object))
    fk_camera_reset (world, object);
}

void
fk_hero_put (FkHero *hero, FkWorld *world, FkPosition feet)
{
  FkObject *object = fk_hero (world);
  if (object == NULL)
    return;
  fk_object_move_to (object, feet.x - object->width / 2, feet.y - object->height);
  fk_steering_stop (&hero->steering);
  hero->shown_joy = FK_NONE;
  fk_camera_reset (world, object);
  fk_waves_reset (world);
  for (FkObject *shot = NULL; (shot = fk_object_next (world, shot)) != NULL;)
    if (fk_object_is_shot (shot) && shot->index == FK_NOT_PLACED && fk_object_group (shot) == FK_GROUP_ENEMY)
      fk_object_end (shot);
}

FK_COLD void
fk_hero_hurt (FkHero *hero, FkWorld *world, int damage)
{
  if (hero->hurt > 0 || damage <= 0)
    return;
  hero->hurt = HURT_TICKS;
  fk_on_hero_hurt (world, damage);
}

/*
 * A camera that pushes
 */

FK_INLINE bool
is_pushed (const FkHero *hero, const FkWorld *world)
{
  return (hero->scroll->pushes_x || hero->scroll->pushes_y) && fk_camera_is_following (world);
}

/* As much of a move as leaves its box inside a stretch of one axis, or what brings it back in. */
FK_INLINE int
kept_inside (int move, int position, uint16_t size, int start, int length)
{
  return fk_clamp (move, start - position, start + length - size - position);
}

FK_INLINE FkPosition
kept_in_view (const FkHero *hero, const FkWorld *world, const FkObject *object, FkPosition move)
{
  FkPosition view = fk_camera_position (world);
  if (hero->scroll->pushes_x)
    move.x = kept_inside (move.x, object->x, object->width, view.x, hero->view_size.x);
  if (hero->scroll->pushes_y)
    move.y = kept_inside (move.y, object->y, object->height, view.y, hero->view_size.y);
  return move;
}

FK_INLINE bool
is_behind (int position, int view, int view_size, int speed)
{
  return (speed > 0 && position < view) || (speed < 0 && position >= view + view_size);
}

/* Whether the scroll has gone past its middle. */
static bool
is_crushed (const FkHero *hero, const FkWorld *world, const FkObject *object)
{
  FkPosition view = fk_camera_position (world);
  FkPosition middle = fk_object_middle (object);
  return is_behind (middle.x, view.x, hero->view_size.x, hero->scroll->speed_x)
         || is_behind (middle.y, view.y, hero->view_size.y, hero->scroll->speed_y);
}

/*
 * The three heroes. Each returns whether it is still alive.
 */

static void
show_jumper (FkHero *hero, FkObject *object, FkStance stance, unsigned joy)
{
  int across = across_of (joy);
  FkPose pose = across != 0 ? FK_POSE_WALK : FK_POSE_IDLE;
  if (stance != FK_STANDING)
    pose = stance == FK_CLIMBING ? FK_POSE_CLIMB : FK_POSE_JUMP;

  if (pose != hero->pose || across == -hero->facing.x) {
    hero->pose = pose;
    hero->facing.x = across != 0 ? across : hero->facing.x;
    fk_object_take_pose (object, pose);
    fk_object_face (object, hero->facing.x, 0);
  }
  if (pose == FK_POSE_CLIMB && !(joy & DOWN))
    fk_object_hold_cycle (object);
}

/* Only sideways, since nothing but the ground can hold a jumper up. */
static FK_COLD bool
push_jumper (const FkHero *hero, const FkWorld *world, FkObject *object)
{
  int push = kept_in_view (hero, world, object, (FkPosition){ 0, 0 }).x;
  if (push != 0)
    fk_object_push (object, fk_clamp (push, -2 * FK_TILE_SIZE, 2 * FK_TILE_SIZE));
  return !is_crushed (hero, world, object);
}

static void
use_weapon (FkHero *hero, FkWorld *world, unsigned joy)
{
  if (joy & FK_JOY_FIRE || !fk_weapon_rests (&hero->weapon))
    fk_weapon_tick (&hero->weapon, hero->combat, world, joy & FK_JOY_FIRE, hero->facing);
}

static bool
tick_jumper (FkHero *hero, FkWorld *world, FkObject *object, unsigned joy)
{
  FkStance stance = fk_object_run (object, &hero->gait, joy);
  if (is_pushed (hero, world) && !push_jumper (hero, world, object))
    return false;
  use_weapon (hero, world, joy);
  show_jumper (hero, object, stance, joy);

  int x = object->x + object->width / 2;
  return x >= -LOST_BEYOND && x <= hero->map_end.x + LOST_BEYOND
         && object->y + object->height <= hero->map_end.y + LOST_BEYOND;
}

FK_INLINE unsigned
material_under (const FkWorld *world, const FkObject *object)
{
  FkPosition middle = fk_object_middle (object);
  return fk_surface_material (fk_map_surface (world, middle.x, middle.y));
}

/* Returns whether the joystick has changed, and then chooses the pose. */
FK_INLINE bool
needs_showing (FkHero *hero, unsigned joy)
{
  uint16_t way = joy & (ACROSS | DOWN);
  if (way == hero->shown_joy)
    return false;
  hero->shown_joy = way;
  hero->pose = way != 0 ? FK_POSE_WALK : FK_POSE_IDLE;
  return true;
}

static FK_COLD bool
tick_walker (FkHero *hero, FkWorld *world, FkObject *object, unsigned joy)
{
  FkPosition way = { across_of (joy), down_of (joy) };
  unsigned material = material_under (world, object);
  FkPosition move = fk_steering_step (&hero->steering, way.x, way.y, material == FK_MATERIAL_ICE);
  bool pushed = is_pushed (hero, world);
  if (pushed)
    move = kept_in_view (hero, world, object, move);
  unsigned stopped = fk_object_slide (object, move.x, move.y);
  bool is_head_on = (way.x == 0) != (way.y == 0) && stopped & joy;
  if (!is_head_on || !fk_steering_round_corner (&hero->steering, object, stopped & joy))
    fk_steering_hit (&hero->steering, stopped);

  if (needs_showing (hero, joy)) {
    if (way.x != 0 || way.y != 0)
      hero->facing = way;
    fk_object_take_pose (object, hero->pose);
    fk_object_face (object, hero->facing.x, hero->facing.y);
  }
  use_weapon (hero, world, joy);
  if (material == FK_MATERIAL_HURT)
    fk_hero_hurt (hero, world, 1);
  return !pushed || stopped == 0 || !is_crushed (hero, world, object);
}

/* Along the scroll. Where the level never scrolls by itself, it turns with the joystick. */
static FkPosition
ships_facing (const FkHero *hero, int across)
{
  const FkScroll *scroll = hero->scroll;
  if (!scroll->is_constant)
    return across != 0 ? (FkPosition){ across, 0 } : hero->facing;
  if (fk_abs (scroll->speed_y) > fk_abs (scroll->speed_x))
    return (FkPosition){ 0, scroll->speed_y < 0 ? -1 : 1 };
  return scroll->speed_x != 0 ? (FkPosition){ scroll->speed_x < 0 ? -1 : 1, 0 } : hero->facing;
}

static FK_COLD void
show_ship (FkHero *hero, FkObject *object, unsigned joy)
{
  FkPosition facing = hero->facing = ships_facing (hero, across_of (joy));
  hero->shown_scroll_x = hero->scroll->speed_x;
  hero->shown_scroll_y = hero->scroll->speed_y;
  fk_object_take_pose (object, hero->pose);
  if (hero->pose == FK_POSE_WALK && fk_object_has_eight_ways (object))
    facing = (FkPosition){ across_of (joy), down_of (joy) };
  fk_object_face (object, facing.x, facing.y);
}

/* Returns whether it survives being stopped. The map's edges are no walls to crash into. */
static FK_COLD bool
meet_wall (FkHero *hero, const FkWorld *world, const FkObject *object, unsigned stopped)
{
  unsigned edges = (object->x <= 0 ? FK_JOY_LEFT : 0) | (object->y <= 0 ? FK_JOY_UP : 0)
                   | (object->x + object->width >= hero->map_end.x ? FK_JOY_RIGHT : 0)
                   | (object->y + object->height >= hero->map_end.y ? FK_JOY_DOWN : 0);
  fk_steering_hit (&hero->steering, stopped & ~edges);
  if (stopped & ~edges && fk_u16 (object->home->motion_values[FK_SHIP_WALLS]) != 0)
    return false;
  return !is_pushed (hero, world) || !is_crushed (hero, world, object);
}

static FK_COLD bool
tick_ship (FkHero *hero, FkWorld *world, FkObject *object, unsigned joy)
{
  const FkScroll *scroll = hero->scroll;
  FkPosition move = { scroll->moved_x, scroll->moved_y };
  if (joy & (ACROSS | DOWN) || !fk_steering_rests (&hero->steering)) {
    FkPosition steered = fk_steering_step (&hero->steering, across_of (joy), down_of (joy), false);
    move = (FkPosition){ move.x + steered.x, move.y + steered.y };
  }
  if (is_pushed (hero, world))
    move = kept_in_view (hero, world, object, move);
  unsigned stopped = fk_object_slide (object, move.x, move.y);
  if (stopped != 0 && !meet_wall (hero, world, object, stopped))
    return false;

  if (needs_showing (hero, joy) || scroll->speed_x != hero->shown_scroll_x
      || scroll->speed_y != hero->shown_scroll_y)
    show_ship (hero, object, joy);
  use_weapon (hero, world, joy);
  if (material_under (world, object) == FK_MATERIAL_HURT)
    fk_hero_hurt (hero, world, 1);
  return true;
}

/*
 * What all of them do
 */

static FK_COLD void
collect (FkWorld *world, FkObject *prize)
{
  fk_on_collected (world, prize, fk_u16 (fk_object_traits (prize)->score));
  fk_object_collect (prize);
}

static FK_COLD void
meet_enemy (FkHero *hero, FkWorld *world, FkObject *enemy)
{
  if (fk_object_is_frozen (enemy))
    return;
  fk_hero_hurt (hero, world, fk_u16 (fk_object_traits (enemy)->damage));
  if (fk_object_is_shot (enemy))
    fk_object_end (enemy);
}

static void
meet_objects (FkHero *hero, FkWorld *world, const FkObject *object)
{
  for (FkObject *prize = NULL; (prize = fk_object_touching (object, FK_GROUP_COLLECT, prize)) != NULL;)
    collect (world, prize);
  for (FkObject *enemy = NULL; (enemy = fk_object_touching (object, FK_GROUP_ENEMY, enemy)) != NULL;)
    meet_enemy (hero, world, enemy);
}

static void
flash_while_hurt (FkHero *hero, FkObject *object)
{
  bool flashes = hero->hurt > 0 && (HURT_TICKS - hero->hurt) % (2U * FLASH_TICKS) < FLASH_TICKS;
  if (flashes != hero->flashes)
    fk_object_set_plotter (object, flashes ? FK_PLOTTER_WHITE : fk_u16 (object->home->look.plotter));
  hero->flashes = flashes;
}

void
fk_hero_tick (FkHero *hero, FkWorld *world, unsigned joy)
{
  FkObject *object = fk_hero (world);
  fk_combat_tick (hero->combat, world);
  if (object == NULL || fk_object_is_frozen (object))
    return;
  if (hero->hurt > 0)
    hero->hurt--;

  bool lives = hero->motion == FK_MOTION_HERO       ? tick_jumper (hero, world, object, joy)
               : hero->motion == FK_MOTION_TOP_DOWN ? tick_walker (hero, world, object, joy)
                                                    : tick_ship (hero, world, object, joy);
  meet_objects (hero, world, object);
  if (fk_surface_material (fk_object_underfoot (object)) == FK_MATERIAL_HURT)
    fk_hero_hurt (hero, world, 1);
  flash_while_hurt (hero, object);
  if (!lives)
    fk_on_hero_killed (world);
}
