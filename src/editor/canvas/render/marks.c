#include "editor/canvas/render/marks.h"

#include <math.h>

#include "editor/drawing.h"

/* In screen pixels. */
enum { MIN_GRID_CELL = 8, TAG_PADDING = 4, ARROW_WIDTH = 2, HEAD_LENGTH = 11, HEAD_REACH = 5 };

/* The middle of the screen pixel at a map point, where a thin line is sharp. */
static void
to_screen (cairo_t *cr, double *x, double *y)
{
  cairo_user_to_device (cr, x, y);
  *x = floor (*x) + 0.5;
  *y = floor (*y) + 0.5;
}

static void
add_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  to_screen (cr, &x1, &y1);
  to_screen (cr, &x2, &y2);
  cairo_device_to_user (cr, &x1, &y1);
  cairo_device_to_user (cr, &x2, &y2);
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

static void
add_box (cairo_t *cr, FkArea box)
{
  double x[] = { box.x, box.x + box.width };
  double y[] = { box.y, box.y + box.height };
  for (int i = 0; i < 2; i++) {
    to_screen (cr, &x[i], &y[i]);
    cairo_device_to_user (cr, &x[i], &y[i]);
  }
  cairo_rectangle (cr, x[0], y[0], x[1] - x[0], y[1] - y[0]);
}

void
fk_mark_line (cairo_t *cr, FkPoint from, FkPoint to, FkColour colour, double width)
{
  add_line (cr, from.x, from.y, to.x, to.y);
  fk_stroke_outlined (cr, colour, width);
}

void
fk_mark_box (cairo_t *cr, FkArea box, FkColour colour, double alpha)
{
  add_box (cr, box);
  fk_set_colour (cr, colour, alpha);
  if (alpha > 0)
    cairo_fill_preserve (cr);
  fk_stroke_outlined (cr, colour, 1);
}

static void
tint_cells (cairo_t *cr, const FkRegion *region, FkArea cells, int step, FkColour colour, double alpha)
{
  int width = (cells.width + step - 1) / step;
  int height = (cells.height + step - 1) / step;
  g_autoptr (FkRaster) tint = fk_raster_new (width, height);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (tint);
  guint32 pixel = fk_argb_scale (0xff000000 | colour, (guint32) (alpha * 256));
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (fk_region_contains (region, cells.x + x * step, cells.y + y * step))
        pixels[y * width + x] = pixel;
  cairo_surface_mark_dirty (tint);
  fk_draw_crisp (cr, tint, cells.x * FK_TILE_SIZE, cells.y * FK_TILE_SIZE, step * FK_TILE_SIZE);
}

static void
add_edges (cairo_t *cr, const FkRegion *region, FkArea cells)
{
  for (int y = cells.y; y <= cells.y + cells.height; y++)
    for (int x = cells.x; x <= cells.x + cells.width; x++) {
      gboolean inside = fk_region_contains (region, x, y);
      int left = x * FK_TILE_SIZE;
      int top = y * FK_TILE_SIZE;
      if (inside != fk_region_contains (region, x, y - 1))
        add_line (cr, left, top, left + FK_TILE_SIZE, top);
      if (inside != fk_region_contains (region, x - 1, y))
        add_line (cr, left, top, left, top + FK_TILE_SIZE);
    }
}

void
fk_mark_region (cairo_t *cr, const FkViewport *viewport, const FkRegion *region, FkColour colour,
                double alpha)
{
  if (fk_region_is_empty (region))
    return;
  FkArea cells = fk_area_intersect (region->bounds, fk_cells_under (viewport->visible));
  if (cells.width == 0)
    return;

  double cell_size = viewport->zoom * FK_TILE_SIZE;
  tint_cells (cr, region, cells, (int) ceil (1 / cell_size), colour, alpha);
  if (cell_size >= MIN_GRID_CELL)
    add_edges (cr, region, cells);
  else
    add_box (cr, fk_pixels_of (region->bounds));
  fk_stroke_outlined (cr, 0xffffff, 1);
}

void
fk_mark_grid (cairo_t *cr, const FkViewport *viewport, const FkLevel *level)
{
  if (viewport->zoom * FK_TILE_SIZE < MIN_GRID_CELL)
    return;

  FkArea area = fk_pixels_of (
      fk_area_intersect (fk_cells_under (viewport->visible), (FkArea){ 0, 0, level->width, level->height }));
  double thickness = 1 / viewport->zoom;
  /* Mid grey shows on dark art and on light. */
  fk_set_colour (cr, 0x808080, 0.45);
  for (int x = area.x; x < area.x + area.width; x += FK_TILE_SIZE)
    cairo_rectangle (cr, x, area.y, thickness, area.height);
  cairo_fill (cr);
  for (int y = area.y; y < area.y + area.height; y += FK_TILE_SIZE)
    cairo_rectangle (cr, area.x, y, area.width, thickness);
  cairo_fill (cr);
}

