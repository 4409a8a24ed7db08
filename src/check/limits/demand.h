/* How many of one of the engine's fixed stock of things each camera may need at once. A demand errs on the
 * high side: whatever moves is taken to be everywhere on its way, and at its largest. */
#pragma once

#include "check/cameras.h"
#include "check/checker.h"

typedef struct {
  FkArea cameras;
  double amount;
} FkNeed;

/* A placement that the engine runs, or the members or the shots that one sends out. */
typedef struct {
  FkResolved object;
  FkArea bounds;  /* its reach, and all of the ground that a walker covers */
  FkArea cameras; /* at which it may be running */
  int count;
  gboolean is_sent; /* so it may show at any of those cameras */
} FkRunning;

/* Returns an array of FkRunning. */
GArray *fk_find_running (const FkChecker *checker, const FkCameras *cameras);

/* Of an emitter that has run for a while. */
int fk_count_particles (const FkResolved *emitter);

/* Each of these returns a figure for each camera, or NULL if none can be over `limit`. */

/* The sums of an array of FkNeed. */
guint16 *fk_demand_of_needs (const FkCameras *cameras, const GArray *needs, int limit);
guint16 *fk_demand_for_objects (const FkChecker *checker, const FkCameras *cameras, const GArray *running,
                                int limit);
guint16 *fk_demand_for_particles (const FkChecker *checker, const FkCameras *cameras, const GArray *running,
                                  int limit);
guint16 *fk_demand_for_plots (const FkChecker *checker, const FkCameras *cameras, const GArray *running,
                              int limit);
guint16 *fk_demand_for_rectangles (const FkChecker *checker, const FkCameras *cameras, const GArray *running,
                                   int limit);

static inline GArray *
fk_needs_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (FkNeed));
}

static inline void
fk_needs_add (GArray *needs, FkArea cameras, double amount)
{
  if (amount > 0)
    g_array_append_vals (needs, &(FkNeed){ cameras, amount }, 1);
}

static inline void
fk_needs_add_everywhere (GArray *needs, const FkCameras *cameras, double amount)
{
  fk_needs_add (needs, (FkArea){ 0, 0, cameras->count.x, cameras->count.y }, amount);
}

/* An FkBandFunc for an array of FkNeed. */
void fk_band_add_needs (FkBand *band, gconstpointer needs);

/* Those that the objects' plots leave to restore. */
void fk_needs_add_plotted_rectangles (GArray *needs, const FkChecker *checker, const FkCameras *cameras,
                                      const GArray *running);
