/* The STE's inner loops. ste-loops.S has them for the 68000 and ste-loops.c for the desktop; the
 * emulator tests hold the two equal. */
#pragma once

#include "engine/video/atari/atari.h"

/* With the blitter set up to copy a tile: `count` tiles, `map_step` and `step` bytes apart. */
typedef struct {
  const FkBe16 *cells;
  const FkAddress *addresses;
  FkAddress to;
  uint32_t map_step, step;
  uint16_t count;
} FkSteTileRun;

void fk_ste_draw_run (FkMachine *machine, const FkSteTileRun *run);

/* The STE's barrel has one shape only. */
enum {
  FK_STE_COLUMNS = 21,
  FK_STE_LINE_BYTES = FK_STE_COLUMNS * FK_ATARI_COLUMN_BYTES,
  FK_STE_ROWS = 14,
  FK_STE_HEIGHT = FK_STE_ROWS * FK_TILE_SIZE,
  FK_STE_TURN_BYTES = FK_STE_HEIGHT * FK_STE_LINE_BYTES,
};

/* From a row's last word in one plane to its first in the next. */
FK_INLINE int16_t
fk_ste_plane_step (uint16_t words)
{
  return (int16_t) (2 - FK_ATARI_COLUMN_BYTES * (words - 1));
}

/* With the blitter set up to copy. */
void fk_ste_restore_rects (FkMachine *machine, const FkRestoreList *list, FkAddress pristine);

/* One shift of a pre-shifted image, in the order in which the assembler loop needs it. */
typedef struct {
  FkBe16 rect_size;
  FkBe16 skew, words, destination_y_step;
  FkBe16 entry; /* into the unrolled code */
  FkBe16 bytes; /* of the lines that it covers */
  FkBe16 masks[];
} FkSteShift;

typedef struct {
  uint8_t operation, planes;
  bool is_restored;
  bool ices; /* a second pass sets the upper planes */
} FkStePlotter;

/* For the plotters of images. */
extern const FkStePlotter fk_ste_plotters[];

/* With the blitter set up to plot. Returns the first plot that is a spot, is iced or crosses a side of the
 * window, having drawn those before it. The restoration list must have room for them. */
const FkPlot *fk_ste_plot_quickly (FkMachine *machine, const FkSteWindow *window, const FkPlot *plot);

/* Each row is a blit of its own, whose "lines" are the planes and whose end masks are the image's mask, so
 * the destination is read and written only once. */
typedef struct {
  const FkBe16 *masks; /* already shifted: one for each word written */
  FkAddress to;
  uint16_t words, rows, planes;
} FkSteRows;

/* With the blitter set up to plot, and its source, skew and operation set. */
void fk_ste_blit_rows (FkMachine *machine, const FkSteRows *rows);
