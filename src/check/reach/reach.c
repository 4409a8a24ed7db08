#include "check/reach/reach.h"

#include "check/cameras.h"
#include "check/cell-states.h"
#include "check/guns.h"
#include "check/reach/flights.h"
#include "check/reach/search.h"
#include "check/travel.h"
#include "pack/shapes.h"

struct FkReach {
  GCancellable *cancellable;
  FkGun gun;
  gboolean has_free_camera;

  FkProfiles profiles;
  GArray *tiles, *shapes; /* one of each for each distinct surface */
  FkGround ground;
  FkGroundChanges changes;
  FkVisits stale; /* where the feet were in states to try again */
  gboolean has_changed, is_stale, has_entrance;

  FkExplorationPlan *plan;
  FkSearch *search;
  FkVisits visits;
  gboolean is_explored, is_complete;
};

static void
point_at_surfaces (FkReach *self)
{
  self->changes.floors.tiles = self->ground.tiles = (FkPackTile *) self->tiles->data;
  self->changes.floors.shapes = self->ground.shapes = (FkPackShape *) self->shapes->data;
}

FkReach *
fk_reach_new (FkDocument *document, const FkLevel *level, const FkTarget *target,
              const FkSurfaceMap *surfaces, GCancellable *cancellable)
{
  const FkGround *ground = &surfaces->ground;
  gsize map_size = (gsize) ground->stride * ground->height * sizeof *ground->map;
  FkResolved hero = fk_resolve_hero (document, level);
  FkReach *self = g_new (FkReach, 1);
  *self = (FkReach){ .cancellable = cancellable,
                     .gun = fk_gun_of (document, &hero, fk_target_view (target, level)),
                     .profiles = surfaces->profiles,
                     .tiles = g_array_new (FALSE, FALSE, sizeof (FkPackTile)),
                     .shapes = g_array_new (FALSE, FALSE, sizeof (FkPackShape)),
                     .ground = *ground,
                     .changes.floors = *ground,
                     .is_complete = TRUE };
  self->ground.map = g_memdup2 (ground->map, map_size);
  self->changes.floors.map = g_memdup2 (ground->map, map_size);
  g_array_append_vals (self->tiles, ground->tiles, surfaces->n_surfaces);
  g_array_append_vals (self->shapes, ground->shapes, surfaces->n_surfaces);
  point_at_surfaces (self);
  fk_visits_init (&self->changes.near, ground);
  fk_visits_init (&self->stale, ground);
  fk_visits_init (&self->visits, ground);

  self->plan = fk_exploration_plan_new (document, level, target, &self->ground, surfaces->n_surfaces);
  self->plan->changes = &self->changes;
  self->search = fk_search_new (self->plan, &self->visits);
  return self;
}

void
fk_reach_free (FkReach *self)
{
  fk_search_free (self->search);
  fk_exploration_plan_free (self->plan);
  fk_visits_clear (&self->visits);
  fk_visits_clear (&self->stale);
  fk_visits_clear (&self->changes.near);
  g_array_unref (self->tiles);
  g_array_unref (self->shapes);
  g_free (self->changes.floors.map);
  g_free (self->ground.map);
  g_free (self);
}

static FkArea
pixels_of_map (const FkReach *self)
{
  return (FkArea){ 0, 0, self->ground.width * FK_TILE_SIZE, self->ground.height * FK_TILE_SIZE };
}

void
fk_reach_add_entrance (FkReach *self, FkPoint feet)
{
  FkArea map = pixels_of_map (self);
  fk_search_add_start (self->search,
                       (FkPoint){ CLAMP (feet.x, 0, map.width - 1), CLAMP (feet.y, 0, map.height) });
  self->has_entrance = TRUE;
  self->is_explored = FALSE;
}

static guint
number_of (FkReach *self, FkSurface surface)
{
  for (guint number = 0; number < self->tiles->len; number++)
    if (fk_u16 (self->ground.tiles[number].surface) == surface)
      return number;

  FkPackTile tile = { .surface = fk_be16 (surface), .shape = fk_be16 (self->tiles->len) };
  FkPackShape shape = fk_shape_of (surface, self->profiles.heights);
  g_array_append_val (self->tiles, tile);
  g_array_append_val (self->shapes, shape);
  point_at_surfaces (self);
  return self->tiles->len - 1;
}

static FkSurface
surface_at (const FkGround *ground, FkPoint cell)
{
  return fk_ground_surface (ground, cell.x * FK_TILE_SIZE, cell.y * FK_TILE_SIZE);
}

/* Returns whether it is new. */
static gboolean
set_surface (FkReach *self, const FkGround *ground, FkPoint cell, FkSurface surface)
{
  if (surface == surface_at (ground, cell))
    return FALSE;
  *fk_ground_cell (ground, (guint16) cell.x, (guint16) cell.y) = fk_be16 (number_of (self, surface));
  return TRUE;
}

/* Where the feet are when one move can bring the hero to a cell. */
static FkArea
feet_near (const FkReach *self, FkPoint cell)
{
  const FkExplorationPlan *plan = self->plan;
  FkArea feet = fk_exploration_plan_feet_touching (
      plan, (FkArea){ cell.x * FK_TILE_SIZE, cell.y * FK_TILE_SIZE, FK_TILE_SIZE, FK_TILE_SIZE });
  if (!plan->jumps)
    return fk_area_grow (feet, FK_TILE_SIZE + 1, FK_TILE_SIZE + 1);
  return fk_area_grow (feet, FK_TILE_SIZE / 2 + FK_FLIGHT_TICKS * (plan->gait.speed / 256 + 1),
                       FK_FLIGHT_TICKS * FK_TILE_SIZE);
}

