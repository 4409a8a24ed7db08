#include "engine/video/atari/ste-panel.h"

enum { PLANE_LINE_BYTES = 2 * FK_PANEL_WORDS };
enum { MOST_LINES_OF_A_PLANE = FK_ATARI_MOST_WORDS_IN_A_BLIT / (FK_PANEL_WORDS + 1) };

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
}

/* It is shifted right by as much as the fine scroll hides. What the shift brings in at either end of a line
 * is outside the display. */
static void
draw (FkScreen *screen, const FkSteWindow *window)
{
  FkAddress to = window->address + fk_multiply (window->view_height, FK_STE_LINE_BYTES);
  volatile FkAtariBlitter *blitter = fk_atari_blitter (screen->machine);
  bool is_shifted = window->fine_x != 0;
  blitter->source = source_of (screen);
  blitter->source_y_step = 2;
  blitter->skew = (uint8_t) (is_shifted ? window->fine_x | FK_ATARI_NO_FINAL_READ : 0);
  blitter->words = FK_PANEL_WORDS + is_shifted;
  blitter->destination_x_step = FK_ATARI_COLUMN_BYTES;
  blitter->destination_y_step = is_shifted ? FK_ATARI_COLUMN_BYTES : 2 * FK_ATARI_COLUMN_BYTES;
  int16_t height = (int16_t) height_of (screen);
#pragma GCC unroll 4
  for (uint32_t plane = 0; plane < FK_ATARI_PLANES; plane++) {
    blitter->destination = to + 2 * plane;
    int16_t left = height;
    for (; left > MOST_LINES_OF_A_PLANE; left -= MOST_LINES_OF_A_PLANE)
      fk_atari_blitter_run (screen->machine, MOST_LINES_OF_A_PLANE);
    fk_atari_blitter_run (screen->machine, (uint16_t) left);
  }
  fk_probe_count (FK_WORK_PANEL_BLIT, 1);
}

FK_COLD void
fk_ste_panel_show (FkScreen *screen)
{
  fk_probe_count (FK_WORK_PANEL, 1);
  if (fk_panel_update (&screen->buffers->panel, screen->stage, &screen->panel_text))
    for (FkBuffer *buffer = screen->buffers; buffer <= screen->last_buffer; buffer++)
      buffer->atari.has_panel = false;
  if (!screen->buffer->atari.has_panel)
    draw (screen, &screen->atari.window);
  screen->buffer->atari.has_panel = true;
}
