/* The Amiga's inner loops. loops.S has them for the 68000 and loops.c for the desktop; the emulator
 * tests hold the two equal. Each finds the blitter possibly busy, and may leave it so. */
#pragma once

#include "engine/video/screen.h"

/* With the blitter set up to copy: `count` tiles, `map_step` and `step` bytes apart. */
typedef struct {
  const FkBe16 *cells;
  const FkAddress *addresses;
  FkAddress to;
  uint32_t map_step, step;
  uint16_t count, blit_size;
} FkAmigaTileRun;

void fk_amiga_draw_run (FkMachine *machine, const FkAmigaTileRun *run);

/* With the blitter set up to copy, and at least one rectangle. */
void fk_amiga_restore_rects (FkMachine *machine, const FkRect *first, const FkRect *end, FkAddress from,
                             FkAddress to);