FkArea
fk_mark_tag (cairo_t *cr, double x, double y, const char *text, FkColour colour, GtkWidget *canvas)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (canvas, text);
  FkArea tag = { 0 };
  pango_layout_get_pixel_size (layout, &tag.width, &tag.height);
  cairo_user_to_device (cr, &x, &y);
  tag = (FkArea){ (int) x, MAX ((int) y - tag.height - 2, 0), tag.width + 2 * TAG_PADDING, tag.height + 2 };
  tag.x = MIN (tag.x, gtk_widget_get_width (canvas) - tag.width);

  cairo_save (cr);
  cairo_identity_matrix (cr);
  fk_set_colour (cr, colour, 0.9);
  cairo_rectangle (cr, tag.x, tag.y, tag.width, tag.height);
  cairo_fill (cr);
  fk_set_colour (cr, 0x000000, 1);
  cairo_move_to (cr, tag.x + TAG_PADDING, tag.y + 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
  return tag;
}

/* The units of `cr` are screen pixels. */
static void
fill_outlined (cairo_t *cr, FkColour colour)
{
  fk_set_colour (cr, 0x000000, 0.7);
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  fk_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

void
fk_mark_handle (cairo_t *cr, double x, double y, gboolean is_round, FkColour colour)
{
  to_screen (cr, &x, &y);
  cairo_save (cr);
  cairo_identity_matrix (cr);
  if (is_round)
    cairo_arc (cr, x, y, FK_HANDLE_RADIUS, 0, 2 * G_PI);
  else
    cairo_rectangle (cr, x - FK_HANDLE_RADIUS + 0.5, y - FK_HANDLE_RADIUS + 0.5, 2 * FK_HANDLE_RADIUS - 1,
                     2 * FK_HANDLE_RADIUS - 1);
  fill_outlined (cr, colour);
  cairo_restore (cr);
}

void
fk_mark_arrow (cairo_t *cr, const FkPoint *points, guint n_points, FkColour colour)
{
  /* The head follows the last stretch that has a length. */
  FkPoint tip = points[n_points - 1];
  double angle = NAN;
  cairo_new_path (cr);
  for (const FkPoint *point = points; point < points + n_points; point++) {
    cairo_line_to (cr, point->x, point->y);
    if (point->x != tip.x || point->y != tip.y)
      angle = atan2 (tip.y - point->y, tip.x - point->x);
  }
  fk_stroke_outlined (cr, colour, ARROW_WIDTH);
  if (isnan (angle))
    return;

  double x = tip.x;
  double y = tip.y;
  cairo_user_to_device (cr, &x, &y);
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, angle);
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, -HEAD_LENGTH, -HEAD_REACH);
  cairo_line_to (cr, -HEAD_LENGTH, HEAD_REACH);
  cairo_close_path (cr);
  fill_outlined (cr, colour);
  cairo_restore (cr);
}

/* The share of the way from a box's middle that lies inside it. */
static double
share_inside (FkArea box, FkPoint way)
{
  return MIN (way.x != 0 ? box.width / 2.0 / ABS (way.x) : INFINITY,
              way.y != 0 ? box.height / 2.0 / ABS (way.y) : INFINITY);
}

void
fk_arrow_between (FkArea from, FkArea to, FkPoint ends[2])
{
  ends[0] = fk_middle_of (from);
  ends[1] = fk_middle_of (to);
  FkPoint way = { ends[1].x - ends[0].x, ends[1].y - ends[0].y };
  double start = share_inside (from, way);
  double end = share_inside (to, way);
  if (start + end >= 1)
    return;
  ends[0] = (FkPoint){ ends[0].x + (int) lround (way.x * start), ends[0].y + (int) lround (way.y * start) };
  ends[1] = (FkPoint){ ends[1].x - (int) lround (way.x * end), ends[1].y - (int) lround (way.y * end) };
}

void
fk_mark_arrow_between (cairo_t *cr, FkArea from, FkArea to, FkColour colour)
{
  FkPoint ends[2];
  fk_arrow_between (from, to, ends);
  fk_mark_arrow (cr, ends, G_N_ELEMENTS (ends), colour);
}
