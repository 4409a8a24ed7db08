/* Where each object may be running. */
#include "check/guns.h"
#include "check/limits/demand.h"
#include "check/travel.h"
#include "check/wave-places.h"
#include "engine/world/body.h"
#include "model/reach.h"

enum {
  STEPS_TO_A_KNOWN_PLACE = 8, /* as far apart as a walk's places are */
  LONG_WALK = 16,             /* places; a shorter one is as quickly walked again */
};

/* Many walkers may share a floor that is thousands of pixels long, so each floor is walked once. */
typedef struct {
  const FkGround *ground;
  GHashTable *known; /* a box on a walk, as an FkArea, to the number of that walk's bounds plus 1 */
  GArray *bounds;    /* FkArea: of the top left of the box */
} Walks;

static guint
hash_area (gconstpointer key)
{
  const FkArea *area = key;
  return (guint) area->x + 40503U * (guint) area->y + 2654435761U * (guint) (area->width + 64 * area->height);
}

static gboolean
areas_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (FkArea)) == 0;
}

static const FkArea *
find_known_walk (const Walks *walks, FkBody body, FkArea box)
{
  for (int step = 0; step < STEPS_TO_A_KNOWN_PLACE; step++) {
    FkArea here = { body.x - box.width / 2, body.y - box.height, box.width, box.height };
    guint number = GPOINTER_TO_UINT (g_hash_table_lookup (walks->known, &here));
    if (number != 0)
      return &g_array_index (walks->bounds, FkArea, number - 1);
    if (fk_body_walk (&body, walks->ground, 1) != FK_ON_GROUND)
      break;
  }
  return NULL;
}

/* Its first place is where it is placed, which need not be on the ground. */
static FkArea
walk (const Walks *walks, const FkResolved *walker)
{
  g_autoptr (GArray) places = fk_travel_places (walker, walks->ground);
  FkArea bounds = { 0 };
  for (guint i = 1; i < places->len; i++) {
    FkPoint place = g_array_index (places, FkPoint, i);
    bounds = fk_area_unite (bounds, (FkArea){ place.x, place.y, 1, 1 });
  }
  if (places->len < LONG_WALK)
    return bounds;

  g_array_append_val (walks->bounds, bounds);
  for (guint i = 1; i < places->len; i++) {
    FkPoint place = g_array_index (places, FkPoint, i);
    FkArea box = { place.x, place.y, walker->box.width, walker->box.height };
    g_hash_table_insert (walks->known, g_memdup2 (&box, sizeof box), GUINT_TO_POINTER (walks->bounds->len));
  }
  return bounds;
}

/* Of the top left of its box, from its fall on. One that falls off the map runs until it has. */
static FkArea
walker_positions (const Walks *walks, const FkResolved *walker)
{
  FkArea box = walker->box;
  FkBody body =
      fk_body_place (walks->ground, box.x + box.width / 2, box.y + box.height, box.width, box.height);
  FkArea positions =
      fk_area_unite ((FkArea){ box.x, box.y, 1, 1 }, (FkArea){ box.x, body.y - box.height, 1, 1 });
  FkFooting footing = fk_body_fall (&body, walks->ground, walks->ground->height * FK_TILE_SIZE);
  positions = fk_area_unite (positions, (FkArea){ box.x, body.y - box.height, 1, 1 });
  if (footing == FK_IN_AIR || fk_motion_value (walker, "speed") == 0)
    return positions;

  const FkArea *known = footing == FK_ON_GROUND ? find_known_walk (walks, body, box) : NULL;
  return fk_area_unite (positions, known != NULL ? *known : walk (walks, walker));
}

/* The engine counts a walker as near by the pixel after its box too. */
static FkArea
walker_bounds (const Walks *walks, const FkResolved *walker)
{
  FkArea positions = walker_positions (walks, walker);
  FkArea extent = fk_object_extent (walker);
  return (FkArea){ positions.x + extent.x, positions.y + extent.y, positions.width + extent.width,
                   positions.height + extent.height };
}

