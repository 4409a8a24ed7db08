/* The steps of reloading one sheet. */
#pragma once

#include "import/builder/colour-matcher.h"
#include "import/reload.h"
#include "import/reload/cells.h"
#include "import/reload/match.h"
#include "import/scene.h"

typedef struct {
  FkDocument *document;
  FkReloadSummary *summary;
  FkNotices *notices;
  const FkSheet *old;
  FkSheet *sheet; /* a copy, which will replace it */

  FkPicture *before, *after;  /* the art, in the palette's indices */
  gboolean is_before_a_guess; /* made from the project, with whatever was painted there */
  FkLandmarks *landmarks;
  GArray *cells_before, *cells_after; /* FkDrawing, matched; NULL until a step needs them */
} FkReload;

static inline gboolean
fk_reload_is_resized (const FkReload *reload)
{
  return reload->before->width != reload->after->width || reload->before->height != reload->after->height;
}

/* A list for a notice, of the first few names. */
char *fk_reload_list_names (const GPtrArray *names);

/* colours.c */

/* The new art in the palette's indices. The palette gains or changes the entries that it needs. */
FkPicture *fk_reload_colours (FkReload *reload, FkBitmap *image);

/* approximations.c */

/* Gives each of `some`, which have taken the nearest entries, the entry that it had in the old art. */
void fk_reload_keep_approximations (const FkReload *reload, const FkSceneSheet *source,
                                    const FkColourMatcher *matcher, const GPtrArray *some);

/* rebuild.c */

/* The old art as far as the project shows it, for a sheet too large for format 1 to keep its picture. */
FkPicture *fk_reload_rebuild_picture (FkDocument *document, const FkSheet *sheet);

/* tiles.c */

/* It holds references, so the document may change meanwhile. */
GPtrArray *fk_reload_list_tiles (FkDocument *document, const FkSheet *sheet);
/* The old sheet's cell of that column and row, with its match; NULL if there is no such cell. */
const FkDrawing *fk_reload_find_cell (FkReload *reload, FkPoint cell);
/* Gives a copy of a tile its place in the new art, and that art if it differs from `shown`, the old. */
void fk_reload_update_tile (FkReload *reload, FkTile *tile, const FkPicture *shown, FkPoint place);
void fk_reload_unlink_tile (FkReload *reload, const FkTile *tile);
/* A tile for that place of the new art. Returns 0 if the project is full. */
FkId fk_reload_add_tile (FkReload *reload, FkPoint place, int surface, GError **error);
gboolean fk_reload_tiles (FkReload *reload, GError **error);

/* level.c */

/* For a picture that was imported as a level. */
gboolean fk_reload_level (FkReload *reload, GError **error);

/* sprites.c */

void fk_reload_sprites (FkReload *reload);
