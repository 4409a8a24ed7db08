/* The cost map: an estimate, for every place of the camera, of the frame there. It is the scrolling at the
 * level's top speed, the hero, the animated cells in view and the objects that run, all at their worst
 * together. A place is given by the cell in the middle of the view. */
#pragma once

#include <gio/gio.h>

#include "model/colour/stacks.h"
#include "pack/inspect.h"

typedef struct FkCostMap FkCostMap;

/* NULL if it was cancelled, or the level cannot be baked. */
FkCostMap *fk_cost_map_new (FkDocument *document, const FkStacks *stacks, const FkTarget *target,
                            int n_buffers, GCancellable *cancellable);
FkCostMap *fk_cost_map_ref (FkCostMap *self);
void fk_cost_map_unref (FkCostMap *self);

/* The cells that can be in the middle of the view. Any other cell stands for the nearest of them. */
FkArea fk_cost_map_places (const FkCostMap *self);
/* In map pixels. */
FkArea fk_cost_map_view (const FkCostMap *self, FkPoint cell);

/* For each place, row by row: the raster lines that a frame takes there, rounded up. */
const guint16 *fk_cost_map_lines (const FkCostMap *self);
int fk_cost_map_frame_lines (const FkCostMap *self);
/* Of the time that a frame has. Above 1, frames are dropped. */
double fk_cost_map_share (const FkCostMap *self, FkPoint cell);
/* Such as "331 of 313 lines: 7 × walker 118, scrolling 117, waterfall 96". */
char *fk_cost_map_explain (const FkCostMap *self, FkPoint cell);

/* Pictures show a share as one of these. Only the last is over budget. */
enum { FK_N_HEATS = 8 };
int fk_cost_heat (double share);
FkColour fk_heat_colour (int heat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkCostMap, fk_cost_map_unref)
