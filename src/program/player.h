/* Firkin's own players, which are embedded in its programs. */
#pragma once

#include "model/target.h"
#include "program/elf.h"

/* It is of no size if this build has no players. */
const FkLinked *fk_built_in_player (const FkTarget *target);
gboolean fk_has_built_in_player (const FkTarget *target, GError **error);
