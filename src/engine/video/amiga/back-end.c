#include "engine/video/amiga/amiga.h"
#include "engine/video/amiga/loops.h"

static void
start (FkScreen *screen)
{
  fk_amiga_copper_start (screen);
  fk_amiga_plot_start (screen);
  fk_amiga_sprites_start (screen);
}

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
restore_ahead (FkScreen *screen)
{
  if (fk_amiga_blitter_is_busy (screen->machine))
    return;
  volatile FkAmigaBlitter *blitter = fk_amiga_blitter (screen->machine);
  FkBuffer *buffer = screen->buffer;
  const FkRect *rect = --buffer->restoration.end;
  blitter->control = fk_amiga_control (FK_BLIT_COPY, 0);
  blitter->edge_masks = UINT32_MAX;
  blitter->a = screen->barrel->origin + rect->offset;
  blitter->d = buffer->origin + rect->offset;
  blitter->a_modulo = rect->modulo;
  blitter->d_modulo = rect->modulo;
  fk_amiga_blitter_start (screen->machine, rect->size);
  fk_probe_restoring (rect, rect + 1);
  fk_probe_count (FK_WORK_WORD_AHEAD, fk_rect_lines (rect) * fk_rect_columns (rect));
}

static void
finish (FkScreen *screen, const FkColours *colours)
{
  fk_amiga_copper_update (screen, colours);
  fk_amiga_blitter_wait (screen->machine);
}

const FkBackEnd fk_amiga_back_end = {
  .start = start,
  .draw_cells = draw_cells,
  .mark_cells = mark_cells,
  .restore = restore,
  .plot = fk_amiga_plot,
  .finish = finish,
  .place_sprites = fk_amiga_place_sprites,
  .restore_ahead = restore_ahead,
};
