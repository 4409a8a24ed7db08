/* Where a top-down walker or a ship can get to, found with the engine's own sliding. Among blocks, what a box
 * can do changes only where one of its sides comes to a cell's edge, so only such places are tried, and those
 * at which a slope stops it. */
#pragma once

#include <gio/gio.h>

#include "check/reach/plan.h"
#include "check/reach/visits.h"

/* Adds its feet's pixels to `visits`, and each place that it tried to `places`, which may be NULL. Returns
 * FALSE if it gave up. */
gboolean fk_flood (const FkExplorationPlan *plan, FkVisits *visits, GArray *places,
                   GCancellable *cancellable);
