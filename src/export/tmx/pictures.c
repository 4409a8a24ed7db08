/* The map's pictures. All but the panel have the level's palette, so every index comes back as it was. */
#include "export/png.h"
#include "export/tmx/tmx.h"

static int
colours_for (const FkPicture *picture, int count)
{
  for (int i = 0; i < picture->width * picture->height; i++)
    if (picture->pixels[i] != FK_CLEAR)
      count = MAX (count, picture->pixels[i] + 1);
  return count;
}

int
fk_tmx_count_colours (FkDocument *document, const FkPalette *palette)
{
  int count = (int) palette->colours->len;
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++)
    count = MAX (count, ((const FkLevel *) levels->pdata[i])->backdrop + 1);
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++)
    count = colours_for (((const FkTile *) tiles->pdata[i])->picture, count);
  const GPtrArray *sprites = fk_document_list (document, FK_KIND_SPRITE, 0);
  for (guint i = 0; i < sprites->len; i++) {
    const GArray *frames = ((const FkSprite *) sprites->pdata[i])->frames;
    for (guint k = 0; k < frames->len; k++)
      count = colours_for (g_array_index (frames, FkFrame, k).picture, count);
  }
  return count;
}

typedef struct {
  const FkPicture *picture;
  guint8 clear;
  guint8 *row;
} Rows;

static const guint8 *
next_row (int y, gpointer data)
{
  Rows *rows = data;
  for (int x = 0; x < rows->picture->width; x++) {
    FkPixel pixel = FK_PIXEL_AT (rows->picture, x, y);
    rows->row[x] = pixel == FK_CLEAR ? rows->clear : (guint8) pixel;
  }
  return rows->row;
}

static GBytes *
encode_without_palette (const FkTmx *tmx, const FkPicture *picture)
{
  int count = picture->width * picture->height;
  g_autofree guint32 *pixels = g_new (guint32, (gsize) count);
  for (int i = 0; i < count; i++)
    pixels[i] = picture->pixels[i] == FK_CLEAR
                    ? 0
                    : 0xff000000 | fk_palette_colour (tmx->palette, picture->pixels[i]);
  return fk_png_encode_rgba (picture->width, picture->height, pixels, picture->width);
}

/* Clear pixels take an index past the palette, or failing that one that this picture does not use. */
static GBytes *
encode (const FkTmx *tmx, const FkPicture *picture)
{
  gboolean used[FK_CLEAR + 1] = { FALSE };
  for (int i = 0; i < picture->width * picture->height; i++)
    used[picture->pixels[i]] = TRUE;
  FkColour colours[FK_MAX_COLOURS];
  FkPngPalette palette = { colours, MIN (tmx->n_colours + 1, FK_MAX_COLOURS), FK_PNG_OPAQUE };
  for (int i = 0; i < palette.n_colours; i++) {
    colours[i] = fk_palette_colour (tmx->palette, (guint) i);
    if (!used[i])
      palette.transparent = i;
  }
  if (used[FK_CLEAR] && palette.transparent == FK_PNG_OPAQUE)
    return encode_without_palette (tmx, picture);

  g_autofree guint8 *row = g_malloc ((gsize) picture->width);
  Rows rows = { picture, (guint8) palette.transparent, row };
  return fk_png_encode_indexed (picture->width, picture->height, &palette, next_row, &rows);
}

void
fk_tmx_image (FkTmx *tmx, const char *name, const FkPicture *picture)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.png", tmx->art, name);
  fk_xml_open (tmx->xml, "image");
  fk_xml_text (tmx->xml, "source", path);
  fk_xml_int (tmx->xml, "width", picture->width);
  fk_xml_int (tmx->xml, "height", picture->height);
  fk_xml_close (tmx->xml);
  if (!g_hash_table_add (tmx->pictures_written, g_strdup (path)))
    return;

  fk_delivery_add_side (tmx->delivery, tmx->folder, path, "", encode (tmx, picture), fk_png_is_own);
}

/* Clear pixels take an index past the panel's colours. */
static GBytes *
encode_panel (const FkLevel *level)
{
  const FkPicture *picture = level->panel;
  FkColour colours[FK_MAX_PANEL_COLOURS + 1] = { 0 };
  int count = (int) level->panel_colours->len;
  FkPngPalette palette = { colours, count, FK_PNG_OPAQUE };
  for (int i = 0; i < count; i++)
    colours[i] = g_array_index (level->panel_colours, FkColour, i);
  for (int i = 0; i < picture->width * picture->height; i++)
    if (picture->pixels[i] == FK_CLEAR)
      palette = (FkPngPalette){ colours, count + 1, count };

  guint8 row[FK_MAX_PANEL_WIDTH];
  Rows rows = { picture, (guint8) count, row };
  return fk_png_encode_indexed (picture->width, picture->height, &palette, next_row, &rows);
}

void
fk_tmx_panel (FkTmx *tmx)
{
  if (tmx->level->panel == NULL)
    return;

  g_autofree char *name = g_strconcat (tmx->stem, ".panel.png", NULL);
  fk_xml_property (tmx->xml, "firkin.panel", "file", name);
  fk_delivery_add_side (tmx->delivery, tmx->folder, name, "", encode_panel (tmx->level), fk_png_is_own);
}
