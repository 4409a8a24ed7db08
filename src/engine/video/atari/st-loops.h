/* The ST's inner loops. st-loops.S has them for the 68000 and st-loops.c for the desktop; the emulator
 * tests hold the two equal. */
#pragma once

#include "engine/video/atari/atari.h"

/* A cell that starts `shift` pixels into `left`: 0, 4, 8 or 12. */
void fk_st_draw_cell (FkBe16 *to, const FkBe16 *left, const FkBe16 *right, uint32_t shift,
                      uint32_t line_bytes);

/* From lines that follow each other, to lines of the screen. */
void fk_st_copy_lines (FkBe16 *to, const FkBe16 *from, uint32_t lines, uint32_t columns);

enum { FK_ST_LEFT = 1, FK_ST_RIGHT = 2 };

/* Sixteen pixels of an image's width, which a shift spreads over two columns of the screen. */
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
