#include "preview/playback.h"

#include <math.h>

#include "engine/pacing.h"
#include "engine/replay.h"
#include "engine/tally.h"
#include "preview/preview-private.h"

struct FkPlayback {
  FkPreview *preview;
  FkBlankFunc on_blank;
  GByteArray *commands;
  FkReplay replay;
  FkTally tally;

  /* The player's pacing, with the meter for a clock. Times are raster lines since the last pause. */
  FkPacing pacing;
  double now, next_blank;
};

static void
pause_clock (FkPlayback *self)
{
  const FkEngine *engine = &self->preview->engine;
  self->pacing = (FkPacing){ .spare = engine->stage.plan.n_buffers - 1U,
                             .period = engine->ticks_per_frame,
                             .age = UINT16_MAX,
                             .late = self->pacing.late };
  self->now = 0;
  self->next_blank = self->preview->meter.lines;
  fk_pacing_pause (&self->pacing);
}

static void
announce_blank (const FkPlayback *self)
{
  if (self->on_blank != NULL)
    self->on_blank (fk_preview_blanks_per_second (self->preview));
}

static void
pass_blank (FkPlayback *self)
{
  FkPacing *pacing = &self->pacing;
  fk_pacing_vertical_blank (pacing, pacing->offered != pacing->shown);
  pacing->offered += fk_pacing_has_offer (pacing);
  self->now = MAX (self->now, self->next_blank);
  self->next_blank += self->preview->meter.lines;
  announce_blank (self);
}

/* The frames that are still waiting may be late too. */
static void
drain (FkPlayback *self)
{
  self->pacing.holds = false;
  while (fk_pacing_waiting (&self->pacing) > 0)
    pass_blank (self);
  pause_clock (self);
}

static void
make_metered_frame (FkPlayback *self)
{
  while (fk_pacing_is_full (&self->pacing))
    pass_blank (self);
  fk_preview_make_frame (self->preview, &self->replay.controls);

  double phases[FK_N_PHASES];
  double lines = fk_preview_time_phases (self->preview, self->now, phases);
  for (self->now += lines; self->next_blank < self->now;)
    pass_blank (self);
  fk_pacing_push (&self->pacing);
  self->pacing.offered += fk_pacing_has_offer (&self->pacing);
  fk_tally_add_frame (&self->tally, &self->preview->engine, true, (guint32) lround (lines));
}

/* It lasts as long as a frame should. */
static void
make_unmetered_frame (FkPlayback *self)
{
  fk_preview_make_frame (self->preview, &self->replay.controls);
  for (guint i = 0; i < self->pacing.period; i++)
    announce_blank (self);
  fk_tally_add_frame (&self->tally, &self->preview->engine, false, 0);
}

FkPlayback *
fk_playback_new (FkPreview *preview, FkBlankFunc on_blank)
{
  FkPlayback *self = g_new0 (FkPlayback, 1);
  self->preview = preview;
  self->on_blank = on_blank;
  self->commands = g_byte_array_new ();
  preview->play.hides_viewer = false;
  if (preview->play.is_game)
    fk_play_begin (&preview->play, &preview->engine.world);
  pause_clock (self);
  fk_replay_start (&self->replay, NULL);
  return self;
}

void
fk_playback_free (FkPlayback *self)
{
  g_byte_array_unref (self->commands);
  g_free (self);
}

void
fk_playback_amend (FkPlayback *self, gsize offset, GBytes *tail)
{
  FkReplay *replay = &self->replay;
  gssize place = replay->command - replay->commands;
  g_byte_array_set_size (self->commands, (guint) offset);
  g_byte_array_append (self->commands, g_bytes_get_data (tail, NULL), (guint) g_bytes_get_size (tail));
  replay->commands = (gconstpointer) self->commands->data;
  replay->command = replay->commands + place;
}

static bool
uses_second_joystick (const FkPreview *preview)
{
  return preview->uses_second_joystick != NULL && preview->uses_second_joystick ();
}

FkPlayed
fk_playback_run (FkPlayback *self, guint most_frames)
{
  for (guint frames = 0; frames < most_frames;) {
    FkNext next =
        fk_replay_next (&self->replay, &self->preview->engine, uses_second_joystick (self->preview));
    if (next != FK_NEXT_FRAME || !self->replay.is_metered)
      drain (self);

    if (next == FK_NEXT_SHOT)
      return FK_PLAYED_SHOT;
    if (next == FK_NEXT_END)
      return FK_PLAYED_ALL;
    if (next == FK_NEXT_LEVEL)
      fk_preview_load_level (self->preview, self->replay.level);
    else if (self->replay.is_metered)
      make_metered_frame (self);
    else
      make_unmetered_frame (self);
    frames += next == FK_NEXT_FRAME;
  }
  return FK_PLAYED_FRAMES;
}

const char *
fk_playback_shot_name (const FkPlayback *self)
{
  return self->replay.shot_name;
}

char *
fk_playback_describe (const FkPlayback *self)
{
  FkTally tally = self->tally;
  tally.late = self->pacing.late;
  char *line = g_malloc (FK_TALLY_TEXT_SIZE);
  fk_tally_describe (&tally, line);
  return line;
}

char *
fk_preview_play (FkPreview *preview, GBytes *replay, const FkPlaybackHooks *hooks, GError **error)
{
  g_autoptr (FkPlayback) self = fk_playback_new (preview, NULL);
  fk_playback_amend (self, 0, replay);
  for (FkPlayed played; (played = fk_playback_run (self, 1)) != FK_PLAYED_ALL;) {
    if (played == FK_PLAYED_FRAMES && hooks->frame != NULL)
      hooks->frame (preview, self->replay.is_metered, hooks->data);
    if (played == FK_PLAYED_SHOT && hooks->shot != NULL
        && !hooks->shot (preview, self->replay.shot_name, hooks->data, error))
      return NULL;
  }
  return fk_playback_describe (self);
}
