/* Files brought into a document: maps from Tiled and LDtk, pictures, palettes and other projects.
 * The content decides the format, never the file's name. */
#pragma once

#include <gio/gio.h>

#include "base/report.h"
#include "model/document.h"

typedef enum {
  FK_IMPORT_AUTO, /* a palette as a palette; anything else as a level */
  FK_IMPORT_LEVEL,
  FK_IMPORT_TILES,
  FK_IMPORT_SPRITES,
  FK_IMPORT_PALETTE,
} FkImportAs;

/* Called on the importing thread, with a fraction from 0 to 1. */
typedef void (*FkImportProgress) (double fraction, gpointer data);

typedef struct {
  FkImportAs as;
  gboolean reduce; /* approximate colours in use that no palette has room for, instead of refusing */
  FkId palette;    /* of the document's, to match; 0 for its first level's */

  int transparent, transparent_colour; /* as in FkSheet */

  /* For a picture alone; a map says these things itself. */
  int margin, spacing;
  int cell_width, cell_height; /* of a sheet's grid; 0 means 16 for tiles, and islands for sprites */

  const char *level; /* of a project, the name of the one level to take; NULL for all */

  GCancellable *cancellable;
  FkImportProgress progress;
  gpointer progress_data;
} FkImportOptions;

#define FK_IMPORT_OPTIONS_INIT \
  { \
    .transparent = FK_TRANSPARENT_OWN, .transparent_colour = FK_NO_COLOUR \
  }

typedef enum {
  FK_SOURCE_UNKNOWN,
  FK_SOURCE_MAP,
  FK_SOURCE_PICTURE,
  FK_SOURCE_PALETTE,
  FK_SOURCE_PROJECT
} FkSourceKind;

/* What an import added. */
typedef struct {
  FkSourceKind source; /* known even after most failures */
  const char *format;  /* such as "IFF ILBM" */
  FkImportAs as;       /* never FK_IMPORT_AUTO */
  FkId level;          /* the first one added, or 0 */
  FkId sheet;          /* likewise */
  FkId palette;        /* the one that the art is in */
  guint n_levels, n_tiles, n_sprites, n_objects;
  guint n_colours; /* that the file's art uses, or that its palette lists */
} FkImportSummary;

/* Adds the file to `document` as one undo step, or leaves it as it was. For a new project, pass
 * fk_document_new(): it is named after the file, and gets a level even if the file brings none.
 * `summary` and `notices` may be NULL. FK_ERROR_COLOURS means that `reduce` would help. */
gboolean fk_import (FkDocument *document, GFile *file, const FkImportOptions *options,
                    FkImportSummary *summary, FkNotices *notices, GError **error);
/* The same for a file that has been read already. */
gboolean fk_import_bytes (FkDocument *document, GFile *file, GBytes *bytes, const FkImportOptions *options,
                          FkImportSummary *summary, FkNotices *notices, GError **error);

/* To show an import before it is accepted, run it on a snapshot. This then gives `document`, unchanged
 * since the snapshot, what `trial` has gained, as one undo step. */
void fk_import_accept (FkDocument *document, FkDocument *trial);

/* Such as "1 level, 212 tiles, 14 colours". */
char *fk_import_describe (const FkImportSummary *summary);
/* Sets the transparency from "none", an index or "#RRGGBB"; "" is the file's own. */
gboolean fk_import_parse_transparent (const char *text, FkImportOptions *options);
