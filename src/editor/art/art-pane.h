/* The art pane: the pages Tiles, Surfaces, Animation, Objects, Palette and Effects. */
#pragma once

#include "editor/session.h"

/* Also adds their commands. */
GtkWidget *fk_art_pane_new (FkSession *session);
/* The properties of the selected objects. */
GtkWidget *fk_object_properties_new (FkSession *session);
