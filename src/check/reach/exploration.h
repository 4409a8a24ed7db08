/* An exploration: the hero is played from its start, and over every moving platform that it can board, until
 * it has touched all that there is to collect. It reads no document, so it can have a thread to itself. The
 * hero can wait, so an object that moves is taken to be everywhere on its way at once. */
#pragma once

#include <gio/gio.h>

#include "check/reach/visits.h"
#include "engine/world/jumper.h"

/* A thing to collect, or a moving platform to board. */
typedef struct {
  guint placement; /* its index in the level */
  guint first_zone, end_zone;
  guint first_stand, end_stand;
} FkGoal;

typedef struct {
  const FkGround *ground;
  guint n_surfaces;
  FkGait gait;
  FkBody hero;
  gboolean to_the_end;              /* even once all is collected */
  GArray *collectables, *platforms; /* FkGoal */
  GArray *zones;                    /* FkArea: where the hero's feet reach a goal */
  GArray *stands;                   /* FkPoint: where they can be on a platform */
} FkExplorationPlan;

typedef enum { FK_EXPLORED_ALL, FK_EXPLORED_ENOUGH, FK_EXPLORED_TOO_MUCH } FkExplorationEnd;

/* It never changes. */
typedef struct {
  FkExplorationEnd end;
  FkVisits visits;
  GArray *ground; /* FkArea, one row high: the stretches that the hero stood on */
  guint64 hash;   /* of all that had a bearing on it */
} FkExploration;

/* Returns `previous` with a new reference if it is not NULL and exploring again would find the same, as after
 * an edit where the hero never comes. If it is cancelled, the result means nothing. */
FkExploration *fk_explore (const FkExplorationPlan *plan, FkExploration *previous, GCancellable *cancellable);
void fk_exploration_unref (FkExploration *self);

gboolean fk_exploration_reaches (const FkExploration *self, const FkExplorationPlan *plan,
                                 const FkGoal *goal);
gboolean fk_exploration_collects_all (const FkExploration *self, const FkExplorationPlan *plan);
