/* Particles live on after their emitter has stopped, so a camera has those of the places that it has come
 * from. They are counted by age: the older they are, the further away they may have been sent out. */
#include "check/limits/demand.h"

enum {
  YOUNG = 32, /* ticks; each older group spans as many as all before it */
  PARTS = 64, /* of a particle, in which the groups are counted */
};

int
fk_count_particles (const FkResolved *emitter)
{
  if (!fk_motion_of (emitter)->emits || emitter->sprite == NULL || emitter->placement == NULL)
    return 0;
  return (fk_motion_value (emitter, "life") - 1) / fk_motion_value (emitter, "interval") + 1;
}

/* The cells that the camera can cover in so many ticks. */
static FkPoint
distance_in (const FkChecker *checker, int ticks)
{
  FkPoint speed = { fk_motion_value (&checker->hero, "speed"), FK_FASTEST_FALL * 16 };
  if (checker->level->camera == FK_CAMERA_CONSTANT)
    speed = (FkPoint){ ABS (checker->level->camera_speed_x), ABS (checker->level->camera_speed_y) };
  return (FkPoint){ speed.x * ticks / (16 * FK_TILE_SIZE) + 1, speed.y * ticks / (16 * FK_TILE_SIZE) + 1 };
}

/* Gives each of `count` figures in a row the largest within `radius` places, which are `step` apart. */
static void
spread_largest (guint16 *figures, gsize count, gsize step, int radius)
{
  for (int done = 0; done < radius;) {
    int stride = MIN (done + 1, radius - done);
    gsize gap = (gsize) stride * step;
    for (gsize i = 0; i + gap < count; i++)
      figures[i] = MAX (figures[i], figures[i + gap]);
    for (gsize i = count; i-- > gap;)
      figures[i] = MAX (figures[i], figures[i - gap]);
    done += stride;
  }
}

static void
spread (const FkCameras *cameras, guint16 *figures, FkPoint distance)
{
  gsize width = (gsize) cameras->count.x;
  for (int y = 0; y < cameras->count.y; y++)
    spread_largest (figures + (gsize) y * width, width, 1, distance.x);
  spread_largest (figures, width * (gsize) cameras->count.y, width, distance.y);
}

/* An emitter sends out its first particle at once, however briefly it runs. */
static GArray *
find_first_particles (const FkChecker *checker, const GPtrArray *emitters)
{
  GArray *needs = fk_needs_new ();
  for (guint i = 0; i < emitters->len; i++) {
    const FkRunning *emitter = emitters->pdata[i];
    FkPoint distance = distance_in (checker, fk_motion_value (&emitter->object, "life"));
    fk_needs_add (needs, fk_area_grow (emitter->cameras, distance.x, distance.y), PARTS);
  }
  return needs;
}

/* The others, with ages from `youngest` up to `end`. */
static GArray *
find_later_particles (const GPtrArray *emitters, int youngest, int end)
{
  GArray *needs = fk_needs_new ();
  for (guint i = 0; i < emitters->len; i++) {
    const FkRunning *emitter = emitters->pdata[i];
    int life = fk_motion_value (&emitter->object, "life");
    double share = (MIN (life, end) - youngest) / (double) life;
    fk_needs_add (needs, emitter->cameras, PARTS * (fk_count_particles (&emitter->object) - 1) * share);
  }
  return needs;
}

guint16 *
fk_demand_for_particles (const FkChecker *checker, const FkCameras *cameras, const GArray *running, int limit)
{
  g_autoptr (GPtrArray) emitters = g_ptr_array_new ();
  gint64 total = 0;
  for (guint i = 0; i < running->len; i++) {
    int count = fk_count_particles (&g_array_index (running, FkRunning, i).object);
    total += count;
    if (count > 0)
      g_ptr_array_add (emitters, &g_array_index (running, FkRunning, i));
  }
  if (total <= limit)
    return NULL;

  gsize n_cameras = (gsize) cameras->count.x * (gsize) cameras->count.y;
  g_autoptr (GArray) firsts = find_first_particles (checker, emitters);
  guint16 *figures = fk_demand_of_needs (cameras, firsts, 0);
  for (int youngest = 0, end = YOUNG;; youngest = end, end *= 2) {
    g_autoptr (GArray) needs = find_later_particles (emitters, youngest, end);
    g_autofree guint16 *group = fk_demand_of_needs (cameras, needs, 0);
    if (group == NULL)
      break;
    if (youngest > 0)
      spread (cameras, group, distance_in (checker, end));
    for (gsize i = 0; i < n_cameras; i++)
      figures[i] = (guint16) MIN (figures[i] + group[i], G_MAXUINT16);
  }

  /* To the nearest, since each group was rounded up. */
  for (gsize i = 0; i < n_cameras; i++)
    figures[i] = (guint16) ((figures[i] + PARTS / 2) / PARTS);
  return figures;
}
