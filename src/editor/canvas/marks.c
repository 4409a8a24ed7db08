#include "editor/canvas/marks.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/drawing.h"
#include "model/effects.h"
#include "model/objects.h"
#include "model/paint/paths.h"

/* In screen pixels. */
enum { MIN_GRID_CELL = 8, HANDLE_RADIUS = 4, TAG_PADDING = 4 };
enum { MIN_MARKER = 6 }; /* map pixels; a smaller object, such as an emitter of snow, would be overlooked */
/* More would be unreadable, and slow to draw. */
enum { MAX_MARKERS = 2000, MAX_NAMES = 100 };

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
  fk_stroke_outlined (cr, colour, 1);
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

/* A name on a coloured tab that stands on a map point, or hangs from the canvas's top if there is no room. */
static FkArea
draw_tag (cairo_t *cr, double x, double y, const char *text, FkColour colour, GtkWidget *canvas)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (canvas, text);
  FkArea tag = { 0 };
  pango_layout_get_pixel_size (layout, &tag.width, &tag.height);
  cairo_user_to_device (cr, &x, &y);
  tag = (FkArea){ (int) x, MAX ((int) y - tag.height - 2, 0), tag.width + 2 * TAG_PADDING, tag.height + 2 };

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

static void
draw_handle (cairo_t *cr, const FkViewport *viewport, FkPoint at)
{
  cairo_arc (cr, at.x, at.y, HANDLE_RADIUS / viewport->zoom, 0, 2 * G_PI);
  fk_set_colour (cr, FK_PATH_COLOUR, 1);
  cairo_fill_preserve (cr);
  fk_stroke_outlined (cr, FK_PATH_COLOUR, 1);
}

static void
add_path (cairo_t *cr, FkDocument *document, const FkPlacement *placement)
{
  cairo_new_sub_path (cr);
  for (int i = -1; i < (int) placement->path->len; i++) {
    FkPoint point = fk_path_point (document, placement, i);
    cairo_line_to (cr, point.x, point.y);
  }
  if (placement->path_closed)
    cairo_close_path (cr);
}

static gboolean
is_visible (const FkViewport *viewport, FkArea box)
{
  return fk_area_intersect (box, viewport->visible).width > 0;
}

/* Lines to the places and objects that its parameters name. */
static void
draw_parameters (cairo_t *cr, FkDocument *document, const FkResolved *object)
{
  FkPoint from = fk_path_point (document, object->placement, -1);
  for (guint i = 0; i < object->type->parameters->len; i++) {
    const FkParameter *parameter = &g_array_index (object->type->parameters, FkParameter, i);
    FkPoint to = fk_resolved_value (object, parameter);
    const FkPlacement *linked =
        parameter->kind == FK_PARAMETER_LINK ? fk_document_find (document, FK_KIND_PLACEMENT, to.x) : NULL;
    if (linked != NULL)
      to = fk_path_point (document, linked, -1);
    else if (parameter->kind != FK_PARAMETER_POINT || (to.x == 0 && to.y == 0))
      continue;
    add_line (cr, from.x, from.y, to.x, to.y);
    add_box (cr, (FkArea){ to.x - 1, to.y - 1, 2, 2 });
  }
  fk_stroke_outlined (cr, FK_MARKER_COLOUR, 1);
}

static void
draw_selected (cairo_t *cr, const FkViewport *viewport, FkDocument *document, const GArray *ids)
{
  int drawn = 0;
  for (guint i = 0; i < ids->len && drawn < MAX_MARKERS; i++) {
    const FkPlacement *placement =
        fk_document_find (document, FK_KIND_PLACEMENT, g_array_index (ids, FkId, i));
    FkResolved object = fk_resolve_placement (document, placement);
    if (is_visible (viewport, object.box)) {
      fk_mark_box (cr, object.box, FK_SELECTION_COLOUR, 0.25);
      drawn++;
    }
    if (ids->len > 1)
      continue;
    draw_parameters (cr, document, &object);
    for (guint point = 0; point < placement->path->len; point++)
      draw_handle (cr, viewport, fk_path_point (document, placement, (int) point));
  }
}

