#include "engine/video/atari/st-restore.h"

#include "engine/video/atari/st-loops.h"

/* What a rectangle and each of its rows cost beside their pixels, in the time to copy sixteen. */
enum { RECT_COST = 12, ROW_COST = 1 };

void
fk_st_mark (const FkScreen *screen, FkBuffer *buffer, int left_column, int top, int right_column, int bottom)
{
  FkRestoreList *list = &buffer->restoration;
  left_column = fk_max (left_column, 0);
  top = fk_max (top, 0);
  int n_columns = fk_min (right_column, screen->geometry.columns) - left_column;
  int n_lines = fk_min (bottom, screen->geometry.view_height) - top;
  fk_probe_count (FK_WORK_MARK, 1);
  if (n_columns <= 0 || n_lines <= 0)
    return;

  /* That is no overflow, since a frame must have time for the whole view anyway. */
  if (list->end == list->rects + FK_RESTORE_CAPACITY)
    list->whole = true;
  else
    *list->end++ = (FkRect){ .offset = (uint32_t) left_column * FK_ATARI_COLUMN_BYTES,
                             .line = (uint16_t) top,
                             .size = fk_rect_size ((uint32_t) n_lines, (uint32_t) n_columns) };
}

void
fk_st_mark_cells (FkScreen *screen, const FkBarrel *barrel, const FkCells *cells)
{
  int left = cells->column - (screen->x >> 4);
  int top = cells->row * FK_TILE_SIZE - screen->y;
  for (FkBuffer *buffer = screen->buffers; buffer <= screen->last_buffer; buffer++)
    if (!fk_atari_is_current (screen, buffer->atari.held))
      buffer->atari.held.y = FK_ATARI_NOWHERE;
    else if (barrel == screen->barrel)
      fk_st_mark (screen, buffer, left, top, left + cells->n_columns, top + cells->n_rows * FK_TILE_SIZE);
}

static const uint8_t *
window_of (const FkScreen *screen)
{
  return fk_memory_at (screen->machine,
                       screen->barrel->origin + (uint32_t) screen->barrel->column * FK_ATARI_COLUMN_BYTES);
}

static void
copy_view (const FkScreen *screen)
{
  const FkGeometry *geometry = &screen->geometry;
  const uint8_t *window = window_of (screen);
  uint8_t *view = fk_st_view (screen);
  uint16_t before_wrap = (uint16_t) fk_min (geometry->height - screen->top_line, geometry->view_height);

  fk_st_copy_lines (view, window + fk_multiply (screen->top_line, geometry->line_bytes), before_wrap,
                    geometry->columns);
  if (before_wrap < geometry->view_height)
    fk_st_copy_lines (view + fk_multiply (before_wrap, FK_ATARI_LINE_BYTES), window,
                      geometry->view_height - before_wrap, geometry->columns);
}

static void
copy_rects (const FkScreen *screen, const FkRestoreList *list)
{
  const uint8_t *window = window_of (screen);
  uint8_t *view = fk_st_view (screen);
  uint16_t line_bytes = screen->geometry.line_bytes;

  for (const FkRect *rect = list->rects; rect < list->end; rect++)
    for (uint16_t y = rect->line, left = fk_rect_lines (rect); left > 0;) {
      uint16_t line = fk_screen_line (screen, y);
      uint16_t lines = (uint16_t) fk_min (left, screen->geometry.height - line);
      fk_st_copy_rect (view + rect->offset + fk_multiply (y, FK_ATARI_LINE_BYTES),
                       window + rect->offset + fk_multiply (line, line_bytes), lines, fk_rect_columns (rect),
                       line_bytes);
      y += lines;
      left -= lines;
    }
}

static bool
is_cheaper_than_view (const FkScreen *screen, const FkRestoreList *list)
{
  uint32_t cost = 0;
  for (const FkRect *rect = list->rects; rect < list->end; rect++)
    cost += RECT_COST + fk_multiply (fk_rect_lines (rect), fk_rect_columns (rect) + ROW_COST);
  return cost < fk_multiply (screen->geometry.view_height, screen->geometry.columns);
}

void
fk_st_restore (FkScreen *screen)
{
  FkBuffer *buffer = screen->buffer;
  const FkRestoreList *list = &buffer->restoration;
  if (fk_atari_is_current (screen, buffer->atari.held) && !list->whole && is_cheaper_than_view (screen, list))
    copy_rects (screen, list);
  else
    copy_view (screen);

  /* A camera that has just moved will probably move again, and then a list would be wasted. */
  buffer->atari.held = fk_atari_camera (screen);
  if (!fk_atari_is_current (screen, screen->atari.last_camera))
    buffer->atari.held.y = FK_ATARI_NOWHERE;
  screen->atari.last_camera = fk_atari_camera (screen);
}
