#include "preview/playback.h"

#include <math.h>

#include "engine/pacing.h"
#include "engine/replay.h"
#include "engine/tally.h"
#include "preview/preview-private.h"

/* The player's pacing, with the meter for a clock. Times are raster lines since the last pause. */
typedef struct {
  FkPacing pacing;
  double now, next_blank;
} Clock;

static void
pause_clock (Clock *clock, const FkPreview *preview)
{
  *clock = (Clock){ .pacing = { .spare = preview->engine.stage.plan.n_buffers - 1U,
                                .period = preview->engine.ticks_per_frame,
                                .age = UINT16_MAX,
                                .late = clock->pacing.late },
                    .next_blank = preview->meter.lines };
  fk_pacing_pause (&clock->pacing);
}

static void
pass_blank (Clock *clock, const FkPreview *preview)
{
  FkPacing *pacing = &clock->pacing;
  fk_pacing_vertical_blank (pacing, pacing->offered != pacing->shown);
  pacing->offered += fk_pacing_has_offer (pacing);
  clock->now = MAX (clock->now, clock->next_blank);
  clock->next_blank += preview->meter.lines;
}

/* Returns the lines that the last frame took. */
static double
pace_frame (Clock *clock, const FkPreview *preview)
{
  double phases[FK_N_PHASES];
  while (fk_pacing_is_full (&clock->pacing))
    pass_blank (clock, preview);

  double lines = fk_preview_time_phases (preview, clock->now, phases);
  for (clock->now += lines; clock->next_blank < clock->now;)
    pass_blank (clock, preview);
  fk_pacing_push (&clock->pacing);
  clock->pacing.offered += fk_pacing_has_offer (&clock->pacing);
  return lines;
}

/* The frames that are still waiting may be late too. */
static void
drain (Clock *clock, const FkPreview *preview)
{
  clock->pacing.holds = false;
  while (fk_pacing_waiting (&clock->pacing) > 0)
    pass_blank (clock, preview);
  pause_clock (clock, preview);
}

char *
fk_preview_play (FkPreview *preview, GBytes *commands, const FkPlaybackHooks *hooks, GError **error)
{
  FkReplay replay;
  FkTally tally = { 0 };
  Clock clock = { 0 };
  pause_clock (&clock, preview);
  preview->play.hides_viewer = false;
  fk_replay_start (&replay, g_bytes_get_data (commands, NULL));

  for (FkNext next; (next = fk_replay_next (&replay, &preview->engine)) != FK_NEXT_END;) {
    if (next != FK_NEXT_FRAME || !replay.is_metered)
      drain (&clock, preview);

    if (next == FK_NEXT_LEVEL) {
      fk_preview_load_level (preview, replay.level);
    } else if (next == FK_NEXT_SHOT) {
      if (hooks->shot != NULL && !hooks->shot (preview, replay.shot_name, hooks->data, error))
        return NULL;
    } else {
      fk_preview_make_frame (preview, &replay.controls);
      double lines = replay.is_metered ? pace_frame (&clock, preview) : 0;
      fk_tally_add_frame (&tally, &preview->engine, replay.is_metered, (guint32) lround (lines));
      if (hooks->frame != NULL)
        hooks->frame (preview, replay.is_metered, hooks->data);
    }
  }

  drain (&clock, preview);
  tally.late = clock.pacing.late;
  char *line = g_malloc (FK_TALLY_TEXT_SIZE);
  fk_tally_describe (&tally, line);
  return line;
}
