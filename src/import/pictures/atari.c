/* Degas and NEOchrome: a palette and a copy of the ST's screen. Neither has a signature, so they are
 * known by their first words and their size. Bare bitplanes often start with the same words. */
#include "import/pictures/decoders.h"

enum { SCREEN_SIZE = 32000, N_RESOLUTIONS = 3, PALETTE_SIZE = 32 };
enum { SMALLEST_BLOCK = 128, LARGEST_BLOCK = 1024, XMODEM_FILLER = 0x1a };
enum { DEGAS_PALETTE = 2, DEGAS_SCREEN = 34, DEGAS_PACKED = 0x8000, DEGAS_RANGES = 4, DEGAS_TAIL_SIZE = 32 };
enum { DEGAS_LEFT = 0, DEGAS_RIGHT = 2, DEGAS_LONGEST_DELAY = 128 };
enum { NEO_PALETTE = 4, NEO_NAME_DOT = 44, NEO_LIMITS = 48, NEO_SPEED = 50, NEO_RESERVED = 62 };
enum { NEO_SCREEN = 128, NEO_ENABLED = 0x8000 };

typedef struct {
  int width, height, planes;
} Resolution;

static const Resolution resolutions[N_RESOLUTIONS] = { { 320, 200, 4 }, { 640, 200, 2 }, { 640, 400, 1 } };

/* The STE keeps each channel's lowest bit above the ST's three. */
static FkColour
colour_of_word (int word)
{
  FkColour nibbles = (FkColour) ((word & 0x777) << 1 | (word & 0x888) >> 3);
  return ((nibbles & 0xf00) << 8 | (nibbles & 0x0f0) << 4 | (nibbles & 0x00f)) * 0x11;
}

static void
read_palette (const guint8 *words, const Resolution *resolution, FkBitmap *image)
{
  image->indexed = TRUE;
  image->channel_bits = 4;
  image->n_colours = 1 << resolution->planes;
  for (gsize i = 0; i < (gsize) image->n_colours; i++)
    image->colours[i] = colour_of_word (fk_get_be16 (words + 2 * i));

  /* The monochrome monitor heeds one bit of the palette, which swaps black and white. */
  if (resolution->planes == 1) {
    image->colours[0] = words[1] & 1 ? 0xffffff : 0;
    image->colours[1] = image->colours[0] ^ 0xffffff;
  }
}

/* On the screen the planes take turns a word at a time; in a packed file, a row at a time. */
static void
read_screen (const guint8 *screen, int planes, int pixels_a_turn, FkBitmap *image)
{
  for (int first = 0; first < image->width * image->height; first += pixels_a_turn)
    for (int plane = 0; plane < planes; plane++, screen += pixels_a_turn / 8)
      fk_merge_plane (image->pixels + first, screen, pixels_a_turn, plane);
}

/* Degas Elite ends with four left limits, four right limits, four directions and four delays. */
static void
read_degas_cycles (FkSpan tail, FkBitmap *image, FkNotices *notices)
{
  for (gsize i = 0; tail.size >= DEGAS_TAIL_SIZE && i < DEGAS_RANGES; i++) {
    const guint8 *range = tail.data + 2 * i;
    int direction = fk_get_be16 (range + 16);
    int delay = DEGAS_LONGEST_DELAY - fk_get_be16 (range + 24);
    if ((direction == DEGAS_LEFT || direction == DEGAS_RIGHT) && delay >= 0)
      fk_bitmap_add_cycle (image, fk_get_be16 (range), fk_get_be16 (range + 8), MAX (delay, 1) / 60.0,
                           direction == DEGAS_LEFT, notices);
  }
}

static gboolean
decode_neochrome (FkSpan file, FkBitmap *image, FkNotices *notices, GError **error)
{
  const Resolution *resolution = &resolutions[fk_get_be16 (file.data + 2)];
  if (!fk_bitmap_allocate (image, (guint32) resolution->width, (guint32) resolution->height, error))
    return FALSE;

  image->format = "NEOchrome";
  read_palette (file.data + NEO_PALETTE, resolution, image);
  read_screen (file.data + NEO_SCREEN, resolution->planes, 16, image);

  int limits = fk_get_be16 (file.data + NEO_LIMITS);
  int speed = fk_get_be16 (file.data + NEO_SPEED);
  int frames = (speed & 0x7f) - (speed & 0x80); /* a signed byte, one more than the wait */
  if (limits & speed & NEO_ENABLED)
    fk_bitmap_add_cycle (image, limits >> 4 & 15, limits & 15, MAX (ABS (frames) - 1, 1) / 50.0, frames < 0,
                         notices);
  return TRUE;
}

