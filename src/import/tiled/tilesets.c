/* Tile sets: one sheet on a grid, or a collection of pictures. The pictures are trusted over what the file
 * says of their size and columns. */
#include <math.h>
#include <string.h>

#include "import/tiled/tiled.h"

enum { LARGEST_TILE = FK_MAX_SPRITE_SIZE };

void
fk_tileset_free (FkTileset *tileset)
{
  g_hash_table_unref (tileset->tiles);
  g_hash_table_unref (tileset->elements);
  g_free (tileset);
}

static FkSceneSheet *
read_embedded_sheet (FkImportScene *scene, const FkElement *image, GError **error)
{
  g_autoptr (GBytes) bytes = fk_tiled_decode_bytes (image, image->text, 0, error);
  g_autoptr (FkBitmap) decoded = bytes != NULL ? fk_bitmap_decode (bytes, NULL, NULL) : NULL;
  if (bytes != NULL && (decoded == NULL || decoded->pixels == NULL)) {
    fk_element_fail (image, error, FK_ERROR_INVALID, _ ("it neither names a file nor holds a picture."));
    return NULL;
  }
  return decoded != NULL ? fk_scene_add_sheet (scene, NULL, decoded, error) : NULL;
}

static FkSceneSheet *
read_sheet (FkImportScene *scene, GFile *file, const FkElement *image, GError **error)
{
  const char *source = fk_element_get (image, "source", "");
  const char *key = fk_element_get (image, "trans", "");
  FkColour colour = 0;
  if (*key != '\0' && !fk_parse_colour (key, &colour)) {
    fk_element_fail (image, error, FK_ERROR_INVALID, _ ("trans=\"%s\" is not a colour. Write it as RRGGBB."),
                     key);
    return NULL;
  }

  g_autoptr (GFile) picture = *source != '\0' ? fk_follow_path (file, source) : NULL;
  FkSceneSheet *sheet = picture != NULL ? fk_scene_load_sheet (scene, picture, error)
                                        : read_embedded_sheet (scene, image, error);
  if (sheet != NULL && *key != '\0' && sheet->transparent != FK_TRANSPARENT_NONE
      && sheet->transparent_colour == FK_NO_COLOUR)
    sheet->transparent_colour = (int) colour;
  return sheet;
}

static gboolean
read_grid (FkImportScene *scene, GFile *file, FkTileset *tileset, const FkElement *element, GError **error)
{
  FkSceneSheet *sheet = read_sheet (scene, file, fk_element_find (element->first, "image"), error);
  if (sheet == NULL)
    return FALSE;

  guint first = scene->tiles->len;
  int stated_columns = 0;
  sheet->name = tileset->name;
  sheet->cell_width = sheet->cell_height = 0;
  if (!fk_element_int (element, "tilewidth", 1, LARGEST_TILE, &sheet->cell_width, error)
      || !fk_element_int (element, "tileheight", 1, LARGEST_TILE, &sheet->cell_height, error)
      || !fk_element_int (element, "margin", 0, G_MAXINT16, &sheet->margin, error)
      || !fk_element_int (element, "spacing", 0, G_MAXINT16, &sheet->spacing, error)
      || !fk_element_int (element, "columns", 0, G_MAXINT, &stated_columns, error)
      || !fk_scene_cut_sheet (scene, sheet, error))
    return FALSE;

  if (stated_columns != 0 && stated_columns != sheet->columns)
    fk_notices_add (
        scene->notices,
        _ ("Tile set \"%s\" was saved with columns=%d, but its picture now has %d. Check that the "
           "level's tiles have not shifted."),
        tileset->name, stated_columns, sheet->columns);
  for (guint i = first; i < scene->tiles->len; i++) {
    ((FkSceneTile *) scene->tiles->pdata[i])->kept = TRUE;
    g_hash_table_insert (tileset->tiles, GUINT_TO_POINTER (i - first), scene->tiles->pdata[i]);
  }
  return TRUE;
}