static void
mark_stale (FkReach *self, FkArea feet)
{
  fk_visits_add_area (&self->stale, feet);
  self->is_stale = TRUE;
  self->is_explored = FALSE;
}

gboolean
fk_reach_add_surface (FkReach *self, FkPoint cell, FkSurface surface, gboolean is_covered)
{
  FkSurface open = fk_surface_open_to_both (surface_at (&self->ground, cell), surface);
  FkSurface floor = fk_surface_with_floor_of (open, surface_at (&self->changes.floors, cell));
  if (surface != open)
    floor = fk_surface_with_floor_of (floor, surface);

  gboolean is_new = set_surface (self, &self->ground, cell, open);
  is_new |= set_surface (self, &self->changes.floors, cell, is_covered ? open : floor);
  if (!is_new)
    return FALSE;
  self->has_changed = TRUE;
  fk_visits_add_area (&self->changes.near, feet_near (self, cell));
  mark_stale (self, feet_near (self, cell));
  return TRUE;
}

void
fk_reach_add_platform (FkReach *self, const FkResolved *object)
{
  fk_exploration_plan_add_platform (self->plan, object);
  self->is_explored = FALSE;
}

void
fk_reach_free_camera (FkReach *self)
{
  if (self->plan->push.direction != 0 && !self->plan->jumps)
    mark_stale (self, pixels_of_map (self));
  self->plan->push.direction = 0;
  self->has_free_camera = TRUE;
}

gboolean
fk_reach_is_complete (FkReach *self)
{
  if (self->is_stale && self->has_entrance) {
    fk_search_retry (self->search, &self->stale);
    fk_visits_clear (&self->stale);
    fk_visits_init (&self->stale, &self->ground);
    self->is_stale = FALSE;
  }
  while (!self->is_explored && self->is_complete) {
    self->is_complete =
        !fk_search_is_too_large (self->search) && !g_cancellable_is_cancelled (self->cancellable);
    self->is_explored = !self->is_complete || !fk_search_step (self->search);
  }
  return self->is_complete;
}

void
fk_reach_list_ground (FkReach *self, GArray *areas)
{
  fk_reach_is_complete (self);
  fk_search_list_ground (self->search, areas);
}

static gboolean
has_feet_in (FkReach *self, FkArea feet)
{
  return !fk_reach_is_complete (self) || fk_visits_any_in (&self->visits, feet);
}

gboolean
fk_reach_touches (FkReach *self, FkArea pixels)
{
  return has_feet_in (self, fk_exploration_plan_feet_touching (self->plan, pixels));
}

/* A walker goes another way once its floor has gone. */
static gboolean
has_two_ways (const FkReach *self, const FkResolved *object)
{
  return self->has_changed && fk_motion_of (object)->travel == FK_TRAVEL_GROUND;
}

gboolean
fk_reach_touches_object (FkReach *self, const FkResolved *object, int margin)
{
  g_autoptr (GArray) zones = g_array_new (FALSE, FALSE, sizeof (FkArea));
  fk_exploration_plan_add_zones (self->plan, object, &self->ground, zones);
  if (has_two_ways (self, object))
    fk_exploration_plan_add_zones (self->plan, object, &self->changes.floors, zones);
  for (guint i = 0; i < zones->len; i++)
    if (has_feet_in (self, fk_area_grow (g_array_index (zones, FkArea, i), margin, margin)))
      return TRUE;
  return FALSE;
}

/* A jumper passes through what is not solid, by as much as it rises in a tick. */
gboolean
fk_reach_bumps (FkReach *self, FkArea pixels)
{
  FkArea feet = fk_exploration_plan_feet_touching (self->plan, pixels);
  int under = pixels.y + pixels.height + self->plan->size.y;
  return has_feet_in (self, (FkArea){ feet.x, under - FK_FASTEST_FALL, feet.width, FK_FASTEST_FALL + 1 });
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
  /* A shot of another motion may go anywhere. */
  if (self->gun.most_shots > 0 && self->gun.shot.motion != FK_MOTION_SHOT)
    return TRUE;
  FkArea near = fk_area_grow (hits, self->gun.range, self->gun.range);
  if (self->gun.most_shots == 0 || !fk_reach_touches (self, near))
    return FALSE;
  if (!self->is_complete)
    return TRUE;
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
static gboolean
is_hit_on_its_way (FkReach *self, const FkResolved *object, const FkGround *ground)
{
  g_autoptr (GArray) places = fk_travel_places (object, ground);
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

gboolean
fk_reach_shoots_object (FkReach *self, const FkResolved *object)
{
  return is_hit_on_its_way (self, object, &self->ground)
         || (has_two_ways (self, object) && is_hit_on_its_way (self, object, &self->changes.floors))
         || (fk_reach_is_armed (self) && fk_reach_touches_object (self, object, 0));
}

gboolean
fk_reach_is_armed (const FkReach *self)
{
  return self->gun.most_shots > 0;
}
