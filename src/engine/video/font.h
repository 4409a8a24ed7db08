/* The built-in font: capitals, digits and signs, five pixels by seven. */
#pragma once

#include "engine/firkin.h"

enum { FK_GLYPH_ROWS = 7 };

/* Its rows, with the leftmost pixel in bit 4. Small letters become capitals, and the unknown a "?". */
const uint8_t *fk_font_glyph (char character);

/* A row of a character's eight pixels. Its shadow falls one right and one down. */
typedef struct {
  uint8_t ink, shadow;
} FkGlyphRow;

static inline FkGlyphRow
fk_glyph_row (const uint8_t *glyph, int y, FkGlyphRow above)
{
  uint8_t ink = y < FK_GLYPH_ROWS ? (uint8_t) (glyph[y] << 2) : 0;
  return (FkGlyphRow){ ink, (uint8_t) (above.ink >> 1 & ~ink) };
}
