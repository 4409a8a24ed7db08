/* What the hero can touch and shoot in a level whose ground changes as doors open. Give it entrances, ask,
 * change cells, and ask again: each question first explores whatever is new.
 *
 * Nothing that was reached is ever lost, and a cell may at any moment be in any state that it has been given.
 * So the order in which doors open makes no difference, and one that shuts behind the hero is not noticed. */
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
/* Gives a cell inside the map another state. Changes that come together cost one exploration. Returns whether
 * it makes any difference. One that `is_covered` is solid only together with the cell above, so it is never
 * stood on. */
gboolean fk_reach_add_surface (FkReach *self, FkPoint cell, FkSurface surface, gboolean is_covered);
/* A moving platform that is not placed. */
void fk_reach_add_platform (FkReach *self, const FkResolved *object);
/* Lets the hero go back against a pushing camera, as it may once a rule has changed that one's speed. */
void fk_reach_free_camera (FkReach *self);

/* FALSE if it was cancelled or the level is too large, and then every answer below is TRUE. */
gboolean fk_reach_is_complete (FkReach *self);

/* Whether its box can overlap these map pixels. Grow them by one to count standing on or against them. */
gboolean fk_reach_touches (FkReach *self, FkArea pixels);
/* The same for an object, anywhere on its way, and grown by so many pixels. */
gboolean fk_reach_touches_object (FkReach *self, const FkResolved *object, int margin);
/* Whether its head can come to their underside. */
gboolean fk_reach_bumps (FkReach *self, FkArea pixels);
gboolean fk_reach_is_armed (const FkReach *self);
/* Whether one of its shots can get to them, be they solid or not. */
gboolean fk_reach_shoots (FkReach *self, FkArea pixels);
gboolean fk_reach_shoots_object (FkReach *self, const FkResolved *object);

/* Appends what FkFindings.reachable holds. */
void fk_reach_list_ground (FkReach *self, GArray *areas);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkReach, fk_reach_free)
