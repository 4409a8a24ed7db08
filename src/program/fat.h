/* An Atari's 360 or 720 KB disk in FAT12, which a PC reads too. The files are in the folder AUTO, whose
 * programs TOS runs before the desktop. */
#pragma once

#include "program/file-tree.h"

gsize fk_fat_capacity (guint n_sides);
gsize fk_fat_space (const FkFileTree *files);
/* `label` is ASCII letters, digits, "-" and "_". */
GBytes *fk_fat_build (guint n_sides, const char *label, const FkFileTree *files);
