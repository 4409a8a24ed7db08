/* The edits that must reach every place where a tile is used: the cells of every layer,
 * locked and hidden ones too, the steps of animations, terrain sets, and levels' game tiles. Each edit is one
 * gesture. `tiles` is an array of FkId. */
#pragma once

#include "model/document.h"

/* Adds to a set the ids of the tiles that a level's layers hold or that it lists for the game. */
void fk_level_collect_tiles (FkDocument *document, const FkLevel *level, GHashTable *tiles);
/* The ids of the tiles that are in no layer, no level's game tiles, no terrain set and no animation that is
 * kept, and that have no name by which a game could ask for them. */
GArray *fk_tiles_find_unused (FkDocument *document);

/* Cells keep their flips. A `replacement` of 0 empties the cells and drops the steps. */
void fk_tiles_replace (FkDocument *document, const GArray *tiles, FkId replacement);
void fk_tiles_delete (FkDocument *document, const GArray *tiles, FkId replacement);

/* Keeps one of the tiles that have equal pixels, surface and animation, and any with a name of its own.
 * Returns how many went. */
guint fk_tiles_merge_duplicates (FkDocument *document);
guint fk_tiles_remove_unused (FkDocument *document);
