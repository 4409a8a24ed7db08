/* What the tools that paint cells have in common. */
#pragma once

#include "editor/canvas/tools/tool-state.h"
#include "model/paint/tools.h"

FkBrush fk_brush_of (const FkToolState *state);
/* If there is none, says so and ends the drag. */
gboolean fk_brush_has_stamp (FkToolState *state);
gboolean fk_brush_takes_any_stamp (FkToolState *state);
void fk_brush_flip (FkToolState *state, FkFlips flips);
/* Starts a drag that picks cells up as the stamp. */
void fk_brush_pick (FkToolState *state);
/* The cells of a drag, which Shift makes square. */
FkArea fk_brush_area_dragged (const FkToolState *state);

/* A stroke follows the pointer. With Shift it is a straight line instead, from one click to the next or along
 * a drag. */
typedef struct {
  const char *label; /* N_() */
  FkPatch *(*between) (const FkToolState *state, FkPointer from, FkPointer to, gboolean is_line);
} FkStroke;

void fk_stroke_hover (FkToolState *state, const FkStroke *stroke);
void fk_stroke_press (FkToolState *state, const FkStroke *stroke);
