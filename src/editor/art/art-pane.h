/* The art pane: the pages Tiles, Surfaces, Animation, Objects, Prefabs, Palette and Effects. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_ART_PANE (fk_art_pane_get_type ())
G_DECLARE_FINAL_TYPE (FkArtPane, fk_art_pane, FK, ART_PANE, FkSessionBox)

GtkWidget *fk_art_pane_new (FkSession *session);
/* The properties of the selected objects. */
GtkWidget *fk_object_properties_new (FkSession *session);
