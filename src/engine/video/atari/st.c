/* The plain ST's back end. It can neither scroll finely nor start its display anywhere, so the barrels
 * stay off screen, one for each horizontal step, and the view is copied out of one. */
#include "engine/video/atari/st-restore.h"
#include "engine/video/atari/st-slivers.h"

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
    buffer->atari.held.y = FK_ATARI_NOWHERE;
    if (fk_atari_has_panel (screen))
      draw_panel (screen, buffer);
  }
  screen->atari.last_camera.y = FK_ATARI_NOWHERE;
  fk_preshift_images (screen, fk_st_preshift, FK_ST_PRESHIFT_SCRATCH);
}

static void
draw_cells (FkScreen *screen, const FkBarrel *barrel, const FkCells *cells)
{
  const FkGround *ground = &screen->stage->ground;
  uint32_t row_bytes = (uint32_t) screen->geometry.line_bytes * FK_TILE_SIZE;
  bool is_column = cells->n_columns == 1;
  FkStTileRun run = {
    .cells = fk_ground_cell (ground, cells->column, cells->row),
    .addresses = barrel->tiles->addresses,
    .to = barrel->origin + cells->offset,
    .map_step = sizeof (FkBe16) * (is_column ? ground->stride : 1U),
    .step = is_column ? row_bytes : FK_ATARI_COLUMN_BYTES,
    .count = is_column ? cells->n_rows : cells->n_columns,
    .shift = barrel->shift,
    .line_bytes = screen->geometry.line_bytes,
  };
  for (int runs = is_column ? 1 : cells->n_rows; runs > 0;
       runs--, run.cells += ground->stride, run.to += row_bytes)
    fk_st_draw_run (screen->machine, &run);
  fk_st_mark_cells (screen, barrel, cells);
}

static void
restore (FkScreen *screen)
{
  fk_st_restore (screen);

  fk_panel_update (&screen->buffer->panel, screen->stage, &screen->panel_text);
}

FK_INLINE bool
looks_normal (uint16_t plotter)
{
  return plotter == FK_PLOTTER_NORMAL || plotter == FK_PLOTTER_SCENERY || plotter >= FK_PLOTTER_COVER;
}

static void
plot_strip (const FkStStrip *strip, uint16_t plotter)
{
  fk_probe_count (FK_WORK_UNSHIFTED_PLOT, 1);
  if (looks_normal (plotter)) {
    fk_st_plot_strip (strip);
    fk_probe_count (FK_WORK_UNSHIFTED_ROW, strip->rows * (strip->shift != 0 ? 5 : 2));
  } else {
    fk_st_apply_plotter (strip, plotter);
    fk_probe_count (FK_WORK_GENERAL_ROW, strip->rows * (plotter == FK_PLOTTER_SHADOW ? 1 : FK_ATARI_PLANES));
  }
}

static FK_COLD void
plot_unshifted (FkScreen *screen, const FkPlot *plot)
{
  const FkImage *image = plot->image;
  FkRows shown = fk_screen_clip_rows (screen, plot);
  uint32_t skipped = 2 * fk_multiply ((uint16_t) shown.skipped, image->words);
  int column = plot->x >> 4;
  uint8_t *line = fk_st_view (screen) + fk_multiply ((uint16_t) shown.y, FK_ATARI_LINE_BYTES);
  FkStStrip strip = {
    .mask = fk_memory_at (screen->machine, image->mask + skipped),
    .pixels = fk_memory_at (screen->machine, image->pixels + skipped * FK_ATARI_PLANES),
    .to = (FkBe16 *) line + (ptrdiff_t) column * FK_ATARI_PLANES,
    .words = image->words,
    .shift = plot->x & 15,
    .rows = (uint16_t) shown.count,
  };

  for (int left = image->words; left > 0;
       left--, column++, strip.mask++, strip.pixels++, strip.to += FK_ATARI_PLANES) {
    bool spills = strip.shift > (left == 1 ? image->slack : 0);
    bool shows_left = column >= 0 && column < screen->geometry.columns;
    bool shows_right = spills && column >= -1 && column + 1 < screen->geometry.columns;
    strip.columns = (shows_left ? FK_ST_LEFT : 0) | (shows_right ? FK_ST_RIGHT : 0);
    if (strip.columns != 0)
      plot_strip (&strip, plot->plotter);
  }
}

