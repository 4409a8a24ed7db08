#include "pack/bake/bake.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/game-art.h"
#include "pack/bake/bank.h"
#include "pack/bake/tile-pool.h"

typedef struct {
  FkDocument *document;
  const FkFit *fit;
  FkProfiles profiles;
  FkBank *bank;
  FkTilePool *pool;
  GArray *steps;    /* FkBakedStep, of the animation being baked */
  guint n_in_order; /* the first codes, which in sheet order are the tiles' own */
} Baker;

/* One layer's part in a stack, and how far its animation has got. */
typedef struct {
  const FkTile *tile;
  FkFlips flips;
  guint8 cover;
  guint step;
  int ticks_left;
} Part;

typedef struct {
  Part parts[FK_MAX_LAYERS];
  guint n_parts, n_animated;
  const guint8 *index; /* of each source index, in its playfield */
  guint8 backdrop;
  FkSurface surface;
  FkCell source;
} Recipe;

static int
ticks_of_step (const Part *part)
{
  return g_array_index (part->tile->animation, FkAnimationStep, part->step).ticks;
}

static gboolean
is_animated (const Part *part)
{
  return part->tile->animation->len > 1;
}

static void
add_part (Recipe *recipe, const FkTile *tile, FkFlips flips, int cover)
{
  Part *part = &recipe->parts[recipe->n_parts++];
  *part = (Part){ tile, flips, (guint8) cover };
  recipe->source = fk_cell (tile->record.id, flips);
  if (is_animated (part)) {
    part->ticks_left = ticks_of_step (part);
    recipe->n_animated++;
  }
}

/* Levels that share the fit may differ in their backdrops. */
static Recipe
empty_recipe (const Baker *baker, const FkLevel *level)
{
  const FkFit *fit = baker->fit;
  return (Recipe){ .index = fit->index, .backdrop = fit->parallax ? 0 : fit->index[level->backdrop] };
}

static void
read_recipe (const Baker *baker, const FkStacks *stacks, guint stack, Recipe *recipe)
{
  const FkCell *cells = fk_stacks_cells (stacks, stack);
  guint first_seen = g_array_index (stacks->stacks, FkStack, stack).first_seen;
  *recipe = empty_recipe (baker, stacks->level);
  recipe->surface = fk_stacks_surface (stacks, stack, baker->document, &baker->profiles);
  if (baker->fit->parallax && stacks->back == NULL)
    recipe->index = baker->fit->back_index;
  for (guint i = 0; i < stacks->n_layers; i++) {
    int cover = fk_layer_cover (stacks->layers[i]);
    if (cells[i] != 0 && (i >= first_seen || cover > 0))
      add_part (recipe, fk_document_find (baker->document, FK_KIND_TILE, fk_cell_tile (cells[i])),
                fk_cell_flips (cells[i]), cover);
  }
}

/* The stack as it looks now. Returns the tile whose pixels are on top, or 0. */
static FkId
compose (const Baker *baker, const Recipe *recipe, FkBakedTile *baked)
{
  *baked = (FkBakedTile){ .surface = recipe->surface, .source = recipe->source };
  memset (baked->pixels, recipe->backdrop, FK_TILE_PIXELS);

  FkId top = 0;
  for (const Part *part = recipe->parts; part < recipe->parts + recipe->n_parts; part++) {
    const FkTile *shown = fk_tile_step (baker->document, part->tile, part->step);
    if (shown == NULL)
      continue;

    FkPixel spare[FK_TILE_PIXELS];
    const FkPixel *pixels = fk_tile_pixels (shown, part->flips, spare);
    for (int i = 0; i < FK_TILE_PIXELS; i++)
      if (pixels[i] != FK_CLEAR)
        baked->pixels[i] = recipe->index[pixels[i]];
    for (int i = 0; part->cover > 0 && i < FK_TILE_PIXELS; i++)
      if (pixels[i] != FK_CLEAR)
        baked->cover[i] = MAX (baked->cover[i], part->cover);
    top = shown->record.id;
  }
  return top;
}

/* In sheet order a tile keeps its own code, even where another looks the same, and an empty cell is not
 * taken for a blank tile. */
