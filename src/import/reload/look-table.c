#include "import/reload/look-table.h"

#include "import/reload/cells.h"
#include "import/reload/match.h"

struct FkLookTable {
  GArray *looks;
  GHashTable *by_picture, *by_tile; /* to numbers */
};

static void
clear_look (gpointer look)
{
  fk_picture_unref (((FkPictureLook *) look)->picture);
}

static guint
add_look (FkLookTable *self, const FkPicture *picture, FkId tile)
{
  FkPictureLook look = { fk_picture_ref (picture), tile };
  g_hash_table_insert (self->by_picture, look.picture, GUINT_TO_POINTER (self->looks->len));
  return g_array_append_val (self->looks, look)->len - 1;
}

/* FK_NO_LOOK if there is none. */
static FkCell
find_look (const FkLookTable *self, const FkPicture *picture)
{
  static const FkFlips mirrors[] = { FK_FLIP_NONE, FK_FLIP_X, FK_FLIP_Y, FK_FLIP_X | FK_FLIP_Y };
  for (gsize i = 0; i < G_N_ELEMENTS (mirrors); i++) {
    g_autoptr (FkPicture) mirrored = i > 0 ? fk_picture_flip (picture, mirrors[i]) : fk_picture_ref (picture);
    gpointer number = NULL;
    if (g_hash_table_lookup_extended (self->by_picture, mirrored, NULL, &number))
      return fk_cell (GPOINTER_TO_UINT (number), mirrors[i]);
  }
  return FK_NO_LOOK;
}

/* A tile that looks like one of the first `n_reserved` is a copy of it, made to differ in some other way. */
static void
add_tile (FkLookTable *self, const FkTile *tile, const FkPicture *picture, guint n_reserved)
{
  FkCell known = find_look (self, picture);
  if (fk_cell_tile (known) < n_reserved)
    return;
  if (known == FK_NO_LOOK || fk_cell_flips (known) != FK_FLIP_NONE)
    known = add_look (self, picture, tile->record.id);
  g_hash_table_insert (self->by_tile, GUINT_TO_POINTER (tile->record.id), GUINT_TO_POINTER (known));
}

FkLookTable *
fk_look_table_new (FkDocument *document, const FkSheet *sheet, const FkPicture *picture)
{
  FkLookTable *self = g_new (FkLookTable, 1);
  *self =
      (FkLookTable){ g_array_new (FALSE, FALSE, sizeof (FkPictureLook)),
                     g_hash_table_new (fk_picture_hash, fk_picture_equal), g_hash_table_new (NULL, NULL) };
  g_array_set_clear_func (self->looks, clear_look);
  g_autoptr (FkPicture) clear = fk_picture_new (FK_TILE_SIZE, FK_TILE_SIZE);
  add_look (self, clear, 0);

  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    if (tile->sheet != sheet->record.id)
      continue;
    g_autoptr (FkPicture) shown = fk_sheet_cut_tile (sheet, picture, fk_tile_place (tile));
    add_tile (self, tile, shown, self->looks->len);
  }
  guint n_own = self->looks->len;
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    if (tile->sheet != sheet->record.id)
      add_tile (self, tile, tile->picture, n_own);
  }
  return self;
}

void
fk_look_table_free (FkLookTable *self)
{
  g_hash_table_unref (self->by_tile);
  g_hash_table_unref (self->by_picture);
  g_array_unref (self->looks);
  g_free (self);
}

guint
fk_look_table_count (const FkLookTable *self)
{
  return self->looks->len;
}

FkPictureLook *
fk_look_table_get (const FkLookTable *self, FkCell cell)
{
  return &g_array_index (self->looks, FkPictureLook, fk_cell_tile (cell));
}

FkGrid *
fk_look_table_read_picture (FkLookTable *self, const FkSheet *sheet, const FkPicture *picture)
{
  FkPoint cells = fk_sheet_count_cells (sheet, picture->width, picture->height);
  FkPoint block = fk_sheet_block (sheet);
  FkGrid *grid = fk_grid_new (cells.x * block.x, cells.y * block.y);
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++) {
      g_autoptr (FkPicture) art = fk_sheet_cut_tile (sheet, picture, (FkPoint){ x, y });
      FkCell known = find_look (self, art);
      FK_CELL_AT (grid, x, y) = known != FK_NO_LOOK ? known : add_look (self, art, 0);
    }
  return grid;
}

FkGrid *
fk_look_table_read_layer (const FkLookTable *self, const FkGrid *layer)
{
  FkGrid *grid = fk_grid_new (layer->width, layer->height);
  for (int i = 0; i < layer->width * layer->height; i++) {
    FkCell cell = layer->cells[i];
    guint number =
        GPOINTER_TO_UINT (g_hash_table_lookup (self->by_tile, GUINT_TO_POINTER (fk_cell_tile (cell))));
    grid->cells[i] = cell != 0 && number == 0 ? FK_NO_LOOK : fk_cell (number, fk_cell_flips (cell));
  }
  return grid;
}

/* The looks that `grid` has and `other` lacks. A drawing's column is its look's number. */
static GArray *
list_own_looks (const FkLookTable *self, const FkGrid *grid, const FkGrid *other)
{
  g_autofree gboolean *own = g_new0 (gboolean, self->looks->len);
  for (int i = 0; i < grid->width * grid->height; i++)
    own[fk_cell_tile (grid->cells[i])] = TRUE;
  for (int i = 0; i < other->width * other->height; i++)
    own[fk_cell_tile (other->cells[i])] = FALSE;

  GArray *drawings = fk_drawings_new ();
  for (guint number = 1; number < self->looks->len; number++)
    if (own[number]) {
      FkDrawing drawing = { fk_picture_ref (fk_look_table_get (self, number)->picture), { (int) number, 0 } };
      g_array_append_val (drawings, drawing);
    }
  return drawings;
}

FkGrid *
fk_look_table_update (const FkLookTable *self, const FkGrid *before, const FkGrid *after)
{
  g_autoptr (GArray) gone = list_own_looks (self, before, after);
  g_autoptr (GArray) come = list_own_looks (self, after, before);
  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();
  FK_EACH_DRAWING (drawing, come)
    g_ptr_array_add (wanted, drawing);

  g_autoptr (GArray) pairs = fk_lookalikes_find (gone, wanted);
  g_autofree const FkLookalike **best = g_new0 (const FkLookalike *, self->looks->len);
  for (guint i = 0; i < pairs->len; i++) {
    const FkLookalike *pair = &g_array_index (pairs, FkLookalike, i);
    const FkLookalike **rival = &best[pair->old->place.x];
    if (pair->likeness.alike && (*rival == NULL || pair->likeness.distance < (*rival)->likeness.distance))
      *rival = pair;
  }

  FkGrid *grid = fk_grid_new (before->width, before->height);
  for (int i = 0; i < grid->width * grid->height; i++) {
    FkCell cell = before->cells[i];
    const FkLookalike *pair = best[fk_cell_tile (cell)];
    grid->cells[i] = pair != NULL ? fk_cell ((FkId) pair->fresh->place.x, fk_cell_flips (cell)) : cell;
  }
  return grid;
}