void
fk_mark_objects (cairo_t *cr, const FkViewport *viewport, FkSession *session, GtkWidget *canvas)
{
  FkDocument *document = fk_session_document (session);
  const GPtrArray *placements =
      fk_document_list (document, FK_KIND_PLACEMENT, fk_session_level (session)->record.id);
  int drawn = 0;
  for (guint i = 0; i < placements->len && drawn < MAX_MARKERS; i++) {
    const FkPlacement *placement = placements->pdata[i];
    if (placement->path->len > 0) {
      add_path (cr, document, placement);
      fk_stroke_outlined (cr, FK_PATH_COLOUR, 2);
    }
    FkArea marker = { placement->x, placement->y, MAX (placement->width, FK_TILE_SIZE),
                      MAX (placement->height, FK_TILE_SIZE) };
    if (!is_visible (viewport, marker))
      continue;
    FkResolved object = fk_resolve_placement (document, placement);
    gboolean is_speck = MAX (object.box.width, object.box.height) < MIN_MARKER;
    if (object.sprite != NULL && object.sprite->frames->len > 0 && !is_speck)
      continue;
    if (is_speck)
      object.box = (FkArea){ object.box.x - MIN_MARKER / 2, object.box.y - MIN_MARKER / 2,
                             object.box.width + MIN_MARKER, object.box.height + MIN_MARKER };
    fk_mark_box (cr, object.box, FK_MARKER_COLOUR, 0.2);
    if (drawn++ < MAX_NAMES && viewport->zoom >= 1)
      draw_tag (cr, object.box.x, object.box.y,
                *placement->name != '\0' ? placement->name : object.type->name, FK_MARKER_COLOUR, canvas);
  }
  draw_selected (cr, viewport, document, fk_session_selected_objects (session));
}

FkArea
fk_start_marker_box (const FkLevel *level)
{
  return (FkArea){ level->start_x - 4, level->start_y - 24, 18, 24 };
}

void
fk_mark_start (cairo_t *cr, const FkLevel *level)
{
  int top = fk_start_marker_box (level).y;
  cairo_move_to (cr, level->start_x, level->start_y);
  cairo_line_to (cr, level->start_x, top);
  cairo_line_to (cr, level->start_x + 13, top + 5);
  cairo_line_to (cr, level->start_x, top + 10);
  fk_set_colour (cr, FK_START_COLOUR, 0.8);
  cairo_fill_preserve (cr);
  fk_stroke_outlined (cr, FK_START_COLOUR, 2);
}

void
fk_mark_water (cairo_t *cr, const FkViewport *viewport, FkSession *session, GtkWidget *canvas)
{
  const FkLevel *level = fk_session_level (session);
  if (level->water_depth == 0 || !fk_session_target (session)->has_copper)
    return;
  FkArea within = level->water_on_map ? fk_pixels_of ((FkArea){ 0, 0, level->width, level->height })
                                      : fk_session_view (session);
  FkArea water = { within.x, fk_water_surface (level, within.y), within.width, level->water_depth };
  FkArea part = fk_area_intersect (fk_area_intersect (water, within), viewport->visible);
  if (part.width == 0)
    return;

  add_box (cr, part);
  fk_set_colour (cr, FK_WATER_COLOUR, 0.15);
  cairo_fill (cr);
  add_line (cr, part.x, water.y, part.x + part.width, water.y);
  fk_stroke_outlined (cr, FK_WATER_COLOUR, 1);
  draw_tag (cr, part.x, part.y, _ ("Water"), FK_WATER_COLOUR, canvas);
}

FkArea
fk_mark_frame (cairo_t *cr, const FkViewport *viewport, FkArea view, GtkWidget *canvas)
{
  FkArea part = fk_area_intersect (view, viewport->visible);
  if (part.width == 0)
    return (FkArea){ 0 };
  fk_mark_box (cr, view, FK_FRAME_COLOUR, 0);
  return draw_tag (cr, part.x, part.y, _ ("Preview"), FK_FRAME_COLOUR, canvas);
}
