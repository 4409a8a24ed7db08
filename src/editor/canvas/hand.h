/* The designer's hand on the canvas: the pointer, the drag under way, the selection and the tools' options.
 * A tool is a few functions of it. They ask the model for a patch, show it as the ghost, and apply it. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/canvas/mosaic.h"
#include "model/paint/ground.h"
#include "model/paint/snap.h"

enum { FK_STORED_STAMPS = 9 };

typedef struct FkHand FkHand;

typedef struct {
  FkPoint pixel, cell;
  gboolean shift, control;
} FkPointer;

/* Each function is optional. */
typedef struct {
  void (*hover) (FkHand *hand);
  void (*press) (FkHand *hand); /* it may pass the drag on, by setting `dragging` */
  void (*drag) (FkHand *hand);
  void (*release) (FkHand *hand);
  void (*other_press) (FkHand *hand); /* the right button, which otherwise picks tiles */
  void (*draw) (FkHand *hand, cairo_t *cr);
  gboolean follows_pixels; /* and not only cells */
} FkToolClass;

struct FkHand {
  FkSession *session;
  FkCanvas *canvas;
  FkMosaic *mosaic;

  gboolean is_over_canvas;
  FkPointer now, before, pressed;
  const FkToolClass *dragging;
  gboolean has_moved; /* further than a click's wobble */
  gboolean has_gesture;
  gboolean has_line_start;
  FkPointer line_start;
  FkGroundKit *ground_kit;
  int path_point;

  FkPatch *ghost;
  FkRegion *outline; /* cells that the drag is marking out */
  FkRegion *selection;

  gboolean is_random, is_ellipse;
  guint32 seed;
  FkSnap snap;
  FkGrid *stored_stamps[FK_STORED_STAMPS];

  /* The clipboard holds cells or objects. Ids mean nothing to another project, so it stays in this one. */
  FkGrid *copied_cells;
  FkPoint copied_from;
  GPtrArray *copied_objects;
};

extern const FkToolClass fk_stamp_tool, fk_terrain_tool, fk_ground_tool, fk_fill_tool, fk_shape_tool,
    fk_erase_tool, fk_select_tool, fk_wand_tool, fk_same_tile_tool, fk_pick_tool, fk_objects_tool,
    fk_place_tool, fk_path_tool;

/* For the canvas. */

void fk_hand_init (FkHand *hand, FkSession *session, FkCanvas *canvas);
void fk_hand_clear (FkHand *hand);
void fk_hand_forget_document (FkHand *hand);
void fk_hand_leave_level (FkHand *hand);
void fk_hand_clip_selection (FkHand *hand);
void fk_hand_update_ghost (FkHand *hand);
void fk_hand_move (FkHand *hand, FkPointer pointer);
void fk_hand_leave (FkHand *hand);
void fk_hand_press (FkHand *hand, gboolean other_button);
void fk_hand_release (FkHand *hand);
/* Takes the drag back. Returns whether there was one. */
gboolean fk_hand_cancel (FkHand *hand);
void fk_hand_draw (FkHand *hand, cairo_t *cr, const FkViewport *viewport);

void fk_hand_add_clipboard_commands (FkHand *hand);
void fk_hand_add_tool_commands (FkHand *hand);
void fk_hand_add_object_commands (FkHand *hand);
gboolean fk_hand_holds_objects (const FkHand *hand); /* one of the object tools */
/* Each returns whether there was anything selected to move. */
gboolean fk_hand_nudge_cells (FkHand *hand, FkPoint by);
gboolean fk_hand_nudge_objects (FkHand *hand, FkPoint by);
void fk_hand_mirror_objects (FkHand *hand);

/* For the tools. There is always a level and a layer. */

FkDocument *fk_hand_document (const FkHand *hand);
FkId fk_hand_level (const FkHand *hand);
FkEasel fk_hand_easel (const FkHand *hand);
int fk_hand_reach (const FkHand *hand); /* the map pixels within which a handle is hit */

FkPatch *fk_hand_take_ghost (FkHand *hand); /* which may be NULL */
/* These take what they are given, which may be NULL. */
void fk_hand_set_ghost (FkHand *hand, FkPatch *ghost);
void fk_hand_set_outline (FkHand *hand, FkRegion *outline);
void fk_hand_set_selection (FkHand *hand, FkRegion *selection);
/* Says why, and ends the drag, if the layer cannot be painted. */
gboolean fk_hand_paint (FkHand *hand, FkPatch *patch, const char *label);

/* Makes the rest of the drag one undo step. Calling it again takes back what the drag has done so far. */
void fk_hand_start_gesture (FkHand *hand, const char *label);
/* Tells of an operation's refusal, if there was one, and frees it. */
void fk_hand_report (FkHand *hand, GError *error);
