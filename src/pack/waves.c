#include "pack/waves.h"

#include "pack/paths.h"
#include "pack/section.h"

static GArray *
follow_legs (const FkPackLeg *first, const FkPackLeg *end)
{
  GArray *offsets = FK_ARRAY_OF (FkPoint);
  FkPoint offset = { 0, 0 };
  FkRoute route;
  fk_route_take_leg (&route, first);
  while (offsets->len < FK_LONGEST_TRACK) {
    g_array_append_val (offsets, offset);
    if (fk_route_advance (&route, &offset.x, &offset.y)
        && (!fk_route_take_next_leg (&route, first, end) || route.leg == first))
      break;
  }
  return offsets;
}

FkWaveTrack *
fk_wave_track_new (const FkLevel *level, const FkResolved *wave)
{
  g_autoptr (GArray) legs = FK_ARRAY_OF (FkPackLeg);
  fk_pack_path (wave, legs);
  const FkPackLeg *first = (const FkPackLeg *) legs->data;
  const FkPackLeg *last = first + legs->len - 1;
  FkArea box = wave->box;

  FkWaveTrack *track = g_new0 (FkWaveTrack, 1);
  track->place = (FkPoint){ box.x, box.y };
  track->count = fk_motion_value (wave, "count");
  track->interval = fk_motion_value (wave, "interval");
  track->is_closed = fk_s32 (last->step_x) != 0 || fk_s32 (last->step_y) != 0;
  track->offsets = follow_legs (first, last + 1);
  track->cue = fk_wave_cue (fk_motion_value (wave, "start"), box.x, box.y, box.width, box.height, last);
  if (level->camera == FK_CAMERA_CONSTANT)
    track->scroll = (FkPoint){ level->camera_speed_x, level->camera_speed_y };
  return track;
}

void
fk_wave_track_free (FkWaveTrack *track)
{
  g_array_unref (track->offsets);
  g_free (track);
}

int
fk_wave_track_duration (const FkWaveTrack *track)
{
  return (track->count - 1) * track->interval + (int) track->offsets->len;
}

int
fk_wave_track_most_running (const FkWaveTrack *track)
{
  return track->is_closed ? track->count
                          : MIN (track->count, (int) track->offsets->len / track->interval + 1);
}

gboolean
fk_wave_track_member (const FkWaveTrack *track, int member, int tick, FkPoint *position)
{
  int age = tick - member * track->interval;
  if (member < 0 || member >= track->count || age < 0
      || (!track->is_closed && age >= (int) track->offsets->len))
    return FALSE;
  FkPoint offset = g_array_index (track->offsets, FkPoint, (guint) age % track->offsets->len);
  *position = (FkPoint){ track->place.x + offset.x, track->place.y + offset.y };
  return TRUE;
}

FkPoint
fk_wave_track_drift (const FkWaveTrack *track, int tick)
{
  return (FkPoint){ track->scroll.x * tick >> 4, track->scroll.y * tick >> 4 };
}

static int
view_on_axis (const FkCue *cue, int first, int last, int speed, int view_size, int n_cells)
{
  int lead = fk_cue_lead (first, last, cue->is_centred, 0, (guint16) view_size, speed);
  int view = speed > 0 ? lead : speed < 0 ? -lead : (first + last - view_size) / 2;
  return CLAMP (view, 0, MAX (n_cells * FK_TILE_SIZE - view_size, 0));
}

FkArea
fk_wave_track_view (const FkWaveTrack *track, const FkLevel *level, int view_width, int view_height)
{
  const FkCue *cue = &track->cue;
  gboolean scrolls_across = ABS (track->scroll.x) >= ABS (track->scroll.y);
  return (FkArea){ view_on_axis (cue, cue->left, cue->right, scrolls_across ? track->scroll.x : 0, view_width,
                                 level->width),
                   view_on_axis (cue, cue->top, cue->bottom, scrolls_across ? 0 : track->scroll.y,
                                 view_height, level->height),
                   view_width, view_height };
}
