#include "export/png.h"

#include <png.h>
#include <zlib.h>

#include "model/bounds.h"

/* Tile art repeats so much that searching harder gains little, and takes several times as long. */
enum { QUICK_COMPRESSION = 1 };

typedef struct {
  png_structp png;
  png_infop info;
  GByteArray *file;
} Encoder;

/* Given sound arguments and no file to fail on, libpng can only run out of memory. */
static void
on_error (png_structp png, png_const_charp message)
{
  g_error ("libpng: %s", message);
}

static void
on_write (png_structp png, png_bytep data, size_t size)
{
  g_byte_array_append (png_get_io_ptr (png), data, (guint) size);
}

static void
on_flush (png_structp png)
{
}

static Encoder
encoder_begin (int width, int height, int colour_type)
{
  Encoder encoder = { .png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, on_error, NULL),
                      .file = g_byte_array_new () };
  encoder.info = png_create_info_struct (encoder.png);
  png_set_write_fn (encoder.png, encoder.file, on_write, on_flush);
  png_set_compression_level (encoder.png, QUICK_COMPRESSION);
  png_set_filter (encoder.png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  png_set_IHDR (encoder.png, encoder.info, (png_uint_32) width, (png_uint_32) height, 8, colour_type,
                PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
  return encoder;
}

static GBytes *
encoder_end (Encoder *encoder)
{
  png_write_end (encoder->png, NULL);
  png_destroy_write_struct (&encoder->png, &encoder->info);
  return g_byte_array_free_to_bytes (encoder->file);
}

static png_color
channels_of (FkColour colour)
{
  return (png_color){ colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff };
}

static void
set_palette (Encoder *encoder, const FkPngPalette *palette)
{
  png_color colours[FK_MAX_COLOURS];
  png_byte alphas[FK_MAX_COLOURS];
  for (int i = 0; i < palette->n_colours; i++) {
    colours[i] = channels_of (palette->colours[i]);
    alphas[i] = i == palette->transparent ? 0 : 0xff;
  }
  png_set_PLTE (encoder->png, encoder->info, colours, palette->n_colours);
  if (palette->transparent != FK_PNG_OPAQUE)
    png_set_tRNS (encoder->png, encoder->info, alphas, palette->transparent + 1, NULL);
  /* The check reads every pixel once more. */
  png_set_check_for_invalid_index (encoder->png, 0);
}

GBytes *
fk_png_encode_indexed (int width, int height, const FkPngPalette *palette, FkPngRowFunc row, gpointer data)
{
  Encoder encoder = encoder_begin (width, height, PNG_COLOR_TYPE_PALETTE);
  set_palette (&encoder, palette);
  png_write_info (encoder.png, encoder.info);
  for (int y = 0; y < height; y++)
    png_write_row (encoder.png, row (y, data));
  return encoder_end (&encoder);
}

static GBytes *
encode_direct (int width, int height, const guint32 *pixels, int stride, int colour_type)
{
  Encoder encoder = encoder_begin (width, height, colour_type);
  png_write_info (encoder.png, encoder.info);
  if (colour_type == PNG_COLOR_TYPE_RGB)
    png_set_filler (encoder.png, 0, PNG_FILLER_AFTER);

  g_autofree guint32 *row = g_new (guint32, (gsize) width);
  for (int y = 0; y < height; y++, pixels += stride) {
    for (int x = 0; x < width; x++)
      row[x] = GUINT32_TO_BE (pixels[x] << 8 | pixels[x] >> 24);
    png_write_row (encoder.png, (png_const_bytep) row);
  }
  return encoder_end (&encoder);
}

GBytes *
fk_png_encode_rgb (int width, int height, const guint32 *pixels, int stride)
{
  return encode_direct (width, height, pixels, stride, PNG_COLOR_TYPE_RGB);
}

GBytes *
fk_png_encode_rgba (int width, int height, const guint32 *pixels, int stride)
{
  return encode_direct (width, height, pixels, stride, PNG_COLOR_TYPE_RGB_ALPHA);
}

/* zlib's header tells how hard the encoder searched (RFC 1950), and a row starts with its filter. */
static gboolean
starts_as_own_pixels (const guint8 *data, gsize size)
{
  enum { SEARCH_LEVEL_BITS = 0xc0 };
  guint8 filter = PNG_FILTER_VALUE_LAST;
  uLongf wanted = 1;
  uncompress (&filter, &wanted, data, size);
  return size > 1 && (data[1] & SEARCH_LEVEL_BITS) == 0 && filter == PNG_FILTER_VALUE_NONE;
}

/* The file bears no mark, which a paint program might carry over. But such programs compress harder, filter
 * their rows or add chunks of their own. */
gboolean
fk_png_is_own (GBytes *contents)
{
  enum { SIGNATURE_SIZE = 8, TYPE_AT = 4, DATA_AT = 8, CHUNK_OVERHEAD = 12 };
  static const char *const chunks_before_pixels[] = { "IHDR", "PLTE", "tRNS", NULL };
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (contents, &size);
  if (size < SIGNATURE_SIZE || png_sig_cmp (data, 0, SIGNATURE_SIZE) != 0)
    return FALSE;

  for (guint64 at = SIGNATURE_SIZE; at + CHUNK_OVERHEAD <= size;) {
    gsize length = png_get_uint_32 (data + at);
    g_autofree char *type = g_strndup ((const char *) data + at + TYPE_AT, DATA_AT - TYPE_AT);
    if (!g_strv_contains (chunks_before_pixels, type))
      return g_str_equal (type, "IDAT")
             && starts_as_own_pixels (data + at + DATA_AT, MIN (length, size - at - DATA_AT));
    at += CHUNK_OVERHEAD + (guint64) length;
  }
  return FALSE;
}
