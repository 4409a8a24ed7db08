/* The ST's restoration. While the camera moves, each frame copies the whole view out of a barrel, which also
 * wipes out the old plots. While it stands still, only what has changed is listed and copied. */
#pragma once

#include "engine/video/atari/atari.h"

/* The view's top left in the current buffer. */
FK_INLINE uint8_t *
fk_st_view (const FkScreen *screen)
{
  return fk_memory_at (screen->machine, screen->buffer->origin + screen->geometry.view_left / 2U);
}

/* Lists a part of a buffer's view. Right and bottom are just outside, and it may reach past the view. */
void fk_st_mark (const FkScreen *screen, FkBuffer *buffer, int left_column, int top, int right_column,
                 int bottom);
/* Is told of all cells that are drawn. */
void fk_st_mark_cells (FkScreen *screen, const FkBarrel *barrel, const FkCells *cells);

void fk_st_restore (FkScreen *screen);