/* Tiles that are parts of one picture share its sheet, which `atlases` holds by its source and `trans`. */
static FkSceneSheet *
read_atlas (FkImportScene *scene, GFile *file, const FkElement *image, GHashTable *atlases, GError **error)
{
  g_autofree char *key =
      g_strjoin (" ", fk_element_get (image, "trans", ""), fk_element_get (image, "source", ""), NULL);
  FkSceneSheet *sheet = g_hash_table_lookup (atlases, key);
  if (sheet == NULL && (sheet = read_sheet (scene, file, image, error)) != NULL && sheet->file != NULL)
    g_hash_table_insert (atlases, g_steal_pointer (&key), sheet);
  return sheet;
}

static gboolean
read_collected_tile (FkImportScene *scene, GFile *file, FkTileset *tileset, const FkElement *element,
                     GHashTable *atlases, GError **error)
{
  const FkElement *image = fk_element_find (element->first, "image");
  gboolean is_part = fk_element_get (element, "width", NULL) != NULL;
  int id = -1;
  if (!fk_element_int (element, "id", 0, G_MAXINT, &id, error))
    return FALSE;
  FkSceneSheet *sheet =
      is_part ? read_atlas (scene, file, image, atlases, error) : read_sheet (scene, file, image, error);
  if (sheet == NULL)
    return FALSE;

  FkArea area = { 0, 0, sheet->image->width, sheet->image->height };
  if (!fk_element_int (element, "x", 0, area.width - 1, &area.x, error)
      || !fk_element_int (element, "y", 0, area.height - 1, &area.y, error)
      || !fk_element_int (element, "width", 1, FK_MAX_COORDINATE, &area.width, error)
      || !fk_element_int (element, "height", 1, FK_MAX_COORDINATE, &area.height, error))
    return FALSE;

  FkSceneTile *tile = fk_scene_add_tile (scene, sheet, area, error);
  if (tile == NULL)
    return FALSE;
  tile->name = is_part ? "" : sheet->name;
  tile->kept = area.width == FK_TILE_SIZE && area.height == FK_TILE_SIZE;
  g_hash_table_insert (tileset->tiles, GINT_TO_POINTER (id), tile);
  return TRUE;
}

FkSceneTile *
fk_tileset_find (const FkTileset *tileset, const FkElement *element, const char *attribute, GError **error)
{
  int id = -1;
  if (!fk_element_int (element, attribute, 0, G_MAXINT, &id, error))
    return NULL;
  FkSceneTile *tile = g_hash_table_lookup (tileset->tiles, GINT_TO_POINTER (id));
  if (tile == NULL)
    fk_element_fail (
        element, error, FK_ERROR_INVALID,
        _ ("tile %d is past the end of tile set \"%s\". Check that its picture is the right one."), id,
        tileset->name);
  return tile;
}

static void
read_alignment (FkTileset *tileset, const FkElement *element)
{
  static const char *const names[] = { "topleft", "top",        "topright", "left",        "center",
                                       "right",   "bottomleft", "bottom",   "bottomright", NULL };
  int index = fk_parse_name (fk_element_get (element, "objectalignment", ""), names);
  int column = index < 0 ? 0 : index % 3;
  int row = index < 0 ? 2 : index / 3;
  tileset->anchor_x = column / 2.0;
  tileset->anchor_y = row / 2.0;
}

static void
fit_to_cell (const FkTiled *tiled, FkSceneTile *tile, gboolean keep_shape)
{
  double across = (double) tiled->cell_width / tile->width;
  double down = (double) tiled->cell_height / tile->height;
  if (keep_shape)
    across = down = MIN (across, down);
  tile->width = MAX (1, (int) round (tile->width * across));
  tile->height = MAX (1, (int) round (tile->height * down));
  tile->offset.x = fk_to_coordinate (tile->offset.x * across + (tiled->cell_width - tile->width) / 2.0);
  tile->offset.y = fk_to_coordinate (tile->offset.y * down - (tiled->cell_height - tile->height) / 2.0);
}

static gboolean
place_tiles (const FkTiled *tiled, FkTileset *tileset, guint first, const FkElement *element, GError **error)
{
  const FkElement *shift = fk_element_find (element->first, "tileoffset");
  gboolean fitted =
      tiled->cell_width > 0 && g_str_equal (fk_element_get (element, "tilerendersize", ""), "grid");
  tileset->keeps_shape = g_str_equal (fk_element_get (element, "fillmode", ""), "preserve-aspect-fit");
  if (!fk_element_int (shift, "x", -LARGEST_TILE, LARGEST_TILE, &tileset->offset.x, error)
      || !fk_element_int (shift, "y", -LARGEST_TILE, LARGEST_TILE, &tileset->offset.y, error))
    return FALSE;

  for (guint i = first; i < tiled->scene->tiles->len; i++) {
    FkSceneTile *tile = tiled->scene->tiles->pdata[i];
    tile->offset = tileset->offset;
    if (fitted)
      fit_to_cell (tiled, tile, tileset->keeps_shape);
  }
  return TRUE;
}

