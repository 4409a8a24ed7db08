/* The art pane's pages, and the dialogs that they open. */
#pragma once

#include "editor/session.h"

/* Each adds the commands that its buttons run. */
GtkWidget *fk_tiles_page_new (FkSession *session);
GtkWidget *fk_surfaces_page_new (FkSession *session);
GtkWidget *fk_animation_page_new (FkSession *session);
GtkWidget *fk_objects_page_new (FkSession *session);
GtkWidget *fk_palette_page_new (FkSession *session);

void fk_tile_commands_add (FkSession *session);

/* These work on what the session has selected. */
void fk_pixel_editor_open (FkSession *session);
void fk_uses_dialog_open (FkSession *session);
void fk_terrain_editor_open (FkSession *session);
void fk_surface_names_open (FkSession *session);
void fk_type_editor_open (FkSession *session);
void fk_game_art_dialog_open (FkSession *session);
void fk_cutter_dialog_open (FkSession *session);

typedef struct {
  const char *title;
  const char *question;
  const char *accept;
  const char *without; /* the label of a button that answers with no tile, or NULL */
  void (*answered) (FkSession *session, const GArray *tiles);
} FkTileQuestion;

void fk_ask_for_tiles (FkSession *session, const FkTileQuestion *question);