static FkArea
bounds_of (const Walks *walks, const FkResolved *object)
{
  FkTravel travel = fk_motion_of (object)->travel;
  int range = travel == FK_TRAVEL_CHASE ? fk_motion_value (object, "range") : 0;
  return travel == FK_TRAVEL_GROUND ? walker_bounds (walks, object)
                                    : fk_area_grow (fk_object_reach (object), range, range);
}

static void
add_sent (GArray *all, const FkChecker *checker, const FkResolved *object, FkArea cameras, int count)
{
  FkArea map = { 0, 0, checker->level->width * FK_TILE_SIZE, checker->level->height * FK_TILE_SIZE };
  if (count > 0)
    g_array_append_vals (
        all,
        &(FkRunning){ .object = *object, .bounds = map, .cameras = cameras, .count = count, .is_sent = TRUE },
        1);
}

static void
add_wave (GArray *all, const FkChecker *checker, const FkCameras *cameras, const FkResolved *wave,
          const FkGun *gun)
{
  g_autoptr (GArray) places = fk_wave_places (checker->level, cameras, wave, 0);
  for (guint i = 0; i < places->len; i++) {
    const FkWavePlace *place = &g_array_index (places, FkWavePlace, i);
    add_sent (all, checker, wave, place->cameras, place->n_running);
    add_sent (all, checker, &gun->shot, place->cameras, place->n_running * gun->most_shots);
  }
}

static void
add_placement (GArray *all, const FkChecker *checker, const FkCameras *cameras, const Walks *walks,
               FkResolved object)
{
  FkGun gun = fk_gun_of (checker->document, &object, cameras->view);
  FkArea bounds = bounds_of (walks, &object);
  FkRunning placed = {
    .object = object, .bounds = bounds, .cameras = fk_cameras_near (cameras, bounds), .count = 1
  };
  if (fk_motion_of (&object)->travel == FK_TRAVEL_WAVE) {
    add_wave (all, checker, cameras, &object, &gun);
    placed.object.sprite = NULL;
  } else {
    add_sent (all, checker, &gun.shot, placed.cameras, gun.most_shots);
  }
  g_array_append_val (all, placed);
}

GArray *
fk_find_running (const FkChecker *checker, const FkCameras *cameras)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (hash_area, areas_equal, g_free, NULL);
  g_autoptr (GArray) walk_bounds = g_array_new (FALSE, FALSE, sizeof (FkArea));
  Walks walks = { &checker->surfaces->ground, known, walk_bounds };

  GArray *all = g_array_new (FALSE, FALSE, sizeof (FkRunning));
  for (guint i = 0; i < checker->placements->len && !g_cancellable_is_cancelled (checker->cancellable); i++) {
    FkResolved object = fk_resolve_placement (checker->document, checker->placements->pdata[i]);
    if (fk_object_runs (&object))
      add_placement (all, checker, cameras, &walks, object);
  }

  FkArea everywhere = { 0, 0, cameras->count.x, cameras->count.y };
  FkGun gun = fk_gun_of (checker->document, &checker->hero, cameras->view);
  if (checker->level->has_hero)
    add_sent (all, checker, &gun.shot, everywhere, gun.most_shots);
  return all;
}

guint16 *
fk_demand_for_objects (const FkChecker *checker, const FkCameras *cameras, const GArray *running, int limit)
{
  g_autoptr (GArray) needs = fk_needs_new ();
  if (checker->level->has_hero)
    fk_needs_add_everywhere (needs, cameras, 1);
  for (guint i = 0; i < running->len; i++)
    fk_needs_add (needs, g_array_index (running, FkRunning, i).cameras,
                  g_array_index (running, FkRunning, i).count);
  return fk_demand_of_needs (cameras, needs, limit);
}
