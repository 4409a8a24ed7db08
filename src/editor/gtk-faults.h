/* Workarounds for faults in GTK, which show on a busy machine or a slow disk. */
#pragma once

#include <gtk/gtk.h>

/* Call once, before GTK starts. Each applies only to the versions of GTK that need it. */
void fk_avoid_gtk_faults (void);
