/* Object layers. */
#include <math.h>

#include "import/tiled/tiled.h"

static gboolean
find_picture (FkTiled *tiled, const FkElement *object, FkTemplate *template, FkCell *cell,
              const FkTileset **tileset, GError **error)
{
  const char *text = fk_element_get (object, "gid", "0");
  double gid = 0;
  if (!fk_parse_number (text, &gid) || gid < 0 || gid > G_MAXUINT32)
    return fk_element_fail (object, error, FK_ERROR_INVALID, _ ("gid=\"%s\" is not a tile number."), text);

  const GArray *numberings = fk_tiled_numberings_of (tiled, object, template, error);
  return numberings != NULL && fk_tiled_find_gid (numberings, (guint32) gid, object, cell, tileset, error);
}

/* The box round a rectangle of the shape's own coordinates, once it is turned. */
static FkArea
enclose (const FkShape *shape, FkVector corner, double width, double height)
{
  FkVector least = { INFINITY, INFINITY };
  FkVector most = { -INFINITY, -INFINITY };
  for (int i = 0; i < 4; i++) {
    FkVector point =
        fk_shape_place (shape, (FkVector){ corner.x + (i & 1 ? width : 0), corner.y + (i & 2 ? height : 0) });
    least = (FkVector){ fmin (least.x, point.x), fmin (least.y, point.y) };
    most = (FkVector){ fmax (most.x, point.x), fmax (most.y, point.y) };
  }
  return (FkArea){ fk_to_coordinate (least.x), fk_to_coordinate (least.y),
                   MAX (0, fk_to_coordinate (most.x - least.x + 0.5)),
                   MAX (0, fk_to_coordinate (most.y - least.y + 0.5)) };
}

static void
place_picture (FkSceneObject *object, const FkShape *shape, const FkTileset *tileset)
{
  FkArea area = object->tile->area;
  FkVector frame = { shape->width > 0 ? shape->width : area.width,
                     shape->height > 0 ? shape->height : area.height };
  FkVector scale = { frame.x / area.width, frame.y / area.height };
  if (tileset->keeps_shape)
    scale.x = scale.y = MIN (scale.x, scale.y);

  /* The picture lies in the middle of the object's frame. */
  double width = area.width * scale.x;
  double height = area.height * scale.y;
  FkVector bottom_left = { (frame.x - width) / 2 - frame.x * tileset->anchor_x + tileset->offset.x * scale.x,
                           (frame.y + height) / 2 - frame.y * tileset->anchor_y
                               + tileset->offset.y * scale.y };

  gboolean swap = (object->flips & FK_FLIP_DIAGONAL) != 0;
  object->stretched_width = MAX (1, fk_to_coordinate ((swap ? height : width) + 0.5));
  object->stretched_height = MAX (1, fk_to_coordinate ((swap ? width : height) + 0.5));
  object->degrees = shape->degrees;
  object->box = enclose (shape, (FkVector){ bottom_left.x, bottom_left.y - (swap ? width : height) },
                         object->stretched_width, object->stretched_height);
}

/* The object stands on the first point, and visits the others. */
static void
place_on_path (FkSceneObject *object, const FkShape *shape)
{
  object->path = g_array_new (FALSE, FALSE, sizeof (FkPoint));
  object->path_closed = shape->kind == FK_SHAPE_POLYGON;
  for (guint i = 0; i < shape->points->len; i++) {
    FkVector at = fk_shape_place (shape, g_array_index (shape->points, FkVector, i));
    FkPoint point = { fk_to_coordinate (at.x - object->box.x), fk_to_coordinate (at.y - object->box.y) };
    if (i == 0)
      object->box = (FkArea){ point.x, point.y };
    else
      g_array_append_val (object->path, point);
  }
}

static void
place_region (FkImportScene *scene, FkSceneObject *object, const FkShape *shape, const char *layer)
{
  object->box = enclose (shape, (FkVector){ 0 }, shape->width, shape->height);
  if (shape->kind == FK_SHAPE_ELLIPSE || shape->kind == FK_SHAPE_CAPSULE)
    fk_notices_add (scene->notices, _ ("In layer \"%s\", ellipses became the rectangles round them."), layer);
  else if (shape->kind == FK_SHAPE_TEXT)
    fk_notices_add (scene->notices, _ ("In layer \"%s\", text objects became plain rectangles."), layer);
  else if (fmod (shape->degrees, 90) != 0 && shape->width > 0)
    fk_notices_add (scene->notices,
                    _ ("In layer \"%s\", rotated rectangles became the upright ones round them."), layer);
}

/* An object has the class and the properties of its tile, unless it gives its own. */
static void
describe (FkTiled *tiled, FkSceneObject *object, const FkElement *element, const FkElement *tile)
{
  FkImportScene *scene = tiled->scene;
  object->name = fk_scene_text (scene, fk_element_get (element, "name", ""));
  object->key = fk_scene_text (scene, fk_element_get (element, "id", ""));
  object->type =
      fk_scene_text (scene, fk_tiled_class_of (*fk_tiled_class_of (element) != '\0' ? element : tile));
  fk_tiled_read_object_properties (tiled, object, element, tile);
}

static gboolean
read_object (FkTiled *tiled, FkSceneObject *object, FkElement *element, const FkLayerContext *context,
             GError **error)
{
  FkImportScene *scene = tiled->scene;
  FkTemplate *template = NULL;
  const FkTileset *tileset = NULL;
  FkCell cell = 0;
  double opacity = 1;
  g_auto (FkShape) shape = { 0 };
  if (!fk_tiled_apply_template (tiled, tiled->file, element, &template, error)
      || !find_picture (tiled, element, template, &cell, &tileset, error)
      || !fk_shape_read (&shape, element, error) || !fk_element_number (element, "opacity", &opacity, error))
    return FALSE;

  shape.at = (FkVector){ shape.at.x + context->x, shape.at.y + context->y };
  if (fmax (fmax (fabs (shape.at.x), fabs (shape.at.y)), fmax (shape.width, shape.height))
      > FK_MAX_COORDINATE)
    return fk_element_fail (element, error, FK_ERROR_LIMIT,
                            _ ("its position or size is past the limit of %d pixels. Move it into the map."),
                            FK_MAX_COORDINATE);

  object->tile = tileset != NULL ? fk_scene_tile (scene, cell) : NULL;
  object->flips = fk_cell_flips (cell);
  describe (tiled, object, element,
            tileset != NULL ? g_hash_table_lookup (tileset->elements, object->tile) : NULL);
  if (tileset != NULL)
    place_picture (object, &shape, tileset);
  else if (shape.points != NULL)
    place_on_path (object, &shape);
  else
    place_region (scene, object, &shape, context->name);

  if (object->tile != NULL && (context->hidden || !fk_element_flag (element, "visible", TRUE))) {
    fk_notices_add (scene->notices, _ ("In layer \"%s\", hidden objects are kept without their pictures."),
                    context->name);
    object->tile = NULL;
  } else if (object->tile != NULL && opacity < 1) {
    fk_notices_add (scene->notices, _ ("In layer \"%s\", objects that could be seen through became opaque."),
                    context->name);
  }
  return TRUE;
}

gboolean
fk_tiled_read_objects (FkTiled *tiled, FkSceneLevel *level, FkElement *group, const FkLayerContext *context,
                       GError **error)
{
  FK_EACH_CHILD (element, group, "object") {
    FkSceneObject *object = fk_scene_add_object (level, error);
    if (object == NULL || !read_object (tiled, object, element, context, error))
      return FALSE;
  }
  return TRUE;
}
