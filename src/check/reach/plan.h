/* All that an exploration needs to know of a level, so that it reads no document and can have a thread to
 * itself. The hero can wait, so an object that moves is taken to be everywhere on its way at once. */
#pragma once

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

typedef struct {
  const FkGround *ground;
  guint n_surfaces;
  gboolean jumps; /* or else it moves as seen from above */
  FkPoint size;   /* of its box */
  FkGait gait;
  FkBody hero; /* only its size counts */
  FkPush push;

  GArray *starts;        /* FkPoint: of its feet */
  GArray *resumed;       /* FkPoint: where they had come to before the ground changed */
  gboolean to_the_end;   /* even once all is collected */
  gboolean lists_places; /* to resume from */

  GArray *collectables, *platforms; /* FkGoal */
  GArray *zones;                    /* FkArea: where the hero's feet reach a goal */
  GArray *stands;                   /* FkPoint: where they can be on a platform */
  gsize n_places;
} FkExplorationPlan;

/* It has no starts yet. */
FkExplorationPlan *fk_exploration_plan_new (FkDocument *document, const FkLevel *level,
                                            const FkTarget *target, const FkGround *ground, guint n_surfaces);
void fk_exploration_plan_free (FkExplorationPlan *plan);
/* FALSE if the objects have too many places to try. */
gboolean fk_exploration_plan_is_possible (const FkExplorationPlan *plan);

/* Where the hero's feet are while its box overlaps these pixels. */
FkArea fk_exploration_plan_feet_touching (const FkExplorationPlan *plan, FkArea pixels);
/* Appends such an FkArea for each part of a placement's way. */
void fk_exploration_plan_add_zones (const FkExplorationPlan *plan, const FkResolved *object, GArray *zones);
