/* What each thing in a level adds to a frame. It is measured, not worked out: the thing is put into a
 * small level of its own, which the preview runs. So the figures follow the engine as it changes. */
#pragma once

#include "model/effects.h"
#include "model/objects.h"
#include "pack/inspect.h"

/* Raster lines: the most that 1, 2, 3 and 4 frames in a row take, and then the mean of one frame. */
enum { FK_LONGEST_BURST = 4, FK_SPAN_MEAN = FK_LONGEST_BURST, FK_N_SPANS };

typedef struct {
  float spans[FK_N_SPANS];
} FkLoad;

typedef struct {
  FkDocument *document;
  const FkLevel *level;
  const FkTarget *target;
  const FkFit *fit;
  const FkEffects *effects;
  int n_buffers;
  FkPoint speed; /* the camera's top speed, in 1/16 pixel a tick */
  gboolean has_animation;
  int top_cover; /* the highest priority of a foreground layer */

  /* Filled in by fk_trials_begin(). */
  FkLoad empty, empty_objects; /* a frame with nothing in it, and the objects' phase of that */
  int frame_lines;
} FkTrials;

void fk_trials_begin (FkTrials *self);

typedef struct {
  FkLoad plain; /* an empty frame and its scrolling */
  FkLoad parallax, stars, panel;
  FkLoad water; /* while it is in view */
} FkScrollingLoad;

FkScrollingLoad fk_trial_of_scrolling (const FkTrials *self);
/* One change of colour in a gradient. */
FkLoad fk_trial_of_shade (const FkTrials *self);
/* Playing, and firing all the time if it has a type of shot. */
FkLoad fk_trial_of_hero (const FkTrials *self, const FkResolved *hero);
/* What one enemy adds to that, by being there to be hit. */
FkLoad fk_trial_of_target (const FkTrials *self, const FkResolved *hero);
/* Starting and ending one object. Its mean is for one in every tick. */
FkLoad fk_trial_of_start (const FkTrials *self);

typedef struct {
  FkLoad cell;
  FkLoad run; /* more, for each row of such cells side by side */
} FkAnimationLoad;

FkAnimationLoad fk_trial_of_animation (const FkTrials *self, int ticks_per_step, gboolean is_behind);

typedef struct {
  FkLoad running; /* out of view */
  FkLoad drawn;   /* more, in view */
} FkObjectLoad;

/* For a wave, that is one member. `object` needs a type, but no placement.
 * `is_covered` puts it under a foreground layer, and `is_crowded_out` leaves it no hardware sprites. */
FkObjectLoad fk_trial_of_object (const FkTrials *self, const FkResolved *object, gboolean is_covered,
                                 gboolean is_crowded_out);
