/* What the two steps of reloading a level's picture share: first its tiles follow, and then its layers. */
#pragma once

#include "import/reload/align.h"
#include "import/reload/look-table.h"
#include "import/reload/steps.h"

typedef struct {
  FkLookTable *looks;     /* with the tiles as they were before */
  FkGrid *before, *after; /* the pictures, in those looks */
  FkPoint shift;          /* where the old picture's top left cell lies in the new one */
} FkLevelChange;

/* Gives a tile to each look of the new picture, but for those whose tile the designer has deleted. */
gboolean fk_reload_level_tiles (FkReload *reload, const FkLevelChange *change, GError **error);
