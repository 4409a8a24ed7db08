/* The game as a whole: its screens, the score and lives, and the callbacks that it gives the engine.
 * The title and the ending are levels without a hero. Whenever there is none, fire goes on. */
#include "game.h"
#include "sound.h"

enum {
  FULL_LIVES = 3,
  PAUSE_TICKS = 40, /* so that someone who is still firing does not skip a screen */
  SCREEN_MIDDLE = WIDTH_TITLE * FK_TILE_SIZE / 2,
  MESSAGE_Y = 24,
};

/* The panel's boxes. */
enum { SCORE_X = 56, SCORE_DIGITS = 5, NAME_X = 120, LIVES_X = 272, PANEL_Y = 4 };

static int score, lives = FULL_LIVES;
static int pause; /* in ticks */

void
add_score (FkWorld *world, int points)
{
  score += points;
  fk_number_show (world, FK_ON_PANEL, SCORE_X, PANEL_Y, score, SCORE_DIGITS);
}

bool
lose_life (FkWorld *world)
{
  fk_number_show (world, FK_ON_PANEL, LIVES_X, PANEL_Y, --lives, 1);
  if (lives > 0)
    return false;
  show_message (world, "GAME OVER");
  pause = PAUSE_TICKS;
  return true;
}

static void
show_centred (FkWorld *world, FkTextPlace place, int x, int y, const char *text)
{
  for (const char *at = text; *at != '\0'; at++)
    x -= FK_CHARACTER_SIZE / 2;
  fk_text_show (world, place, x, y, text);
}

void
show_message (FkWorld *world, const char *text)
{
  fk_text_clear (world, FK_ON_VIEW);
  show_centred (world, FK_ON_VIEW, fk_level_info (world).view_width / 2, MESSAGE_Y, text);
}

FkObject *
spawn_at (FkWorld *world, uint16_t type, FkPosition middle)
{
  FkObject *object = fk_object_spawn (world, type, 0, 0);
  if (object != NULL)
    fk_object_move_to (object, middle.x - object->width / 2, middle.y - object->height / 2);
  return object;
}

static void
start_title (FkWorld *world)
{
  score = 0;
  lives = FULL_LIVES;
  show_centred (world, FK_ON_MAP, SCREEN_MIDDLE, 172, "FIND THE GOLDEN FIRKIN");
  show_centred (world, FK_ON_MAP, SCREEN_MIDDLE, 194, "PRESS FIRE");
}

static void
start_ending (FkWorld *world)
{
  pause = PAUSE_TICKS;
  show_centred (world, FK_ON_MAP, SCREEN_MIDDLE, 72, "THE FIRKIN IS YOURS!");
  fk_number_show (world, FK_ON_MAP, SCREEN_MIDDLE - SCORE_DIGITS * FK_CHARACTER_SIZE / 2, 92, score,
                  SCORE_DIGITS);
}

static void
fill_panel (FkWorld *world, const char *level_name)
{
  add_score (world, 0);
  fk_text_show (world, FK_ON_PANEL, NAME_X, PANEL_Y, level_name);
  fk_number_show (world, FK_ON_PANEL, LIVES_X, PANEL_Y, lives, 1);
}

static void
start_level (FkWorld *world)
{
  switch (fk_level_info (world).number) {
  case LEVEL_TITLE:
    start_title (world);
    break;
  case LEVEL_STORES:
    fill_panel (world, "THE STORES");
    break;
  case LEVEL_VAULT:
    fill_panel (world, "DAMP VAULT");
    break;
  default:
    start_ending (world);
  }
}

static void
tick (FkWorld *world)
{
  if (fk_key (world) == FK_KEY_ESCAPE)
    fk_quit (world);
  else if (pause > 0)
    pause--;
  else if (fk_hero (world) == NULL && fk_input (world).pressed & FK_JOY_FIRE)
    fk_go_to_level (world, fk_level_info (world).number == LEVEL_TITLE ? LEVEL_STORES : LEVEL_TITLE);
}

static void
puff_tick (FkWorld *world, FkObject *puff)
{
  if (fk_object_cycle_ends (puff))
    fk_object_end (puff);
}

/* The other types keep the motions that the project gives them: a bat follows its path. */
static FkBehaviour
behaviour_of (uint16_t type)
{
  static const FkBehaviour behaviours[N_TYPES] = {
    [TYPE_HERO] = hero_tick,   [TYPE_BULLET] = bullet_tick, [TYPE_SLIME] = slime_tick,
    [TYPE_DRAIN] = drain_tick, [TYPE_PUFF] = puff_tick,
  };
  return behaviours[type];
}

static void
start_object (FkWorld *world, FkObject *object)
{
  if (object->type == TYPE_HERO)
    hero_start (object);
  else if (object->type == TYPE_SLIME)
    slime_start (object);
}

/* Only the hero and its bullets watch for touches. */
static void
touched (FkWorld *world, FkObject *object, FkObject *other)
{
  if (object->type == TYPE_BULLET)
    bullet_hit (world, object, other);
  else
    hero_touch (world, object, other);
}

int
main (void)
{
  static const FkGame game = {
    .behaviour_of = behaviour_of,
    .start_level = start_level,
    .start_object = start_object,
    .tick = tick,
    .touched = touched,
    .entered = hero_enter,
    .left = hero_leave,
  };
  sound_start ();
  return fk_run (&game);
}
