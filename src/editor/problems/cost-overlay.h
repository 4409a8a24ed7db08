/* The cost map over the canvas and the minimap. A unit of `cr` is one map pixel. */
#pragma once

#include "check/cost/cost-map.h"
#include "editor/drawing.h"
#include "editor/session.h"

/* A pixel for each cell. */
FkRaster *fk_heat_raster_new (const FkCostMap *map, const FkLevel *level);

/* In the corner of the view. `widget` gives the font. */
void fk_cost_draw_legend (cairo_t *cr, const FkViewport *viewport, const FkCostMap *map, GtkWidget *widget);
/* Outlines the view about `pointer`, and says beside it where a frame's time goes there. */
void fk_cost_explain (cairo_t *cr, const FkViewport *viewport, const FkCostMap *map, FkPoint pointer,
                      GtkWidget *widget);
