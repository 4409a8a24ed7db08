/* The live preview, with its commands. Its contents can move to a window of their own.
 *
 *   "detached"   the contents are in their own window, so the pane is empty */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_PREVIEW_PANE (fk_preview_pane_get_type ())
G_DECLARE_FINAL_TYPE (FkPreviewPane, fk_preview_pane, FK, PREVIEW_PANE, FkSessionBox)

/* The stack that shows the canvas, and a play-test in its place. */
void fk_preview_pane_set_play_area (FkPreviewPane *self, GtkStack *play_area);
gboolean fk_preview_pane_is_detached (FkPreviewPane *self);
