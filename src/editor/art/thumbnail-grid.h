/* Records as pictures over their names, of which the session has chosen one.
 *
 *   "draw-thumbnail" (cairo_t *, const FkRecord *, const FkArea *room)
 *   "clicked"    a record was clicked, if only the chosen one again
 *   "activate"   a double click, or Enter */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_THUMBNAIL_GRID (fk_thumbnail_grid_get_type ())
G_DECLARE_FINAL_TYPE (FkThumbnailGrid, fk_thumbnail_grid, FK, THUMBNAIL_GRID, FkSessionBox)

typedef struct {
  GListModel *items;    /* FkRecordItems */
  const char *property; /* of the session, which holds the chosen one */
  const char *watched;  /* the session's signals after which the pictures may differ; static */
  int size;             /* of a picture's side */
  const char *name;     /* for screen readers */
  const char *if_empty;
} FkThumbnailSource;

/* Call once, after it has its session. */
void fk_thumbnail_grid_show (FkThumbnailGrid *self, const FkThumbnailSource *source);
