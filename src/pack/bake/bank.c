#include "pack/bake/bank.h"

#include <string.h>

FkBank *
fk_bank_new (const FkProfiles *profiles)
{
  FkBank *bank = g_new0 (FkBank, 1);
  bank->tiles = g_array_new (FALSE, TRUE, sizeof (FkBakedTile));
  bank->steps = g_array_new (FALSE, FALSE, sizeof (FkBakedStep));
  bank->maps = g_array_new (FALSE, FALSE, sizeof (FkBakedMap));
  bank->own_codes = g_hash_table_new (NULL, NULL);
  memcpy (bank->profiles, profiles->heights, sizeof bank->profiles);
  return bank;
}

void
fk_bank_free (FkBank *bank)
{
  for (guint i = 0; i < bank->maps->len; i++) {
    FkBakedMap *map = &g_array_index (bank->maps, FkBakedMap, i);
    g_free (map->codes);
    g_free (map->back_codes);
    g_free (map->game_codes);
    g_free (map->stack_codes);
    g_array_unref (map->stacks);
    g_array_unref (map->other_states);
    g_array_unref (map->tile_changes);
  }
  g_hash_table_unref (bank->own_codes);
  g_array_unref (bank->maps);
  g_array_unref (bank->steps);
  g_array_unref (bank->tiles);
  g_free (bank);
}

int
fk_bank_code_of (const FkBank *bank, FkId tile)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (bank->own_codes, GUINT_TO_POINTER (tile))) - 1;
}

const FkBakedMap *
fk_bank_map_of (const FkBank *bank, const FkLevel *level)
{
  const FkBakedMap *map = (const FkBakedMap *) bank->maps->data;
  while (map->level != level)
    map++;
  return map;
}

static void
renumber (FkBank *bank, const guint16 *new_code)
{
  for (guint i = 0; i < bank->steps->len; i++) {
    FkBakedStep *step = &g_array_index (bank->steps, FkBakedStep, i);
    step->code = new_code[step->code];
  }
  for (guint i = 0; i < bank->maps->len; i++) {
    FkBakedMap *map = &g_array_index (bank->maps, FkBakedMap, i);
    gsize n_cells = (gsize) map->level->width * (gsize) map->level->height;
    for (gsize cell = 0; cell < n_cells; cell++)
      map->codes[cell] = new_code[map->codes[cell]];
    for (gsize cell = 0; map->back_codes != NULL && cell < n_cells; cell++)
      map->back_codes[cell] = new_code[map->back_codes[cell]];
    for (guint tile = 0; tile < map->level->game_tiles->len; tile++)
      map->game_codes[tile] = new_code[map->game_codes[tile]];
    for (guint stack = 0; stack < map->stacks->len; stack++)
      map->stack_codes[stack] = new_code[map->stack_codes[stack]];
    map->backdrop = new_code[map->backdrop];
  }

  GHashTableIter iter;
  gpointer own = NULL;
  g_hash_table_iter_init (&iter, bank->own_codes);
  while (g_hash_table_iter_next (&iter, NULL, &own))
    g_hash_table_iter_replace (&iter, GINT_TO_POINTER (new_code[GPOINTER_TO_INT (own) - 1] + 1));
}

void
fk_bank_put_blocking_last (FkBank *bank)
{
  g_autoptr (GArray) unsorted = bank->tiles;
  const FkBakedTile *tiles = (const FkBakedTile *) unsorted->data;
  g_autofree guint16 *new_code = g_new0 (guint16, unsorted->len + 1);
  bank->tiles = g_array_sized_new (FALSE, TRUE, sizeof (FkBakedTile), unsorted->len);
  for (int blocking = FALSE; blocking <= TRUE; blocking++) {
    bank->first_blocking = bank->tiles->len;
    for (guint code = 0; code < unsorted->len; code++)
      if (fk_surface_blocks (tiles[code].surface) == blocking) {
        new_code[code] = (guint16) bank->tiles->len;
        g_array_append_val (bank->tiles, tiles[code]);
      }
  }
  renumber (bank, new_code);
}

void
fk_bank_raise_first_blocking (FkBank *bank, guint code)
{
  guint gap = code - bank->first_blocking;
  if (gap == 0)
    return;
  g_autofree guint16 *new_code = g_new0 (guint16, bank->tiles->len + 1);
  for (guint old = 0; old < bank->tiles->len; old++)
    new_code[old] = (guint16) (old < bank->first_blocking ? old : old + gap);
  renumber (bank, new_code);

  g_autofree FkBakedTile *blanks = g_new0 (FkBakedTile, gap);
  g_array_insert_vals (bank->tiles, bank->first_blocking, blanks, gap);
  bank->first_blocking = code;
}
