#include "engine/video/amiga/amiga.h"
#include "engine/video/amiga/loops.h"

static void
draw_cells (FkScreen *screen, const FkBarrel *barrel, const FkCells *cells)
{
  const FkGround *ground = barrel->ground;
  uint32_t row_bytes = (uint32_t) screen->geometry.line_bytes * FK_TILE_SIZE;
  bool is_column = cells->n_columns == 1;
  FkAmigaTileRun run = {
    .cells = fk_ground_cell (ground, cells->column, cells->row),
    .addresses = barrel->tiles->addresses,
    .to = barrel->origin + cells->offset,
    .map_step = sizeof (FkBe16) * (is_column ? ground->stride : 1U),
    .step = is_column ? row_bytes : 2,
    .count = is_column ? cells->n_rows : cells->n_columns,
    .blit_size = fk_rect_size ((uint32_t) FK_TILE_SIZE * screen->geometry.planes, 1),
  };

  fk_amiga_prepare_to_copy (screen->machine);
  fk_amiga_blitter (screen->machine)->a_modulo = 0;
  fk_amiga_blitter (screen->machine)->d_modulo = (int16_t) (fk_amiga_plane_bytes (screen) - 2);
  for (int runs = is_column ? 1 : cells->n_rows; runs > 0;
       runs--, run.cells += ground->stride, run.to += row_bytes)
    fk_amiga_draw_run (screen->machine, &run);
}

static void
mark_cells (const FkScreen *screen, const FkCells *cells, FkBuffer *first, const FkBuffer *last)
{
  uint16_t plane_bytes = fk_amiga_plane_bytes (screen);
  FkRect rect = { .offset = cells->offset, .modulo = (int16_t) (plane_bytes - 2 * cells->n_columns) };

  for (int left = (int) fk_multiply (cells->n_rows, screen->geometry.planes) * FK_TILE_SIZE; left > 0;
       left -= FK_BLIT_MAX_LINES) {
    rect.size = fk_rect_size ((uint32_t) fk_min (left, FK_BLIT_MAX_LINES), cells->n_columns);
    for (FkBuffer *buffer = first; buffer <= last; buffer++)
      fk_restore_list_add (&buffer->restoration, rect);
    rect.offset += fk_multiply (plane_bytes, FK_BLIT_MAX_LINES);
  }
}

static void
restore (FkScreen *screen)
{
  const FkRestoreList *list = &screen->buffer->restoration;
  fk_amiga_prepare_to_copy (screen->machine);
  fk_amiga_restore_rects (screen->machine, list->rects, list->end, screen->barrel->origin,
                          screen->buffer->origin);
}

static void
plot (FkScreen *screen, const FkPlot *plots, bool has_room)
{
  FkAmigaWindow window = {
    .restoration = &screen->buffer->restoration,
    .origin = screen->buffer->origin,
    .line_offsets = screen->line_offsets + screen->top_line,
    .geometry = &screen->geometry,
    .x = (uint16_t) screen->x,
  };

  while (plots != NULL)
    if (plots->plotter == FK_PLOTTER_NORMAL && has_room) {
      plots = fk_amiga_plot_quickly (screen->machine, &window, plots);
    } else {
      if (plots->plotter != FK_PLOTTER_SPRITE)
        fk_amiga_plot (screen, plots);
      plots = plots->next;
    }
}

static void
finish (FkScreen *screen, const FkColours *colours)
{
  fk_amiga_copper_update (screen, colours);
  fk_amiga_blitter_wait (screen->machine);
}

const FkBackEnd fk_amiga_back_end = { fk_amiga_copper_start, draw_cells, mark_cells, restore, plot, finish,
                                      fk_amiga_place_sprites };
