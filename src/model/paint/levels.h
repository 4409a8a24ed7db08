/* Editing the list of levels, and a level as a whole. Each call is one undo step, or a part of the open
 * gesture. One that returns an id returns 0 when it refuses, and then has changed nothing. */
#pragma once

#include "model/paint/snap.h"

enum { FK_RING_DEPTH = 2 }; /* cells */

/* With one empty layer, and the palette and display of the last level. A `name` that is NULL, empty or
 * taken gets a number. */
FkId fk_level_add (FkDocument *document, const char *name, int width, int height, GError **error);
/* The copy follows the original, and its objects link to each other as the original's do. */
FkId fk_level_copy (FkDocument *document, FkId level, GError **error);
/* Refuses an empty name, and one that another level has. */
gboolean fk_level_rename (FkDocument *document, FkId level, const char *name, GError **error);
void fk_level_reorder (FkDocument *document, FkId level, guint index);
/* Refuses the last one. */
gboolean fk_level_delete (FkDocument *document, FkId level, GError **error);

/* Where the hero's feet start, in map pixels. They are kept inside the map. */
void fk_level_set_start (FkDocument *document, FkId level, FkPoint feet, FkSnap snap);

/* Row by row, as a dialog's nine buttons stand. */
typedef enum {
  FK_ANCHOR_TOP_LEFT,
  FK_ANCHOR_TOP,
  FK_ANCHOR_TOP_RIGHT,
  FK_ANCHOR_LEFT,
  FK_ANCHOR_CENTRE,
  FK_ANCHOR_RIGHT,
  FK_ANCHOR_BOTTOM_LEFT,
  FK_ANCHOR_BOTTOM,
  FK_ANCHOR_BOTTOM_RIGHT,
  FK_N_ANCHORS
} FkAnchor;

/* What follows is as splice.h says. Objects that end up outside are kept, for the checks to report. */
gboolean fk_level_resize (FkDocument *document, FkId level, int width, int height, FkAnchor anchor,
                          GError **error);

/* Makes the outermost cells of the layer's level block on every side, by painting `cell` in those that do
 * not yet. If `cell` is not solid, the first solid tile is used; refuses if there is none. */
gboolean fk_level_add_ring (FkDocument *document, FkId layer, FkCell cell, GError **error);
