/* Where each tile stands in the tile palette. Following a sheet's columns keeps the blocks that its artist
 * drew together, whatever has been deleted or reordered since. */
#pragma once

#include "model/document.h"

typedef struct {
  FkId sheet; /* 0 for the tiles that have no place in one */
  FkGrid *grid;
} FkTileSection;

/* An array of FkTileSection that holds each tile once. With `by_sheet` there is a section for each sheet;
 * the remaining tiles come last, in the document's order, `columns` to a row. */
GArray *fk_tile_layout (FkDocument *document, gboolean by_sheet, int columns);

/* Moves the sections that hold any of a set of tiles to the front, and returns how many those are. */
guint fk_tile_layout_put_first (GArray *sections, GHashTable *tiles);
/* Removes the sections after the first `n_first`, except those that hold any of a set of tiles. */
void fk_tile_layout_keep (GArray *sections, guint n_first, GHashTable *tiles);
