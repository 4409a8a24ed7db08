/* A bank's tiles while it is baked: each distinct one is kept once, under the next code. */
#pragma once

#include "pack/bake/bake.h"

typedef struct FkTilePool FkTilePool;

/* Adds to the bank's `tiles` and `steps`. */
FkTilePool *fk_tile_pool_new (FkBank *bank);
void fk_tile_pool_free (FkTilePool *self);

/* `steps` holds the tile's `n_steps`; its `first_step` is filled in here. The code may be past the limit. */
guint fk_tile_pool_intern (FkTilePool *self, const FkBakedTile *tile, const FkBakedStep *steps);
/* Gives the same tile a second code. */
guint fk_tile_pool_copy (FkTilePool *self, guint code);

/* Sets the next codes aside, to be filled even with tiles that are equal. */
void fk_tile_pool_reserve (FkTilePool *self, guint n_codes);
void fk_tile_pool_fill (FkTilePool *self, guint code, const FkBakedTile *tile, const FkBakedStep *steps);
gboolean fk_tile_pool_holds (const FkTilePool *self, guint code, const FkBakedTile *tile,
                             const FkBakedStep *steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkTilePool, fk_tile_pool_free)
