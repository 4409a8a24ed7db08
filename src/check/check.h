/* Running the checks. They only read the document, so a snapshot can be checked in another thread. */
#pragma once

#include <gio/gio.h>

#include "check/budget.h"
#include "check/cost/cost-map.h"
#include "check/problem.h"

typedef struct {
  const FkTarget *target;
  FkId level;           /* the only one that would be exported, or 0 for all */
  FkId focus;           /* the only one to report on, or 0 for all of those */
  FkId except;          /* one that is checked separately, with what concerns all levels; or 0 */
  gboolean reduce;      /* colours may be reduced */
  gboolean own_engine;  /* as for raw data: one playfield, no effects and no player's memory */
  gboolean on_disk;     /* the program must fit a disk too */
  gboolean errors_only; /* much quicker */
  gboolean map_ground;  /* find all the ground that the hero can reach in the focus */
  /* What an export has made of those levels, or NULL for Firkin's own player with a pack made here. */
  const FkProgram *program;
} FkCheckOptions;

typedef struct FkCheckMemo FkCheckMemo;

/* They never change, so threads can share them. */
typedef struct {
  GArray *problems;    /* FkProblem: level by level, errors first */
  GArray *reachable;   /* FkArea, in the focus: stretches of ground one row high, or rows of cells seen from
                          above */
  FkBudget *budget;    /* NULL if the levels were not packed, or could not be */
  char *oversize;      /* why the levels do not fit a pack or a disk, or NULL */
  FkCostMap *cost_map; /* of the focus, or NULL */
  FkCheckMemo *memo;
} FkFindings;

/* NULL only if it was cancelled. */
FkFindings *fk_check (FkDocument *document, const FkCheckOptions *options, GCancellable *cancellable);
/* The same findings, but it repeats only the checks of the focus that the edits since `previous` can have
 * affected. That may be NULL, or be of any level, target or document. */
FkFindings *fk_check_again (FkDocument *document, const FkCheckOptions *options, const FkFindings *previous,
                            GCancellable *cancellable);

FkFindings *fk_findings_ref (FkFindings *findings);
void fk_findings_unref (FkFindings *findings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkFindings, fk_findings_unref)
