/* The selected cells, and the edits that work on them in several layers at once. */
#pragma once

#include "editor/canvas/tools/tool-state.h"
#include "model/paint/splice.h"

/* Takes the region, which may be NULL, and keeps the part that lies in the level. */
void fk_selection_set (FkToolState *state, FkRegion *region);
FkSelectMode fk_selection_mode (const FkToolState *state); /* by the keys held at the press */
void fk_selection_combine (FkToolState *state, const FkRegion *region);
gboolean fk_selection_is_under_pointer (const FkToolState *state);
/* After the level has changed size, or a move has been undone or redone. */
void fk_selection_follow_document (FkToolState *state);
void fk_selection_draw (FkToolState *state, cairo_t *cr, const FkViewport *viewport);

/* The selection in the selected layers, or in all with their objects. */
FkScope fk_selection_scope (const FkToolState *state);
/* Says why, and ends the drag, if one of the selected layers is hidden. */
gboolean fk_selection_check_layers (FkToolState *state);

/* A move that follows another carries on from where that began, in the same undo step. So what the selection
 * passes over on its way is neither lost nor picked up. */
void fk_selection_start_move (FkToolState *state);
/* After a change of its scope, the next move begins afresh. */
void fk_selection_end_moves (FkToolState *state);

typedef struct {
  FkAxis axis;
  int at;
  int count; /* less than 0 to delete */
} FkSplice;

void fk_selection_splice (FkToolState *state, FkSplice splice);

/* For descriptors. */
gboolean fk_selection_nudge (FkToolState *state, FkPoint way, gboolean further);
void fk_selection_flip (FkToolState *state, FkFlips flips);
void fk_selection_secondary_press (FkToolState *state);
