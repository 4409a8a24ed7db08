#include "engine/video/text.h"

#include "engine/video/font.h"

enum { WORDS = FK_PIECE_LENGTH / 2 };

static uint16_t
image_size (const FkGeometry *geometry)
{
  return (uint16_t) fk_image_size (geometry->planes, geometry->mask_planes, WORDS, FK_CHARACTER_SIZE);
}

uint32_t
fk_text_size (const FkGeometry *geometry)
{
  return fk_multiply (FK_MAX_TEXT_PIECES, image_size (geometry));
}

void
fk_texts_start (FkTexts *texts, const FkStage *stage)
{
  const FkGeometry *geometry = &stage->plan.geometry;
  FkAddress room = stage->setup.chip + stage->plan.text;
  texts->stage = stage;
  texts->shown = texts->unused = NULL;
  __builtin_memset (fk_stage_memory (stage, room), 0, fk_text_size (geometry));
  for (FkTextPiece *piece = texts->pieces; piece < texts->pieces + FK_MAX_TEXT_PIECES; piece++) {
    *piece = (FkTextPiece){ .next = texts->unused,
                            .image = fk_image_at (geometry, room, WORDS, FK_CHARACTER_SIZE),
                            .drawn = "    " };
    texts->unused = piece;
    room += image_size (geometry);
  }
}

static FK_COLD void
draw_character (const FkStage *stage, FkTextPiece *piece, uint16_t column, char character)
{
  uint8_t *pixels = fk_stage_memory (stage, piece->image.pixels + column);
  uint8_t *mask = fk_stage_memory (stage, piece->image.mask + column);
  const uint8_t *glyph = fk_font_glyph (character);
  FkGlyphRow row = { 0 };

  for (int y = 0; y < FK_CHARACTER_SIZE; y++) {
    row = fk_glyph_row (glyph, y, row);
    uint16_t light = fk_u16 (stage->level->lightest);
    uint16_t dark = fk_u16 (stage->level->darkest);
    for (uint16_t left = stage->plan.geometry.planes; left > 0;
         left--, light >>= 1, dark >>= 1, pixels += FK_PIECE_LENGTH)
      *pixels = (light & 1 ? row.ink : 0) | (dark & 1 ? row.shadow : 0);
    for (uint16_t left = stage->plan.geometry.mask_planes; left > 0; left--, mask += FK_PIECE_LENGTH)
      *mask = row.ink | row.shadow;
  }
  piece->drawn[column] = character;
  fk_probe_count (FK_WORK_CHARACTER, 1);
}

static bool
is_blank (const char *text, int from, int length)
{
  for (int i = from; i < length && i < from + FK_PIECE_LENGTH; i++)
    if (text[i] != ' ')
      return false;
  return true;
}

static void
draw_piece (const FkTexts *texts, FkTextPiece *piece, const char *text, int length)
{
  for (uint16_t column = 0; column < (uint16_t) FK_PIECE_LENGTH; column++) {
    char character = (char) (piece->number + column < length ? text[piece->number + column] : ' ');
    if (character != piece->drawn[column])
      draw_character (texts->stage, piece, column, character);
  }
}

static void
remove_piece (FkTexts *texts, FkTextPiece **link)
{
  FkTextPiece *piece = *link;
  *link = piece->next;
  piece->next = texts->unused;
  texts->unused = piece;
}

bool
fk_texts_set (FkTexts *texts, FkTextPlace place, FkPosition at, const char *text, int length)
{
  unsigned kept = 0; /* a bit for each piece of this text */
  FkTextPiece **link = &texts->shown;
  for (FkTextPiece *piece; (piece = *link) != NULL;) {
    if (piece->x == at.x && piece->y == at.y && piece->place == place) {
      if (is_blank (text, piece->number, length)) {
        remove_piece (texts, link);
        continue;
      }
      draw_piece (texts, piece, text, length);
      kept |= 1U << piece->number / FK_PIECE_LENGTH;
    }
    link = &piece->next;
  }

  for (int number = 0; number < length; number += FK_PIECE_LENGTH, kept >>= 1) {
    if (kept & 1 || is_blank (text, number, length))
      continue;
    FkTextPiece *piece = texts->unused;
    if (piece == NULL)
      return false;
    texts->unused = piece->next;
    piece->next = NULL;
    piece->x = at.x;
    piece->y = at.y;
    piece->place = (uint16_t) place;
    piece->number = (uint16_t) number;
    draw_piece (texts, piece, text, length);
    *link = piece;
    link = &piece->next;
  }
  return true;
}

void
fk_texts_clear (FkTexts *texts, FkTextPlace place)
{
  for (FkTextPiece **link = &texts->shown; *link != NULL;)
    if ((*link)->place == place)
      remove_piece (texts, link);
    else
      link = &(*link)->next;
}

FK_COLD void
fk_texts_list (const FkTexts *texts, FkPlots *plots)
{
  FkPlotList *top = fk_plots_list (plots, FK_PRIORITIES - 1);
  for (const FkTextPiece *piece = texts->shown; piece != NULL; piece = piece->next) {
    bool is_on_map = piece->place == FK_ON_MAP;
    int x = is_on_map ? piece->x - plots->camera_x : piece->x + texts->stage->plan.geometry.ripple;
    int y = is_on_map ? piece->y - plots->camera_y : piece->y;
    fk_plots_add_image (plots, top, &piece->image, FK_PLOTTER_NORMAL, x + piece->number * FK_CHARACTER_SIZE,
                        y);
  }
}
