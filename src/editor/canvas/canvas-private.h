/* For canvas.c, and the window tests' probe. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/canvas/input.h"
#include "editor/canvas/render/backing-store.h"

struct _FkCanvas {
  GtkWidget parent;
  FkSession *session;
  FkCanvasView view;
  FkToolState tools;
  FkCanvasInput input;
  FkBackingStore *backing_store;
  GtkBuilder *menus;
  GtkWidget *menu;

  FkPoint highlight; /* the cell last gone to, which is marked for a moment */
  guint highlight_timer, animation_timer;
};
