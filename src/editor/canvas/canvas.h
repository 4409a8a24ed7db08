/* The canvas: the level, at a zoom and a scroll position, with the tools that edit it. */
#pragma once

#include "editor/session.h"

#define FK_TYPE_CANVAS (fk_canvas_get_type ())
G_DECLARE_FINAL_TYPE (FkCanvas, fk_canvas, FK, CANVAS, GtkWidget)

/* The canvas with its scroll bars and the tool's options. Adds the commands that work on it. */
GtkWidget *fk_canvas_pane_new (FkSession *session);
