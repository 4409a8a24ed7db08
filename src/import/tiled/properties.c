/* Custom properties, and what they inherit. */
#include "import/tiled/tiled.h"

/* Classes within classes multiply, so a small project could fill the memory. */
enum { MOST_DEFAULTS = 40 * FK_MAX_OBJECTS };

typedef struct {
  FkTiled *tiled;
  GArray *properties;
  int depth;
} Reader;

/* A project spells it with a capital. */
static const char *
custom_type_of (const FkElement *value)
{
  return fk_element_get (value, "propertytype", fk_element_get (value, "propertyType", ""));
}

/* A string is what Tiled offers first, and all that it had before 0.16, so people keep numbers in them. */
static FkPropertyKind
kind_of (const FkElement *value, gboolean declared)
{
  static const char *const types[] = { "string", "int", "float", "bool", "object", NULL };
  static const FkPropertyKind kinds[] = { FK_PROPERTY_UNTYPED, FK_PROPERTY_NUMBER, FK_PROPERTY_NUMBER,
                                          FK_PROPERTY_BOOLEAN, FK_PROPERTY_LINK };
  int type = fk_parse_name (fk_element_get (value, "type", "string"), types);
  if (type < 0 || (kinds[type] == FK_PROPERTY_UNTYPED && (declared || *custom_type_of (value) != '\0')))
    return FK_PROPERTY_TEXT;
  return kinds[type];
}

/* A value of several lines is the element's text, and that of an object type's member its "default". */
static const char *
text_of (const FkElement *value)
{
  return fk_element_get (value, "value",
                         fk_element_get (value, "default", value->text != NULL ? value->text->str : ""));
}

/* JSON gives a member's value without its type, so a declaration that the value fits says what that is. */
static const FkElement *
choose_type (const FkElement *value, const FkElement *member)
{
  FkPropertyKind own = kind_of (value, TRUE);
  FkPropertyKind declared = kind_of (member, TRUE);
  return member != NULL && *custom_type_of (value) == '\0'
                 && (own == declared || (own == FK_PROPERTY_NUMBER && declared == FK_PROPERTY_LINK))
             ? member
             : value;
}

static void read_members (Reader *reader, const FkElement *class, const GPtrArray *owners,
                          const char *prefix);

/* `member` is what a class declares of it, or NULL. */
static void
read_value (Reader *reader, const FkElement *value, const FkElement *member, const char *name)
{
  FkTiled *tiled = reader->tiled;
  const char *type = fk_element_get (value, "type", "");
  const FkElement *typed = choose_type (value, member);
  g_autofree char *prefix = g_strconcat (name, ".", NULL);
  if (g_str_equal (type, "list") || fk_element_find (value->first, "item") != NULL) {
    guint number = 0;
    FK_EACH_CHILD (item, value, "item") {
      g_autofree char *numbered = g_strdup_printf ("%s%u", prefix, ++number);
      read_value (reader, item, NULL, numbered);
    }
  } else if (g_str_equal (type, "class") || fk_element_find (value->first, "property") != NULL) {
    g_autoptr (GPtrArray) owners = g_ptr_array_new ();
    g_ptr_array_add (owners, (gpointer) value);
    read_members (reader, fk_tiled_find_class (tiled->types, "property", custom_type_of (typed)), owners,
                  prefix);
  } else {
    FkSceneProperty *property = fk_properties_add (tiled->scene, &reader->properties, name,
                                                   kind_of (typed, typed == member), text_of (value));
    property->choices = fk_tiled_find_enum (tiled->types, custom_type_of (typed));
  }
}

/* Takes each name to the <property> of the last owner that has it. */
static GHashTable *
find_effective_properties (const GPtrArray *owners)
{
  GHashTable *winners = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < owners->len; i++)
    FK_EACH_CHILD (property, (const FkElement *) owners->pdata[i], "property")
      g_hash_table_insert (winners, (gpointer) fk_element_get (property, "name", ""), property);
  return winners;
}

static guint
count_read (const Reader *reader)
{
  return reader->properties != NULL ? reader->properties->len : 0;
}

static void
read_declared (Reader *reader, const FkElement *class, GHashTable *winners, const char *prefix)
{
  FK_EACH_CHILD (member, class, "property") {
    if (reader->depth > FK_MAX_NESTING)
      reader->tiled->n_defaults = MOST_DEFAULTS;
    if (reader->tiled->n_defaults >= MOST_DEFAULTS)
      return;
    reader->tiled->n_defaults++;

    const char *own_name = fk_element_get (member, "name", "");
    const FkElement *own = g_hash_table_lookup (winners, own_name);
    g_autofree char *name = g_strconcat (prefix, own_name, NULL);
    guint first = count_read (reader);
    g_hash_table_remove (winners, own_name);
    read_value (reader, own != NULL ? own : member, member, name);
    for (guint i = first; reader->depth == 1 && own == NULL && i < count_read (reader); i++)
      g_array_index (reader->properties, FkSceneProperty, i).is_default = TRUE;
  }
}

/* The class's members come first, in its order. As in Tiled, a later owner's property replaces an earlier
 * one whole, even a list or a class. */
