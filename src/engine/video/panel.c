#include "engine/video/panel.h"

#include "engine/video/font.h"

enum { PLANE_BYTES = 2 * FK_PANEL_WORDS };

void
fk_panel_draw (FkPanelCopy *copy, const FkStage *stage)
{
  const FkPackPanel *panel = &stage->level->panel;
  const FkBe16 *from = FK_LEVEL_TABLE (stage, panel.pixels);
  uint8_t *line = copy->pixels;
  for (uint16_t y = 0; y < fk_u16 (panel->height); y++, line += copy->line_step)
    for (uint16_t plane = 0; plane < fk_u16 (panel->planes); plane++) {
      uint8_t *to = line + fk_multiply (plane, copy->plane_step);
      for (int word = 0; word < FK_PANEL_WORDS; word++, to += copy->word_step)
        *(FkBe16 *) to = *from++;
    }
  __builtin_memset (copy->drawn, ' ', sizeof copy->drawn);
}

static FK_COLD void
draw_character (FkPanelCopy *copy, const FkStage *stage, uint16_t place, char character)
{
  const FkPackPanel *panel = &stage->level->panel;
  uint16_t byte = (uint16_t) (fk_u16 (panel->score_x) / 8 + place);
  uint16_t planes = fk_u16 (panel->planes);
  const uint8_t *from = (const uint8_t *) FK_LEVEL_TABLE (stage, panel.pixels) + byte
                        + fk_multiply (fk_u16 (panel->score_y), (uint16_t) (PLANE_BYTES * planes));
  uint8_t *line = copy->pixels + fk_multiply (fk_u16 (panel->score_y), copy->line_step)
                  + fk_multiply (byte / 2, copy->word_step) + byte % 2;
  const uint8_t *glyph = fk_font_glyph (character);
  FkGlyphRow row = { 0 };

  for (int y = 0; y < FK_CHARACTER_SIZE; y++, line += copy->line_step) {
    row = fk_glyph_row (glyph, y, row);
    uint16_t light = fk_u16 (panel->lightest);
    uint16_t dark = fk_u16 (panel->darkest);
    uint8_t *to = line;
    for (uint16_t left = planes; left > 0;
         left--, light >>= 1, dark >>= 1, from += PLANE_BYTES, to += copy->plane_step)
      *to = (uint8_t) ((*from & ~(row.ink | row.shadow)) | (light & 1 ? row.ink : 0)
                       | (dark & 1 ? row.shadow : 0));
  }
  copy->drawn[place] = character;
  fk_probe_count (FK_WORK_CHARACTER, 1);
}

FK_COLD bool
fk_panel_show_score (FkPanelCopy *copy, const FkStage *stage, const char *score)
{
  bool changed = false;
  if (score == NULL || fk_u16 (stage->level->panel.score_y) == FK_NONE)
    return false;
  for (uint16_t place = 0; place < (uint16_t) FK_SCORE_LINE_LENGTH; place++)
    if (score[place] != copy->drawn[place]) {
      draw_character (copy, stage, place, score[place]);
      changed = true;
    }
  return changed;
}
