/* What the tools work with: the pointer, the drag under way and the options. A tool asks the model for a
 * patch, shows it as pending and applies it, or else edits the document inside the drag's gesture. */
#pragma once

#include "editor/canvas/render/chunk-cache.h"
#include "editor/canvas/tools/tool.h"
#include "model/paint/piece.h"
#include "model/paint/snap.h"

typedef struct {
  FkPoint pixel, cell;
  gboolean shift, control;
} FkPointer;

/* The switches of the tools and of the canvas. */
typedef enum {
  FK_OPTION_RANDOM,
  FK_OPTION_ELLIPSE,
  FK_OPTION_SNAP, /* FkSnap */
  FK_OPTION_ALL_LAYERS,
  FK_OPTION_REPEAT,
  FK_SHOW_GRID,
  FK_SHOW_OBJECTS,
  FK_SHOW_FRAME,
  FK_SHOW_ANIMATION,
  FK_SHOW_HIGHLIGHT,
  FK_SHOW_TARGET,
  FK_N_OPTIONS
} FkOption;

/* The last move of the selection. */
typedef struct {
  FkRegion *from, *to;
  FkPoint by;
  guint64 revision_before, revision_after;
} FkSelectionMove;

struct FkToolState {
  FkSession *session;
  GtkWidget *canvas;
  FkChunkCache *chunks;
  cairo_region_t *damage; /* the cells to draw again, or NULL for the whole canvas */
  int options[FK_N_OPTIONS];
  guint32 seed; /* another for each stroke */

  gboolean is_over_canvas;
  FkPointer now, before, pressed;
  gboolean has_line_start;
  FkPointer line_start;

  const FkPointerHandlers *dragging;
  gboolean has_moved; /* further than a click's wobble */
  gboolean has_gesture;
  gpointer drag_data; /* the tool's own, until the drag ends */
  GDestroyNotify free_drag_data;

  FkPatch *pending;  /* what a click or a release would paint */
  FkRegion *outline; /* cells that the drag is marking out */
  FkPiece *piece;    /* that the paste tool or the prefab tool holds */
  FkId prefab;       /* that the piece was made from, or 0 */
  FkSelectionMove move;
};

/* For the canvas. */

void fk_tool_state_init (FkToolState *self, FkSession *session, GtkWidget *canvas);
void fk_tool_state_clear (FkToolState *self);
/* After a change of anything that the pending patch may depend on. */
void fk_tool_state_update (FkToolState *self);
void fk_tool_state_move (FkToolState *self, FkPointer pointer);
void fk_tool_state_leave (FkToolState *self);
void fk_tool_state_press (FkToolState *self, gboolean is_secondary);
void fk_tool_state_release (FkToolState *self);
/* Takes the drag back. Returns whether there was one. */
gboolean fk_tool_state_cancel (FkToolState *self);
void fk_tool_state_draw (FkToolState *self, cairo_t *cr, const FkViewport *viewport);
/* Use this and not gtk_widget_queue_draw(), which draws only the cells that have changed. */
void fk_tool_state_redraw (FkToolState *self);

/* For the tools. There is always a level and a layer. */

FkDocument *fk_tool_document (const FkToolState *self);
FkId fk_tool_level (const FkToolState *self);
FkPaintContext fk_tool_context (const FkToolState *self);
int fk_tool_reach (const FkToolState *self);   /* the map pixels within which a handle is hit */
FkSnap fk_tool_snap (const FkToolState *self); /* none while Ctrl is held */
FkPoint fk_tool_pixels_dragged (const FkToolState *self);

/* These take what they are given, which may be NULL. */
void fk_tool_set_pending (FkToolState *self, FkPatch *patch);
void fk_tool_set_outline (FkToolState *self, FkRegion *outline);
void fk_tool_set_piece (FkToolState *self, FkPiece *piece, FkId prefab);
void fk_tool_set_drag_data (FkToolState *self, gpointer data, GDestroyNotify free_data);
/* Outlines the level's cells between the press and the pointer. */
void fk_tool_outline_rectangle (FkToolState *self);

/* Makes the rest of the drag one undo step. Calling it again takes back what the drag has done so far, and
 * ignores `label`. */
void fk_tool_start_gesture (FkToolState *self, const char *label);
/* For a tool that needs the step before the drag ends. Returns whether there was a gesture. */
gboolean fk_tool_commit_gesture (FkToolState *self);
/* Takes the patch, which may be NULL. Says why, and ends the drag, if the layer cannot be painted. */
void fk_tool_paint (FkToolState *self, FkPatch *patch, const char *label);
void fk_tool_paint_pending (FkToolState *self, const char *label);
/* Refuses a hidden layer, in which an edit would go unseen. */
gboolean fk_tool_check_layer (const FkToolState *self, FkId layer, GError **error);
/* If `error` is not NULL, tells of it, frees it and ends the drag. Returns whether it was NULL. */
gboolean fk_tool_report (FkToolState *self, GError *error);
/* Says why the tool cannot work, and ends the drag. */
void fk_tool_refuse (FkToolState *self, const char *reason);
void fk_tool_open_menu (FkToolState *self);
