/* Tiled's JSON to the elements that the same map would have in TMX. */
#include <string.h>

#include "import/tiled/element.h"
#include "import/values.h"

static void convert_members (FkElement *element, JsonObject *object);
static void convert_array (FkElement *element, const char *name, JsonArray *array);

static void
set (FkElement *element, const char *name, const char *value)
{
  fk_element_set (element, name, value, strlen (value));
}

static const char *
layer_name (JsonObject *layer)
{
  static const char *const types[] = { "tilelayer", "objectgroup", "imagelayer", "group", NULL };
  int type = fk_parse_name (fk_json_text (layer, "type", types[0]), types);
  return type < 0 ? "unknownlayer" : type == 0 ? "layer" : types[type];
}

static const char *
element_name (const char *member, JsonObject *item)
{
  static const char *const names[][2] = {
    { "tilesets", "tileset" },
    { "objects", "object" },
    { "tiles", "tile" },
    { "animation", "frame" },
    { "chunks", "chunk" },
    { "properties", "property" },
    { "value", "item" },
    { "terrains", "terrain" },
    { "wangsets", "wangset" },
    { "colors", "wangcolor" },
    { "wangtiles", "wangtile" },
    { "edgecolors", "wangedgecolor" },
    { "cornercolors", "wangcornercolor" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (member, names[i][0]))
      return names[i][1];

  return g_str_equal (member, "layers") ? layer_name (item) : member;
}

static void
convert_points (FkElement *shape, JsonArray *points)
{
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < fk_json_length (points); i++) {
    g_autofree char *x = fk_json_spell (fk_json_member (fk_json_object_at (points, i), "x"));
    g_autofree char *y = fk_json_spell (fk_json_member (fk_json_object_at (points, i), "y"));
    g_string_append_printf (text, "%s,%s ", x != NULL ? x : "", y != NULL ? y : "");
  }
  set (shape, "points", text->str);
}

static const char *
type_of (JsonNode *value)
{
  GType type = value != NULL ? json_node_get_value_type (value) : G_TYPE_STRING;
  if (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE)
    return "float";
  if (type == G_TYPE_BOOLEAN)
    return "bool";
  return type == JSON_TYPE_OBJECT ? "class" : "string";
}

/* Names to values: a class's members, and all properties before Tiled 1.2. */
static void
convert_property_table (FkElement *parent, JsonObject *table)
{
  g_autoptr (GList) names = table != NULL ? json_object_get_members (table) : NULL;
  for (GList *name = names; name != NULL; name = name->next) {
    FkElement *property = fk_element_new (parent, "property");
    g_autofree char *value = fk_json_spell (fk_json_member (table, name->data));
    set (property, "name", name->data);
    set (property, "type", type_of (fk_json_member (table, name->data)));
    if (value != NULL)
      set (property, "value", value);
    convert_property_table (property, fk_json_object (table, name->data));
    convert_array (property, "value", fk_json_array (table, name->data));
  }
}

/* Tile ids to what is said of each, before Tiled 1.2. */
static void
convert_tile_table (FkElement *tileset, JsonObject *table, void (*convert) (FkElement *, JsonObject *))
{
  g_autoptr (GList) ids = json_object_get_members (table);
  for (GList *id = ids; id != NULL; id = id->next) {
    FkElement *tile = fk_element_new (tileset, "tile");
    set (tile, "id", id->data);
    convert (tile, fk_json_object (table, id->data));
  }
}

static void
convert_object (FkElement *element, const char *name, JsonObject *object)
{
  if (g_str_equal (name, "properties") || g_str_equal (name, "value"))
    convert_property_table (element, object);
  else if (g_str_equal (name, "tiles"))
    convert_tile_table (element, object, convert_members);
  else if (g_str_equal (name, "tileproperties"))
    convert_tile_table (element, object, convert_property_table);
  else
    convert_members (fk_element_new (element, name), object);
}

static void
convert_array (FkElement *element, const char *name, JsonArray *array)
{
  if (g_str_equal (name, "polygon") || g_str_equal (name, "polyline")) {
    convert_points (fk_element_new (element, name), array);
    return;
  }
  for (guint i = 0; i < fk_json_length (array); i++) {
    JsonObject *item = fk_json_object_at (array, i);
    if (item != NULL)
      convert_members (fk_element_new (element, element_name (name, item)), item);
  }
}

static void
convert_value (FkElement *element, const char *name, const char *value, JsonObject *owner)
{
  if (g_str_equal (name, "data")) {
    fk_element_append_text (element, value, strlen (value));
  } else if (g_str_equal (name, "image")) {
    FkElement *image = fk_element_new (element, "image");
    set (image, "source", value);
    set (image, "trans", fk_json_text (owner, "transparentcolor", ""));
  } else if (g_str_equal (name, "ellipse") || g_str_equal (name, "point") || g_str_equal (name, "capsule")) {
    if (g_str_equal (value, "true"))
      fk_element_new (element, name);
  } else {
    set (element, name, value);
  }
}

static void
convert_members (FkElement *element, JsonObject *object)
{
  g_autoptr (GList) names = object != NULL ? json_object_get_members (object) : NULL;
  for (GList *link = names; link != NULL; link = link->next) {
    const char *name = link->data;
    g_autofree char *value = fk_json_spell (fk_json_member (object, name));
    if (value != NULL)
      convert_value (element, name, value, object);
    else if (fk_json_object (object, name) != NULL)
      convert_object (element, name, fk_json_object (object, name));
    else
      convert_array (element, name, fk_json_array (object, name));
  }
}

void
fk_element_add_json_properties (FkElement *parent, JsonArray *properties)
{
  convert_array (parent, "properties", properties);
}

FkElement *
fk_element_from_json (JsonObject *root)
{
  /* Older files do not state their type, so it is told from their members. */
  const char *implied = json_object_has_member (root, "layers")      ? "map"
                        : json_object_has_member (root, "object")    ? "template"
                        : json_object_has_member (root, "tilewidth") ? "tileset"
                                                                     : "";
  FkElement *element = fk_element_new (NULL, implied);
  convert_members (element, root);
  return element;
}
