/* The panel. Its picture stays in the pack, and each copy that is displayed has the text drawn in it. */
#pragma once

#include "engine/firkin.h"
#include "engine/stage.h"

enum { FK_PANEL_COLUMNS = 2 * FK_PANEL_WORDS, FK_MAX_PANEL_LINES = 8 };

/* The characters that start on one row of pixels. */
typedef struct {
  uint16_t y;
  union {
    char characters[FK_PANEL_COLUMNS];
    uint32_t fours[FK_PANEL_COLUMNS / 4];
  };
} FkPanelLine;

typedef struct {
  uint16_t serial; /* changes with the lines, so that a copy can tell whether it is stale */
  uint16_t n_lines;
  FkPanelLine lines[FK_MAX_PANEL_LINES];
  uint8_t lengths[FK_MAX_PANEL_LINES][FK_PANEL_COLUMNS]; /* of the text that starts in each column */
} FkPanelText;

typedef struct {
  uint8_t *pixels;
  uint16_t plane_step, word_step, line_step; /* in bytes */
  uint16_t serial;
  FkPanelLine drawn[FK_MAX_PANEL_LINES];
} FkPanelCopy;

FK_INLINE uint16_t
fk_panel_size (const FkPackPanel *panel)
{
  return (uint16_t) fk_multiply (fk_u16 (panel->height),
                                 (uint16_t) (2 * FK_PANEL_WORDS * fk_u16 (panel->planes)));
}

/* x is rounded down to a whole character. Returns false if the text does not fit the panel. */
bool fk_panel_text_set (FkPanelText *text, const FkPackPanel *panel, FkPosition at, const char *characters,
                        int length);
void fk_panel_text_clear (FkPanelText *text);

/* Draws the whole picture, with no text. The copy's pixels and steps are set. */
void fk_panel_draw (FkPanelCopy *copy, const FkStage *stage);
void fk_panel_draw_changes (FkPanelCopy *copy, const FkStage *stage, const FkPanelText *text);

/* Draws the characters that have changed, and says whether there were any. */
FK_INLINE bool
fk_panel_update (FkPanelCopy *copy, const FkStage *stage, const FkPanelText *text)
{
  if (text->n_lines == 0 || copy->serial == text->serial)
    return false;
  fk_panel_draw_changes (copy, stage, text);
  return true;
}
