/* The tiles of a level's picture. One that was redrawn wherever it stood stays the same tile, and one that
 * was changed only here and there gets a variant. Either way the surface that the designer gave it holds. */
#include "import/reload/level.h"
#include "model/render/surfaces.h"

/* What became of a look. */
typedef struct {
  guint n_before, n_after; /* its cells */
  gboolean has_place;
  FkPoint place; /* the first in the new picture where it, or else its replacement, stands unflipped */

  guint replacement; /* the look that most of its cells have now */
  int lead;          /* in the vote for that */
  guint n_replaced;
} LookTrace;

typedef struct {
  FkReload *reload;
  const FkLevelChange *change;
  LookTrace *traces; /* for each look */
  FkProfiles profiles;
} TileUpdate;

static FkPoint
place_of_cell (const FkGrid *grid, int index)
{
  return (FkPoint){ index % grid->width, index / grid->width };
}

/* What the old picture had at a cell of the new one. */
static FkCell
cell_before (const FkLevelChange *change, int index)
{
  FkPoint place = place_of_cell (change->after, index);
  return fk_grid_cell_or (change->before, place.x - change->shift.x, place.y - change->shift.y, 0);
}

static void
note_place (LookTrace *trace, FkCell cell, FkPoint place)
{
  if (!trace->has_place && fk_cell_flips (cell) == FK_FLIP_NONE) {
    trace->has_place = TRUE;
    trace->place = place;
  }
}

static void
trace_looks (const FkLevelChange *change, LookTrace *traces)
{
  const FkGrid *after = change->after;
  for (int i = 0; i < change->before->width * change->before->height; i++)
    traces[fk_cell_tile (change->before->cells[i])].n_before++;

  for (int i = 0; i < after->width * after->height; i++) {
    guint look = fk_cell_tile (after->cells[i]);
    LookTrace *old = &traces[fk_cell_tile (cell_before (change, i))];
    traces[look].n_after++;
    note_place (&traces[look], after->cells[i], place_of_cell (after, i));
    old->replacement = old->lead == 0 ? look : old->replacement;
    old->lead += old->replacement == look ? 1 : -1;
  }

  for (int i = 0; i < after->width * after->height; i++) {
    LookTrace *old = &traces[fk_cell_tile (cell_before (change, i))];
    if (old->n_after == 0 && old->replacement == fk_cell_tile (after->cells[i])) {
      old->n_replaced++;
      note_place (old, cell_before (change, i), place_of_cell (after, i));
    }
  }
}

static gboolean
is_alike_at (const TileUpdate *self, FkCell old, FkPoint place)
{
  g_autoptr (FkPicture) shown =
      fk_picture_flip (fk_look_table_get (self->change->looks, old)->picture, fk_cell_flips (old));
  g_autoptr (FkPicture) art = fk_sheet_cut_tile (self->reload->sheet, self->reload->after, place);
  return fk_likeness (shown, art).alike;
}

/* A look that has gone was redrawn if a new one has taken most of its cells, and has few others. A single
 * cell proves nothing, unless the two are alike. */
static gboolean
was_redrawn (const TileUpdate *self, guint look)
{
  const LookTrace *trace = &self->traces[look];
  const LookTrace *replacement = &self->traces[trace->replacement];
  if (trace->n_after > 0 || !trace->has_place || trace->replacement == 0 || replacement->n_before > 0
      || fk_look_table_get (self->change->looks, trace->replacement)->tile != 0
      || 2 * trace->n_replaced <= trace->n_before)
    return FALSE;
  return is_alike_at (self, look, trace->place)
         || (trace->n_replaced > 1 && 2 * trace->n_replaced > replacement->n_after);
}

/* Updates the tile of a look, if that is the sheet's own. `placed` gains its id. */
static void
follow_look (const TileUpdate *self, guint number, GHashTable *placed)
{
  FkReload *reload = self->reload;
  const FkPictureLook *look = fk_look_table_get (self->change->looks, number);
  const LookTrace *trace = &self->traces[number];
  const FkTile *old = fk_document_find (reload->document, FK_KIND_TILE, look->tile);
  gboolean stays = trace->n_after > 0 && trace->has_place;
  if (old == NULL || old->sheet != reload->old->record.id || !(stays || was_redrawn (self, number)))
    return;

  FkTile *tile = fk_record_copy (old);
  fk_reload_update_tile (reload, tile, look->picture, trace->place);
  fk_document_replace (reload->document, tile);
  g_hash_table_add (placed, GUINT_TO_POINTER (look->tile));
  if (!stays)
    fk_look_table_get (self->change->looks, trace->replacement)->tile = look->tile;
}

/* They stay in the project, for the cells that were painted with them. */
static void
unlink_others (FkReload *reload, GHashTable *placed)
{
  g_autoptr (GPtrArray) tiles = fk_reload_list_tiles (reload->document, reload->old);
  for (guint i = 0; i < tiles->len; i++)
    if (!g_hash_table_contains (placed, GUINT_TO_POINTER (((const FkRecord *) tiles->pdata[i])->id)))
      fk_reload_unlink_tile (reload, tiles->pdata[i]);
}

/* That of the tile which it replaces, unless it is something else put in front of that. */
static int
inherit_surface (const TileUpdate *self, FkCell old, FkPoint place)
{
  const FkTile *tile = fk_document_find (self->reload->document, FK_KIND_TILE,
                                         fk_look_table_get (self->change->looks, old)->tile);
  if (tile == NULL || tile->surface == 0
      || (self->traces[fk_cell_tile (old)].n_after > 0 && !is_alike_at (self, old, place)))
    return 0;
  return fk_surface_flip (&self->profiles, (FkSurface) tile->surface, fk_cell_flips (old), NULL);
}

static gboolean
add_tiles (const TileUpdate *self, GError **error)
{
  const FkGrid *after = self->change->after;
  for (int i = 0; i < after->width * after->height; i++) {
    FkPictureLook *look = fk_look_table_get (self->change->looks, after->cells[i]);
    FkCell old = cell_before (self->change, i);
    if (after->cells[i] == 0 || after->cells[i] == old || look->tile != 0)
      continue;
    FkPoint place = place_of_cell (after, i);
    look->tile = fk_reload_add_tile (self->reload, place, inherit_surface (self, old, place), error);
    if (look->tile == 0)
      return FALSE;
  }
  return TRUE;
}

gboolean
fk_reload_level_tiles (FkReload *reload, const FkLevelChange *change, GError **error)
{
  g_autofree LookTrace *traces = g_new0 (LookTrace, fk_look_table_count (change->looks));
  g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);
  TileUpdate update = { reload, change, traces };
  fk_profiles_init (&update.profiles, reload->document);
  trace_looks (change, traces);
  for (guint look = 1; look < fk_look_table_count (change->looks); look++)
    if (traces[look].n_before > 0)
      follow_look (&update, look, placed);
  unlink_others (reload, placed);
  return add_tiles (&update, error);
}
