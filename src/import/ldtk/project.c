/* An LDtk project: its worlds, their levels and those levels' layers of tiles. */
#include "base/files.h"
#include "import/ldtk/ldtk.h"
#include "import/readers.h"

enum { FLIP_X = 1, FLIP_Y = 2 };

JsonObject *
fk_ldtk_definition (const FkLdtk *ldtk, JsonObject *object, const char *member)
{
  return g_hash_table_lookup (ldtk->definitions, GINT_TO_POINTER (fk_ldtk_int (object, member, -1)));
}

static void
index_definitions (FkLdtk *ldtk, JsonArray *definitions)
{
  for (guint i = 0; i < fk_json_length (definitions); i++) {
    JsonObject *definition = fk_json_object_at (definitions, i);
    if (fk_ldtk_int (definition, "uid", -1) >= 0)
      g_hash_table_insert (ldtk->definitions, GINT_TO_POINTER (fk_ldtk_int (definition, "uid", -1)),
                           definition);
  }
}

static char *
describe_tile (const FkSceneSheet *sheet, FkArea area)
{
  return g_strdup_printf ("%p %d %d %d %d", (const void *) sheet, area.x, area.y, area.width, area.height);
}

static FkSceneSheet *
load_sheet (FkLdtk *ldtk, JsonObject *tileset, GError **error)
{
  FkImportScene *scene = ldtk->scene;
  g_autoptr (GFile) file = fk_follow_path (ldtk->file, fk_json_text (tileset, "relPath", ""));
  FkSceneSheet *sheet = fk_scene_load_sheet (scene, file, error);
  if (sheet == NULL)
    return NULL;

  guint first = scene->tiles->len;
  sheet->name = fk_scene_text (scene, fk_json_text (tileset, "identifier", sheet->name));
  sheet->cell_width = sheet->cell_height =
      CLAMP (fk_ldtk_int (tileset, "tileGridSize", FK_TILE_SIZE), 1, FK_MAX_SPRITE_SIZE);
  sheet->margin = CLAMP (fk_ldtk_int (tileset, "padding", 0), 0, G_MAXINT16);
  sheet->spacing = CLAMP (fk_ldtk_int (tileset, "spacing", 0), 0, G_MAXINT16);
  if (!fk_scene_cut_sheet (scene, sheet, error))
    return NULL;

  for (guint i = first; i < scene->tiles->len; i++) {
    FkSceneTile *tile = scene->tiles->pdata[i];
    tile->kept = TRUE;
    g_hash_table_insert (ldtk->tiles, describe_tile (sheet, tile->area), tile);
  }
  if (fk_json_length (fk_json_array (tileset, "customData"))
          + fk_json_length (fk_json_array (tileset, "enumTags"))
      > 0)
    fk_notices_add (scene->notices, _ ("The tags and custom data of tile set \"%s\" are left out."),
                    sheet->name);
  g_hash_table_insert (ldtk->sheets, tileset, sheet);
  return sheet;
}

gboolean
fk_ldtk_tile (FkLdtk *ldtk, JsonObject *tileset, FkArea area, FkSceneTile **tile, GError **error)
{
  const char *name = fk_json_text (tileset, "identifier", "");
  *tile = NULL;
  if (tileset == NULL)
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("it uses a tile set that it does not define. Save it again from LDtk."));
  if (fk_json_text (tileset, "relPath", NULL) == NULL) {
    fk_notices_add (ldtk->scene->notices,
                    _ ("Tile set \"%s\" has no picture file, so its tiles are left out."), name);
    return TRUE;
  }

  FkSceneSheet *sheet = g_hash_table_lookup (ldtk->sheets, tileset);
  if (sheet == NULL && (sheet = load_sheet (ldtk, tileset, error)) == NULL)
    return FALSE;
  if (area.x < 0 || area.y < 0 || area.width < 1 || area.height < 1 || area.x >= sheet->image->width
      || area.y >= sheet->image->height)
    return fk_fail (
        error, FK_ERROR_INVALID,
        _ ("the tile at %d,%d is past the end of tile set \"%s\". Check that its picture is the right one."),
        area.x, area.y, name);

  g_autofree char *key = describe_tile (sheet, area);
  *tile = g_hash_table_lookup (ldtk->tiles, key);
  if (*tile == NULL && (*tile = fk_scene_add_tile (ldtk->scene, sheet, area, error)) != NULL)
    g_hash_table_insert (ldtk->tiles, g_steal_pointer (&key), *tile);
  return *tile != NULL;
}

static FkPoint
read_pair (JsonObject *object, const char *name)
{
  JsonArray *pair = fk_json_array (object, name);
  return (FkPoint){ fk_to_coordinate (fk_json_number_at (pair, 0, 0)),
                    fk_to_coordinate (fk_json_number_at (pair, 1, 0)) };
}

/* How LDtk's editor, which alone gives the pivots a meaning, draws the tiles of a layer. */
typedef struct {
  int cell;
  double cell_x, cell_y; /* a point of the cell, from 0 to 1 */
  double tile_x, tile_y; /* the point of the tile that lies on it */
} Pivot;

