/* A palette drawn as rows of squares. */
#pragma once

#include "editor/drawing.h"
#include "model/target.h"

enum { FK_SWATCHES_IN_ROW = 16 };

FkArea fk_swatch_area (guint index, int size);
/* The nearest of `count` swatches. */
guint fk_swatch_at (FkPoint at, int size, guint count);
int fk_swatches_height (guint count, int size);
/* As `target` shows the colours, or as they are if that is NULL. */
void fk_swatches_draw (cairo_t *cr, const FkPalette *palette, const FkTarget *target, int size);
