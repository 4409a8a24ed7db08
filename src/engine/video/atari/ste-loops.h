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

typedef struct {
  FkRestoreList *restoration;
  FkAddress pristine, origin;
  uint32_t half;  /* from a line of the buffer to its mirror */
  uint32_t slide; /* the offset of the window's first column */
  uint16_t fine_x, top_line;
} FkSteWindow;

/* The STE's barrel has one shape only. */
enum {
  FK_STE_COLUMNS = 21,
  FK_STE_LINE_BYTES = FK_STE_COLUMNS * FK_ATARI_COLUMN_BYTES,
  FK_STE_HEIGHT = 224,
};

/* The most lines of a rectangle to restore, but for a whole row of cells, which the CPU copies. */
#define FK_STE_MOST_LINES(columns) \
  fk_divide (FK_ATARI_MOST_WORDS_IN_A_BLIT / FK_ATARI_PLANES, columns).quotient

/* With the blitter set up to copy. */
void fk_ste_restore_rects (FkMachine *machine, const FkSteWindow *window);

/* With the blitter set up to plot. Plots for as long as the plots are normal, and returns the first that
 * is not. The restoration list must have room for them. */
const FkPlot *fk_ste_plot_quickly (FkMachine *machine, const FkSteWindow *window, const FkPlot *plot);
