/* Mixing four ARGB pixels at once, in a vector register. The results are those of pixels.h. */
#pragma once

#include <glib.h>
#include <string.h>

typedef guint32 FkQuad __attribute__ ((vector_size (16)));
enum { FK_QUAD_PIXELS = 4 };

static inline FkQuad
fk_quad_at (const guint32 *pixels)
{
  return (FkQuad){ pixels[0], pixels[1], pixels[2], pixels[3] };
}

static inline FkQuad
fk_quad_scale (FkQuad argb, FkQuad share)
{
  typedef guint16 Halves __attribute__ ((vector_size (16)));
  Halves pairs = (Halves) argb;
  Halves factor = (Halves) (share | share << 16);
  return (FkQuad) ((pairs & 0xff) * factor >> 8 | ((pairs >> 8) * factor & 0xff00));
}

/* `share` of 256 of `above`, over `below`. */
static inline FkQuad
fk_quad_over (FkQuad above, guint32 share, FkQuad below)
{
  if (share != 256)
    above = fk_quad_scale (above, (FkQuad){ share, share, share, share });
  return above + fk_quad_scale (below, 256 - (above >> 24));
}

static inline void
fk_quad_blend (FkQuad above, guint32 share, guint32 *pixels)
{
  FkQuad mixed = fk_quad_over (above, share, fk_quad_at (pixels));
  memcpy (pixels, &mixed, sizeof mixed);
}

/* The same into two rows of two pixels. */
static inline void
fk_quad_blend_square (FkQuad above, guint32 share, guint32 *top, guint32 *bottom)
{
  FkQuad mixed = fk_quad_over (above, share, (FkQuad){ top[0], top[1], bottom[0], bottom[1] });
  memcpy (top, &mixed, sizeof mixed / 2);
  memcpy (bottom, (char *) &mixed + sizeof mixed / 2, sizeof mixed / 2);
}
