#include "model/art/layout.h"

#include <string.h>

/* A sheet that has lost nearly all its tiles is not worth its gaps. */
enum { MOST_PLACES = 4 * FK_MAX_TILES };

static void
clear_section (gpointer section)
{
  fk_grid_unref (((FkTileSection *) section)->grid);
}

static GPtrArray *
tiles_of (GHashTable *by_sheet, FkId sheet)
{
  GPtrArray *tiles = g_hash_table_lookup (by_sheet, GUINT_TO_POINTER (sheet));
  if (tiles == NULL) {
    tiles = g_ptr_array_new ();
    g_hash_table_insert (by_sheet, GUINT_TO_POINTER (sheet), tiles);
  }
  return tiles;
}

static FkGrid *
flow (const GPtrArray *tiles, int columns)
{
  FkGrid *grid = fk_grid_new (columns, ((int) tiles->len + columns - 1) / columns);
  for (guint i = 0; i < tiles->len; i++)
    grid->cells[i] = ((const FkRecord *) tiles->pdata[i])->id;
  return grid;
}

/* Tiles whose place is taken go to `others`. */
static FkGrid *
follow_sheet (const FkSheet *sheet, const GPtrArray *tiles, int columns, GPtrArray *others)
{
  int width = 0;
  int height = 0;
  for (guint i = 0; i < tiles->len; i++) {
    width = MAX (width, ((const FkTile *) tiles->pdata[i])->sheet_column + 1);
    height = MAX (height, ((const FkTile *) tiles->pdata[i])->sheet_row + 1);
  }
  if (sheet->columns == 0 || (gint64) width * height > MOST_PLACES)
    return flow (tiles, columns);

  FkGrid *grid = fk_grid_new (width, height);
  for (guint i = 0; i < tiles->len; i++) {
    FkTile *tile = tiles->pdata[i];
    if (FK_CELL_AT (grid, tile->sheet_column, tile->sheet_row) == 0)
      FK_CELL_AT (grid, tile->sheet_column, tile->sheet_row) = tile->record.id;
    else
      g_ptr_array_add (others, tile);
  }
  return grid;
}

GArray *
fk_tile_layout (FkDocument *document, gboolean by_sheet, int columns)
{
  g_autoptr (GHashTable) groups =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++) {
    FkTile *tile = tiles->pdata[i];
    gboolean placed = by_sheet && fk_document_find (document, FK_KIND_SHEET, tile->sheet) != NULL;
    g_ptr_array_add (tiles_of (groups, placed ? tile->sheet : 0), tile);
  }

  GArray *sections = g_array_new (FALSE, FALSE, sizeof (FkTileSection));
  g_array_set_clear_func (sections, clear_section);
  GPtrArray *others = tiles_of (groups, 0);
  const GPtrArray *sheets = fk_document_list (document, FK_KIND_SHEET, 0);
  for (guint i = 0; i < sheets->len; i++) {
    const FkSheet *sheet = sheets->pdata[i];
    const GPtrArray *own = tiles_of (groups, sheet->record.id);
    if (own->len > 0)
      g_array_append_vals (
          sections, &(FkTileSection){ sheet->record.id, follow_sheet (sheet, own, columns, others) }, 1);
  }
  if (others->len > 0)
    g_array_append_vals (sections, &(FkTileSection){ 0, flow (others, columns) }, 1);
  return sections;
}

static gboolean
holds_any (const FkGrid *grid, GHashTable *tiles)
{
  for (int i = 0; i < grid->width * grid->height; i++)
    if (g_hash_table_contains (tiles, GUINT_TO_POINTER (grid->cells[i])))
      return TRUE;
  return FALSE;
}

guint
fk_tile_layout_put_first (GArray *sections, GHashTable *tiles)
{
  FkTileSection *all = (FkTileSection *) sections->data;
  guint n_first = 0;
  for (guint i = 0; i < sections->len; i++) {
    FkTileSection section = all[i];
    if (!holds_any (section.grid, tiles))
      continue;
    memmove (&all[n_first + 1], &all[n_first], (i - n_first) * sizeof *all);
    all[n_first++] = section;
  }
  return n_first;
}

void
fk_tile_layout_keep (GArray *sections, guint n_first, GHashTable *tiles)
{
  for (guint i = sections->len; i-- > n_first;)
    if (!holds_any (g_array_index (sections, FkTileSection, i).grid, tiles))
      g_array_remove_index (sections, i);
}
