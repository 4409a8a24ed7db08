#include "engine/video/atari/ste-restore.h"

/* Lines times columns. */
enum { MOST_IN_A_BLIT = FK_ATARI_MOST_WORDS_IN_A_BLIT / FK_ATARI_PLANES };

FK_INLINE uint16_t
most_lines_of (uint16_t n_columns)
{
  if (n_columns == FK_STE_COLUMNS)
    return MOST_IN_A_BLIT / FK_STE_COLUMNS;
  return n_columns == 1 ? MOST_IN_A_BLIT : fk_divide (MOST_IN_A_BLIT, n_columns).quotient;
}

/* The view reaches a buffer's last turn only from above, and then starts again in the first, unless the level
 * has ended. */
static FkSteTurn
find_turn (const FkPlan *plan, uint16_t level_turn)
{
  uint16_t last = plan->n_turns - 1;
  uint16_t turn = level_turn <= last ? level_turn : fk_divide (level_turn - 1U, last).remainder + 1;
  return (FkSteTurn){ fk_multiply (turn, FK_STE_TURN_BYTES),
                      turn == last && level_turn < plan->level_turns - 1 };
}

/* The part of the cells in a buffer's view, from their top left. */
typedef struct {
  int16_t left, top, right, bottom;
} Part;

static FK_COLD void
mark_part (const FkCells *cells, const Part *part, FkSteTurn turn, FkBuffer *buffer)
{
  uint16_t n_columns = (uint16_t) (part->right - part->left);
  uint16_t n_lines = (uint16_t) (part->bottom - part->top);
  uint16_t most_lines =
      fk_multiply (n_lines, n_columns) <= MOST_IN_A_BLIT ? n_lines : most_lines_of (n_columns);
  uint16_t pristine = (uint16_t) (cells->offset + fk_multiply ((uint16_t) part->top, FK_STE_LINE_BYTES)
                                  + FK_ATARI_COLUMN_BYTES * (uint16_t) part->left);

  for (;; n_lines -= most_lines, pristine += (uint16_t) fk_multiply (most_lines, FK_STE_LINE_BYTES)) {
    FkRect rect = { .offset = buffer->origin + pristine + turn.offset,
                    .pristine = pristine,
                    .size = fk_rect_size (n_lines < most_lines ? n_lines : most_lines, n_columns) };
    fk_restore_list_add (&buffer->restoration, rect);
    if (turn.is_also_first) {
      rect.offset -= turn.offset;
      fk_restore_list_add (&buffer->restoration, rect);
    }
    fk_probe_count (FK_WORK_MARK, 1);
    if (n_lines <= most_lines)
      return;
  }
}

static FK_COLD void
mark_held_cells (const FkScreen *screen, const FkCells *cells, FkBuffer *buffer, const FkBuffer *last)
{
  FkSteTurn turn = find_turn (&screen->stage->plan, fk_divide (cells->row, FK_STE_ROWS).quotient);
  for (; buffer <= last; buffer++) {
    int16_t left = (int16_t) ((buffer->atari.held.x >> 4) - cells->column);
    int16_t top = (int16_t) (buffer->atari.held.y - cells->row * FK_TILE_SIZE);
    Part part = {
      .left = (int16_t) fk_max (left, 0),
      .top = (int16_t) fk_max (top, 0),
      .right = (int16_t) fk_min (left + FK_STE_COLUMNS, cells->n_columns),
      .bottom = (int16_t) fk_min (top + screen->geometry.view_height, cells->n_rows * FK_TILE_SIZE),
    };
    if (part.left < part.right && part.top < part.bottom)
      mark_part (cells, &part, turn, buffer);
  }
}

/* Cells that enter are seldom in a view that any buffer holds. */
void
fk_ste_mark_cells (const FkScreen *screen, const FkCells *cells, FkBuffer *first, const FkBuffer *last)
{
  int least_x = (cells->column - FK_STE_COLUMNS + 1) * FK_TILE_SIZE;
  int end_x = (cells->column + cells->n_columns) * FK_TILE_SIZE;
  int least_y = cells->row * FK_TILE_SIZE - screen->geometry.view_height + 1;
  int end_y = (cells->row + cells->n_rows) * FK_TILE_SIZE;
  for (FkBuffer *buffer = first; buffer <= last; buffer++) {
    FkAtariCamera held = buffer->atari.held;
    if (held.y >= least_y && held.y < end_y && held.x >= least_x && held.x < end_x) {
      mark_held_cells (screen, cells, buffer, last);
      return;
    }
  }
}

/* The blitter leaves its addresses at the next line. */
FK_INLINE void
copy_lines (FkMachine *machine, FkAddress to, FkAddress from, uint16_t n_lines, uint16_t most_lines)
{
  fk_atari_blitter (machine)->source = from;
  fk_atari_blitter (machine)->destination = to;
  for (; n_lines > most_lines; n_lines -= most_lines)
    fk_atari_blitter_run (machine, most_lines);
  fk_atari_blitter_run (machine, n_lines);
  fk_probe_count (FK_WORK_RESTORE, 1);
}

