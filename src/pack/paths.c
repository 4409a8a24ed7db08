#include "pack/paths.h"

#include <math.h>

#include "model/curve.h"
#include "pack/section.h"

/* The engine keeps its way along a leg in 16 bits and a fraction. */
enum { LONGEST_LEG = 16384 };

/* The pixels by which a wave's legs may stray from its curve, or from its even speed. */
#define MOST_STRAY 1.0
enum { LONGEST_CURVED_LEG = 64 }; /* in ticks */

static void
add_leg (GArray *legs, FkPoint start, FkPoint end, int ticks)
{
  FkPackLeg leg = {
    fk_be32 ((guint32) start.x),
    fk_be32 ((guint32) start.y),
    fk_be32 ((guint32) ((end.x - start.x) * 65536 / ticks)),
    fk_be32 ((guint32) ((end.y - start.y) * 65536 / ticks)),
    fk_be32 ((guint32) ticks),
  };
  g_array_append_val (legs, leg);
}

static void
add_legs (GArray *legs, FkPoint from, FkPoint to, int speed)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  int n_parts = (int) ceil (length / LONGEST_LEG);
  FkPoint start = from;

  for (int part = 1; part <= n_parts; part++) {
    FkPoint end = { from.x + (to.x - from.x) * part / n_parts, from.y + (to.y - from.y) * part / n_parts };
    add_leg (legs, start, end, MAX (1, (int) lround (length / n_parts * 16 / speed)));
    start = end;
  }
}

/* A curve that is gone along at an even speed. */
typedef struct {
  const GArray *curve;
  gint64 n_ticks;
} TimedCurve;

static FkCurvePoint
point_at (const TimedCurve *timed, gint64 tick)
{
  const FkCurvePoint *points = (const FkCurvePoint *) timed->curve->data;
  guint first = 0;
  guint last = timed->curve->len - 1;
  double length = points[last].length * (double) tick / (double) timed->n_ticks;
  while (last - first > 1) {
    guint middle = (first + last) / 2;
    *(points[middle].length < length ? &first : &last) = middle;
  }
  double share = (length - points[first].length) / (points[last].length - points[first].length);
  return (FkCurvePoint){ points[first].x + (points[last].x - points[first].x) * share,
                         points[first].y + (points[last].y - points[first].y) * share };
}

static FkPoint
pixel_at (const TimedCurve *timed, gint64 tick)
{
  FkCurvePoint point = point_at (timed, tick);
  return (FkPoint){ (int) lround (point.x), (int) lround (point.y) };
}

static gboolean
is_straight (const TimedCurve *timed, gint64 first, int ticks)
{
  enum { N_PARTS = 4 };
  FkCurvePoint start = point_at (timed, first);
  FkCurvePoint end = point_at (timed, first + ticks);
  for (int part = 1; part < N_PARTS; part++) {
    int tick = ticks * part / N_PARTS;
    FkCurvePoint point = point_at (timed, first + tick);
    if (hypot (start.x + (end.x - start.x) * tick / ticks - point.x,
               start.y + (end.y - start.y) * tick / ticks - point.y)
        > MOST_STRAY)
      return FALSE;
  }
  return TRUE;
}

/* Each leg is as long as it can be, since a member's turn costs several of its ticks. One that would not move
 * is left out: that marks the end of an open path. */
static void
add_curve (GArray *legs, const FkResolved *wave)
{
  g_autoptr (GArray) curve = fk_curve_new (wave);
  double length = g_array_index (curve, FkCurvePoint, curve->len - 1).length;
  TimedCurve timed = { curve, MAX (llround (length * 16 / fk_motion_value (wave, "speed")), 1) };
  guint first_leg = legs->len;
  FkPoint start = { 0, 0 };

  for (gint64 tick = 0; tick < timed.n_ticks && legs->len - first_leg <= G_MAXUINT16;) {
    int ticks = (int) MIN (LONGEST_CURVED_LEG, timed.n_ticks - tick);
    while (ticks > 1 && !is_straight (&timed, tick, ticks))
      ticks = ticks * 7 / 8;
    tick += ticks;
    FkPoint end = pixel_at (&timed, tick);
    if (end.x != start.x || end.y != start.y)
      add_leg (legs, start, end, ticks);
    start = end;
  }
  if (!fk_curve_is_closed (wave) || legs->len == first_leg)
    add_leg (legs, start, start, 1);
}

void
fk_pack_path (const FkResolved *object, GArray *legs)
{
  if (fk_motion_of (object)->travel == FK_TRAVEL_WAVE)
    add_curve (legs, object);
  if (fk_motion_of (object)->travel != FK_TRAVEL_PATH)
    return;
  const FkPlacement *placement = object->placement;
  int speed = fk_motion_value (object, "speed");
  int range = fk_motion_value (object, "range");
  if (speed == 0)
    return;

  g_autoptr (GArray) round = FK_ARRAY_OF (FkPoint);
  FkPoint home = { 0, 0 };
  FkPoint across = { placement != NULL && placement->mirrored ? -range : range, 0 };
  g_array_append_val (round, home);
  if (placement != NULL && placement->path->len > 0)
    g_array_append_vals (round, placement->path->data, placement->path->len);
  else
    g_array_append_val (round, across);

  for (guint i = placement != NULL && placement->path_closed ? 0 : round->len - 2; i > 0; i--) {
    FkPoint again = g_array_index (round, FkPoint, i);
    g_array_append_val (round, again);
  }
  for (guint i = 0; i < round->len; i++) {
    FkPoint point = g_array_index (round, FkPoint, i);
    add_legs (legs, point, g_array_index (round, FkPoint, (i + 1) % round->len), speed);
  }
}
