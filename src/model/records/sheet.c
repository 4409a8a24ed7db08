#include "model/records/sheet.h"

#define CELL_SIZE .min = 1, .max = FK_MAX_COORDINATE, .initial = FK_TILE_SIZE

static const char *const use_names[] = { "tiles", "sprites", NULL };

static const FkField fields[] = {
  FK_FIELD (FkSheet, name, TEXT, ),
  FK_FIELD (FkSheet, path, TEXT, ),
  FK_FIELD (FkSheet, use, ENUM, .names = use_names),
  FK_FIELD (FkSheet, palette, REF, .refers_to = FK_KIND_PALETTE),
  FK_FIELD (FkSheet, picture, PICTURE, ),
  FK_FIELD (FkSheet, columns, INT, .max = FK_MAX_TILES),
  FK_FIELD (FkSheet, cell_width, INT, CELL_SIZE),
  FK_FIELD (FkSheet, cell_height, INT, CELL_SIZE),
  FK_FIELD (FkSheet, margin, INT, .max = G_MAXINT16),
  FK_FIELD (FkSheet, spacing, INT, .max = G_MAXINT16),
  FK_FIELD (FkSheet, offset_x, INT, .max = FK_MAX_COORDINATE),
  FK_FIELD (FkSheet, offset_y, INT, .max = FK_MAX_COORDINATE),
  FK_FIELD (FkSheet, merged, BOOL, ),
  FK_FIELD (FkSheet, transparent, INT, .min = FK_TRANSPARENT_NONE, .max = FK_MAX_COLOURS - 1,
            .initial = FK_TRANSPARENT_OWN),
  FK_FIELD (FkSheet, transparent_colour, INT, .min = FK_NO_COLOUR, .max = 0xffffff, .initial = FK_NO_COLOUR),
  FK_FIELD (FkSheet, colours, COLOURS, ),
  FK_FIELD (FkSheet, approximate, BOOL, ),
  FK_FIELD (FkSheet, digest, TEXT, ),
};

const FkSchema fk_sheet_schema = FK_SCHEMA (FkSheet, "sheet", fields, );
