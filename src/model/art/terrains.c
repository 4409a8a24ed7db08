#include "model/art/terrains.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/report.h"
#include "model/art/edit.h"

/* Which way a point lies from a tile's middle. */
static FkPoint
direction_of (int point)
{
  return (FkPoint){ fk_terrain_places[point].x - 1, fk_terrain_places[point].y - 1 };
}

/* Clears the points that the set's kind lacks, and drops the tiles that are left without a mark. */
static void
tidy (FkTerrain *set)
{
  for (guint i = set->tiles->len; i-- > 0;) {
    GArray *points = g_array_index (set->tiles, FkTerrainTile, i).points;
    gboolean marked = FALSE;
    for (guint point = 0; point < points->len; point++) {
      if (!fk_terrain_has_point (set->match, (int) point))
        g_array_index (points, int, point) = 0;
      marked |= g_array_index (points, int, point) != 0;
    }
    if (!marked)
      fk_list_remove (set->tiles, &fk_terrain_tile_schema, i);
  }
}

static void
replace_set (FkDocument *document, const char *label, FkTerrain *set)
{
  tidy (set);
  fk_edit_replace (document, label, set);
}

static void
append_terrain (FkTerrain *set)
{
  guint n_terrains = g_strv_length (set->terrains);
  g_autofree char *name = g_strdup_printf ("Terrain %u", n_terrains + 1);
  fk_set_nth_text (&set->terrains, n_terrains, name);
}

FkId
fk_terrains_add_set (FkDocument *document, FkTerrainMatch match)
{
  FkTerrain *set = fk_record_new (FK_KIND_TERRAIN);
  set->match = match;
  append_terrain (set);
  return fk_edit_add_named (document, _ ("Add Terrain Set"), set, "Terrain set");
}

void
fk_terrains_set_match (FkDocument *document, FkId set, FkTerrainMatch match)
{
  FkTerrain *edited = fk_edit_copy (document, FK_KIND_TERRAIN, set);
  edited->match = match;
  replace_set (document, _ ("Change Terrain Set"), edited);
}

gboolean
fk_terrains_add (FkDocument *document, FkId set, GError **error)
{
  g_autoptr (FkTerrain) edited = fk_edit_copy (document, FK_KIND_TERRAIN, set);
  if (g_strv_length (edited->terrains) >= FK_MAX_TERRAINS)
    return fk_fail (error, FK_ERROR_LIMIT, _ ("A terrain set holds up to %d terrains. Start another set."),
                    FK_MAX_TERRAINS);
  append_terrain (edited);
  fk_edit_replace (document, _ ("Add Terrain"), g_steal_pointer (&edited));
  return TRUE;
}

static gboolean
has_terrain (const FkTerrain *set, int terrain)
{
  return terrain >= 1 && (guint) terrain <= g_strv_length (set->terrains);
}

void
fk_terrains_rename (FkDocument *document, FkId set, int terrain, const char *name)
{
  g_autoptr (FkTerrain) edited = fk_edit_copy (document, FK_KIND_TERRAIN, set);
  g_return_if_fail (has_terrain (edited, terrain));
  fk_set_nth_text (&edited->terrains, (guint) terrain - 1, name);
  fk_edit_replace (document, _ ("Rename"), g_steal_pointer (&edited));
}

void
fk_terrains_remove (FkDocument *document, FkId set, int terrain)
{
  g_autoptr (FkTerrain) edited = fk_edit_copy (document, FK_KIND_TERRAIN, set);
  g_return_if_fail (has_terrain (edited, terrain));
  char **name = &edited->terrains[terrain - 1];
  g_free (*name);
  memmove (name, name + 1, (g_strv_length (name + 1) + 1) * sizeof *name);

  for (guint i = 0; i < edited->tiles->len; i++) {
    GArray *points = g_array_index (edited->tiles, FkTerrainTile, i).points;
    for (guint point = 0; point < points->len; point++) {
      int *mark = &g_array_index (points, int, point);
      *mark = *mark == terrain ? 0 : *mark - (*mark > terrain);
    }
  }
  replace_set (document, _ ("Remove Terrain"), g_steal_pointer (&edited));
}

static int *
points_of (FkTerrain *set, FkId tile)
{
  guint at = 0;
  while (at < set->tiles->len && g_array_index (set->tiles, FkTerrainTile, at).tile != tile)
    at++;
  FkTerrainTile *marks = at < set->tiles->len ? fk_list_item (set->tiles, at)
                                              : fk_list_append (set->tiles, &fk_terrain_tile_schema);
  marks->tile = tile;
  return (int *) g_array_set_size (marks->points, FK_TERRAIN_POINTS)->data;
}

void
fk_terrains_mark (FkDocument *document, FkId set, FkId tile, int point, int terrain)
{
  g_autoptr (FkTerrain) edited = fk_edit_copy (document, FK_KIND_TERRAIN, set);
  g_return_if_fail ((terrain == 0 || has_terrain (edited, terrain)) && (guint) point < FK_TERRAIN_POINTS);
  if (fk_document_find (document, FK_KIND_TILE, tile) != NULL)
    points_of (edited, tile)[point] = terrain;
  replace_set (document, _ ("Mark Terrain"), g_steal_pointer (&edited));
}

void
fk_terrains_mark_patch (FkDocument *document, FkId set, const FkGrid *block, int terrain)
{
  g_autoptr (FkTerrain) edited = fk_edit_copy (document, FK_KIND_TERRAIN, set);
  g_return_if_fail (terrain == 0 || has_terrain (edited, terrain));
  for (int y = 0; y < block->height; y++)
    for (int x = 0; x < block->width; x++) {
      FkId tile = fk_cell_tile (FK_CELL_AT (block, x, y));
      int *points = fk_document_find (document, FK_KIND_TILE, tile) != NULL ? points_of (edited, tile) : NULL;
      for (int point = 0; points != NULL && point < FK_TERRAIN_POINTS; point++)
        if (fk_area_contains ((FkArea){ 0, 0, block->width, block->height }, x + direction_of (point).x,
                              y + direction_of (point).y))
          points[point] = terrain;
    }
  replace_set (document, _ ("Mark Terrain"), g_steal_pointer (&edited));
}

int
fk_terrain_point_at (FkTerrainMatch match, int x, int y)
{
  /* In half pixels from the middle, so that no pixel lies on an axis. */
  int across = 2 * x + 1 - FK_TILE_SIZE;
  int down = 2 * y + 1 - FK_TILE_SIZE;
  FkPoint bearing = { across < 0 ? -1 : 1, down < 0 ? -1 : 1 };
  if (match == FK_TERRAIN_EDGES)
    bearing = ABS (across) > ABS (down) ? (FkPoint){ bearing.x, 0 } : (FkPoint){ 0, bearing.y };
  if (match == FK_TERRAIN_MIXED)
    bearing = (FkPoint){ 3 * ABS (across) > FK_TILE_SIZE ? bearing.x : 0,
                         3 * ABS (down) > FK_TILE_SIZE ? bearing.y : 0 };

  for (int point = 0; point < FK_TERRAIN_POINTS; point++)
    if (direction_of (point).x == bearing.x && direction_of (point).y == bearing.y)
      return point;
  return -1;
}
