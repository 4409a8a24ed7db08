/* A button that shows one of a palette's entries, and opens the palette to choose another.
 *
 *   "changed"   the designer has chosen one */
#pragma once

#include <gtk/gtk.h>

#include "model/records/palette.h"

#define FK_TYPE_COLOUR_CHOICE (fk_colour_choice_get_type ())
G_DECLARE_FINAL_TYPE (FkColourChoice, fk_colour_choice, FK, COLOUR_CHOICE, GtkBox)

GtkWidget *fk_colour_choice_new (void);
void fk_colour_choice_set (FkColourChoice *self, const FkPalette *palette, int index);
int fk_colour_choice_get (FkColourChoice *self);
