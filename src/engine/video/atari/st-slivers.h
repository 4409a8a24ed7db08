/* The ST's pre-shifted images. They are cut into columns of eight pixels, so eight shifts do for every place,
 * and what is clear takes neither memory nor time. */
#pragma once

#include "engine/video/atari/preshift.h"
#include "engine/video/atari/st-loops.h"

enum { FK_ST_SHIFTS = 8 };

FkPreshiftFunc fk_st_preshift;

/* The part of the screen that may be written, from the image's first column and row. */
typedef struct {
  int16_t left, top, right, bottom;
} FkStClip;

/* With any plotter. `line` is that of the clip's top, and `first_column` may be outside it. */
void fk_st_plot_clipped_slivers (const FkStSliver *slivers, uint8_t *line, int first_column,
                                 const FkStClip *clip, uint16_t plotter);
