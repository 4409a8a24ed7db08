/* What the ST's and the STE's back ends share. */
#pragma once

#include "engine/video/screen.h"

/* The planes from this one up are set by the ice plotter. */
enum { FK_ATARI_FIRST_ICE_PLANE = 2 };

FK_INLINE bool
fk_atari_has_panel (const FkScreen *screen)
{
  return fk_u16 (screen->stage->level->panel.height) > 0;
}

FK_INLINE FkAtariCamera
fk_atari_camera (const FkScreen *screen)
{
  return (FkAtariCamera){ (int16_t) screen->x, (int16_t) screen->y };
}

FK_INLINE bool
fk_atari_is_current (const FkScreen *screen, FkAtariCamera camera)
{
  return camera.x == (int16_t) screen->x && camera.y == (int16_t) screen->y;
}

/* Eight pixels as one long, with plane 0 in its top byte. `at` is their byte of plane 0. */
FK_INLINE uint32_t
fk_atari_read_planes (const uint8_t *at)
{
#ifdef __m68k__
  uint32_t planes;
  __asm__ volatile("movep.l 0(%1),%0" : "=d"(planes) : "a"(at) : "memory");
  return planes;
#else
  /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): words are read as bytes */
  return (uint32_t) at[0] << 24 | (uint32_t) at[2] << 16 | (uint32_t) at[4] << 8 | at[6];
#endif
}

FK_INLINE void
fk_atari_write_planes (uint8_t *at, uint32_t planes)
{
#ifdef __m68k__
  __asm__ volatile("movep.l %1,0(%0)" : : "a"(at), "d"(planes) : "memory");
#else
  for (int plane = 0; plane < FK_ATARI_PLANES; plane++, at += 2, planes <<= 8)
    *at = (uint8_t) (planes >> 24);
#endif
}

/* Eight pixels of each colour, and one pixel of eight in all planes. */
extern const uint32_t fk_atari_colour_planes[FK_ATARI_COLOURS], fk_atari_pixel_planes[8];

/* `column` is the spot's column in its line; `x` gives the pixel within that. */
FK_INLINE void
fk_atari_plot_spot (uint8_t *column, uint16_t x, const FkPlot *plot)
{
  uint8_t *at = x & 8 ? column + 1 : column;
  uint32_t pixel = fk_atari_pixel_planes[x % 8];
  fk_probe_count (FK_WORK_SPOT, 1);
  if (plot->plotter == FK_PLOTTER_SPOT_SHADOW) {
    *at &= (uint8_t) ~pixel;
    return;
  }
  uint32_t old = fk_atari_read_planes (at);
  fk_atari_write_planes (at, old ^ ((old ^ fk_atari_colour_planes[plot->colour % FK_ATARI_COLOURS]) & pixel));
}

void fk_atari_update_colours (FkBuffer *buffer, const FkColours *colours, bool has_fourth_bit);
