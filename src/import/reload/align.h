/* Laying one grid of cells over another that has grown or shrunk, on any of its sides. */
#pragma once

#include "model/grid.h"

/* Where the top left of `a` lies in `b` when most of their cells agree. Along an axis on which they are the
 * same size, that is 0: whatever moved there was moved within the picture. */
FkPoint fk_grids_align (const FkGrid *a, const FkGrid *b);

/* How much of `a` is in `b` at that offset, from 0 to 1. Each different cell weighs the same, however
 * often it occurs, since any two levels agree on their sky. */
double fk_grids_agreement (const FkGrid *a, const FkGrid *b, FkPoint offset);

/* The cell at that place, or `outside`. */
static inline FkCell
fk_grid_cell_or (const FkGrid *grid, int x, int y, FkCell outside)
{
  return fk_area_contains ((FkArea){ 0, 0, grid->width, grid->height }, x, y) ? FK_CELL_AT (grid, x, y)
                                                                              : outside;
}
