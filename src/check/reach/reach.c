#include "check/reach/reach.h"

#include "check/cameras.h"
#include "check/guns.h"
#include "check/reach/exploration.h"
#include "check/travel.h"
#include "pack/shapes.h"

struct FkReach {
  FkDocument *document;
  const FkLevel *level;
  const FkTarget *target;
  GCancellable *cancellable;
  FkGun gun;

  FkProfiles profiles;
  GArray *tiles, *shapes; /* one of each for each distinct surface */
  FkGround ground;

  GArray *entrances; /* FkPoint */
  gboolean has_free_camera;
  gboolean is_stale, is_complete;
  FkExplorationPlan *plan;    /* the last, or NULL */
  FkExploration *exploration; /* likewise */
  FkVisits visits;            /* of all explorations */
};

FkReach *
fk_reach_new (FkDocument *document, const FkLevel *level, const FkTarget *target,
              const FkSurfaceMap *surfaces, GCancellable *cancellable)
{
  const FkGround *ground = &surfaces->ground;
  FkResolved hero = fk_resolve_hero (document, level);
  FkReach *self = g_new (FkReach, 1);
  *self = (FkReach){ .document = document,
                     .level = level,
                     .target = target,
                     .cancellable = cancellable,
                     .gun = fk_gun_of (document, &hero, fk_target_view (target, level)),
                     .profiles = surfaces->profiles,
                     .tiles = g_array_new (FALSE, FALSE, sizeof (FkPackTile)),
                     .shapes = g_array_new (FALSE, FALSE, sizeof (FkPackShape)),
                     .ground = *ground,
                     .entrances = g_array_new (FALSE, FALSE, sizeof (FkPoint)),
                     .is_stale = TRUE,
                     .is_complete = TRUE };
  self->ground.map = g_memdup2 (ground->map, (gsize) ground->stride * ground->height * sizeof *ground->map);
  self->ground.tiles =
      (FkPackTile *) g_array_append_vals (self->tiles, ground->tiles, surfaces->n_surfaces)->data;
  self->ground.shapes =
      (FkPackShape *) g_array_append_vals (self->shapes, ground->shapes, surfaces->n_surfaces)->data;
  fk_visits_init (&self->visits, ground);
  return self;
}

void
fk_reach_free (FkReach *self)
{
  g_clear_pointer (&self->plan, fk_exploration_plan_free);
  g_clear_pointer (&self->exploration, fk_exploration_unref);
  fk_visits_clear (&self->visits);
  g_array_unref (self->entrances);
  g_array_unref (self->tiles);
  g_array_unref (self->shapes);
  g_free (self->ground.map);
  g_free (self);
}

void
fk_reach_add_entrance (FkReach *self, FkPoint feet)
{
  g_array_append_val (self->entrances, feet);
  self->is_stale = TRUE;
}

static guint
number_of (FkReach *self, FkSurface surface)
{
  for (guint number = 0; number < self->tiles->len; number++)
    if (fk_u16 (self->ground.tiles[number].surface) == surface)
      return number;

  FkPackTile tile = { .surface = fk_be16 (surface), .shape = fk_be16 (self->tiles->len) };
  FkPackShape shape = fk_shape_of (surface, self->profiles.heights);
  self->ground.tiles = (FkPackTile *) g_array_append_val (self->tiles, tile)->data;
  self->ground.shapes = (FkPackShape *) g_array_append_val (self->shapes, shape)->data;
  return self->tiles->len - 1;
}

void
fk_reach_set_surface (FkReach *self, FkPoint cell, FkSurface surface)
{
  if ((guint) cell.x >= self->ground.width || (guint) cell.y >= self->ground.height)
    return;
  FkBe16 *held = fk_ground_cell (&self->ground, (guint16) cell.x, (guint16) cell.y);
  guint number = number_of (self, surface);
  self->is_stale |= number != fk_u16 (*held);
  *held = fk_be16 (number);
}

void
fk_reach_switch (FkReach *self, FkArea cells, const FkSurfaceMap *state)
{
  cells = fk_area_intersect (cells, (FkArea){ 0, 0, self->ground.width, self->ground.height });
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      fk_reach_set_surface (self, (FkPoint){ x, y }, fk_surface_map_at (state, x, y));
}

void
fk_reach_free_camera (FkReach *self)
{
  self->is_stale |= !self->has_free_camera;
  self->has_free_camera = TRUE;
}

static void
explore_if_stale (FkReach *self)
{
  if (!self->is_stale)
    return;
  self->is_stale = FALSE;
  g_clear_pointer (&self->plan, fk_exploration_plan_free);
  FkExplorationPlan *plan = self->plan =
      fk_exploration_plan_new (self->document, self->level, self->target, &self->ground, self->tiles->len);
  self->is_complete &= fk_exploration_plan_is_possible (plan);
  if (!self->is_complete)
    return;

  plan->to_the_end = plan->lists_places = TRUE;
  if (self->has_free_camera)
    plan->push.direction = 0;
  g_array_append_vals (plan->starts, self->entrances->data, self->entrances->len);
  if (self->exploration != NULL)
    g_array_append_vals (plan->resumed, self->exploration->places->data, self->exploration->places->len);
  g_clear_pointer (&self->exploration, fk_exploration_unref);
  self->exploration = fk_explore (plan, NULL, self->cancellable);
  self->is_complete = self->exploration->end == FK_EXPLORED_ALL;
  fk_visits_add_all (&self->visits, &self->exploration->visits);
}

