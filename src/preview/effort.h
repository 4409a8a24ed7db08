/* The last frame's work, in a form that can be added to other work. */
#pragma once

#include "preview/preview.h"

/* Raster lines, averaged over where in the display's frame the work might start. Plotting also bears
 * the time that an Amiga's copper and sprites take from the rest. */
double fk_preview_effort (const FkPreview *self, FkPhase phase);
/* What the frame has saved by having no object in hardware sprites, or none at the bottom of the view. */
double fk_preview_unused_sprite_effort (const FkPreview *self);
