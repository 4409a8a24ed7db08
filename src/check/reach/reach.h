/* What the hero can touch and shoot in a level whose ground changes as doors open. Give it entrances, ask,
 * change cells, and ask again: each question first explores whatever is new.
 *
 * Nothing that was reached is ever lost. The hero is taken to be anywhere that it has been when cells change,
 * so a door that shuts behind it is not noticed. */
#pragma once

#include <gio/gio.h>

#include "check/surface-map.h"
#include "model/objects.h"
#include "model/target.h"

typedef struct FkReach FkReach;

/* It copies the surfaces, and borrows the rest. The target gives the view's size. `cancellable` may be NULL.
 */
FkReach *fk_reach_new (FkDocument *document, const FkLevel *level, const FkTarget *target,
                       const FkSurfaceMap *surfaces, GCancellable *cancellable);
void fk_reach_free (FkReach *self);

/* Nothing is reached until it has one. */
void fk_reach_add_entrance (FkReach *self, FkPoint feet);
/* A cell outside the map is ignored. Changes that come together cost one exploration. */
void fk_reach_set_surface (FkReach *self, FkPoint cell, FkSurface surface);
/* Gives these cells the surfaces that they have in another state of the level. */
void fk_reach_switch (FkReach *self, FkArea cells, const FkSurfaceMap *state);
/* Lets the hero go back against a pushing camera, as it may once a rule has changed that one's speed. */
void fk_reach_free_camera (FkReach *self);

/* FALSE if it was cancelled or the level is too large, so that an answer of FALSE below means nothing. */
gboolean fk_reach_is_complete (FkReach *self);

/* Whether its box can overlap these map pixels. Grow them by one to count standing on or against them. */
gboolean fk_reach_touches (FkReach *self, FkArea pixels);
/* The same for a placement, anywhere on its way. */
gboolean fk_reach_touches_object (FkReach *self, const FkResolved *object);
/* Whether its head can come to their underside. */
gboolean fk_reach_bumps (FkReach *self, FkArea pixels);
/* Whether one of its shots can get to them, be they solid or not. */
gboolean fk_reach_shoots (FkReach *self, FkArea pixels);
gboolean fk_reach_shoots_object (FkReach *self, const FkResolved *object);

/* Appends what FkFindings.reachable holds. */
void fk_reach_list_ground (FkReach *self, GArray *areas);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkReach, fk_reach_free)