static guint
code_for (const Baker *baker, FkId top, const FkBakedTile *baked, const FkBakedStep *steps)
{
  int own = fk_bank_code_of (baker->bank, top);
  if (own >= 0 && fk_tile_pool_holds (baker->pool, (guint) own, baked, steps))
    return (guint) own;

  guint code = fk_tile_pool_intern (baker->pool, baked, steps);
  if (top == 0 && code < baker->n_in_order) {
    code = baker->bank->tiles->len;
    fk_tile_pool_reserve (baker->pool, 1);
    fk_tile_pool_fill (baker->pool, code, baked, steps);
  }
  return code;
}

/* Runs on to the next change in any part. Returns the ticks passed; `restarted` is TRUE if every part is
 * then at its beginning. */
static int
advance (Recipe *recipe, gboolean *restarted)
{
  Part *end = recipe->parts + recipe->n_parts;
  int ticks = G_MAXINT;
  for (Part *part = recipe->parts; part < end; part++)
    if (is_animated (part))
      ticks = MIN (ticks, part->ticks_left);

  *restarted = TRUE;
  for (Part *part = recipe->parts; part < end; part++) {
    if (!is_animated (part))
      continue;
    part->ticks_left -= ticks;
    if (part->ticks_left == 0) {
      part->step = (part->step + 1) % part->tile->animation->len;
      part->ticks_left = ticks_of_step (part);
    }
    *restarted &= part->step == 0 && part->ticks_left == ticks_of_step (part);
  }
  return ticks;
}

static void
append_step (GArray *steps, guint code, int ticks)
{
  FkBakedStep *last = steps->len > 0 ? &g_array_index (steps, FkBakedStep, steps->len - 1) : NULL;
  FkBakedStep step = { (guint16) code, (guint16) ticks };
  if (last != NULL && last->code == code && last->ticks + ticks <= G_MAXINT16)
    last->ticks += ticks;
  else
    g_array_append_val (steps, step);
}

/* Leaves the tile's steps in the baker. FALSE if stacked animations take too long to come round together. */
static gboolean
bake_recipe (Baker *baker, Recipe *recipe, FkBakedTile *baked)
{
  g_array_set_size (baker->steps, 0);
  gboolean restarted = recipe->n_animated == 0;
  for (guint n_steps = 0; !restarted; n_steps++) {
    if (recipe->n_animated > 1 && n_steps == FK_MAX_STACKED_STEPS)
      return FALSE;
    guint code = code_for (baker, compose (baker, recipe, baked), baked, NULL);
    append_step (baker->steps, code, advance (recipe, &restarted));
  }

  compose (baker, recipe, baked);
  baked->n_steps = baker->steps->len > 1 ? baker->steps->len : 0;
  return TRUE;
}

static gboolean
has_codes_left (const Baker *baker, const FkLevel *level, GError **error)
{
  return baker->bank->tiles->len <= FK_MAX_CODES
         || fk_fail (error, FK_ERROR_LIMIT,
                     _ ("The layers and flips of level \"%s\" make more than %d different tiles. "
                        "Let fewer kinds of tile overlap, or split the level."),
                     level->name, FK_MAX_CODES);
}

static gboolean
bake_stack (Baker *baker, const FkStacks *stacks, guint stack, guint16 *code, GError **error)
{
  const FkLevel *level = stacks->level;
  Recipe recipe;
  FkBakedTile baked;
  read_recipe (baker, stacks, stack, &recipe);
  if (!bake_recipe (baker, &recipe, &baked)) {
    FkPoint cell = fk_stacks_first_cell (stacks, stack);
    return fk_fail (
        error, FK_ERROR_LIMIT,
        _ ("In level \"%s\", the animations stacked at cell %d,%d take more than %d steps to come "
           "round together. Give them the same length, or lengths that divide each other."),
        level->name, cell.x, cell.y, FK_MAX_STACKED_STEPS);
  }

  *code =
      (guint16) code_for (baker, fk_cell_tile (recipe.source), &baked, (FkBakedStep *) baker->steps->data);
  return has_codes_left (baker, level, error);
}

