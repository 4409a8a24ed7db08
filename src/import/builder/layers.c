/* A scene's layer on the 16-pixel grid. Each cell collects the fragments of tiles that lie over it; cells
 * with the same fragments share one chain of them, so each different cell is worked out only once. */
#include "import/builder/build.h"

/* Oversized tiles can stack up without end, so there is a limit to the work and to the memory. */
enum { MOST_STACKED = 4, DEEPEST_STACK = 1024, MOST_STACKS = 1 << 22, MOST_FRAGMENTS = 1 << 26 };

typedef struct {
  FkFragment fragment;
  gboolean resolved;
  FkCell cells[MOST_STACKED];
} Stack;

typedef struct {
  FkBuild *build;
  const FkSceneLayer *source;
  int width, height;
  int room; /* in layers */
  FkGrid *grids[MOST_STACKED];

  GHashTable *stacks;
  Stack **tops; /* for each cell; NULL while every stamp has had its cells to itself */
  gint64 n_fragments;
  gboolean cropped;
} Layer;

static guint
hash_fragment (gconstpointer data)
{
  const FkFragment *fragment = data;
  return ((g_direct_hash (fragment->below) * 31 + fragment->cell) * 8191 + (guint) fragment->at.x) * 8191
         + (guint) fragment->at.y;
}

static gboolean
same_fragment (gconstpointer a, gconstpointer b)
{
  const FkFragment *first = a;
  const FkFragment *second = b;
  return first->below == second->below && first->cell == second->cell && first->at.x == second->at.x
         && first->at.y == second->at.y;
}

static gboolean
lies_on_grid (const FkImportScene *scene, FkCell cell, FkPoint at)
{
  return at.x % FK_TILE_SIZE == 0 && at.y % FK_TILE_SIZE == 0
         && fk_scene_tile_is_block (fk_scene_tile (scene, cell));
}

/* The cell at `part` of a block that has been flipped as a whole. */
static FkCell
part_of (const FkGrid *block, FkFlips flips, FkPoint part)
{
  gboolean swap = (flips & FK_FLIP_DIAGONAL) != 0;
  int x = flips & FK_FLIP_X ? (swap ? block->height : block->width) - 1 - part.x : part.x;
  int y = flips & FK_FLIP_Y ? (swap ? block->width : block->height) - 1 - part.y : part.y;
  FkCell cell = swap ? FK_CELL_AT (block, y, x) : FK_CELL_AT (block, x, y);
  return fk_cell (fk_cell_tile (cell), fk_cell_flips (cell) ^ flips);
}

static gboolean
stack_up (Layer *layer, FkCell cell, FkPoint at, Stack **top, GError **error)
{
  FkFragment fragment = { *top != NULL ? &(*top)->fragment : NULL, cell, at,
                          *top != NULL ? (*top)->fragment.depth + 1 : 1 };
  if (fragment.depth > DEEPEST_STACK || ++layer->n_fragments > MOST_FRAGMENTS
      || g_hash_table_size (layer->stacks) > MOST_STACKS)
    return fk_fail (
        error, FK_ERROR_LIMIT,
        _ ("the tiles of layer \"%s\" overlap past the limit of what can be cut again. Use smaller ones."),
        layer->source->name);

  *top = g_hash_table_lookup (layer->stacks, &fragment);
  if (*top == NULL) {
    *top = g_new0 (Stack, 1);
    (*top)->fragment = fragment;
    g_hash_table_add (layer->stacks, *top);
  }
  return TRUE;
}

