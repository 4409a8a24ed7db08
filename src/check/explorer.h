/* Where the hero can get to, found by playing it through the engine's own moves with every joystick input.
 * States that are much alike are tried once, so all that it finds can be reached, but a jump that needs
 * the last pixel or two may be missed. */
#pragma once

#include <gio/gio.h>

#include "engine/world/runner.h"
#include "model/picture.h"

typedef struct FkExplorer FkExplorer;

/* Called after every tick played. It may add places to stand. */
typedef void (*FkExplorerVisit) (FkPoint feet, gpointer data);

FkExplorer *fk_explorer_new (const FkGround *ground, FkGait gait, FkExplorerVisit visit, gpointer data);
void fk_explorer_free (FkExplorer *self);

void fk_explorer_add (FkExplorer *self, const FkRunner *runner);
/* Tries the moves from one more state. FALSE if none is left. */
gboolean fk_explorer_step (FkExplorer *self);
guint fk_explorer_n_states (const FkExplorer *self);

/* Appends the stretches of ground stood on so far, as FkArea. */
void fk_explorer_list_ground (FkExplorer *self, GArray *stretches);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkExplorer, fk_explorer_free)
