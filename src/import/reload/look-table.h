/* The looks of a level's picture: its different cells, of which mirror images are one, as on import.
 * A picture or a layer is read as a grid whose cells hold the numbers of looks in place of tile ids. */
#pragma once

#include "model/document.h"

enum { FK_NO_LOOK = FK_MAX_ID }; /* in a layer, a tile that stands for no cell of the picture */

typedef struct {
  FkPicture *picture;
  FkId tile; /* 0 if the project has none */
} FkPictureLook;

typedef struct FkLookTable FkLookTable;

/* Starts with the project's tiles. The sheet's own look as their places in `picture` do, so that a touch-up
 * made in the project does not hide them. */
FkLookTable *fk_look_table_new (FkDocument *document, const FkSheet *sheet, const FkPicture *picture);
void fk_look_table_free (FkLookTable *looks);

/* Numbers start at 1; 0 is the clear look, which is an empty cell. */
guint fk_look_table_count (const FkLookTable *looks);
FkPictureLook *fk_look_table_get (const FkLookTable *looks, FkCell cell);

/* Adds the looks that it meets. */
FkGrid *fk_look_table_read_picture (FkLookTable *looks, const FkSheet *sheet, const FkPicture *picture);
FkGrid *fk_look_table_read_layer (const FkLookTable *looks, const FkGrid *layer);
/* A copy of `before` in which each look that `after` lacks is the new one most like it, if any is. */
FkGrid *fk_look_table_update (const FkLookTable *looks, const FkGrid *before, const FkGrid *after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkLookTable, fk_look_table_free)
