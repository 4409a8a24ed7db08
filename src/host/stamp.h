/* What a game's desktop build was made for. kit/firkin.mk puts a text into the program, with these lines:
 * a mark, Firkin's version, the target, and then "SYMBOL VALUE" for each symbol that the game uses. */
#pragma once

#include "model/target.h"

/* `program` is its file, or the stamp alone, and `symbols` is a pack's C header. Fails unless the game suits
 * that pack. */
gboolean fk_stamp_check (GBytes *program, const FkTarget *target, GBytes *symbols, GError **error);
/* Fails unless it is a game that this Firkin can run. */
gboolean fk_stamp_check_version (GBytes *program, GError **error);
