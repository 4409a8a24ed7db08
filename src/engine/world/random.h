/* Chance that repeats exactly, on every machine: a 16-bit xorshift. */
#pragma once

#include "engine/bytes.h"

typedef struct {
  uint16_t state; /* never 0 */
} FkRandom;

/* From 0 to `range` - 1. */
FK_INLINE int
fk_random_next (FkRandom *random, uint16_t range)
{
  uint16_t state = random->state;
  state ^= (uint16_t) (state << 7);
  state ^= state >> 9;
  state ^= (uint16_t) (state << 8);
  random->state = state;
  return (int) (fk_multiply (state, range) >> 16);
}
