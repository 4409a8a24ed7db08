/* A small project with every kind of record, and seeded edits of every type of change. */
#pragma once

#include "support/support.h"

FkDocument *sample_new (void);
/* One gesture, undo or redo. Equal documents and generators take equal steps. */
void sample_take_step (FkDocument *document, GRand *random);
/* Undoes both to the start and redoes them to the end, comparing at each step. */
void sample_assert_same_history (FkDocument *expected, FkDocument *actual);

/* Writes the text form, and asserts that it could. */
void sample_dump (FkDocument *document, GFile *folder);