static gboolean
stamp (Layer *layer, FkCell cell, FkPoint at, GError **error)
{
  FkImportScene *scene = layer->build->scene;
  FkSceneTile *tile = fk_scene_tile (scene, cell);
  FkPoint size = fk_scene_tile_size (tile, fk_cell_flips (cell));
  FkArea inside =
      fk_area_intersect ((FkArea){ at.x, at.y, size.x, size.y },
                         (FkArea){ 0, 0, layer->width * FK_TILE_SIZE, layer->height * FK_TILE_SIZE });
  const FkGrid *block = layer->tops == NULL ? fk_build_block (layer->build, tile, error) : NULL;
  if (layer->tops == NULL && block == NULL)
    return FALSE;
  if (inside.width < size.x || inside.height < size.y)
    layer->cropped = TRUE;

  for (int y = inside.y / FK_TILE_SIZE; y * FK_TILE_SIZE < inside.y + inside.height; y++)
    for (int x = inside.x / FK_TILE_SIZE; x * FK_TILE_SIZE < inside.x + inside.width; x++) {
      FkPoint from_cell = { at.x - x * FK_TILE_SIZE, at.y - y * FK_TILE_SIZE };
      if (block != NULL)
        FK_CELL_AT (layer->grids[0], x, y) =
            part_of (block, fk_cell_flips (cell),
                     (FkPoint){ -from_cell.x / FK_TILE_SIZE, -from_cell.y / FK_TILE_SIZE });
      else if (!stack_up (layer, cell, from_cell, &layer->tops[y * layer->width + x], error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
stamp_row (Layer *layer, int y, GError **error)
{
  const FkSceneLayer *source = layer->source;
  for (int column = 0; column < source->grid->width; column++) {
    int x = source->leftwards ? source->grid->width - 1 - column : column;
    FkCell cell = FK_CELL_AT (source->grid, x, y);
    if (cell == 0)
      continue;
    const FkSceneTile *tile = fk_scene_tile (layer->build->scene, cell);
    FkPoint at = { source->origin.x + x * source->cell_width + tile->offset.x,
                   source->origin.y + (y + 1) * source->cell_height + tile->offset.y
                       - fk_scene_tile_size (tile, fk_cell_flips (cell)).y };
    if (!stamp (layer, cell, at, error))
      return FALSE;
  }
  return TRUE;
}

/* Nearly every map: tiles of 16, each cut already, on a grid that is the level's. */
static gboolean
copy_cells (Layer *layer)
{
  const FkSceneLayer *source = layer->source;
  if (layer->tops != NULL || source->cell_width != FK_TILE_SIZE || source->cell_height != FK_TILE_SIZE
      || source->origin.x != 0 || source->origin.y != 0 || source->grid->width != layer->width
      || source->grid->height != layer->height)
    return FALSE;

  for (int i = 0; i < layer->width * layer->height; i++) {
    FkCell cell = source->grid->cells[i];
    if (cell != 0)
      layer->grids[0]->cells[i] =
          part_of (fk_scene_tile (layer->build->scene, cell)->block, fk_cell_flips (cell), (FkPoint){ 0 });
  }
  return TRUE;
}

static gboolean
stamp_all (Layer *layer, GError **error)
{
  const FkSceneLayer *source = layer->source;
  for (int row = 0; source->grid != NULL && row < source->grid->height; row++)
    if (!stamp_row (layer, source->upwards ? source->grid->height - 1 - row : row, error)
        || g_cancellable_set_error_if_cancelled (layer->build->scene->options->cancellable, error))
      return FALSE;
  for (guint i = 0; i < source->stamps->len; i++) {
    const FkSceneStamp *placed = &g_array_index (source->stamps, FkSceneStamp, i);
    if (!stamp (layer, placed->cell,
                (FkPoint){ source->origin.x + placed->at.x, source->origin.y + placed->at.y }, error))
      return FALSE;
  }
  return TRUE;
}

/* Whether every tile fills exactly its own cell, on the 16-pixel grid, so that none stacks up. */
static gboolean
is_plain (const FkImportScene *scene, const FkSceneLayer *layer)
{
  if (layer->grid == NULL || (layer->origin.x | layer->origin.y) % FK_TILE_SIZE != 0)
    return FALSE;

  FkCell passed[256] = { 0 };
  for (gsize i = 0; i < (gsize) layer->grid->width * (gsize) layer->grid->height; i++) {
    FkCell cell = layer->grid->cells[i];
    if (cell == 0 || passed[cell % G_N_ELEMENTS (passed)] == cell)
      continue;
    passed[cell % G_N_ELEMENTS (passed)] = cell;
    const FkSceneTile *tile = fk_scene_tile (scene, cell);
    FkPoint size = fk_scene_tile_size (tile, fk_cell_flips (cell));
    if (size.x != layer->cell_width || size.y != layer->cell_height || tile->offset.x != 0
        || tile->offset.y != 0 || !fk_scene_tile_is_block (tile))
      return FALSE;
  }
  return TRUE;
}

/* Whole tiles that are stacked stay themselves, on layers of their own. */
static gboolean
resolve (Layer *layer, Stack *stack, GError **error)
{
  FkImportScene *scene = layer->build->scene;
  gboolean whole = stack->fragment.depth <= layer->room;
  for (const FkFragment *fragment = &stack->fragment; whole && fragment != NULL; fragment = fragment->below)
    whole = lies_on_grid (scene, fragment->cell, fragment->at);

  stack->resolved = TRUE;
  if (!whole) {
    if (fk_scene_tile_is_block (fk_scene_tile (scene, stack->fragment.cell)))
      fk_notices_add (
          scene->notices,
          _ ("In layer \"%s\", tiles that overlap or lie off the 16-pixel grid were cut again. The new "
             "tiles do not follow the sheet when it changes."),
          layer->source->name);
    return fk_build_composite (layer->build, &stack->fragment, &stack->cells[0], error);
  }

  for (const FkFragment *fragment = &stack->fragment; fragment != NULL; fragment = fragment->below) {
    const FkGrid *block = fk_build_block (layer->build, fk_scene_tile (scene, fragment->cell), error);
    if (block == NULL)
      return FALSE;
    stack->cells[fragment->depth - 1] =
        part_of (block, fk_cell_flips (fragment->cell),
                 (FkPoint){ -fragment->at.x / FK_TILE_SIZE, -fragment->at.y / FK_TILE_SIZE });
  }
  return TRUE;
}

static gboolean
resolve_all (Layer *layer, GError **error)
{
  for (int i = 0; layer->tops != NULL && i < layer->width * layer->height; i++) {
    Stack *stack = layer->tops[i];
    if (stack != NULL && !stack->resolved
        && (g_cancellable_set_error_if_cancelled (layer->build->scene->options->cancellable, error)
            || !resolve (layer, stack, error)))
      return FALSE;
    for (int depth = 0; stack != NULL && depth < MOST_STACKED; depth++) {
      if (stack->cells[depth] != 0 && layer->grids[depth] == NULL)
        layer->grids[depth] = fk_grid_new (layer->width, layer->height);
      if (stack->cells[depth] != 0)
        layer->grids[depth]->cells[i] = stack->cells[depth];
    }
  }
  return TRUE;
}

static gboolean
has_surfaces (FkDocument *document, const FkGrid *grid)
{
  for (int i = 0; i < grid->width * grid->height; i++) {
    const FkTile *tile = fk_document_find (document, FK_KIND_TILE, fk_cell_tile (grid->cells[i]));
    if (tile != NULL && tile->surface != 0)
      return TRUE;
  }
  return FALSE;
}

static void
add_record (FkBuild *build, const FkLevel *level, const FkSceneLayer *source, int depth, const FkGrid *grid)
{
  g_autofree char *name =
      depth > 0 ? g_strdup_printf ("%s %d", source->name, depth + 1) : g_strdup (source->name);
  FkLayer *layer = fk_record_new (FK_KIND_LAYER);
  layer->record.level = level->record.id;
  fk_set_text (&layer->name, name);
  layer->hidden = source->hidden;
  layer->locked = source->locked;
  if (source->foreground != FK_NOT_FOREGROUND) {
    layer->role = FK_LAYER_FOREGROUND;
    layer->priority = source->foreground;
  } else if (source->parallax) {
    layer->role = FK_LAYER_PARALLAX;
    layer->ratio_x = source->ratio.x;
    layer->ratio_y = source->ratio.y;
  }
  layer->grid = fk_grid_ref (grid);
  layer->sheet = build->scene->merge_tiles ? build->summary->sheet : 0;
  fk_apply_fields (build->scene, layer, source->properties, "firkin.layer");
  fk_document_add (build->document, layer);

  /* Collision layers are often hidden or faint. */
  if ((source->hidden || source->parallax) && !fk_scene_is_export (build->scene)
      && has_surfaces (build->document, grid))
    fk_notices_add (
        build->scene->notices,
        source->hidden ? _ ("Layer \"%s\" is hidden, so its surfaces have no effect. Show it if they should.")
                       : _ ("Layer \"%s\" has parallax, so its surfaces have no effect."),
        source->name);
}

gboolean
fk_build_layer (FkBuild *build, const FkLevel *level, const FkSceneLayer *source, int room, GError **error)
{
  g_autoptr (GHashTable) stacks = g_hash_table_new_full (hash_fragment, same_fragment, g_free, NULL);
  g_autofree Stack **tops =
      is_plain (build->scene, source) ? NULL : g_new0 (Stack *, (gsize) level->width * (gsize) level->height);
  Layer layer = { build,
                  source,
                  level->width,
                  level->height,
                  MIN (room, MOST_STACKED),
                  { fk_grid_new (level->width, level->height) },
                  stacks,
                  tops };

  gboolean done = copy_cells (&layer) || (stamp_all (&layer, error) && resolve_all (&layer, error));
  if (layer.cropped)
    fk_notices_add (build->scene->notices, _ ("In layer \"%s\", what sticks out of the level is cut off."),
                    source->name);
  for (int depth = 0; depth < MOST_STACKED; depth++) {
    g_autoptr (FkGrid) grid = layer.grids[depth];
    if (done && grid != NULL)
      add_record (build, level, source, depth, grid);
  }
  return done;
}
