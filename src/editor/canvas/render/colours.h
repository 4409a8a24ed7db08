/* The colours in which the canvas shows a level: its palette's own, or those that a target makes of them. */
#pragma once

#include "model/effects.h"

typedef struct {
  guint32 argb[FK_CLEAR + 1]; /* of each pixel value */
} FkColourTable;

/* A palette entry that has a gradient is composed in a key colour, which no other entry has, and is then
 * recoloured row by row. The key is one of the gradient's own colours, or nearly, since a pixel that has been
 * mixed with another keeps its share of it. */
typedef struct {
  guint32 key;
  guint gradient; /* among the level's */
} FkGradientKey;

/* Two can be compared by their bytes. */
typedef struct {
  FkColourTable front, back;
  guint n_back_layers; /* of those shown, from the bottom */
  guint32 backdrop;
  int n_keys;
  FkGradientKey keys[2 * FK_MAX_GRADIENTS];
} FkLevelColours;

/* `target` is NULL for the palette's own. */
void fk_level_colours_init (FkLevelColours *self, FkDocument *document, const FkLevel *level,
                            const FkTarget *target);
/* Recolours a row of pixels that shows line `y` of the map. Gradients that are fixed to the view begin at
 * `camera_y`. */
void fk_level_colours_shade (const FkLevelColours *self, const FkLevel *level, const FkTarget *target, int y,
                             int camera_y, guint32 *row, int width);
