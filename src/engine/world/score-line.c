#include "engine/world/score-line.h"

#include "engine/video/font.h"

static void
write_characters (FkScoreLine *line)
{
  char *text = line->characters;
  FkDivision rest = { .quotient = line->score };
  for (int place = FK_GAUGE_AT - 1; place >= 0; place--) {
    if (place < FK_SCORE_DIGITS)
      rest = fk_divide (rest.quotient, 10);
    text[place] = (char) (place < FK_SCORE_DIGITS ? '0' + rest.remainder : ' ');
  }

  static const char pieces[] = { FK_GAUGE_EMPTY, FK_GAUGE_HALF, FK_GAUGE_FULL };
  for (int piece = 0; piece < FK_GAUGE_LENGTH; piece++)
    text[FK_GAUGE_AT + piece] = pieces[fk_clamp (line->energy - 2 * piece, 0, 2)];
  text[FK_SCORE_LINE_LENGTH] = '\0';
}

void
fk_score_line_start (FkScoreLine *line, const FkStage *stage)
{
  fk_text_start (&line->text, stage);
  line->score = 0;
  line->energy = FK_FULL_ENERGY;
  line->text_is_stale = true;
  write_characters (line);
}

void
fk_score_line_update (FkScoreLine *line, const FkHero *hero)
{
  if (line->score == hero->score && line->energy == hero->energy)
    return;
  line->score = hero->score;
  line->energy = hero->energy;
  line->text_is_stale = true;
  write_characters (line);
}

void
fk_score_line_plot (FkScoreLine *line, FkPlots *plots)
{
  if (line->text_is_stale)
    fk_text_set (&line->text, line->characters);
  line->text_is_stale = false;
  fk_text_plot (&line->text, plots, line->text.stage->plan.geometry.ripple + FK_SCORE_LINE_X,
                FK_SCORE_LINE_Y);
}
