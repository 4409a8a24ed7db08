#include "engine/video/atari/st-loops.h"

static void
draw_cell (FkBe16 *to, const FkBe16 *left, const FkBe16 *right, uint32_t shift, uint32_t line_bytes)
{
  for (int y = 0; y < FK_TILE_SIZE; y++, to += line_bytes / sizeof *to)
    for (int plane = 0; plane < FK_ATARI_PLANES; plane++)
      to[plane] = fk_be16 (((uint32_t) fk_u16 (*left++) << 16 | fk_u16 (*right++)) << shift >> 16);
}

void
fk_st_draw_run (FkMachine *machine, const FkStTileRun *run)
{
  const FkBe16 *cell = run->cells;
  FkAddress to = run->to;
  for (uint16_t left = run->count; left > 0; left--, cell += run->map_step / sizeof *cell, to += run->step)
    draw_cell (fk_memory_at (machine, to), fk_memory_at (machine, run->addresses[fk_u16 (cell[0])]),
               fk_memory_at (machine, run->addresses[fk_u16 (cell[1])]), run->shift, run->line_bytes);

  FkWork work = run->shift == 8 ? FK_WORK_HALF_SHIFTED_TILE : FK_WORK_SHIFTED_TILE;
  fk_probe_count (run->shift == 0 ? FK_WORK_TILE : work, run->count);
}

void
fk_st_plot_slivers (const FkStSliver *sliver, uint8_t *line, uint32_t first_column)
{
  uint16_t first = fk_st_sliver_offset ((uint16_t) first_column);
  for (int rows; (rows = fk_s16 (sliver->rows)) != 0;) {
    /* From an odd column, another odd one's offset carries into the next sixteen pixels. */
    uint16_t offset = (fk_u16 (sliver->offset) + first + (first & 1 ? 6 : 0)) & ~6;
    const FkBe32 *from = (const FkBe32 *) (sliver + 1);
    for (int row = 1 - fk_abs (rows); row <= 0; row++) {
      uint8_t *at = line + offset + row * FK_ATARI_LINE_BYTES;
      uint32_t kept = rows > 0 ? fk_atari_read_planes (at) & fk_u32 (*from++) : 0;
      fk_atari_write_planes (at, kept | fk_u32 (*from++));
    }
    sliver = (const FkStSliver *) from;
    fk_probe_count (FK_WORK_SLIVER, 1);
    fk_probe_count (rows > 0 ? FK_WORK_SLIVER_ROW : FK_WORK_OPAQUE_SLIVER_ROW, fk_abs (rows));
  }
}

static void
copy (uint8_t *to, const uint8_t *from, uint32_t lines, uint32_t columns, uint32_t line_bytes)
{
  for (; lines > 0; lines--, to += FK_ATARI_LINE_BYTES, from += line_bytes)
    __builtin_memcpy (to, from, (size_t) columns * FK_ATARI_COLUMN_BYTES);
}

void
fk_st_copy_lines (uint8_t *to, const uint8_t *from, uint32_t lines, uint32_t columns)
{
  copy (to, from, lines, columns, columns * FK_ATARI_COLUMN_BYTES);
  fk_probe_count (FK_WORK_WINDOW_WORD, (int) (lines * columns));
  fk_probe_count (FK_WORK_RESTORED_ROW, columns == FK_ST_USUAL_COLUMNS ? 0 : (int) lines);
}

void
fk_st_copy_rect (uint8_t *to, const uint8_t *from, uint32_t lines, uint32_t columns, uint32_t line_bytes)
{
  copy (to, from, lines, columns, line_bytes);
  fk_probe_count (FK_WORK_RESTORE, 1);
  fk_probe_count (FK_WORK_WINDOW_WORD, (int) (lines * columns));
  fk_probe_count (FK_WORK_RESTORED_ROW, (int) lines);
}

void
fk_st_plot_strip (const FkStStrip *strip)
{
  fk_st_apply_plotter (strip, FK_PLOTTER_NORMAL);
}
