/* An attempt at one level: every rule that the hero can set off is fired, until no more can be. It errs on
 * the side of the hero, who may do things in any order, leave out what would harm it, and never dies. */
#pragma once

#include <gio/gio.h>

#include "check/game/outcome.h"
#include "check/surface-map.h"

/* `hash` is of all that it reads but the counters. If it is cancelled, the result means nothing. */
FkOutcome *fk_attempt_level (FkDocument *document, const FkSurfaceMap *surfaces, const FkTarget *target,
                             const FkArrival *arrival, guint64 hash, GCancellable *cancellable);
/* Whether an attempt with these would come to the same. */
gboolean fk_outcome_holds_for (const FkOutcome *self, guint64 hash, const FkArrival *arrival);
gboolean fk_outcome_leads_to (const FkOutcome *self, FkId level);
void fk_outcome_unref (FkOutcome *self);
