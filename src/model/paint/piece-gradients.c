#include "model/paint/piece-gradients.h"

#include "model/art/edit.h"
#include "model/effects.h"
#include "model/paint/gradients.h"

static gboolean
picture_has (const FkPicture *picture, int entry)
{
  for (int i = 0; i < picture->width * picture->height; i++)
    if (picture->pixels[i] == entry)
      return TRUE;
  return FALSE;
}

static gboolean
tile_has (FkDocument *document, FkId id, int entry)
{
  const FkTile *tile = fk_document_find (document, FK_KIND_TILE, id);
  for (guint i = 0; i < tile->animation->len; i++) {
    const FkTile *step =
        fk_document_find (document, FK_KIND_TILE, g_array_index (tile->animation, FkAnimationStep, i).tile);
    if (picture_has (step->picture, entry))
      return TRUE;
  }
  return picture_has (tile->picture, entry);
}

/* Whether a cell of the owner's has the entry, among those that are `inside` the region or those that are
 * not. */
static gboolean
cells_have (FkDocument *document, FkId owner, int entry, const FkRegion *region, gboolean inside)
{
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, owner);
  for (guint i = 0; i < layers->len; i++) {
    const FkGrid *grid = ((const FkLayer *) layers->pdata[i])->grid;
    FkArea area = { 0, 0, grid->width, grid->height };
    if (inside)
      area = fk_area_intersect (area, region->bounds);
    FkId last = 0;
    for (int y = area.y; y < area.y + area.height; y++)
      for (int x = area.x; x < area.x + area.width; x++) {
        FkId tile = fk_cell_tile (FK_CELL_AT (grid, x, y));
        if (tile == 0 || tile == last || fk_region_contains (region, x, y) != inside)
          continue;
        last = tile;
        if (g_hash_table_add (tried, GUINT_TO_POINTER (tile)) && tile_has (document, tile, entry))
          return TRUE;
      }
  }
  return FALSE;
}

static gboolean
shows_outside (FkDocument *document, const FkLevel *level, int entry, const FkRegion *region)
{
  return level->backdrop == entry || cells_have (document, level->record.id, entry, region, FALSE);
}

static gboolean
spans (const FkRegion *region, const FkLevel *level)
{
  return region->bounds.x <= 0 && region->bounds.x + region->bounds.width >= level->width;
}

void
fk_gradients_move (const FkScope *scope, const FkMapping *mapping, FkLevel *level)
{
  FkArea lines = fk_pixels_of_cells (scope->region->bounds);
  for (guint i = 0; !(mapping->flips & FK_FLIP_DIAGONAL) && i < level->gradients->len; i++) {
    FkGradient *gradient = fk_list_item (level->gradients, i);
    if (!gradient->on_map)
      continue;
    if (cells_have (scope->document, scope->level, gradient->entry, scope->region, TRUE)
        && !shows_outside (scope->document, level, gradient->entry, scope->region))
      fk_mapping_map_stops (mapping, gradient, 0, G_MAXINT, level->height);
    else if (spans (scope->region, level))
      fk_mapping_map_stops (mapping, gradient, lines.y, lines.y + lines.height - 1, level->height);
  }
}

static void
append_stop (FkGradient *gradient, int line, FkColour colour)
{
  g_array_append_val (gradient->lines, line);
  g_array_append_val (gradient->colours, colour);
}

/* Stops at both ends stand in for those that lie beyond. */
static void
append_lines (FkGradient *part, const FkGradient *whole, int top, int n_lines)
{
  append_stop (part, 0, fk_gradient_colour (whole, top));
  for (guint stop = 0; stop < fk_gradient_n_stops (whole); stop++)
    if (fk_stop_line (whole, stop) > top && fk_stop_line (whole, stop) < top + n_lines - 1)
      append_stop (part, fk_stop_line (whole, stop) - top, fk_stop_colour (whole, stop));
  append_stop (part, n_lines - 1, fk_gradient_colour (whole, top + n_lines - 1));
}

void
fk_gradients_copy (const FkScope *scope, FkPrefab *prefab)
{
  const FkLevel *level = fk_document_find (scope->document, FK_KIND_LEVEL, scope->level);
  FkArea lines = fk_pixels_of_cells (scope->region->bounds);
  for (guint i = 0; i < level->gradients->len; i++) {
    const FkGradient *gradient = fk_list_item (level->gradients, i);
    if (!gradient->on_map || fk_gradient_n_stops (gradient) == 0
        || !(spans (scope->region, level)
             || cells_have (scope->document, scope->level, gradient->entry, scope->region, TRUE)))
      continue;
    FkGradient *part = fk_list_append (prefab->gradients, &fk_gradient_schema);
    part->entry = gradient->entry;
    part->on_map = TRUE;
    append_lines (part, gradient, lines.y, lines.height);
  }
}

static FkGradient *
gradient_of (const FkLevel *level, int entry)
{
  for (guint i = 0; i < level->gradients->len; i++)
    if (g_array_index (level->gradients, FkGradient, i).entry == entry)
      return fk_list_item (level->gradients, i);
  return NULL;
}

/* The stops of `part`, moved down by `top`, take the place of those from `first` to `last`. */
static void
replace_stops (FkGradient *gradient, const FkLevel *level, const FkGradient *part, int top, int first,
               int last)
{
  for (guint stop = fk_gradient_n_stops (gradient); stop-- > 0;)
    if (fk_stop_line (gradient, stop) >= first && fk_stop_line (gradient, stop) <= last) {
      g_array_remove_index (gradient->lines, stop);
      g_array_remove_index (gradient->colours, stop);
    }
  for (guint stop = 0; stop < fk_gradient_n_stops (part); stop++)
    append_stop (gradient, CLAMP (top + fk_stop_line (part, stop), 0, level->height * FK_TILE_SIZE - 1),
                 fk_stop_colour (part, stop));
}

void
fk_gradients_paste (const FkPiece *piece, FkTransfer *transfer, FkDocument *document, FkLevel *level, int row)
{
  const FkPrefab *prefab = piece->prefab;
  gboolean is_home = piece->source.document == fk_document_identity (document);
  int top = row * FK_TILE_SIZE;
  for (guint i = 0; i < prefab->gradients->len; i++) {
    const FkGradient *part = fk_list_item (prefab->gradients, i);
    gboolean in_cells = cells_have (piece->document, prefab->record.id, part->entry, NULL, FALSE);
    if (!in_cells && !is_home)
      continue;
    int entry = is_home ? part->entry : (int) fk_transfer_colour (transfer, (guint) part->entry);
    gboolean has_it_alone = in_cells && !shows_outside (document, level, entry, NULL);

    FkGradient *gradient = gradient_of (level, entry);
    if (gradient == NULL && has_it_alone && level->gradients->len < FK_MAX_GRADIENTS) {
      gradient = fk_list_append (level->gradients, &fk_gradient_schema);
      gradient->entry = entry;
      gradient->on_map = TRUE;
    }
    if (gradient == NULL || !gradient->on_map)
      continue;
    if (has_it_alone)
      replace_stops (gradient, level, part, top, 0, G_MAXINT);
    else if (prefab->width >= level->width)
      replace_stops (gradient, level, part, top, top, top + prefab->height * FK_TILE_SIZE - 1);
  }
}