static gboolean
is_all (FkSpan span, guint8 byte)
{
  for (gsize i = 0; i < span.size; i++)
    if (span.data[i] != byte)
      return FALSE;
  return TRUE;
}

/* Its colours are not all one, and its unused top bits, which are junk on some machines, are all alike. */
static gboolean
is_palette (const guint8 *words)
{
  gboolean varies = FALSE;
  for (gsize i = 2; i < PALETTE_SIZE; i += 2) {
    if ((words[i] ^ words[0]) & 0xf0)
      return FALSE;
    varies |= fk_get_be16 (words + i) != fk_get_be16 (words);
  }
  return varies;
}

/* A transfer or a disk may have filled the last block. Then the size says little, and the palette must tell.
 */
static gboolean
ends_as_degas (FkSpan file, FkSpan after_screen, gboolean packed)
{
  FkSpan padding = fk_span_from (after_screen, DEGAS_TAIL_SIZE);
  if (after_screen.size == 0 || after_screen.size == DEGAS_TAIL_SIZE)
    return TRUE;
  return padding.size < LARGEST_BLOCK && is_palette (file.data + DEGAS_PALETTE)
         && (packed
             || (file.size % SMALLEST_BLOCK == 0
                 && (is_all (padding, XMODEM_FILLER) || is_all (padding, 0))));
}

static gboolean
decode_degas (FkSpan file, FkBitmap *image, FkNotices *notices, GError **error)
{
  const Resolution *resolution = &resolutions[file.data[1]];
  gboolean packed = (fk_get_be16 (file.data) & DEGAS_PACKED) != 0;
  FkSpan rest = fk_span_from (file, DEGAS_SCREEN);
  g_autofree guint8 *unpacked = g_malloc (SCREEN_SIZE);
  if (packed ? !fk_unpack_bits (&rest, unpacked, SCREEN_SIZE) : rest.size < SCREEN_SIZE)
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("it starts like a Degas or NEOchrome picture, but is cut short. Copy it again, or if "
                       "it is in another format, save it as PNG."));
  FkSpan tail = packed ? rest : fk_span_from (rest, SCREEN_SIZE);
  if (!ends_as_degas (file, tail, packed))
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("it starts like a Degas or NEOchrome picture, but has the size of neither. Copy it "
                       "again, or if it is in another format, save it as PNG."));
  if (!fk_bitmap_allocate (image, (guint32) resolution->width, (guint32) resolution->height, error))
    return FALSE;

  image->format = "Degas";
  read_palette (file.data + DEGAS_PALETTE, resolution, image);
  read_screen (packed ? unpacked : rest.data, resolution->planes, packed ? resolution->width : 16, image);
  read_degas_cycles (tail, image, notices);
  return TRUE;
}

/* Filling its last block brings a Degas picture to exactly this size too, but that has pixels where
 * NEOchrome has a file name and unused bytes. */
static gboolean
is_neochrome (FkSpan file)
{
  FkSpan padding = fk_span_from (file, DEGAS_SCREEN + SCREEN_SIZE + DEGAS_TAIL_SIZE);
  if (file.size != NEO_SCREEN + SCREEN_SIZE || fk_get_be32 (file.data) >= N_RESOLUTIONS
      || is_all (padding, XMODEM_FILLER))
    return FALSE;
  if (file.data[NEO_NAME_DOT] == '.')
    return TRUE;
  if (is_all ((FkSpan){ file.data + NEO_RESERVED, NEO_SCREEN - NEO_RESERVED }, 0))
    return !is_all ((FkSpan){ file.data + NEO_PALETTE, PALETTE_SIZE }, 0);
  return !is_all (padding, 0) && is_palette (file.data + NEO_PALETTE);
}

static gboolean
decode (FkSpan file, FkBitmap *image, FkNotices *notices, GError **error)
{
  return (is_neochrome (file) ? decode_neochrome : decode_degas) (file, image, notices, error);
}

static gboolean
recognise (FkSpan file)
{
  return file.size >= 2 && (fk_get_be16 (file.data) & ~DEGAS_PACKED) < N_RESOLUTIONS;
}

const FkDecoder fk_atari_decoder = { recognise, decode };
