#include "check/travel.h"

#include <stdlib.h>

#include "engine/world/body.h"
#include "model/curve.h"

enum { PLACE_SPACING = 8, MOST_PLACES = 1000000 };

static void
add_leg (GArray *places, FkPoint from, FkPoint to)
{
  int n_steps = MAX (abs (to.x - from.x), abs (to.y - from.y)) / PLACE_SPACING + 1;
  for (gint64 step = 1; step <= n_steps && places->len < MOST_PLACES; step++) {
    FkPoint place = { from.x + (int) ((to.x - from.x) * step / n_steps),
                      from.y + (int) ((to.y - from.y) * step / n_steps) };
    g_array_append_val (places, place);
  }
}

static void
add_path (GArray *places, const FkResolved *object)
{
  const FkPlacement *placement = object->placement; /* none if it is spawned */
  guint n_points = placement != NULL ? placement->path->len : 0;
  FkPoint home = { object->box.x, object->box.y };
  FkPoint from = home;
  for (guint i = 0; i < n_points; i++) {
    FkPoint offset = g_array_index (placement->path, FkPoint, i);
    FkPoint to = { home.x + offset.x, home.y + offset.y };
    add_leg (places, from, to);
    from = to;
  }

  int range = fk_motion_value (object, "range");
  if (n_points == 0)
    add_leg (places, home,
             (FkPoint){ home.x + (placement != NULL && placement->mirrored ? -range : range), home.y });
  else if (placement->path_closed)
    add_leg (places, from, home);
}

static void
add_curve (GArray *places, const FkResolved *wave)
{
  g_autoptr (GArray) curve = fk_curve_new (wave);
  for (guint i = 1; i < curve->len && places->len < MOST_PLACES; i++) {
    FkCurvePoint point = g_array_index (curve, FkCurvePoint, i);
    add_leg (places, g_array_index (places, FkPoint, places->len - 1),
             (FkPoint){ wave->box.x + (int) point.x, wave->box.y + (int) point.y });
  }
}

static void
add_body (GArray *places, const FkBody *body, FkArea box)
{
  g_array_append_vals (places, &(FkPoint){ body->x - box.width / 2, body->y - box.height }, 1);
}

static void
add_patrol (GArray *places, FkBody body, int16_t footing, FkArea box, const FkGround *ground, int direction)
{
  for (int pixels = 1; fk_body_patrol (&body, &footing, ground, direction); pixels++)
    if (pixels % PLACE_SPACING == 0)
      add_body (places, &body, box);
  add_body (places, &body, box);
}

/* Even one without speed falls. */
static void
add_walk (GArray *places, const FkResolved *walker, const FkGround *ground)
{
  FkArea box = walker->box;
  FkBody body = fk_body_place (ground, box.x + box.width / 2, box.y + box.height, box.width, box.height);
  FkFooting footing = fk_body_fall (&body, ground, ground->height * FK_TILE_SIZE);
  if (footing == FK_IN_AIR)
    return;

  add_body (places, &body, box);
  for (int direction = -1; direction <= 1 && fk_motion_value (walker, "speed") > 0; direction += 2)
    add_patrol (places, body, footing, box, ground, direction);
}

GArray *
fk_travel_places (const FkResolved *object, const FkGround *ground)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (FkPoint));
  g_array_append_vals (places, &(FkPoint){ object->box.x, object->box.y }, 1);
  if (fk_motion_of (object)->travel == FK_TRAVEL_GROUND)
    add_walk (places, object, ground);
  else if (fk_motion_of (object)->travel == FK_TRAVEL_WAVE)
    add_curve (places, object);
  else if (fk_motion_of (object)->travel == FK_TRAVEL_PATH && fk_motion_value (object, "speed") > 0)
    add_path (places, object);
  return places;
}
