/* The sections of the effects page. Each is about the current level. */
#pragma once

#include "editor/session-box.h"

#define FK_WATCH_EFFECTS FK_WATCH_COLOURS " edited::project settled"

#define FK_TYPE_GRADIENTS_SECTION (fk_gradients_section_get_type ())
G_DECLARE_FINAL_TYPE (FkGradientsSection, fk_gradients_section, FK, GRADIENTS_SECTION, FkSessionBox)

#define FK_TYPE_PANEL_SECTION (fk_panel_section_get_type ())
G_DECLARE_FINAL_TYPE (FkPanelSection, fk_panel_section, FK, PANEL_SECTION, FkSessionBox)

#define FK_TYPE_WATER_SECTION (fk_water_section_get_type ())
G_DECLARE_FINAL_TYPE (FkWaterSection, fk_water_section, FK, WATER_SECTION, FkSessionBox)

#define FK_TYPE_SPRITES_SECTION (fk_sprites_section_get_type ())
G_DECLARE_FINAL_TYPE (FkSpritesSection, fk_sprites_section, FK, SPRITES_SECTION, FkSessionBox)
