#include "engine/video/amiga/loops.h"

#include "engine/video/amiga/amiga.h"

void
fk_amiga_draw_run (FkMachine *machine, const FkAmigaTileRun *run)
{
  volatile FkAmigaBlitter *blitter = fk_amiga_blitter (machine);
  const FkBe16 *cell = run->cells;
  FkAddress to = run->to;
  for (uint16_t left = run->count; left > 0; left--, cell += run->map_step / sizeof *cell, to += run->step) {
    fk_amiga_blitter_wait (machine);
    blitter->a = run->addresses[fk_u16 (*cell)];
    blitter->d = to;
    fk_amiga_blitter_start (machine, run->blit_size);
    fk_probe_count (FK_WORK_TILE, 1);
  }
}

void
fk_amiga_restore_rects (FkMachine *machine, const FkRect *first, const FkRect *end, FkAddress from,
                        FkAddress to)
{
  volatile FkAmigaBlitter *blitter = fk_amiga_blitter (machine);
  for (const FkRect *rect = first; rect < end; rect++) {
    fk_amiga_blitter_wait (machine);
    blitter->a = from + rect->offset;
    blitter->d = to + rect->offset;
    blitter->a_modulo = rect->modulo;
    blitter->d_modulo = rect->modulo;
    fk_amiga_blitter_start (machine, rect->size);
    fk_probe_count (FK_WORK_RESTORE, 1);
  }
}

/* The blitter's mask and pixel pointers are left where they stop, which is where a second part starts. */
static void
plot_lines (FkMachine *machine, const FkAmigaWindow *window, FkRect rect)
{
  volatile FkAmigaBlitter *blitter = fk_amiga_blitter (machine);
  *window->restoration->end++ = rect;
  blitter->c = blitter->d = window->origin + rect.offset;
  fk_amiga_blitter_start (machine, rect.size);
  fk_probe_count (FK_WORK_QUICK_PLOT, 1);
}

const FkPlot *
fk_amiga_plot_quickly (FkMachine *machine, const FkAmigaWindow *window, const FkPlot *plot)
{
  volatile FkAmigaBlitter *blitter = fk_amiga_blitter (machine);
  const FkGeometry *geometry = window->geometry;
  const FkImage *last_image = NULL;
  fk_probe_count (FK_WORK_QUICK_RUN, 1);

  for (; plot != NULL && plot->plotter == FK_PLOTTER_NORMAL; plot = plot->next) {
    const FkImage *image = plot->image;
    uint32_t x = window->x + (uint16_t) plot->x;

    /* A shifted image spills into one more word. That word's source is the start of the next line,
     * which the last-word mask hides. */
    int spill = x % 16 != 0;
    int16_t modulo = (int16_t) (2 * (geometry->plane_words - image->words - spill));
    blitter->control = fk_amiga_control (FK_BLIT_CUT, x % 16);
    blitter->edge_masks = spill ? 0xffff0000 : 0xffffffff;
    blitter->a_modulo = blitter->b_modulo = (int16_t) (-2 * spill);
    blitter->c_modulo = blitter->d_modulo = modulo;
    blitter->a = image->mask;
    blitter->b = image->pixels;
    fk_probe_count (FK_WORK_QUICK_ROW, image != last_image);
    last_image = spill ? image : NULL;

    uint32_t line = window->line_offsets[plot->y];
    uint32_t column = 2 * (x / 16);
    uint32_t rows_past_split =
        (uint32_t) fk_max ((int) (line / geometry->line_bytes) + image->rows - geometry->height, 0);
    uint16_t past_split = fk_rect_size (rows_past_split * geometry->planes, 0);
    uint16_t size = (uint16_t) (image->blit_size - 1 + spill);
    plot_lines (machine, window, (FkRect){ line + column, { modulo }, size - past_split });
    if (past_split > 0)
      plot_lines (machine, window, (FkRect){ column, { modulo }, (size & 63) + past_split });
  }
  return plot;
}
