/* Text over the playfield. It is kept as images of four characters, in which only those that change are drawn
 * again, so a frame costs one plot for each such piece that is not blank. */
#pragma once

#include "engine/firkin.h"
#include "engine/video/plots.h"

enum { FK_PIECE_LENGTH = 4, FK_MAX_TEXT_PIECES = 32 };

/* The level's score line: digits, a gap, and the gauge. */
enum {
  FK_SCORE_LINE_X = 8,
  FK_SCORE_LINE_Y = 4,
  FK_GAUGE_AT = FK_GAUGE_COLUMN,
  FK_SCORE_LINE_LENGTH = FK_GAUGE_AT + FK_GAUGE_LENGTH,
};

typedef struct FkTextPiece {
  struct FkTextPiece *next;
  FkImage image;
  int x, y;        /* of its text */
  uint16_t place;  /* FkTextPlace */
  uint16_t number; /* of its first character in that text */
  char drawn[FK_PIECE_LENGTH];
} FkTextPiece;

typedef struct {
  const FkStage *stage;
  FkTextPiece *shown, *unused;
  FkTextPiece pieces[FK_MAX_TEXT_PIECES];
} FkTexts;

/* The chip memory that they take. */
uint32_t fk_text_size (const FkGeometry *geometry);

void fk_texts_start (FkTexts *texts, const FkStage *stage);
/* In the lightest colour with a shadow of the darkest. Returns false if it runs out of pieces. */
bool fk_texts_set (FkTexts *texts, FkTextPlace place, FkPosition at, const char *text, int length);
void fk_texts_clear (FkTexts *texts, FkTextPlace place);
void fk_texts_list (const FkTexts *texts, FkPlots *plots);