/* The engine finds a cell's rules by its code, so a stack with rules has one to itself. */
static void
part_stacks_with_rules (Baker *baker, const FkStacks *stacks, guint16 *codes)
{
  const FkStack *all = (const FkStack *) stacks->stacks->data;
  g_autofree guint8 *is_taken = g_new0 (guint8, baker->bank->tiles->len);
  for (guint stack = 0; stack < stacks->stacks->len; stack++)
    is_taken[codes[stack]] |= all[stack].tile_with_rules == 0;
  for (guint stack = 0; stack < stacks->stacks->len; stack++) {
    guint16 code = codes[stack];
    if (all[stack].tile_with_rules != 0 && is_taken[code])
      codes[stack] = (guint16) fk_tile_pool_copy (baker->pool, code);
    is_taken[code] = TRUE;
  }
}

/* Returns each stack's code. */
static guint16 *
bake_each_stack (Baker *baker, const FkStacks *stacks, GError **error)
{
  g_autofree guint16 *codes = g_new (guint16, stacks->stacks->len);
  for (guint stack = 0; stack < stacks->stacks->len; stack++)
    if (!bake_stack (baker, stacks, stack, &codes[stack], error))
      return NULL;
  part_stacks_with_rules (baker, stacks, codes);
  return g_steal_pointer (&codes);
}

static guint16 *
codes_of_cells (const FkStacks *stacks, const guint16 *stack_codes)
{
  gsize n_cells = (gsize) stacks->level->width * (gsize) stacks->level->height;
  guint16 *codes = g_new (guint16, n_cells);
  for (gsize i = 0; i < n_cells; i++)
    codes[i] = stack_codes[fk_stacks_at (stacks, i)];
  return codes;
}

static gboolean
bake_game_tile (Baker *baker, const FkLevel *level, const FkGameTile *tile, guint16 *code, GError **error)
{
  FkCell cells[FK_GAME_TILE_LAYERS];
  fk_game_tile_cells (tile, cells);
  Recipe recipe = empty_recipe (baker, level);
  recipe.surface = fk_surface_of_stack (baker->document, &baker->profiles, cells, FK_GAME_TILE_LAYERS);
  if (tile->over != 0)
    add_part (&recipe, fk_document_find (baker->document, FK_KIND_TILE, tile->over), FK_FLIP_NONE, 0);
  add_part (&recipe, fk_document_find (baker->document, FK_KIND_TILE, tile->tile), (FkFlips) tile->flips,
            tile->priority);

  FkBakedTile baked;
  if (!bake_recipe (baker, &recipe, &baked)) {
    g_autofree char *name = fk_game_tile_name (baker->document, tile);
    return fk_fail (
        error, FK_ERROR_LIMIT,
        _ ("In level \"%s\", the animations stacked in game tile \"%s\" take more than %d steps to come "
           "round together. Give them the same length, or lengths that divide each other."),
        level->name, name, FK_MAX_STACKED_STEPS);
  }
  *code = (guint16) code_for (baker, tile->tile, &baked, (FkBakedStep *) baker->steps->data);
  return TRUE;
}

static gboolean
bake_level (Baker *baker, const FkStacks *stacks, const FkTarget *target, GError **error)
{
  const FkLevel *level = stacks->level;
  FkBakedMap added = { .level = level,
                       .stacks = g_array_ref (stacks->stacks),
                       .other_states = g_array_ref (stacks->other_states),
                       .tile_changes = g_array_ref (stacks->tile_changes) };
  GArray *maps = g_array_append_val (baker->bank->maps, added);
  FkBakedMap *map = &g_array_index (maps, FkBakedMap, maps->len - 1);
  map->game_codes = g_new (guint16, level->game_tiles->len);
  for (guint i = 0; i < level->game_tiles->len; i++)
    if (!bake_game_tile (baker, level, fk_list_item (level->game_tiles, i), &map->game_codes[i], error))
      return FALSE;

  map->stack_codes = bake_each_stack (baker, stacks, error);
  if (map->stack_codes == NULL)
    return FALSE;
  map->codes = codes_of_cells (stacks, map->stack_codes);
  if (stacks->back != NULL) {
    g_autofree guint16 *back_codes = bake_each_stack (baker, stacks->back, error);
    if (back_codes == NULL)
      return FALSE;
    map->back_codes = codes_of_cells (stacks->back, back_codes);
  }

  if (stacks->back != NULL || fk_level_is_smaller_than_view (level, target)) {
    Recipe recipe = empty_recipe (baker, level);
    FkBakedTile baked;
    compose (baker, &recipe, &baked);
    map->backdrop = (guint16) fk_tile_pool_intern (baker->pool, &baked, NULL);
  }
  return has_codes_left (baker, level, error);
}

