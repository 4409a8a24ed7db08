/* An Amiga's 880 KB disk in the old file system, the only one that Kickstart 1.3 boots from.
 * Beside the files, it holds icons and a start-up sequence that runs the program. */
#pragma once

#include "program/file-tree.h"

#define FK_OFS_PROGRAM "game"

gsize fk_ofs_capacity (void);
gsize fk_ofs_space (const FkFileTree *files);
/* `label` is ASCII, without ":" or "/". */
GBytes *fk_ofs_build (const char *label, const FkFileTree *files);
