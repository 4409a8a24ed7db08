/* The first selected tile, enlarged, with handles that shape the surface of all that are selected. */
#pragma once

#include "editor/session.h"

GtkWidget *fk_surface_editor_new (FkSession *session);

/* The heights of the first selected tile's surface. */
void fk_selected_heights (FkSession *session, int heights[FK_TILE_SIZE]);
