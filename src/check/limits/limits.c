/* too-many-objects, -particles, -plots and -rectangles: where the engine may run out of one of them. */
#include "check/limits/demand.h"
#include "check/memo.h"
#include "check/stretches.h"
#include "engine/firkin.h"
#include "engine/video/restore.h"
#include "engine/world/particles.h"

typedef struct {
  FkCheck check;
  int most;
  guint16 *(*find_demand) (const FkChecker *checker, const FkCameras *cameras, const GArray *running,
                           int limit);
} Limit;

static const Limit limits[] = {
  { FK_CHECK_TOO_MANY_OBJECTS, FK_MAX_RUNNING, fk_demand_for_objects },
  { FK_CHECK_TOO_MANY_PARTICLES, FK_MAX_PARTICLES, fk_demand_for_particles },
  { FK_CHECK_TOO_MANY_PLOTS, FK_MAX_PLOTS, fk_demand_for_plots },
  { FK_CHECK_TOO_MANY_RECTANGLES, FK_RESTORE_CAPACITY, fk_demand_for_rectangles },
};

static void
report (FkChecker *checker, const Limit *limit, FkPoint cell, int demand)
{
  switch (limit->check) {
  case FK_CHECK_TOO_MANY_OBJECTS:
    fk_checker_report (
        checker, limit->check, cell,
        _ ("Up to %d objects can be near the view here, with the hero, shots, waves and any walkers "
           "that can come this way. The engine runs %d, and the rest would not appear. Remove "
           "or spread some, shorten their paths, or wall the walkers in."),
        demand, limit->most);
    break;
  case FK_CHECK_TOO_MANY_PARTICLES:
    fk_checker_report (
        checker, limit->check, cell,
        _ ("The emitters around here can have %d particles at once. The engine has %d, and the "
           "rest would not be sent out. Give them a longer \"interval\" or a shorter \"life\", "
           "or move them apart."),
        demand, limit->most);
    break;
  case FK_CHECK_TOO_MANY_PLOTS:
    fk_checker_report (checker, limit->check, cell,
                       _ ("The view here can need %d plots, with shadows and the foreground tiles that cover "
                          "objects. The engine has %d, and the rest would not be drawn. Use fewer or smaller "
                          "objects or fewer shadows, or raise objects above the foreground."),
                       demand, limit->most);
    break;
  default:
    fk_checker_report (checker, limit->check, cell,
                       _ ("The view here can have %d rectangles to restore. The engine lists %d, and would "
                          "slowly restore the whole view instead. Use fewer objects or shadows, or put "
                          "animated cells side by side and give them the same timing."),
                       demand, limit->most);
  }
}

/* The ground bears on a limit only by where it lets the walkers go. */
static gboolean
reuse (FkChecker *checker, const Limit *limit, const GArray *running)
{
  if (limit->check == FK_CHECK_TOO_MANY_PARTICLES)
    return fk_checker_reuse (checker, limit->check, FK_READS_RECORDS, 0);

  guint64 hash = (guint64) fk_checker_n_buffers (checker);
  for (guint i = 0; i < running->len; i++) {
    FkArea bounds = g_array_index (running, FkRunning, i).bounds;
    hash = fk_hash_add_pair (fk_hash_add_pair (hash, bounds.x, bounds.y), bounds.width, bounds.height);
  }
  return fk_checker_reuse (checker, limit->check, FK_READS_RECORDS | FK_READS_DYNAMIC_CELLS, hash);
}

static void
check_limit (FkChecker *checker, const Limit *limit, const FkCameras *cameras, const GArray *running)
{
  g_autofree guint16 *demand = limit->find_demand (checker, cameras, running, limit->most);
  if (demand == NULL)
    return;

  g_autoptr (GArray) cells = fk_find_stretches (checker, limit->check, cameras, demand, limit->most);
  for (guint i = 0; i < cells->len; i++) {
    FkPoint cell = g_array_index (cells, FkPoint, i);
    report (checker, limit, cell, demand[fk_cameras_index (cameras, fk_cameras_at_place (cameras, cell))]);
  }
}

void
fk_check_limits (FkChecker *checker)
{
  if (checker->options->own_engine)
    return;

  FkCameras cameras = fk_cameras_of (checker->level, checker->options->target);
  g_autoptr (GArray) running = fk_find_running (checker, &cameras);
  for (gsize i = 0; i < G_N_ELEMENTS (limits) && !g_cancellable_is_cancelled (checker->cancellable); i++)
    if (!reuse (checker, &limits[i], running))
      check_limit (checker, &limits[i], &cameras, running);
}
