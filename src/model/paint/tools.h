/* The tools that paint with a stamp, and the eraser. Positions are in cells, and
 * may lie outside the level. */
#pragma once

#include "model/paint/patch.h"

typedef struct {
  const FkGrid *stamp; /* NULL paints nothing */
  /* Paint single cells, each drawn at random from the stamp's. The choice depends only on the place and the
   * seed, so that a pending patch holds still; change it after each stroke. */
  gboolean random;
  guint32 seed;
} FkBrush;

/* The stamp, centred on each cell of the pointer's way. For a click, `from` and `to` are the same. */
FkPatch *fk_tool_stroke (const FkPaintContext *context, const FkBrush *brush, FkPoint from, FkPoint to);
/* Likewise, but a stamp that would overlap an earlier one is left out. */
FkPatch *fk_tool_line (const FkPaintContext *context, const FkBrush *brush, FkPoint from, FkPoint to);

/* Repeats the stamp over a rectangle, an ellipse or any other region, from the top left of its bounds. */
FkPatch *fk_tool_fill (const FkPaintContext *context, const FkBrush *brush, const FkRegion *shape);
/* Fills what the wand would select `at` a cell. */
FkPatch *fk_tool_flood (const FkPaintContext *context, const FkBrush *brush, FkPoint at);

/* Erases a line, a rectangle or the selection itself. */
FkPatch *fk_tool_erase (const FkPaintContext *context, const FkRegion *shape);
