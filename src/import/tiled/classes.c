/* Classes and enums. A map only names them: they are defined in the project or the file of object types in
 * its folder or above it, which are looked for when the first name is met. */
#include <string.h>

#include "base/files.h"
#include "import/tiled/tiled.h"

struct FkTiledTypes {
  FkImportScene *scene;
  GFile *map;
  gboolean searched;
  GHashTable *classes; /* "use name" to an element whose properties are its members */
  GHashTable *enums;   /* name to its values, which the scene owns */
  GPtrArray *roots;
  GError *error;
};

FkTiledTypes *
fk_tiled_types_new (FkImportScene *scene, GFile *map)
{
  FkTiledTypes *types = g_new (FkTiledTypes, 1);
  *types = (FkTiledTypes){
    .scene = scene,
    .map = map,
    .classes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .enums = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .roots = g_ptr_array_new_with_free_func ((GDestroyNotify) fk_element_free),
  };
  return types;
}

void
fk_tiled_types_free (FkTiledTypes *types)
{
  g_hash_table_unref (types->classes);
  g_hash_table_unref (types->enums);
  g_ptr_array_unref (types->roots);
  g_clear_error (&types->error);
  g_free (types);
}

/* Files are read from the nearest up, so the first definition stands. */
static void
add_class (FkTiledTypes *types, const char *use, const FkElement *class)
{
  g_autofree char *key = g_strjoin (" ", use, fk_element_get (class, "name", ""), NULL);
  if (!g_hash_table_contains (types->classes, key))
    g_hash_table_insert (types->classes, g_steal_pointer (&key), (gpointer) class);
}

static void
add_object_type (FkTiledTypes *types, const FkElement *type)
{
  add_class (types, "object", type);
  add_class (types, "tile", type);
}

void
fk_tiled_types_hide_exported (FkTiledTypes *types, const GArray *properties)
{
  for (guint i = 0; properties != NULL && i < properties->len; i++) {
    const FkSceneProperty *property = &g_array_index (properties, FkSceneProperty, i);
    if (g_str_has_prefix (property->name, "firkin.type.") && g_str_has_suffix (property->name, ".name")
        && strstr (property->name, ".parameters.") == NULL)
      g_hash_table_insert (types->classes, g_strconcat ("object ", property->value, NULL), NULL);
  }
}

/* Flags are a sum or a list of the values, and so are none of them. */
static void
read_enum (FkTiledTypes *types, JsonObject *definition)
{
  const char *name = fk_json_text (definition, "name", "");
  JsonArray *values = fk_json_array (definition, "values");
  if (fk_json_boolean (definition, "valuesAsFlags", FALSE) || g_hash_table_contains (types->enums, name))
    return;

  GPtrArray *choices = g_ptr_array_new ();
  for (guint i = 0; i < fk_json_length (values); i++)
    g_ptr_array_add (choices, (gpointer) fk_scene_text (types->scene, fk_json_text_at (values, i, "")));
  g_ptr_array_add (types->scene->enums, choices);
  g_hash_table_insert (types->enums, g_strdup (name), choices);
}

static const FkElement *
read_members (FkTiledTypes *types, JsonObject *definition, const char *list)
{
  FkElement *class = fk_element_new (NULL, "class");
  const char *name = fk_json_text (definition, "name", "");
  fk_element_set (class, "name", name, strlen (name));
  fk_element_add_json_properties (class, fk_json_array (definition, list));
  g_ptr_array_add (types->roots, class);
  return class;
}

static void
read_class (FkTiledTypes *types, JsonObject *definition)
{
  const FkElement *class = read_members (types, definition, "members");
  JsonArray *uses = fk_json_array (definition, "useAs");
  for (guint i = 0; i < fk_json_length (uses); i++)
    add_class (types, fk_json_text_at (uses, i, ""), class);
  /* Before Tiled 1.9 that was the only use. */
  if (uses == NULL)
    add_class (types, "property", class);
}

static gboolean
read_json_object_types (FkTiledTypes *types, GBytes *bytes, GError **error)
{
  g_autoptr (JsonArray) list = fk_json_parse_array (bytes, error);
  for (guint i = 0; i < fk_json_length (list); i++)
    add_object_type (types, read_members (types, fk_json_object_at (list, i), "properties"));
  return list != NULL;
}

static gboolean
read_xml_object_types (FkTiledTypes *types, GBytes *bytes, GError **error)
{
  FkElement *root = fk_element_from_xml (bytes, error);
  if (root == NULL)
    return FALSE;
  g_ptr_array_add (types->roots, root);
  FK_EACH_CHILD (type, root, "objecttype")
    add_object_type (types, type);
  return TRUE;
}

