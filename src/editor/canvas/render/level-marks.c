#include "editor/canvas/render/level-marks.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/drawing.h"
#include "model/curve.h"
#include "model/effects.h"
#include "model/paint/links.h"
#include "model/paint/paths.h"

enum { MIN_MARKER = 6 }; /* map pixels; a smaller object, such as an emitter of snow, would be overlooked */
/* More would be unreadable, and slow to draw. */
enum { MAX_MARKERS = 2000, MAX_NAMES = 100 };

static gboolean
is_visible (const FkViewport *viewport, FkArea box)
{
  return fk_area_intersect (box, viewport->visible).width > 0;
}

void
fk_mark_wave_path (cairo_t *cr, const FkResolved *wave)
{
  g_autoptr (GArray) curve = fk_curve_new (wave);
  g_autofree FkPoint *points = g_new (FkPoint, curve->len);
  FkPoint middle = fk_middle_of (wave->box);
  for (guint i = 0; i < curve->len; i++) {
    const FkCurvePoint *point = &g_array_index (curve, FkCurvePoint, i);
    points[i] = (FkPoint){ middle.x + (int) lround (point->x), middle.y + (int) lround (point->y) };
  }
  fk_mark_arrow (cr, points, curve->len, FK_PATH_COLOUR);
}

static void
draw_path (cairo_t *cr, FkDocument *document, const FkPlacement *placement)
{
  FkResolved object = fk_resolve_placement (document, placement);
  if (object.motion == FK_MOTION_WAVE) {
    fk_mark_wave_path (cr, &object);
    return;
  }
  cairo_new_sub_path (cr);
  for (int i = -1; i < (int) placement->path->len; i++) {
    FkPoint point = fk_path_point (document, placement, i);
    cairo_line_to (cr, point.x, point.y);
  }
  if (placement->path_closed)
    cairo_close_path (cr);
  fk_stroke_outlined (cr, FK_PATH_COLOUR, 2);
}

/* Returns how many arrows it drew. */
static int
draw_links (cairo_t *cr, const FkViewport *viewport, FkDocument *document, const FkPlacement *placement)
{
  FkResolved object = fk_resolve_placement (document, placement);
  int drawn = 0;
  for (guint i = 0; i < object.type->parameters->len; i++) {
    FkLink link;
    if (!fk_link_of (document, &object, i, &link) || !link.is_set
        || !is_visible (viewport, fk_area_between (fk_middle_of (object.box), fk_middle_of (link.target))))
      continue;
    fk_mark_arrow_between (cr, object.box, link.target, fk_link_colour (link.parameter));
    drawn++;
  }
  return drawn;
}

FkColour
fk_link_colour (const FkParameter *parameter)
{
  return parameter->kind == FK_PARAMETER_LINK ? FK_LINK_COLOUR : FK_MARKER_COLOUR;
}

void
fk_mark_objects (cairo_t *cr, const FkViewport *viewport, FkSession *session, GtkWidget *canvas)
{
  FkDocument *document = fk_session_document (session);
  const GPtrArray *placements =
      fk_document_list (document, FK_KIND_PLACEMENT, fk_session_level (session)->record.id);
  int drawn = 0;
  int named = 0;
  for (guint i = 0; i < placements->len && drawn < MAX_MARKERS; i++) {
    const FkPlacement *placement = placements->pdata[i];
    if (placement->path->len > 0)
      draw_path (cr, document, placement);
    if (placement->settings->len > 0)
      drawn += draw_links (cr, viewport, document, placement);
    FkArea marker = { placement->x, placement->y, MAX (placement->width, FK_TILE_SIZE),
                      MAX (placement->height, FK_TILE_SIZE) };
    if (!is_visible (viewport, marker))
      continue;
    FkResolved object = fk_resolve_placement (document, placement);
    gboolean is_tiny = MAX (object.box.width, object.box.height) < MIN_MARKER;
    if (object.sprite != NULL && !is_tiny && !fk_object_is_source (&object))
      continue;
    if (is_tiny)
      object.box = (FkArea){ object.box.x - MIN_MARKER / 2, object.box.y - MIN_MARKER / 2,
                             object.box.width + MIN_MARKER, object.box.height + MIN_MARKER };
    fk_mark_box (cr, object.box, FK_MARKER_COLOUR, 0.2);
    drawn++;
    if (named++ < MAX_NAMES && viewport->zoom >= 1)
      fk_mark_tag (cr, object.box.x, object.box.y,
                   *placement->name != '\0' ? placement->name : object.type->name, FK_MARKER_COLOUR, canvas);
  }
}

void
fk_mark_selected_objects (cairo_t *cr, const FkViewport *viewport, FkDocument *document, const GArray *ids)
{
  int drawn = 0;
  for (guint i = 0; i < ids->len && drawn < MAX_MARKERS; i++) {
    const FkPlacement *placement =
        fk_document_find (document, FK_KIND_PLACEMENT, g_array_index (ids, FkId, i));
    FkArea box = fk_resolve_placement (document, placement).box;
    if (is_visible (viewport, box)) {
      fk_mark_box (cr, box, FK_SELECTION_COLOUR, 0.25);
      drawn++;
    }
  }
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

  cairo_rectangle (cr, part.x, part.y, part.width, part.height);
  fk_set_colour (cr, FK_WATER_COLOUR, 0.15);
  cairo_fill (cr);
  fk_mark_line (cr, (FkPoint){ part.x, water.y }, (FkPoint){ part.x + part.width, water.y }, FK_WATER_COLOUR,
                1);
  fk_mark_tag (cr, part.x, part.y, _ ("Water"), FK_WATER_COLOUR, canvas);
}

FkArea
fk_mark_frame (cairo_t *cr, const FkViewport *viewport, FkArea view, GtkWidget *canvas)
{
  FkArea part = fk_area_intersect (view, viewport->visible);
  if (part.width == 0)
    return (FkArea){ 0 };
  fk_mark_box (cr, view, FK_FRAME_COLOUR, 0);
  return fk_mark_tag (cr, part.x, part.y, _ ("Preview"), FK_FRAME_COLOUR, canvas);
}
