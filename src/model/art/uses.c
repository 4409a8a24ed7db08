#include "model/art/uses.h"

#include <glib/gi18n.h>

#include "model/art/surfaces.h"
#include "model/art/types.h"
#include "model/game-art.h"
#include "model/paint/piece.h"
#include "model/rules/rules.h"

/* A Remap is a GHashTable from the id of a tile to that of its replacement, or 0. */
typedef GHashTable Remap;

static Remap *
remap_new (FkDocument *document, const GArray *tiles, FkId replacement)
{
  if (fk_document_find (document, FK_KIND_TILE, replacement) == NULL)
    replacement = 0;
  Remap *remap = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < tiles->len; i++) {
    FkId tile = g_array_index (tiles, FkId, i);
    if (tile != replacement && fk_document_find (document, FK_KIND_TILE, tile) != NULL)
      g_hash_table_insert (remap, GUINT_TO_POINTER (tile), GUINT_TO_POINTER (replacement));
  }
  return remap;
}

static gboolean
has_id (GHashTable *ids, FkId id)
{
  return id != 0 && g_hash_table_contains (ids, GUINT_TO_POINTER (id));
}

static FkId
remapped (Remap *remap, FkId tile)
{
  gpointer replacement = NULL;
  if (tile != 0 && g_hash_table_lookup_extended (remap, GUINT_TO_POINTER (tile), NULL, &replacement))
    return GPOINTER_TO_UINT (replacement);
  return tile;
}

/* Animation steps, terrain marks and game tiles all begin with their tile. */
G_STATIC_ASSERT (offsetof (FkAnimationStep, tile) == 0 && offsetof (FkTerrainTile, tile) == 0
                 && offsetof (FkGameTile, tile) == 0);

static FkId
tile_of_item (const GArray *list, guint index)
{
  return *(const FkId *) fk_list_item (list, index);
}

static gboolean
list_has_any (const GArray *list, GHashTable *ids)
{
  for (guint i = 0; i < list->len; i++)
    if (has_id (ids, tile_of_item (list, i)))
      return TRUE;
  return FALSE;
}

static void
add_list (GHashTable *ids, const GArray *list)
{
  for (guint i = 0; i < list->len; i++)
    g_hash_table_add (ids, GUINT_TO_POINTER (tile_of_item (list, i)));
}

void
fk_level_collect_tiles (FkDocument *document, const FkLevel *level, GHashTable *tiles)
{
  g_autoptr (GPtrArray) named = fk_level_parameter_tiles (document, level);
  for (guint i = 0; i < named->len; i++)
    g_hash_table_add (tiles, GUINT_TO_POINTER (((const FkRecord *) named->pdata[i])->id));
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, level->record.id);
  for (guint i = 0; i < layers->len; i++) {
    const FkGrid *grid = ((const FkLayer *) layers->pdata[i])->grid;
    for (int cell = 0; cell < grid->width * grid->height; cell++)
      if (cell == 0 || grid->cells[cell] != grid->cells[cell - 1])
        g_hash_table_add (tiles, GUINT_TO_POINTER (fk_cell_tile (grid->cells[cell])));
  }
  for (guint i = 0; i < level->game_tiles->len; i++) {
    const FkGameTile *listed = fk_list_item (level->game_tiles, i);
    g_hash_table_add (tiles, GUINT_TO_POINTER (listed->tile));
    g_hash_table_add (tiles, GUINT_TO_POINTER (listed->over));
  }
  g_hash_table_remove (tiles, GUINT_TO_POINTER (0));
}

/* The tiles that layers, terrain sets, levels and prefabs ask for themselves. */
static GHashTable *
find_painted (FkDocument *document)
{
  GHashTable *painted = g_hash_table_new (NULL, NULL);
  const GPtrArray *sets = fk_document_list (document, FK_KIND_TERRAIN, 0);
  for (guint i = 0; i < sets->len; i++)
    add_list (painted, ((const FkTerrain *) sets->pdata[i])->tiles);
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++)
    fk_level_collect_tiles (document, levels->pdata[i], painted);
  const GPtrArray *prefabs = fk_document_list (document, FK_KIND_PREFAB, 0);
  for (guint i = 0; i < prefabs->len; i++) {
    g_autoptr (FkPiece) piece = fk_piece_of_prefab (document, ((const FkRecord *) prefabs->pdata[i])->id);
    const GPtrArray *needed = fk_document_list (piece->document, FK_KIND_TILE, 0);
    for (guint j = 0; j < needed->len; j++)
      g_hash_table_add (painted, GUINT_TO_POINTER (((const FkRecord *) needed->pdata[j])->id));
  }
  return painted;
}

