/* Sorting a pack's levels into banks. A bank holds the art that its levels need and no other, so each level
 * has its own unless sharing.h finds a reason. */
#pragma once

#include "pack/bake/bake.h"
#include "pack/pack.h"

/* What a level needs of a sprite. Each includes those before. */
typedef enum { FK_NEED_NONE, FK_NEED_FRAMES, FK_NEED_MIRRORS } FkSpriteNeed;

typedef struct {
  const FkLevel *level;
  FkFit fit;
  guint8 *sprites; /* an FkSpriteNeed for each of the project's */
  guint bank;
} FkBakedLevel;

typedef struct {
  GArray *levels;   /* FkBakedLevel, in the pack's order */
  GPtrArray *banks; /* FkBank, in the order of their first levels */
} FkBanks;

/* Exactly as fk_pack_build() has them. They do not depend on the option `swarmed`, so a
 * game's symbols hold for all its exports. */
FkBanks *fk_banks_new (FkDocument *document, const FkPackOptions *options, FkNotices *notices,
                       GError **error);
void fk_banks_free (FkBanks *banks);

/* fk_pack_build(), for a caller that needs the banks too. `kept` may be NULL. */
GBytes *fk_pack_build_with_banks (FkDocument *document, const FkPackOptions *options, FkBanks **kept,
                                  FkNotices *notices, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkBanks, fk_banks_free)
