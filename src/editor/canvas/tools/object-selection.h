/* What the tools that work on objects have in common. */
#pragma once

#include "editor/canvas/tools/tool-state.h"
#include "model/objects.h"

FkId fk_objects_under_pointer (const FkToolState *state);               /* or 0 */
const FkPlacement *fk_objects_only_selected (const FkToolState *state); /* NULL unless there is just one */

void fk_objects_select (FkToolState *state, const GArray *ids);
/* Selects it alone, unless it is among those selected. */
void fk_objects_include (FkToolState *state, FkId object);
void fk_objects_toggle (FkToolState *state, FkId object);

/* For descriptors. */
gboolean fk_objects_nudge (FkToolState *state, FkPoint way, gboolean further);
void fk_objects_flip (FkToolState *state, FkFlips flips);
void fk_objects_open_menu (FkToolState *state);
void fk_objects_draw_hover (FkToolState *state, cairo_t *cr);
