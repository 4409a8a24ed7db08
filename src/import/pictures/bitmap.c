#include <math.h>

#include "import/pictures/decoders.h"

enum { TICKS_A_SECOND = 50 };

static void
clear_bitmap (gpointer data)
{
  FkBitmap *image = data;
  g_free (image->pixels);
  g_free (image->digest);
  g_array_unref (image->cycles);
}

FkBitmap *
fk_bitmap_ref (FkBitmap *image)
{
  return g_rc_box_acquire (image);
}

void
fk_bitmap_unref (FkBitmap *image)
{
  g_rc_box_release_full (image, clear_bitmap);
}

char *
fk_bitmap_digest (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);
}

static const FkDecoder *
find_decoder (FkSpan file)
{
  /* Those with a signature come first. */
  static const FkDecoder *const decoders[] = { &fk_png_decoder,          &fk_iff_decoder, &fk_riff_decoder,
                                               &fk_text_palette_decoder, &fk_act_decoder, &fk_atari_decoder };
  for (gsize i = 0; i < G_N_ELEMENTS (decoders); i++)
    if (decoders[i]->recognise (file))
      return decoders[i];
  return NULL;
}

FkBitmap *
fk_bitmap_decode (GBytes *bytes, FkNotices *notices, GError **error)
{
  FkSpan file = { 0 };
  file.data = g_bytes_get_data (bytes, &file.size);
  if (file.size == 0) {
    fk_fail (error, FK_ERROR_INVALID, _ ("the file is empty. Save or copy it again."));
    return NULL;
  }

  const FkDecoder *decoder = find_decoder (file);
  if (decoder == NULL) {
    fk_fail (error, FK_ERROR_UNSUPPORTED,
             _ ("its format is not one that Firkin reads: Tiled and LDtk maps; PNG, IFF, Degas and NEOchrome "
                "pictures; GIMP, JASC, RIFF, ACT and hex palettes."));
    return NULL;
  }

  g_autoptr (FkBitmap) image = g_rc_box_new0 (FkBitmap);
  image->channel_bits = 8;
  image->cycles = g_array_new (FALSE, FALSE, sizeof (FkColourCycle));
  if (!decoder->decode (file, image, notices, error))
    return NULL;
  image->digest = fk_bitmap_digest (bytes);
  return g_steal_pointer (&image);
}

static int
joined_length (int length, int cell, int margin, int spacing)
{
  int inside = MAX (length - 2 * margin, 0);
  return inside / (cell + spacing) * cell + MIN (inside % (cell + spacing), cell);
}

void
fk_bitmap_join_cells (FkBitmap *image, FkPoint cell, int margin, int spacing)
{
  int width = joined_length (image->width, cell.x, margin, spacing);
  int height = joined_length (image->height, cell.y, margin, spacing);
  if (width == 0 || height == 0)
    return;

  for (int y = 0; y < height; y++) {
    const guint32 *row = image->pixels + (gsize) (margin + y + y / cell.y * spacing) * (gsize) image->width;
    for (int x = 0; x < width; x++)
      image->pixels[y * width + x] = row[margin + x + x / cell.x * spacing];
  }
  image->width = width;
  image->height = height;
}

gboolean
fk_bitmap_allocate (FkBitmap *image, guint32 width, guint32 height, GError **error)
{
  if (width == 0 || height == 0)
    return fk_fail (error, FK_ERROR_INVALID, _ ("the picture has no pixels."));
  if ((guint64) width * height > FK_MAX_PICTURE_AREA || MAX (width, height) > FK_MAX_COORDINATE)
    return fk_fail (error, FK_ERROR_LIMIT,
                    _ ("the picture is %ux%u pixels, and the limit is the area of 8192x8192. Split it up."),
                    width, height);

  image->width = (int) width;
  image->height = (int) height;
  image->pixels = g_new0 (guint32, (gsize) width * height);
  return TRUE;
}

gboolean
fk_bitmap_add_colour (FkBitmap *image, FkColour colour, GError **error)
{
  if (image->n_colours == FK_MAX_COLOURS)
    return fk_fail (error, FK_ERROR_LIMIT, _ ("the palette is past the limit of %d colours. Remove some."),
                    FK_MAX_COLOURS);
  image->indexed = TRUE;
  image->colours[image->n_colours++] = colour;
  return TRUE;
}

void
fk_bitmap_add_cycle (FkBitmap *image, int first, int last, double seconds_a_step, gboolean reversed,
                     FkNotices *notices)
{
  if (first >= last || last >= image->n_colours)
    return;

  for (guint i = 0; i < image->cycles->len; i++) {
    const FkColourCycle *other = &g_array_index (image->cycles, FkColourCycle, i);
    if (first <= other->last && other->first <= last) {
      if (first != other->first || last != other->last)
        fk_notices_add (notices, _ ("The cycling of colours %d-%d overlaps another range, and is left out."),
                        first, last);
      return;
    }
  }

  double ticks = seconds_a_step * TICKS_A_SECOND;
  FkColourCycle cycle = { first, last, (int) CLAMP (round (ticks), 1, G_MAXINT16), reversed };
  if (fabs (cycle.ticks - ticks) > ticks / 100)
    fk_notices_add (notices,
                    _ ("Colours %d-%d cycle every %.0f ms, which falls between ticks; it became %d ms."),
                    first, last, seconds_a_step * 1000, cycle.ticks * 1000 / TICKS_A_SECOND);
  g_array_append_val (image->cycles, cycle);
}

void
fk_bitmap_note_partial_alpha (FkNotices *notices)
{
  fk_notices_add (notices,
                  _ ("Partly transparent pixels became clear below half alpha, and opaque from there up."));
}

gboolean
fk_unpack_bits (FkSpan *packed, guint8 *unpacked, gsize size)
{
  enum { NO_OPERATION = 128 };

  for (gsize done = 0; done < size;) {
    if (packed->size < 2)
      return FALSE;
    gsize code = packed->data[0];
    *packed = fk_span_from (*packed, 1);
    if (code == NO_OPERATION)
      continue;

    gboolean literal = code < NO_OPERATION;
    gsize length = MIN (literal ? code + 1 : 257 - code, size - done);
    if (literal && packed->size < length)
      return FALSE;
    if (literal)
      memcpy (unpacked + done, packed->data, length);
    else
      memset (unpacked + done, packed->data[0], length);
    *packed = fk_span_from (*packed, literal ? length : 1);
    done += length;
  }
  return TRUE;
}

void
fk_merge_plane (guint32 *pixels, const guint8 *bits, int width, int plane)
{
  for (int x = 0; x < width; x++)
    pixels[x] |= (guint32) (bits[x / 8] >> (7 - x % 8) & 1) << plane;
}