static void
read_members (Reader *reader, const FkElement *class, const GPtrArray *owners, const char *prefix)
{
  g_autoptr (GHashTable) winners = find_effective_properties (owners);
  reader->depth++;
  if (class != NULL)
    read_declared (reader, class, winners, prefix);
  for (guint i = 0; i < owners->len; i++)
    FK_EACH_CHILD (property, (const FkElement *) owners->pdata[i], "property") {
      const char *own_name = fk_element_get (property, "name", "");
      const FkElement *winner = g_hash_table_lookup (winners, own_name);
      g_autofree char *name = g_strconcat (prefix, own_name, NULL);
      if (g_hash_table_remove (winners, own_name))
        read_value (reader, winner, NULL, name);
    }
  reader->depth--;
}

static void
add_owner (GPtrArray *owners, const FkElement *element)
{
  if (element == NULL)
    return;
  add_owner (owners, element->fallback);
  g_ptr_array_add (owners, (gpointer) element);
}

/* Any of the three may be NULL. */
static GArray *
read_over (FkTiled *tiled, const FkElement *class, const FkElement *tile, const FkElement *element)
{
  Reader reader = { tiled };
  g_autoptr (GPtrArray) owners = g_ptr_array_new ();
  add_owner (owners, tile);
  add_owner (owners, element);
  read_members (&reader, class, owners, "");
  return reader.properties;
}

/* In JSON, the "type" of a map, layer or tile set is its kind. */
static const FkElement *
find_class_of (FkTiled *tiled, const FkElement *element)
{
  static const char *const uses[] = { "map", "tileset", NULL };
  if (g_str_equal (element->name, "tile"))
    return fk_tiled_find_class (tiled->types, "tile", fk_tiled_class_of (element));
  return fk_tiled_find_class (tiled->types, g_strv_contains (uses, element->name) ? element->name : "layer",
                              fk_element_get (element, "class", ""));
}

GArray *
fk_tiled_read_properties (FkTiled *tiled, const FkElement *element)
{
  return read_over (tiled, find_class_of (tiled, element), NULL, element);
}

void
fk_tiled_read_object_properties (FkTiled *tiled, FkSceneObject *object, const FkElement *element,
                                 const FkElement *tile)
{
  const FkElement *class = fk_tiled_find_class (tiled->types, "object", object->type);
  object->properties = read_over (tiled, class, tile, element);
  if (class == NULL)
    return;

  GArray *defaults = g_hash_table_lookup (tiled->defaults, class);
  if (defaults == NULL && (defaults = read_over (tiled, class, NULL, NULL)) != NULL)
    g_hash_table_insert (tiled->defaults, (gpointer) class, defaults);
  object->defaults = defaults != NULL ? g_array_ref (defaults) : NULL;
}

gboolean
fk_tiled_check_properties (FkTiled *tiled, GError **error)
{
  return fk_tiled_types_check (tiled->types, error)
         && (tiled->n_defaults < MOST_DEFAULTS
             || fk_fail (
                 error, FK_ERROR_LIMIT,
                 _ ("its classes hold themselves, or are past the limit of %d values in all. Simplify them."),
                 MOST_DEFAULTS));
}

/* Tiled 1.9 alone calls it "class". */
const char *
fk_tiled_class_of (const FkElement *element)
{
  const char *type = fk_element_get (element, "type", "");
  return *type != '\0' ? type : fk_element_get (element, "class", "");
}

/* Takes `more`, which may be NULL. */
static void
gather (GArray *properties, GArray *more)
{
  g_autoptr (GArray) taken = more;
  if (taken != NULL)
    g_array_append_vals (properties, taken->data, taken->len);
}

static void
gather_from_shapes (FkTiled *tiled, const FkElement *tile, GArray *properties)
{
  FK_EACH_CHILD (group, tile, "objectgroup") {
    gather (properties, read_over (tiled, NULL, NULL, group));
    FK_EACH_CHILD (shape, group, "object") {
      gather (properties, read_over (tiled, NULL, NULL, shape));
      if (*fk_tiled_class_of (shape) != '\0')
        fk_properties_add (tiled->scene, &properties, "class", FK_PROPERTY_TEXT, fk_tiled_class_of (shape));
    }
  }
}

static GHashTable *
find_object_pictures (const FkImportScene *scene)
{
  GHashTable *tiles = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < scene->levels->len; i++) {
    const GArray *objects = ((const FkSceneLevel *) scene->levels->pdata[i])->objects;
    for (guint j = 0; j < objects->len; j++)
      g_hash_table_add (tiles, g_array_index (objects, FkSceneObject, j).tile);
  }
  return tiles;
}

void
fk_tiled_note_tile_properties (FkTiled *tiled)
{
  static const char *const known[] = { "surface", NULL };
  FkImportScene *scene = tiled->scene;
  g_autoptr (GHashTable) inherited = find_object_pictures (scene);
  for (guint i = 0; i < tiled->tilesets->len; i++) {
    const FkTileset *tileset = tiled->tilesets->pdata[i];
    g_autoptr (GArray) properties = g_array_new (FALSE, FALSE, sizeof (FkSceneProperty));
    g_autoptr (GArray) of_shapes = g_array_new (FALSE, FALSE, sizeof (FkSceneProperty));
    GHashTableIter tiles;
    gpointer tile = NULL;
    gpointer element = NULL;
    g_hash_table_iter_init (&tiles, tileset->elements);
    while (g_hash_table_iter_next (&tiles, &tile, &element)) {
      if (!g_hash_table_contains (inherited, tile))
        gather (properties, fk_tiled_read_properties (tiled, element));
      gather_from_shapes (tiled, element, of_shapes);
    }
    fk_properties_note_unused (scene, properties, FK_OF_TILES, tileset->name, known);
    fk_properties_note_unused (scene, of_shapes, FK_OF_SHAPES, tileset->name, NULL);
  }
}
