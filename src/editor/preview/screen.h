/* The monitor with what is laid over it. For a play-test they move to the canvas's space or fill the
 * desktop's screen, and a list of the keys takes their place. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_SCREEN (fk_screen_get_type ())
G_DECLARE_FINAL_TYPE (FkScreen, fk_screen, FK, SCREEN, FkSessionBox)

/* Its child is the FkMonitor. */
GtkOverlay *fk_screen_overlay (FkScreen *self);
/* The stack that shows the canvas, or NULL to play in place. */
void fk_screen_set_play_area (FkScreen *self, GtkStack *play_area);
/* For a play-test that has just started: shows it, and gives it the keyboard. */
void fk_screen_take_controls (FkScreen *self);

/* Only during a play-test. */
void fk_screen_set_full (FkScreen *self, gboolean is_full);
gboolean fk_screen_is_full (FkScreen *self);
