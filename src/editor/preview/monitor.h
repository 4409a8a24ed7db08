/* The machine's display, as large as fits from 1x to 3x. It takes the mouse and the joystick's keys, and
 * its frame clock drives the preview, which therefore rests while it is out of sight. */
#pragma once

#include "editor/preview/live.h"

#define FK_TYPE_MONITOR (fk_monitor_get_type ())
G_DECLARE_FINAL_TYPE (FkMonitor, fk_monitor, FK, MONITOR, GtkWidget)

GtkWidget *fk_monitor_new (FkLive *live);
FkLive *fk_monitor_live (FkMonitor *self);
/* Shows it and gives it the keyboard, as for a play-test. */
void fk_monitor_take_controls (FkMonitor *self);
int fk_monitor_zoom (FkMonitor *self);
/* Where in the widget the display is drawn. */
FkArea fk_monitor_picture (FkMonitor *self);