/* `line` is the barrel's, and may run on into its next turn. */
FK_INLINE void
copy_area (const FkScreen *screen, uint16_t column, uint16_t n_columns, uint16_t line, uint16_t n_lines)
{
  FkMachine *machine = screen->machine;
  uint16_t most_lines = most_lines_of (n_columns);
  int16_t y_step = (int16_t) (FK_STE_LINE_BYTES + 2 - FK_ATARI_COLUMN_BYTES * n_columns);
  fk_atari_blitter (machine)->words = (uint16_t) (FK_ATARI_PLANES * n_columns);
  fk_atari_blitter (machine)->source_y_step = y_step;
  fk_atari_blitter (machine)->destination_y_step = y_step;

  const FkSteTurn *turn = screen->atari.turns;
  do {
    if (line >= FK_STE_HEIGHT) {
      line -= FK_STE_HEIGHT;
      turn++;
    }
    uint16_t in_turn = FK_STE_HEIGHT - line;
    if (in_turn > n_lines)
      in_turn = n_lines;
    uint32_t offset = fk_multiply (line, FK_STE_LINE_BYTES) + (uint16_t) (FK_ATARI_COLUMN_BYTES * column);
    FkAddress from = screen->barrel->origin + offset, to = screen->buffer->origin + offset;
    FkRect rect = { .offset = to + turn->offset,
                    .pristine = (uint16_t) offset,
                    .size = fk_rect_size (in_turn, n_columns) };
    fk_probe_restoring (&rect, &rect + 1);
    copy_lines (machine, rect.offset, from, in_turn, most_lines);
    if (turn->is_also_first) {
      rect.offset = to;
      fk_probe_restoring (&rect, &rect + 1);
      copy_lines (machine, to, from, in_turn, most_lines);
    }
    line = FK_STE_HEIGHT;
    n_lines -= in_turn;
  } while (n_lines > 0);
  fk_probe_count (FK_WORK_NEW_AREA, 1);
}

/* After the list, because a column that has left shares its memory with one that has entered. */
FK_INLINE void
copy_what_is_new (const FkScreen *screen, FkAtariCamera held)
{
  uint16_t column = (uint16_t) screen->barrel->column;
  int16_t across = (int16_t) (column - (held.x >> 4));
  int down = screen->y - held.y;
  uint16_t n_columns = (uint16_t) (across < 0 ? -across : across);
  uint16_t height = screen->geometry.view_height;
  uint16_t n_lines = fk_abs (down) < height && n_columns < FK_STE_COLUMNS ? (uint16_t) fk_abs (down) : height;
  uint16_t top = screen->top_line;

  if (n_lines > 0)
    copy_area (screen, column, FK_STE_COLUMNS, down > 0 ? top + height - n_lines : top, n_lines);
  if (n_columns > 0 && n_lines < height)
    copy_area (screen, across > 0 ? column + FK_STE_COLUMNS - n_columns : column, n_columns,
               down > 0 ? top : top + n_lines, height - n_lines);
}

static FK_COLD void
enter_turn (FkScreen *screen, int16_t first_row)
{
  uint16_t level_turn = fk_divide ((uint16_t) first_row, FK_STE_ROWS).quotient;
  screen->atari.turn_row = first_row;
  screen->atari.turns[0] = find_turn (&screen->stage->plan, level_turn);
  screen->atari.turns[1] = find_turn (&screen->stage->plan, level_turn + 1);
}

FK_INLINE void
find_window (FkScreen *screen)
{
  const FkBarrel *barrel = screen->barrel;
  int16_t turn_row = (int16_t) (barrel->row - barrel->first_row);
  if (turn_row != screen->atari.turn_row)
    enter_turn (screen, turn_row);

  FkAddress origin = screen->buffer->origin + screen->atari.turns[1].offset - FK_STE_TURN_BYTES;
  FkSteWindow *window = &screen->atari.window;
  window->restoration = &screen->buffer->restoration;
  window->address = origin + fk_multiply (screen->top_line, FK_STE_LINE_BYTES)
                    + (uint16_t) (FK_ATARI_COLUMN_BYTES * barrel->column);
  window->fine_x = screen->x & 15;
  window->lines_before_wrap = FK_STE_HEIGHT - screen->top_line;
  window->to_pristine = (uint16_t) -origin;
  window->view_height = screen->geometry.view_height;
}

void
fk_ste_restore (FkScreen *screen)
{
  FkBuffer *buffer = screen->buffer;
  find_window (screen);
  fk_ste_restore_rects (screen->machine, &buffer->restoration, screen->barrel->origin);
  if (fk_atari_is_current (screen, buffer->atari.held))
    return;
  copy_what_is_new (screen, buffer->atari.held);
  buffer->atari.held = fk_atari_camera (screen);
  buffer->atari.has_panel = false;
}
