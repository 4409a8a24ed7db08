#include "import/scene.h"

#include <string.h>

#include "base/files.h"
#include "import/values.h"

/* A small file can describe any amount of work, so there is an end to it. Both leave room for the
 * largest picture to be cut into the smallest tiles in common use. */
enum { MOST_TILES = FK_MAX_PICTURE_AREA / (8 * 8), MOST_PIXELS = 4 * FK_MAX_PICTURE_AREA };

static void
free_sheet (FkSceneSheet *sheet)
{
  g_clear_object (&sheet->file);
  g_clear_pointer (&sheet->picture, fk_picture_unref);
  fk_bitmap_unref (sheet->image);
  g_free (sheet);
}

static void
free_tile (FkSceneTile *tile)
{
  g_clear_pointer (&tile->solid, fk_picture_unref);
  g_clear_pointer (&tile->steps, g_array_unref);
  g_clear_pointer (&tile->block, fk_grid_unref);
  g_free (tile);
}

static void
free_sprite (FkSceneSprite *sprite)
{
  g_ptr_array_unref (sprite->frames);
  g_clear_pointer (&sprite->properties, g_array_unref);
  g_free (sprite);
}

static void
free_layer (FkSceneLayer *layer)
{
  g_clear_pointer (&layer->properties, g_array_unref);
  g_clear_pointer (&layer->grid, fk_grid_unref);
  g_array_unref (layer->stamps);
  g_free (layer);
}

static void
clear_object (FkSceneObject *object)
{
  g_clear_pointer (&object->path, g_array_unref);
  g_clear_pointer (&object->properties, g_array_unref);
  g_clear_pointer (&object->defaults, g_array_unref);
}

static void
free_level (FkSceneLevel *level)
{
  g_ptr_array_unref (level->layers);
  g_array_unref (level->objects);
  g_clear_pointer (&level->panel, fk_picture_unref);
  g_clear_pointer (&level->panel_colours, g_array_unref);
  g_free (level);
}

/* The file's name without its extension. */
static const char *
name_of (FkImportScene *scene, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  char *dot = name != NULL ? strrchr (name, '.') : NULL;
  if (dot != NULL && dot != name)
    *dot = '\0';
  return fk_scene_text (scene, name);
}

FkImportScene *
fk_scene_new (GFile *file, const FkImportOptions *options, FkNotices *notices)
{
  FkImportScene *scene = g_new0 (FkImportScene, 1);
  scene->options = options;
  scene->notices = notices;
  scene->sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) free_sheet);
  scene->tiles = g_ptr_array_new_with_free_func ((GDestroyNotify) free_tile);
  scene->sprites = g_ptr_array_new_with_free_func ((GDestroyNotify) free_sprite);
  scene->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) free_level);
  scene->terrains = g_ptr_array_new_with_free_func (fk_record_unref);
  scene->texts = g_string_chunk_new (4096);
  scene->enums = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  scene->images = g_hash_table_new (g_file_hash, (GEqualFunc) g_file_equal);
  scene->name = name_of (scene, file);
  return scene;
}

void
fk_scene_free (FkImportScene *scene)
{
  g_hash_table_unref (scene->images);
  g_ptr_array_unref (scene->sheets);
  g_ptr_array_unref (scene->tiles);
  g_ptr_array_unref (scene->sprites);
  g_ptr_array_unref (scene->levels);
  g_ptr_array_unref (scene->terrains);
  g_clear_pointer (&scene->properties, g_array_unref);
  g_ptr_array_unref (scene->enums);
  g_string_chunk_free (scene->texts);
  g_free (scene);
}

const char *
fk_scene_text (FkImportScene *scene, const char *text)
{
  if (text == NULL || *text == '\0')
    return "";
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  return g_string_chunk_insert_const (scene->texts, valid);
}

gboolean
fk_scene_advance (const FkImportScene *scene, double fraction, GError **error)
{
  if (scene->options->progress != NULL)
    scene->options->progress (fraction, scene->options->progress_data);
  return !g_cancellable_set_error_if_cancelled (scene->options->cancellable, error);
}

