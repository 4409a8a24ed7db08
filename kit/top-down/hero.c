/* The hero and its bullets, and what they do to the cellar. */
#include "game.h"
#include "sound.h"

enum {
  WALKING_SPEED = 2, /* in pixels a tick */
  BULLET_SPEED = 5,
  BULLET_TICKS = 20,
  RELOAD_TICKS = 14,
  SAFE_TICKS = 100, /* after losing a life */
  FLASH_TICKS = 4,
  KEY_DISTANCE = 14, /* at which it trails behind the hero */
  COIN_POINTS = 50,
  FIRKIN_POINTS = 1000,
};

/* What the hero keeps in its `own`. A bullet keeps the first two. */
enum { HEADING_X, HEADING_Y, RELOADING, SAFE, KEY };

/*
 * Bullets
 */

static void
fire (FkWorld *world, FkObject *hero)
{
  FkObject *bullet = spawn_at (world, TYPE_BULLET, middle_of (hero));
  if (bullet == NULL)
    return;
  bullet->own[HEADING_X] = hero->own[HEADING_X];
  bullet->own[HEADING_Y] = hero->own[HEADING_Y];
  fk_object_watch (bullet, FK_GROUP_BIT (FK_GROUP_ENEMY));
  hero->own[RELOADING] = RELOAD_TICKS;
  sound_play (SOUND_SHOT);
}

/* A crate is a cell of the map. Its splinters have no surface, so the way is then open. */
static void
break_crate_at (FkWorld *world, int x, int y)
{
  int column = x / FK_TILE_SIZE;
  int row = y / FK_TILE_SIZE;
  if (fk_map_get (world, column, row) != TILE_CRATE)
    return;
  FkPosition middle = { column * FK_TILE_SIZE + FK_TILE_SIZE / 2, row * FK_TILE_SIZE + FK_TILE_SIZE / 2 };
  fk_map_set (world, column, row, TILE_SPLINTERS);
  spawn_at (world, TYPE_PUFF, middle);
  if (fk_random (world, 2) == 0)
    spawn_at (world, TYPE_COIN, middle);
  sound_play (SOUND_BREAK);
}

/* What has stopped it lies just beyond one of the two corners on that side. */
static void
break_crates (FkWorld *world, const FkObject *bullet, unsigned stopped)
{
  int left = bullet->x - (stopped & FK_JOY_LEFT ? 1 : 0);
  int right = bullet->x + bullet->width - (stopped & FK_JOY_RIGHT ? 0 : 1);
  int top = bullet->y - (stopped & FK_JOY_UP ? 1 : 0);
  int bottom = bullet->y + bullet->height - (stopped & FK_JOY_DOWN ? 0 : 1);
  break_crate_at (world, left, top);
  break_crate_at (world, right, top);
  break_crate_at (world, left, bottom);
  break_crate_at (world, right, bottom);
}

void
bullet_tick (FkWorld *world, FkObject *bullet)
{
  unsigned stopped =
      fk_object_slide (bullet, BULLET_SPEED * bullet->own[HEADING_X], BULLET_SPEED * bullet->own[HEADING_Y]);
  if (stopped != 0)
    break_crates (world, bullet, stopped);
  if (stopped != 0 || bullet->age >= BULLET_TICKS)
    fk_object_end (bullet);
}

void
bullet_hit (FkWorld *world, FkObject *bullet, FkObject *enemy)
{
  fk_object_end (bullet);
  enemy_kill (world, enemy);
}

/*
 * The key and the door
 */

static void
trail_behind_hero (FkWorld *world, FkObject *key)
{
  const FkObject *hero = fk_hero (world);
  if (hero == NULL)
    return;
  key->x = fk_clamp (key->x, hero->x - KEY_DISTANCE, hero->x + KEY_DISTANCE);
  key->y = fk_clamp (key->y, hero->y - KEY_DISTANCE, hero->y + KEY_DISTANCE);
}