/* Firkin exports each sprite as a tile set that says so. */
static void
read_as_sprite (FkImportScene *scene, const FkTileset *tileset, GArray *properties)
{
  FkSceneSprite *sprite = fk_scene_add_sprite (scene, tileset->name);
  sprite->properties = g_array_ref (properties);
  for (FkSceneTile *tile;
       (tile = g_hash_table_lookup (tileset->tiles, GUINT_TO_POINTER (sprite->frames->len)));) {
    tile->sprite = sprite;
    tile->frame = sprite->frames->len;
    tile->kept = FALSE;
    g_ptr_array_add (sprite->frames, tile);
  }
}

static gboolean
is_blank (const FkSceneTile *tile)
{
  for (int y = tile->area.y; y < tile->area.y + tile->area.height; y++)
    for (int x = tile->area.x; x < tile->area.x + tile->area.width; x++)
      if (!fk_scene_sheet_is_clear (tile->sheet, FK_PIXEL_AT (tile->sheet->image, x, y)))
        return FALSE;
  return TRUE;
}

/* Blank cells hold later tiles' numbers in place. But Firkin's own export describes its last tile, and the
 * blanks after that only fill the row. */
static void
drop_padding (const FkTileset *tileset)
{
  for (guint count = g_hash_table_size (tileset->tiles); count > 0; count--) {
    FkSceneTile *tile = g_hash_table_lookup (tileset->tiles, GUINT_TO_POINTER (count - 1));
    if (g_hash_table_contains (tileset->elements, tile) || !is_blank (tile))
      break;
    tile->kept = FALSE;
  }
}

static gboolean
read_tiles (FkTiled *tiled, GFile *file, FkTileset *tileset, const FkElement *element, GError **error)
{
  FkImportScene *scene = tiled->scene;
  guint first = scene->tiles->len;
  gboolean on_grid = fk_element_find (element->first, "image") != NULL;
  g_autoptr (GHashTable) atlases = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (on_grid && !read_grid (scene, file, tileset, element, error))
    return FALSE;
  FK_EACH_CHILD (tile, element, "tile")
    if (!on_grid && fk_element_find (tile->first, "image") != NULL
        && !read_collected_tile (scene, file, tileset, tile, atlases, error))
      return FALSE;
  FK_EACH_CHILD (tile, element, "tile")
    if (!fk_tiled_describe_tile (tiled, file, tileset, tile, error))
      return FALSE;
  if (on_grid && fk_scene_is_export (scene))
    drop_padding (tileset);
  return place_tiles (tiled, tileset, first, element, error);
}

FkTileset *
fk_tiled_read_tileset (FkTiled *tiled, GFile *file, const FkElement *element, GError **error)
{
  FkImportScene *scene = tiled->scene;
  FkTileset *tileset = g_new0 (FkTileset, 1);
  tileset->name = fk_scene_text (scene, fk_element_get (element, "name", scene->name));
  tileset->tiles = g_hash_table_new (NULL, NULL);
  tileset->elements = g_hash_table_new (NULL, NULL);
  g_ptr_array_add (tiled->tilesets, tileset);

  if (fk_element_get (element, "source", NULL) != NULL) {
    fk_element_fail (element, error, FK_ERROR_INVALID,
                     _ ("a tile set's own file must hold it, not include another or itself."));
    return NULL;
  }
  read_alignment (tileset, element);
  if (!read_tiles (tiled, file, tileset, element, error)
      || !fk_tiled_read_terrains (scene, tileset, element, error))
    return NULL;

  g_autoptr (GArray) properties = fk_tiled_read_properties (tiled, element);
  if (fk_properties_find (properties, "firkin.sprite.name") != NULL)
    read_as_sprite (scene, tileset, properties);
  else
    fk_properties_note_unused (scene, properties, FK_OF_TILE_SET, tileset->name, NULL);
  return tileset;
}
