#include "engine/video/atari/ste-loops.h"

#include "engine/video/atari/ste-plot.h"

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

void
fk_ste_restore_rects (FkMachine *machine, const FkRestoreList *list, FkAddress pristine)
{
  volatile FkAtariBlitter *blitter = fk_atari_blitter (machine);
  uint16_t size = 0;
  for (const FkRect *rect = list->rects; rect < list->end; rect++) {
    if (rect->size != size) {
      size = rect->size;
      uint16_t words = (uint16_t) (FK_ATARI_PLANES * fk_rect_columns (rect));
      blitter->words = words;
      blitter->source_y_step = blitter->destination_y_step = (int16_t) (FK_STE_LINE_BYTES - 2 * (words - 1));
      fk_probe_count (FK_WORK_RESTORE_SIZE, 1);
    }
    blitter->source = pristine + rect->pristine;
    blitter->destination = rect->offset;
    fk_atari_blitter_run (machine, fk_rect_lines (rect));
    fk_probe_count (FK_WORK_RESTORE, 1);
  }
}

void
fk_ste_blit_rows (FkMachine *machine, const FkSteRows *rows)
{
  volatile FkAtariBlitter *blitter = fk_atari_blitter (machine);
  const FkBe16 *mask = rows->masks;
  FkAddress to = rows->to;
  blitter->words = rows->words;
  blitter->destination_y_step = fk_ste_plane_step (rows->words);

  for (uint16_t left = rows->rows; left > 0; left--, to += FK_STE_LINE_BYTES) {
    blitter->end_masks[0] = fk_u16 (*mask++);
    if (rows->words > 2)
      blitter->end_masks[1] = fk_u16 (*mask++);
    if (rows->words > 1)
      blitter->end_masks[2] = fk_u16 (*mask++);
    blitter->destination = to;
    fk_atari_blitter_run (machine, rows->planes);
  }
  fk_probe_count (FK_WORK_QUICK_ROW, rows->rows);
  fk_probe_count (FK_WORK_QUICK_WORD, rows->rows * (rows->words - 1));
}

static bool
is_quick (const FkSteWindow *window, const FkPlot *plot)
{
  const FkImage *image = plot->image;
  int x = plot->x + window->fine_x;
  return image != NULL && !fk_ste_plotters[plot->plotter].ices && x >= 0
         && x + FK_TILE_SIZE * image->words - image->slack <= FK_TILE_SIZE * FK_STE_COLUMNS;
}

/* What the assembler loop does beside the rows' blits. It shifts the masks itself, while the blitter runs, if
 * the image is not pre-shifted or not whole. */
static void
count_work (const FkSteWindow *window, const FkPlot *plot)
{
  const FkImage *image = plot->image;
  int rows = fk_min (plot->y + image->rows, window->view_height) - fk_max (plot->y, 0);
  fk_probe_count (FK_WORK_QUICK_PLOT, 1);
  fk_probe_count (FK_WORK_UNUSUAL_PLOT, plot->plotter != FK_PLOTTER_NORMAL);
  fk_probe_count (FK_WORK_CLIPPED_PLOT, rows < image->rows);
  if (image->shifts != 0 && rows == image->rows)
    return;
  bool is_wide = image->words > 1 && (plot->x + window->fine_x) % FK_TILE_SIZE > image->slack;
  fk_probe_count (FK_WORK_UNSHIFTED_PLOT, 1);
  fk_probe_count (is_wide ? FK_WORK_UNSHIFTED_WIDE_ROW : FK_WORK_UNSHIFTED_ROW, rows);
}

const FkPlot *
fk_ste_plot_quickly (FkMachine *machine, const FkSteWindow *window, const FkPlot *plot)
{
  fk_probe_count (FK_WORK_QUICK_RUN, 1);
  for (; plot != NULL && is_quick (window, plot); plot = plot->next) {
    fk_ste_plot_image (machine, window, plot);
    count_work (window, plot);
  }
  return plot;
}
