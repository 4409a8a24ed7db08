/* A picture that tiles or sprites were cut from, and how to read it again. */
#pragma once

#include "engine/terms.h"
#include "model/record.h"

typedef enum { FK_SHEET_TILES, FK_SHEET_SPRITES } FkSheetUse;

enum { FK_TRANSPARENT_NONE = -2, FK_TRANSPARENT_OWN = -1, FK_NO_COLOUR = -1 };

typedef struct {
  FkRecord record;
  char *name;
  char *path; /* absolute in memory, and relative to the project in its file; empty if not linked */
  int use;    /* FkSheetUse */
  FkId palette;
  FkPicture *picture; /* as last read, in the palette's indices; NULL if not kept */
  int columns;        /* of tiles, which the tile palette follows; 0 if the sheet is not a grid */

  /* The file's grid. A cell larger than a tile is a block of tiles. */
  int cell_width, cell_height;
  int margin, spacing;
  int offset_x, offset_y; /* of the first cell, past the margin, once a canvas has grown unevenly */
  gboolean merged; /* cells that are alike or mirrored share a tile, as in a picture of a whole level */

  int transparent;        /* an index of the file's, FK_TRANSPARENT_OWN or FK_TRANSPARENT_NONE */
  int transparent_colour; /* one more that is clear, or FK_NO_COLOUR */
  /* For each index of the palette, the file's colour that it stands for. So an entry that was edited in
   * the project still matches the file. */
  GArray *colours;
  gboolean approximate; /* a colour that the palette lacks takes the nearest, instead of being added */
  char *digest;         /* of the file as last read */
} FkSheet;

extern const FkSchema fk_sheet_schema;

/* A level's picture whose cells are not blocks of tiles is read without its margin and spacing. It is kept
 * like that, and its tiles lie on a plain grid. */
static inline gboolean
fk_sheet_is_joined (const FkSheet *sheet)
{
  return sheet->merged && (sheet->cell_width % FK_TILE_SIZE != 0 || sheet->cell_height % FK_TILE_SIZE != 0);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkSheet, fk_record_unref)
