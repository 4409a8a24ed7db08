/* How many of a wave's members each camera has. Under a constant camera that follows the wave through time.
 * Under any other, all of them count wherever its path is near. None is taken to be destroyed. */
#pragma once

#include "check/cameras.h"
#include "model/objects.h"

typedef struct {
  FkArea cameras;
  int n_running;
  int n_shown;
  int n_crowded_out; /* of those, for which no hardware sprites are left on their lines */
} FkWavePlace;

/* Returns FkWavePlace, whose cameras do not overlap. `n_pairs` are the sprites that its members have. */
GArray *fk_wave_places (const FkLevel *level, const FkCameras *cameras, const FkResolved *wave, int n_pairs);