static gboolean
count_pixels (FkImportScene *scene, int width, int height, GError **error)
{
  scene->n_pixels += (guint64) width * (guint64) height;
  return scene->n_pixels <= MOST_PIXELS
         || fk_fail (error, FK_ERROR_LIMIT,
                     _ ("its art is past the limit of two 8192x8192 pictures in all. Leave some out."));
}

FkSceneSheet *
fk_scene_add_sheet (FkImportScene *scene, GFile *file, FkBitmap *image, GError **error)
{
  if (!count_pixels (scene, image->width, image->height, error))
    return NULL;

  FkSceneSheet *sheet = g_new (FkSceneSheet, 1);
  *sheet = (FkSceneSheet){
    .name = file != NULL ? name_of (scene, file) : scene->name,
    .file = file != NULL ? g_object_ref (file) : NULL,
    .image = fk_bitmap_ref (image),
    .transparent = scene->options->transparent,
    .transparent_colour = scene->options->transparent_colour,
    .cell_width = image->width,
    .cell_height = image->height,
  };
  g_ptr_array_add (scene->sheets, sheet);
  if (file != NULL)
    g_hash_table_insert (scene->images, sheet->file, image);
  return sheet;
}

static FkBitmap *
read_image (FkImportScene *scene, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = fk_read_file (file, error);
  if (bytes == NULL)
    return NULL;

  g_autoptr (FkNotices) notices = fk_notices_new ();
  g_autoptr (FkBitmap) image = fk_bitmap_decode (bytes, notices, error);
  if (image != NULL && image->pixels == NULL)
    fk_fail (error, FK_ERROR_INVALID, _ ("this is a palette, where a picture is needed."));
  if (image == NULL || image->pixels == NULL) {
    fk_blame_file (error, file);
    return NULL;
  }

  g_autofree char *name = fk_file_name (file);
  for (guint i = 0; i < notices->lines->len; i++)
    fk_notices_add (scene->notices, "%s: %s", name, (const char *) notices->lines->pdata[i]);
  return g_steal_pointer (&image);
}

FkSceneSheet *
fk_scene_load_sheet (FkImportScene *scene, GFile *file, GError **error)
{
  FkBitmap *known = g_hash_table_lookup (scene->images, file);
  g_autoptr (FkBitmap) image = known != NULL ? fk_bitmap_ref (known) : read_image (scene, file, error);
  return image != NULL ? fk_scene_add_sheet (scene, file, image, error) : NULL;
}

static gboolean
too_many_tiles (GError **error)
{
  return fk_fail (error, FK_ERROR_LIMIT, _ ("it has more tiles than the limit of %d. Use smaller sheets."),
                  FK_MAX_TILES);
}

FkSceneTile *
fk_scene_add_tile (FkImportScene *scene, FkSceneSheet *sheet, FkArea area, GError **error)
{
  if (scene->tiles->len == MOST_TILES) {
    too_many_tiles (error);
    return NULL;
  }
  if (!count_pixels (scene, area.width, area.height, error))
    return NULL;

  FkSceneTile *tile = g_new (FkSceneTile, 1);
  *tile = (FkSceneTile){ .number = scene->tiles->len + 1,
                         .name = "",
                         .sheet = sheet,
                         .area = area,
                         .width = area.width,
                         .height = area.height,
                         .surface = FK_NO_SURFACE };
  g_ptr_array_add (scene->tiles, tile);
  return tile;
}

/* The margin counts once: the last cell may touch the far edge. */
static int
count_cells (const FkSceneSheet *sheet, int length, int cell, int *left_over)
{
  int count = MAX (0, (length - sheet->margin + sheet->spacing) / (cell + sheet->spacing));
  *left_over = length - sheet->margin - count * (cell + sheet->spacing);
  return count;
}

