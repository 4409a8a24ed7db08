/* What a tile set says of single tiles: their names, surfaces, collision shapes and animations. */
#include <math.h>

#include "import/tiled/tiled.h"

enum { MS_A_TICK = 20 };

/* Points of shapes times pixels of the tile: far more than any tile drawn by hand. */
#define MOST_SHAPE_WORK 2e8

static gboolean
read_frame (FkImportScene *scene, const FkTileset *tileset, const FkElement *frame, FkSceneTile *tile,
            GError **error)
{
  int ms = 0;
  FkSceneStep step = { fk_tileset_find (tileset, frame, "tileid", error) };
  if (step.tile == NULL || !fk_element_int (frame, "duration", 0, G_MAXINT - MS_A_TICK, &ms, error))
    return FALSE;

  step.ticks = CLAMP ((ms + MS_A_TICK / 2) / MS_A_TICK, 1, G_MAXINT16);
  if (step.ticks * MS_A_TICK != ms)
    fk_notices_add (scene->notices,
                    _ ("In tile set \"%s\", the frame time of %d ms falls between ticks, and became %d ms."),
                    tileset->name, ms, step.ticks * MS_A_TICK);
  if (tile->steps == NULL)
    tile->steps = g_array_new (FALSE, FALSE, sizeof (FkSceneStep));
  g_array_append_val (tile->steps, step);
  return TRUE;
}

static gboolean
read_collisions (FkTiled *tiled, GFile *file, const FkElement *group, FkSceneTile *tile, GError **error)
{
  double work = 0;
  FK_EACH_CHILD (object, group, "object") {
    FkTemplate *template = NULL;
    g_auto (FkShape) shape = { 0 };
    if (!fk_tiled_apply_template (tiled, file, object, &template, error)
        || !fk_shape_read (&shape, object, error))
      return FALSE;
    work +=
        (double) tile->area.width * tile->area.height * (shape.points != NULL ? shape.points->len + 1 : 1);
    if (work > MOST_SHAPE_WORK)
      return fk_element_fail (object, error, FK_ERROR_LIMIT,
                              _ ("the tile's collision shapes are past the limit of detail. Simplify them."));
    if (tile->solid == NULL)
      tile->solid = fk_picture_new (tile->area.width, tile->area.height);
    fk_shape_fill (&shape, tile->solid);
  }
  return TRUE;
}

static gboolean
read_surface (const FkElement *element, const char *text, FkSceneTile *tile, GError **error)
{
  double word = 0;
  if (!fk_parse_number (text, &word) || word < 0 || word > G_MAXUINT16 || word != floor (word))
    return fk_element_fail (
        element, error, FK_ERROR_INVALID,
        _ ("its surface \"%s\" is not a word. Write a number up to 65535, or such as $8010."), text);

  FkSurface surface = (FkSurface) word;
  if (!fk_surface_is_valid (surface))
    return fk_element_fail (element, error, FK_ERROR_INVALID,
                            _ ("its surface \"%s\" is a slope with a height over 16. Correct it."), text);
  tile->surface = surface;
  return TRUE;
}

gboolean
fk_tiled_describe_tile (FkTiled *tiled, GFile *file, FkTileset *tileset, FkElement *element, GError **error)
{
  FkImportScene *scene = tiled->scene;
  g_autoptr (GError) missing = NULL;
  FkSceneTile *tile = fk_tileset_find (tileset, element, "id", &missing);
  if (tile == NULL) {
    fk_notices_add (scene->notices,
                    _ ("Tile set \"%s\" describes tiles past its end, and those are left out."),
                    tileset->name);
    return TRUE;
  }

  /* Old JSON describes a tile in two places. */
  const FkElement *earlier = g_hash_table_lookup (tileset->elements, tile);
  element->fallback = earlier != NULL && earlier->fallback == NULL ? earlier : NULL;
  g_hash_table_insert (tileset->elements, tile, element);

  if (!g_str_equal (fk_element_get (element, "probability", "1"), "1"))
    fk_notices_add (scene->notices, _ ("The probabilities in tile set \"%s\" are left out."), tileset->name);
  g_autoptr (GArray) properties = fk_tiled_read_properties (tiled, element);
  const char *name = fk_properties_find (properties, "firkin.tile.name");
  const char *type = fk_tiled_class_of (element);
  const char *surface = fk_properties_find (properties, "surface");
  tile->key = fk_properties_find (properties, "firkin.tile.key");
  if (name != NULL || *type != '\0')
    tile->name = name != NULL ? name : fk_scene_text (scene, type);
  if (surface != NULL && *surface != '\0' && !read_surface (element, surface, tile, error))
    return FALSE;

  FK_EACH_CHILD (frame, element, "frame")
    if (!read_frame (scene, tileset, frame, tile, error))
      return FALSE;
  const FkElement *shapes = fk_element_find (element->first, "objectgroup");
  return shapes == NULL || tile->surface != FK_NO_SURFACE
         || read_collisions (tiled, file, shapes, tile, error);
}
