/* What the starter project's files share. */
#pragma once

#include "model/document.h"

/* The palette: four groups from dark to light, with the blues last. */
enum {
  FK_INK_BLACK,
  FK_INK_RED, /* not for backgrounds, since its shadow is black */
  FK_INK_SLATE,
  FK_INK_SILVER,
  FK_INK_UMBER,
  FK_INK_BROWN,
  FK_INK_TAN,
  FK_INK_SAND,
  FK_INK_PINE,
  FK_INK_GREEN,
  FK_INK_GRASS,
  FK_INK_LIME,
  FK_INK_NAVY,
  FK_INK_BLUE,
  FK_INK_SKY,
  FK_INK_WHITE,
  FK_N_INKS
};

extern const FkColour fk_starter_colours[FK_N_INKS];

/* Frames of 16 pixels stand side by side in `art`, where a hex digit is an ink and a dot is clear. */
FkSprite *fk_starter_sprite_new (const char *name, const char *const *art, int height);
/* Adds every tile, and notes in `legend` the cell that each character of the level's plan stands for. */
void fk_starter_add_tiles (FkDocument *document, FkId palette, FkCell legend[128]);
/* Returns the walker's type. */
FkId fk_starter_add_objects (FkDocument *document);
