/* Areas: objects without a sprite, which mark a rectangle of the map. Positions are in map pixels. Unless
 * snapping is off, an edge that is dragged goes to a line of the grid. Each edit is one undo step, or a part
 * of the open gesture. */
#pragma once

#include "model/paint/snap.h"

/* The box that fk_area_object_add() would give it: when snapping, all the cells that the drag touches. */
FkArea fk_area_object_box (FkPoint from, FkPoint to, FkSnap snap);
/* Returns 0 if the level has all the objects that it can. */
FkId fk_area_object_add (FkDocument *document, FkId level, FkId type, FkArea box, GError **error);

/* Each of `side`'s coordinates is -1 for the left or top edge, 1 for the right or bottom one, and 0 for
 * neither. An edge stops short of the opposite one. */
void fk_area_object_resize (FkDocument *document, FkId placement, FkPoint side, FkPoint by, FkSnap snap);
