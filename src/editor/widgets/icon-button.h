/* A flat button with an icon, whose tooltip is also its accessible name. It leaves the focus where it is, and
 * has an entry hand in what was typed before it acts. */
#pragma once

#include <gtk/gtk.h>

#define FK_TYPE_ICON_BUTTON (fk_icon_button_get_type ())
G_DECLARE_FINAL_TYPE (FkIconButton, fk_icon_button, FK, ICON_BUTTON, GtkButton)