static gboolean
has_ending (GFile *file, const char *ending)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *lower = g_ascii_strdown (name, -1);
  return g_str_has_suffix (lower, ending);
}

/* Tiled too goes by the file's name here. */
static gboolean
read_object_types (FkTiledTypes *types, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = fk_read_file (file, error);
  return bytes != NULL
         && ((has_ending (file, ".json") ? read_json_object_types : read_xml_object_types) (types, bytes,
                                                                                            error)
             || fk_blame_file (error, file));
}

static gboolean
read_project (FkTiledTypes *types, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = fk_read_file (file, error);
  if (bytes == NULL)
    return FALSE;
  g_autoptr (JsonObject) project = fk_json_parse (bytes, error);
  if (project == NULL)
    return fk_blame_file (error, file);

  JsonArray *definitions = fk_json_array (project, "propertyTypes");
  for (guint i = 0; i < fk_json_length (definitions); i++) {
    JsonObject *definition = fk_json_object_at (definitions, i);
    if (g_str_equal (fk_json_text (definition, "type", "enum"), "class"))
      read_class (types, definition);
    else
      read_enum (types, definition);
  }

  const char *path = fk_json_text (project, "objectTypesFile", "");
  if (*path == '\0')
    return TRUE;
  g_autoptr (GFile) object_types = fk_follow_path (file, path);
  if (g_file_query_exists (object_types, NULL))
    return read_object_types (types, object_types, error);
  fk_notices_add (types->scene->notices,
                  _ ("The object types in \"%s\" are left out, as that file is missing."), path);
  return TRUE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* In order, so that the result does not depend on the disk. Hidden files are macOS's "._" companions. */
static GPtrArray *
list_matching (GFile *folder, const char *pattern)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPatternSpec) wanted = g_pattern_spec_new (pattern);
  /* A GFileEnumerator would ask the disk about every file, and a folder above a map may hold thousands. */
  g_autoptr (GDir) listing =
      g_file_is_native (folder) ? g_dir_open (g_file_peek_path (folder), 0, NULL) : NULL;
  for (const char *name = NULL; listing != NULL && (name = g_dir_read_name (listing)) != NULL;) {
    g_autofree char *lower = g_ascii_strdown (name, -1);
    if (!g_str_has_prefix (name, "._") && g_pattern_spec_match_string (wanted, lower))
      g_ptr_array_add (names, g_strdup (name));
  }
  g_ptr_array_sort (names, compare_names);
  return names;
}

/* Returns how many files there were. */
static guint
read_matching (FkTiledTypes *types, GFile *folder, const char *pattern,
               gboolean (*read) (FkTiledTypes *, GFile *, GError **))
{
  g_autoptr (GPtrArray) names = list_matching (folder, pattern);
  if (names->len > 1)
    fk_notices_add (
        types->scene->notices, _ ("Where \"%s\" and \"%s\" both define a class, the first one's was used."),
        fk_scene_text (types->scene, names->pdata[0]), fk_scene_text (types->scene, names->pdata[1]));
  for (guint i = 0; i < names->len && types->error == NULL; i++) {
    g_autoptr (GFile) file = g_file_get_child (folder, names->pdata[i]);
    read (types, file, &types->error);
  }
  return names->len;
}

static void
search (FkTiledTypes *types)
{
  g_autoptr (GFile) folder = types->searched ? NULL : g_file_get_parent (types->map);
  types->searched = TRUE;
  while (folder != NULL) {
    g_autoptr (GFile) here = folder;
    gboolean is_top = read_matching (types, here, "*.tiled-project", read_project) > 0;
    read_matching (types, here, "objecttypes.xml", read_object_types);
    read_matching (types, here, "objecttypes.json", read_object_types);
    folder = is_top ? NULL : g_file_get_parent (here);
  }
}

const FkElement *
fk_tiled_find_class (FkTiledTypes *types, const char *use, const char *name)
{
  if (*name == '\0')
    return NULL;
  search (types);
  g_autofree char *key = g_strjoin (" ", use, name, NULL);
  return g_hash_table_lookup (types->classes, key);
}

const GPtrArray *
fk_tiled_find_enum (FkTiledTypes *types, const char *name)
{
  if (*name == '\0')
    return NULL;
  search (types);
  return g_hash_table_lookup (types->enums, name);
}

gboolean
fk_tiled_types_check (FkTiledTypes *types, GError **error)
{
  if (types->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&types->error));
  return FALSE;
}
