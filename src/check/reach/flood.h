/* Where a top-down walker or a ship can get to, found with the engine's own sliding. Among blocks, what a box
 * can do changes only where one of its sides comes to a cell's edge, so only such places are tried, and those
 * at which a slope stops it. */
#pragma once

#include "check/reach/plan.h"

typedef struct FkFlood FkFlood;

/* It adds its feet's pixels to `visits`. */
FkFlood *fk_flood_new (const FkExplorationPlan *plan, FkVisits *visits);
void fk_flood_free (FkFlood *self);

void fk_flood_add_start (FkFlood *self, FkPoint feet);
void fk_flood_retry (FkFlood *self, const FkVisits *pixels);
/* Tries the moves from up to so many more places. FALSE if there was none. */
gboolean fk_flood_run (FkFlood *self, guint n_places);
guint fk_flood_n_places (const FkFlood *self);