gboolean
fk_scene_cut_sheet (FkImportScene *scene, FkSceneSheet *sheet, GError **error)
{
  FkPoint spare = { 0 };
  int columns = count_cells (sheet, sheet->image->width, sheet->cell_width, &spare.x);
  int rows = count_cells (sheet, sheet->image->height, sheet->cell_height, &spare.y);
  if (spare.x > sheet->margin)
    fk_notices_add (scene->notices,
                    _ ("The last column of sheet \"%s\" is left out: it has %d of a tile's %d pixels."),
                    sheet->name, spare.x, sheet->cell_width);
  if (spare.y > sheet->margin)
    fk_notices_add (scene->notices,
                    _ ("The last row of sheet \"%s\" is left out: it has %d of a tile's %d pixels."),
                    sheet->name, spare.y, sheet->cell_height);
  if (columns * rows > MOST_TILES)
    return too_many_tiles (error);

  sheet->columns = columns;
  for (int i = 0; i < columns * rows; i++) {
    FkArea area = { sheet->margin + i % columns * (sheet->cell_width + sheet->spacing),
                    sheet->margin + i / columns * (sheet->cell_height + sheet->spacing), sheet->cell_width,
                    sheet->cell_height };
    if (fk_scene_add_tile (scene, sheet, area, error) == NULL)
      return FALSE;
  }
  return TRUE;
}

FkSceneSprite *
fk_scene_add_sprite (FkImportScene *scene, const char *name)
{
  FkSceneSprite *sprite = g_new0 (FkSceneSprite, 1);
  sprite->name = fk_scene_text (scene, name);
  sprite->frames = g_ptr_array_new ();
  g_ptr_array_add (scene->sprites, sprite);
  return sprite;
}

FkSceneLevel *
fk_scene_add_level (FkImportScene *scene, const char *name)
{
  FkSceneLevel *level = g_new0 (FkSceneLevel, 1);
  level->name = fk_scene_text (scene, name);
  level->backdrop = FK_NO_COLOUR;
  level->layers = g_ptr_array_new_with_free_func ((GDestroyNotify) free_layer);
  level->objects = g_array_new (FALSE, FALSE, sizeof (FkSceneObject));
  g_array_set_clear_func (level->objects, (GDestroyNotify) clear_object);
  g_ptr_array_add (scene->levels, level);
  return level;
}

gboolean
fk_scene_size_level (FkSceneLevel *level, gint64 width, gint64 height, GError **error)
{
  if (MAX (width, height) > (gint64) FK_MAX_LEVEL_SIZE * FK_TILE_SIZE)
    return fk_fail (
        error, FK_ERROR_LIMIT,
        _ ("level \"%s\" comes to %.0fx%.0f cells of 16 pixels, and the limit is %dx%d. Split it up."),
        level->name, (double) ((width + FK_TILE_SIZE - 1) >> 4), (double) ((height + FK_TILE_SIZE - 1) >> 4),
        FK_MAX_LEVEL_SIZE, FK_MAX_LEVEL_SIZE);
  level->width = (int) MAX (width, 1);
  level->height = (int) MAX (height, 1);
  return TRUE;
}

FkSceneLayer *
fk_scene_add_layer (FkImportScene *scene, FkSceneLevel *level, const char *name, GError **error)
{
  if (level->layers->len == FK_MAX_LAYERS) {
    fk_fail (error, FK_ERROR_LIMIT, _ ("level \"%s\" has more tile layers than the limit of %d. Merge some."),
             level->name, FK_MAX_LAYERS);
    return NULL;
  }

  FkSceneLayer *layer = g_new0 (FkSceneLayer, 1);
  layer->name = fk_scene_text (scene, name);
  layer->foreground = FK_NOT_FOREGROUND;
  layer->stamps = g_array_new (FALSE, FALSE, sizeof (FkSceneStamp));
  g_ptr_array_add (level->layers, layer);
  return layer;
}

