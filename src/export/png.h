/* Pictures as the bytes of a PNG file. An indexed picture is asked for a row at a time, so only its
 * compressed form is ever held. */
#pragma once

#include "model/picture.h"

enum { FK_PNG_OPAQUE = -1 };

typedef struct {
  const FkColour *colours;
  int n_colours;   /* from 1 to 256, and above every index used */
  int transparent; /* an index, or FK_PNG_OPAQUE */
} FkPngPalette;

/* Returns the indices of row `y`, which must last until the next call. Rows are asked for in order. */
typedef const guint8 *(*FkPngRowFunc) (int y, gpointer data);

GBytes *fk_png_encode_indexed (int width, int height, const FkPngPalette *palette, FkPngRowFunc row,
                               gpointer data);

/* `pixels` are 0xRRGGBB under a top byte that is ignored; `stride` is in pixels. */
GBytes *fk_png_encode_rgb (int width, int height, const guint32 *pixels, int stride);
/* The same with the top byte as alpha. */
GBytes *fk_png_encode_rgba (int width, int height, const guint32 *pixels, int stride);

/* Whether these functions made it, and no other program has saved it since. */
gboolean fk_png_is_own (GBytes *contents);
