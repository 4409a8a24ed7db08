#include "model/art/tiles.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "model/art/edit.h"
#include "model/paint/region.h"

static const FkArea whole_tile = { 0, 0, FK_TILE_SIZE, FK_TILE_SIZE };

static gboolean
check_room (FkDocument *document, guint more, GError **error)
{
  if (fk_document_list (document, FK_KIND_TILE, 0)->len + more > FK_MAX_TILES)
    return fk_fail (error, FK_ERROR_LIMIT,
                    _ ("A project holds up to %d tiles. Remove the unused ones, or merge duplicates."),
                    FK_MAX_TILES);
  return TRUE;
}

FkId
fk_tiles_add (FkDocument *document, GError **error)
{
  if (!check_room (document, 1, error))
    return 0;
  FkTile *tile = fk_record_new (FK_KIND_TILE);
  tile->picture = fk_picture_new (FK_TILE_SIZE, FK_TILE_SIZE);
  return fk_edit_add (document, _ ("Add Tile"), tile);
}

static FkId
duplicate (FkDocument *document, const FkTile *original)
{
  FkTile *copy = fk_record_copy (original);
  copy->record.id = fk_document_next_id (document, FK_KIND_TILE);
  copy->sheet = 0;
  copy->sheet_column = copy->sheet_row = 0;
  fk_set_text (&copy->name, "");
  for (guint i = 0; i < copy->animation->len; i++) {
    FkAnimationStep *step = fk_list_item (copy->animation, i);
    if (step->tile == original->record.id)
      step->tile = copy->record.id;
  }
  return fk_document_add (document, copy);
}

GArray *
fk_tiles_duplicate (FkDocument *document, const GArray *tiles, GError **error)
{
  g_autoptr (GPtrArray) originals = fk_edit_find_each (document, FK_KIND_TILE, tiles);
  if (!check_room (document, originals->len, error))
    return NULL;

  GArray *copies = g_array_new (FALSE, FALSE, sizeof (FkId));
  fk_document_begin (document, _ ("Duplicate Tiles"));
  for (guint i = 0; i < originals->len; i++) {
    FkId id = duplicate (document, originals->pdata[i]);
    g_array_append_val (copies, id);
  }
  fk_document_commit (document);
  return copies;
}

static gboolean
stand_before (FkDocument *document, const GPtrArray *tiles, gconstpointer anchor)
{
  guint end = anchor != NULL ? fk_document_index_of (document, anchor)
                             : fk_document_list (document, FK_KIND_TILE, 0)->len;
  for (guint i = 0; i < tiles->len; i++)
    if (fk_document_index_of (document, tiles->pdata[i]) + tiles->len != end + i)
      return FALSE;
  return TRUE;
}

void
fk_tiles_move (FkDocument *document, const GArray *tiles, FkId before)
{
  g_autoptr (GPtrArray) moved = fk_edit_find_each (document, FK_KIND_TILE, tiles);
  gconstpointer anchor = fk_document_find (document, FK_KIND_TILE, before);
  if (g_ptr_array_find (moved, anchor, NULL) || stand_before (document, moved, anchor))
    return;

  fk_document_begin (document, _ ("Reorder Tiles"));
  for (guint i = 0; i < moved->len; i++) {
    guint from = fk_document_index_of (document, moved->pdata[i]);
    guint to = anchor != NULL ? fk_document_index_of (document, anchor) : G_MAXUINT;
    fk_document_move (document, moved->pdata[i], from < to ? to - 1 : to);
  }
  fk_document_commit (document);
}

/* A copy of the tile with a picture of its own. */
static FkTile *
copy_for_drawing (FkDocument *document, FkId id, FkFlips flips)
{
  FkTile *tile = fk_edit_copy (document, FK_KIND_TILE, id);
  g_autoptr (FkPicture) shared = tile->picture;
  tile->picture = fk_picture_flip (shared, flips);
  return tile;
}

