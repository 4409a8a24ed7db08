/* The objects that are running: those near the view.
 *
 * "Near" is the view and a margin, rounded out to whole sectors of 64 pixels. An object starts, at its
 * own place, when its reach comes near: its art, its path and its particles. It stops when that is no
 * longer near (and, if it roams, it is not near itself), and starts afresh the next time. Only sectors that
 * have just come near are looked at, so the rest of the level costs nothing. */
#pragma once

#include "engine/world/actor.h"
#include "engine/world/body.h"

enum { FK_MAX_RUNNING = 96, FK_NEAR_MARGIN = 32 };

typedef struct FkWorld FkWorld;
typedef struct FkObject FkObject;

/* One tick of an object's life. `age` is 0 in the first. */
typedef void (*FkBehaviour) (FkWorld *world, FkObject *object);

struct FkObject {
  FkObject *next; /* in the order of the placements */
  const FkPackObject *home;
  uint32_t index;     /* of the placement */
  FkBehaviour behave; /* or NULL */
  int x, y;           /* the top left of its box */
  uint16_t width, height;
  uint16_t motion, touch;
  uint16_t age;    /* stops at its largest value */
  uint16_t frozen; /* for this many ticks more */
  bool roams;      /* it is near by where it is now, as well as by its reach */
  bool ended;      /* it will be stopped */
  FkActor actor;

  union {
    struct {
      FkBody body;
      int16_t direction, footing, fraction;
    } walk;
    struct {
      const FkPackLeg *leg;
      uint32_t ticks_left;
      int32_t x, y; /* along the leg, in 1/65536 pixel */
      uint16_t phase, phase_step;
      int16_t moved_x, moved_y;
    } path;
    uint16_t ticks_to_particle;
    int32_t own[6]; /* for a game's behaviour; zero at the start */
  };
};

typedef struct {
  int16_t left, top, right, bottom;
} FkSectors;

typedef struct {
  const FkStage *stage;
  uint8_t *collected; /* a bit for each placement that never starts again */
  FkSectors near;
  FkObject *running, *free;
  bool overflowed; /* one could not start for want of a slot; whoever reports that clears it */
  FkObject slots[FK_MAX_RUNNING];
} FkObjects;

void fk_objects_start (FkObjects *objects, const FkStage *stage);
/* Starts and stops objects for a view at this position. */
void fk_objects_survey (FkWorld *world, int x, int y);
/* Returns NULL if it is running already, or there is no slot. */
FkObject *fk_objects_run (FkObjects *objects, const FkPackObject *home, uint32_t index);
/* Stops it for the rest of the level. */
void fk_objects_collect (FkObjects *objects, FkObject *object);

/* Its type's parameters, as words. */
const FkBe16 *fk_object_values (const FkObject *object);

FK_INLINE int
fk_object_motion_value (const FkObject *object, int parameter)
{
  return fk_s16 (object->home->motion_values[parameter]);
}

FK_INLINE bool
fk_objects_touch (const FkObject *a, const FkObject *b)
{
  return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height
         && b->y < a->y + a->height;
}