/* `code` is one set aside for it, or -1. */
static void
bake_alone (Baker *baker, const FkTile *tile, const FkLevel *level, int code)
{
  Recipe recipe = empty_recipe (baker, level);
  recipe.surface = fk_surface_flip (&baker->profiles, (FkSurface) tile->surface, FK_FLIP_NONE, NULL);
  FkBakedTile baked;
  add_part (&recipe, tile, FK_FLIP_NONE, 0);
  bake_recipe (baker, &recipe, &baked);

  const FkBakedStep *steps = (const FkBakedStep *) baker->steps->data;
  if (code >= 0)
    fk_tile_pool_fill (baker->pool, (guint) code, &baked, steps);
  else
    code = (int) fk_tile_pool_intern (baker->pool, &baked, steps);
  g_hash_table_insert (baker->bank->own_codes, GUINT_TO_POINTER (tile->record.id),
                       GINT_TO_POINTER (code + 1));
}

/* Still tiles go first, so that the steps of animations can find their codes. */
static void
bake_sheet (Baker *baker, const FkLevel *level)
{
  const GPtrArray *tiles = fk_document_list (baker->document, FK_KIND_TILE, 0);
  fk_tile_pool_reserve (baker->pool, tiles->len);
  baker->n_in_order = tiles->len;
  for (int animated = FALSE; animated <= TRUE; animated++)
    for (guint i = 0; i < tiles->len; i++)
      if ((fk_tile_n_steps (tiles->pdata[i]) > 1) == animated)
        bake_alone (baker, tiles->pdata[i], level, (int) i);
}

/* They come first, so that they have the same places in every level that has them all. */
static void
bake_named_tiles (Baker *baker, const FkStacks *stacks)
{
  g_autoptr (GPtrArray) tiles = fk_stacks_named_tiles (stacks, baker->document);
  for (guint i = 0; i < tiles->len; i++)
    if (fk_bank_code_of (baker->bank, ((const FkRecord *) tiles->pdata[i])->id) < 0)
      bake_alone (baker, tiles->pdata[i], stacks->level, -1);
}

static gboolean
steps_can_be_counted (const FkBank *bank, GError **error)
{
  for (guint code = 0; code < bank->tiles->len; code++) {
    const FkBakedTile *tile = &g_array_index (bank->tiles, FkBakedTile, code);
    if (tile->n_steps > FK_MAX_STEPS)
      return fk_fail (error, FK_ERROR_LIMIT,
                      _ ("The animation of tile %u has more than %d steps. Shorten it."),
                      fk_cell_tile (tile->source), FK_MAX_STEPS);
  }
  return TRUE;
}

FkBank *
fk_bake_stacks (FkDocument *document, const GPtrArray *stacks, const FkTarget *target, const FkFit *fit,
                FkBakeOrder order, GError **error)
{
  Baker baker = { document, fit };
  fk_profiles_init (&baker.profiles, document);
  g_autoptr (FkBank) bank = baker.bank = fk_bank_new (&baker.profiles);
  g_autoptr (FkTilePool) pool = baker.pool = fk_tile_pool_new (bank);
  g_autoptr (GArray) steps = baker.steps = g_array_new (FALSE, FALSE, sizeof (FkBakedStep));

  if (order == FK_BAKE_SHEET_ORDER)
    bake_sheet (&baker, ((const FkStacks *) stacks->pdata[0])->level);
  for (guint i = 0; i < stacks->len; i++)
    bake_named_tiles (&baker, stacks->pdata[i]);
  for (guint i = 0; i < stacks->len; i++)
    if (!bake_level (&baker, stacks->pdata[i], target, error))
      return NULL;
  if (!steps_can_be_counted (bank, error))
    return NULL;
  if (order == FK_BAKE_DENSE)
    fk_bank_put_blocking_last (bank);
  return g_steal_pointer (&bank);
}
