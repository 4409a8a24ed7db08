/* Placing, finding and moving a level's objects. Positions are in map pixels, and `ids` is a GArray of
 * FkId in which those that no longer exist are skipped. Each edit is one undo step, or a part of the open
 * gesture. */
#pragma once

#include "model/paint/snap.h"

/* Refuses what would take the level past FK_MAX_OBJECTS. */
gboolean fk_placements_check_room (FkDocument *document, FkId level, guint wanted, GError **error);

/* The box that fk_placement_add() would give the object, to show beforehand. */
FkArea fk_placement_box_at (FkDocument *document, FkId level, FkId type, FkPoint centre, FkSnap snap);
/* Returns 0 if the level has all the objects that it can. */
FkId fk_placement_add (FkDocument *document, FkId level, FkId type, FkPoint centre, FkSnap snap,
                       GError **error);

/* The object drawn on top among those whose boxes come within `reach` of the point, or 0. */
FkId fk_placement_at (FkDocument *document, FkId level, FkPoint point, int reach);
/* Those whose boxes touch `area`, in the level's order. */
GArray *fk_placements_in (FkDocument *document, FkId level, FkArea area);

/* The first object snaps to the grid, and the rest keep their distance; each that walks snaps to its own
 * ground. While dragging, abandon the gesture and move by the whole distance again, so that snaps do not add
 * up. */
void fk_placements_move (FkDocument *document, const GArray *ids, FkPoint by, FkSnap snap);
/* Links to them are cleared. */
void fk_placements_delete (FkDocument *document, const GArray *ids);
/* Within a gesture: clears their links to objects that are not in their level. */
void fk_placements_clear_stray_links (FkDocument *document, const GArray *ids);

/* A clipboard of FkPlacement, in the level's order, that later edits leave alone. */
GPtrArray *fk_placements_copy (FkDocument *document, const GArray *ids);
/* The smallest area that holds a clipboard's boxes. */
FkArea fk_placements_bounds (FkDocument *document, const GPtrArray *copied);
/* Adds them, moved `by`, and returns their ids. Links among them lead to the new objects; other links are
 * kept within a level and cleared between levels. Refuses too many objects, and a type since deleted. */
GArray *fk_placements_paste (FkDocument *document, FkId level, const GPtrArray *copied, FkPoint by,
                             GError **error);
GArray *fk_placements_duplicate (FkDocument *document, const GArray *ids, FkPoint by, GError **error);
