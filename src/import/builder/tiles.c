/* The document's tiles. A scene tile that is a block of whole tiles is cut once, and stays linked to its
 * place in the sheet. Anything else becomes composites, which have no such place. */
#include <string.h>

#include "import/builder/build.h"

enum { MOST_STEPS = 256, LONGEST_PERIOD = 1 << 24 };

static guint
hash_look (gconstpointer tile)
{
  return fk_picture_hash (((const FkTile *) tile)->picture) ^ (guint) ((const FkTile *) tile)->surface;
}

static gboolean
look_alike (gconstpointer a, gconstpointer b)
{
  const FkTile *first = a;
  const FkTile *second = b;
  guint n_steps = first->animation->len;
  return first->surface == second->surface && fk_picture_equal (first->picture, second->picture)
         && n_steps == second->animation->len
         && (n_steps == 0
             || memcmp (first->animation->data, second->animation->data, n_steps * sizeof (FkAnimationStep))
                    == 0);
}

static guint
hash_place (gconstpointer data)
{
  const FkTile *tile = data;
  return tile->sheet << 24 ^ (guint) tile->sheet_row << 12 ^ (guint) tile->sheet_column;
}

static gboolean
same_place (gconstpointer a, gconstpointer b)
{
  const FkTile *first = a;
  const FkTile *second = b;
  return first->sheet == second->sheet && first->sheet_column == second->sheet_column
         && first->sheet_row == second->sheet_row;
}

static void
remember (GHashTable *table, const FkTile *tile)
{
  if (!g_hash_table_contains (table, tile))
    g_hash_table_add (table, fk_record_ref (tile));
}

void
fk_build_index_tiles (FkBuild *build)
{
  const GPtrArray *tiles = fk_document_list (build->document, FK_KIND_TILE, 0);
  build->alike = g_hash_table_new_full (hash_look, look_alike, fk_record_unref, NULL);
  build->known = g_hash_table_new_full (hash_place, same_place, fk_record_unref, NULL);
  for (guint i = 0; i < tiles->len; i++) {
    remember (build->alike, tiles->pdata[i]);
    remember (build->known, tiles->pdata[i]);
  }
}

static gboolean
add_tile (FkBuild *build, FkTile *tile, FkCell *cell, GError **error)
{
  if (fk_document_list (build->document, FK_KIND_TILE, 0)->len >= FK_MAX_TILES)
    return fk_fail (error, FK_ERROR_LIMIT,
                    _ ("it needs more tiles than the limit of %d. Use fewer or smaller sheets."),
                    FK_MAX_TILES);
  *cell = fk_document_add (build->document, fk_record_ref (tile));
  build->summary->n_tiles++;
  return TRUE;
}

static gboolean
is_nothing (const FkTile *tile)
{
  for (int i = 0; i < FK_TILE_SIZE * FK_TILE_SIZE; i++)
    if (tile->picture->pixels[i] != FK_CLEAR)
      return FALSE;
  return tile->surface == 0 && tile->animation->len == 0;
}

static gboolean
find_or_add (FkBuild *build, FkTile *tile, FkCell *cell, GError **error)
{
  static const FkFlips mirrors[] = { FK_FLIP_NONE, FK_FLIP_X, FK_FLIP_Y, FK_FLIP_X | FK_FLIP_Y };
  for (gsize i = 0; i < (build->scene->merge_tiles ? G_N_ELEMENTS (mirrors) : 1); i++) {
    g_autoptr (FkPicture) mirrored = i > 0 ? fk_picture_flip (tile->picture, mirrors[i]) : NULL;
    FkTile wanted = *tile;
    wanted.picture = i > 0 ? mirrored : tile->picture;
    const FkTile *found = g_hash_table_lookup (build->alike, &wanted);
    if (found != NULL) {
      *cell = fk_cell (found->record.id, mirrors[i]);
      return TRUE;
    }
  }
  if (!add_tile (build, tile, cell, error))
    return FALSE;
  remember (build->alike, tile);
  return TRUE;
}

static gboolean
is_unscaled (const FkSceneTile *tile)
{
  return tile->width == tile->area.width && tile->height == tile->area.height;
}

gboolean
fk_scene_tile_is_block (const FkSceneTile *tile)
{
  for (guint i = 0; tile->steps != NULL && i < tile->steps->len; i++) {
    const FkSceneTile *frame = g_array_index (tile->steps, FkSceneStep, i).tile;
    if (frame->width != tile->width || frame->height != tile->height)
      return FALSE;
  }
  return tile->width % FK_TILE_SIZE == 0 && tile->height % FK_TILE_SIZE == 0;
}

