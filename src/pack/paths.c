#include "pack/paths.h"

#include <math.h>

#include "pack/section.h"

/* The engine keeps its way along a leg in 16 bits and a fraction. */
enum { LONGEST_LEG = 16384 };

static void
add_legs (GArray *legs, FkPoint from, FkPoint to, int speed)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  int n_parts = (int) ceil (length / LONGEST_LEG);
  FkPoint start = from;

  for (int part = 1; part <= n_parts; part++) {
    FkPoint end = { from.x + (to.x - from.x) * part / n_parts, from.y + (to.y - from.y) * part / n_parts };
    int ticks = MAX (1, (int) lround (length / n_parts * 16 / speed));
    FkPackLeg leg = {
      fk_be32 ((guint32) start.x),
      fk_be32 ((guint32) start.y),
      fk_be32 ((guint32) ((end.x - start.x) * 65536 / ticks)),
      fk_be32 ((guint32) ((end.y - start.y) * 65536 / ticks)),
      fk_be32 ((guint32) ticks),
    };
    g_array_append_val (legs, leg);
    start = end;
  }
}

void
fk_pack_path (const FkResolved *object, GArray *legs)
{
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