FkSceneObject *
fk_scene_add_object (FkSceneLevel *level, GError **error)
{
  if (level->objects->len == FK_MAX_OBJECTS) {
    fk_fail (error, FK_ERROR_LIMIT, _ ("level \"%s\" has more objects than the limit of %d. Split it up."),
             level->name, FK_MAX_OBJECTS);
    return NULL;
  }

  FkSceneObject object = { .name = "", .type = "", .key = "" };
  g_array_append_val (level->objects, object);
  return &g_array_index (level->objects, FkSceneObject, level->objects->len - 1);
}

static gboolean
has_surfaces (const FkImportScene *scene)
{
  for (guint i = 0; i < scene->tiles->len; i++) {
    const FkSceneTile *tile = scene->tiles->pdata[i];
    if (tile->surface > 0 || tile->solid != NULL)
      return TRUE;
  }
  return FALSE;
}

static void
move_level (FkSceneLevel *level, FkPoint by)
{
  for (guint i = 0; i < level->layers->len; i++) {
    FkSceneLayer *layer = level->layers->pdata[i];
    layer->origin =
        (FkPoint){ layer->origin.x + layer->offset.x + by.x, layer->origin.y + layer->offset.y + by.y };
    layer->anchor = (FkPoint){ layer->anchor.x + by.x, layer->anchor.y + by.y };
  }
  for (guint i = 0; i < level->objects->len; i++) {
    FkArea *box = &g_array_index (level->objects, FkSceneObject, i).box;
    box->x = fk_to_coordinate (box->x + by.x);
    box->y = fk_to_coordinate (box->y + by.y);
  }
}

gboolean
fk_scene_frame_level (FkImportScene *scene, FkSceneLevel *level, FkPoint origin, GError **error)
{
  FkPoint before = { 0 };
  FkPoint after = { 0 };
  for (guint i = 0; i < level->layers->len; i++) {
    FkPoint offset = ((const FkSceneLayer *) level->layers->pdata[i])->offset;
    before = (FkPoint){ MAX (before.x, -offset.x), MAX (before.y, -offset.y) };
    after = (FkPoint){ MAX (after.x, offset.x), MAX (after.y, offset.y) };
  }
  /* Ground that left the grid would lose its exact surfaces. */
  if (has_surfaces (scene))
    before = (FkPoint){ (before.x + FK_TILE_SIZE - 1) & -FK_TILE_SIZE,
                        (before.y + FK_TILE_SIZE - 1) & -FK_TILE_SIZE };

  FkPoint by = { before.x - origin.x, before.y - origin.y };
  if (by.x != 0 || by.y != 0)
    fk_notices_add (scene->notices,
                    _ ("Everything in level \"%s\" has moved by %d,%d pixels, so that it starts at 0,0."),
                    level->name, by.x, by.y);
  move_level (level, by);
  return fk_scene_size_level (level, level->width + before.x + after.x, level->height + before.y + after.y,
                              error);
}

gboolean
fk_scene_is_export (const FkImportScene *scene)
{
  return fk_properties_find (scene->properties, "firkin.level.name") != NULL;
}

gboolean
fk_scene_round_opacity (FkImportScene *scene, const char *layer, double opacity)
{
  gboolean seen = opacity >= 0.5;
  if (opacity < 1)
    fk_notices_add (scene->notices,
                    seen ? _ ("Layer \"%s\" has an opacity of %.0f%%, and became opaque.")
                         : _ ("Layer \"%s\" has an opacity of %.0f%%, and became hidden."),
                    layer, MAX (opacity, 0) * 100);
  return seen;
}

void
fk_scene_note_lost_cover (FkImportScene *scene, const FkSceneLevel *level, const FkSceneLayer *layer)
{
  gboolean has_pictures = FALSE;
  for (guint i = 0; i < level->objects->len && !has_pictures; i++)
    has_pictures = g_array_index (level->objects, FkSceneObject, i).tile != NULL;
  if (has_pictures && !layer->hidden && layer->foreground == FK_NOT_FOREGROUND && !fk_scene_is_export (scene))
    fk_notices_add (
        scene->notices,
        _ ("Layer \"%s\" no longer covers the objects under it. Make it a foreground layer if it should."),
        layer->name);
}
