#include "model/colour/usage.h"

#include "model/game-art.h"
#include "model/objects.h"

/* Counts what shows through `open`, which is FK_CLEAR where the layers above are, and then closes it
 * wherever the cell is opaque in every step. */
static void
count_cell (FkDocument *document, FkCell cell, guint64 n_cells, FkPixel *open, guint64 *counts)
{
  const FkTile *tile = fk_document_find (document, FK_KIND_TILE, fk_cell_tile (cell));
  guint64 weight = MAX (n_cells / fk_tile_n_steps (tile), 1);
  FkPixel ever_clear[FK_TILE_PIXELS] = { 0 };

  for (guint step = 0; step < fk_tile_n_steps (tile); step++) {
    const FkTile *shown = fk_tile_step (document, tile, step);
    FkPixel spare[FK_TILE_PIXELS];
    const FkPixel *pixels = shown != NULL ? fk_tile_pixels (shown, fk_cell_flips (cell), spare) : NULL;
    for (int i = 0; i < FK_TILE_PIXELS; i++)
      if (pixels == NULL || pixels[i] == FK_CLEAR)
        ever_clear[i] = FK_CLEAR;
      else if (open[i])
        counts[pixels[i]] += weight;
  }

  for (int i = 0; i < FK_TILE_PIXELS; i++)
    open[i] &= ever_clear[i];
}

/* `cells` are the layers of the stacks' playfield from the bottom up, and stand in `n_cells` places. */
static void
count_layers (FkDocument *document, const FkStacks *stacks, const FkCell *cells, guint n_layers,
              guint64 n_cells, guint64 *counts)
{
  FkPixel open[FK_TILE_PIXELS];
  for (int i = 0; i < FK_TILE_PIXELS; i++)
    open[i] = FK_CLEAR;

  for (guint layer = n_layers; layer-- > 0;)
    if (cells[layer] != 0)
      count_cell (document, cells[layer], n_cells, open, counts);

  guint n_open = 0;
  for (int i = 0; i < FK_TILE_PIXELS; i++)
    n_open += open[i] != 0;
  if (stacks->back == NULL)
    counts[stacks->level->backdrop] += n_open * n_cells;
}

void
fk_usage_add_stack (FkDocument *document, const FkStacks *stacks, guint number, guint64 *counts)
{
  const FkStack *stack = &g_array_index (stacks->stacks, FkStack, number);
  count_layers (document, stacks, fk_stacks_cells (stacks, number) + stack->first_seen,
                stacks->n_layers - stack->first_seen, stack->n_cells, counts);
}

void
fk_usage_add_game_tile (FkDocument *document, const FkStacks *stacks, const FkGameTile *tile, guint64 *counts)
{
  FkCell cells[FK_GAME_TILE_LAYERS];
  fk_game_tile_cells (tile, cells);
  count_layers (document, stacks, cells, FK_GAME_TILE_LAYERS, 1, counts);
}

void
fk_usage_add_sprite (const FkSprite *sprite, guint64 n_objects, guint64 *counts)
{
  for (guint i = 0; i < sprite->frames->len; i++) {
    const FkPicture *picture = g_array_index (sprite->frames, FkFrame, i).picture;
    for (gsize at = 0; at < (gsize) picture->width * (gsize) picture->height; at++)
      if (picture->pixels[at] != FK_CLEAR)
        counts[picture->pixels[at]] += n_objects;
  }
}

static void
tally_sprite (GHashTable *tally, const FkSprite *sprite)
{
  if (sprite != NULL)
    g_hash_table_insert (tally, (gpointer) sprite,
                         GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (tally, sprite)) + 1));
}

static void
count_objects (FkDocument *document, const FkLevel *level, guint64 *counts)
{
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  g_autoptr (GHashTable) tally = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < placements->len; i++)
    tally_sprite (tally, fk_resolve_placement (document, placements->pdata[i]).sprite);
  tally_sprite (tally, fk_resolve_hero (document, level).sprite);
  g_autoptr (GPtrArray) listed = fk_level_listed_sprites (document, level);
  for (guint i = 0; i < listed->len; i++)
    tally_sprite (tally, listed->pdata[i]);

  GHashTableIter iter;
  gpointer sprite = NULL;
  gpointer n_objects = NULL;
  g_hash_table_iter_init (&iter, tally);
  while (g_hash_table_iter_next (&iter, &sprite, &n_objects))
    fk_usage_add_sprite (sprite, GPOINTER_TO_UINT (n_objects), counts);
}

void
fk_usage_count (FkDocument *document, const FkStacks *stacks, FkUsage *usage)
{
  *usage = (FkUsage){ 0 };
  for (guint stack = 0; stack < stacks->stacks->len; stack++)
    fk_usage_add_stack (document, stacks, stack, usage->tiles);
  for (guint i = 0; i < stacks->level->game_tiles->len; i++)
    fk_usage_add_game_tile (document, stacks, fk_list_item (stacks->level->game_tiles, i), usage->tiles);
  for (guint stack = 0; stacks->back != NULL && stack < stacks->back->stacks->len; stack++)
    fk_usage_add_stack (document, stacks->back, stack, usage->back);
  usage->back[stacks->level->backdrop] = 0;
  count_objects (document, stacks->level, usage->sprites);
}

void
fk_usage_add_every_tile (FkDocument *document, const FkLevel *level, FkUsage *usage)
{
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++) {
    const FkPixel *pixels = ((const FkTile *) tiles->pdata[i])->picture->pixels;
    for (int at = 0; at < FK_TILE_PIXELS; at++)
      usage->tiles[pixels[at] == FK_CLEAR ? level->backdrop : pixels[at]]++;
  }
}
