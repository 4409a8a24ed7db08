/* The art pane's pages, and the dialogs that they open. */
#pragma once

#include "editor/session-box.h"

/* Each adds the commands that its buttons run. */
#define FK_TYPE_TILES_PAGE (fk_tiles_page_get_type ())
G_DECLARE_FINAL_TYPE (FkTilesPage, fk_tiles_page, FK, TILES_PAGE, FkSessionBox)
#define FK_TYPE_SURFACES_PAGE (fk_surfaces_page_get_type ())
G_DECLARE_FINAL_TYPE (FkSurfacesPage, fk_surfaces_page, FK, SURFACES_PAGE, FkSessionBox)
#define FK_TYPE_ANIMATION_PAGE (fk_animation_page_get_type ())
G_DECLARE_FINAL_TYPE (FkAnimationPage, fk_animation_page, FK, ANIMATION_PAGE, FkSessionBox)
#define FK_TYPE_OBJECTS_PAGE (fk_objects_page_get_type ())
G_DECLARE_FINAL_TYPE (FkObjectsPage, fk_objects_page, FK, OBJECTS_PAGE, FkSessionBox)
#define FK_TYPE_PREFABS_PAGE (fk_prefabs_page_get_type ())
G_DECLARE_FINAL_TYPE (FkPrefabsPage, fk_prefabs_page, FK, PREFABS_PAGE, FkSessionBox)
#define FK_TYPE_PALETTE_PAGE (fk_palette_page_get_type ())
G_DECLARE_FINAL_TYPE (FkPalettePage, fk_palette_page, FK, PALETTE_PAGE, FkSessionBox)

void fk_tile_commands_add (FkSession *session);

/* These work on what the session has selected. */
void fk_pixel_editor_open (FkSession *session);
void fk_terrain_editor_open (FkSession *session);
void fk_surface_names_open (FkSession *session);
void fk_type_editor_open (FkSession *session);
void fk_game_art_dialog_open (FkSession *session);
