/* A picture as a level's panel, which has colours of its own. */
#pragma once

#include <gio/gio.h>

#include "base/report.h"
#include "model/picture.h"

/* Any picture format. `colours` gets an array of FkColour. A palette that a panel can have keeps its order;
 * other colours go from dark to light. FK_ERROR_COLOURS means that `reduce` would help. */
gboolean fk_import_panel_read (GFile *file, gboolean reduce, FkPicture **picture, GArray **colours,
                               FkNotices *notices, GError **error);
