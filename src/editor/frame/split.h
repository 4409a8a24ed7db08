/* Makes a GtkPaned remember the size of the child that does not resize, and hide while both its children do.
 */
#pragma once

#include <gtk/gtk.h>

/* The paned's "name" is its key in the settings. `size` holds until the designer moves the divider. */
void fk_split_set_up (GtkPaned *paned, int size);
