/* The numbers by which a map or a template refers to the tiles of its sets. */
#include "base/files.h"
#include "import/tiled/tiled.h"

/* The flip bit that only hexagonal maps use. Others have it set at times, and mean nothing by it. */
enum { HEXAGONAL_TURN = 1 << 28 };

static FkTileset *
load_tileset (FkTiled *tiled, GFile *from, const char *source, GError **error)
{
  g_autoptr (GFile) file = fk_follow_path (from, source);
  FkTileset *tileset = g_hash_table_lookup (tiled->external_tilesets, file);
  if (tileset != NULL)
    return tileset;

  const FkElement *root = fk_tiled_load (tiled, file, "tileset", error);
  tileset = root != NULL ? fk_tiled_read_tileset (tiled, file, root, error) : NULL;
  if (tileset != NULL)
    g_hash_table_insert (tiled->external_tilesets, g_object_ref (file), tileset);
  else if (root != NULL)
    fk_blame_file (error, file);
  return tileset;
}

static int
compare_numberings (gconstpointer a, gconstpointer b)
{
  return (int) ((const FkNumbering *) a)->first_gid - (int) ((const FkNumbering *) b)->first_gid;
}

GArray *
fk_tiled_read_numberings (FkTiled *tiled, GFile *file, const FkElement *parent, GError **error)
{
  g_autoptr (GArray) numberings = g_array_new (FALSE, FALSE, sizeof (FkNumbering));
  FK_EACH_CHILD (element, parent, "tileset") {
    const char *source = fk_element_get (element, "source", NULL);
    int first_gid = 1;
    if (!fk_element_int (element, "firstgid", 1, HEXAGONAL_TURN, &first_gid, error)
        || !fk_scene_advance (tiled->scene, 0.1, error))
      return NULL;

    /* A map that holds automapping rules names a tile set built into Tiled. */
    if (source != NULL && g_str_has_prefix (source, ":/")) {
      fk_element_fail (element, error, FK_ERROR_UNSUPPORTED,
                       _ ("\"%s\" is built into Tiled, and has no file. Remove it from the map."), source);
      return NULL;
    }
    FkNumbering numbering = { (guint32) first_gid,
                              source != NULL ? load_tileset (tiled, file, source, error)
                                             : fk_tiled_read_tileset (tiled, file, element, error) };
    if (numbering.tileset == NULL)
      return NULL;
    g_array_append_val (numberings, numbering);
  }
  g_array_sort (numberings, compare_numberings);
  return g_steal_pointer (&numberings);
}

/* The last one that starts at or before `number`, or NULL. */
static const FkNumbering *
find_numbering (const GArray *numberings, guint32 number)
{
  guint low = 0;
  for (guint high = numberings->len; low < high;) {
    guint middle = (low + high) / 2;
    if (g_array_index (numberings, FkNumbering, middle).first_gid <= number)
      low = middle + 1;
    else
      high = middle;
  }
  return low > 0 ? &g_array_index (numberings, FkNumbering, low - 1) : NULL;
}

gboolean
fk_tiled_find_gid (const GArray *numberings, guint32 gid, const FkElement *culprit, FkCell *cell,
                   const FkTileset **tileset, GError **error)
{
  guint32 number = gid & (HEXAGONAL_TURN - 1);
  *cell = 0;
  if (number == 0)
    return TRUE;

  const FkNumbering *numbering = find_numbering (numberings, number);
  if (numbering == NULL)
    return fk_element_fail (culprit, error, FK_ERROR_INVALID,
                            _ ("tile number %u is in no tile set. Add the missing one in Tiled."), number);
  const FkSceneTile *tile =
      g_hash_table_lookup (numbering->tileset->tiles, GUINT_TO_POINTER (number - numbering->first_gid));
  if (tile == NULL)
    return fk_element_fail (
        culprit, error, FK_ERROR_INVALID,
        _ ("tile number %u is past the end of tile set \"%s\". Check that its picture is the right one."),
        number, numbering->tileset->name);

  *cell = fk_cell (tile->number, fk_cell_flips (gid));
  if (tileset != NULL)
    *tileset = numbering->tileset;
  return TRUE;
}
