/* The machine's display, at the largest whole scale that fits. It takes the mouse and the joystick's keys,
 * and its frame clock drives the preview, which therefore rests while it is out of sight. */
#pragma once

#include "editor/preview/live.h"
#include "editor/session-box.h"

#define FK_TYPE_MONITOR (fk_monitor_get_type ())
G_DECLARE_FINAL_TYPE (FkMonitor, fk_monitor, FK, MONITOR, FkSessionBox)

int fk_monitor_zoom (FkMonitor *self);
/* Where in the widget the display is drawn. */
FkArea fk_monitor_picture (FkMonitor *self);
