/* The pool of running objects: placed and spawned ones, the hero and its shot alike.
 * An object that ends keeps its slot until the end of the frame, so whatever is going through a list of
 * objects can always go on. */
#pragma once

#include "engine/world/slot.h"

typedef struct {
  FkSlot *first, **end;
  FkSlot *free;
  FkSlot *hero;
  uint32_t serial;    /* of the last reference */
  uint8_t *collected; /* a bit for each placement that never starts again */
  bool some_have_ended;
  bool some_are_away;
  FkSlot slots[FK_MAX_RUNNING];
} FkObjects;

void fk_objects_start (FkObjects *objects, const FkStage *stage);
/* Returns NULL if that placement is running already, or there is no slot. */
FkObject *fk_objects_place (FkWorld *world, const FkPackObject *home, int32_t index);
/* Starts the level's hero with the top left of its box here. */
FkObject *fk_objects_place_hero (FkWorld *world, int x, int y);
/* Spawns an object that has a placement's look and values, but another motion. */
FkObject *fk_objects_add_like (FkWorld *world, const FkPackObject *home, const FkMotionInfo *motion,
                               FkPosition place);
/* An object of a type that just stands there, and of which the game is told nothing. */
FkObject *fk_objects_add_inert (FkWorld *world, uint16_t type);

/* The hero comes last, so that it meets platforms where they have moved to. */
void fk_objects_tick (FkWorld *world);
/* Frees the slots of those that have ended. */
void fk_objects_sweep (FkObjects *objects);
