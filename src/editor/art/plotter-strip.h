/* The session's object type under each plotter, over the level's own art. A click chooses the plotter.
 *
 *   "size"   of each picture, in pixels */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_PLOTTER_STRIP (fk_plotter_strip_get_type ())
G_DECLARE_FINAL_TYPE (FkPlotterStrip, fk_plotter_strip, FK, PLOTTER_STRIP, FkSessionBox)
