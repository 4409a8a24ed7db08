/* A patch is what a tool would paint. Tools only make patches: the editor shows one as pending and
 * applies the very same one on a click, so the two cannot differ. */
#pragma once

#include "model/document.h"
#include "model/paint/region.h"

/* Where a tool works. A patch made for it stays inside the layer, and inside the selection if that is
 * not empty. */
typedef struct {
  FkDocument *document;
  FkId layer;
  const FkRegion *selection; /* may be NULL */
} FkPaintContext;

typedef struct {
  FkRegion *region; /* the cells that it sets; those that it sets to 0 are erased */
  FkGrid *cells;    /* as large as the region's bounds; those outside the region mean nothing */
} FkPatch;

/* Refuses a locked layer, with a message that says so. */
gboolean fk_paint_context_check (const FkPaintContext *context, GError **error);
const FkGrid *fk_paint_context_grid (const FkPaintContext *context);
FkArea fk_paint_context_area (const FkPaintContext *context); /* the whole layer */

/* Erases as much of `region` as the context allows, until its cells are set. */
FkPatch *fk_patch_new (const FkPaintContext *context, const FkRegion *region);
/* Paints the cells of `grid` that are not empty, with its top left at `corner`. One that holds FK_ERASE,
 * a flip of no tile, erases. */
#define FK_ERASE ((FkCell) FK_FLIP_X << FK_CELL_FLIPS_SHIFT)
FkPatch *fk_patch_new_from_grid (const FkPaintContext *context, const FkGrid *grid, FkPoint corner);
void fk_patch_free (FkPatch *patch);

/* One undo step called `label`, or a part of the open gesture. Refuses a locked layer, and a tile that
 * has been deleted since it was picked up. */
gboolean fk_patch_apply (const FkPatch *patch, const FkPaintContext *context, const char *label,
                         GError **error);

/* One of `n` choices, at random, but always the same for one seed and one cell. */
guint fk_random_at (guint32 seed, int x, int y, guint n);

/* By the layer's coordinates, which must be within the region's bounds. */
#define FK_PATCH_AT(patch, column, row) \
  FK_CELL_AT ((patch)->cells, (column) - (patch)->region->bounds.x, (row) - (patch)->region->bounds.y)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkPatch, fk_patch_free)
