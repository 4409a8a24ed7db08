/* A bar for the raster lines that a frame is estimated to take, with a colour for each phase. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_METER (fk_meter_get_type ())
G_DECLARE_FINAL_TYPE (FkMeter, fk_meter, FK, METER, FkSessionBox)

/* One for a single phase, with its name. The names of those in one `names` group have the same width. */
GtkWidget *fk_meter_new_for_phase (FkSession *session, int phase, GtkSizeGroup *names);
