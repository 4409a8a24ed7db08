/* The first selected tile, enlarged, with handles that shape the surface of all that are selected. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_SURFACE_EDITOR (fk_surface_editor_get_type ())
G_DECLARE_FINAL_TYPE (FkSurfaceEditor, fk_surface_editor, FK, SURFACE_EDITOR, FkSessionBox)

/* The heights of the first selected tile's surface. */
void fk_selected_heights (FkSession *session, int heights[FK_TILE_SIZE]);
