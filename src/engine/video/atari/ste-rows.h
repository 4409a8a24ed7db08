/* A masked plot on the STE's blitter. Each row is a blit of its own, whose "lines" are the planes and
 * whose end masks are the image's mask, so the destination is read and written only once. */
#pragma once

#include "engine/video/atari/ste-loops.h"

typedef struct {
  const FkBe16 *mask;
  FkAddress pixels, to;
  uint16_t words, shift, rows;
  uint16_t visible[3]; /* for each word written: all ones, or 0 outside the window */
} FkSteRows;

/* Applies `operation` to `n_planes` planes from `first_plane` up. A copy takes all four. */
void fk_ste_blit_rows (FkMachine *machine, const FkSteRows *rows, uint8_t operation, uint16_t first_plane,
                       uint16_t n_planes);

/* Lists rows of the view for restoration. The pristine barrel may have them in two places. */
void fk_ste_mark_rows (const FkSteWindow *window, int column, int n_columns, int y, int n_rows);

/* Of a column of the window, in a row of the view. */
FK_INLINE FkAddress
fk_ste_address (const FkSteWindow *window, int column, int y)
{
  return window->origin + window->slide + fk_multiply ((uint16_t) (window->top_line + y), FK_STE_LINE_BYTES)
         + (uint32_t) (column * FK_ATARI_COLUMN_BYTES);
}
