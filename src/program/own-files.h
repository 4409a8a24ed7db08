/* The files that a game reads for itself, with fk_file_read(). */
#pragma once

#include <gio/gio.h>

#include "model/target.h"
#include "program/file-tree.h"

/* A folder's contents without what is hidden, or one file alone. Fails if the target cannot spell a name.
 * Adds the path of each file and folder that it reads to `paths`. */
FkFileTree *fk_own_files_read (GFile *place, const FkTarget *target, GPtrArray *paths, GError **error);
