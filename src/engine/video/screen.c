#include "engine/video/screen.h"

#include "engine/video/amiga/room.h"

static void
draw_cells (void *context, const FkBarrel *barrel, const FkCells *cells)
{
  FkScreen *screen = context;
  fk_probe_count (FK_WORK_STRIP, 1);
  screen->back_end->draw_cells (screen, barrel, cells);
  if (screen->marks_cells)
    screen->back_end->mark_cells (screen, cells, screen->buffers, screen->last_buffer);
}

static void
draw_back_cells (void *context, const FkBarrel *barrel, const FkCells *cells)
{
  FkScreen *screen = context;
  fk_probe_count (FK_WORK_STRIP, 1);
  screen->back_end->draw_cells (screen, barrel, cells);
}

static void
start_backs (FkScreen *screen)
{
  const FkStage *stage = screen->stage;
  const uint32_t *place = stage->plan.backs;
  screen->back_ground = stage->ground;
  screen->back_ground.map = FK_LEVEL_TABLE (stage, effects.back_map);
  for (FkBuffer *buffer = screen->buffers; buffer <= screen->last_buffer; buffer++) {
    buffer->back = screen->barrels[0];
    buffer->back.ground = &screen->back_ground;
    buffer->back.draw_cells = draw_back_cells;
    buffer->back.origin = stage->setup.chip + *place++;
  }
}

void
fk_screen_start (FkScreen *screen, const FkBackEnd *back_end, const FkTiles *tiles)
{
  const FkStage *stage = tiles->stage;
  const FkPlan *plan = &stage->plan;
  screen->back_end = back_end;
  screen->stage = stage;
  screen->machine = stage->setup.machine;
  screen->geometry = plan->geometry;
  screen->barrel = screen->barrels;
  screen->buffer = screen->buffers;
  screen->next_idle_barrel = 0;
  screen->marks_cells = back_end->mark_cells != NULL;
  screen->has_back = fk_stage_has (stage, FK_LEVEL_PARALLAX);
  screen->has_sprites = fk_sprite_channels (stage->level) > 0;
  screen->score = NULL;
  screen->panel_text.n_lines = screen->panel_text.serial = 0;

  for (uint16_t i = 0; i < plan->n_barrels; i++) {
    screen->barrels[i] = (FkBarrel){ tiles,
                                     &stage->ground,
                                     &screen->geometry,
                                     draw_cells,
                                     screen,
                                     stage->setup.chip + plan->barrels[i],
                                     (uint16_t) fk_multiply (i, fk_u16 (stage->level->view_step)),
                                     fk_stage_has (stage, FK_LEVEL_ANIMATED) };
    fk_barrel_forget (&screen->barrels[i]);
  }
  FkBuffer *buffer = screen->buffers;
  for (uint16_t i = 0; i < plan->n_buffers; i++, buffer++) {
    buffer->origin = stage->setup.chip + plan->buffers[i];
    buffer->colours_serial = 0;
    fk_restore_list_clear (&buffer->restoration);
    buffer->restorer = (FkRestorer){ .next = buffer->restoration.rects };
    screen->last_buffer = buffer;
  }
  for (uint16_t line = 0; line < screen->geometry.height; line++)
    screen->line_offsets[line] = screen->line_offsets[screen->geometry.height + line] =
        fk_multiply (line, screen->geometry.line_bytes);
  if (screen->has_back)
    start_backs (screen);
  back_end->start (screen);
}

static FkBuffer *
buffer_after (FkScreen *screen, FkBuffer *buffer)
{
  return buffer == screen->last_buffer ? screen->buffers : buffer + 1;
}

void
fk_screen_redraw_cells (FkScreen *screen, int left, int top, int right, int bottom)
{
  FkBarrel *barrel = screen->barrels;
  for (uint16_t count = screen->stage->plan.n_barrels; count > 0; count--, barrel++)
    fk_barrel_redraw (barrel, left, top, right, bottom);
}

void
fk_screen_refresh (FkScreen *screen)
{
  for (FkBuffer *buffer = screen->buffers; buffer <= screen->last_buffer; buffer++)
    buffer->restoration.whole = true;
}

static void
draw_whole (FkScreen *screen, FkBarrel *barrel, int column, int row)
{
  bool marks_cells = screen->marks_cells;
  screen->marks_cells = false;
  fk_barrel_forget (barrel);
  fk_barrel_scroll_to (barrel, column, row);
  screen->marks_cells = marks_cells;
}

void
fk_screen_redraw_pristine (FkScreen *screen)
{
  for (int i = 0; i < screen->stage->plan.n_barrels; i++)
    draw_whole (screen, &screen->barrels[i], screen->x >> 4, screen->y >> 4);
  for (FkBuffer *buffer = screen->buffers; screen->has_back && buffer <= screen->last_buffer; buffer++)
    fk_barrel_forget (&buffer->back);
}

