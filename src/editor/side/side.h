/* The panes at the window's left. */
#pragma once

#include "editor/session-box.h"

/* These two also add the commands of the Level menu. The second has a tab for the list of objects. */
#define FK_TYPE_LEVELS_PANE (fk_levels_pane_get_type ())
G_DECLARE_FINAL_TYPE (FkLevelsPane, fk_levels_pane, FK, LEVELS_PANE, FkSessionBox)

#define FK_TYPE_LAYERS_PANE (fk_layers_pane_get_type ())
G_DECLARE_FINAL_TYPE (FkLayersPane, fk_layers_pane, FK, LAYERS_PANE, FkSessionBox)

#define FK_TYPE_PROPERTIES_PANE (fk_properties_pane_get_type ())
G_DECLARE_FINAL_TYPE (FkPropertiesPane, fk_properties_pane, FK, PROPERTIES_PANE, FkSessionBox)

GtkWidget *fk_minimap_new (FkSession *session);
