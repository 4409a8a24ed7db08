/* How the art pages show, label and name a tile. */
#pragma once

#include "editor/drawing.h"
#include "editor/session.h"
#include "model/render/surfaces.h"

/* The lines of a surface word in its material's colour, on a tile of `zoom` times its size. */
void fk_draw_wireframe (cairo_t *cr, const FkProfiles *profiles, FkSurface surface, int x, int y, int zoom);
/* A small arrow in the corner of `area`. */
void fk_draw_animation_badge (cairo_t *cr, FkArea area);
/* Small light text, with its top left at x and y, for the dark ground that art is shown on. */
void fk_draw_label (gpointer widget, cairo_t *cr, int x, int y, const char *text);
PangoLayout *fk_label_layout_new (gpointer widget, const char *text);
/* Such as "Tile 87, door". */
char *fk_tile_title (const FkTile *tile);
/* The first of the session's selected tiles, or NULL. */
const FkTile *fk_first_selected_tile (FkSession *session);
