/* Sliders for a colour, in the steps that the target can show. A drag is one undo step. */
#pragma once

#include "editor/session.h"

typedef struct FkColourMixer FkColourMixer;

/* Makes the edit that gives the owner's thing this colour. */
typedef void (*FkColourMixed) (gpointer owner, FkColour colour);

FkColourMixer *fk_colour_mixer_new (FkSession *session, FkColourMixed mixed, gpointer owner);
GtkWidget *fk_colour_mixer_widget (FkColourMixer *self);
void fk_colour_mixer_show (FkColourMixer *self, FkColour colour);
