/* A raster that can be zoomed, and dragged about. It fits the view until the designer zooms.
 *
 *   "clicked" (int x, int y)   on this pixel of the raster */
#pragma once

#include "editor/drawing.h"

#define FK_TYPE_ZOOM_VIEW (fk_zoom_view_get_type ())
G_DECLARE_FINAL_TYPE (FkZoomView, fk_zoom_view, FK, ZOOM_VIEW, GtkBox)

void fk_zoom_view_show (FkZoomView *self, FkRaster *image); /* or NULL */
