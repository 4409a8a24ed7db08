/* The current level's fitted colours, kept because fitting reads the whole map. During a drag they stay as
 * they were before it. */
#pragma once

#include "editor/session.h"
#include "model/effects.h"

/* It starts zeroed. */
typedef struct {
  FkFit fit;
  gboolean fits;
  FkLevel *level;
  guint64 revision;
} FkFitCache;

void fk_fit_cache_clear (FkFitCache *self);
/* What the target makes of the current level; FALSE on an Atari, or if its colours cannot be fitted. */
gboolean fk_fit_cache_find_effects (FkFitCache *self, FkSession *session, FkEffects *effects);
