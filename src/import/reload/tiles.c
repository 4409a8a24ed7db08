/* A sheet's tiles follow their cells. Tiles keep their ids, so no level changes. */
#include "import/reload/steps.h"
#include "model/art/uses.h"

static GArray *
cut_cells (const FkSheet *sheet, const FkPicture *picture)
{
  GArray *cells = fk_drawings_new ();
  FkPoint count = fk_sheet_count_cells (sheet, picture->width, picture->height);
  for (int i = 0; i < count.x * count.y; i++) {
    FkDrawing cell = { .place = { i % count.x, i / count.x } };
    cell.picture = fk_picture_crop (picture, fk_sheet_cell_area (sheet, cell.place));
    g_array_append_val (cells, cell);
  }
  return cells;
}

static void
match_cells (FkReload *reload)
{
  if (reload->cells_before != NULL)
    return;
  g_autoptr (FkPicture) recoloured = fk_picture_recolour (reload->before, &reload->landmarks->recolouring);
  reload->cells_before = cut_cells (reload->old, recoloured);
  reload->cells_after = cut_cells (reload->sheet, reload->after);
  fk_drawings_match (reload->cells_before, reload->cells_after, fk_reload_is_resized (reload));
}

const FkDrawing *
fk_reload_find_cell (FkReload *reload, FkPoint cell)
{
  FkPoint count = fk_sheet_count_cells (reload->old, reload->before->width, reload->before->height);
  if (!fk_area_contains ((FkArea){ 0, 0, count.x, count.y }, cell.x, cell.y))
    return NULL;
  match_cells (reload);
  return &g_array_index (reload->cells_before, FkDrawing, cell.y * count.x + cell.x);
}

static FkDrawing *
cell_of (FkReload *reload, const FkTile *tile)
{
  FkPoint block = fk_sheet_block (reload->old);
  FkPoint cell = { tile->sheet_column / block.x, tile->sheet_row / block.y };
  return (FkDrawing *) fk_reload_find_cell (reload, cell);
}

void
fk_reload_update_tile (FkReload *reload, FkTile *tile, const FkPicture *shown, FkPoint place)
{
  const FkRecolouring *recolouring = &reload->landmarks->recolouring;
  g_autoptr (FkPicture) art = fk_sheet_cut_tile (reload->sheet, reload->after, place);
  if (fk_picture_equal (shown, art)) {
    reload->summary->n_moved += !fk_point_equal (place, fk_tile_place (tile));
  } else {
    /* A touch-up made in the project outlasts a mere change of colours. */
    g_autoptr (FkPicture) recoloured = fk_picture_recolour (shown, recolouring);
    g_autoptr (FkPicture) own = tile->picture;
    tile->picture =
        fk_picture_equal (recoloured, art) ? fk_picture_recolour (own, recolouring) : fk_picture_ref (art);
    reload->summary->n_redrawn++;
  }
  tile->sheet = reload->sheet->record.id;
  tile->sheet_column = place.x;
  tile->sheet_row = place.y;
}

void
fk_reload_unlink_tile (FkReload *reload, const FkTile *old)
{
  FkTile *tile = fk_record_copy (old);
  tile->sheet = 0;
  tile->sheet_column = tile->sheet_row = 0;
  fk_document_replace (reload->document, tile);
}

FkId
fk_reload_add_tile (FkReload *reload, FkPoint place, int surface, GError **error)
{
  if (fk_document_list (reload->document, FK_KIND_TILE, 0)->len >= FK_MAX_TILES)
    return fk_fail (error, FK_ERROR_LIMIT,
                    _ ("it needs more tiles than the limit of %d. Use fewer or smaller sheets."),
                    FK_MAX_TILES);

  FkTile *tile = fk_record_new (FK_KIND_TILE);
  tile->picture = fk_sheet_cut_tile (reload->sheet, reload->after, place);
  tile->surface = surface;
  tile->sheet = reload->sheet->record.id;
  tile->sheet_column = place.x;
  tile->sheet_row = place.y;
  reload->summary->n_added++;
  return fk_document_add (reload->document, tile);
}

/* A blank tile that is in use is a filler or an invisible wall, and what is drawn in its place is new art. */
static void
spare_blanks_in_use (FkReload *reload, const GPtrArray *tiles)
{
  g_autoptr (GHashTable) unused = NULL;
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    FkDrawing *cell = cell_of (reload, tile);
    if (cell == NULL || !cell->blank || cell->match == NULL
        || fk_picture_equal (cell->picture, cell->match->picture))
      continue;
    if (unused == NULL) {
      g_autoptr (GArray) ids = fk_tiles_find_unused (reload->document);
      unused = g_hash_table_new (NULL, NULL);
      for (guint j = 0; j < ids->len; j++)
        g_hash_table_add (unused, GUINT_TO_POINTER (g_array_index (ids, FkId, j)));
    }
    if (!g_hash_table_contains (unused, GUINT_TO_POINTER (tile->record.id))) {
      fk_drawing_unmatch (cell);
      cell->blank = FALSE; /* so that the notice names it */
    }
  }
}