/* The editor takes the horizontal pivot for both of the cell's axes in a layer of tiles, and always the
 * tile's corner in an auto-layer. Designers place tiles by what it shows. */
static Pivot
read_pivot (JsonObject *instance, JsonObject *definition, gboolean automatic)
{
  int cell = fk_ldtk_int (instance, "__gridSize", FK_TILE_SIZE);
  double x = CLAMP (fk_json_number (definition, "tilePivotX", 0), 0, 1);
  double y = CLAMP (fk_json_number (definition, "tilePivotY", 0), 0, 1);
  return automatic ? (Pivot){ .cell = cell, .cell_x = x, .cell_y = y }
                   : (Pivot){ .cell = cell, .cell_x = x, .cell_y = x, .tile_x = x, .tile_y = y };
}

/* A flipped tile is mirrored about the pivot of the next cell. */
static FkPoint
place_tile (const Pivot *pivot, FkPoint at, int size, int flips)
{
  double left = flips & FLIP_X ? pivot->cell - (1 - pivot->tile_x) * size : -pivot->tile_x * size;
  double top = flips & FLIP_Y ? pivot->cell - (1 - pivot->tile_y) * size : -pivot->tile_y * size;
  return (FkPoint){ fk_to_coordinate (at.x + pivot->cell_x * pivot->cell + left),
                    fk_to_coordinate (at.y + pivot->cell_y * pivot->cell + top) };
}

static gboolean
read_stamp (FkLdtk *ldtk, FkSceneLayer *layer, JsonObject *tileset, const Pivot *pivot, JsonObject *placed,
            GError **error)
{
  int size = fk_ldtk_int (tileset, "tileGridSize", FK_TILE_SIZE);
  int flips = fk_ldtk_int (placed, "f", 0);
  double alpha = fk_json_number (placed, "a", 1);
  FkPoint source = read_pair (placed, "src");
  FkSceneTile *tile = NULL;
  if (fk_json_length (fk_json_array (placed, "px")) < 2 || fk_json_length (fk_json_array (placed, "src")) < 2)
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("a tile of layer \"%s\" has no position. Save it again from LDtk."), layer->name);
  if (!fk_ldtk_tile (ldtk, tileset, (FkArea){ source.x, source.y, size, size }, &tile, error))
    return FALSE;

  if (alpha < 1)
    fk_notices_add (
        ldtk->scene->notices,
        _ ("In layer \"%s\", tiles with an alpha below half are left out, and the others became opaque."),
        layer->name);
  if (tile != NULL && alpha >= 0.5) {
    FkSceneStamp stamp = { fk_cell (tile->number,
                                    (flips & FLIP_X ? FK_FLIP_X : 0) | (flips & FLIP_Y ? FK_FLIP_Y : 0)),
                           place_tile (pivot, read_pair (placed, "px"), size, flips) };
    g_array_append_val (layer->stamps, stamp);
  }
  return TRUE;
}

static gboolean
read_tiles (FkLdtk *ldtk, FkSceneLevel *level, JsonObject *instance, GError **error)
{
  JsonObject *definition = fk_ldtk_definition (ldtk, instance, "layerDefUid");
  JsonObject *tileset = fk_ldtk_definition (ldtk, instance, "__tilesetDefUid");
  JsonArray *tiles = fk_json_array (instance, "gridTiles");
  Pivot pivot = read_pivot (instance, definition, fk_json_length (tiles) == 0);
  if (fk_json_length (tiles) == 0)
    tiles = fk_json_array (instance, "autoLayerTiles");
  if (fk_json_length (tiles) == 0 && !g_str_equal (fk_json_text (instance, "__type", ""), "Tiles"))
    return TRUE;

  FkSceneLayer *layer =
      fk_scene_add_layer (ldtk->scene, level, fk_json_text (instance, "__identifier", ""), error);
  if (layer == NULL)
    return FALSE;
  layer->origin = fk_ldtk_offset (instance);
  layer->hidden =
      !fk_scene_round_opacity (ldtk->scene, layer->name, fk_json_number (instance, "__opacity", 1))
      || !fk_json_boolean (instance, "visible", TRUE);
  /* LDtk's factor is how far the layer keeps up with the camera. */
  fk_scene_set_pace (ldtk->scene, level, layer, 1 - fk_json_number (definition, "parallaxFactorX", 0),
                     1 - fk_json_number (definition, "parallaxFactorY", 0));
  /* It measures from the middle of the level, unless it scales the layer to fit. */
  layer->anchored = !fk_json_boolean (definition, "parallaxScaling", FALSE);
  layer->anchor = (FkPoint){ level->width / 2, level->height / 2 };
  if (layer->parallax && !layer->anchored)
    fk_notices_add (ldtk->scene->notices, _ ("The parallax scaling of layer \"%s\" is left out."),
                    layer->name);

  fk_scene_note_lost_cover (ldtk->scene, level, layer);

  for (guint i = 0; i < fk_json_length (tiles); i++)
    if (!read_stamp (ldtk, layer, tileset, &pivot, fk_json_object_at (tiles, i), error))
      return FALSE;
  return TRUE;
}

