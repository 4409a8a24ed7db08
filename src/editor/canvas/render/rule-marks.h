/* What the canvas draws to show what acts on what. Units are as in marks.h. */
#pragma once

#include "editor/canvas/render/marks.h"

/* Arrows to the objects that rules name, and the level that an exit leads to. For one selected object, also
 * arrows between it and those with which it shares a counter, as a key does with its doors. */
void fk_mark_rules (cairo_t *cr, const FkViewport *viewport, FkSession *session, GtkWidget *canvas);