/* Only a tile that is one of its sheet's cells can be found there again. */
static void
link_to_sheet (FkBuild *build, const FkSceneTile *source, const FkGrid *block, FkPoint part, FkTile *tile)
{
  FkSceneSheet *sheet = source->sheet;
  if (sheet == NULL || !is_unscaled (source) || source->width != sheet->cell_width
      || source->height != sheet->cell_height)
    return;

  FkPoint pitch = { sheet->cell_width + sheet->spacing, sheet->cell_height + sheet->spacing };
  FkPoint at = { source->area.x - sheet->margin, source->area.y - sheet->margin };
  if (at.x < 0 || at.y < 0 || at.x % pitch.x != 0 || at.y % pitch.y != 0)
    return;
  tile->sheet = fk_build_sheet (build, sheet, FK_SHEET_TILES);
  tile->sheet_column = at.x / pitch.x * block->width + part.x;
  tile->sheet_row = at.y / pitch.y * block->height + part.y;
}

static gboolean
cut_part (FkBuild *build, const FkSceneTile *source, FkGrid *block, FkPoint part, GError **error)
{
  FkFragment fragment = { NULL, source->number, { -part.x * FK_TILE_SIZE, -part.y * FK_TILE_SIZE }, 1 };
  FkCell *cell = &FK_CELL_AT (block, part.x, part.y);
  g_autoptr (FkTile) tile = fk_record_new (FK_KIND_TILE);
  fk_set_text (&tile->name, source->name);
  tile->picture = source->sheet != NULL && is_unscaled (source) && fk_scene_tile_is_block (source)
                      ? fk_picture_crop (source->sheet->picture, (FkArea){ source->area.x - fragment.at.x,
                                                                           source->area.y - fragment.at.y,
                                                                           FK_TILE_SIZE, FK_TILE_SIZE })
                      : fk_fragments_draw (build->scene, &fragment, FK_AT_REST);
  tile->surface = fk_fragments_surface (build, &fragment);
  link_to_sheet (build, source, block, part, tile);
  if (build->scene->merge_tiles)
    return is_nothing (tile) || find_or_add (build, tile, cell, error);

  /* The project's own tile serves, with whatever it has been given since, unless the file says otherwise. */
  const FkTile *known = g_hash_table_lookup (tile->sheet != 0 ? build->known : build->alike, tile);
  if (known != NULL && fk_picture_equal (known->picture, tile->picture)
      && (tile->surface == 0 || tile->surface == known->surface)
      && (tile->sheet != 0 || (source->steps == NULL && g_str_equal (known->name, tile->name)))) {
    *cell = known->record.id;
    return TRUE;
  }
  return add_tile (build, tile, cell, error);
}

const FkGrid *
fk_build_block (FkBuild *build, FkSceneTile *tile, GError **error)
{
  if (tile->block != NULL)
    return tile->block;

  FkGrid *block = tile->block = fk_grid_new (fk_cells_in (tile->width), fk_cells_in (tile->height));
  for (int y = 0; y < block->height; y++)
    for (int x = 0; x < block->width; x++)
      if (!cut_part (build, tile, block, (FkPoint){ x, y }, error))
        return NULL;
  if (tile->steps != NULL)
    g_ptr_array_add (build->animated, tile);
  return block;
}

gboolean
fk_build_kept_tiles (FkBuild *build, GError **error)
{
  FkImportScene *scene = build->scene;
  gboolean alone = build->summary->as == FK_IMPORT_TILES;
  for (guint i = 0; i < scene->tiles->len; i++) {
    FkSceneTile *tile = scene->tiles->pdata[i];
    gboolean wanted =
        tile->kept || tile->layer_uses > 0 || (alone && tile->sheet != NULL && tile->sheet->columns == 0);
    if (i % 1024 == 0 && !fk_scene_advance (scene, 0.4 + 0.3 * i / scene->tiles->len, error))
      return FALSE;
    if (tile->sprite != NULL && tile->layer_uses == 0)
      continue;

    if (!wanted && tile->other_uses == 0 && tile->sheet != NULL && tile->sheet->columns == 0
        && !scene->merge_tiles)
      fk_notices_add (scene->notices, _ ("Pictures of image collections that nothing uses are left out."));
    else if (wanted && (alone || fk_scene_tile_is_block (tile))
             && fk_build_block (build, tile, error) == NULL)
      return FALSE;
    else if (wanted && !fk_scene_tile_is_block (tile) && tile->sheet != NULL)
      fk_notices_add (
          scene->notices,
          alone ? _ ("The %dx%d tiles of \"%s\" were filled out with clear pixels to the 16-pixel grid.")
                : _ ("The %dx%d tiles of \"%s\" were cut again on the 16-pixel grid, as far as they are "
                     "used. The new tiles do not follow the sheet when it changes."),
          tile->width, tile->height, tile->sheet->name);
  }
  return TRUE;
}

