#include "engine/video/barrel.h"

enum { NOWHERE = -1000 };

FK_INLINE uint16_t
barrel_row_of (const FkBarrel *barrel, int window_row)
{
  int row = barrel->first_row + window_row;
  return (uint16_t) (row < barrel->geometry->rows ? row : row - barrel->geometry->rows);
}

/* Cells of the window, as far down as the barrel goes before it wraps. */
FK_INLINE FkCells
cells_in_window (const FkBarrel *barrel, int left, int top, int n_columns, int n_rows)
{
  const FkGeometry *geometry = barrel->geometry;
  uint16_t barrel_row = barrel_row_of (barrel, top);
  uint16_t column = (uint16_t) (barrel->column + left);
  return (FkCells){
    column,
    (uint16_t) (barrel->row + top),
    (uint16_t) n_columns,
    (uint16_t) fk_min (n_rows, geometry->rows - barrel_row),
    fk_multiply ((uint16_t) (barrel_row * FK_TILE_SIZE), geometry->line_bytes)
        + fk_multiply (column, geometry->column_bytes),
  };
}

int
fk_barrel_window (const FkBarrel *barrel, FkCells parts[2])
{
  const FkGeometry *geometry = barrel->geometry;
  parts[0] = cells_in_window (barrel, 0, 0, geometry->columns, geometry->rows);
  if (barrel->first_row == 0)
    return 1;
  parts[1] = cells_in_window (barrel, 0, parts[0].n_rows, geometry->columns, barrel->first_row);
  return 2;
}

/* Notes which entering cells are animated, so that animation need not search the window. */
static void
survey (FkBarrel *barrel, int left, int top, int n_columns, int n_rows)
{
  const FkGround *ground = barrel->ground;
  const FkBe16 *cells =
      fk_ground_cell (ground, (uint16_t) (barrel->column + left), (uint16_t) (barrel->row + top));
  /* A shifted cell shows part of the next one too. */
  int n_shown = n_columns + (barrel->shift != 0);
  uint32_t entering = (1U << n_columns) - 1;

  for (int row = top; row < top + n_rows; row++, cells += ground->stride) {
    uint32_t found = 0;
    for (const FkBe16 *cell = cells + n_shown; cell > cells;)
      found = 2 * found + (fk_u16 (ground->tiles[fk_u16 (*--cell)].animation) != FK_NONE);
    if (barrel->shift != 0)
      found = (found | found >> 1) & entering;
    uint32_t *animated = &barrel->animated[barrel_row_of (barrel, row)];
    if (n_columns == barrel->geometry->columns)
      *animated = found;
    else if (found != 0)
      *animated |= found << left;
    fk_probe_count (FK_WORK_CELL_SURVEY, n_shown + 2); /* the row itself takes as long as two */
  }
}

static void
enter (FkBarrel *barrel, int left, int top, int n_columns, int n_rows)
{
  if (barrel->has_animation)
    survey (barrel, left, top, n_columns, n_rows);
  while (n_rows > 0) {
    FkCells cells = cells_in_window (barrel, left, top, n_columns, n_rows);
    fk_probe_entering (barrel, &cells);
    barrel->draw_cells (barrel->context, barrel, &cells);
    top += cells.n_rows;
    n_rows -= cells.n_rows;
  }
}

static void
slide_animated (FkBarrel *barrel, int across)
{
  uint32_t window = (1U << barrel->geometry->columns) - 1;
  fk_probe_count (FK_WORK_ANIMATION_PASS, 1);
  for (uint32_t *row = barrel->animated; row < barrel->animated + barrel->geometry->rows; row++)
    if (*row != 0)
      *row = across > 0 ? *row >> across : *row << -across & window;
}

/* An animated cell that has become a still one keeps its bit, which only costs a look at it. */
void
fk_barrel_redraw (FkBarrel *barrel, int left, int top, int right, int bottom)
{
  /* A shifted cell shows part of the next one too. */
  left = fk_max (left - barrel->column - (barrel->shift != 0), 0);
  top = fk_max (top - barrel->row, 0);
  right = fk_min (right - barrel->column, barrel->geometry->columns);
  bottom = fk_min (bottom - barrel->row, barrel->geometry->rows);
  if (left < right && top < bottom)
    enter (barrel, left, top, right - left, bottom - top);
}

bool
fk_barrel_is_far_from (const FkBarrel *barrel, int column, int row)
{
  return fk_abs (column - barrel->column) >= barrel->geometry->columns
         || fk_abs (row - barrel->row) >= barrel->geometry->rows;
}

void
fk_barrel_forget (FkBarrel *barrel)
{
  barrel->column = barrel->row = NOWHERE;
}

void
fk_barrel_scroll_to (FkBarrel *barrel, int column, int row)
{
  int across = column - barrel->column;
  int down = row - barrel->row;
  if (across == 0 && down == 0)
    return;

  int columns = barrel->geometry->columns;
  int rows = barrel->geometry->rows;
  bool keeps_nothing = fk_barrel_is_far_from (barrel, column, row);
  barrel->column = (int16_t) column;
  barrel->row = (int16_t) row;
  barrel->first_row = fk_divide ((uint32_t) row, (uint16_t) rows).remainder;
  if (keeps_nothing) {
    enter (barrel, 0, 0, columns, rows);
    return;
  }

  if (across != 0) {
    if (barrel->has_animation)
      slide_animated (barrel, across);
    enter (barrel, across > 0 ? columns - across : 0, down < 0 ? -down : 0, fk_abs (across),
           rows - fk_abs (down));
  }
  if (down != 0)
    enter (barrel, 0, down > 0 ? rows - down : 0, columns, fk_abs (down));
}

FK_INLINE bool
has_moved_on (const FkBarrel *barrel, FkBe16 code)
{
  const FkClock *clock = fk_tiles_clock (barrel->tiles, code);
  return clock != NULL && clock->changed_at > barrel->animated_at;
}

static FK_COLD void
animate_row (FkBarrel *barrel, int row, uint32_t animated)
{
  const FkBe16 *cells =
      fk_ground_cell (barrel->ground, (uint16_t) barrel->column, (uint16_t) (barrel->row + row));
  int run = 0;
  fk_probe_count (FK_WORK_CELL_SURVEY, 4);
  for (int column = 0; animated != 0 || run > 0; column++, animated >>= 1) {
    if (run == 0)
      for (; (animated & 0xf) == 0; animated >>= 4)
        column += 4;
    fk_probe_count (FK_WORK_CELL_SURVEY, 1);
    if (animated & 1
        && (has_moved_on (barrel, cells[column])
            || (barrel->shift != 0 && has_moved_on (barrel, cells[column + 1])))) {
      run++;
    } else if (run > 0) {
      FkCells stale = cells_in_window (barrel, column - run, row, run, 1);
      barrel->draw_cells (barrel->context, barrel, &stale);
      run = 0;
    }
  }
}

static FK_COLD void
animate_rows (FkBarrel *barrel)
{
  int n_rows = barrel->geometry->rows;
  const uint32_t *next = barrel->animated;
  int16_t left = (int16_t) (n_rows - 1);
  fk_probe_count (FK_WORK_ANIMATION_PASS, 1);
  do {
    if (*next++ != 0) {
      int row = n_rows - 1 - left - barrel->first_row;
      animate_row (barrel, row < 0 ? row + n_rows : row, next[-1]);
    }
  } while (--left != -1);
}

void
fk_barrel_animate (FkBarrel *barrel, uint32_t tick)
{
  if (barrel->tiles->changed_at > barrel->animated_at)
    animate_rows (barrel);
  barrel->animated_at = tick;
}
