/* The STE's back end. Its display cannot start again in mid-screen without glitches, so a buffer is two or
 * more turns of the barrel, and the view runs on from one into the next. Below the last turn but one it goes
 * back to the first, whose cells the last therefore repeats. A plot goes only where the view is. */
#include "engine/video/atari/ste-panel.h"
#include "engine/video/atari/ste-plot.h"
#include "engine/video/atari/ste-restore.h"

static void
start (FkScreen *screen)
{
  volatile FkAtariBlitter *blitter = fk_atari_blitter (screen->machine);
  blitter->halftone_operation = FK_ATARI_HOP_SOURCE;
  blitter->source_x_step = 2;
  for (FkBuffer *buffer = screen->buffers; buffer <= screen->last_buffer; buffer++)
    buffer->atari = (FkAtariBuffer){ .held.y = FK_ATARI_NOWHERE };
  screen->atari.turn_row = FK_ATARI_NOWHERE;
  fk_preshift_images (screen, fk_ste_preshift, 0);
  if (fk_atari_has_panel (screen))
    fk_ste_panel_start (screen);
}

static void
prepare_to_copy (FkScreen *screen)
{
  volatile FkAtariBlitter *blitter = fk_atari_blitter (screen->machine);
  blitter->end_masks[0] = 0xffff;
  blitter->end_masks[1] = 0xffff;
  blitter->end_masks[2] = 0xffff;
  blitter->destination_x_step = 2;
  blitter->operation = FK_ATARI_OP_COPY;
  blitter->skew = 0;
}

static void
draw_cells (FkScreen *screen, const FkBarrel *barrel, const FkCells *cells)
{
  enum { ROW_BYTES = FK_STE_LINE_BYTES * FK_TILE_SIZE };
  const FkGround *ground = &screen->stage->ground;
  volatile FkAtariBlitter *blitter = fk_atari_blitter (screen->machine);
  bool is_column = cells->n_columns == 1;
  FkSteTileRun run = {
    .cells = fk_ground_cell (ground, cells->column, cells->row),
    .addresses = barrel->tiles->addresses,
    .to = barrel->origin + cells->offset,
    .map_step = sizeof (FkBe16) * (is_column ? ground->stride : 1U),
    .step = is_column ? ROW_BYTES : FK_ATARI_COLUMN_BYTES,
    .count = is_column ? cells->n_rows : cells->n_columns,
  };

  prepare_to_copy (screen);
  blitter->words = FK_ATARI_PLANES;
  blitter->source_y_step = 2;
  blitter->destination_y_step = FK_STE_LINE_BYTES - FK_ATARI_COLUMN_BYTES + 2;
  for (int runs = is_column ? 1 : cells->n_rows; runs > 0;
       runs--, run.cells += ground->stride, run.to += ROW_BYTES)
    fk_ste_draw_run (screen->machine, &run);
}

static void
restore (FkScreen *screen)
{
  prepare_to_copy (screen);
  fk_ste_restore (screen);
  if (fk_atari_has_panel (screen))
    fk_ste_panel_show (screen);
}

FK_INLINE void
plot_spot (FkScreen *screen, const FkSteWindow *window, const FkPlot *plot)
{
  uint16_t x = (uint16_t) (plot->x + window->fine_x);
  FkAddress address = fk_ste_address (window, x / FK_TILE_SIZE, plot->y);
  fk_atari_plot_spot (fk_memory_at (screen->machine, address), x, plot);
  fk_restore_list_add (
      window->restoration,
      fk_ste_rect (window, address, plot->y >= window->lines_before_wrap, fk_rect_size (1, 1)));
}

static void
plot (FkScreen *screen, FkPlot *first, bool has_room)
{
  const FkSteWindow *window = &screen->atari.window;
  fk_atari_blitter (screen->machine)->source_y_step = 2;
  fk_atari_blitter (screen->machine)->destination_x_step = FK_ATARI_COLUMN_BYTES;

  for (const FkPlot *plots = first; plots != NULL; plots = plots->next) {
    if (plots->image != NULL && has_room)
      plots = fk_ste_plot_quickly (screen->machine, window, plots);
    if (plots == NULL)
      return;
    if (plots->image == NULL) {
      plot_spot (screen, window, plots);
    } else {
      fk_ste_plot_image (screen->machine, window, plots);
      fk_probe_count (FK_WORK_GENERAL_PLOT, fk_ste_plotters[plots->plotter].ices ? 2 : 1);
    }
  }
}

static void
finish (FkScreen *screen, const FkColours *colours)
{
  const FkSteWindow *window = &screen->atari.window;
  FkAtariVideo *video = &screen->buffer->video;
  video->address = window->address;
  video->fine_scroll = (uint8_t) window->fine_x;
  video->line_skip = window->fine_x == 0 ? FK_ATARI_PLANES : 0;
  fk_atari_update_colours (screen->buffer, colours, true);
}

const FkBackEnd fk_ste_back_end = { start, draw_cells, fk_ste_mark_cells, restore, plot, finish };
