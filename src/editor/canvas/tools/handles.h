/* The handles of the one selected object: its path's points, an area's edges, and its links and points. The
 * current tool says which kinds there are. */
#pragma once

#include "editor/canvas/tools/tool-state.h"

void fk_handles_draw (FkToolState *state, cairo_t *cr);
/* The name of the cursor for the handle under the pointer, or NULL. */
const char *fk_handles_cursor (const FkToolState *state);

/* Each passes the drag on to a handle, and returns FALSE if there is none. */
gboolean fk_handles_grab (FkToolState *state);
gboolean fk_handles_add_path_point (FkToolState *state);
/* Removes the point or link under the pointer, or else opens the menu. */
void fk_handles_secondary_press (FkToolState *state);

/* An arrow from the selected object to the pointer, or to the object under it. */
void fk_handles_draw_new_link (FkToolState *state, cairo_t *cr);
