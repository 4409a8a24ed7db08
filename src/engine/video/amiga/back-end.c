#include "engine/video/amiga/amiga.h"
#include "engine/video/amiga/loops.h"

static void
start (FkScreen *screen)
{
  fk_amiga_blitter_set_to_copy (screen->machine);
  fk_amiga_copper_start (screen);
  fk_amiga_plot_start (screen);
  fk_amiga_sprites_start (screen);
  for (FkBuffer *buffer = screen->buffers; buffer <= screen->last_buffer; buffer++)
    buffer->restorer = (FkRestorer){ .pristine = screen->barrel->origin,
                                     .distance = buffer->origin - screen->barrel->origin,
                                     .next = buffer->restoration.rects,
                                     .list = &buffer->restoration,
                                     .machine = screen->machine };
}

static void
draw_cells (FkScreen *screen, const FkBarrel *barrel, const FkCells *cells)
{
  const FkGround *ground = barrel->ground;
  const FkAmigaWindow *window = &screen->amiga.window;
  uint16_t row_bytes = (uint16_t) (screen->geometry.line_bytes * FK_TILE_SIZE);
  FkAmigaTileRun run = {
    .cells = fk_ground_cell (ground, cells->column, cells->row),
    .addresses = barrel->tiles->addresses,
    .to = barrel->origin + cells->offset,
    .map_step = sizeof (FkBe16),
    .step = 2,
    .count = cells->n_columns,
    .blit_size = (uint16_t) (window->row_size * FK_TILE_SIZE + 1),
  };
  uint16_t runs = cells->n_rows;
  if (run.count == 1) {
    run.map_step *= ground->stride;
    run.step = row_bytes;
    run.count = runs;
    runs = 1;
  }

  fk_amiga_blitter_wait (screen->machine);
  fk_amiga_blitter (screen->machine)->a_modulo = 0;
  fk_amiga_blitter (screen->machine)->d_modulo = (int16_t) (window->plane_bytes - 2);
  for (;; run.cells += ground->stride, run.to += row_bytes) {
    fk_amiga_draw_run (screen->machine, &run);
    if (--runs == 0)
      return;
  }
}

FK_INLINE void
mark (FkRect rect, FkBuffer *buffer, const FkBuffer *last)
{
  do
    fk_restore_list_add (&buffer->restoration, rect);
  while (buffer++ != last);
}

static FK_COLD void
mark_in_parts (FkRect rect, uint16_t lines, FkBuffer *first, const FkBuffer *last)
{
  uint16_t columns = rect.size;
  uint32_t step = fk_multiply ((uint16_t) (rect.modulo + 2 * columns), FK_BLIT_MAX_LINES);
  for (int left = lines; left > 0; left -= FK_BLIT_MAX_LINES, rect.offset += step) {
    rect.size = fk_rect_size ((uint32_t) fk_min (left, FK_BLIT_MAX_LINES), columns);
    mark (rect, first, last);
  }
}

static void
mark_cells (const FkScreen *screen, const FkCells *cells, FkBuffer *first, const FkBuffer *last)
{
  uint16_t lines = (uint16_t) fk_multiply (cells->n_rows * FK_TILE_SIZE, screen->geometry.planes);
  FkRect rect = { .offset = cells->offset,
                  .modulo = (int16_t) (screen->amiga.window.plane_bytes - 2 * cells->n_columns),
                  .size = cells->n_columns };
  if (lines > FK_BLIT_MAX_LINES) {
    mark_in_parts (rect, lines, first, last);
    return;
  }
  rect.size = fk_rect_size (lines, cells->n_columns);
  mark (rect, first, last);
}

static void
restore (FkScreen *screen)
{
  FkRestorer *restorer = &screen->buffer->restorer;
  const FkRestoreList *list = restorer->list;
  if (restorer->next != list->end)
    fk_amiga_restore_rects (screen->machine, restorer->next, list->end, restorer->pristine,
                            screen->buffer->origin);
  restorer->next = list->rects;
}

static void
finish (FkScreen *screen, const FkColours *colours)
{
  fk_amiga_copper_update (screen, colours);
  fk_amiga_blitter_wait (screen->machine);
  fk_amiga_blitter_set_to_copy (screen->machine);
}

const FkBackEnd fk_amiga_back_end = {
  .start = start,
  .draw_cells = draw_cells,
  .mark_cells = mark_cells,
  .restore = restore,
  .plot = fk_amiga_plot,
  .finish = finish,
  .place_sprites = fk_amiga_place_sprites,
};
