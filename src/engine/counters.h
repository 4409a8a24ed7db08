/* The game's counters, which outlast its levels, and the score line that shows them. */
#pragma once

#include "engine/firkin.h"

typedef struct {
  const FkPackCounter *table; /* the level's */
  uint16_t count;
  uint32_t changed; /* a bit for each, until the game asks */
  int32_t values[FK_MAX_COUNTERS];
} FkCounterValues;

/* Those that last for a level start again, and with `is_new_game` all do. */
void fk_counters_start (FkWorld *world, bool is_new_game);
