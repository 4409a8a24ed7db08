#include "player/player.h"

#include "engine/replay.h"
#include "engine/tally.h"
#include "player/levels.h"
#include "player/queue.h"
#include "player/system.h"

enum { SCROLL_SPEED = 4, SHOT_BLANKS = 3 };

static const FkGame *game;
static FkMachine machine;
static FkEngine engine;

static void
show_phase (FkMachine *unused, FkPhase phase)
{
  fk_system_set_background (fk_phase_colour (phase));
}

static void
load_level (uint16_t level)
{
  fk_queue_stop ();
  fk_levels_load (&engine, level);
  fk_system_set_standard (fk_stage_has (&engine.stage, FK_LEVEL_NTSC));
  fk_queue_start (engine.stage.plan.n_buffers, engine.ticks_per_frame);
}

/* Returns the raster lines that it took. */
static uint32_t
make_frame (unsigned joy)
{
  uint32_t start = fk_system_clock ();
  if (game->before_frame != NULL)
    game->before_frame (&engine);
  fk_queue_push (fk_engine_step (&engine, joy));
  if (machine.enter_phase != NULL)
    fk_system_set_background (fk_colour_nibbles (engine.colours.shown[0]));
  return fk_system_lines_since (start);
}

static void
go_to_next_level (void)
{
  engine.colours.wanted_brightness = 0;
  while (fk_stage_has (&engine.stage, FK_LEVEL_FADES) && engine.colours.brightness > 0) {
    fk_queue_wait_for_buffer ();
    make_frame (0);
  }
  load_level (engine.level + 1U < fk_u32 (engine.setup.pack->levels.count) ? engine.level + 1 : 0);
}

static void
obey_key (FkKey key)
{
  if (key == FK_KEY_V)
    engine.shows_wireframe = !engine.shows_wireframe;
  else if (key == FK_KEY_O)
    engine.shows_objects = !engine.shows_objects;
  else if (key == FK_KEY_T)
    machine.enter_phase = machine.enter_phase == NULL ? show_phase : NULL;
  else if (key == FK_KEY_N)
    go_to_next_level ();
  else if (key == FK_KEY_P && engine.world.camera_follows)
    fk_world_move_camera (&engine.world, engine.world.camera.x, engine.world.camera.y);
  else if (key == FK_KEY_P)
    fk_world_play (&engine.world);
}

static int
stick (unsigned joy, FkJoy less, FkJoy more)
{
  return (joy & more ? SCROLL_SPEED : 0) - (joy & less ? SCROLL_SPEED : 0);
}

/* The mouse and the joystick scroll, until the fire button gives the joystick to the hero. */
static void
explore (void)
{
  FkWorld *world = &engine.world;
  bool was_loading = true;
  for (;;) {
    fk_queue_wait_for_buffer ();
    FkControls controls = fk_system_read_controls ();
    if (controls.key == FK_KEY_ESCAPE)
      return;
    /* Where the mouse went while the screen was black is not a wish to scroll. */
    if (was_loading || controls.key == FK_KEY_N)
      controls.mouse_x = controls.mouse_y = 0;
    obey_key (controls.key);
    was_loading = engine.is_fresh;

    if (controls.joys[0] & FK_JOY_FIRE)
      fk_world_play (world);
    if (!world->camera_follows)
      fk_world_move_camera (
          world,
          world->camera.free_x + controls.mouse_x + stick (controls.joys[0], FK_JOY_LEFT, FK_JOY_RIGHT),
          world->camera.y + controls.mouse_y + stick (controls.joys[0], FK_JOY_UP, FK_JOY_DOWN));
    make_frame (world->camera_follows ? controls.joys[0] : 0);
  }
}

static void
make_replay_frame (const FkReplay *replay, FkTally *tally)
{
  if (!replay->is_metered)
    fk_queue_pause ();
  fk_queue_wait_for_buffer ();
  fk_tally_add_frame (tally, &engine, replay->is_metered, make_frame (replay->joy));
  if (!replay->is_metered)
    fk_queue_pause ();
}

static void
play_replay (const FkReplayCommand *commands, FkTally *tally)
{
  FkReplay replay;
  uint32_t shots = 0;
  fk_replay_start (&replay, commands);

  for (FkNext next; (next = fk_replay_next (&replay, &engine)) != FK_NEXT_END;) {
    if (next == FK_NEXT_FRAME) {
      make_replay_frame (&replay, tally);
    } else if (next == FK_NEXT_LEVEL) {
      load_level (replay.level);
    } else {
      fk_queue_pause ();
      fk_queue_wait_blanks (SHOT_BLANKS);
      fk_system_announce_shot (replay.shot_name, ++shots);
    }
    /* Asking for every control would cost a frame several lines. */
    if (tally->frames % 8 == 0 && fk_system_read_controls ().key == FK_KEY_ESCAPE)
      break;
  }
  fk_queue_pause ();
  tally->late = fk_queue_late ();
}

static void
play (const FkReplayCommand *replay)
{
  FkTally tally = { 0 };
  fk_system_take_over ();
  load_level (0);
  if (replay != NULL)
    play_replay (replay, &tally);
  else
    explore ();
  fk_queue_stop ();
  fk_system_give_back ();

  if (replay != NULL) {
    char line[FK_TALLY_TEXT_SIZE];
    fk_tally_describe (&tally, line);
    fk_system_report (line);
  }
}

int
fk_player_run (const FkGame *own_game)
{
  const FkPayload *payload = fk_system_payload ();
  const uint8_t *start = (const uint8_t *) payload;
  uint32_t replay = fk_u32 (payload->replay);
  game = own_game;

  fk_system_open ();
  FkSetup setup = { .machine = &machine };
  bool can_play = fk_levels_prepare (&setup);
  if (can_play) {
    fk_engine_init (&engine, &setup, fk_system_back_end);
    engine.world.behaviour_of = game->behaviour_of;
    play (replay != 0 ? (const FkReplayCommand *) (start + replay) : NULL);
  }
  fk_system_close ();
  return can_play ? 0 : fk_system_failure;
}
