/* Reading levels from disk. engine/payload.h describes their files. */
#pragma once

#include "engine/stage.h"
#include "player/files.h"

/* Unpacks the level's sections into their rooms, but for a bank that is still there. The machine is ours, and
 * shows nothing. If it fails, `path` names the file at fault, and no room keeps its contents. */
bool fk_level_files_read (const FkSetup *setup, uint16_t level, char path[FK_LONGEST_OWN_PATH + 1],
                          bool is_new_disk);
