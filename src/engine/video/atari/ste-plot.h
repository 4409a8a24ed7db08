/* A plot on the STE with any plotter, at any place. */
#pragma once

#include "engine/video/atari/ste-loops.h"
#include "engine/video/atari/ste-masks.h"

/* Of a column of the window, in a row of the view. */
FK_INLINE FkAddress
fk_ste_address (const FkSteWindow *window, int column, int y)
{
  return window->address + fk_multiply ((uint16_t) y, FK_STE_LINE_BYTES)
         + (uint32_t) (column * FK_ATARI_COLUMN_BYTES);
}

FK_INLINE FkRect
fk_ste_rect (const FkSteWindow *window, FkAddress address, bool is_after_wrap, uint16_t size)
{
  uint16_t pristine = (uint16_t) (address + window->to_pristine - (is_after_wrap ? FK_STE_TURN_BYTES : 0));
  return (FkRect){ .offset = address, .pristine = pristine, .size = size };
}

/* With the blitter set up to plot. */
void fk_ste_plot_image (FkMachine *machine, const FkSteWindow *window, const FkPlot *plot);
