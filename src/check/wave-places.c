#include "check/wave-places.h"

#include <stdlib.h>

#include "model/reach.h"
#include "pack/waves.h"

enum { TICKS_BETWEEN_LOOKS = 2 };

typedef struct {
  const FkWaveTrack *track;
  FkArea extent; /* of a member's art */
  FkArea seen;   /* the map pixels in which it may show, before the view has moved */
  int n_pairs;
} Counter;

static int
compare_ints (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

/* A pair is busy for one more line after its object. */
static int
count_crowded_out (int *tops, int count, int height, int n_pairs)
{
  int n_taken = 0;
  qsort (tops, (gsize) count, sizeof *tops, compare_ints);
  for (int i = 0; i < count && n_pairs > 0; i++)
    if (n_taken < n_pairs || tops[i] > tops[n_taken - n_pairs] + height)
      tops[n_taken++] = tops[i];
  return count - n_taken;
}

/* Raises the place's figures to those of one tick. */
static void
count_members (const Counter *counter, int tick, FkWavePlace *place)
{
  int tops[FK_MAX_WAVE_COUNT];
  int n_running = 0;
  int n_shown = 0;
  for (int member = 0; member < counter->track->count; member++) {
    FkPoint at;
    if (!fk_wave_track_member (counter->track, member, tick, &at))
      continue;
    FkArea art = { at.x + counter->extent.x, at.y + counter->extent.y, counter->extent.width,
                   counter->extent.height };
    n_running++;
    if (fk_area_intersect (art, counter->seen).width > 0)
      tops[n_shown++] = art.y;
  }
  place->n_running = MAX (place->n_running, n_running);
  place->n_shown = MAX (place->n_shown, n_shown);
  place->n_crowded_out =
      MAX (place->n_crowded_out, count_crowded_out (tops, n_shown, counter->extent.height, counter->n_pairs));
}

static FkWavePlace
whole_wave (const Counter *counter, FkArea cameras)
{
  FkWavePlace place = { cameras };
  for (int tick = 0; tick < fk_wave_track_duration (counter->track); tick += TICKS_BETWEEN_LOOKS)
    count_members (counter, tick, &place);
  return place;
}

/* A line of cameras across the scroll, which is `step` on its axis. */
static FkArea
line_of_cameras (const FkCameras *cameras, gboolean scrolls_across, int step)
{
  return scrolls_across ? (FkArea){ step, 0, 1, cameras->count.y } : (FkArea){ 0, step, cameras->count.x, 1 };
}

static void
follow_scroll (GArray *places, const Counter *counter, const FkCameras *cameras, FkArea view)
{
  const FkWaveTrack *track = counter->track;
  gboolean across = ABS (track->scroll.x) >= ABS (track->scroll.y);
  int last = (across ? cameras->count.x : cameras->count.y) - 1;
  int step = -1;
  for (int tick = 0; tick < fk_wave_track_duration (track); tick += TICKS_BETWEEN_LOOKS) {
    FkPoint drift = fk_wave_track_drift (track, tick);
    int now = CLAMP ((across ? view.x + drift.x : view.y + drift.y) / FK_TILE_SIZE, 0, last);
    if (now != step)
      g_array_append_vals (places, &(FkWavePlace){ line_of_cameras (cameras, across, now) }, 1);
    step = now;
    count_members (counter, tick, &g_array_index (places, FkWavePlace, places->len - 1));
  }

  int direction = (across ? track->scroll.x : track->scroll.y) > 0 ? 1 : -1;
  if (track->is_closed && step + direction >= 0 && step + direction <= last) {
    FkWavePlace rest =
        whole_wave (counter, fk_area_unite (line_of_cameras (cameras, across, step + direction),
                                            line_of_cameras (cameras, across, direction > 0 ? last : 0)));
    g_array_append_val (places, rest);
  }
}

GArray *
fk_wave_places (const FkLevel *level, const FkCameras *cameras, const FkResolved *wave, int n_pairs)
{
  g_autoptr (FkWaveTrack) track = fk_wave_track_new (level, wave);
  GArray *places = g_array_new (FALSE, FALSE, sizeof (FkWavePlace));
  FkArea reach = fk_object_reach (wave);
  Counter counter = { .track = track, .extent = fk_object_extent (wave), .seen = reach, .n_pairs = n_pairs };
  if (track->scroll.x == 0 && track->scroll.y == 0) {
    FkWavePlace place = whole_wave (&counter, fk_cameras_near (cameras, reach));
    return g_array_append_val (places, place);
  }

  FkArea view = fk_wave_track_view (track, level, cameras->view.width, cameras->view.height);
  if (ABS (track->scroll.x) >= ABS (track->scroll.y))
    counter.seen = (FkArea){ view.x, 0, view.width, level->height * FK_TILE_SIZE };
  else
    counter.seen = (FkArea){ 0, view.y, level->width * FK_TILE_SIZE, view.height };
  follow_scroll (places, &counter, cameras, view);
  return places;
}
