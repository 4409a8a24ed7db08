#include "model/paint/stamp.h"

#include <glib/gi18n.h>

#include "base/report.h"

FkGrid *
fk_stamp_new_single (FkCell cell)
{
  FkGrid *stamp = fk_grid_new (1, 1);
  stamp->cells[0] = cell;
  return stamp;
}

FkGrid *
fk_stamp_capture (const FkGrid *grid, const FkRegion *region)
{
  g_autoptr (FkRegion) taken = fk_region_clip (region, (FkArea){ 0, 0, grid->width, grid->height });
  if (fk_region_is_empty (taken))
    return NULL;

  FkGrid *stamp = fk_grid_crop (grid, taken->bounds);
  for (int i = 0; i < stamp->width * stamp->height; i++)
    if (!taken->inside[i])
      stamp->cells[i] = 0;
  return stamp;
}

gboolean
fk_stamp_is_empty (const FkGrid *stamp)
{
  for (int i = 0; stamp != NULL && i < stamp->width * stamp->height; i++)
    if (stamp->cells[i] != 0)
      return FALSE;
  return TRUE;
}

/* The cell that shows `cell`'s picture after `flips`. */
static FkCell
flip_cell (FkCell cell, FkFlips flips)
{
  guint own = fk_cell_flips (cell);
  /* A cell's diagonal flip comes first, so a new one has to pass its other two, which swaps them. */
  if (flips & FK_FLIP_DIAGONAL)
    own = (own & FK_FLIP_DIAGONAL) | (own & FK_FLIP_X ? FK_FLIP_Y : 0) | (own & FK_FLIP_Y ? FK_FLIP_X : 0);
  return fk_cell (fk_cell_tile (cell), own ^ flips);
}

FkGrid *
fk_stamp_flip (const FkGrid *stamp, FkFlips flips)
{
  gboolean swap = (flips & FK_FLIP_DIAGONAL) != 0;
  FkGrid *flipped =
      swap ? fk_grid_new (stamp->height, stamp->width) : fk_grid_new (stamp->width, stamp->height);
  for (int y = 0; y < flipped->height; y++)
    for (int x = 0; x < flipped->width; x++) {
      int across = flips & FK_FLIP_X ? flipped->width - 1 - x : x;
      int down = flips & FK_FLIP_Y ? flipped->height - 1 - y : y;
      FkCell cell = swap ? FK_CELL_AT (stamp, down, across) : FK_CELL_AT (stamp, across, down);
      FK_CELL_AT (flipped, x, y) = flip_cell (cell, flips);
    }
  return flipped;
}

void
fk_stamp_put (FkDocument *document, FkId id, const FkGrid *stamp, FkPoint corner)
{
  const FkLayer *layer = fk_document_find (document, FK_KIND_LAYER, id);
  g_autoptr (FkGrid) after =
      fk_grid_crop (layer->grid, (FkArea){ corner.x, corner.y, stamp->width, stamp->height });
  for (int i = 0; i < stamp->width * stamp->height; i++)
    if (stamp->cells[i] != 0)
      after->cells[i] = stamp->cells[i];
  fk_document_paint (document, id, corner.x, corner.y, after);
}

gboolean
fk_stamp_check_tiles (FkDocument *document, const FkGrid *stamp, GError **error)
{
  FkId last_found = 0;
  for (int i = 0; i < stamp->width * stamp->height; i++) {
    FkId tile = fk_cell_tile (stamp->cells[i]);
    if (tile != 0 && tile != last_found && fk_document_find (document, FK_KIND_TILE, tile) == NULL)
      return fk_fail (error, FK_ERROR_NOT_FOUND, _ ("Tile %u is no longer in the project. Pick another."),
                      tile);
    last_found = tile;
  }
  return TRUE;
}

const FkTile *
fk_stamp_first_blocking_tile (FkDocument *document, const FkGrid *stamp)
{
  for (int i = 0; stamp != NULL && i < stamp->width * stamp->height; i++) {
    const FkTile *tile = fk_document_find (document, FK_KIND_TILE, fk_cell_tile (stamp->cells[i]));
    if (tile != NULL && fk_surface_blocks ((FkSurface) tile->surface))
      return tile;
  }
  return NULL;
}