static void
collect_changed_to (const FkRuleSite *site, const FkRule *rule, gpointer tiles)
{
  for (guint i = 0; i < rule->actions->len; i++)
    g_hash_table_add (tiles, GUINT_TO_POINTER (g_array_index (rule->actions, FkAction, i).tile));
}

GArray *
fk_tiles_find_unused (FkDocument *document)
{
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  g_autoptr (GHashTable) kept = find_painted (document);
  g_autoptr (GPtrArray) to_follow = g_ptr_array_new ();
  for (guint i = 0; i < tiles->len; i++)
    fk_site_each_rule (&(FkRuleSite){ document, tiles->pdata[i] }, collect_changed_to, kept);
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    if (*tile->name != '\0')
      g_hash_table_add (kept, GUINT_TO_POINTER (tile->record.id));
    if (has_id (kept, tile->record.id))
      g_ptr_array_add (to_follow, tile->animation);
  }

  for (guint i = 0; i < to_follow->len; i++)
    for (guint step = 0; step < ((const GArray *) to_follow->pdata[i])->len; step++) {
      const FkTile *shown =
          fk_document_find (document, FK_KIND_TILE, tile_of_item (to_follow->pdata[i], step));
      if (shown != NULL && g_hash_table_add (kept, GUINT_TO_POINTER (shown->record.id)))
        g_ptr_array_add (to_follow, shown->animation);
    }

  GArray *unused = g_array_new (FALSE, FALSE, sizeof (FkId));
  for (guint i = 0; i < tiles->len; i++)
    if (!has_id (kept, ((const FkRecord *) tiles->pdata[i])->id))
      g_array_append_val (unused, ((const FkRecord *) tiles->pdata[i])->id);
  return unused;
}

static void
remap_cells (FkDocument *document, Remap *remap)
{
  g_autoptr (GPtrArray) layers = fk_document_list_all (document, FK_KIND_LAYER);
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    g_autoptr (FkGrid) cells = fk_grid_new (layer->grid->width, layer->grid->height);
    for (int at = 0; at < cells->width * cells->height; at++) {
      FkCell cell = layer->grid->cells[at];
      cells->cells[at] = fk_cell (remapped (remap, fk_cell_tile (cell)), fk_cell_flips (cell));
    }
    fk_document_paint (document, layer->record.id, 0, 0, cells);
  }
}

/* One whose tile is replaced keeps the name that the game knows it by. */
static void
remap_game_tiles (FkDocument *document, Remap *remap)
{
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++) {
    FkLevel *level = fk_record_copy (levels->pdata[i]);
    for (guint at = level->game_tiles->len; at-- > 0;) {
      FkGameTile *listed = fk_list_item (level->game_tiles, at);
      g_autofree char *name = fk_game_tile_name (document, listed);
      listed->tile = remapped (remap, listed->tile);
      listed->over = remapped (remap, listed->over);
      g_autofree char *new_name = listed->tile != 0 ? fk_game_tile_name (document, listed) : NULL;
      if (new_name == NULL)
        fk_list_remove (level->game_tiles, &fk_game_tile_schema, at);
      else if (!g_str_equal (name, new_name))
        fk_set_text (&listed->name, name);
    }
    fk_document_replace (document, level);
  }
}

/* The animation of `spared` is left alone, and so are those of the tiles being replaced. */
static void
remap_steps (FkDocument *document, Remap *remap, FkId spared)
{
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *each = tiles->pdata[i];
    if (each->record.id == spared || has_id (remap, each->record.id)
        || !list_has_any (each->animation, remap))
      continue;
    FkTile *tile = fk_record_copy (each);
    for (guint at = tile->animation->len; at-- > 0;) {
      FkAnimationStep *step = fk_list_item (tile->animation, at);
      step->tile = remapped (remap, step->tile);
      if (step->tile == 0)
        g_array_remove_index (tile->animation, at);
    }
    fk_document_replace (document, tile);
  }
}

/* A replacement takes over the marks of the tile that goes, unless it has its own. */
static void
remap_marks (FkDocument *document, Remap *remap)
{
  const GPtrArray *sets = fk_document_list (document, FK_KIND_TERRAIN, 0);
  for (guint i = 0; i < sets->len; i++) {
    FkTerrain *set = fk_record_copy (sets->pdata[i]);
    g_autoptr (GHashTable) marked = g_hash_table_new (NULL, NULL);
    add_list (marked, set->tiles);
    for (guint at = set->tiles->len; at-- > 0;) {
      FkTerrainTile *mark = fk_list_item (set->tiles, at);
      if (!has_id (remap, mark->tile))
        continue;
      mark->tile = remapped (remap, mark->tile);
      if (mark->tile == 0 || !g_hash_table_add (marked, GUINT_TO_POINTER (mark->tile)))
        fk_list_remove (set->tiles, &fk_terrain_tile_schema, at);
    }
    fk_document_replace (document, set);
  }
}

