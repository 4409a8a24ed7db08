/* The built-in motions, each as one descriptor. The engine starts objects by it, and the editor, the packer
 * and the checks ask it what such an object reads and where it goes. */
#pragma once

#include <stdbool.h>

#include "engine/terms.h"

/* A number that a motion reads. A type's parameter or a placement's setting of that name gives it. */
typedef struct {
  const char *name;
  const char *label; /* to be translated; it gives the unit */
  int min, max, initial;
  const char *const *choices; /* NULL-terminated, if the number picks one; the editor translates them */
} FkMotionParameter;

typedef enum {
  FK_TRAVEL_NONE,
  FK_TRAVEL_GROUND, /* it falls, and then walks to and fro */
  FK_TRAVEL_PATH,
  FK_TRAVEL_FREE,  /* wherever it is steered */
  FK_TRAVEL_CHASE, /* after the hero */
  FK_TRAVEL_LINE,  /* straight on, until it ends */
  FK_TRAVEL_WAVE,  /* it is not drawn itself, and sends objects of its type along a curve */
} FkTravel;

/* Pixels beyond its path at which an object, or what it sends out, can be. */
typedef struct {
  int left, top, right, bottom;
} FkMargins;

struct FkWorld;
struct FkObject;

typedef struct {
  /* Either may be NULL. `start` may be called again, once the object has been put somewhere else. */
  void (*start) (struct FkObject *object);
  void (*tick) (struct FkWorld *world, struct FkObject *object);
  /* Cells have changed, so what it knows of the ground is stale. May be NULL. */
  void (*check_ground) (struct FkObject *object);

  FkTravel travel;
  FkTouch usual_touch; /* for an imported type that does not say */
  bool is_hero;        /* a level runs only one such object, wherever the view is */
  bool falls;          /* to the ground */
  bool turns;          /* to face the way that it goes */
  bool carries;        /* what lands on its top row */
  bool emits;          /* it is not drawn itself, and sends out particles that look like it */

#ifndef __m68k__
  const char *label;                                  /* to be translated */
  FkMotionParameter parameters[FK_MOTION_VALUES + 1]; /* in the pack's order, and then one without a name */
  FkMargins (*margins) (const int *values);           /* may be NULL */
#endif
} FkMotionInfo;

#define FK_DECLARE_MOTION(NAME, name) extern const FkMotionInfo fk_motion_##name;
FK_EACH_MOTION (FK_DECLARE_MOTION)
#undef FK_DECLARE_MOTION

const FkMotionInfo *fk_motion_info (FkMotion motion);
