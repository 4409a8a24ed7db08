#include "engine/video/atari/st-loops.h"

typedef enum { KEEP, COPY, SET, CLEAR } Operation;

FK_INLINE void
apply (FkBe16 *to, uint16_t mask, uint16_t bits)
{
  *to = fk_be16 ((fk_u16 (*to) & ~mask) | bits);
}

FK_INLINE void
plot_plane (const FkStStrip *strip, uint16_t plane, Operation operation)
{
  const FkBe16 *mask = strip->mask;
  const FkBe16 *pixels = strip->pixels + fk_multiply (plane, strip->words);
  FkBe16 *to = strip->to + plane;
  size_t words = strip->words;
  uint16_t shift = strip->shift;
  uint16_t columns = strip->columns;

  for (uint16_t left = strip->rows; left > 0;
       left--, mask += words, pixels += words * FK_ATARI_PLANES, to += FK_ATARI_LINE_BYTES / sizeof *to) {
    uint32_t opaque = (uint32_t) fk_u16 (*mask) << 16 >> shift;
    uint32_t bits = operation == SET ? opaque : 0;
    if (operation == COPY)
      bits = (uint32_t) fk_u16 (*pixels) << 16 >> shift;
    if (columns & FK_ST_LEFT)
      apply (to, (uint16_t) (opaque >> 16), (uint16_t) (bits >> 16));
    if (columns & FK_ST_RIGHT)
      apply (to + FK_ATARI_PLANES, (uint16_t) opaque, (uint16_t) bits);
  }
}

static Operation
operation_of (uint16_t plotter, uint16_t plane)
{
  switch (plotter) {
  case FK_PLOTTER_WHITE:
    return SET;
  case FK_PLOTTER_ICE:
    return plane < FK_ATARI_FIRST_ICE_PLANE ? COPY : SET;
  case FK_PLOTTER_SHADOW:
    return plane == 0 ? CLEAR : KEEP;
  case FK_PLOTTER_FLICKER_SHADOW:
    return CLEAR;
  default:
    return COPY;
  }
}

void
fk_st_apply_plotter (const FkStStrip *strip, uint16_t plotter)
{
  /* Each operation is spelled out, so that each gets a loop of its own. */
  for (int plane = 0; plane < FK_ATARI_PLANES; plane++) {
    Operation operation = operation_of (plotter, plane);
    if (operation == COPY)
      plot_plane (strip, plane, COPY);
    else if (operation == SET)
      plot_plane (strip, plane, SET);
    else if (operation == CLEAR)
      plot_plane (strip, plane, CLEAR);
  }
}
