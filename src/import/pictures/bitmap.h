/* A picture or palette as its file has it, before it meets a project's palette.
 * A clear pixel keeps its index or colour, so that the user can overrule the file's transparency. */
#pragma once

#include "base/report.h"
#include "model/records/palette.h"

#define FK_BITMAP_CLEAR 0x80000000U

typedef struct {
  const char *format;
  int width, height; /* 0 for a palette alone */
  guint32 *pixels;   /* an index or an FkColour, and perhaps FK_BITMAP_CLEAR */
  gboolean indexed;
  gboolean half_brite;
  int n_colours;
  FkColour colours[FK_MAX_COLOURS];
  int channel_bits; /* that mean anything */
  GArray *cycles;   /* FkColourCycle */
  char *digest;     /* of the file */
} FkBitmap;

/* Any picture or palette format. The error and the notices name no file. */
FkBitmap *fk_bitmap_decode (GBytes *bytes, FkNotices *notices, GError **error);
char *fk_bitmap_digest (GBytes *bytes);
/* Takes out the margin, and the spacing between the cells. */
void fk_bitmap_join_cells (FkBitmap *image, FkPoint cell, int margin, int spacing);
FkBitmap *fk_bitmap_ref (FkBitmap *image);
void fk_bitmap_unref (FkBitmap *image);

static inline FkColour
fk_bitmap_colour (const FkBitmap *image, guint32 pixel)
{
  pixel &= ~FK_BITMAP_CLEAR;
  return image->indexed ? image->colours[pixel] : pixel;
}

/* For tables: an indexed pixel as twice its index, and one more if it is clear. */
enum { FK_BITMAP_N_CODES = 2 * FK_MAX_COLOURS };

static inline guint
fk_bitmap_code (guint32 pixel)
{
  return pixel << 1 | pixel >> 31;
}

static inline guint32
fk_bitmap_pixel_of_code (guint code)
{
  return code >> 1 | code << 31;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkBitmap, fk_bitmap_unref)
