/* Workarounds for faults in GTK, which show on a busy machine or a slow disk. */
#pragma once

#include <gtk/gtk.h>

/* Call once, before GTK starts. Each applies only to the versions of GTK that need it. */
void fk_avoid_gtk_faults (void);

/* Gives a widget a gesture for drags with any button. The widget owns it. */
GtkGesture *fk_add_drag_gesture (GtkWidget *widget);
