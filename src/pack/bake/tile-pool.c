#include "pack/bake/tile-pool.h"

#include <string.h>

/* Tiles move as the bank grows, so the table leads to codes, chained where their hashes are equal. */
struct FkTilePool {
  FkBank *bank;
  GHashTable *chains; /* a hash to the latest code with it, plus 1 */
  GArray *earlier;    /* guint, by code: the one before it in its chain, plus 1 */
};

FkTilePool *
fk_tile_pool_new (FkBank *bank)
{
  FkTilePool *self = g_new (FkTilePool, 1);
  *self = (FkTilePool){ bank, g_hash_table_new (NULL, NULL), g_array_new (FALSE, TRUE, sizeof (guint)) };
  return self;
}

void
fk_tile_pool_free (FkTilePool *self)
{
  g_hash_table_unref (self->chains);
  g_array_unref (self->earlier);
  g_free (self);
}

static guint64
mix (guint64 hash, guint64 value)
{
  hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
  return hash ^ hash >> 32;
}

guint64
fk_baked_tile_hash (const FkBakedTile *tile)
{
  guint64 hash = tile->surface;
  for (gsize i = 0; i < FK_TILE_PIXELS; i += sizeof (guint64)) {
    guint64 pixels = 0;
    guint64 cover = 0;
    memcpy (&pixels, tile->pixels + i, sizeof pixels);
    memcpy (&cover, tile->cover + i, sizeof cover);
    hash = mix (hash, pixels + (cover << 4));
  }
  return mix (hash, tile->n_steps);
}

static gpointer
hash_of (const FkBakedTile *tile, const FkBakedStep *steps)
{
  guint64 hash = fk_baked_tile_hash (tile);
  for (guint i = 0; i < tile->n_steps; i++)
    hash = mix (hash, (guint64) steps[i].code << 16 | steps[i].ticks);
  return GUINT_TO_POINTER ((guint) hash);
}

gboolean
fk_tile_pool_holds (const FkTilePool *self, guint code, const FkBakedTile *tile, const FkBakedStep *steps)
{
  const FkBakedTile *held = &g_array_index (self->bank->tiles, FkBakedTile, code);
  return held->surface == tile->surface && held->n_steps == tile->n_steps
         && memcmp (held->pixels, tile->pixels, FK_TILE_PIXELS) == 0
         && memcmp (held->cover, tile->cover, FK_TILE_PIXELS) == 0
         && (tile->n_steps == 0
             || memcmp (&g_array_index (self->bank->steps, FkBakedStep, held->first_step), steps,
                        tile->n_steps * sizeof (FkBakedStep))
                    == 0);
}

void
fk_tile_pool_reserve (FkTilePool *self, guint n_codes)
{
  g_array_set_size (self->bank->tiles, self->bank->tiles->len + n_codes);
  g_array_set_size (self->earlier, self->bank->tiles->len);
}

void
fk_tile_pool_fill (FkTilePool *self, guint code, const FkBakedTile *tile, const FkBakedStep *steps)
{
  FkBakedTile *held = &g_array_index (self->bank->tiles, FkBakedTile, code);
  *held = *tile;
  held->first_step = tile->n_steps > 0 ? self->bank->steps->len : 0;
  g_array_append_vals (self->bank->steps, steps, tile->n_steps);

  gpointer hash = hash_of (tile, steps);
  g_array_index (self->earlier, guint, code) = GPOINTER_TO_UINT (g_hash_table_lookup (self->chains, hash));
  g_hash_table_insert (self->chains, hash, GUINT_TO_POINTER (code + 1));
}

guint
fk_tile_pool_intern (FkTilePool *self, const FkBakedTile *tile, const FkBakedStep *steps)
{
  for (guint link = GPOINTER_TO_UINT (g_hash_table_lookup (self->chains, hash_of (tile, steps))); link != 0;
       link = g_array_index (self->earlier, guint, link - 1))
    if (fk_tile_pool_holds (self, link - 1, tile, steps))
      return link - 1;

  guint code = self->bank->tiles->len;
  fk_tile_pool_reserve (self, 1);
  fk_tile_pool_fill (self, code, tile, steps);
  return code;
}

guint
fk_tile_pool_copy (FkTilePool *self, guint code)
{
  GArray *tiles = self->bank->tiles;
  fk_tile_pool_reserve (self, 1);
  g_array_index (tiles, FkBakedTile, tiles->len - 1) = g_array_index (tiles, FkBakedTile, code);
  return tiles->len - 1;
}
