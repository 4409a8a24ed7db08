/* Entities as objects, and their fields as properties. A list of points is also the object's path. */
#include <math.h>

#include "import/ldtk/ldtk.h"

/* The middle of the cell. */
static FkPoint
read_point (JsonObject *point, JsonObject *layer)
{
  double size = fk_json_number (layer, "__gridSize", FK_TILE_SIZE);
  return (FkPoint){
    fk_to_coordinate ((fk_json_number (point, "cx", 0) + 0.5) * size + fk_ldtk_offset (layer).x),
    fk_to_coordinate ((fk_json_number (point, "cy", 0) + 0.5) * size + fk_ldtk_offset (layer).y)
  };
}

static void
read_value (FkImportScene *scene, const char *name, JsonNode *value, JsonObject *layer, GArray **properties)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (value) ? json_node_get_object (value) : NULL;
  GType type = json_node_get_value_type (value);
  if (fk_json_member (object, "cx") != NULL) {
    FkPoint point = read_point (object, layer);
    g_autofree char *text = g_strdup_printf ("%d,%d", point.x, point.y);
    fk_properties_add (scene, properties, name, FK_PROPERTY_POINT, text);
  } else if (fk_json_member (object, "entityIid") != NULL) {
    fk_properties_add (scene, properties, name, FK_PROPERTY_LINK, fk_json_text (object, "entityIid", ""));
  } else if (JSON_NODE_HOLDS_VALUE (value)) {
    g_autofree char *text = fk_json_spell (value);
    fk_properties_add (scene, properties, name,
                       type == G_TYPE_STRING    ? FK_PROPERTY_TEXT
                       : type == G_TYPE_BOOLEAN ? FK_PROPERTY_BOOLEAN
                                                : FK_PROPERTY_NUMBER,
                       text);
  } else if (!JSON_NODE_HOLDS_NULL (value)) {
    fk_notices_add (scene->notices,
                    _ ("The field \"%s\" holds a tile, which no parameter can, and is left out."), name);
  }
}

static JsonObject *
find_path (JsonObject *owner)
{
  JsonArray *fields = fk_json_array (owner, "fieldInstances");
  for (guint i = 0; i < fk_json_length (fields); i++)
    if (g_str_equal (fk_json_text (fk_json_object_at (fields, i), "__type", ""), "Array<Point>"))
      return fk_json_object_at (fields, i);
  return NULL;
}

void
fk_ldtk_read_fields (FkLdtk *ldtk, JsonObject *owner, JsonObject *layer, GArray **properties)
{
  JsonArray *fields = fk_json_array (owner, "fieldInstances");
  const JsonObject *path = layer != NULL ? find_path (owner) : NULL;
  for (guint i = 0; i < fk_json_length (fields); i++) {
    JsonObject *field = fk_json_object_at (fields, i);
    const char *name = fk_json_text (field, "__identifier", "");
    JsonArray *items = fk_json_array (field, "__value");
    if (items == NULL && fk_json_member (field, "__value") != NULL)
      read_value (ldtk->scene, name, fk_json_member (field, "__value"), layer, properties);
    for (guint j = 0; field != path && j < fk_json_length (items); j++) {
      g_autofree char *numbered = g_strdup_printf ("%s.%u", name, j + 1);
      read_value (ldtk->scene, numbered, json_array_get_element (items, j), layer, properties);
    }
  }
}

/* The entity's own cell goes to each point's. */
static void
read_path (FkSceneObject *object, JsonObject *entity, JsonObject *layer)
{
  JsonArray *points = fk_json_array (find_path (entity), "__value");
  JsonArray *own = fk_json_array (entity, "__grid");
  double size = fk_json_number (layer, "__gridSize", FK_TILE_SIZE);
  object->path = g_array_new (FALSE, FALSE, sizeof (FkPoint));
  for (guint i = 0; i < fk_json_length (points); i++) {
    JsonObject *cell = fk_json_object_at (points, i);
    FkPoint step = {
      fk_to_coordinate ((fk_json_number (cell, "cx", 0) - fk_json_number_at (own, 0, 0)) * size),
      fk_to_coordinate ((fk_json_number (cell, "cy", 0) - fk_json_number_at (own, 1, 0)) * size)
    };
    if (cell != NULL)
      g_array_append_val (object->path, step);
  }
}

/* Before LDtk 1.0 the rectangle was an array. */
static FkArea
read_tile_area (JsonObject *tile)
{
  static const char *const names[] = { "x", "y", "w", "h" };
  int sides[G_N_ELEMENTS (names)];
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    sides[i] = fk_to_coordinate (
        fk_json_number (tile, names[i], fk_json_number_at (fk_json_array (tile, "srcRect"), i, 0)));
  return (FkArea){ sides[0], sides[1], sides[2], sides[3] };
}

static FkArea
box_about (JsonObject *entity, JsonObject *layer, int width, int height)
{
  JsonArray *at = fk_json_array (entity, "px");
  JsonArray *pivot = fk_json_array (entity, "__pivot");
  return (FkArea){ fk_to_coordinate (fk_json_number_at (at, 0, 0) + fk_ldtk_offset (layer).x
                                     - fk_json_number_at (pivot, 0, 0) * width),
                   fk_to_coordinate (fk_json_number_at (at, 1, 0) + fk_ldtk_offset (layer).y
                                     - fk_json_number_at (pivot, 1, 0) * height),
                   width, height };
}

