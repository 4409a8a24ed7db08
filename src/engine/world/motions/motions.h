/* What the motions' descriptors share. */
#pragma once

#include "engine/world/world.h"

/* Only the desktop needs a descriptor's words and limits. */
#ifdef __m68k__
#define FK_ON_DESKTOP(...)
#else
#define FK_ON_DESKTOP(...) __VA_ARGS__
#endif

#define N_(text) text

#define FK_SPEED_PARAMETER(usual) \
  { \
    .name = "speed", .label = N_ ("Speed (1/16 pixel a tick)"), .max = 128, .initial = (usual) \
  }

#define FK_RANGE_PARAMETER(usual) \
  { \
    .name = "range", .label = N_ ("Notices the hero within (pixels)"), .max = 2048, .initial = (usual) \
  }

#ifndef __m68k__
extern const char *const fk_wall_choices[];
#endif

#define FK_WALLS_PARAMETER \
  { \
    .name = "walls", .label = N_ ("Walls"), .max = 1, .choices = fk_wall_choices \
  }

/* Changes the speed of a shot. Returns false, and does nothing, for any other object. */
bool fk_shot_set_velocity (FkObject *object, int x, int y);

FK_INLINE const FkPackLeg *
fk_slot_first_leg (const FkSlot *slot)
{
  return (const FkPackLeg *) FK_LEVEL_TABLE (slot->world->stage, legs)
         + fk_u32 (slot->object.home->first_leg);
}

/* The object's box as a body, which is lifted out of the ground if it is in it. */
FK_INLINE FkBody
fk_body_of (const FkSlot *slot)
{
  const FkObject *object = &slot->object;
  return fk_body_place (&slot->world->stage->ground, object->x + object->width / 2,
                        object->y + object->height, object->width, object->height);
}

FK_INLINE void
fk_object_follow_body (FkObject *object, const FkBody *body)
{
  object->x = body->x - object->width / 2;
  object->y = body->y - object->height;
}
