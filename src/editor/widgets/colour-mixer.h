/* Sliders for a colour, in the steps that the target can show. A drag is one undo step.
 *
 *   "changed"   the designer has mixed another colour, which the handler stores */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_COLOUR_MIXER (fk_colour_mixer_get_type ())
G_DECLARE_FINAL_TYPE (FkColourMixer, fk_colour_mixer, FK, COLOUR_MIXER, FkSessionBox)

FkColour fk_colour_mixer_colour (FkColourMixer *self);
void fk_colour_mixer_set_colour (FkColourMixer *self, FkColour colour);
