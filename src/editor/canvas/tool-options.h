/* The bar above the canvas: the options of the current tool, and a line on how to use it. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_TOOL_OPTIONS (fk_tool_options_get_type ())
G_DECLARE_FINAL_TYPE (FkToolOptions, fk_tool_options, FK, TOOL_OPTIONS, FkSessionBox)
