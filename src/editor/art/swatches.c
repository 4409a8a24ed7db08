#include "editor/art/swatches.h"

FkArea
fk_swatch_area (guint index, int size)
{
  return (FkArea){ (int) index % FK_SWATCHES_IN_ROW * size, (int) index / FK_SWATCHES_IN_ROW * size, size,
                   size };
}

guint
fk_swatch_at (FkPoint at, int size, guint count)
{
  FkPoint cell = fk_point_divide (at, size);
  int index = MAX (cell.y, 0) * FK_SWATCHES_IN_ROW + CLAMP (cell.x, 0, FK_SWATCHES_IN_ROW - 1);
  return MIN ((guint) index, MAX (count, 1) - 1);
}

int
fk_swatches_height (guint count, int size)
{
  return (int) (MAX (count, 1) + FK_SWATCHES_IN_ROW - 1) / FK_SWATCHES_IN_ROW * size;
}

void
fk_swatches_draw (cairo_t *cr, const FkPalette *palette, const FkTarget *target, int size)
{
  for (guint i = 0; i < palette->colours->len; i++) {
    FkArea area = fk_swatch_area (i, size);
    FkColour colour = fk_palette_colour (palette, i);
    fk_fill_area (cr, area, 0x808080, 0.5);
    fk_fill_area (cr, (FkArea){ area.x + 1, area.y + 1, size - 2, size - 2 },
                  target != NULL ? fk_target_colour (target, colour) : colour, 1);
  }
}
