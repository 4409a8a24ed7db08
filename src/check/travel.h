/* Where an object goes, by its motion. */
#pragma once

#include "engine/world/ground.h"
#include "model/objects.h"

/* Held to its range, so that a level with errors can still be checked; 0 if the motion has none such. */
int fk_motion_value (const FkResolved *object, const char *name);

/* FkPoint, every few pixels: the places that the top left of a placement's box passes through.
 * Only a walker needs `ground`. */
GArray *fk_travel_places (const FkResolved *object, const FkGround *ground);
