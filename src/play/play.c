#include "play/play.h"

#include "play/events.h"
#include "play/viewer.h"

FK_INLINE FkPlay *
play_of (const FkWorld *world)
{
  return (FkPlay *) fk_game (world);
}

FK_INLINE bool
has_viewer (const FkPlay *play)
{
  return play->parts & FK_ASK_VIEWER && !play->hides_viewer;
}

static bool
has_own_control (const FkGame *own, const FkWorld *world)
{
  uint16_t hero_type = fk_level_info (world).hero_type;
  return own->tick != NULL
         || (own->behaviour_of != NULL && hero_type != FK_NONE && own->behaviour_of (hero_type) != NULL);
}

static void
add_score (FkWorld *world, int score)
{
  FkPlay *play = play_of (world);
  if (play->score <= UINT16_MAX - score)
    play->score += score;
  fk_score_show (world, play->score, play->energy);
}

void
fk_on_hero_hurt (FkWorld *world, int damage)
{
  FkPlay *play = play_of (world);
  play->energy = (uint16_t) fk_max (play->energy - damage, 0);
  fk_score_show (world, play->score, play->energy);
}

void
fk_on_hero_killed (FkWorld *world)
{
  play_of (world)->energy = 0;
}

void
fk_on_collected (FkWorld *world, FkObject *object, int score)
{
  add_score (world, score);
}

void
fk_on_destroyed (FkWorld *world, FkObject *object, int score)
{
  add_score (world, score);
}

bool
fk_on_object_shot (FkWorld *world, FkObject *object)
{
  return false;
}

void
fk_on_cell_shot (FkWorld *world, int column, int row)
{
}

void
fk_on_wave_gone (FkWorld *world, int32_t placement, bool all_destroyed)
{
}

static FK_COLD void
start_again (FkPlay *play, FkWorld *world)
{
  fk_hero_put (&play->hero, world, fk_hero_start (world));
  play->energy = FK_FULL_ENERGY;
  fk_score_show (world, play->score, play->energy);
}

/* Only levels in which something fires have this callback. */
static void
start_object (FkWorld *world, FkObject *object)
{
  FkPlay *play = play_of (world);
  fk_combat_start_object (&play->combat, world, object);
  if (play->own.start_object != NULL)
    play->own.start_object (world, object);
}

static void
shot_stopped (FkWorld *world, FkObject *shot, int column, int row)
{
  FkPlay *play = play_of (world);
  if (play->hero.plays && fk_weapon_has_fired (&play->hero.weapon, shot))
    fk_on_cell_shot (world, column, row);
  if (play->own.shot_stopped != NULL)
    play->own.shot_stopped (world, shot, column, row);
}

static void
wave_gone (FkWorld *world, FkObject *wave, int n_escaped)
{
  FkPlay *play = play_of (world);
  if (play->hero.plays)
    fk_on_wave_gone (world, wave->index, n_escaped == 0);
  if (play->own.wave_gone != NULL)
    play->own.wave_gone (world, wave, n_escaped);
}

/* With the viewer, the camera is free until somebody asks to play. */
static void
start_level (FkWorld *world)
{
  FkPlay *play = play_of (world);
  const FkGame *own = &play->own;
  play->parts = own->asks != 0 || has_own_control (own, world) ? own->asks : FK_ASK_VIEWER | FK_ASK_HERO;
  play->hero.plays = false;
  play->game.start_object = own->start_object;
  if (play->parts & FK_ASK_HERO) {
    fk_hero_init (&play->hero, &play->combat);
    if (fk_combat_start (&play->combat, world))
      play->game.start_object = start_object;
    play->score = 0;
    play->energy = FK_FULL_ENERGY;
    fk_score_show (world, play->score, play->energy);
    if (play->parts & FK_ASK_VIEWER)
      fk_camera_follow (world, NULL);
    else
      fk_hero_play (&play->hero, world);
  }
  if (own->start_level != NULL)
    own->start_level (world);
}

static void
play_requested (FkWorld *world)
{
  FkPlay *play = play_of (world);
  if (play->parts == (FK_ASK_VIEWER | FK_ASK_HERO))
    fk_hero_play (&play->hero, world);
  if (play->own.play_requested != NULL)
    play->own.play_requested (world);
}

static void
before_frame (FkEngine *engine)
{
  FkWorld *world = fk_engine_world (engine);
  FkPlay *play = play_of (world);
  if (has_viewer (play) && fk_viewer_obey (world)) {
    if (play->parts & FK_ASK_HERO)
      fk_hero_play (&play->hero, world);
    else
      fk_camera_follow (world, fk_hero (world));
  }
  if (play->own.before_frame != NULL)
    play->own.before_frame (engine);
}

static void
tick (FkWorld *world)
{
  FkPlay *play = play_of (world);
  if (play->hero.plays) {
    bool joystick_scrolls = has_viewer (play) && !fk_camera_is_following (world);
    fk_hero_tick (&play->hero, world, joystick_scrolls ? 0 : fk_input (world).held);
    if (play->energy == 0)
      start_again (play, world);
  }
  if (play->own.tick != NULL)
    play->own.tick (world);
}

void
fk_play_init (FkPlay *play, const FkGame *own)
{
  *play = (FkPlay){ .game = *own, .own = *own };
  play->game.start_level = start_level;
  play->game.play_requested = play_requested;
  play->game.before_frame = before_frame;
  play->game.tick = tick;
  play->game.shot_stopped = shot_stopped;
  play->game.wave_gone = wave_gone;
}
