/* It is a centripetal Catmull-Rom spline, which makes no loops or cusps where the points are unevenly spaced.
 */
#include "model/curve.h"

#include <math.h>

enum { LINES_IN_SPAN = 32 };

static gboolean
are_equal (FkPoint a, FkPoint b)
{
  return a.x == b.x && a.y == b.y;
}

/* Its place and its points, without repeats. */
static GArray *
knots_of (const FkResolved *wave)
{
  GArray *knots = g_array_new (FALSE, TRUE, sizeof (FkPoint));
  g_array_set_size (knots, 1);
  for (guint i = 0; wave->placement != NULL && i < wave->placement->path->len; i++) {
    FkPoint point = g_array_index (wave->placement->path, FkPoint, i);
    if (!are_equal (point, g_array_index (knots, FkPoint, knots->len - 1)))
      g_array_append_val (knots, point);
  }
  if (knots->len == 1)
    g_array_append_vals (knots, &(FkPoint){ -FK_STRAIGHT_WAVE, 0 }, 1);
  else if (fk_curve_is_closed (wave)
           && are_equal (g_array_index (knots, FkPoint, knots->len - 1), (FkPoint){ 0 }))
    g_array_set_size (knots, knots->len - 1);
  return knots;
}

gboolean
fk_curve_is_closed (const FkResolved *wave)
{
  return wave->placement != NULL && wave->placement->path_closed;
}

/* An open curve goes straight on beyond its ends. */
static FkCurvePoint
knot_at (const GArray *knots, gboolean is_closed, int index)
{
  const FkPoint *points = (const FkPoint *) knots->data;
  int count = (int) knots->len;
  if (is_closed || (index >= 0 && index < count))
    return (FkCurvePoint){ points[(index + count) % count].x, points[(index + count) % count].y };
  FkPoint end = points[index < 0 ? 0 : count - 1];
  FkPoint next = points[index < 0 ? 1 : count - 2];
  return (FkCurvePoint){ 2.0 * end.x - next.x, 2.0 * end.y - next.y };
}

static FkCurvePoint
blend (FkCurvePoint from, FkCurvePoint to, double start, double end, double time)
{
  double share = (time - start) / (end - start);
  return (FkCurvePoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

/* Between the second and the third of four knots. */
static FkCurvePoint
point_in_span (const FkCurvePoint knots[4], const double times[4], double time)
{
  FkCurvePoint near[3];
  for (int i = 0; i < 3; i++)
    near[i] = blend (knots[i], knots[i + 1], times[i], times[i + 1], time);
  return blend (blend (near[0], near[1], times[0], times[2], time),
                blend (near[1], near[2], times[1], times[3], time), times[1], times[2], time);
}

static void
add_span (GArray *curve, const FkCurvePoint knots[4])
{
  double times[4] = { 0 };
  for (int i = 1; i < 4; i++)
    times[i] = times[i - 1] + sqrt (hypot (knots[i].x - knots[i - 1].x, knots[i].y - knots[i - 1].y));

  for (int line = 1; line <= LINES_IN_SPAN; line++) {
    FkCurvePoint last = g_array_index (curve, FkCurvePoint, curve->len - 1);
    FkCurvePoint point =
        point_in_span (knots, times, times[1] + (times[2] - times[1]) * line / LINES_IN_SPAN);
    point.length = last.length + hypot (point.x - last.x, point.y - last.y);
    if (point.length > last.length)
      g_array_append_val (curve, point);
  }
}

GArray *
fk_curve_new (const FkResolved *wave)
{
  g_autoptr (GArray) knots = knots_of (wave);
  gboolean is_closed = fk_curve_is_closed (wave);
  GArray *curve = g_array_new (FALSE, TRUE, sizeof (FkCurvePoint));
  g_array_set_size (curve, 1);
  for (int span = 0; span < (int) knots->len - !is_closed; span++) {
    FkCurvePoint near[4];
    for (int i = 0; i < 4; i++)
      near[i] = knot_at (knots, is_closed, span - 1 + i);
    add_span (curve, near);
  }
  return curve;
}

FkArea
fk_curve_bounds (const FkResolved *wave)
{
  g_autoptr (GArray) curve = fk_curve_new (wave);
  FkArea bounds = { 0, 0, 1, 1 };
  for (guint i = 0; i < curve->len; i++) {
    const FkCurvePoint *point = &g_array_index (curve, FkCurvePoint, i);
    bounds = fk_area_unite (bounds, (FkArea){ (int) lround (point->x), (int) lround (point->y), 1, 1 });
  }
  return bounds;
}
