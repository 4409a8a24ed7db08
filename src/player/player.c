#include "player/player.h"

#include "engine/replay.h"
#include "engine/tally.h"
#include "player/controls.h"
#include "player/levels.h"
#include "player/queue.h"
#include "player/system.h"

enum { SHOT_BLANKS = 3 };

static FkMachine machine;
static FkEngine engine;
static bool is_loaded; /* false once the user has given up on a level that cannot be read */

static void
show_phase (FkMachine *unused, FkPhase phase)
{
  fk_system_set_background (fk_phase_colour (phase));
}

static bool
load_level (uint16_t level)
{
  fk_queue_stop ();
  is_loaded = fk_levels_load (&engine, level);
  if (!is_loaded)
    return false;
  fk_system_set_standard (fk_stage_has (&engine.stage, FK_LEVEL_NTSC));
  fk_queue_start (engine.stage.plan.n_buffers, engine.ticks_per_frame);
  return true;
}

static FK_COLD void
make_frame (const FkControls *controls)
{
  fk_queue_push (fk_engine_step (&engine, controls));
  if (machine.enter_phase != NULL)
    fk_system_set_background (fk_colour_nibbles (engine.colours.shown[0]));
  machine.enter_phase = engine.shows_timing ? show_phase : NULL;
}

static void
play_live (void)
{
  bool was_loading = true;
  while (!engine.has_quit) {
    fk_queue_wait_for_buffer ();
    FkControls controls = fk_system_read_controls ();
    /* Ignore mouse movement while a level loads and its first frame is drawn. */
    if (was_loading || engine.is_fresh)
      controls.mouse_x = controls.mouse_y = 0;
    was_loading = engine.is_fresh;

    make_frame (&controls);
    if (fk_engine_level_is_over (&engine) && !load_level (engine.next_level))
      return;
  }
}

/* The real controls are read as often as in a game, so that the times are a game's. Only Esc counts. */
static void
make_replay_frame (const FkReplay *replay, FkTally *tally)
{
  if (!replay->is_metered)
    fk_queue_pause ();
  fk_queue_wait_for_buffer ();
  uint32_t start = fk_system_clock ();
  if (fk_system_read_controls ().key == FK_KEY_ESCAPE)
    engine.has_quit = true;
  make_frame (&replay->controls);
  fk_tally_add_frame (tally, &engine, replay->is_metered, fk_system_lines_since (start));
  if (!replay->is_metered)
    fk_queue_pause ();
}

static void
play_replay (const FkReplayCommand *commands, FkTally *tally)
{
  FkReplay replay;
  uint32_t shots = 0;
  fk_replay_start (&replay, commands);

  FkNext next;
  while ((next = fk_replay_next (&replay, &engine, fk_controls_use_second_joystick ())) != FK_NEXT_END) {
    if (next == FK_NEXT_FRAME) {
      make_replay_frame (&replay, tally);
    } else if (next == FK_NEXT_LEVEL) {
      if (!load_level (replay.level))
        break;
    } else {
      fk_queue_pause ();
      fk_queue_wait_blanks (SHOT_BLANKS);
      fk_system_announce_shot (replay.shot_name, ++shots);
    }
  }
  fk_queue_pause ();
  tally->late = fk_queue_late ();
}

static void
play (const FkReplayCommand *replay)
{
  FkTally tally = { 0 };
  fk_system_take_over ();
  load_level (fk_pack_first_level (engine.setup.pack));
  if (is_loaded && replay != NULL)
    play_replay (replay, &tally);
  else if (is_loaded)
    play_live ();
  fk_queue_stop ();
  fk_system_give_back ();

  if (replay != NULL) {
    char line[FK_TALLY_TEXT_SIZE];
    fk_tally_describe (&tally, line);
    fk_system_report (line);
  }
}

int
fk_run (const FkGame *game)
{
  const FkPayload *payload = fk_system_payload ();
  const uint8_t *start = (const uint8_t *) payload;
  uint32_t replay = fk_u32 (payload->replay);

  fk_system_open ();
  FkSetup setup = { .machine = &machine };
  bool can_play = fk_levels_prepare (&setup);
  if (can_play) {
    fk_engine_init (&engine, &setup, fk_system_back_end, game);
    play (replay != 0 ? (const FkReplayCommand *) (start + replay) : NULL);
  }
  fk_system_close ();
  return can_play && is_loaded ? 0 : fk_system_failure;
}
