/* A grid that has gained or lost columns or rows, as the part of it that is new. The journal writes that,
 * since writing a large level's layers whole would hold up the window. */
#pragma once

#include "model/grid.h"

/* The new grid is the old one's `first` columns, then `middle`, then the old one's `last`; or the same in
 * rows. */
typedef struct {
  gboolean in_rows;
  int first, last;
  FkGrid *middle; /* or NULL */
} FkGridDelta;

/* FALSE unless they differ in just one of width and height. */
gboolean fk_grid_delta_find (const FkGrid *before, const FkGrid *after, FkGridDelta *delta);
/* NULL if it does not fit. */
FkGrid *fk_grid_delta_apply (const FkGridDelta *delta, const FkGrid *before);
