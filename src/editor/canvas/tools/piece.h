/* What the tools that put down a piece have in common. It hangs from the pointer by its middle. */
#pragma once

#include "editor/canvas/tools/tool-state.h"

/* Pastes with its top left at a cell, and tells of the art that came with it. Returns the ids of the new
 * objects, or NULL once it has said why not. */
GArray *fk_piece_tool_paste (FkToolState *state, const FkPiece *piece, FkPoint corner);
FkArea fk_piece_cells_at (const FkPiece *piece, FkPoint middle);

/* For descriptors. A drag puts the piece down again wherever it is clear of its last place. */
void fk_piece_tool_press (FkToolState *state, const char *label);
void fk_piece_tool_drag (FkToolState *state);
void fk_piece_tool_draw (FkToolState *state, cairo_t *cr);
void fk_piece_tool_flip (FkToolState *state, FkFlips flips);