static gboolean
read_level (FkLdtk *ldtk, JsonObject *source, GError **error)
{
  FkImportScene *scene = ldtk->scene;
  FkSceneLevel *level = fk_scene_add_level (scene, fk_json_text (source, "identifier", ""));
  JsonArray *layers = fk_json_array (source, "layerInstances");
  FkPoint size = { fk_ldtk_int (source, "pxWid", 0), fk_ldtk_int (source, "pxHei", 0) };
  FkColour backdrop = 0;
  if (layers == NULL || size.x < 1 || size.y < 1)
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("level \"%s\" lacks its size or its layers. Save it again from LDtk."), level->name);
  if (!fk_scene_size_level (level, size.x, size.y, error))
    return FALSE;

  g_autoptr (GArray) fields = NULL;
  fk_ldtk_read_fields (ldtk, source, NULL, &fields);
  fk_properties_note_unused (scene, fields, FK_OF_LEVEL, level->name, NULL);
  if (fk_parse_colour (fk_json_text (source, "__bgColor", ""), &backdrop))
    level->backdrop = (int) backdrop;
  if (fk_json_text (source, "bgRelPath", NULL) != NULL)
    fk_notices_add (scene->notices, _ ("The background image of level \"%s\" is left out."), level->name);

  /* LDtk lists the top layer first. */
  for (guint i = fk_json_length (layers); i > 0; i--) {
    JsonObject *layer = fk_json_object_at (layers, i - 1);
    if (!fk_scene_advance (scene, 0.2, error) || !read_tiles (ldtk, level, layer, error)
        || !fk_ldtk_read_int_grid (ldtk, level, layer, error)
        || !fk_ldtk_read_entities (ldtk, level, layer, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_external_level (FkLdtk *ldtk, const char *path, GError **error)
{
  g_autoptr (GFile) file = fk_follow_path (ldtk->file, path);
  g_autoptr (GBytes) bytes = fk_read_file (file, error);
  if (bytes == NULL)
    return FALSE;
  g_autoptr (JsonObject) level = fk_json_parse (bytes, error);
  return (level != NULL && read_level (ldtk, level, error)) || fk_blame_file (error, file);
}

static gboolean
read_world (FkLdtk *ldtk, JsonObject *world, GError **error)
{
  JsonArray *levels = fk_json_array (world, "levels");
  for (guint i = 0; i < fk_json_length (levels); i++) {
    JsonObject *level = fk_json_object_at (levels, i);
    const char *path = fk_json_text (level, "externalRelPath", NULL);
    gboolean external = path != NULL && fk_json_array (level, "layerInstances") == NULL;
    if (!(external ? read_external_level (ldtk, path, error) : read_level (ldtk, level, error)))
      return FALSE;
  }
  return TRUE;
}

static void
note_what_is_left (const FkLdtk *ldtk, JsonArray *tilesets)
{
  for (guint i = 0; i < fk_json_length (tilesets); i++) {
    JsonObject *tileset = fk_json_object_at (tilesets, i);
    if (fk_json_text (tileset, "relPath", NULL) != NULL && !g_hash_table_contains (ldtk->sheets, tileset))
      fk_notices_add (ldtk->scene->notices, _ ("Tile set \"%s\" is left out, because no level uses it."),
                      fk_json_text (tileset, "identifier", ""));
  }
  if (ldtk->scene->levels->len > 1)
    fk_notices_add (ldtk->scene->notices,
                    _ ("The levels keep their order, but not their places in the world."));
}

gboolean
fk_is_ldtk (JsonObject *root)
{
  return json_object_has_member (root, "defs") || json_object_has_member (root, "layerInstances");
}

gboolean
fk_read_ldtk (FkImportScene *scene, GFile *file, JsonObject *root, GError **error)
{
  g_autoptr (GHashTable) definitions = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) sheets = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) tiles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  FkLdtk ldtk = { scene, file, definitions, sheets, tiles };
  JsonObject *defs = fk_json_object (root, "defs");
  JsonArray *worlds = fk_json_array (root, "worlds");

  scene->format = "LDtk";
  if (defs == NULL)
    return fk_fail (error, FK_ERROR_UNSUPPORTED,
                    _ ("this is one level of an LDtk project. Import the project's own file."));
  index_definitions (&ldtk, fk_json_array (defs, "layers"));
  index_definitions (&ldtk, fk_json_array (defs, "entities"));
  index_definitions (&ldtk, fk_json_array (defs, "tilesets"));

  if (!read_world (&ldtk, root, error))
    return FALSE;
  for (guint i = 0; i < fk_json_length (worlds); i++)
    if (!read_world (&ldtk, fk_json_object_at (worlds, i), error))
      return FALSE;
  note_what_is_left (&ldtk, fk_json_array (defs, "tilesets"));
  return scene->levels->len > 0 || fk_fail (error, FK_ERROR_INVALID, _ ("the LDtk project has no levels."));
}
