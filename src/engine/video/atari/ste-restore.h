/* The STE's restoration. A buffer is kept right only in the view that it last showed. Cells are listed as far
 * as they lie in that, and the lines and columns that have come into view since are copied without a list.
 * That spreads the cost of a row over the frames, and leaves the lines below the view to the panel. */
#pragma once

#include "engine/video/atari/ste-loops.h"

void fk_ste_mark_cells (const FkScreen *screen, const FkCells *cells, FkBuffer *first, const FkBuffer *last);
/* With the blitter set up to copy. It also finds the frame's window. */
void fk_ste_restore (FkScreen *screen);
