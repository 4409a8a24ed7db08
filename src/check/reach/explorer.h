/* Where the hero can get to, found by playing it through the engine's own moves with every joystick input.
 * States that are much alike are tried once, so all that it finds can be reached, but a jump that needs
 * the last pixel or two may be missed. */
#pragma once

#include "check/reach/visits.h"
#include "engine/world/jumper.h"

typedef struct FkExplorer FkExplorer;

/* It adds the feet's place after every tick to `visits`. */
FkExplorer *fk_explorer_new (const FkGround *ground, FkGait gait, FkVisits *visits);
void fk_explorer_free (FkExplorer *self);

void fk_explorer_add (FkExplorer *self, const FkJumper *jumper);
/* Tries the moves from up to so many more states. FALSE if there was none. */
gboolean fk_explorer_run (FkExplorer *self, guint n_states);
guint fk_explorer_n_states (const FkExplorer *self);

/* Appends the stretches of ground stood on so far, as FkArea. */
void fk_explorer_list_ground (FkExplorer *self, GArray *stretches);
/* Appends an FkPoint for each place that it stood on. */
void fk_explorer_list_footprints (const FkExplorer *self, GArray *places);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkExplorer, fk_explorer_free)
