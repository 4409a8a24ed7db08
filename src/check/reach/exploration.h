/* An exploration: the hero is played from its starts, and over every moving platform that it can board, until
 * it has touched all that there is to collect. */
#pragma once

#include <gio/gio.h>

#include "check/reach/plan.h"
#include "check/reach/visits.h"

typedef enum { FK_EXPLORED_ALL, FK_EXPLORED_ENOUGH, FK_EXPLORED_TOO_MUCH } FkExplorationEnd;

/* It never changes. */
typedef struct {
  FkExplorationEnd end;
  FkVisits visits;
  GArray *ground; /* FkArea: the stretches that a jumper stood on, one row high, or the cells that another
                     came to */
  GArray *places; /* FkPoint, if the plan lists them: where its feet can rest */
  guint64 hash;   /* of all that had a bearing on it */
} FkExploration;

/* Returns `previous` with a new reference if it is not NULL and exploring again would find the same, as after
 * an edit where the hero never comes. If it is cancelled, the result means nothing. */
FkExploration *fk_explore (const FkExplorationPlan *plan, FkExploration *previous, GCancellable *cancellable);
void fk_exploration_unref (FkExploration *self);

gboolean fk_exploration_reaches (const FkExploration *self, const FkExplorationPlan *plan,
                                 const FkGoal *goal);
gboolean fk_exploration_collects_all (const FkExploration *self, const FkExplorationPlan *plan);
