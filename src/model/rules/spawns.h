/* The art that rules bring into a level. */
#pragma once

#include "model/document.h"

/* Each FkObjectType that the level's rules can spawn, with those that such a type spawns in turn. */
GPtrArray *fk_level_spawned_types (FkDocument *document, const FkLevel *level);
