#include "engine/video/amiga/amiga.h"

enum { ICE_PLANES = 2, HALF_BRITE_PLANE = 5 };

static FkAmigaPass
all_planes (const FkAmigaWindow *window, uint16_t operation)
{
  return (FkAmigaPass){ .operation = operation,
                        .is_masked = operation != FK_BLIT_COPY,
                        .stride = 1,
                        .step = window->plane_bytes,
                        .row_size = window->row_size };
}

static FkAmigaPass
one_plane (const FkAmigaWindow *window, uint16_t operation, uint16_t plane)
{
  return (FkAmigaPass){ .operation = operation,
                        .plane = plane,
                        .is_masked = true,
                        .stride = window->planes,
                        .step = (uint16_t) fk_multiply (window->planes, window->plane_bytes),
                        .offset = (uint16_t) fk_multiply (plane, window->plane_bytes),
                        .row_size = fk_rect_size (1, 0) };
}

/* Returns the end of the plotter's passes. */
static FkAmigaPass *
put_passes (FkAmigaPass *pass, const FkAmigaWindow *window, uint16_t plotter, bool is_half_brite)
{
  if (plotter == FK_PLOTTER_ICE)
    for (uint16_t plane = 0; plane < window->planes - is_half_brite; plane++)
      *pass++ = one_plane (window, plane < ICE_PLANES ? FK_BLIT_CUT : FK_BLIT_SET, plane);
  else if (plotter == FK_PLOTTER_SHADOW)
    *pass++ =
        one_plane (window, is_half_brite ? FK_BLIT_SET : FK_BLIT_CLEAR, is_half_brite ? HALF_BRITE_PLANE : 0);
  else if (plotter == FK_PLOTTER_WHITE)
    *pass++ = all_planes (window, FK_BLIT_SET);
  else if (plotter == FK_PLOTTER_FLICKER_SHADOW)
    *pass++ = all_planes (window, FK_BLIT_CLEAR);
  else
    *pass++ = all_planes (window, plotter == FK_PLOTTER_SCENERY ? FK_BLIT_COPY : FK_BLIT_CUT);

  if (is_half_brite && (plotter == FK_PLOTTER_ICE || plotter == FK_PLOTTER_WHITE))
    *pass++ = one_plane (window, FK_BLIT_CLEAR, HALF_BRITE_PLANE);
  pass->operation = 0;
  return pass + 1;
}

static FkAmigaSpotPlotter
spot_plotter (const FkAmigaWindow *window, uint16_t first_plane, uint16_t planes)
{
  return (FkAmigaSpotPlotter){ .rect = { .offset = fk_multiply (first_plane, window->plane_bytes),
                                         .modulo = (int16_t) (window->plane_bytes - 2),
                                         .size = fk_rect_size (planes, 1) },
                               .set = (uint16_t) (1 << planes),
                               .plane_bytes = window->plane_bytes };
}

void
fk_amiga_plot_start (FkScreen *screen)
{
  FkAmigaWindow *window = &screen->amiga.window;
  bool is_half_brite = fk_stage_has (screen->stage, FK_LEVEL_HALF_BRITE);
  window->line_offsets = screen->line_offsets + screen->geometry.height;
  window->columns = screen->geometry.columns;
  window->height = screen->geometry.view_height;
  window->plane_bytes = fk_amiga_plane_bytes (screen);
  window->planes = screen->geometry.planes;
  window->row_size = fk_rect_size (window->planes, 0);

  window->spot = spot_plotter (window, 0, window->planes);
  window->spot.kept = (uint16_t) (window->spot.set - 1);
  window->spot_shadow = spot_plotter (window, is_half_brite ? HALF_BRITE_PLANE : 0, 1);
  window->spot_shadow.set |= is_half_brite;

  FkAmigaPass *pass = window->passes;
  for (uint16_t plotter = FK_PLOTTER_NORMAL; plotter <= (uint16_t) FK_PLOTTER_SCENERY; plotter++) {
    window->plotters[plotter] = (FkAmigaPlotter){ pass, plotter != FK_PLOTTER_SCENERY };
    pass = put_passes (pass, window, plotter, is_half_brite);
  }
  window->plotters[FK_PLOTTER_CLIPPED] = window->plotters[FK_PLOTTER_NORMAL];
  window->plotters[FK_PLOTTER_COVER] = (FkAmigaPlotter){ window->plotters[FK_PLOTTER_NORMAL].passes, false };
}

/* Each part is as long as the restoration list is sure to have room for. If that fills up, the buffer is
 * restored whole. */
static FK_COLD void
plot_in_parts (FkScreen *screen, FkPlot *plots)
{
  FkAmigaWindow *window = &screen->amiga.window;
  FkRestoreList *list = &screen->buffer->restoration;
  const FkRect *end = list->rects + FK_RESTORE_CAPACITY;
  while (plots != NULL) {
    if (window->rect + 2 > end) {
      list->whole = list->overflowed = true;
      window->rect = list->rects;
    }
    FkPlot *last = plots;
    for (const FkRect *needed = window->rect + 4; needed <= end && last->next != NULL; needed += 2)
      last = last->next;
    FkPlot *rest = last->next;
    last->next = NULL;
    fk_amiga_plot_list (screen->machine, window, plots);
    plots = last->next = rest;
  }
}

void
fk_amiga_plot (FkScreen *screen, FkPlot *plots, bool has_room)
{
  FkAmigaWindow *window = &screen->amiga.window;
  FkRestoreList *list = &screen->buffer->restoration;
  window->x = (uint32_t) screen->x;
  window->origin = screen->buffer->origin;
  window->split = (uint16_t) (screen->geometry.height - screen->top_line);
  window->rect = list->end;

  if (!has_room)
    plot_in_parts (screen, plots);
  else if (plots != NULL)
    fk_amiga_plot_list (screen->machine, window, plots);
  list->end = window->rect;
}
