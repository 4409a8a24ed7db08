/* The ground tool: a dragged line becomes slope tiles whose surfaces join, with solid tiles under them. */
#pragma once

#include "model/paint/patch.h"

/* The tiles that the tool chooses from. Make one when a drag begins, since it reads the whole layer. */
typedef struct FkGroundKit FkGroundKit;

/* The first tile of `stamp` that blocks gives the material. Among tiles of one shape, those of the stamp
 * come first, then those that the layer uses most. `stamp` may be NULL. */
FkGroundKit *fk_ground_kit_new (const FkPaintContext *context, const FkGrid *stamp);
void fk_ground_kit_free (FkGroundKit *kit);

/* `from` and `to` are in map pixels. Each end goes to the nearest corner of a cell, or onto the end
 * of ground within half a cell. Solid tiles reach down to the ground below, and a hill above the line
 * is cut away. Fails, naming the surfaces that are needed, if the kit cannot follow the line. */
FkPatch *fk_tool_ground (const FkPaintContext *context, const FkGroundKit *kit, FkPoint from, FkPoint to,
                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkGroundKit, fk_ground_kit_free)
