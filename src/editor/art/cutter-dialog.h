/* The sprite cutter's dialog and its two larger parts: the sheet, and the frames with their cycles. */
#pragma once

#include "editor/widgets/board.h"

typedef struct {
  FkPanel panel;
  FkId sprite;
  FkPanel *sheet_view, *cycle_list;
  GtkWidget *sprites, *sprite_tools, *details, *hint;
  GtkWidget *name, *sheet, *cut, *width, *height, *cut_margin, *cut_spacing, *cut_transparent, *cut_x, *cut_y;
  GtkWidget *picking;
} FkCutterDialog;

/* NULL if the project has none. */
const FkSprite *fk_cutter_dialog_sprite (FkCutterDialog *self);
const FkPicture *fk_cutter_dialog_sheet (FkCutterDialog *self);

FkPanel *fk_sheet_view_new (FkCutterDialog *dialog);
FkPanel *fk_cycle_list_new (FkCutterDialog *dialog);

#define FK_WATCH_SPRITE_LOOKS FK_WATCH_COLOURS " edited::sprite edited::sheet"
