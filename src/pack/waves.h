/* Where a wave's members are at any time, by the very steps that the engine takes. */
#pragma once

#include "engine/route.h"
#include "model/objects.h"

typedef struct {
  FkPoint place; /* of the wave, in map pixels */
  int count, interval;
  gboolean is_closed;
  /* FkPoint, from its place: where a member is after 0, 1, 2... ticks. After the last, it has ended or is at
   * the first again. A path that takes over FK_LONGEST_TRACK ticks is cut off there. */
  GArray *offsets;
  FkCue cue;
  FkPoint scroll; /* the speed of the level's constant camera, in 1/16 pixel a tick, or 0 */
} FkWaveTrack;

enum { FK_LONGEST_TRACK = 30000 };

/* `wave` has the wave's motion. */
FkWaveTrack *fk_wave_track_new (const FkLevel *level, const FkResolved *wave);
void fk_wave_track_free (FkWaveTrack *track);

/* The ticks until its last member has ended or, on a closed path, has gone round once. */
int fk_wave_track_duration (const FkWaveTrack *track);
/* The most members that run at one time, if none is destroyed. */
int fk_wave_track_most_running (const FkWaveTrack *track);

/* The top left of a member's box, `tick` ticks after the wave's start, as if the camera stood still. Returns
 * FALSE before it is sent and once it has ended. */
gboolean fk_wave_track_member (const FkWaveTrack *track, int member, int tick, FkPoint *position);
/* How far the view, and every member with it, has scrolled by then. The map's edge or a rule may stop it
 * sooner. */
FkPoint fk_wave_track_drift (const FkWaveTrack *track, int tick);
/* The view in which the wave starts. On an axis that does not scroll, it is centred on the wave's cue. */
FkArea fk_wave_track_view (const FkWaveTrack *track, const FkLevel *level, int view_width, int view_height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkWaveTrack, fk_wave_track_free)
