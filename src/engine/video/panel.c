#include "engine/video/panel.h"

#include "engine/video/font.h"

enum { PLANE_BYTES = 2 * FK_PANEL_WORDS };

static void
clear_line (FkPanelLine *line)
{
  __builtin_memset (line->characters, ' ', sizeof line->characters);
}

static bool
is_blank (const FkPanelLine *line)
{
  for (int column = 0; column < FK_PANEL_COLUMNS; column++)
    if (line->characters[column] != ' ')
      return false;
  return true;
}

/* The number of the line at y, which is made if need be; FK_MAX_PANEL_LINES if all are in use. */
static uint16_t
find_line (FkPanelText *text, uint16_t y)
{
  uint16_t number = 0;
  for (const FkPanelLine *line = text->lines; number < text->n_lines; line++, number++)
    if (line->y == y)
      return number;

  FkPanelLine *line = text->lines;
  for (number = 0; number < text->n_lines && !is_blank (line); number++)
    line++;
  if (number < FK_MAX_PANEL_LINES) {
    text->n_lines = (uint16_t) fk_max (text->n_lines, number + 1);
    line->y = y;
    clear_line (line);
    __builtin_memset (text->lengths[number], 0, FK_PANEL_COLUMNS);
  }
  return number;
}

bool
fk_panel_text_set (FkPanelText *text, const FkPackPanel *panel, FkPosition at, const char *characters,
                   int length)
{
  unsigned column = (unsigned) at.x / FK_CHARACTER_SIZE;
  if (column >= FK_PANEL_COLUMNS || at.y < 0 || at.y > fk_u16 (panel->height) - FK_CHARACTER_SIZE)
    return false;
  uint16_t number = find_line (text, (uint16_t) at.y);
  if (number == FK_MAX_PANEL_LINES)
    return false;

  int shown = fk_min (length, (int) (FK_PANEL_COLUMNS - column));
  char *to = text->lines[number].characters + column;
  uint8_t *old_length = &text->lengths[number][column];
  bool has_changed = false;
  for (int i = 0; i < fk_max (shown, *old_length); i++) {
    char character = (char) (i < shown ? characters[i] : ' ');
    has_changed |= to[i] != character;
    to[i] = character;
  }
  *old_length = (uint8_t) shown;
  text->serial += has_changed;
  return shown == length;
}

void
fk_panel_text_clear (FkPanelText *text)
{
  for (FkPanelLine *line = text->lines; line < text->lines + text->n_lines; line++)
    clear_line (line);
  __builtin_memset (text->lengths, 0, sizeof text->lengths);
  text->serial++;
}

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
  copy->serial = 0;
  for (FkPanelLine *drawn = copy->drawn; drawn < copy->drawn + FK_MAX_PANEL_LINES; drawn++)
    clear_line (drawn);
}

static FK_COLD void
draw_character (FkPanelCopy *copy, const FkStage *stage, FkPanelLine *drawn, uint16_t byte, char character)
{
  const FkPackPanel *panel = &stage->level->panel;
  uint16_t planes = fk_u16 (panel->planes);
  const uint8_t *from = (const uint8_t *) FK_LEVEL_TABLE (stage, panel.pixels) + byte
                        + fk_multiply (drawn->y, (uint16_t) (PLANE_BYTES * planes));
  uint8_t *line = copy->pixels + fk_multiply (drawn->y, copy->line_step)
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
  drawn->characters[byte] = character;
  fk_probe_count (FK_WORK_CHARACTER, 1);
}

static void
draw_line (FkPanelCopy *copy, const FkStage *stage, FkPanelLine *drawn, const FkPanelLine *line)
{
  for (uint16_t four = 0; four < (uint16_t) (FK_PANEL_COLUMNS / 4); four++)
    for (uint16_t column = 4 * four; drawn->fours[four] != line->fours[four]; column++)
      if (drawn->characters[column] != line->characters[column])
        draw_character (copy, stage, drawn, column, line->characters[column]);
}

/* A line that has moved or gone is erased before any is drawn, since their rows may overlap. */
FK_COLD void
fk_panel_draw_changes (FkPanelCopy *copy, const FkStage *stage, const FkPanelText *text)
{
  const FkPanelLine *end = text->lines + text->n_lines;
  FkPanelLine *drawn = copy->drawn;
  for (const FkPanelLine *line = text->lines; line < end; line++, drawn++)
    if (drawn->y != line->y || is_blank (line)) {
      FkPanelLine blank;
      clear_line (&blank);
      draw_line (copy, stage, drawn, &blank);
      drawn->y = line->y;
    }
  drawn = copy->drawn;
  for (const FkPanelLine *line = text->lines; line < end; line++, drawn++)
    draw_line (copy, stage, drawn, line);
  copy->serial = text->serial;
}
