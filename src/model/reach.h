/* An object's reach: the pixels in which it shows. It starts when those come near the view. */
#pragma once

#include "model/objects.h"

/* From its position: its box, and its frames either way round with their shadows. */
FkArea fk_object_extent (const FkResolved *object);

/* From a placement's position: the positions on its path, without a flyer's wave. */
FkArea fk_path_offsets (const FkResolved *object);

/* In map pixels: where most of an emitter's particles are. Its reach has a margin for those that drift. */
FkArea fk_particle_fall (const FkResolved *emitter);

/* In map pixels: a placement's extent, all along its path or wherever its particles fall. A walker's is
 * only where it is placed. */
FkArea fk_object_reach (const FkResolved *object);

/* Whether the engine starts a placement at all, unless a game gives it a behaviour. */
gboolean fk_object_runs (const FkResolved *object);
