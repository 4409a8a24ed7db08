/* One level while it is checked: what every check reads, and where it reports. Private to this folder. */
#pragma once

#include <glib/gi18n.h>

#include "check/check.h"
#include "check/reach/plan.h"
#include "check/surface-map.h"
#include "model/effects.h"
#include "model/objects.h"

typedef struct {
  guint n_listed;
  guint n_summed;
  FkProblem first_summed;
  gboolean dismissed_everywhere;
  GHashTable *dismissed_cells; /* a set of FkPoint */
} FkCheckTally;

typedef struct FkReachSearch FkReachSearch;

typedef struct {
  FkDocument *document;
  const FkLevel *level;
  const FkCheckOptions *options;
  GCancellable *cancellable;
  FkFindings *findings;       /* shared with other levels' threads; only the focus writes in them */
  const FkFindings *previous; /* or NULL */
  gboolean is_first;          /* of the levels that are checked */

  FkSurfaceMap *surfaces;
  const GPtrArray *placements;
  FkResolved hero;
  FkPoint start;      /* the hero's feet */
  FkPoint start_cell; /* just above them, and inside the map */

  /* What earlier checks leave for later ones. */
  FkFit fit;
  gboolean is_fitted;
  gboolean can_start;
  FkReachSearch *reach;
  guint64 hashes[3]; /* of each of the FkReads, or 0 until it is needed */

  GArray *problems;
  FkCheckTally tallies[FK_N_CHECKS];
} FkChecker;

FkChecker *fk_checker_new (FkDocument *document, const FkLevel *level, const FkCheckOptions *options,
                           FkFindings *findings, GCancellable *cancellable);
/* Frees it, and returns its problems. */
GArray *fk_checker_finish (FkChecker *self);

/* Returns the problem, which lasts until the next report, or NULL if it is only counted. */
FkProblem *fk_checker_report (FkChecker *self, FkCheck check, FkPoint cell, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
void fk_checker_report_object (FkChecker *self, FkCheck check, const FkResolved *object, const char *format,
                               ...) G_GNUC_PRINTF (4, 5);
void fk_checker_notice (FkChecker *self, FkCheck check, const char *message);

/* A problem that spans cells is reported at the one where it was dismissed, so that it stays dismissed. */
gboolean fk_checker_is_dismissed (const FkChecker *self, FkCheck check, FkPoint cell);

/* Once it is fitted. */
static inline FkEffects
fk_checker_effects (const FkChecker *self)
{
  return fk_effects_of (self->document, self->level, self->options->target, &self->fit);
}

/* The most that there can be, if the level could not be packed. */
int fk_checker_n_buffers (const FkChecker *self);

/* Its own name, or else its type's. */
const char *fk_object_name (const FkResolved *object);

/* The checks. */

void fk_check_colours (FkChecker *checker);
void fk_check_palette_order (FkChecker *checker);
void fk_check_copper_time (FkChecker *checker);
void fk_check_effects (FkChecker *checker);
void fk_check_hardware_sprites (FkChecker *checker);
/* Packs the levels for fk_check_memory(). It comes before any checker, whose surface map takes much room too.
 */
void fk_find_budget (FkFindings *findings, FkDocument *document, const FkCheckOptions *options);
void fk_check_memory (FkChecker *checker);
void fk_check_parameters (FkChecker *checker);
void fk_check_object_places (FkChecker *checker);
void fk_check_start (FkChecker *checker);
void fk_check_border (FkChecker *checker);
void fk_check_reach_begin (FkChecker *checker);
/* Waits for what that has begun, if anything. */
void fk_check_reach_end (FkChecker *checker);
void fk_check_rules (FkChecker *checker);
void fk_check_game (FkChecker *checker);
void fk_check_limits (FkChecker *checker);
void fk_check_frame_cost (FkChecker *checker);
void fk_check_ground_steps (FkChecker *checker);
void fk_check_profiles (FkChecker *checker);
void fk_check_surface_art (FkChecker *checker);
