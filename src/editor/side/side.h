/* The panes at the window's left. */
#pragma once

#include "editor/session-box.h"

/* These two also add the commands of the Level menu. */
GtkWidget *fk_levels_pane_new (FkSession *session);
GtkWidget *fk_layers_pane_new (FkSession *session);

#define FK_TYPE_PROPERTIES_PANE (fk_properties_pane_get_type ())
G_DECLARE_FINAL_TYPE (FkPropertiesPane, fk_properties_pane, FK, PROPERTIES_PANE, FkSessionBox)

GtkWidget *fk_minimap_new (FkSession *session);
