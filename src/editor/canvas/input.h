/* The canvas's pointer and held keys. Panning and the preview's frame are handled here, and the rest goes to
 * the current tool. */
#pragma once

#include "editor/canvas/tools/tool-state.h"
#include "editor/canvas/view.h"

typedef enum { FK_DRAGS_NOTHING, FK_DRAGS_TOOL, FK_DRAGS_VIEW, FK_DRAGS_FRAME } FkCanvasDrag;

typedef struct {
  FkCanvasView *view;
  FkToolState *tools;
  GtkWidget *menu; /* the context menu, under which the pointer stays where it was */
  FkArea frame_tab;

  graphene_point_t pointer; /* in the widget */
  GdkModifierType modifiers;
  gboolean space_is_held;
  FkCanvasDrag drag;
  graphene_point_t drag_start; /* which the gesture forgets if it is cancelled */
  FkPoint drag_origin;         /* the scroll position or the camera, at the press */
  double wheel_steps;
  guint edge_timer;
} FkCanvasInput;

void fk_canvas_input_init (FkCanvasInput *self, FkCanvasView *view, FkToolState *tools, GtkWidget *menu);
/* After the level has moved under the pointer, or the tool has changed. */
void fk_canvas_input_update (FkCanvasInput *self);
/* For an arrow key: moves what is selected, or else the view. */
void fk_canvas_input_move (FkCanvasInput *self, FkPoint way, gboolean further);