FK_INLINE int
width_of (const FkImage *image)
{
  return FK_TILE_SIZE * image->words - image->slack;
}

FK_INLINE void
plot_whole (uint8_t *view, const FkStSliver *slivers, const FkPlot *plot)
{
  fk_st_plot_slivers (slivers, view + fk_multiply ((uint16_t) plot->y, FK_ATARI_LINE_BYTES),
                      (uint16_t) plot->x / FK_ST_SHIFTS);
  fk_probe_count (FK_WORK_QUICK_PLOT, 1);
}

static FK_COLD void
plot_unusual (FkScreen *screen, const FkStSliver *slivers, const FkPlot *plot)
{
  const FkGeometry *geometry = &screen->geometry;
  FkRows shown = fk_screen_clip_rows (screen, plot);
  fk_probe_count (FK_WORK_GENERAL_PLOT, 1);
  if (looks_normal (plot->plotter) && shown.count == plot->image->rows && plot->x >= 0
      && plot->x + width_of (plot->image) <= geometry->view_width) {
    plot_whole (fk_st_view (screen), slivers, plot);
    return;
  }

  int column = plot->x >> 3;
  FkStClip clip = { .left = (int16_t) -column,
                    .top = shown.skipped,
                    .right = (int16_t) (2 * geometry->columns - column),
                    .bottom = (int16_t) (shown.skipped + shown.count) };
  fk_st_plot_clipped_slivers (slivers,
                              fk_st_view (screen) + fk_multiply ((uint16_t) shown.y, FK_ATARI_LINE_BYTES),
                              column, &clip, plot->plotter);
}

FK_INLINE void
plot_image (FkScreen *screen, uint8_t *view, const FkPlot *plot)
{
  const FkImage *image = plot->image;
  FkAddress slivers =
      image->shifts != 0 ? fk_preshifted (screen->machine, image, (uint16_t) plot->x % FK_ST_SHIFTS) : 0;
  if (slivers == 0)
    plot_unshifted (screen, plot);
  else if (plot->plotter == FK_PLOTTER_NORMAL)
    plot_whole (view, fk_memory_at (screen->machine, slivers), plot);
  else
    plot_unusual (screen, fk_memory_at (screen->machine, slivers), plot);
}

static void
mark_plots (FkScreen *screen, const FkPlot *plot)
{
  for (; plot != NULL; plot = plot->next)
    if (plot->plotter != FK_PLOTTER_COVER) {
      int width = plot->image != NULL ? width_of (plot->image) : 1;
      int rows = plot->image != NULL ? plot->image->rows : 1;
      fk_st_mark (screen, screen->buffer, plot->x >> 4, plot->y, (plot->x + width + 15) >> 4, plot->y + rows);
    }
}

static void
plot (FkScreen *screen, FkPlot *plots, bool has_room)
{
  uint8_t *view = fk_st_view (screen);
  for (const FkPlot *plot = plots; plot != NULL; plot = plot->next)
    if (plot->image != NULL)
      plot_image (screen, view, plot);
    else
      fk_atari_plot_spot (view + fk_multiply ((uint16_t) plot->y, FK_ATARI_LINE_BYTES)
                              + (uint16_t) ((uint16_t) plot->x / FK_TILE_SIZE * FK_ATARI_COLUMN_BYTES),
                          (uint16_t) plot->x, plot);
  if (screen->buffer->atari.held.y != FK_ATARI_NOWHERE)
    mark_plots (screen, plots);
}

static void
finish (FkScreen *screen, const FkColours *colours)
{
  fk_atari_update_colours (screen->buffer, colours, false);
}

const FkBackEnd fk_st_back_end = { start, draw_cells, NULL, restore, plot, finish };
