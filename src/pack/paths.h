/* A path as the engine follows it. */
#pragma once

#include "engine/format.h"
#include "model/objects.h"

/* Appends an FkPackLeg for each part of a flyer's or platform's whole round, or of a wave's curve. Other
 * objects have none. */
void fk_pack_path (const FkResolved *object, GArray *legs);
