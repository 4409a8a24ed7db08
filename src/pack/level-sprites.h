/* Which of the project's sprites a level needs, and which of those both ways round. */
#pragma once

#include "pack/banks.h"

/* An FkSpriteNeed for each sprite, in the project's order. */
guint8 *fk_level_sprite_needs (FkDocument *document, const FkLevel *level);
/* The same for a bank: all that its levels need, and the sprites of the types that a replay swarms. */
guint8 *fk_bank_sprite_needs (FkDocument *document, const FkPackOptions *options, const FkBanks *banks,
                              guint bank, FkNotices *notices);
