/* What the canvas draws over a level to show the things that have no art. Units are as in marks.h. */
#pragma once

#include "editor/canvas/render/marks.h"
#include "model/objects.h"

/* Paths, arrows for links and points, and markers for objects that are tiny or not drawn. */
void fk_mark_objects (cairo_t *cr, const FkViewport *viewport, FkSession *session, GtkWidget *canvas);
void fk_mark_selected_objects (cairo_t *cr, const FkViewport *viewport, FkDocument *document,
                               const GArray *ids);
void fk_mark_wave_path (cairo_t *cr, const FkResolved *wave);
FkColour fk_link_colour (const FkParameter *parameter);

FkArea fk_start_marker_box (const FkLevel *level);
void fk_mark_start (cairo_t *cr, const FkLevel *level);

/* The water's surface: across the level, or across the preview's view if it is fixed to that. */
void fk_mark_water (cairo_t *cr, const FkViewport *viewport, FkSession *session, GtkWidget *canvas);

/* The preview's frame. Returns the tab by which it is dragged, in screen pixels. */
FkArea fk_mark_frame (cairo_t *cr, const FkViewport *viewport, FkArea view, GtkWidget *canvas);
