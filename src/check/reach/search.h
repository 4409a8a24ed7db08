/* The search for where a hero can go: a jumper's by the explorer, over every moving platform that it can
 * board, and any other's by the flood. It can be taken up again when there is more to try. */
#pragma once

#include <gio/gio.h>

#include "check/reach/plan.h"

typedef struct FkSearch FkSearch;

/* It borrows both, and adds the feet's pixels to `visits`. */
FkSearch *fk_search_new (const FkExplorationPlan *plan, FkVisits *visits);
void fk_search_free (FkSearch *self);

void fk_search_add_start (FkSearch *self, FkPoint feet);
/* Tries again all that it tried with its feet among these pixels. The plan must have `changes`. */
void fk_search_retry (FkSearch *self, const FkVisits *pixels);

/* Goes a little further. FALSE if there is nothing left to try. */
gboolean fk_search_step (FkSearch *self);
gboolean fk_search_is_too_large (const FkSearch *self);

gboolean fk_goal_is_reached (const FkGoal *goal, const FkExplorationPlan *plan, const FkVisits *visits);
/* Appends, as FkArea, the stretches that a jumper stood on, one row high, or the cells that another came to.
 */
void fk_search_list_ground (FkSearch *self, GArray *areas);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkSearch, fk_search_free)