/* The part of a picture round the pivot that is left when it is drawn at `scale` and cropped to the box. */
static FkArea
crop_about_pivot (FkArea area, JsonObject *entity, FkArea box, double scale)
{
  JsonArray *pivot = fk_json_array (entity, "__pivot");
  int width = MAX (1, (int) round (MIN (area.width, box.width / scale)));
  int height = MAX (1, (int) round (MIN (area.height, box.height / scale)));
  return (FkArea){ area.x + fk_to_coordinate ((area.width - width) * fk_json_number_at (pivot, 0, 0)),
                   area.y + fk_to_coordinate ((area.height - height) * fk_json_number_at (pivot, 1, 0)),
                   width, height };
}

static FkTiling
read_slices (JsonObject *definition)
{
  JsonArray *borders = fk_json_array (definition, "nineSliceBorders");
  int sides[4];
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    sides[i] = MAX (0, fk_to_coordinate (fk_json_number_at (borders, i, 0)));
  return (FkTiling){ .on = TRUE, .top = sides[0], .right = sides[1], .bottom = sides[2], .left = sides[3] };
}

/* Returns the size at which the area is drawn, which it may crop. */
static FkPoint
fit_picture (FkSceneObject *object, JsonObject *entity, JsonObject *definition, FkArea *area)
{
  const char *mode = fk_json_text (definition, "tileRenderMode", "Stretch");
  FkArea box = object->box;
  double across = (double) box.width / area->width;
  double down = (double) box.height / area->height;
  if (g_str_equal (mode, "FitInside"))
    return (FkPoint){ (int) round (area->width * MIN (across, down)),
                      (int) round (area->height * MIN (across, down)) };
  gboolean cropped = g_str_equal (mode, "FullSizeCropped") || g_str_equal (mode, "Crop"); /* before 1.0 */
  if (cropped)
    *area = crop_about_pivot (*area, entity, box, 1);
  if (cropped || g_str_equal (mode, "FullSizeUncropped"))
    return (FkPoint){ area->width, area->height };

  if (g_str_equal (mode, "Cover"))
    *area = crop_about_pivot (*area, entity, box, MAX (across, down));
  else if (g_str_equal (mode, "NineSlice"))
    object->tiling = read_slices (definition);
  else
    object->tiling.on = g_str_equal (mode, "Repeat");
  return (FkPoint){ box.width, box.height };
}

static gboolean
is_resized (const FkSceneObject *object, JsonObject *definition)
{
  return object->box.width != fk_ldtk_int (definition, "width", object->box.width)
         || object->box.height != fk_ldtk_int (definition, "height", object->box.height);
}

/* The size that a designer gave to one entity is its box, whatever its picture's. Others take the picture's,
 * so that their sprites follow the sheet. */
static gboolean
read_picture (FkLdtk *ldtk, FkSceneObject *object, JsonObject *entity, JsonObject *layer, GError **error)
{
  JsonObject *definition = fk_ldtk_definition (ldtk, entity, "defUid");
  JsonObject *tile = fk_json_object (entity, "__tile");
  FkArea area = read_tile_area (tile);
  FkPoint size = { area.width, area.height };
  if (MIN (area.width, area.height) > 0 && MIN (object->box.width, object->box.height) > 0)
    size = fit_picture (object, entity, definition, &area);
  if (!fk_ldtk_tile (ldtk, fk_ldtk_definition (ldtk, tile, "tilesetUid"), area, &object->tile, error))
    return FALSE;
  if (object->tile == NULL)
    return TRUE;

  FkArea drawn = box_about (entity, layer, MAX (size.x, 1), MAX (size.y, 1));
  object->stretched_width = drawn.width;
  object->stretched_height = drawn.height;
  if (is_resized (object, definition))
    object->picture = (FkArea){ drawn.x - object->box.x, drawn.y - object->box.y, drawn.width, drawn.height };
  else
    object->box = drawn;
  return TRUE;
}

static gboolean
read_entity (FkLdtk *ldtk, FkSceneObject *object, JsonObject *entity, JsonObject *layer, GError **error)
{
  object->type = fk_scene_text (ldtk->scene, fk_json_text (entity, "__identifier", ""));
  object->key = fk_scene_text (ldtk->scene, fk_json_text (entity, "iid", ""));
  object->box = box_about (entity, layer, MAX (0, fk_ldtk_int (entity, "width", 0)),
                           MAX (0, fk_ldtk_int (entity, "height", 0)));
  fk_ldtk_read_fields (ldtk, entity, layer, &object->properties);
  read_path (object, entity, layer);
  return fk_json_object (entity, "__tile") == NULL || read_picture (ldtk, object, entity, layer, error);
}

gboolean
fk_ldtk_read_entities (FkLdtk *ldtk, FkSceneLevel *level, JsonObject *layer, GError **error)
{
  JsonArray *entities = fk_json_array (layer, "entityInstances");
  for (guint i = 0; i < fk_json_length (entities); i++) {
    FkSceneObject *object = fk_scene_add_object (level, error);
    if (object == NULL || !read_entity (ldtk, object, fk_json_object_at (entities, i), layer, error))
      return FALSE;
  }
  return TRUE;
}