static void
take_key (FkObject *hero, FkObject *key)
{
  hero->own[KEY] = fk_object_ref (key);
  key->stays = true; /* however far it is taken from its home */
  fk_object_set_group (key, FK_NO_GROUP);
  fk_object_set_behaviour (key, trail_behind_hero);
  sound_play (SOUND_KEY);
}

/* A door is two cells of the map, and an area that starts at the first and reaches out in front of them. */
static void
try_door (FkWorld *world, FkObject *hero, FkObject *door)
{
  FkObject *key = fk_object_get (world, hero->own[KEY]);
  if (key == NULL) {
    show_message (world, "LOCKED. FIND THE KEY");
    return;
  }
  int column = door->x / FK_TILE_SIZE;
  int row = door->y / FK_TILE_SIZE;
  fk_map_set (world, column, row, TILE_THRESHOLD);
  fk_map_set (world, column + 1, row, TILE_THRESHOLD);
  fk_object_collect (key);
  fk_object_collect (door);
  sound_play (SOUND_DOOR);
}

/*
 * The hero
 */

/* Its box is smaller than its art, so that it finds its way into a gap of one cell. */
void
hero_start (FkObject *hero)
{
  fk_object_set_box (hero, 3, 6, 10, 10);
  hero->own[HEADING_X] = 1;
}

static void
hurt (FkWorld *world, FkObject *hero)
{
  if (hero->own[SAFE] > 0)
    return;
  hero->own[SAFE] = SAFE_TICKS;
  sound_play (SOUND_HURT);
  if (lose_life (world)) {
    spawn_at (world, TYPE_PUFF, middle_of (hero));
    fk_object_end (hero);
  }
}

static void
walk (FkObject *hero, FkInput input)
{
  bool moves = input.x != 0 || input.y != 0;
  fk_object_play (hero, moves ? CYCLE_HERO_WALK : CYCLE_HERO_IDLE);
  if (!moves)
    return;
  hero->own[HEADING_X] = input.x;
  hero->own[HEADING_Y] = input.y;
  fk_object_face (hero, input.x, input.y);
  fk_object_slide (hero, WALKING_SPEED * input.x, WALKING_SPEED * input.y);
}

void
hero_tick (FkWorld *world, FkObject *hero)
{
  FkInput input = fk_input (world);
  walk (hero, input);

  if (hero->own[RELOADING] > 0)
    hero->own[RELOADING]--;
  else if (input.held & FK_JOY_FIRE)
    fire (world, hero);

  if (hero->own[SAFE] > 0)
    fk_object_set_plotter (hero, --hero->own[SAFE] & FLASH_TICKS ? FK_PLOTTER_WHITE : FK_PLOTTER_NORMAL);

  FkPosition middle = middle_of (hero);
  if (fk_surface_material (fk_map_surface (world, middle.x, middle.y)) == MATERIAL_HURT)
    hurt (world, hero);
}

void
hero_touch (FkWorld *world, FkObject *hero, FkObject *other)
{
  switch (other->type) {
  case TYPE_SLIME:
  case TYPE_BAT:
    hurt (world, hero);
    break;
  case TYPE_COIN:
    fk_object_collect (other);
    add_score (world, COIN_POINTS);
    sound_play (SOUND_COIN);
    break;
  case TYPE_KEY:
    take_key (hero, other);
    break;
  case TYPE_FIRKIN:
    add_score (world, FIRKIN_POINTS);
    sound_play (SOUND_FANFARE);
    fk_go_to_level (world, LEVEL_ENDING);
    break;
  default:
    break;
  }
}

void
hero_enter (FkWorld *world, FkObject *hero, FkObject *area)
{
  if (area->type == TYPE_DOOR)
    try_door (world, hero, area);
  else if (area->type == TYPE_STAIRS)
    fk_go_to_level (world, LEVEL_VAULT);
}

/* A hero that has ended leaves its areas too, and "GAME OVER" must stay. */
void
hero_leave (FkWorld *world, FkObject *hero, FkObject *area)
{
  if (area->type == TYPE_DOOR && hero == fk_hero (world))
    show_message (world, "");
}
