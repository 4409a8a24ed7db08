/* The old art of a sheet that does not keep its picture, put together from what the project has of it. */
#include <string.h>

#include "import/reload/align.h"
#include "import/reload/steps.h"

/* The layer that a level's picture made has most of its tiles where the picture first had them. */
static const FkGrid *
find_picture_layer (FkDocument *document, const GPtrArray *tiles)
{
  g_autoptr (GPtrArray) layers = fk_document_list_all (document, FK_KIND_LAYER);
  for (guint i = 0; i < layers->len; i++) {
    const FkGrid *grid = ((const FkLayer *) layers->pdata[i])->grid;
    guint n_in_place = 0;
    for (guint j = 0; j < tiles->len; j++) {
      const FkTile *tile = tiles->pdata[j];
      n_in_place += fk_grid_cell_or (grid, tile->sheet_column, tile->sheet_row, 0) == tile->record.id;
    }
    if (2 * n_in_place > tiles->len)
      return grid;
  }
  return NULL;
}

static void
paste (FkPicture *picture, FkArea area, const FkPicture *tile)
{
  area = fk_area_intersect (area, (FkArea){ 0, 0, picture->width, picture->height });
  for (int y = 0; y < area.height; y++)
    memcpy (&FK_PIXEL_AT (picture, area.x, area.y + y), &FK_PIXEL_AT (tile, 0, y),
            (gsize) area.width * sizeof (FkPixel));
}

static void
paste_layer (FkDocument *document, const FkSheet *sheet, const FkGrid *grid, FkPicture *picture)
{
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++) {
      FkCell cell = FK_CELL_AT (grid, x, y);
      const FkTile *tile = fk_document_find (document, FK_KIND_TILE, fk_cell_tile (cell));
      if (tile == NULL || tile->sheet != sheet->record.id)
        continue;
      g_autoptr (FkPicture) flipped = fk_picture_flip (tile->picture, fk_cell_flips (cell));
      paste (picture, fk_sheet_tile_area (sheet, (FkPoint){ x, y }), flipped);
    }
}

FkPicture *
fk_reload_rebuild_picture (FkDocument *document, const FkSheet *sheet)
{
  g_autoptr (GPtrArray) tiles = fk_reload_list_tiles (document, sheet);
  const FkGrid *layer = sheet->merged ? find_picture_layer (document, tiles) : NULL;
  FkPoint last = layer != NULL ? (FkPoint){ layer->width - 1, layer->height - 1 } : (FkPoint){ 0 };
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    last = (FkPoint){ MAX (last.x, tile->sheet_column), MAX (last.y, tile->sheet_row) };
  }

  FkPoint block = fk_sheet_block (sheet);
  FkArea corner = fk_sheet_cell_area (sheet, (FkPoint){ last.x / block.x, last.y / block.y });
  int width = MIN (corner.x + corner.width, FK_MAX_PICTURE_AREA);
  FkPicture *picture = fk_picture_new (width, MIN (corner.y + corner.height, FK_MAX_PICTURE_AREA / width));
  if (layer != NULL)
    paste_layer (document, sheet, layer, picture);
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    paste (picture, fk_sheet_tile_area (sheet, (FkPoint){ tile->sheet_column, tile->sheet_row }),
           tile->picture);
  }
  return picture;
}
