/* The geometry of Tiled's objects, which are also its collision shapes. */
#include <math.h>

#include "import/tiled/tiled.h"

#define ON_EDGE 1e-6

static gboolean
read_points (FkShape *shape, const FkElement *element, GError **error)
{
  g_auto (GStrv) pairs = g_strsplit_set (fk_element_get (element, "points", ""), " \t\r\n", 0);
  for (GStrv pair = pairs; *pair != NULL; pair++) {
    if (**pair == '\0')
      continue;
    g_auto (GStrv) halves = g_strsplit (*pair, ",", 2);
    FkVector point = { 0 };
    if (halves[1] == NULL || !fk_parse_number (halves[0], &point.x) || !fk_parse_number (halves[1], &point.y))
      return fk_element_fail (element, error, FK_ERROR_INVALID, _ ("\"%s\" is not a point. Write it as x,y."),
                              *pair);
    g_array_append_val (shape->points, point);
  }
  return TRUE;
}

static const FkElement *
find_outline (const FkElement *object, FkShapeKind *kind)
{
  static const char *const names[] = { "rectangle", "point",    "ellipse", "capsule",
                                       "polygon",   "polyline", "text" };
  for (; object != NULL; object = object->fallback)
    for (*kind = 0; *kind < G_N_ELEMENTS (names); (*kind)++)
      if (fk_element_find (object->first, names[*kind]) != NULL)
        return fk_element_find (object->first, names[*kind]);
  *kind = FK_SHAPE_RECTANGLE;
  return NULL;
}

gboolean
fk_shape_read (FkShape *shape, const FkElement *object, GError **error)
{
  const FkElement *outline = find_outline (object, &shape->kind);
  if (!fk_element_number (object, "x", &shape->at.x, error)
      || !fk_element_number (object, "y", &shape->at.y, error)
      || !fk_element_number (object, "width", &shape->width, error)
      || !fk_element_number (object, "height", &shape->height, error)
      || !fk_element_number (object, "rotation", &shape->degrees, error))
    return FALSE;

  shape->degrees = fmod (fmod (shape->degrees, 360) + 360, 360);
  if (shape->kind != FK_SHAPE_POLYGON && shape->kind != FK_SHAPE_POLYLINE)
    return TRUE;
  shape->points = g_array_new (FALSE, FALSE, sizeof (FkVector));
  return read_points (shape, outline, error);
}

void
fk_shape_clear (FkShape *shape)
{
  g_clear_pointer (&shape->points, g_array_unref);
}

static FkVector
turn (FkVector point, double degrees)
{
  if (degrees == 0)
    return point;
  double sine = sin (degrees * G_PI / 180);
  double cosine = cos (degrees * G_PI / 180);
  return (FkVector){ point.x * cosine - point.y * sine, point.x * sine + point.y * cosine };
}

FkVector
fk_shape_place (const FkShape *shape, FkVector point)
{
  FkVector turned = turn (point, shape->degrees);
  return (FkVector){ shape->at.x + turned.x, shape->at.y + turned.y };
}

/* Counts the edges that pass above the point. An open line has nothing to close it from below. */
static gboolean
lies_under_edges (const GArray *points, gboolean closed, FkVector point)
{
  gboolean inside = FALSE;
  for (guint i = 0; i + !closed < points->len; i++) {
    FkVector from = g_array_index (points, FkVector, i);
    FkVector to = g_array_index (points, FkVector, (i + 1) % points->len);
    if ((from.x <= point.x) == (to.x <= point.x))
      continue;
    double y = from.y + (to.y - from.y) * (point.x - from.x) / (to.x - from.x);
    if (fabs (y - point.y) < ON_EDGE)
      return TRUE;
    inside ^= y < point.y;
  }
  return inside;
}

static gboolean
contains (const FkShape *shape, FkVector point)
{
  if (shape->points != NULL)
    return lies_under_edges (shape->points, shape->kind == FK_SHAPE_POLYGON, point);

  FkVector half = { shape->width / 2, shape->height / 2 };
  FkVector off = { fabs (point.x - half.x), fabs (point.y - half.y) };
  double radius = MIN (half.x, half.y);
  if (radius <= 0)
    return FALSE;
  if (shape->kind == FK_SHAPE_ELLIPSE)
    return hypot (off.x / half.x, off.y / half.y) <= 1 + ON_EDGE;
  if (shape->kind == FK_SHAPE_CAPSULE)
    return hypot (MAX (off.x - half.x + radius, 0), MAX (off.y - half.y + radius, 0)) <= radius + ON_EDGE;
  return off.x <= half.x + ON_EDGE && off.y <= half.y + ON_EDGE;
}

/* A line on the picture's far edge counts for the last pixel. */
static void
draw_line (FkPicture *solid, FkVector from, FkVector to)
{
  double length = fmax (fabs (to.x - from.x), fabs (to.y - from.y));
  int n_steps = (int) fmin (ceil (length), solid->width * solid->height);
  for (int i = 0; i < n_steps; i++) {
    double x = from.x + (to.x - from.x) * (i + 0.5) / n_steps + ON_EDGE;
    double y = from.y + (to.y - from.y) * (i + 0.5) / n_steps + ON_EDGE;
    if (x >= 0 && y >= 0 && x <= solid->width + 2 * ON_EDGE && y <= solid->height + 2 * ON_EDGE)
      FK_PIXEL_AT (solid, MIN ((int) x, solid->width - 1), MIN ((int) y, solid->height - 1)) = 0;
  }
}

static void
draw_thin (const FkShape *shape, FkPicture *solid)
{
  if (shape->points == NULL && MIN (shape->width, shape->height) < 1)
    draw_line (solid, shape->at, fk_shape_place (shape, (FkVector){ shape->width, shape->height }));
  for (guint i = 1; shape->points != NULL && i < shape->points->len; i++)
    draw_line (solid, fk_shape_place (shape, g_array_index (shape->points, FkVector, i - 1)),
               fk_shape_place (shape, g_array_index (shape->points, FkVector, i)));
}

void
fk_shape_fill (const FkShape *shape, FkPicture *solid)
{
  gboolean covers_a_pixel = FALSE;
  for (int y = 0; y < solid->height; y++)
    for (int x = 0; x < solid->width; x++)
      if (contains (shape,
                    turn ((FkVector){ x + 0.5 - shape->at.x, y + 0.5 - shape->at.y }, -shape->degrees))) {
        FK_PIXEL_AT (solid, x, y) = 0;
        covers_a_pixel = TRUE;
      }
  if (!covers_a_pixel)
    draw_thin (shape, solid);
}
