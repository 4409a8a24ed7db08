/* Where a dragged object comes to rest. */
#pragma once

#include "model/document.h"

typedef enum {
  FK_SNAP_NONE,
  FK_SNAP_GRID,   /* its bottom left goes to the nearest corner of a cell, so that it stands on blocks */
  FK_SNAP_GROUND, /* the middle of its feet goes onto the nearest ground in that column, if there is any */
} FkSnap;

/* The top left of `box`, in map pixels, once snapped. A box of no size snaps a point, such as the start. */
FkPoint fk_snap_box (FkDocument *document, FkId level, FkArea box, FkSnap snap);

int fk_nearest_grid_line (int pixel);

/* Keeps a position, or an offset, within what a document can hold. */
static inline int
fk_clamp_coordinate (gint64 pixel)
{
  return (int) CLAMP (pixel, -FK_MAX_COORDINATE, FK_MAX_COORDINATE);
}
