/* The font plotter. A line of text is kept as images, in which only the characters that change are drawn
 * again; each frame then costs one plot for every four characters. */
#pragma once

#include "engine/video/plots.h"

enum { FK_TEXT_LENGTH = 40, FK_CHARACTER_SIZE = 8, FK_CHARACTERS_IN_IMAGE = 4 };

typedef struct {
  const FkStage *stage;
  int length;
  char drawn[FK_TEXT_LENGTH];
  FkImage images[FK_TEXT_LENGTH / FK_CHARACTERS_IN_IMAGE];
} FkText;

/* The chip memory that it takes. */
uint32_t fk_text_size (const FkGeometry *geometry);

void fk_text_start (FkText *text, const FkStage *stage);
/* In the lightest colour with a shadow of the darkest. What does not fit is cut off. */
void fk_text_set (FkText *text, const char *line);
void fk_text_plot (const FkText *text, FkPlots *plots, int x, int y);
