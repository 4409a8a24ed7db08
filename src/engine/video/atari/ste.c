/* The STE's back end. Its display cannot start again in mid-screen without glitches, so each buffer is
 * two turns of the barrel, and the view is whole wherever it starts. Cells go into both halves; a plot
 * goes only where the view is. */
#include "engine/video/atari/ste-panel.h"
#include "engine/video/atari/ste-rows.h"

static FkSteWindow
window_of (FkScreen *screen)
{
  return (FkSteWindow){
    .restoration = &screen->buffer->restoration,
    .pristine = screen->barrel->origin,
    .origin = screen->buffer->origin,
    .half = screen->geometry.bytes,
    .slide = (uint32_t) FK_ATARI_COLUMN_BYTES * (uint16_t) screen->barrel->column,
    .fine_x = screen->x & 15,
    .top_line = screen->top_line,
  };
}

static void
start (FkScreen *screen)
{
  volatile FkAtariBlitter *blitter = fk_atari_blitter (screen->machine);
  blitter->halftone_operation = FK_ATARI_HOP_SOURCE;
  blitter->source_x_step = 2;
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
mark_cells (const FkScreen *screen, const FkCells *cells, FkBuffer *first, const FkBuffer *last)
{
  int most_lines = cells->n_columns == FK_STE_COLUMNS ? FK_TILE_SIZE : FK_STE_MOST_LINES (cells->n_columns);
  FkRect rect = { .offset = cells->offset, .halves = FK_BOTH_HALVES };

  for (int left = cells->n_rows * FK_TILE_SIZE; left > 0; left -= most_lines) {
    rect.size = fk_rect_size ((uint32_t) fk_min (left, most_lines), cells->n_columns);
    for (FkBuffer *buffer = first; buffer <= last; buffer++)
      fk_restore_list_add (&buffer->restoration, rect);
    rect.offset += fk_multiply ((uint16_t) most_lines, FK_STE_LINE_BYTES);
  }
}

static void
restore (FkScreen *screen)
{
  FkSteWindow window = window_of (screen);
  prepare_to_copy (screen);
  fk_ste_restore_rects (screen->machine, &window);
  if (fk_atari_has_panel (screen))
    fk_ste_panel_show (screen, &window);
}

static void
apply_plotter (FkMachine *machine, const FkSteRows *rows, uint16_t plotter)
{
  if (plotter == FK_PLOTTER_WHITE)
    fk_ste_blit_rows (machine, rows, FK_ATARI_OP_SET, 0, FK_ATARI_PLANES);
  else if (plotter == FK_PLOTTER_SHADOW || plotter == FK_PLOTTER_FLICKER_SHADOW)
    fk_ste_blit_rows (machine, rows, FK_ATARI_OP_CLEAR, 0,
                      plotter == FK_PLOTTER_SHADOW ? 1 : FK_ATARI_PLANES);
  else
    fk_ste_blit_rows (machine, rows, FK_ATARI_OP_COPY, 0, FK_ATARI_PLANES);
  if (plotter == FK_PLOTTER_ICE)
    fk_ste_blit_rows (machine, rows, FK_ATARI_OP_SET, FK_ATARI_FIRST_ICE_PLANE,
                      FK_ATARI_PLANES - FK_ATARI_FIRST_ICE_PLANE);
  fk_probe_count (FK_WORK_GENERAL_ROW, rows->rows * rows->words * (plotter == FK_PLOTTER_ICE ? 2 : 1));
}

static FK_COLD void
plot_image (FkScreen *screen, const FkSteWindow *window, const FkPlot *plot)
{
  const FkImage *image = plot->image;
  FkRows shown = fk_screen_clip_rows (screen, plot);
  int x = plot->x + window->fine_x;
  int column = x >> 4;
  uint32_t skipped = 2 * fk_multiply ((uint16_t) shown.skipped, image->words);
  FkSteRows rows = {
    fk_memory_at (screen->machine, image->mask + skipped),
    image->pixels + skipped * FK_ATARI_PLANES,
    fk_ste_address (window, column, shown.y),
    image->words,
    x & 15,
    (uint16_t) shown.count,
  };
  for (int word = 0; word <= image->words; word++)
    rows.visible[word] = column + word >= 0 && column + word < FK_STE_COLUMNS ? 0xffff : 0;
  apply_plotter (screen->machine, &rows, plot->plotter);

  int left = fk_max (column, 0);
  int right = fk_min (column + image->words + (rows.shift != 0), FK_STE_COLUMNS);
  if (fk_plot_is_restored (plot))
    fk_ste_mark_rows (window, left, right - left, shown.y, shown.count);
  fk_probe_count (FK_WORK_GENERAL_PLOT, 1);
}

FK_INLINE void
plot_spot (FkScreen *screen, const FkSteWindow *window, const FkPlot *plot)
{
  uint16_t x = (uint16_t) (plot->x + window->fine_x);
  uint16_t line = (uint16_t) (window->top_line + plot->y);
  uint32_t offset =
      window->slide + fk_multiply (line, FK_STE_LINE_BYTES) + (uint16_t) (x / 16 * FK_ATARI_COLUMN_BYTES);
  fk_atari_plot_spot (fk_memory_at (screen->machine, window->origin + offset), x, plot);

  bool is_first = line < FK_STE_HEIGHT;
  fk_restore_list_add (window->restoration, (FkRect){ .offset = is_first ? offset : offset - window->half,
                                                      .size = fk_rect_size (1, 1),
                                                      .halves = is_first ? FK_FIRST_HALF : FK_SECOND_HALF });
}

static void
plot (FkScreen *screen, const FkPlot *plots, bool has_room)
{
  FkSteWindow window = window_of (screen);
  fk_atari_blitter (screen->machine)->source_y_step = 2;
  fk_atari_blitter (screen->machine)->destination_x_step = FK_ATARI_COLUMN_BYTES;

  while (plots != NULL) {
    if (plots->plotter == FK_PLOTTER_NORMAL && has_room) {
      plots = fk_ste_plot_quickly (screen->machine, &window, plots);
      continue;
    }
    if (plots->image != NULL)
      plot_image (screen, &window, plots);
    else
      plot_spot (screen, &window, plots);
    plots = plots->next;
  }
}

static void
finish (FkScreen *screen, const FkColours *colours)
{
  FkSteWindow window = window_of (screen);
  FkAtariVideo *video = &screen->buffer->video;
  video->address = fk_ste_address (&window, 0, 0);
  video->fine_scroll = (uint8_t) window.fine_x;
  video->line_skip = window.fine_x == 0 ? FK_ATARI_PLANES : 0;
  fk_atari_update_colours (screen->buffer, colours, true);
}

const FkBackEnd fk_ste_back_end = { start, draw_cells, mark_cells, restore, plot, finish };
