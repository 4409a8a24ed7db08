/* The terrain brush. It sets the terrain at the corners or edges under the pointer, and picks for each
 * cell that they touch a tile that shows it. Where the set lacks the tile, the nearest one is used and
 * the cells around it are changed to meet it. Tiles are used unflipped. */
#pragma once

#include "model/paint/patch.h"

typedef struct {
  FkId set;             /* an FkTerrain */
  int terrain;          /* from 1; 0 takes terrain away */
  gboolean whole_cells; /* set all the points of a cell, not only the nearest */
  guint32 seed;         /* chooses among equally good tiles */
} FkTerrainBrush;

/* `from` and `to` are in map pixels. The patch is empty if the set is gone or has no tiles. */
FkPatch *fk_tool_terrain (const FkPaintContext *context, const FkTerrainBrush *brush, FkPoint from,
                          FkPoint to);

/* Gives the brush the set of the tile at a map pixel, its own if that will do, and the terrain that shows
 * there, or else the tile's first. Where no set marks the tile, the brush takes terrain away. */
void fk_terrain_brush_pick (FkTerrainBrush *brush, const FkPaintContext *context, FkPoint pixel);
