/* The kinds of state that the explorer has met, with the extremes of each. It is asked millions of times,
 * so each block of the map has a small open-addressed table of its own, which stays in the cache. */
#pragma once

#include "check/reach/blocks.h"

/* States that are much alike. */
typedef struct {
  int x, y; /* a pixel that stands for them all */
  int speed, stance;
} FkStateKind;

typedef struct {
  int left, right; /* in 1/256 pixel */
  int apex;
} FkExtremes;

typedef struct FkStates FkStates;

FkStates *fk_states_new (const FkGround *ground);
void fk_states_free (FkStates *self);

/* Those of a new kind are such that any state goes beyond them. They last until the next call. */
FkExtremes *fk_states_find (FkStates *self, FkStateKind kind);
guint fk_states_count (const FkStates *self);
