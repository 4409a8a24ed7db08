/* An exploration: the hero is played from its start, over ground that never changes, until it has
 * touched all that there is to collect. */
#pragma once

#include "check/reach/search.h"

typedef enum { FK_EXPLORED_ALL, FK_EXPLORED_ENOUGH, FK_EXPLORED_TOO_MUCH } FkExplorationEnd;

/* It never changes. */
typedef struct {
  FkExplorationEnd end;
  FkVisits visits;
  GArray *ground; /* as fk_search_list_ground() gives it */
  guint64 hash;   /* of all that had a bearing on it */
} FkExploration;

/* Returns `previous` with a new reference if it is not NULL and exploring again would find the same, as after
 * an edit where the hero never comes. If it is cancelled, the result means nothing. */
FkExploration *fk_explore (const FkExplorationPlan *plan, FkExploration *previous, GCancellable *cancellable);
void fk_exploration_unref (FkExploration *self);

gboolean fk_exploration_collects_all (const FkExploration *self, const FkExplorationPlan *plan);
