/* The STE's panel. The display cannot be split, so the panel is blitted into each buffer, over the lines
 * that follow the view. Those are one unbroken run of memory wherever the window has slid to. */
#pragma once

#include "engine/video/atari/ste-loops.h"

void fk_ste_panel_start (FkScreen *screen);
/* With the blitter set up to copy, and the buffer just restored. */
void fk_ste_panel_show (FkScreen *screen);
