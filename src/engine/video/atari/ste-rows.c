#include "engine/video/atari/ste-rows.h"

void
fk_ste_blit_rows (FkMachine *machine, const FkSteRows *rows, uint8_t operation, uint16_t first_plane,
                  uint16_t n_planes)
{
  volatile FkAtariBlitter *blitter = fk_atari_blitter (machine);
  uint16_t shift = rows->shift;
  uint16_t written = (uint16_t) (rows->words + (shift != 0));
  bool is_wide = rows->words > 1;

  blitter->operation = operation;
  blitter->skew = (uint8_t) (shift != 0 ? shift | FK_ATARI_NO_FINAL_READ : 0);
  blitter->words = written;
  blitter->destination_y_step = (int16_t) (2 - FK_ATARI_COLUMN_BYTES * (written - 1));
  blitter->source = rows->pixels;

  const FkBe16 *mask = rows->mask;
  FkAddress to = rows->to + 2U * first_plane;
  uint16_t last_visible = rows->visible[written - 1];
  for (uint16_t left = rows->rows; left > 0; left--, to += FK_STE_LINE_BYTES) {
    uint32_t first = (uint32_t) fk_u16 (*mask++) << 16 >> shift;
    uint16_t last = (uint16_t) first;
    if (is_wide) {
      uint32_t second = (uint32_t) fk_u16 (*mask++) << 16 >> shift;
      uint16_t middle = (uint16_t) (first | second >> 16);
      blitter->end_masks[1] = middle & rows->visible[1];
      last = shift != 0 ? (uint16_t) second : middle;
    }
    blitter->end_masks[0] = (uint16_t) (first >> 16) & rows->visible[0];
    blitter->end_masks[2] = last & last_visible;
    blitter->destination = to;
    fk_atari_blitter_run (machine, n_planes);
  }
}

void
fk_ste_mark_rows (const FkSteWindow *window, int column, int n_columns, int y, int n_rows)
{
  uint32_t slide = window->slide + (uint32_t) column * FK_ATARI_COLUMN_BYTES;
  int line = window->top_line + y;
  int in_first_half = fk_clamp (FK_STE_HEIGHT - line, 0, n_rows);
  if (in_first_half > 0)
    fk_restore_list_add (window->restoration,
                         (FkRect){ .offset = slide + fk_multiply ((uint16_t) line, FK_STE_LINE_BYTES),
                                   .size = fk_rect_size ((uint32_t) in_first_half, (uint32_t) n_columns),
                                   .halves = FK_FIRST_HALF });
  if (in_first_half < n_rows)
    fk_restore_list_add (
        window->restoration,
        (FkRect){ .offset =
                      slide
                      + fk_multiply ((uint16_t) (line + in_first_half - FK_STE_HEIGHT), FK_STE_LINE_BYTES),
                  .size = fk_rect_size ((uint32_t) (n_rows - in_first_half), (uint32_t) n_columns),
                  .halves = FK_SECOND_HALF });
}
