/* What the ST's and the STE's back ends share. */
#pragma once

#include "engine/video/screen.h"

/* The STE's halves of a mirrored buffer. */
enum { FK_FIRST_HALF = 1, FK_SECOND_HALF = 2, FK_BOTH_HALVES = FK_FIRST_HALF | FK_SECOND_HALF };

/* The planes from this one up are set by the ice plotter. */
enum { FK_ATARI_FIRST_ICE_PLANE = 2 };

FK_INLINE bool
fk_atari_has_panel (const FkScreen *screen)
{
  return fk_u16 (screen->stage->level->panel.height) > 0;
}

/* `to` is the spot's column in its line; `x` gives the pixel within that. */
FK_INLINE void
fk_atari_plot_spot (FkBe16 *to, uint16_t x, const FkPlot *plot)
{
  uint8_t *byte = (uint8_t *) to + (x & 8 ? 1 : 0);
  uint8_t bit = (uint8_t) (0x80 >> x % 8);
  uint8_t others = (uint8_t) ~bit;
  uint16_t colour = plot->colour;
  fk_probe_count (FK_WORK_SPOT, 1);
  if (plot->plotter == FK_PLOTTER_SPOT_SHADOW) {
    *byte &= others;
    return;
  }
#pragma GCC unroll 4
  for (int plane = 0; plane < FK_ATARI_PLANES; plane++, byte += sizeof *to)
    if (colour >> plane & 1)
      *byte |= bit;
    else
      *byte &= others;
}

void fk_atari_update_colours (FkBuffer *buffer, const FkColours *colours, bool has_fourth_bit);
