/* The cutter's frames, the cycles made of them, and one cycle playing beside its mirror image. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_CYCLE_LIST (fk_cycle_list_get_type ())
G_DECLARE_FINAL_TYPE (FkCycleList, fk_cycle_list, FK, CYCLE_LIST, FkSessionBox)

/* Call again whenever the sprite has changed. `sprite` may be 0. */
void fk_cycle_list_show (FkCycleList *self, FkId sprite);