static gboolean
animate_composite (FkBuild *build, const FkFragment *top, FkTile *tile, GError **error)
{
  FkImportScene *scene = build->scene;
  gint64 period = fk_fragments_period (scene, top, LONGEST_PERIOD);
  for (gint64 tick = 0, hold = 0; tick < period && (hold = fk_fragments_hold (scene, top, tick)) > 0;
       tick += hold) {
    if (tile->animation->len == MOST_STEPS) {
      fk_notices_add (scene->notices, _ ("Animations that share a cell start again together after %d steps."),
                      MOST_STEPS);
      break;
    }
    g_autoptr (FkTile) frame = fk_record_new (FK_KIND_TILE);
    FkAnimationStep step = { .ticks = (int) hold };
    frame->picture = fk_fragments_draw (scene, top, tick);
    if (!find_or_add (build, frame, &step.tile, error))
      return FALSE;
    g_array_append_val (tile->animation, step);
  }

  /* The part of an animated tile that lies here may well stand still. */
  guint n_same = 0;
  while (n_same < tile->animation->len
         && g_array_index (tile->animation, FkAnimationStep, n_same).tile
                == g_array_index (tile->animation, FkAnimationStep, 0).tile)
    n_same++;
  if (n_same == tile->animation->len)
    g_array_set_size (tile->animation, 0);
  return TRUE;
}

gboolean
fk_build_composite (FkBuild *build, const FkFragment *top, FkCell *cell, GError **error)
{
  g_autoptr (FkTile) tile = fk_record_new (FK_KIND_TILE);
  const FkSceneTile *source = fk_scene_tile (build->scene, top->cell);
  if (source->sheet == NULL)
    fk_set_text (&tile->name, source->name);
  tile->picture = fk_fragments_draw (build->scene, top, 0);
  tile->surface = fk_fragments_surface (build, top);
  *cell = 0;
  return animate_composite (build, top, tile, error)
         && (is_nothing (tile) || find_or_add (build, tile, cell, error));
}

static gboolean
animate_part (FkBuild *build, const FkSceneTile *source, FkId id, FkPoint part, GError **error)
{
  g_autoptr (FkTile) tile = fk_record_copy (fk_document_find (build->document, FK_KIND_TILE, id));
  g_array_set_size (tile->animation, 0);
  for (guint i = 0; i < source->steps->len; i++) {
    const FkSceneStep *step = &g_array_index (source->steps, FkSceneStep, i);
    const FkGrid *frame = fk_build_block (build, step->tile, error);
    if (frame == NULL)
      return FALSE;
    FkAnimationStep shown = {
      FK_CELL_AT (frame, MIN (part.x, frame->width - 1), MIN (part.y, frame->height - 1)), step->ticks
    };
    g_array_append_val (tile->animation, shown);
  }
  fk_document_replace (build->document, g_steal_pointer (&tile));
  return TRUE;
}

gboolean
fk_build_animations (FkBuild *build, GError **error)
{
  /* Cutting a frame may lengthen the list. */
  for (guint i = 0; i < build->animated->len; i++) {
    const FkSceneTile *source = build->animated->pdata[i];
    const FkGrid *block = source->block;
    for (int y = 0; y < block->height; y++)
      for (int x = 0; x < block->width; x++)
        if (!animate_part (build, source, FK_CELL_AT (block, x, y), (FkPoint){ x, y }, error))
          return FALSE;
  }
  return TRUE;
}

static gboolean
renumber_terrain (const FkBuild *build, FkTerrain *terrain)
{
  for (guint i = 0; i < terrain->tiles->len; i++) {
    FkTerrainTile *item = fk_list_item (terrain->tiles, i);
    const FkGrid *block = fk_scene_tile (build->scene, item->tile)->block;
    if (block == NULL || block->width != 1 || block->height != 1)
      return FALSE;
    item->tile = block->cells[0];
  }
  return TRUE;
}

static gboolean
has_equal (const GPtrArray *terrains, guint count, const FkTerrain *terrain)
{
  for (guint i = 0; i < count; i++)
    if (fk_schema_equal (&fk_terrain_schema, terrains->pdata[i], terrain))
      return TRUE;
  return FALSE;
}

void
fk_build_terrains (FkBuild *build)
{
  const GPtrArray *terrains = fk_document_list (build->document, FK_KIND_TERRAIN, 0);
  guint n_old = terrains->len;
  for (guint i = 0; i < build->scene->terrains->len; i++) {
    FkTerrain *terrain = build->scene->terrains->pdata[i];
    if (!renumber_terrain (build, terrain))
      fk_notices_add (build->scene->notices,
                      _ ("Terrain set \"%s\" is left out, because its tiles are not 16x16."), terrain->name);
    else if (!has_equal (terrains, n_old, terrain))
      fk_document_add (build->document, fk_record_ref (terrain));
  }
}
