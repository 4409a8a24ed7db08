#include "engine/video/atari/ste-loops.h"

#include "engine/video/atari/ste-rows.h"

void
fk_ste_draw_run (FkMachine *machine, const FkSteTileRun *run)
{
  volatile FkAtariBlitter *blitter = fk_atari_blitter (machine);
  const FkBe16 *cell = run->cells;
  FkAddress to = run->to;
  for (uint16_t left = run->count; left > 0; left--, cell += run->map_step / sizeof *cell, to += run->step) {
    blitter->source = run->addresses[fk_u16 (*cell)];
    blitter->destination = to;
    fk_atari_blitter_run (machine, FK_TILE_SIZE);
    fk_probe_count (FK_WORK_TILE, 1);
  }
}

/* The CPU reads it once for both halves, which the blitter cannot. */
static void
restore_whole_row (FkMachine *machine, const FkSteWindow *window, uint32_t offset)
{
  for (uint32_t half = 0; half <= window->half; half += window->half)
    __builtin_memcpy (fk_memory_at (machine, window->origin + offset + half),
                      fk_memory_at (machine, window->pristine + offset), FK_TILE_SIZE * FK_STE_LINE_BYTES);
  fk_probe_count (FK_WORK_RESTORE, 1);
  fk_probe_count (FK_WORK_WINDOW_WORD, 2 * FK_TILE_SIZE * FK_STE_COLUMNS);
}

void
fk_ste_restore_rects (FkMachine *machine, const FkSteWindow *window)
{
  volatile FkAtariBlitter *blitter = fk_atari_blitter (machine);
  for (const FkRect *rect = window->restoration->rects; rect < window->restoration->end; rect++) {
    if (rect->halves == FK_BOTH_HALVES && rect->size == fk_rect_size (FK_TILE_SIZE, FK_STE_COLUMNS)) {
      restore_whole_row (machine, window, rect->offset);
      continue;
    }
    uint16_t words = (uint16_t) (FK_ATARI_PLANES * fk_rect_columns (rect));
    blitter->words = words;
    blitter->source_y_step = blitter->destination_y_step = (int16_t) (FK_STE_LINE_BYTES - 2 * (words - 1));
    for (int half = FK_FIRST_HALF; half <= FK_SECOND_HALF; half++)
      if (rect->halves & half) {
        blitter->source = window->pristine + rect->offset;
        blitter->destination = window->origin + rect->offset + (half == FK_SECOND_HALF ? window->half : 0);
        fk_atari_blitter_run (machine, fk_rect_lines (rect));
        fk_probe_count (FK_WORK_RESTORE, 1);
      }
  }
}

const FkPlot *
fk_ste_plot_quickly (FkMachine *machine, const FkSteWindow *window, const FkPlot *plot)
{
  fk_probe_count (FK_WORK_QUICK_RUN, 1);
  for (; plot != NULL && plot->plotter == FK_PLOTTER_NORMAL; plot = plot->next) {
    const FkImage *image = plot->image;
    int x = plot->x + window->fine_x;
    FkSteRows rows = {
      fk_memory_at (machine, image->mask),
      image->pixels,
      fk_ste_address (window, x / 16, plot->y),
      image->words,
      (unsigned) x % 16,
      image->rows,
      { 0xffff, 0xffff, 0xffff },
    };
    fk_ste_mark_rows (window, x / 16, image->words + (rows.shift != 0), plot->y, image->rows);
    fk_ste_blit_rows (machine, &rows, FK_ATARI_OP_COPY, 0, FK_ATARI_PLANES);
    fk_probe_count (FK_WORK_QUICK_PLOT, 1);
    fk_probe_count (image->words > 1 ? FK_WORK_QUICK_WIDE_ROW : FK_WORK_QUICK_ROW, image->rows);
  }
  return plot;
}
