/* The figures that a replay ends with. */
#pragma once

#include "engine/engine.h"

typedef struct {
  uint32_t frames, late;
  uint32_t metered, lines, worst;
  uint32_t overflows; /* frames that ran out of slots of any kind */
  bool has_won;
} FkTally;

void fk_tally_add_frame (FkTally *tally, const FkEngine *engine, bool is_metered, uint32_t lines);

enum { FK_TALLY_TEXT_SIZE = 128 };
void fk_tally_describe (const FkTally *tally, char text[FK_TALLY_TEXT_SIZE]);

/* Writes the label and then the number, with no terminator, and returns where they end. */
char *fk_write_figure (char *at, const char *label, uint32_t number);
