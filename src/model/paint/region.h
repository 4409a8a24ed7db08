/* A set of cells: the selection, or where a tool paints. A region never changes once it is made.
 * Wherever one is read, NULL counts as empty. */
#pragma once

#include "engine/terms.h"
#include "model/grid.h"

typedef struct {
  FkArea bounds;   /* the smallest area that holds it; no width if it is empty */
  guint8 inside[]; /* 0 or 1 for each cell of `bounds`, row by row */
} FkRegion;

typedef enum { FK_SELECT_REPLACE, FK_SELECT_ADD, FK_SELECT_SUBTRACT, FK_SELECT_INTERSECT } FkSelectMode;

/* The area that has these two cells at opposite corners. */
FkArea fk_area_between (FkPoint a, FkPoint b);
/* The same, made square by shortening its longer side towards `a`. */
FkArea fk_square_between (FkPoint a, FkPoint b);
/* The cells of a straight line, both ends included, as FkPoint. */
GArray *fk_line_between (FkPoint from, FkPoint to);

FkRegion *fk_region_new_rectangle (FkArea area);
FkRegion *fk_region_new_ellipse (FkArea area);
FkRegion *fk_region_new_line (FkPoint from, FkPoint to);
/* The cells of `grid` that are not empty, once its top left is put at `corner`. */
FkRegion *fk_region_new_occupied (const FkGrid *grid, FkPoint corner);
/* The wand: the cells that equal the one `at`, flips and all, and join it side to side without leaving
 * `selection`. An empty selection sets no bounds. */
FkRegion *fk_region_new_joined (const FkGrid *grid, FkPoint at, const FkRegion *selection);
/* Every cell that equals the one `at`. */
FkRegion *fk_region_new_same (const FkGrid *grid, FkPoint at);

FkRegion *fk_region_combine (const FkRegion *region, const FkRegion *other, FkSelectMode mode);
/* The part of `region` that lies in `area`. */
FkRegion *fk_region_clip (const FkRegion *region, FkArea area);
/* The part of `area` that does not lie in `region`. */
FkRegion *fk_region_invert (const FkRegion *region, FkArea area);
FkRegion *fk_region_shift (const FkRegion *region, FkPoint by);
/* Within its bounds, whose top left a turn keeps. */
FkRegion *fk_region_flip (const FkRegion *region, FkFlips flips);

FkRegion *fk_region_ref (const FkRegion *region);
void fk_region_unref (FkRegion *region);

static inline gboolean
fk_region_is_empty (const FkRegion *region)
{
  return region == NULL || region->bounds.width == 0;
}

static inline gboolean
fk_region_contains (const FkRegion *region, int x, int y)
{
  return region != NULL && fk_area_contains (region->bounds, x, y)
         && region->inside[(y - region->bounds.y) * region->bounds.width + x - region->bounds.x];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkRegion, fk_region_unref)
