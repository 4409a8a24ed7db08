#include "play/play.h"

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

/* With the viewer, the camera is free until somebody asks to play. */
static void
start_level (FkWorld *world)
{
  FkPlay *play = play_of (world);
  const FkGame *own = &play->own;
  play->parts = own->asks != 0 || has_own_control (own, world) ? own->asks : FK_ASK_VIEWER | FK_ASK_HERO;
  play->hero.plays = false;
  if (play->parts & FK_ASK_HERO) {
    fk_jumping_hero_start (&play->hero, world);
    if (play->parts & FK_ASK_VIEWER)
      fk_camera_follow (world, NULL);
    else
      fk_jumping_hero_play (&play->hero, world);
  }
  if (own->start_level != NULL)
    own->start_level (world);
}

static void
play_requested (FkWorld *world)
{
  FkPlay *play = play_of (world);
  if (play->parts == (FK_ASK_VIEWER | FK_ASK_HERO))
    fk_jumping_hero_play (&play->hero, world);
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
      fk_jumping_hero_play (&play->hero, world);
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
    fk_jumping_hero_tick (&play->hero, world, joystick_scrolls ? 0 : fk_input (world).held);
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
}
