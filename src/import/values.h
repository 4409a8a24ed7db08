/* Numbers, colours and paths, as other programs write them and as people type them. */
#pragma once

#include <gio/gio.h>

#include "engine/surface.h"
#include "model/picture.h"

/* Finite, in the C locale, or whole and in hex after "$" or "0x". Spaces round it are allowed. */
gboolean fk_parse_number (const char *text, double *number);
/* To the nearest 1/FK_FRACTION_ONE. */
gboolean fk_parse_fraction (const char *text, int *value);
gboolean fk_parse_boolean (const char *text, gboolean *value);
/* "RRGGBB" or "AARRGGBB", with or without "#"; the alpha is dropped. */
gboolean fk_parse_colour (const char *text, FkColour *colour);
/* "x,y", rounded down. */
gboolean fk_parse_point (const char *text, FkPoint *point);
/* The index in the NULL-terminated `names`, or -1. Letter case and punctuation do not count. */
int fk_parse_name (const char *text, const char *const *names);

/* Rounded down, and kept within what a document can hold. */
int fk_to_coordinate (double pixels);

/* The file that `reference` names, seen from the file `from`. Backslashes count as slashes, and a part
 * that does not exist as spelt is looked for in any letter case. */
GFile *fk_follow_path (GFile *from, const char *reference);
