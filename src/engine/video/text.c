#include "engine/video/text.h"

#include "engine/video/font.h"

enum { N_IMAGES = FK_TEXT_LENGTH / FK_CHARACTERS_IN_IMAGE, WORDS = FK_CHARACTERS_IN_IMAGE / 2 };

static uint16_t
image_size (const FkGeometry *geometry)
{
  return (uint16_t) fk_image_size (geometry->planes, geometry->mask_planes, WORDS, FK_CHARACTER_SIZE);
}

uint32_t
fk_text_size (const FkGeometry *geometry)
{
  return fk_multiply (N_IMAGES, image_size (geometry));
}

void
fk_text_start (FkText *text, const FkStage *stage)
{
  const FkGeometry *geometry = &stage->plan.geometry;
  FkAddress room = stage->setup.chip + stage->plan.text;
  text->stage = stage;
  text->length = 0;
  __builtin_memset (text->drawn, ' ', sizeof text->drawn);
  __builtin_memset (fk_stage_memory (stage, room), 0, fk_text_size (geometry));
  for (int i = 0; i < N_IMAGES; i++, room += image_size (geometry))
    text->images[i] = fk_image_at (geometry, room, WORDS, FK_CHARACTER_SIZE);
}

static void
draw_character (FkText *text, unsigned place, char character)
{
  const FkStage *stage = text->stage;
  const FkImage *image = &text->images[place / FK_CHARACTERS_IN_IMAGE];
  uint8_t *pixels = fk_stage_memory (stage, image->pixels + place % FK_CHARACTERS_IN_IMAGE);
  uint8_t *mask = fk_stage_memory (stage, image->mask + place % FK_CHARACTERS_IN_IMAGE);
  const uint8_t *glyph = fk_font_glyph (character);
  FkGlyphRow row = { 0 };

  for (int y = 0; y < FK_CHARACTER_SIZE; y++) {
    row = fk_glyph_row (glyph, y, row);
    uint16_t light = fk_u16 (stage->level->lightest);
    uint16_t dark = fk_u16 (stage->level->darkest);
    for (uint16_t left = stage->plan.geometry.planes; left > 0;
         left--, light >>= 1, dark >>= 1, pixels += FK_CHARACTERS_IN_IMAGE)
      *pixels = (light & 1 ? row.ink : 0) | (dark & 1 ? row.shadow : 0);
    for (uint16_t left = stage->plan.geometry.mask_planes; left > 0; left--, mask += FK_CHARACTERS_IN_IMAGE)
      *mask = row.ink | row.shadow;
  }
  text->drawn[place] = character;
  fk_probe_count (FK_WORK_CHARACTER, 1);
}

void
fk_text_set (FkText *text, const char *line)
{
  int old_length = text->length;
  int length = 0;
  while (length < FK_TEXT_LENGTH && line[length] != '\0')
    length++;

  for (int place = 0; place < fk_max (length, old_length); place++) {
    char character = (char) (place < length ? line[place] : ' ');
    if (character != text->drawn[place])
      draw_character (text, (unsigned) place, character);
  }
  text->length = length;
}

void
fk_text_plot (const FkText *text, FkPlots *plots, int x, int y)
{
  const FkImage *image = text->images;
  for (int place = 0; place < text->length; place += FK_CHARACTERS_IN_IMAGE, image++)
    fk_plots_add_overlay (plots, image, x + place * FK_CHARACTER_SIZE, y);
}
