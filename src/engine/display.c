/* A game's fades, texts and switches. */
#include "engine/digits.h"
#include "engine/engine.h"

enum { HIGHEST_SCORE = 99999 };

/* A level that is being left must reach black. */
void
fk_fade (FkWorld *world, int brightness)
{
  FkEngine *engine = fk_engine_of (world);
  FkColours *colours = &engine->colours;
  if (engine->next_level != FK_NONE)
    return;
  colours->wanted_brightness = (int16_t) fk_clamp (brightness, 0, FK_FULL_BRIGHTNESS);
}

int
fk_brightness (const FkWorld *world)
{
  return fk_engine_of (world)->colours.brightness;
}

static bool
show (FkWorld *world, FkTextPlace place, FkPosition at, const char *text, int length)
{
  FkEngine *engine = fk_engine_of (world);
  fk_probe_count (FK_WORK_TEXT, 1);
  if (place == FK_ON_PANEL)
    return fk_panel_text_set (&engine->screen.panel_text, &engine->stage.level->panel, at, text, length);
  return fk_texts_set (&engine->texts, place, at, text, length);
}

bool
fk_text_show (FkWorld *world, FkTextPlace place, int x, int y, const char *text)
{
  int length = 0;
  while (length < FK_TEXT_LENGTH && text[length] != '\0')
    length++;
  return show (world, place, (FkPosition){ x, y }, text, length) && text[length] == '\0';
}

bool
fk_number_show (FkWorld *world, FkTextPlace place, int x, int y, int32_t number, int digits)
{
  char text[1 + FK_MOST_DIGITS];
  text[0] = '-'; /* GCC would write an initialiser as longs, at an address that may be odd */
  char *end =
      fk_write_digits (text + (number < 0), number < 0 ? -(uint32_t) number : (uint32_t) number, digits);
  return show (world, place, (FkPosition){ x, y }, text, (int) (end - text));
}

void
fk_text_clear (FkWorld *world, FkTextPlace place)
{
  FkEngine *engine = fk_engine_of (world);
  if (place == FK_ON_PANEL)
    fk_panel_text_clear (&engine->screen.panel_text);
  else
    fk_texts_clear (&engine->texts, place);
}

static void
write_score (char line[FK_SCORE_LINE_LENGTH], uint32_t score, int bars)
{
  static const char pieces[] = { FK_GAUGE_EMPTY, FK_GAUGE_HALF, FK_GAUGE_FULL };
  char *at = fk_write_digits (line, score < HIGHEST_SCORE ? score : HIGHEST_SCORE, FK_SCORE_DIGITS);
  while (at < line + FK_GAUGE_AT)
    *at++ = ' ';
  for (bars = fk_max (bars, 0); at < line + FK_SCORE_LINE_LENGTH; bars -= 2)
    *at++ = pieces[fk_clamp (bars, 0, 2)];
}

/* Hardware sprites show five characters and a gauge, so they can take a line that begins like that. */
static bool
suits_sprites (const char *text, int length)
{
  for (int i = FK_SCORE_DIGITS; i < length && i <= FK_SCORE_LINE_LENGTH; i++)
    if (text[i] != ' ' && (i < FK_GAUGE_AT || i == FK_SCORE_LINE_LENGTH))
      return false;
  return true;
}

FK_RARE void
fk_score_line_show (FkWorld *world, int y, const char *text, int length)
{
  FkEngine *engine = fk_engine_of (world);
  const FkStage *stage = &engine->stage;
  const FkPackPanel *panel = &stage->level->panel;
  FkPosition at = { FK_SCORE_LINE_X, FK_SCORE_LINE_Y + y };
  if (fk_u16 (panel->height) > 0) {
    show (world, FK_ON_PANEL, (FkPosition){ fk_u16 (panel->score_x), fk_u16 (panel->score_y) + y }, text,
          length);
    return;
  }

  if (y == 0 && fk_stage_has (stage, FK_LEVEL_SCORE_SPRITES) && suits_sprites (text, length)) {
    for (char *to = engine->score; to < engine->score + FK_SCORE_LINE_LENGTH; length--)
      *to++ = (char) (length > 0 ? *text++ : ' ');
    engine->sprite_score = engine->score;
    at.x += FK_SCORE_LINE_LENGTH * FK_CHARACTER_SIZE;
  }
  if (length > 0)
    show (world, FK_ON_VIEW, at, text, length);
}

void
fk_score_show (FkWorld *world, uint32_t score, int bars)
{
  char line[FK_SCORE_LINE_LENGTH];
  if (!fk_stage_has (world->stage, FK_LEVEL_SCORE_LINE))
    return;
  write_score (line, score, bars);
  fk_score_line_show (world, 0, line, FK_SCORE_LINE_LENGTH);
}

unsigned
fk_switches (const FkWorld *world)
{
  const FkEngine *engine = fk_engine_of (world);
  return (engine->shows_objects ? FK_SHOW_OBJECTS : 0) | (engine->shows_wireframe ? FK_SHOW_WIREFRAME : 0)
         | (engine->shows_timing ? FK_SHOW_TIMING : 0);
}

void
fk_set_switches (FkWorld *world, unsigned switches)
{
  FkEngine *engine = fk_engine_of (world);
  engine->shows_objects = switches & FK_SHOW_OBJECTS;
  engine->shows_wireframe = switches & FK_SHOW_WIREFRAME;
  engine->shows_timing = switches & FK_SHOW_TIMING;
}
