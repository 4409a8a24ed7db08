/* The ST's inner loops. st-loops.S has them for the 68000 and st-loops.c for the desktop; the emulator
 * tests hold the two equal. */
#pragma once

#include "engine/video/atari/atari.h"

/* `count` cells, `map_step` and `step` bytes apart, that each start `shift` pixels into their tile: 0, 4, 8
 * or 12. */
typedef struct {
  const FkBe16 *cells;
  const FkAddress *addresses;
  FkAddress to;
  uint32_t map_step, step;
  uint16_t count, shift, line_bytes;
} FkStTileRun;

void fk_st_draw_run (FkMachine *machine, const FkStTileRun *run);

enum { FK_ST_USUAL_COLUMNS = 16 };

/* From lines that follow each other, to lines of the screen. */
void fk_st_copy_lines (uint8_t *to, const uint8_t *from, uint32_t lines, uint32_t columns);
/* From lines that are `line_bytes` apart. */
void fk_st_copy_rect (uint8_t *to, const uint8_t *from, uint32_t lines, uint32_t columns,
                      uint32_t line_bytes);

/* A pre-shifted image is a list of slivers: rows of one column of eight pixels, which the 68000 reads or
 * writes in all planes with one instruction. Each row follows as a long that is 1 where the background stays,
 * unless the sliver is opaque, and a long of pixels. */
typedef struct {
  uint8_t column, row;
  FkBe16 offset; /* of its last row on the screen, if the image starts at a multiple of 16 pixels */
  FkBe16 rows;   /* negative if it is opaque; none ends the list */
} FkStSliver;

enum { FK_ST_MOST_SLIVER_ROWS = 32 };

/* From the start of a line to a column of eight pixels. */
FK_INLINE uint16_t
fk_st_sliver_offset (uint16_t column)
{
  return (uint16_t) ((column & ~1U) * FK_ATARI_PLANES + (column & 1));
}

/* With the normal plotter. The first column is that of the image's left edge, in `line`. */
void fk_st_plot_slivers (const FkStSliver *slivers, uint8_t *line, uint32_t first_column);

enum { FK_ST_LEFT = 1, FK_ST_RIGHT = 2 };

/* Sixteen pixels of an unshifted image's width, which a shift spreads over two columns of the screen. */
typedef struct {
  const FkBe16 *mask, *pixels;
  FkBe16 *to;
  uint16_t words; /* of the whole image */
  uint16_t shift, rows;
  uint16_t columns; /* which of the two to write */
} FkStStrip;

/* With the normal plotter. */
void fk_st_plot_strip (const FkStStrip *strip);

/* With any plotter; in C everywhere. */
void fk_st_apply_plotter (const FkStStrip *strip, uint16_t plotter);