gboolean
fk_reach_is_complete (FkReach *self)
{
  explore_if_stale (self);
  return self->is_complete;
}

void
fk_reach_list_ground (FkReach *self, GArray *areas)
{
  explore_if_stale (self);
  if (self->exploration != NULL)
    g_array_append_vals (areas, self->exploration->ground->data, self->exploration->ground->len);
}

gboolean
fk_reach_touches (FkReach *self, FkArea pixels)
{
  explore_if_stale (self);
  return fk_visits_any_in (&self->visits, fk_exploration_plan_feet_touching (self->plan, pixels));
}

gboolean
fk_reach_touches_object (FkReach *self, const FkResolved *object)
{
  g_autoptr (GArray) zones = g_array_new (FALSE, FALSE, sizeof (FkArea));
  explore_if_stale (self);
  fk_exploration_plan_add_zones (self->plan, object, zones);
  for (guint i = 0; i < zones->len; i++)
    if (fk_visits_any_in (&self->visits, g_array_index (zones, FkArea, i)))
      return TRUE;
  return FALSE;
}

/* A jumper passes through what is not solid, by as much as it rises in a tick. */
gboolean
fk_reach_bumps (FkReach *self, FkArea pixels)
{
  explore_if_stale (self);
  FkArea feet = fk_exploration_plan_feet_touching (self->plan, pixels);
  int under = pixels.y + pixels.height + self->plan->size.y;
  return fk_visits_any_in (&self->visits,
                           (FkArea){ feet.x, under - FK_FASTEST_FALL, feet.width, FK_FASTEST_FALL + 1 });
}

/* Follows a shot's middle back from where it would hit, to where the hero's middle has been. */
static gboolean
traces_to_hero (const FkReach *self, FkArea target, FkPoint at, FkPoint way)
{
  int lift = self->plan->size.y - self->plan->size.y / 2;
  int n_steps = way.x != 0 && way.y != 0 ? fk_diagonal_of ((guint16) self->gun.range) : self->gun.range;
  for (int step = 0; step <= n_steps; step++, at.x -= way.x, at.y -= way.y) {
    gboolean is_in_target = fk_area_intersect (target, (FkArea){ at.x, at.y, 1, 1 }).width > 0;
    if (!is_in_target && !self->gun.passes_walls && fk_ground_is_solid (&self->ground, at.x, at.y))
      return FALSE;
    if (fk_visits_have (&self->visits, at.x, at.y + lift))
      return TRUE;
  }
  return FALSE;
}

/* `hits` are the places of a shot's middle that count. Only the sides that face the shot are tried. */
static gboolean
is_hit_from (const FkReach *self, FkArea target, FkArea hits, FkPoint way)
{
  int x = way.x > 0 ? hits.x : hits.x + hits.width - 1;
  int y = way.y > 0 ? hits.y : hits.y + hits.height - 1;
  for (int i = 0; way.x != 0 && i < hits.height; i++)
    if (traces_to_hero (self, target, (FkPoint){ x, hits.y + i }, way))
      return TRUE;
  for (int i = 0; way.y != 0 && i < hits.width; i++)
    if (traces_to_hero (self, target, (FkPoint){ hits.x + i, y }, way))
      return TRUE;
  return FALSE;
}

/* A jumper fires sideways, and so does a ship unless it fires along a scroll. */
static gboolean
can_fire (const FkReach *self, FkPoint way)
{
  const FkPush *push = &self->plan->push;
  if (self->gun.owners_motion == FK_MOTION_TOP_DOWN)
    return way.x != 0 || way.y != 0;
  if (self->gun.owners_motion == FK_MOTION_SHIP && self->has_free_camera)
    return (way.x != 0) != (way.y != 0);
  if (self->gun.owners_motion == FK_MOTION_SHIP && push->direction != 0)
    return way.x == (push->is_down ? 0 : push->direction) && way.y == (push->is_down ? push->direction : 0);
  return way.x != 0 && way.y == 0;
}

static gboolean
is_hit (FkReach *self, FkArea target, FkArea hits)
{
  explore_if_stale (self);
  FkArea near = fk_area_grow (hits, self->gun.range, self->gun.range);
  if (self->gun.most_shots == 0 || !fk_reach_touches (self, near))
    return FALSE;
  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++)
      if (can_fire (self, (FkPoint){ x, y }) && is_hit_from (self, target, hits, (FkPoint){ x, y }))
        return TRUE;
  return fk_reach_touches (self, target);
}

gboolean
fk_reach_shoots (FkReach *self, FkArea pixels)
{
  return is_hit (self, pixels, pixels);
}

/* An object is hit by any of a shot's box, and a cell only by its middle. */
gboolean
fk_reach_shoots_object (FkReach *self, const FkResolved *object)
{
  g_autoptr (GArray) places = fk_travel_places (object, &self->ground);
  FkArea shot = self->gun.shot.box;
  for (guint i = 0; i < places->len; i++) {
    FkPoint place = g_array_index (places, FkPoint, i);
    FkArea box = { place.x, place.y, object->box.width, object->box.height };
    FkArea hits = fk_area_grow (box, (shot.width - 1) / 2,
                                (shot.height - 1) / 2 + fk_motion_value (object, "amplitude"));
    if (is_hit (self, box, hits))
      return TRUE;
  }
  return FALSE;
}
