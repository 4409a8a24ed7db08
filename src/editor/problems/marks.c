#include "editor/problems/marks.h"

#include "editor/drawing.h"

enum { ERROR_COLOUR = 0xf66151, WARNING_COLOUR = 0xffa348, REACHABLE_COLOUR = 0x33d17a };
enum { SHADE_HEIGHT = 6, ARROW_SIZE = 5 };

static FkPoint
middle_of (const GArray *cells, guint index)
{
  FkPoint cell = g_array_index (cells, FkPoint, index);
  return (FkPoint){ cell.x * FK_TILE_SIZE + FK_TILE_SIZE / 2, cell.y * FK_TILE_SIZE + FK_TILE_SIZE / 2 };
}

/* It ends in an arrow on the map's edge, since the canvas may show nothing beyond. */
static void
trace_way (cairo_t *cr, const GArray *way)
{
  FkPoint last = middle_of (way, way->len - 2);
  FkPoint outside = middle_of (way, way->len - 1);
  FkPoint tip = { (last.x + outside.x) / 2, (last.y + outside.y) / 2 };
  int back_x = (last.x - outside.x) / FK_TILE_SIZE * ARROW_SIZE;
  int back_y = (last.y - outside.y) / FK_TILE_SIZE * ARROW_SIZE;

  cairo_new_sub_path (cr);
  for (guint i = 0; i + 1 < way->len; i++)
    cairo_line_to (cr, middle_of (way, i).x, middle_of (way, i).y);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_move_to (cr, tip.x + back_x + back_y, tip.y + back_y + back_x);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, tip.x + back_x - back_y, tip.y + back_y - back_x);
}

void
fk_mark_problem (cairo_t *cr, const FkProblem *problem, gboolean is_chosen)
{
  cairo_new_path (cr);
  cairo_rectangle (cr, problem->x * FK_TILE_SIZE, problem->y * FK_TILE_SIZE, FK_TILE_SIZE, FK_TILE_SIZE);
  if (problem->way != NULL)
    trace_way (cr, problem->way);
  fk_stroke_outlined (cr, problem->severity == FK_SEVERITY_ERROR ? ERROR_COLOUR : WARNING_COLOUR,
                      is_chosen ? 4 : 2);
}

void
fk_mark_reachable (cairo_t *cr, const FkViewport *viewport, const GArray *stretches)
{
  /* Far out, the shade would be thinner than a pixel of the screen. */
  int height = MAX (SHADE_HEIGHT, (int) (2 / viewport->zoom));
  cairo_new_path (cr);
  for (guint i = 0; i < stretches->len; i++) {
    FkArea ground = g_array_index (stretches, FkArea, i);
    FkArea over = ground.height > 1 ? ground : (FkArea){ ground.x, ground.y - height, ground.width, height };
    FkArea shade = fk_area_intersect (over, viewport->visible);
    if (shade.width > 0)
      cairo_rectangle (cr, shade.x, shade.y, shade.width, shade.height);
  }
  fk_set_colour (cr, REACHABLE_COLOUR, 0.6);
  cairo_fill (cr);
}
