/* Where the hero can get to, found by playing it through the engine's own moves with every joystick input.
 * States that are much alike are tried once, so all that it finds can be reached, but a jump that needs
 * the last pixel or two may be missed. */
#pragma once

#include "check/reach/plan.h"

typedef struct FkExplorer FkExplorer;

/* It adds the feet's place after every tick to `visits`. */
FkExplorer *fk_explorer_new (const FkExplorationPlan *plan, FkVisits *visits);
void fk_explorer_free (FkExplorer *self);

void fk_explorer_add (FkExplorer *self, const FkJumper *jumper);
void fk_explorer_retry (FkExplorer *self, const FkVisits *pixels);
/* Tries the moves from up to so many more states. FALSE if there was none. */
gboolean fk_explorer_run (FkExplorer *self, guint n_states);
guint fk_explorer_n_states (const FkExplorer *self);

/* Appends the stretches of ground stood on so far, as FkArea. */
void fk_explorer_list_ground (FkExplorer *self, GArray *stretches);
