/* Inserting and deleting a level's columns and rows. Each call is one undo step, or a part of the open
 * gesture.
 *
 * Every layer follows, locked or not, and so do objects, points, the start, map-fixed gradients and dismissed
 * problems. An area or a path across the cut stretches or shrinks. A layer that scrolls at its own pace is
 * not cut: it keeps its picture, which is continued where the level now shows more of it. */
#pragma once

#include "model/document.h"

typedef enum { FK_COLUMNS, FK_ROWS } FkAxis;

typedef enum {
  FK_INSERT_EMPTY,
  FK_INSERT_REPEAT, /* ground and walls go on straight, and scenery by its pattern */
} FkInsertFill;

/* The first new one is `at`, which may be the level's width or height. */
gboolean fk_level_insert (FkDocument *document, FkId level, FkAxis axis, int at, int count, FkInsertFill fill,
                          GError **error);
/* The objects in them go too. Refuses to delete them all. */
gboolean fk_level_remove (FkDocument *document, FkId level, FkAxis axis, int at, int count, GError **error);

/* Makes the level `area` of what it is now, in cells. Objects that end up outside are kept. */
gboolean fk_level_reframe (FkDocument *document, FkId level, FkArea area, GError **error);
gboolean fk_level_check_size (int width, int height, GError **error);
