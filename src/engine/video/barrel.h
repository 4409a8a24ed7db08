/* A pristine barrel: the cells around the view, with no objects on them.
 * Rows wrap round it and columns slide through it, so a scroll draws only the cells that enter. */
#pragma once

#include "engine/video/tiles.h"

/* Cells of the map that lie in the barrel without wrapping. */
typedef struct FkCells {
  uint16_t column, row;
  uint16_t n_columns, n_rows;
  uint32_t offset; /* of the first, from the barrel's origin */
} FkCells;

typedef struct FkBarrel FkBarrel;
typedef void (*FkDrawCells) (void *context, const FkBarrel *barrel, const FkCells *cells);

struct FkBarrel {
  const FkTiles *tiles;
  const FkGround *ground;
  const FkGeometry *geometry;
  FkDrawCells draw_cells;
  void *context;

  FkAddress origin;
  uint16_t shift; /* on the ST: each cell shows the map from this many pixels further right */
  bool has_animation;

  int16_t column, row; /* of the window's first cell */
  uint16_t first_row;  /* where in the barrel that row is */
  uint32_t animated_at;
  uint32_t animated[FK_MAX_BARREL_ROWS]; /* for each barrel row, a bit for each of the window's columns */
};

/* Whether a scroll to here would keep nothing. */
bool fk_barrel_is_far_from (const FkBarrel *barrel, int column, int row);
void fk_barrel_scroll_to (FkBarrel *barrel, int column, int row);
/* Draws those of these cells that it holds, after they have changed. Right and bottom are just outside. */
void fk_barrel_redraw (FkBarrel *barrel, int left, int top, int right, int bottom);
/* The next scroll draws every cell. */
void fk_barrel_forget (FkBarrel *barrel);
/* Draws the cells whose animation has moved on. */
void fk_barrel_animate (FkBarrel *barrel, uint32_t tick);

/* The window as one or two runs of cells; returns how many. */
int fk_barrel_window (const FkBarrel *barrel, FkCells parts[2]);
