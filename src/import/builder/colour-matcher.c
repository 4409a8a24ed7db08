#include "import/builder/colour-matcher.h"

#include "model/art/renumber.h"

enum { MOST_LISTED = 8 };

void
fk_colour_matcher_init (FkColourMatcher *matcher, FkDocument *document, const FkPalette *palette)
{
  *matcher = (FkColourMatcher){ .most = G_MAXUINT,
                                .by_colour = g_hash_table_new (NULL, NULL),
                                .file_colours = g_array_new (FALSE, FALSE, sizeof (FkFileColour)) };
  if (palette == NULL)
    return;

  gboolean used[FK_MAX_COLOURS];
  fk_palettes_find_used (document, used);
  for (guint i = 0; i < palette->cycles->len; i++)
    used[g_array_index (palette->cycles, FkColourCycle, i).last] = TRUE;
  for (guint i = 0; i < FK_MAX_COLOURS; i++) {
    matcher->colours[i] = fk_palette_colour (palette, i);
    if (used[i] || i < palette->colours->len)
      matcher->n_colours = (int) i + 1;
  }
  if (palette->colours->len == FK_MAX_COLOURS)
    while (matcher->n_colours > 1 && !used[matcher->n_colours - 1]
           && matcher->colours[matcher->n_colours - 1] == matcher->colours[matcher->n_colours - 2])
      matcher->n_colours--;
}

void
fk_colour_matcher_clear (FkColourMatcher *matcher)
{
  g_clear_pointer (&matcher->by_colour, g_hash_table_unref);
  g_clear_pointer (&matcher->file_colours, g_array_unref);
}

static FkFileColour *
find_file_colour (const FkColourMatcher *matcher, FkColour colour)
{
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (matcher->by_colour, GUINT_TO_POINTER (colour)));
  return place > 0 ? &g_array_index (matcher->file_colours, FkFileColour, place - 1) : NULL;
}

static void
count_colour (FkColourMatcher *matcher, FkColour colour, int channel_bits, guint64 weight)
{
  FkFileColour *known = find_file_colour (matcher, colour);
  if (known != NULL) {
    known->weight += weight;
    known->channel_bits = MAX (known->channel_bits, channel_bits);
    return;
  }
  FkFileColour file_colour = { colour, weight, channel_bits, -1 };
  g_array_append_val (matcher->file_colours, file_colour);
  g_hash_table_insert (matcher->by_colour, GUINT_TO_POINTER (colour),
                       GUINT_TO_POINTER (matcher->file_colours->len));
}

static void
count_indices (FkColourMatcher *matcher, const FkSceneSheet *sheet, FkArea area, guint64 weight)
{
  const FkBitmap *image = sheet->image;
  guint counts[FK_BITMAP_N_CODES] = { 0 };
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      counts[fk_bitmap_code (FK_PIXEL_AT (image, x, y))]++;
  for (guint code = 0; code < 2 * (guint) image->n_colours; code++)
    if (counts[code] > 0 && !fk_scene_sheet_is_clear (sheet, fk_bitmap_pixel_of_code (code)))
      count_colour (matcher, image->colours[code / 2], image->channel_bits, weight * counts[code]);
}

void
fk_colour_matcher_count_area (FkColourMatcher *matcher, const FkSceneSheet *sheet, FkArea area,
                              guint64 weight)
{
  const FkBitmap *image = sheet->image;
  area = fk_area_intersect (area, (FkArea){ 0, 0, image->width, image->height });
  if (image->indexed) {
    count_indices (matcher, sheet, area, weight);
    return;
  }
  for (int y = area.y; y < area.y + area.height && matcher->file_colours->len <= matcher->most; y++) {
    const guint32 *row = &FK_PIXEL_AT (image, area.x, y);
    for (int x = 0, end = 0; x < area.width; x = end) {
      while (end < area.width && row[end] == row[x])
        end++;
      if (!fk_scene_sheet_is_clear (sheet, row[x]))
        count_colour (matcher, fk_bitmap_colour (image, row[x]), image->channel_bits,
                      weight * (guint) (end - x));
    }
  }
}

static gboolean
is_alias (const FkColourMatcher *matcher, int index, FkColour colour)
{
  return matcher->aliases != NULL && (guint) index < matcher->aliases->len
         && g_array_index (matcher->aliases, FkColour, index) == colour;
}

static gboolean
stands_for (const FkColourMatcher *matcher, int index, FkColour colour, int channel_bits)
{
  FkColour meaningful = (0xffU << (8 - channel_bits) & 0xff) * 0x010101;
  return index < matcher->n_colours
         && (is_alias (matcher, index, colour) || ((matcher->colours[index] ^ colour) & meaningful) == 0);
}

/* An old file's $E0 is the same colour as a newer one's $EE, but only where there is no better match. */
static int
find_entry (const FkColourMatcher *matcher, const FkFileColour *file_colour)
{
  for (int i = 0; matcher->aliases != NULL && i < matcher->n_colours; i++)
    if (is_alias (matcher, i, file_colour->colour))
      return i;
  for (int i = 0; i < matcher->n_colours; i++)
    if (matcher->colours[i] == file_colour->colour)
      return i;
  for (int i = 0; file_colour->channel_bits < 8 && i < matcher->n_colours; i++)
    if (stands_for (matcher, i, file_colour->colour, file_colour->channel_bits))
      return i;
  return -1;
}

