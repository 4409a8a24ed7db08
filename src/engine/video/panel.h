/* The panel. Its picture stays in the pack, and each copy that is displayed has the score drawn in it. */
#pragma once

#include "engine/world/score-line.h"

typedef struct {
  uint8_t *pixels;
  uint16_t plane_step, word_step, line_step; /* in bytes */
  char drawn[FK_SCORE_LINE_LENGTH];
} FkPanelCopy;

FK_INLINE uint16_t
fk_panel_size (const FkPackPanel *panel)
{
  return (uint16_t) fk_multiply (fk_u16 (panel->height),
                                 (uint16_t) (2 * FK_PANEL_WORDS * fk_u16 (panel->planes)));
}

/* Draws the whole picture. The copy's pixels and steps are set. */
void fk_panel_draw (FkPanelCopy *copy, const FkStage *stage);
/* Draws the characters that have changed, and says whether there were any. `score` may be NULL. */
bool fk_panel_show_score (FkPanelCopy *copy, const FkStage *stage, const char *score);
