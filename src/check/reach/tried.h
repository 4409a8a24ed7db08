/* The states whose moves have been tried, by where the feet were, to be tried again if the ground changes. */
#pragma once

#include "check/reach/visits.h"

typedef struct FkTried FkTried;

FkTried *fk_tried_new (const FkGround *ground, guint state_size);
void fk_tried_free (FkTried *self);

void fk_tried_add (FkTried *self, FkPoint feet, gconstpointer state);
/* Moves those whose feet are among these pixels to the end of `states`. */
void fk_tried_take (FkTried *self, const FkVisits *pixels, GArray *states);