static void
draw_region (FkDocument *document, FkId id, const FkRegion *region, FkPixel pixel)
{
  FkTile *tile = copy_for_drawing (document, id, FK_FLIP_NONE);
  for (int y = 0; y < FK_TILE_SIZE; y++)
    for (int x = 0; x < FK_TILE_SIZE; x++)
      if (fk_region_contains (region, x, y))
        FK_PIXEL_AT (tile->picture, x, y) = pixel;
  fk_edit_replace (document, _ ("Draw on Tile"), tile);
}

void
fk_tiles_draw_line (FkDocument *document, FkId tile, FkPoint from, FkPoint to, FkPixel pixel)
{
  g_autoptr (FkRegion) line = fk_region_new_line (from, to);
  draw_region (document, tile, line, pixel);
}

void
fk_tiles_fill (FkDocument *document, FkId tile, FkPoint start, FkPixel pixel)
{
  if (!fk_area_contains (whole_tile, start.x, start.y))
    return;
  const FkTile *filled = fk_document_find (document, FK_KIND_TILE, tile);
  g_autoptr (FkGrid) pixels = fk_grid_new (FK_TILE_SIZE, FK_TILE_SIZE);
  for (int i = 0; i < FK_TILE_SIZE * FK_TILE_SIZE; i++)
    pixels->cells[i] = filled->picture->pixels[i];
  g_autoptr (FkRegion) patch = fk_region_new_joined (pixels, start, NULL);
  draw_region (document, tile, patch, pixel);
}

void
fk_tiles_flip (FkDocument *document, FkId tile, FkFlips flips)
{
  fk_edit_replace (document, _ ("Flip Tile"), copy_for_drawing (document, tile, flips));
}

void
fk_tiles_roll (FkDocument *document, FkId tile, int right, int down)
{
  const FkTile *old = fk_document_find (document, FK_KIND_TILE, tile);
  FkTile *rolled = copy_for_drawing (document, tile, FK_FLIP_NONE);
  for (int y = 0; y < FK_TILE_SIZE; y++)
    for (int x = 0; x < FK_TILE_SIZE; x++)
      FK_PIXEL_AT (rolled->picture, (guint) (x + right) % FK_TILE_SIZE, (guint) (y + down) % FK_TILE_SIZE) =
          FK_PIXEL_AT (old->picture, x, y);
  fk_edit_replace (document, _ ("Roll Tile"), rolled);
}

void
fk_tiles_add_steps (FkDocument *document, FkId tile, const GArray *tiles, int ticks)
{
  FkTile *animated = fk_edit_copy (document, FK_KIND_TILE, tile);
  for (guint i = 0; i < tiles->len; i++) {
    FkAnimationStep step = { g_array_index (tiles, FkId, i), CLAMP (ticks, 1, G_MAXINT16) };
    if (fk_document_find (document, FK_KIND_TILE, step.tile) != NULL)
      g_array_append_val (animated->animation, step);
  }
  fk_edit_replace (document, _ ("Add Steps"), animated);
}

void
fk_tiles_time_steps (FkDocument *document, FkId tile, guint first, guint count, int ticks)
{
  FkTile *animated = fk_edit_copy (document, FK_KIND_TILE, tile);
  for (guint i = first; i < animated->animation->len && i - first < count; i++)
    g_array_index (animated->animation, FkAnimationStep, i).ticks = CLAMP (ticks, 1, G_MAXINT16);
  fk_edit_replace (document, _ ("Time Steps"), animated);
}

void
fk_tiles_move_step (FkDocument *document, FkId tile, guint from, guint to)
{
  FkTile *animated = fk_edit_copy (document, FK_KIND_TILE, tile);
  if (MAX (from, to) < animated->animation->len) {
    FkAnimationStep step = g_array_index (animated->animation, FkAnimationStep, from);
    g_array_remove_index (animated->animation, from);
    g_array_insert_val (animated->animation, to, step);
  }
  fk_edit_replace (document, _ ("Move Step"), animated);
}

void
fk_tiles_remove_steps (FkDocument *document, FkId tile, guint first, guint count)
{
  FkTile *animated = fk_edit_copy (document, FK_KIND_TILE, tile);
  if (first < animated->animation->len)
    g_array_remove_range (animated->animation, first, MIN (count, animated->animation->len - first));
  fk_edit_replace (document, _ ("Remove Steps"), animated);
}
