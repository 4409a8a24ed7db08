/* What a placement comes to, once its type and its motion have filled in what it leaves open. */
#pragma once

#include "engine/motion.h"
#include "model/document.h"

/* The box of a hero that has no sprite. */
enum { FK_STAND_IN_WIDTH = 12, FK_STAND_IN_HEIGHT = 24 };

/* Ends with one that has no name. The order is the pack's. */
const FkMotionParameter *fk_motion_parameters (FkMotion motion);

typedef struct {
  const FkPlacement *placement; /* NULL for an object that has only a type */
  const FkObjectType *type;     /* NULL for the stand-in hero */
  const FkSprite *sprite;       /* NULL if it draws nothing */
  FkPlotter plotter;
  int priority;
  FkMotion motion;
  FkArea box; /* in map pixels; a cell's size for a point */
} FkResolved;

static inline const FkMotionInfo *
fk_motion_of (const FkResolved *object)
{
  return fk_motion_info (object->motion);
}

/* Whether it is only the source of particles or of a wave, which have its look. */
static inline gboolean
fk_object_is_source (const FkResolved *object)
{
  return fk_motion_of (object)->emits || fk_motion_of (object)->travel == FK_TRAVEL_WAVE;
}

/* Whether it is an enemy or the like that fires. */
static inline gboolean
fk_object_has_gun (const FkResolved *object)
{
  return !fk_motion_of (object)->is_hero && !fk_motion_of (object)->emits
         && (object->type->shot != 0 || object->motion == FK_MOTION_TURRET);
}

FkResolved fk_resolve_placement (FkDocument *document, const FkPlacement *placement);
FkResolved fk_resolve_type (FkDocument *document, const FkObjectType *type);
/* The level's first placement with a hero's motion. Failing that, the first such type, or a stand-in,
 * with its feet at the level's start. A level without a hero gets the stand-in, and never shows it. */
FkResolved fk_resolve_hero (FkDocument *document, const FkLevel *level);

/* Of its top left, which may be outside the map. */
FkPoint fk_object_cell (const FkResolved *object);

/* As given, so possibly out of range. */
int fk_resolved_motion_value (const FkResolved *object, const FkMotionParameter *parameter);
FkPoint fk_resolved_value (const FkResolved *object, const FkParameter *parameter);
const char *fk_resolved_text (const FkResolved *object, const FkParameter *parameter);

/* Held to its range, so that a level with errors can still be checked; 0 if the motion has none such. */
int fk_motion_value (const FkResolved *object, const char *name);

/* The cycle of that name, or else the first; NULL if the sprite has none with frames. */
const FkCycle *fk_sprite_cycle_for (const FkSprite *sprite, const char *name);
/* The index of the frame that an object at rest shows first. An eight-way cycle rests facing right. */
guint fk_sprite_rest_frame (const FkSprite *sprite);

gboolean fk_any_type_prefers_hardware (FkDocument *document);
