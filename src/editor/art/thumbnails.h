/* Small pictures of sprites. */
#pragma once

#include "editor/drawing.h"
#include "editor/session.h"

/* A whole number of times larger if there is room, and otherwise as much smaller as it takes. */
double fk_zoom_to_fit (int width, int height, FkArea room, int most);
/* A sprite's frame in the middle of `room`. */
void fk_draw_thumbnail (cairo_t *cr, const FkPicture *picture, const FkPalette *palette, FkArea room);

/* The session's object type under each plotter, over the level's own art. A click chooses the plotter. */
GtkWidget *fk_plotter_strip_new (FkSession *session, int size);
