/* A swarm: objects that bounce about inside the view, to load the machine by a known amount. */
#pragma once

#include "engine/firkin.h"

/* That a replay may ask for. Those that find no slot count as an overflow. */
enum { FK_MAX_SWARM = 256 };

void fk_swarm_add (FkWorld *world, uint16_t type, uint16_t count);
