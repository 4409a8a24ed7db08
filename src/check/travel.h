/* Where an object goes, by its motion. */
#pragma once

#include "engine/world/ground.h"
#include "model/objects.h"

/* FkPoint, every few pixels: the places that the top left of a placement's box passes through.
 * Only a walker needs `ground`. */
GArray *fk_travel_places (const FkResolved *object, const FkGround *ground);
