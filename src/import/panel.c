#include "import/panel.h"

#include <glib/gi18n.h>

#include "base/files.h"
#include "import/pictures/bitmap.h"
#include "model/colour/reduce.h"

static gboolean
is_clear (guint32 pixel)
{
  return (pixel & FK_BITMAP_CLEAR) != 0;
}

/* How many of the file's own colours to keep, or 0 if its indices will not do. A last entry that only
 * stands for clear pixels is no colour. */
static int
count_own_colours (const FkBitmap *image)
{
  int n_needed = 1;
  gboolean last_is_clear = FALSE;
  for (int i = 0; image->indexed && i < image->width * image->height; i++)
    if (is_clear (image->pixels[i]))
      last_is_clear |= (int) (image->pixels[i] & ~FK_BITMAP_CLEAR) == image->n_colours - 1;
    else
      n_needed = MAX (n_needed, (int) image->pixels[i] + 1);

  if (!image->indexed || n_needed > FK_MAX_PANEL_COLOURS)
    return 0;
  int n_given = image->n_colours - last_is_clear;
  return n_given <= FK_MAX_PANEL_COLOURS ? MAX (n_given, n_needed) : n_needed;
}

static void
keep_own_colours (const FkBitmap *image, int count, FkPicture *picture, GArray *colours)
{
  g_array_append_vals (colours, image->colours, (guint) count);
  for (int i = 0; i < image->width * image->height; i++)
    if (!is_clear (image->pixels[i]))
      picture->pixels[i] = (FkPixel) image->pixels[i];
}

/* FkWeightedColour. `numbers` gets each opaque pixel's place among them. */
static GArray *
count_colours (const FkBitmap *image, guint *numbers)
{
  GArray *used = g_array_new (FALSE, FALSE, sizeof (FkWeightedColour));
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL); /* of `used`, once each was added */
  for (int i = 0; i < image->width * image->height; i++) {
    if (is_clear (image->pixels[i]))
      continue;
    FkWeightedColour met = { fk_bitmap_colour (image, image->pixels[i]) };
    gpointer key = GUINT_TO_POINTER (met.colour);
    if (!g_hash_table_contains (counts, key))
      g_hash_table_insert (counts, key, GUINT_TO_POINTER (g_array_append_val (used, met)->len));
    numbers[i] = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) - 1;
    g_array_index (used, FkWeightedColour, numbers[i]).weight++;
  }
  return used;
}

static gboolean
choose_colours (const FkBitmap *image, gboolean reduce, FkPicture *picture, GArray *colours,
                FkNotices *notices, GError **error)
{
  g_autofree guint *numbers = g_new0 (guint, (gsize) image->width * (gsize) image->height);
  g_autoptr (GArray) used = count_colours (image, numbers);
  if (used->len == 0)
    return fk_fail (error, FK_ERROR_INVALID, _ ("every pixel of the picture is clear."));
  if (used->len > FK_MAX_PANEL_COLOURS && !reduce)
    return fk_fail (
        error, FK_ERROR_COLOURS,
        _ ("the picture has %u colours, and a panel shows %d. Remove %u, or import it with reduced colours."),
        used->len, FK_MAX_PANEL_COLOURS, used->len - FK_MAX_PANEL_COLOURS);

  FkReduction reduction;
  g_autofree guint8 *chosen = g_malloc (used->len);
  fk_reduce_colours ((const FkWeightedColour *) used->data, used->len, FK_MAX_PANEL_COLOURS, NULL, &reduction,
                     chosen);
  g_array_append_vals (colours, reduction.colours, (guint) reduction.n_colours);
  for (int i = 0; i < image->width * image->height; i++)
    if (!is_clear (image->pixels[i]))
      picture->pixels[i] = chosen[numbers[i]];
  if (used->len > FK_MAX_PANEL_COLOURS)
    fk_notices_add (notices,
                    _ ("The panel's %u colours are reduced to %d. They moved by %d of 255 on average, and by "
                       "%d at most."),
                    used->len, reduction.n_colours, reduction.mean_move, reduction.worst_move);
  return TRUE;
}

static gboolean
check_size (const FkBitmap *image, GError **error)
{
  if (image->pixels == NULL)
    return fk_fail (error, FK_ERROR_INVALID, _ ("this is a palette, where a picture is needed."));
  return (image->width <= FK_MAX_PANEL_WIDTH && image->height <= FK_MAX_PANEL_HEIGHT)
         || fk_fail (error, FK_ERROR_LIMIT,
                     _ ("the picture is %dx%d pixels, and a panel is at most %dx%d. Crop it."), image->width,
                     image->height, FK_MAX_PANEL_WIDTH, FK_MAX_PANEL_HEIGHT);
}

gboolean
fk_import_panel_read (GFile *file, gboolean reduce, FkPicture **picture, GArray **colours, FkNotices *notices,
                      GError **error)
{
  g_autoptr (GBytes) bytes = fk_read_file (file, error);
  if (bytes == NULL)
    return FALSE;
  g_autoptr (FkBitmap) image = fk_bitmap_decode (bytes, notices, error);
  if (image == NULL || !check_size (image, error))
    return fk_blame_file (error, file);

  g_autoptr (FkPicture) panel = fk_picture_new (image->width, image->height);
  g_autoptr (GArray) palette = g_array_new (FALSE, TRUE, sizeof (FkColour));
  int n_own = count_own_colours (image);
  if (n_own > 0)
    keep_own_colours (image, n_own, panel, palette);
  else if (!choose_colours (image, reduce, panel, palette, notices, error))
    return fk_blame_file (error, file);

  if (image->cycles->len > 0)
    fk_notices_add (notices, _ ("A panel's colours do not cycle, so the picture's ranges are left out."));
  *picture = g_steal_pointer (&panel);
  *colours = g_steal_pointer (&palette);
  return TRUE;
}
