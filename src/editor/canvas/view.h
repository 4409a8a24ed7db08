/* Where the canvas looks: its zoom and its scroll position. The session is told, and keeps them for each
 * level. */
#pragma once

#include "editor/session.h"

typedef struct {
  FkSession *session;
  GtkWidget *canvas;
  double zoom;
  GtkAdjustment *scroll[2]; /* by orientation, in screen pixels from the level's corner */
  FkId level;               /* that those are for */
  gboolean shows_start;     /* whatever the size: until the designer moves the view, or comes to work in it */
} FkCanvasView;

/* Also adds the commands that zoom. */
void fk_canvas_view_init (FkCanvasView *self, FkSession *session, GtkWidget *canvas);
void fk_canvas_view_clear (FkCanvasView *self);
void fk_canvas_view_update (FkCanvasView *self); /* after a change of size, or of level */

FkPoint fk_canvas_view_scroll (const FkCanvasView *self);
FkPoint fk_canvas_view_pixel_at (const FkCanvasView *self, graphene_point_t point);
FkViewport fk_canvas_view_viewport (const FkCanvasView *self);

void fk_canvas_view_scroll_to (FkCanvasView *self, double x, double y);
void fk_canvas_view_scroll_by (FkCanvasView *self, double x, double y);
void fk_canvas_view_look_at (FkCanvasView *self, int x, int y);
/* The map pixel at `fixed` stays there. */
void fk_canvas_view_zoom_by (FkCanvasView *self, int steps, graphene_point_t fixed);