static char *
name_tile (const FkTile *tile)
{
  return *tile->name != '\0' ? g_strdup_printf ("%u \"%s\"", tile->record.id, tile->name)
                             : g_strdup_printf ("%u", tile->record.id);
}

static void
report_lost (const FkReload *reload, const GPtrArray *names)
{
  g_autofree char *list = fk_reload_list_names (names);
  if (names->len > 0)
    fk_notices_add (
        reload->notices,
        ngettext ("%u tile is no longer in sheet \"%s\", or cannot be told for certain, and keeps "
                  "its old art: %s.",
                  "%u tiles are no longer in sheet \"%s\", or cannot be told for certain, and keep "
                  "their old art: %s.",
                  names->len),
        names->len, reload->sheet->name, list);
}

static gpointer
key_of (FkPoint place)
{
  return GSIZE_TO_POINTER ((gsize) place.y * FK_MAX_COORDINATE + (gsize) place.x);
}

/* `taken` gains the places of the new art that have a tile. */
static void
follow_cells (FkReload *reload, const GPtrArray *tiles, GHashTable *taken)
{
  g_autoptr (GPtrArray) lost = g_ptr_array_new_with_free_func (g_free);
  FkPoint block = fk_sheet_block (reload->old);
  for (guint i = 0; i < tiles->len; i++) {
    const FkDrawing *cell = cell_of (reload, tiles->pdata[i]);
    if (cell == NULL || cell->match == NULL) {
      if (cell == NULL || !cell->blank)
        g_ptr_array_add (lost, name_tile (tiles->pdata[i]));
      fk_reload_unlink_tile (reload, tiles->pdata[i]);
      continue;
    }

    FkTile *tile = fk_record_copy (tiles->pdata[i]);
    g_autoptr (FkPicture) shown = fk_sheet_cut_tile (reload->old, reload->before, fk_tile_place (tile));
    FkPoint place = { cell->match->place.x * block.x + tile->sheet_column % block.x,
                      cell->match->place.y * block.y + tile->sheet_row % block.y };
    fk_reload_update_tile (reload, tile, shown, place);
    fk_document_replace (reload->document, tile);
    g_hash_table_add (taken, key_of (place));
  }
  report_lost (reload, lost);
}

/* The tiles that belong to no sheet, by their pictures. */
static GHashTable *
index_strays (FkDocument *document)
{
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  GHashTable *strays = g_hash_table_new_full (fk_picture_hash, fk_picture_equal, NULL, fk_record_unref);
  for (guint i = tiles->len; i-- > 0;) {
    const FkTile *tile = tiles->pdata[i];
    if (tile->sheet == 0)
      g_hash_table_replace (strays, tile->picture, fk_record_ref (tile));
  }
  return strays;
}

/* Art that was cut in one save and pasted in the next finds its tile again. */
static gboolean
add_or_relink (FkReload *reload, GHashTable *strays, FkPoint place, GError **error)
{
  g_autoptr (FkPicture) art = fk_sheet_cut_tile (reload->sheet, reload->after, place);
  const FkTile *stray = g_hash_table_lookup (strays, art);
  if (art->pixels[0] == FK_CLEAR && fk_picture_is_flat (art))
    return TRUE;
  if (stray == NULL)
    return fk_reload_add_tile (reload, place, 0, error) != 0;

  FkTile *tile = fk_record_copy (stray);
  fk_reload_update_tile (reload, tile, art, place);
  fk_document_replace (reload->document, tile);
  g_hash_table_remove (strays, art);
  return TRUE;
}

/* What the sheet had before is not new, even if its tile has been deleted or merged since. */
static gboolean
add_new_art (FkReload *reload, GHashTable *taken, GError **error)
{
  g_autoptr (GHashTable) strays = index_strays (reload->document);
  FkPoint block = fk_sheet_block (reload->sheet);
  FK_EACH_DRAWING (cell, reload->cells_after) {
    if (cell->blank || (cell->match != NULL && fk_picture_equal (cell->picture, cell->match->picture)))
      continue;
    for (int i = 0; i < block.x * block.y; i++) {
      FkPoint place = { cell->place.x * block.x + i % block.x, cell->place.y * block.y + i / block.x };
      if (!g_hash_table_contains (taken, key_of (place)) && !add_or_relink (reload, strays, place, error))
        return FALSE;
    }
  }
  return TRUE;
}

gboolean
fk_reload_tiles (FkReload *reload, GError **error)
{
  g_autoptr (GPtrArray) tiles = fk_reload_list_tiles (reload->document, reload->old);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  match_cells (reload);
  spare_blanks_in_use (reload, tiles);
  follow_cells (reload, tiles, taken);
  return add_new_art (reload, taken, error);
}

GPtrArray *
fk_reload_list_tiles (FkDocument *document, const FkSheet *sheet)
{
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  GPtrArray *own = g_ptr_array_new_with_free_func (fk_record_unref);
  for (guint i = 0; i < tiles->len; i++)
    if (((const FkTile *) tiles->pdata[i])->sheet == sheet->record.id)
      g_ptr_array_add (own, fk_record_ref (tiles->pdata[i]));
  return own;
}
