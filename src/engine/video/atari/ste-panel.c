#include "engine/video/atari/ste-panel.h"

#include "engine/video/atari/ste-rows.h"

enum { PLANE_LINE_BYTES = 2 * FK_PANEL_WORDS, NOT_DRAWN = 0xffff };
enum { MOST_LINES_OF_A_PLANE = FK_ATARI_MOST_WORDS_IN_A_BLIT / (FK_PANEL_WORDS + 1) };

/* Bytes of a buffer, from its origin. */
typedef struct {
  int32_t start, end;
} Span;

static uint16_t
height_of (const FkScreen *screen)
{
  return fk_u16 (screen->stage->level->panel.height);
}

static FkAddress
source_of (const FkScreen *screen)
{
  return screen->stage->setup.chip + screen->stage->plan.panels;
}

static Span
span_from (uint32_t offset, uint16_t lines)
{
  return (Span){ (int32_t) offset, (int32_t) (offset + fk_multiply (lines, FK_STE_LINE_BYTES)) };
}

static void
forget_drawings (FkScreen *screen)
{
  for (FkBuffer *buffer = screen->buffers; buffer <= screen->last_buffer; buffer++)
    buffer->panel_shift = NOT_DRAWN;
}

/* One copy, the first buffer's, is the source for them all. It has one plane after another. */
void
fk_ste_panel_start (FkScreen *screen)
{
  FkPanelCopy *copy = &screen->buffers->panel;
  copy->pixels = fk_memory_at (screen->machine, source_of (screen));
  copy->plane_step = (uint16_t) fk_multiply (height_of (screen), PLANE_LINE_BYTES);
  copy->word_step = 2;
  copy->line_step = PLANE_LINE_BYTES;
  fk_panel_draw (copy, screen->stage);
  forget_drawings (screen);
  for (FkBuffer *buffer = screen->buffers; buffer <= screen->last_buffer; buffer++)
    buffer->panel_offset = 0;
}

/* Plots keep to the view, so only cells can have been restored over a panel that has not moved. */
static bool
cells_have_spoilt (const FkSteWindow *window, Span panel)
{
  for (const FkRect *rect = window->restoration->rects; rect < window->restoration->end; rect++) {
    if (rect->halves != FK_BOTH_HALVES)
      continue;
    Span cells = span_from (rect->offset, fk_rect_lines (rect) - 1);
    cells.end += FK_ATARI_COLUMN_BYTES * fk_rect_columns (rect);
    int32_t to_half = cells.end > panel.start ? 0 : (int32_t) window->half;
    if (cells.start + to_half < panel.end && cells.end + to_half > panel.start)
      return true;
  }
  return false;
}

/* The line of the buffer that holds a byte. What the window has slid away from counts as its nearest end. */
static int
line_at (const FkSteWindow *window, int32_t offset)
{
  int within = fk_clamp (offset - (int32_t) window->slide, 0, 2 * FK_STE_HEIGHT * FK_STE_LINE_BYTES - 1);
  return fk_divide ((uint32_t) within, FK_STE_LINE_BYTES).quotient;
}

/* Restores the lines where the panel was and will not be. */
static void
uncover (FkScreen *screen, const FkSteWindow *window, Span old, Span new)
{
  if (old.start < new.start)
    old.end = fk_min (old.end, new.start);
  else
    old.start = fk_max (old.start, new.end);

  fk_restore_list_clear (window->restoration);
  int end = line_at (window, old.end - 1) + 1;
  int most_lines = FK_STE_MOST_LINES (FK_STE_COLUMNS);
  for (int line = line_at (window, old.start); line < end; line += most_lines)
    fk_ste_mark_rows (window, 0, FK_STE_COLUMNS, line - window->top_line, fk_min (end - line, most_lines));
  fk_ste_restore_rects (screen->machine, window);
  fk_probe_count (FK_WORK_PANEL_MOVE, 1);
}

/* It is shifted right by as much as the fine scroll hides. What the shift brings in at either end of a line
 * is outside the display. */
static void
draw (FkScreen *screen, const FkSteWindow *window, FkAddress to)
{
  volatile FkAtariBlitter *blitter = fk_atari_blitter (screen->machine);
  bool is_shifted = window->fine_x != 0;
  blitter->source = source_of (screen);
  blitter->source_y_step = 2;
  blitter->skew = (uint8_t) (is_shifted ? window->fine_x | FK_ATARI_NO_FINAL_READ : 0);
  blitter->words = FK_PANEL_WORDS + is_shifted;
  blitter->destination_x_step = FK_ATARI_COLUMN_BYTES;
  blitter->destination_y_step = is_shifted ? FK_ATARI_COLUMN_BYTES : 2 * FK_ATARI_COLUMN_BYTES;
  for (uint32_t plane = 0; plane < FK_ATARI_PLANES; plane++) {
    blitter->destination = to + 2 * plane;
    for (int left = height_of (screen); left > 0; left -= MOST_LINES_OF_A_PLANE)
      fk_atari_blitter_run (screen->machine, (uint16_t) fk_min (left, MOST_LINES_OF_A_PLANE));
  }
  fk_probe_count (FK_WORK_PANEL_BLIT, 1);
}

FK_COLD void
fk_ste_panel_show (FkScreen *screen, const FkSteWindow *window)
{
  FkBuffer *buffer = screen->buffer;
  FkAddress address = fk_ste_address (window, 0, screen->geometry.view_height);
  uint32_t offset = address - window->origin;
  Span span = span_from (offset, height_of (screen));

  fk_probe_count (FK_WORK_PANEL, 1);
  if (fk_panel_update (&screen->buffers->panel, screen->stage, &screen->panel_text))
    forget_drawings (screen);
  if (buffer->panel_offset != offset)
    uncover (screen, window, span_from (buffer->panel_offset, height_of (screen)), span);
  else if (buffer->panel_shift == window->fine_x && !cells_have_spoilt (window, span))
    return;

  draw (screen, window, address);
  buffer->panel_offset = offset;
  buffer->panel_shift = window->fine_x;
}
