/* Small pictures of sprites and prefabs. */
#pragma once

#include "editor/drawing.h"

/* A whole number of times larger if there is room, and otherwise as much smaller as it takes. */
double fk_zoom_to_fit (int width, int height, FkArea room, int most);
/* Each draws in the middle of `room`. */
void fk_draw_thumbnail (cairo_t *cr, const FkPicture *picture, const FkPalette *palette, FkArea room);
void fk_draw_raster_thumbnail (cairo_t *cr, FkRaster *image, FkArea room);
