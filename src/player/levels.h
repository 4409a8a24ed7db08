/* Finding the pack, getting memory for its levels, and bringing each one in. */
#pragma once

#include "engine/engine.h"

/* With the operating system running. Fills in the pack and the memory, or tells the user why it cannot. */
bool fk_levels_prepare (FkSetup *setup);
/* With the machine taken over and nothing on display. Returns false if the level cannot be read and the user
 * gives up; no level is then loaded, and the game must end. */
bool fk_levels_load (FkEngine *engine, uint16_t level);
