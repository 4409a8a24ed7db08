/* The tile palette: every tile, as its sheet has it, with the current level's sheets first. A drag takes a
 * block, and Ctrl adds to the selection. Only what is in view is drawn, so the number of tiles does not
 * matter.
 *
 *   "label"             its accessible name
 *   "gesture"           makes the edits of a drag one undo step of this name
 *   "zoom"              0 for the largest that fits
 *   "own-selection"     otherwise it is the session's, and a block becomes the stamp
 *   "shows-surfaces"
 *   "own-sheets-only"   hides the sheets of which neither the level nor the selection has a tile
 *   "reordering"        shows the tiles in the document's order instead, where dragging moves them
 *
 *   "chosen" (const FkGrid *block)   the designer has selected it
 *   "activate"                       a double click, or Enter, with a selection
 *   "draw-tile" (cairo_t *, FkId, const FkArea *)
 *   gboolean "drag-tile" (const FkDrag *, FkId, const FkPoint *pixel)
 *                                    returns TRUE to take over the drag. The id is 0 off the tiles */
#pragma once

#include "editor/session-box.h"
#include "editor/widgets/picture-area.h"

#define FK_TYPE_TILE_VIEW (fk_tile_view_get_type ())
G_DECLARE_FINAL_TYPE (FkTileView, fk_tile_view, FK, TILE_VIEW, FkSessionBox)

const GArray *fk_tile_view_selection (FkTileView *self);
/* Scrolls to a tile without selecting it. */
void fk_tile_view_reveal (FkTileView *self, FkId tile);
void fk_tile_view_zoom (FkTileView *self, int by);
