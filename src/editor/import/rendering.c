#include "editor/import/rendering.h"

#include "model/render/render.h"

/* Of a larger import, only the top left is shown. */
enum { WIDEST = 2560, TALLEST = 2048, SWATCH_SIZE = 16, USUAL_COLUMNS = 16, FRAMES_WIDTH = 320, GAP = 1 };

typedef struct {
  FkPoint at;
  FkPicture *picture;
} Part;

static void
clear_part (Part *exhibit)
{
  fk_picture_unref (exhibit->picture);
}

static void
add_part (GArray *parts, int x, int y, const FkPicture *picture)
{
  if (x < WIDEST && y < TALLEST) {
    Part added = { { x, y }, fk_picture_ref (picture) };
    g_array_append_val (parts, added);
  }
}

static void
add_level (GArray *parts, FkDocument *document, const FkLevel *level)
{
  FkArea area = { 0, 0, MIN (level->width * FK_TILE_SIZE, WIDEST),
                  MIN (level->height * FK_TILE_SIZE, TALLEST) };
  g_autoptr (GArray) plots = fk_render_plots_at_rest (document, level);
  g_autoptr (FkPicture) picture = fk_picture_new (area.width, area.height);
  g_autofree guint8 *indices = g_malloc ((gsize) area.width * (gsize) area.height);
  fk_render (document, level, &(FkRenderOptions){ .plots = plots }, area, indices);
  for (int i = 0; i < area.width * area.height; i++)
    picture->pixels[i] = indices[i];
  add_part (parts, 0, 0, picture);
}

/* With gaps between them, which show a wrong margin or spacing at a glance. */
static void
add_tiles (GArray *parts, FkDocument *document, const FkSheet *sheet, FkId first)
{
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  int columns = sheet != NULL && sheet->columns > 0 ? sheet->columns : USUAL_COLUMNS;
  for (guint i = 0, count = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    if (tile->record.id < first && (sheet == NULL || tile->sheet != sheet->record.id))
      continue;
    int place = (int) count++;
    add_part (parts, place % columns * (FK_TILE_SIZE + GAP), place / columns * (FK_TILE_SIZE + GAP),
              tile->picture);
  }
}

static void
add_frames (GArray *parts, FkDocument *document, FkId first)
{
  const GPtrArray *sprites = fk_document_list (document, FK_KIND_SPRITE, 0);
  for (int i = 0, top = 0; i < (int) sprites->len && top < TALLEST; i++) {
    const FkSprite *sprite = sprites->pdata[i];
    FkPoint pitch = { sprite->width + 2 * GAP, sprite->height + 2 * GAP };
    int columns = MAX (1, FRAMES_WIDTH / pitch.x);
    if (sprite->record.id < first)
      continue;
    for (int j = 0; j < (int) sprite->frames->len; j++) {
      const FkFrame *frame = fk_list_item (sprite->frames, (guint) j);
      add_part (parts, j % columns * pitch.x + frame->x, top + j / columns * pitch.y + frame->y,
                frame->picture);
    }
    top += ((int) sprite->frames->len + columns - 1) / columns * pitch.y;
  }
}

static void
add_colours (GArray *parts, const FkPalette *palette)
{
  for (int i = 0; i < (int) palette->colours->len; i++) {
    g_autoptr (FkPicture) swatch = fk_picture_new (SWATCH_SIZE, SWATCH_SIZE);
    for (int j = 0; j < SWATCH_SIZE * SWATCH_SIZE; j++)
      swatch->pixels[j] = (FkPixel) i;
    add_part (parts, i % USUAL_COLUMNS * (SWATCH_SIZE + GAP), i / USUAL_COLUMNS * (SWATCH_SIZE + GAP),
              swatch);
  }
}

static FkRaster *
compose (const GArray *parts, const FkPalette *palette)
{
  FkPoint size = { 1, 1 };
  for (guint i = 0; i < parts->len; i++) {
    const Part *item = &g_array_index (parts, Part, i);
    size.x = MAX (size.x, MIN (item->at.x + item->picture->width, WIDEST));
    size.y = MAX (size.y, MIN (item->at.y + item->picture->height, TALLEST));
  }

  FkRaster *image = fk_raster_new (size.x, size.y);
  for (guint i = 0; i < parts->len; i++) {
    const Part *item = &g_array_index (parts, Part, i);
    fk_raster_put_picture (image, item->at.x, item->at.y, item->picture, palette);
  }
  return image;
}

FkRaster *
fk_import_render (FkDocument *document, const FkImportSummary *summary, FkId first_tile, FkId first_sprite)
{
  const FkPalette *palette = fk_document_find (document, FK_KIND_PALETTE, summary->palette);
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_array_set_clear_func (parts, (GDestroyNotify) clear_part);

  if (summary->as == FK_IMPORT_LEVEL)
    add_level (parts, document, fk_document_find (document, FK_KIND_LEVEL, summary->level));
  else if (summary->as == FK_IMPORT_TILES)
    add_tiles (parts, document, fk_document_find (document, FK_KIND_SHEET, summary->sheet), first_tile);
  else if (summary->as == FK_IMPORT_SPRITES)
    add_frames (parts, document, first_sprite);
  else
    add_colours (parts, palette);
  return compose (parts, palette);
}

FkRaster *
fk_import_render_source (const FkBitmap *bitmap)
{
  FkPoint size = { MIN (bitmap->width, WIDEST), MIN (bitmap->height, TALLEST) };
  FkRaster *image = fk_raster_new (size.x, size.y);
  cairo_surface_flush (image);
  guint32 *pixel = (gpointer) cairo_image_surface_get_data (image);
  for (int y = 0; y < size.y; y++)
    for (int x = 0; x < size.x; x++)
      *pixel++ = 0xff000000 | fk_bitmap_colour (bitmap, bitmap->pixels[(gsize) y * bitmap->width + x]);
  cairo_surface_mark_dirty (image);
  return image;
}
