/* The score and the energy gauge as a line of characters, which is plotted at the top left of the view
 * unless a panel or hardware sprites show it. */
#pragma once

#include "engine/video/text.h"
#include "engine/world/hero.h"

enum {
  FK_SCORE_LINE_X = 8,
  FK_SCORE_LINE_Y = 4,
  FK_SCORE_DIGITS = 5,
  FK_GAUGE_AT = 8,
  FK_GAUGE_LENGTH = FK_FULL_ENERGY / 2,
  FK_SCORE_LINE_LENGTH = FK_GAUGE_AT + FK_GAUGE_LENGTH,
};

typedef struct {
  uint16_t score, energy; /* that the characters show */
  char characters[FK_SCORE_LINE_LENGTH + 1];
  bool text_is_stale;
  FkText text;
} FkScoreLine;

void fk_score_line_start (FkScoreLine *line, const FkStage *stage);
void fk_score_line_update (FkScoreLine *line, const FkHero *hero);
void fk_score_line_plot (FkScoreLine *line, FkPlots *plots);