GPtrArray *
fk_colour_matcher_match (FkColourMatcher *matcher, gboolean in_use)
{
  GPtrArray *unmatched = g_ptr_array_new ();
  for (guint i = 0; i < matcher->file_colours->len; i++) {
    FkFileColour *file_colour = &g_array_index (matcher->file_colours, FkFileColour, i);
    if (file_colour->index < 0 && (file_colour->weight > 0) == in_use
        && (file_colour->index = find_entry (matcher, file_colour)) < 0)
      g_ptr_array_add (unmatched, file_colour);
  }
  return unmatched;
}

void
fk_colour_matcher_append (FkColourMatcher *matcher, const GPtrArray *unmatched)
{
  for (guint i = 0; i < unmatched->len; i++) {
    FkFileColour *file_colour = unmatched->pdata[i];
    file_colour->index = matcher->n_colours++;
    matcher->colours[file_colour->index] = file_colour->colour;
  }
}

void
fk_colour_matcher_reduce (FkColourMatcher *matcher, const GPtrArray *unmatched, const FkTarget *target)
{
  g_autofree FkWeightedColour *wanted = g_new (FkWeightedColour, unmatched->len);
  g_autofree guint8 *choices = g_new (guint8, unmatched->len);
  for (guint i = 0; i < unmatched->len; i++) {
    const FkFileColour *file_colour = unmatched->pdata[i];
    wanted[i] = (FkWeightedColour){ file_colour->colour, MAX (file_colour->weight, 1) };
  }

  FkReduction reduction;
  fk_reduce_colours (wanted, unmatched->len, FK_MAX_COLOURS - matcher->n_colours, target, &reduction,
                     choices);
  for (guint i = 0; i < unmatched->len; i++)
    ((FkFileColour *) unmatched->pdata[i])->index = matcher->n_colours + choices[i];
  for (int i = 0; i < reduction.n_colours; i++)
    matcher->colours[matcher->n_colours++] = reduction.colours[i];
}

void
fk_colour_matcher_take_nearest (FkColourMatcher *matcher, const GPtrArray *unmatched)
{
  for (guint i = 0; i < unmatched->len; i++) {
    FkFileColour *file_colour = unmatched->pdata[i];
    file_colour->index = fk_colour_nearest (matcher->colours, matcher->n_colours, file_colour->colour);
  }
}

char *
fk_colour_matcher_list (const GPtrArray *some)
{
  g_autoptr (GString) list = g_string_new (NULL);
  for (guint i = 0; i < MIN (some->len, MOST_LISTED); i++)
    g_string_append_printf (list, "%s#%06X", i > 0 ? ", " : "",
                            ((const FkFileColour *) some->pdata[i])->colour);
  if (some->len <= MOST_LISTED)
    return g_strdup (list->str);
  guint more = some->len - MOST_LISTED;
  /* Translators: %s is a list of colours. */
  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", more), list->str, more);
}

char *
fk_colour_matcher_describe_moves (const FkColourMatcher *matcher, const GPtrArray *some)
{
  double total = 0;
  double weights = 0;
  int worst = 0;
  for (guint i = 0; i < some->len; i++) {
    const FkFileColour *file_colour = some->pdata[i];
    int move = 0;
    for (int shift = 0; shift < 24; shift += 8)
      move = MAX (move, ABS ((int) (file_colour->colour >> shift & 255)
                             - (int) (matcher->colours[file_colour->index] >> shift & 255)));
    total += move * (double) MAX (file_colour->weight, 1);
    weights += (double) MAX (file_colour->weight, 1);
    worst = MAX (worst, move);
  }
  return g_strdup_printf (_ ("The change is %.0f on average and %d at most, out of 255."),
                          total / MAX (weights, 1), worst);
}

static int
index_of_colour (const FkColourMatcher *matcher, FkColour colour)
{
  const FkFileColour *file_colour = find_file_colour (matcher, colour);
  return file_colour != NULL && file_colour->index >= 0
             ? file_colour->index
             : fk_colour_nearest (matcher->colours, matcher->n_colours, colour);
}

static FkPixel
convert_pixel (const FkColourMatcher *matcher, const FkSceneSheet *sheet, guint32 pixel)
{
  const FkBitmap *image = sheet->image;
  FkColour colour = fk_bitmap_colour (image, pixel);
  int index = (int) (pixel & ~FK_BITMAP_CLEAR);
  if (fk_scene_sheet_is_clear (sheet, pixel))
    return FK_CLEAR;
  if (image->indexed && stands_for (matcher, index, colour, image->channel_bits))
    return (FkPixel) index;
  return (FkPixel) index_of_colour (matcher, colour);
}

FkPicture *
fk_colour_matcher_convert (const FkColourMatcher *matcher, const FkSceneSheet *sheet)
{
  const FkBitmap *image = sheet->image;
  FkPicture *picture = fk_picture_new (image->width, image->height);
  FkPixel of_code[FK_BITMAP_N_CODES] = { 0 };
  for (guint code = 0; image->indexed && code < 2 * (guint) image->n_colours; code++)
    of_code[code] = convert_pixel (matcher, sheet, fk_bitmap_pixel_of_code (code));

  for (gsize i = 0; i < (gsize) image->width * (gsize) image->height; i++)
    if (image->indexed)
      picture->pixels[i] = of_code[fk_bitmap_code (image->pixels[i])];
    else if (i > 0 && image->pixels[i] == image->pixels[i - 1])
      picture->pixels[i] = picture->pixels[i - 1];
    else
      picture->pixels[i] = convert_pixel (matcher, sheet, image->pixels[i]);
  return picture;
}

void
fk_colour_matcher_store (const FkColourMatcher *matcher, FkPalette *palette)
{
  g_array_set_size (palette->colours, MAX (palette->colours->len, (guint) matcher->n_colours));
  for (int i = 0; i < matcher->n_colours; i++)
    g_array_index (palette->colours, FkColour, i) = matcher->colours[i];
}
