/* The score as hardware sprites: the digits over the gauge, set closely enough for two pairs to hold them. */
#include "engine/video/amiga/sprites.h"
#include "engine/video/font.h"

enum { PITCH = 6, GLYPH_WIDTH = 5, GAUGE_ROW = 9, ROWS = GAUGE_ROW + FK_GLYPH_ROWS + 1, PAIRS = 2 };

static void
add_ink (uint32_t *rows, const char *characters, int count)
{
  for (int shift = 32 - GLYPH_WIDTH; count > 0; count--, shift -= PITCH) {
    const uint8_t *glyph = fk_font_glyph (*characters++);
    for (int y = 0; y < FK_GLYPH_ROWS; y++)
      rows[y] |= (uint32_t) glyph[y] << shift;
  }
}

/* Two planes, from the lowest two bits of each colour. */
FK_INLINE FkBe32
planes_of (uint16_t ink, uint16_t shadow, uint16_t light, uint16_t dark)
{
  uint16_t first = (light & 1 ? ink : 0) | (dark & 1 ? shadow : 0);
  uint16_t second = (light & 2 ? ink : 0) | (dark & 2 ? shadow : 0);
  return fk_be32 ((uint32_t) first << 16 | second);
}

static FK_COLD void
draw (const FkScreen *screen, FkBe32 *const *evens)
{
  uint16_t light = fk_u16 (screen->stage->level->effects.sprite_lightest);
  uint16_t dark = fk_u16 (screen->stage->level->effects.sprite_darkest);
  uint32_t rows[ROWS] = { 0 };
  add_ink (rows, screen->score, FK_SCORE_DIGITS);
  add_ink (rows + GAUGE_ROW, screen->score + FK_GAUGE_AT, FK_GAUGE_LENGTH);

  for (int y = 0; y < ROWS; y++) {
    uint32_t ink = rows[y];
    uint32_t shadow = y > 0 ? rows[y - 1] >> 1 & ~ink : 0;
    for (int pair = PAIRS - 1; pair >= 0; pair--, ink >>= 16, shadow >>= 16) {
      evens[pair][y] = planes_of ((uint16_t) ink, (uint16_t) shadow, light, dark);
      fk_odd_channel (&screen->amiga.multiplexer, evens[pair])[y] =
          planes_of ((uint16_t) ink, (uint16_t) shadow, light >> 2, dark >> 2);
    }
  }
  fk_probe_count (FK_WORK_CHARACTER, 4); /* about as long */
}

FK_COLD void
fk_amiga_place_score (FkScreen *screen)
{
  FkBe32 *evens[PAIRS];
  for (uint16_t pair = 0; pair < (uint16_t) PAIRS; pair++)
    evens[pair] = fk_sprite_pair_add (&screen->amiga.multiplexer, pair,
                                      screen->geometry.ripple + FK_SCORE_LINE_X + FK_TILE_SIZE * pair,
                                      FK_SCORE_LINE_Y, ROWS);

  char *drawn = screen->buffer->amiga.sprite_score;
  bool changed = false;
  for (int place = 0; place < FK_SCORE_LINE_LENGTH; place++) {
    changed |= drawn[place] != screen->score[place];
    drawn[place] = screen->score[place];
  }
  if (changed)
    draw (screen, evens);
}
