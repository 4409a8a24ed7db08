/* How the art pages show and name one tile. */
#pragma once

#include "editor/drawing.h"
#include "editor/session.h"
#include "model/render/surfaces.h"

/* The lines of a surface word in its material's colour, on a tile of `zoom` times its size. */
void fk_draw_wireframe (cairo_t *cr, const FkProfiles *profiles, FkSurface surface, int x, int y, int zoom);
/* A small arrow in the corner of `area`. */
void fk_draw_animation_badge (cairo_t *cr, FkArea area);
/* Such as "Tile 87, door". */
char *fk_tile_title (const FkTile *tile);
/* The first of the session's selected tiles, or NULL. */
const FkTile *fk_first_selected_tile (FkSession *session);