static int
percent_of (int distance, FkBe16 percent)
{
  return fk_divide (fk_multiply ((uint16_t) distance, fk_u16 (percent)), 100).quotient;
}

static FK_COLD void
scroll_back (FkScreen *screen)
{
  const FkPackEffects *effects = &screen->stage->level->effects;
  screen->back_x = percent_of (screen->x, effects->ratio_x);
  screen->back_y = percent_of (screen->y, effects->ratio_y);
  fk_barrel_scroll_to (&screen->buffer->back, screen->back_x >> 4, screen->back_y >> 4);
}

void
fk_screen_fill (FkScreen *screen, int x, int y)
{
  fk_screen_scroll_to (screen, x, y);
  for (int i = 0; i < screen->stage->plan.n_buffers; i++) {
    fk_screen_restore (screen);
    if (screen->has_back)
      scroll_back (screen);
    screen->buffer = buffer_after (screen, screen->buffer);
  }
}

/* The ST has a barrel for each horizontal step, and scrolls only the one in view. While that has
 * nothing to draw the others catch up in turn, so that none falls far behind. */
static void
scroll_idle_barrel (FkScreen *screen, int column, int row)
{
  uint16_t n_barrels = screen->stage->plan.n_barrels;
  screen->next_idle_barrel = (screen->next_idle_barrel + 1) & (n_barrels - 1);
  fk_barrel_scroll_to (&screen->barrels[screen->next_idle_barrel], column, row);
}

static FK_COLD void
scroll_barrels (FkScreen *screen, int column, int row)
{
  bool has_phases = screen->stage->plan.n_barrels > 1;
  if (fk_barrel_is_far_from (screen->barrel, column, row)) {
    fk_screen_redraw_pristine (screen);
    fk_screen_refresh (screen);
  }
  if (has_phases) {
    screen->barrel = screen->barrels;
    while (screen->barrel->shift < (screen->x & 15))
      screen->barrel++;
  }

  if (screen->barrel->column != column || screen->barrel->row != row)
    fk_barrel_scroll_to (screen->barrel, column, row);
  else if (has_phases)
    scroll_idle_barrel (screen, column, row);
}

void
fk_screen_scroll_to (FkScreen *screen, int x, int y)
{
  screen->x = x;
  screen->y = y;
  if (screen->barrel->column != x >> 4 || screen->barrel->row != y >> 4 || screen->stage->plan.n_barrels > 1)
    scroll_barrels (screen, x >> 4, y >> 4);
  screen->top_line = (uint16_t) (screen->barrel->first_row * FK_TILE_SIZE + (y & 15));
  if (screen->has_back)
    scroll_back (screen);
}

void
fk_screen_animate (FkScreen *screen, uint32_t tick)
{
  screen->tick = tick;
  fk_barrel_animate (screen->barrel, tick);
  if (screen->has_back)
    fk_barrel_animate (&screen->buffer->back, tick);
}

static FK_COLD void
list_whole_window (FkScreen *screen, FkBuffer *buffer)
{
  FkCells parts[2];
  int n_parts = fk_barrel_window (screen->barrel, parts);
  fk_restore_list_clear (&buffer->restoration);
  buffer->restorer.next = buffer->restoration.rects;
  for (int i = 0; i < n_parts; i++)
    screen->back_end->mark_cells (screen, &parts[i], buffer, buffer);
}

void
fk_screen_restore (FkScreen *screen)
{
  FkRestoreList *list = &screen->buffer->restoration;
  screen->overflowed = list->overflowed;
  if (list->whole && screen->marks_cells)
    list_whole_window (screen, screen->buffer);
  fk_probe_restoring (screen->buffer->restorer.next, list->end);
  screen->back_end->restore (screen);
  fk_restore_list_clear (list);
}

void
fk_screen_plot (FkScreen *screen, FkPlots *plots)
{
  if (screen->has_sprites)
    screen->back_end->place_sprites (screen, plots);
  /* The list is empty, having just been restored. */
  bool has_room = plots->unused <= plots->pool + FK_RESTORE_CAPACITY / 2;
  if (plots->unused != plots->pool)
    screen->back_end->plot (screen, fk_plots_end_frame (plots), has_room);
  if (screen->keeps_trails)
    fk_restore_list_clear (&screen->buffer->restoration);
}

const FkBuffer *
fk_screen_finish (FkScreen *screen, const FkColours *colours)
{
  FkBuffer *finished = screen->buffer;
  screen->back_end->finish (screen, colours);
  finished->colours_serial = colours->serial;
  screen->buffer = buffer_after (screen, finished);
  return finished;
}
