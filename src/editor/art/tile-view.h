/* The tile palette: every tile, as its sheet has it. A drag takes a block, and Ctrl adds to the selection.
 * Only what is in view is drawn, so the number of tiles does not matter. */
#pragma once

#include "editor/art/tile-display.h"
#include "editor/widgets/board.h"

typedef struct FkTileView FkTileView;

/* All optional. The functions get the view's owner. */
typedef struct {
  gboolean own_selection; /* otherwise it is the session's, and a block becomes the stamp */
  gboolean shows_surfaces;
  int zoom; /* 0 for the largest that fits */
  void (*decorate) (gpointer owner, cairo_t *cr, FkId tile, FkArea area);
  /* Takes over a drag by returning TRUE. `pixel` is within `tile`, which is 0 off the tiles. */
  gboolean (*point) (gpointer owner, const FkDrag *drag, FkId tile, FkPoint pixel);
  void (*chosen) (gpointer owner, const FkGrid *block);
  void (*activated) (gpointer owner);
  const char *gesture; /* as a board has it */
} FkTileViewOptions;

FkTileView *fk_tile_view_new (gpointer owner, const FkTileViewOptions *options, const char *name);
GtkWidget *fk_tile_view_widget (FkTileView *self);
const GArray *fk_tile_view_selection (FkTileView *self);
/* Scrolls to a tile without selecting it. */
void fk_tile_view_reveal (FkTileView *self, FkId tile);
void fk_tile_view_zoom (FkTileView *self, int by);
/* Shows the tiles in the document's order instead, where dragging moves them. */
void fk_tile_view_set_reordering (FkTileView *self, gboolean reordering);
