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
