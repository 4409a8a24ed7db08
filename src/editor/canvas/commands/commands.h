/* The commands that work on the canvas. Each function adds its own to the menus. */
#pragma once

#include "editor/canvas/tools/tool-state.h"
#include "editor/commands.h"

void fk_add_clipboard_commands (FkToolState *state);
void fk_add_selection_commands (FkToolState *state);
void fk_add_stamp_commands (FkToolState *state);
void fk_add_tool_commands (FkToolState *state);
void fk_add_option_commands (FkToolState *state);
