/* A sheet's grid of cells. A cell larger than a tile is a block of tiles, and a smaller one is filled out. */
#pragma once

#include "import/reload/landmarks.h"
#include "model/records.h"

/* The columns and rows of cells in a picture of this size. */
FkPoint fk_sheet_count_cells (const FkSheet *sheet, int width, int height);
/* The columns and rows of tiles in each cell. */
FkPoint fk_sheet_block (const FkSheet *sheet);
FkArea fk_sheet_cell_area (const FkSheet *sheet, FkPoint cell);
/* `place` is counted in tiles, as an FkTile has it. The area is less than a tile at a small cell's edge. */
FkArea fk_sheet_tile_area (const FkSheet *sheet, FkPoint place);
FkPicture *fk_sheet_cut_tile (const FkSheet *sheet, const FkPicture *picture, FkPoint place);

static inline FkPoint
fk_tile_place (const FkTile *tile)
{
  return (FkPoint){ tile->sheet_column, tile->sheet_row };
}

/* Whether enough of the picture was found again, in agreement, to cut it differently on that evidence. */
gboolean fk_landmarks_are_convincing (const FkLandmarks *landmarks, guint n_agreeing);
/* Moves and spaces the grid to fit the art, if that has left it. Returns whether it had. */
gboolean fk_sheet_follow_grid (FkSheet *sheet, const FkLandmarks *landmarks, gboolean resized);
