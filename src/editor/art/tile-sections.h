/* Where a tile view draws the sections of a tile layout: one below the other, each under a heading. */
#pragma once

#include "model/art/layout.h"

enum { FK_TILE_HEADING_HEIGHT = 18 };

typedef struct {
  GArray *list; /* FkTileSection */
  int cell_size;
  gboolean has_headings;
} FkTileSections;

/* A cell of one of the sections. It may lie outside that. */
typedef struct {
  guint section;
  FkPoint cell;
} FkTilePlace;

const FkGrid *fk_sections_grid (const FkTileSections *self, guint section);
/* Where the section's first row is drawn. */
int fk_sections_top (const FkTileSections *self, guint section);
FkPoint fk_sections_size (const FkTileSections *self);
FkArea fk_sections_area (const FkTileSections *self, FkTilePlace place);

FkTilePlace fk_sections_place_at (const FkTileSections *self, FkPoint at);
/* The section's cells that lie between two points. */
FkArea fk_sections_cells_between (const FkTileSections *self, guint section, FkPoint from, FkPoint to);
FkId fk_sections_tile (const FkTileSections *self, FkTilePlace place); /* or 0 */
gboolean fk_sections_find (const FkTileSections *self, FkId tile, FkTilePlace *place);
