/* A stamp is a grid of cells held by the pointer. Its empty cells leave the layer as it is. */
#pragma once

#include "model/document.h"
#include "model/paint/region.h"

FkGrid *fk_stamp_new_single (FkCell cell);
/* As large as the part of the region's bounds that lies in `grid`; NULL if none does. */
FkGrid *fk_stamp_capture (const FkGrid *grid, const FkRegion *region);
gboolean fk_stamp_is_empty (const FkGrid *stamp); /* NULL is */

#define FK_TURN_RIGHT ((FkFlips) (FK_FLIP_DIAGONAL | FK_FLIP_X))
#define FK_TURN_LEFT ((FkFlips) (FK_FLIP_DIAGONAL | FK_FLIP_Y))

/* Flips or turns the stamp as one picture: the cells change places, and each one's own flips follow. */
FkGrid *fk_stamp_flip (const FkGrid *stamp, FkFlips flips);

/* Within a gesture: paints the cells that are not empty, with its top left at `corner`. */
void fk_stamp_put (FkDocument *document, FkId layer, const FkGrid *stamp, FkPoint corner);
/* Refuses a tile that has been deleted since it was picked up. */
gboolean fk_stamp_check_tiles (FkDocument *document, const FkGrid *stamp, GError **error);

/* Or NULL. `stamp` may be NULL too. */
const FkTile *fk_stamp_first_blocking_tile (FkDocument *document, const FkGrid *stamp);
