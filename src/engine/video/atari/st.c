/* The plain ST's back end. It can neither scroll finely nor start its display anywhere, so the barrels
 * stay off screen, one for each horizontal step. Each frame copies the view out of one, which also wipes
 * out the old plots. */
#include "engine/video/atari/st-loops.h"

/* The view is copied above it, so each screen keeps its own. */
static void
draw_panel (const FkScreen *screen, FkBuffer *buffer)
{
  uint32_t offset = fk_multiply (screen->geometry.view_height, FK_ATARI_LINE_BYTES);
  buffer->panel.pixels = fk_memory_at (screen->machine, buffer->origin + offset);
  buffer->panel.plane_step = 2;
  buffer->panel.word_step = FK_ATARI_COLUMN_BYTES;
  buffer->panel.line_step = FK_ATARI_LINE_BYTES;
  fk_panel_draw (&buffer->panel, screen->stage);
}

static void
start (FkScreen *screen)
{
  for (FkBuffer *buffer = screen->buffers; buffer <= screen->last_buffer; buffer++) {
    __builtin_memset (fk_memory_at (screen->machine, buffer->origin), 0,
                      (size_t) FK_ATARI_LINES * FK_ATARI_LINE_BYTES);
    buffer->video = (FkAtariVideo){ .address = buffer->origin };
    if (fk_atari_has_panel (screen))
      draw_panel (screen, buffer);
  }
}

static void
draw_cells (FkScreen *screen, const FkBarrel *barrel, const FkCells *cells)
{
  const FkGround *ground = &screen->stage->ground;
  const FkAddress *addresses = barrel->tiles->addresses;
  const FkBe16 *row = fk_ground_cell (ground, cells->column, cells->row);
  uint32_t line_bytes = screen->geometry.line_bytes;
  FkAddress row_start = barrel->origin + cells->offset;

  for (uint16_t rows = cells->n_rows; rows > 0;
       rows--, row += ground->stride, row_start += line_bytes * FK_TILE_SIZE) {
    FkBe16 *to = fk_memory_at (screen->machine, row_start);
    for (const FkBe16 *cell = row; cell < row + cells->n_columns; cell++, to += FK_ATARI_PLANES)
      fk_st_draw_cell (to, fk_memory_at (screen->machine, addresses[fk_u16 (cell[0])]),
                       fk_memory_at (screen->machine, addresses[fk_u16 (cell[1])]), barrel->shift,
                       line_bytes);
  }
  fk_probe_count (barrel->shift % 8 != 0 ? FK_WORK_SHIFTED_TILE : FK_WORK_TILE,
                  cells->n_rows * cells->n_columns * (barrel->shift == 8 ? 3 : 1));
}

static FkBe16 *
place_in_view (const FkScreen *screen, int column, int y)
{
  return fk_memory_at (screen->machine,
                       screen->buffer->origin + fk_multiply ((uint16_t) y, FK_ATARI_LINE_BYTES)
                           + (uint32_t) (screen->geometry.view_left / 2 + column * FK_ATARI_COLUMN_BYTES));
}

static void
restore (FkScreen *screen)
{
  const FkGeometry *geometry = &screen->geometry;
  FkAddress window = screen->barrel->origin + (uint32_t) screen->barrel->column * FK_ATARI_COLUMN_BYTES;
  int before_wrap = fk_min (geometry->height - screen->top_line, geometry->view_height);

  fk_st_copy_lines (
      place_in_view (screen, 0, 0),
      fk_memory_at (screen->machine, window + fk_multiply (screen->top_line, geometry->line_bytes)),
      (uint32_t) before_wrap, geometry->columns);
  if (before_wrap < geometry->view_height)
    fk_st_copy_lines (place_in_view (screen, 0, before_wrap), fk_memory_at (screen->machine, window),
                      (uint32_t) (geometry->view_height - before_wrap), geometry->columns);
  fk_probe_count (FK_WORK_WINDOW_WORD, geometry->view_height * geometry->columns);

  fk_panel_update (&screen->buffer->panel, screen->stage, &screen->panel_text);
}

static void
plot_strip (const FkStStrip *strip, uint16_t plotter)
{
  if (plotter == FK_PLOTTER_NORMAL || plotter == FK_PLOTTER_SCENERY || plotter >= FK_PLOTTER_COVER) {
    fk_st_plot_strip (strip);
    fk_probe_count (FK_WORK_QUICK_PLOT, 1);
    fk_probe_count (FK_WORK_QUICK_ROW, strip->rows * (strip->shift != 0 ? 5 : 2));
  } else {
    fk_st_apply_plotter (strip, plotter);
    fk_probe_count (FK_WORK_GENERAL_PLOT, 1);
    fk_probe_count (FK_WORK_GENERAL_ROW, strip->rows * (plotter == FK_PLOTTER_SHADOW ? 1 : FK_ATARI_PLANES));
  }
}

static void
plot_image (FkScreen *screen, const FkPlot *plot)
{
  const FkImage *image = plot->image;
  FkRows shown = fk_screen_clip_rows (screen, plot);
  uint32_t skipped = 2 * fk_multiply ((uint16_t) shown.skipped, image->words);
  int column = plot->x >> 4;
  FkStStrip strip = {
    fk_memory_at (screen->machine, image->mask + skipped),
    fk_memory_at (screen->machine, image->pixels + skipped * FK_ATARI_PLANES),
    place_in_view (screen, column, shown.y),
    image->words,
    plot->x & 15,
    (uint16_t) shown.count,
  };

  for (int left = image->words; left > 0;
       left--, column++, strip.mask++, strip.pixels++, strip.to += FK_ATARI_PLANES) {
    bool shows_left = column >= 0 && column < screen->geometry.columns;
    bool shows_right = strip.shift != 0 && column >= -1 && column + 1 < screen->geometry.columns;
    strip.columns = (shows_left ? FK_ST_LEFT : 0) | (shows_right ? FK_ST_RIGHT : 0);
    if (strip.columns != 0)
      plot_strip (&strip, plot->plotter);
  }
}

static void
plot (FkScreen *screen, const FkPlot *plots, bool has_room)
{
  for (; plots != NULL; plots = plots->next)
    if (plots->image != NULL)
      plot_image (screen, plots);
    else
      fk_atari_plot_spot (place_in_view (screen, plots->x >> 4, plots->y), (uint16_t) plots->x, plots);
}

static void
finish (FkScreen *screen, const FkColours *colours)
{
  fk_atari_update_colours (screen->buffer, colours, false);
}

const FkBackEnd fk_st_back_end = { start, draw_cells, NULL, restore, plot, finish };
