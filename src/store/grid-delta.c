#include "store/grid-delta.h"

#include <string.h>

#include "model/bounds.h"

static int
length_of (const FkGrid *grid, gboolean in_rows)
{
  return in_rows ? grid->height : grid->width;
}

static FkArea
lines_of (const FkGrid *grid, gboolean in_rows, int first, int count)
{
  return in_rows ? (FkArea){ 0, first, grid->width, count } : (FkArea){ first, 0, count, grid->height };
}

/* Whether `count` lines of the one, from `from_a` on, are those of the other from `from_b` on. */
static gboolean
lines_equal (const FkGrid *a, int from_a, const FkGrid *b, int from_b, gboolean in_rows, int count)
{
  FkArea in_a = lines_of (a, in_rows, from_a, count);
  FkArea in_b = lines_of (b, in_rows, from_b, count);
  for (int y = 0; y < in_a.height; y++)
    if (memcmp (&FK_CELL_AT (a, in_a.x, in_a.y + y), &FK_CELL_AT (b, in_b.x, in_b.y + y),
                (gsize) in_a.width * sizeof (FkCell))
        != 0)
      return FALSE;
  return TRUE;
}

/* How many lines they have in common at one end, up to `most`. It takes them in blocks, halved at a
 * difference. */
static int
count_common (const FkGrid *a, const FkGrid *b, gboolean in_rows, gboolean from_end, int most)
{
  int common = 0;
  for (int block = most; block > 0 && common < most;) {
    block = MIN (block, most - common);
    int from_a = from_end ? length_of (a, in_rows) - common - block : common;
    int from_b = from_end ? length_of (b, in_rows) - common - block : common;
    if (lines_equal (a, from_a, b, from_b, in_rows, block))
      common += block;
    else
      block /= 2;
  }
  return common;
}

gboolean
fk_grid_delta_find (const FkGrid *before, const FkGrid *after, FkGridDelta *delta)
{
  gboolean in_rows = before->width == after->width;
  if (in_rows == (before->height == after->height))
    return FALSE;

  int shorter = MIN (length_of (before, in_rows), length_of (after, in_rows));
  int first = count_common (before, after, in_rows, FALSE, shorter);
  int last = count_common (before, after, in_rows, TRUE, shorter - first);
  int n_new = length_of (after, in_rows) - first - last;
  *delta = (FkGridDelta){ .in_rows = in_rows,
                          .first = first,
                          .last = last,
                          .middle = n_new > 0 ? fk_grid_crop (after, lines_of (after, in_rows, first, n_new))
                                              : NULL };
  return TRUE;
}

FkGrid *
fk_grid_delta_apply (const FkGridDelta *delta, const FkGrid *before)
{
  gboolean in_rows = delta->in_rows;
  int old_length = length_of (before, in_rows);
  int length = delta->first + (delta->middle != NULL ? length_of (delta->middle, in_rows) : 0) + delta->last;
  if (delta->first + delta->last > old_length || length < 1 || length > FK_MAX_LEVEL_SIZE)
    return NULL;

  FkGrid *after = fk_grid_crop (before, lines_of (before, in_rows, 0, length));
  g_autoptr (FkGrid) last =
      fk_grid_crop (before, lines_of (before, in_rows, old_length - delta->last, delta->last));
  FkArea place = lines_of (after, in_rows, length - delta->last, delta->last);
  fk_grid_put (after, place.x, place.y, last);
  place = lines_of (after, in_rows, delta->first, 0);
  if (delta->middle != NULL)
    fk_grid_put (after, place.x, place.y, delta->middle);
  return after;
}
