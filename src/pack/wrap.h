/* Fitting a rule's text into the view. Texts here are ASCII. */
#pragma once

#include <glib.h>

/* Breaks lines at spaces, and within a word only if that is longer than a line. */
char *fk_wrap_text (const char *text, int columns);
/* How many of the engine's pieces of text its lines take. */
int fk_count_pieces (const char *lines);
