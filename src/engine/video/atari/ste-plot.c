#include "engine/video/atari/ste-plot.h"

const FkStePlotter fk_ste_plotters[] = {
  [FK_PLOTTER_NORMAL] = { FK_ATARI_OP_COPY, FK_ATARI_PLANES, .is_restored = true },
  [FK_PLOTTER_WHITE] = { FK_ATARI_OP_SET, FK_ATARI_PLANES, .is_restored = true },
  [FK_PLOTTER_ICE] = { FK_ATARI_OP_COPY, FK_ATARI_PLANES, .is_restored = true, .ices = true },
  [FK_PLOTTER_SHADOW] = { FK_ATARI_OP_CLEAR, 1, .is_restored = true },
  [FK_PLOTTER_FLICKER_SHADOW] = { FK_ATARI_OP_CLEAR, FK_ATARI_PLANES, .is_restored = true },
  [FK_PLOTTER_SCENERY] = { FK_ATARI_OP_COPY, FK_ATARI_PLANES },
  [FK_PLOTTER_COVER] = { FK_ATARI_OP_COPY, FK_ATARI_PLANES },
  [FK_PLOTTER_CLIPPED] = { FK_ATARI_OP_COPY, FK_ATARI_PLANES, .is_restored = true },
};

/* The pristine barrel may have them in two places. */
static void
mark_rows (const FkSteWindow *window, int column, int n_columns, int y, int n_rows)
{
  int before_wrap = window->lines_before_wrap - y;
  if (before_wrap > 0 && before_wrap < n_rows) {
    fk_restore_list_add (window->restoration,
                         fk_ste_rect (window, fk_ste_address (window, column, y), false,
                                      fk_rect_size ((uint32_t) before_wrap, (uint32_t) n_columns)));
    y += before_wrap;
    n_rows -= before_wrap;
    before_wrap = 0;
  }
  fk_restore_list_add (window->restoration,
                       fk_ste_rect (window, fk_ste_address (window, column, y), before_wrap <= 0,
                                    fk_rect_size ((uint32_t) n_rows, (uint32_t) n_columns)));
}

static void
apply_plotter (FkMachine *machine, FkSteRows *rows, const FkStePlotter *plotter)
{
  fk_atari_blitter (machine)->operation = plotter->operation;
  rows->planes = plotter->planes;
  fk_ste_blit_rows (machine, rows);
  if (plotter->ices) {
    fk_atari_blitter (machine)->operation = FK_ATARI_OP_SET;
    rows->to += 2 * FK_ATARI_FIRST_ICE_PLANE;
    rows->planes = FK_ATARI_PLANES - FK_ATARI_FIRST_ICE_PLANE;
    fk_ste_blit_rows (machine, rows);
  }
}

void
fk_ste_plot_image (FkMachine *machine, const FkSteWindow *window, const FkPlot *plot)
{
  const FkImage *image = plot->image;
  int16_t x = (int16_t) (plot->x + window->fine_x);
  int16_t column = x >> 4;
  uint16_t shift = x & 15;
  uint16_t words = fk_ste_words_written (image, shift);
  int left = fk_max (column, 0);
  int right = fk_min (column + words, FK_STE_COLUMNS);
  int top = fk_max (plot->y, 0);
  int bottom = fk_min (plot->y + image->rows, window->view_height);
  if (left >= right)
    return;
  fk_probe_count (FK_WORK_GENERAL_ROW, right - left < words ? image->rows * words : 0);

  FkBe16 own_masks[FK_STE_MOST_MASKS];
  FkSteRows rows = { own_masks, fk_ste_address (window, column, top), words, (uint16_t) (bottom - top) };
  if (right - left < words)
    fk_ste_clip_masks (own_masks, machine, image, shift, left - column, right - column);
  else
    rows.masks = fk_ste_find_masks (own_masks, machine, image, shift);
  FkAddress pixels = image->pixels;
  if (plot->y < 0) {
    rows.masks += fk_multiply ((uint16_t) -plot->y, words);
    pixels += FK_ATARI_COLUMN_BYTES * fk_multiply ((uint16_t) -plot->y, image->words);
  }

  const FkStePlotter *plotter = &fk_ste_plotters[plot->plotter];
  fk_atari_blitter (machine)->source = pixels;
  fk_atari_blitter (machine)->skew = fk_ste_skew (image, shift);
  apply_plotter (machine, &rows, plotter);
  if (plotter->is_restored)
    mark_rows (window, left, right - left, top, bottom - top);
}
