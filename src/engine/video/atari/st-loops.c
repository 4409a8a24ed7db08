#include "engine/video/atari/st-loops.h"

void
fk_st_draw_cell (FkBe16 *to, const FkBe16 *left, const FkBe16 *right, uint32_t shift, uint32_t line_bytes)
{
  for (int y = 0; y < FK_TILE_SIZE; y++, to += line_bytes / sizeof *to)
    for (int plane = 0; plane < FK_ATARI_PLANES; plane++)
      to[plane] = fk_be16 (((uint32_t) fk_u16 (*left++) << 16 | fk_u16 (*right++)) << shift >> 16);
}

void
fk_st_copy_lines (FkBe16 *to, const FkBe16 *from, uint32_t lines, uint32_t columns)
{
  size_t bytes = (size_t) columns * FK_ATARI_COLUMN_BYTES;
  for (; lines > 0; lines--, to += FK_ATARI_LINE_BYTES / sizeof *to, from += bytes / sizeof *from)
    __builtin_memcpy (to, from, bytes);
}

void
fk_st_plot_strip (const FkStStrip *strip)
{
  fk_st_apply_plotter (strip, FK_PLOTTER_NORMAL);
}
