/* Lists of a scene's properties. */
#include <string.h>

#include "import/scene.h"
#include "import/values.h"

FkSceneProperty *
fk_properties_add (FkImportScene *scene, GArray **properties, const char *name, FkPropertyKind kind,
                   const char *value)
{
  FkSceneProperty property = { fk_scene_text (scene, name), kind, fk_scene_text (scene, value) };
  if (*properties == NULL)
    *properties = g_array_new (FALSE, FALSE, sizeof (FkSceneProperty));
  g_array_append_val (*properties, property);
  return &g_array_index (*properties, FkSceneProperty, (*properties)->len - 1);
}

static const FkSceneProperty *
find (const GArray *properties, const char *name)
{
  for (guint i = properties != NULL ? properties->len : 0; i > 0; i--)
    if (g_ascii_strcasecmp (g_array_index (properties, FkSceneProperty, i - 1).name, name) == 0)
      return &g_array_index (properties, FkSceneProperty, i - 1);
  return NULL;
}

const char *
fk_properties_find (const GArray *properties, const char *name)
{
  const FkSceneProperty *property = find (properties, name);
  return property != NULL ? property->value : NULL;
}

const char *
fk_property_label (const FkSceneProperty *property)
{
  guint64 index = 0;
  gboolean is_index = property->kind == FK_PROPERTY_NUMBER && property->choices != NULL
                      && g_ascii_string_to_unsigned (property->value, 10, 0, G_MAXINT, &index, NULL)
                      && index < property->choices->len;
  return is_index ? property->choices->pdata[index] : property->value;
}

const char *
fk_properties_find_label (const GArray *properties, const char *name)
{
  const FkSceneProperty *property = find (properties, name);
  return property != NULL ? fk_property_label (property) : NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
note_left_out (FkNotices *notices, FkPropertiesOwner owner, const char *name, const char *list)
{
  switch (owner) {
  case FK_OF_LEVEL:
    fk_notices_add (notices, _ ("Properties of level \"%s\" that Firkin has no place for are left out: %s."),
                    name, list);
    break;
  case FK_OF_LAYER:
    fk_notices_add (notices, _ ("Properties of layer \"%s\" that Firkin has no place for are left out: %s."),
                    name, list);
    break;
  case FK_OF_TILE_SET:
    fk_notices_add (notices,
                    _ ("Properties of tile set \"%s\" that Firkin has no place for are left out: %s."), name,
                    list);
    break;
  case FK_OF_TILES:
    fk_notices_add (notices,
                    _ ("Properties of tiles in \"%s\" that Firkin has no place for are left out: %s."), name,
                    list);
    break;
  case FK_OF_SHAPES:
    fk_notices_add (
        notices,
        _ ("Properties of collision shapes in \"%s\" that Firkin has no place for are left out: %s."), name,
        list);
    break;
  }
}

void
fk_properties_note_unused (FkImportScene *scene, const GArray *properties, FkPropertiesOwner owner,
                           const char *name, const char *const *known)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) unused = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  for (guint i = 0; properties != NULL && i < properties->len; i++) {
    const char *property = g_array_index (properties, FkSceneProperty, i).name;
    if (!g_str_has_prefix (property, "firkin.") && (known == NULL || fk_parse_name (property, known) < 0)
        && g_hash_table_add (seen, (gpointer) property))
      g_ptr_array_add (unused, (gpointer) property);
  }
  if (unused->len == 0)
    return;

  g_ptr_array_sort (unused, compare_names);
  g_autofree char *names = g_strjoinv (", ", (GStrv) unused->pdata);
  note_left_out (scene->notices, owner, name, names);
}
