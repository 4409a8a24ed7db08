#include "play/play.h"

#include "play/events.h"
#include "play/viewer.h"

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

/* Only levels in which something fires or has rules have this callback. */
static void
start_object (FkWorld *world, FkObject *object)
{
  FkPlay *play = fk_play_of (world);
  fk_combat_start_object (&play->combat, world, object);
  /* The hero starts before its level does, while these are still the last level's rules. */
  if (object != fk_hero (world))
    fk_rules_start_object (&play->rules, object);
  if (play->own.start_object != NULL)
    play->own.start_object (world, object);
}

static void
shot_stopped (FkWorld *world, FkObject *shot, int column, int row)
{
  FkPlay *play = fk_play_of (world);
  if (play->hero.plays && fk_weapon_has_fired (&play->hero.weapon, shot))
    fk_on_cell_shot (world, column, row);
  if (play->own.shot_stopped != NULL)
    play->own.shot_stopped (world, shot, column, row);
}

static void
wave_gone (FkWorld *world, FkObject *wave, int n_escaped)
{
  FkPlay *play = fk_play_of (world);
  if (play->is_played)
    fk_on_wave_gone (world, wave, n_escaped == 0);
  if (play->own.wave_gone != NULL)
    play->own.wave_gone (world, wave, n_escaped);
}

FK_RARE void
fk_play_begin (FkPlay *play, FkWorld *world)
{
  if (!(fk_level_info (world).flags & FK_LEVEL_NO_HERO))
    fk_hero_play (&play->hero, world);
  if (play->is_played)
    return;
  play->is_played = true;
  fk_flow_begin (play, world);
  if (fk_rules_begin (play, world))
    play->game.start_object = start_object;
}

/* With the viewer, the camera is free until somebody asks to play. */
static void
start_standard_game (FkPlay *play, FkWorld *world)
{
  fk_hero_init (&play->hero, &play->combat);
  fk_messages_start (&play->messages, world);
  if (fk_combat_start (&play->combat, world))
    play->game.start_object = start_object;
  bool was_led = fk_flow_start_level (play, world);
  fk_counters_show (world, fk_counters_take_changes (world));
  if (was_led || !(play->parts & FK_ASK_VIEWER || (play->is_game && play->hides_viewer)))
    fk_play_begin (play, world);
  else
    fk_camera_follow (world, NULL);
}

static void
start_level (FkWorld *world)
{
  FkPlay *play = fk_play_of (world);
  const FkGame *own = &play->own;
  const FkPackGame *tables = fk_level_game (world);
  bool is_standard = own->asks == 0 && !has_own_control (own, world);
  play->is_game = is_standard && tables != NULL && fk_u16 (tables->flags) & FK_GAME_WITHOUT_VIEWER;
  play->parts = is_standard ? FK_ASK_HERO | (play->is_game ? 0 : FK_ASK_VIEWER) : own->asks;
  play->is_played = play->hero.plays = false;
  play->game.start_object = own->start_object;
  fk_rules_start_level (&play->rules);
  if (play->parts & FK_ASK_HERO)
    start_standard_game (play, world);
  if (own->start_level != NULL)
    own->start_level (world);
}

static void
play_requested (FkWorld *world)
{
  FkPlay *play = fk_play_of (world);
  if (play->parts == (FK_ASK_VIEWER | FK_ASK_HERO) || play->is_game)
    fk_play_begin (play, world);
  if (play->own.play_requested != NULL)
    play->own.play_requested (world);
}

static void
before_frame (FkEngine *engine)
{
  FkWorld *world = fk_engine_world (engine);
  FkPlay *play = fk_play_of (world);
  if (!has_viewer (play)) {
    if (play->is_game && fk_key (world) == FK_KEY_ESCAPE)
      fk_quit (world);
  } else if (fk_viewer_obey (world)) {
    if (play->parts & FK_ASK_HERO)
      fk_play_begin (play, world);
    else
      fk_camera_follow (world, fk_hero (world));
  }
  if (play->own.before_frame != NULL)
    play->own.before_frame (engine);
}

static void
tick (FkWorld *world)
{
  FkPlay *play = fk_play_of (world);
  if (play->is_played) {
    bool joystick_scrolls = has_viewer (play) && play->hero.plays && !fk_camera_is_following (world);
    fk_flow_tick (play, world, joystick_scrolls ? 0 : fk_input_held (world));
  }
  if (play->own.tick != NULL)
    play->own.tick (world);
}

void
fk_play_init (FkPlay *play, const FkGame *own)
{
  __builtin_memset (play, 0, sizeof *play);
  play->game = play->own = *own;
  play->game.start_level = start_level;
  play->game.play_requested = play_requested;
  play->game.before_frame = before_frame;
  play->game.tick = tick;
  play->game.shot_stopped = shot_stopped;
  play->game.wave_gone = wave_gone;
}
