/* All that an exploration needs to know of a level, so that it reads no document and can have a thread to
 * itself. The hero can wait, so an object that moves is taken to be everywhere on its way at once. */
#pragma once

#include "check/reach/visits.h"
#include "engine/world/jumper.h"
#include "model/objects.h"
#include "model/target.h"

enum { FK_FASTEST_FALL = 8 }; /* of the hero, in pixels a tick */

/* A thing to collect, or a moving platform to board. */
typedef struct {
  guint placement; /* its index in the level */
  guint first_zone, end_zone;
  guint first_stand, end_stand;
} FkGoal;

/* A camera that keeps the hero from going back. */
typedef struct {
  int direction; /* 1, -1, or 0 if there is none */
  gboolean is_down;
  int view_size; /* on that axis */
} FkPush;

/* Cells that rules change may be in any of their states. The plan's ground has them at their most open. */
typedef struct {
  FkGround floors; /* the same, but with a floor wherever one of those states has one */
  FkVisits near;   /* where the feet are when such a cell can bear on a move */
} FkGroundChanges;

typedef struct {
  const FkGround *ground;
  const FkGroundChanges *changes; /* NULL if it never changes */
  guint n_surfaces;
  gboolean jumps; /* or else it moves as seen from above */
  FkPoint size;   /* of its box */
  FkGait gait;
  FkBody hero; /* only its size counts */
  FkPush push;

  FkPoint start;       /* of its feet */
  gboolean to_the_end; /* even once all is collected */

  GArray *collectables, *platforms; /* FkGoal */
  GArray *zones;                    /* FkArea: where the hero's feet reach a goal */
  GArray *stands;                   /* FkPoint: where they can be on a platform */
  gsize n_places;
} FkExplorationPlan;

/* It has no start yet. */
FkExplorationPlan *fk_exploration_plan_new (FkDocument *document, const FkLevel *level,
                                            const FkTarget *target, const FkGround *ground, guint n_surfaces);
void fk_exploration_plan_free (FkExplorationPlan *plan);
/* For one that a rule spawns. */
void fk_exploration_plan_add_platform (FkExplorationPlan *plan, const FkResolved *object);
/* FALSE if the objects have too many places to try. */
gboolean fk_exploration_plan_is_possible (const FkExplorationPlan *plan);

/* Where the hero's feet are while its box overlaps these pixels. */
FkArea fk_exploration_plan_feet_touching (const FkExplorationPlan *plan, FkArea pixels);
/* Appends such an FkArea for each part of an object's way over that ground. */
void fk_exploration_plan_add_zones (const FkExplorationPlan *plan, const FkResolved *object,
                                    const FkGround *ground, GArray *zones);