static void
redirect_rule (FkRule *rule, gconstpointer remap)
{
  fk_rule_redirect (rule, FK_KIND_TILE, (Remap *) remap);
}

/* A rule or a parameter whose tile goes without a replacement keeps its id, for the checks to report. */
static void
remap_rules_and_parameters (FkDocument *document, Remap *remap)
{
  fk_rules_edit_all (document, redirect_rule, remap);
  fk_parameters_redirect (document, FK_PARAMETER_TILE, remap);
}

void
fk_tiles_replace (FkDocument *document, const GArray *tiles, FkId replacement)
{
  g_autoptr (GHashTable) remap = remap_new (document, tiles, replacement);
  fk_document_begin (document, _ ("Replace Tiles"));
  remap_cells (document, remap);
  remap_game_tiles (document, remap);
  remap_rules_and_parameters (document, remap);
  remap_steps (document, remap, replacement);
  fk_document_commit (document);
}

static guint
delete_remapped (FkDocument *document, const char *label, Remap *remap)
{
  fk_document_begin (document, label);
  remap_cells (document, remap);
  remap_game_tiles (document, remap);
  remap_rules_and_parameters (document, remap);
  remap_steps (document, remap, 0);
  remap_marks (document, remap);
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = tiles->len; i-- > 0;)
    if (has_id (remap, ((const FkRecord *) tiles->pdata[i])->id))
      fk_document_remove (document, tiles->pdata[i]);
  if (g_hash_table_size (remap) > 0)
    fk_surfaces_drop_orphaned_profiles (document);
  fk_document_commit (document);
  return g_hash_table_size (remap);
}

void
fk_tiles_delete (FkDocument *document, const GArray *tiles, FkId replacement)
{
  g_autoptr (GHashTable) remap = remap_new (document, tiles, replacement);
  delete_remapped (document, _ ("Delete Tiles"), remap);
}

guint
fk_tiles_remove_unused (FkDocument *document)
{
  g_autoptr (GArray) unused = fk_tiles_find_unused (document);
  g_autoptr (GHashTable) remap = remap_new (document, unused, 0);
  return delete_remapped (document, _ ("Remove Unused Tiles"), remap);
}

/* Everything that the machine can tell about a tile. One with rules is like no other. */
static GBytes *
looks_of (FkDocument *document, const FkTile *tile)
{
  const guint picture_size = sizeof (FkPixel) * FK_TILE_SIZE * FK_TILE_SIZE;
  GByteArray *looks = g_byte_array_new ();
  g_byte_array_append (looks, (const guint8 *) &tile->surface, sizeof tile->surface);
  g_byte_array_append (looks, (const guint8 *) tile->picture->pixels, picture_size);
  if (tile->rules->len > 0)
    g_byte_array_append (looks, (const guint8 *) &tile->record.id, sizeof tile->record.id);
  for (guint i = 0; i < tile->animation->len; i++) {
    const FkAnimationStep *step = fk_list_item (tile->animation, i);
    const FkTile *shown = fk_document_find (document, FK_KIND_TILE, step->tile);
    g_byte_array_append (looks, (const guint8 *) &step->ticks, sizeof step->ticks);
    if (shown != NULL)
      g_byte_array_append (looks, (const guint8 *) shown->picture->pixels, picture_size);
  }
  return g_byte_array_free_to_bytes (looks);
}

/* Of those that look alike, the first with a name if there is one, so that the name lives on. */
static GHashTable *
find_kept_tiles (FkDocument *document)
{
  GHashTable *kept_tiles =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++) {
    FkTile *tile = tiles->pdata[i];
    g_autoptr (GBytes) looks = looks_of (document, tile);
    const FkTile *earlier = g_hash_table_lookup (kept_tiles, looks);
    if (earlier == NULL || (*earlier->name == '\0' && *tile->name != '\0'))
      g_hash_table_insert (kept_tiles, g_steal_pointer (&looks), tile);
  }
  return kept_tiles;
}

guint
fk_tiles_merge_duplicates (FkDocument *document)
{
  g_autoptr (GHashTable) kept_tiles = find_kept_tiles (document);
  g_autoptr (GHashTable) remap = g_hash_table_new (NULL, NULL);
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    g_autoptr (GBytes) looks = looks_of (document, tile);
    const FkTile *kept = g_hash_table_lookup (kept_tiles, looks);
    if (kept != tile && (*tile->name == '\0' || g_str_equal (tile->name, kept->name)))
      g_hash_table_insert (remap, GUINT_TO_POINTER (tile->record.id), GUINT_TO_POINTER (kept->record.id));
  }
  return delete_remapped (document, _ ("Merge Duplicate Tiles"), remap);
}
