#include "program/own-files.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/files.h"
#include "engine/payload.h"

typedef struct {
  const FkTarget *target;
  GPtrArray *paths;
  gsize size; /* of all so far */
} Reader;

static gboolean
check_name (const Reader *reader, const char *name, gsize path_length, GError **error)
{
  g_autofree char *amiga_name = g_strdup_printf ("^[ -9;-~]{1,%d}\\z", FK_LONGEST_FILE_NAME);
  const char *atari_name = "^[-\\w!#$%&'()@^{}~]{1,8}(\\.[-\\w!#$%&'()@^{}~]{1,3})?\\z";
  gboolean is_amiga = fk_target_is_amiga (reader->target);

  if (!g_str_is_ascii (name) || !g_regex_match_simple (is_amiga ? amiga_name : atari_name, name, 0, 0))
    return fk_fail (error, FK_ERROR_UNSUPPORTED, "%s",
                    is_amiga
                        ? _ ("a name on an Amiga has at most 30 ASCII characters, and no \":\". Rename it.")
                        : _ ("a name on an Atari has at most 8 letters or digits, and 3 more after a dot. "
                             "Rename it."));
  if (path_length > FK_LONGEST_OWN_PATH)
    return fk_fail (error, FK_ERROR_LIMIT,
                    _ ("its path within the game's files is longer than %d characters. Move it up."),
                    FK_LONGEST_OWN_PATH);
  return TRUE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Sorted, so that the same folder always gives the same disk. */
static GPtrArray *
list_names (GFile *folder, GError **error)
{
  g_autoptr (GDir) listing = g_dir_open (g_file_peek_path (folder), 0, error);
  if (listing == NULL)
    return NULL;
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    if (*name != '.')
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}

static gboolean
is_folder (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY;
}

static gboolean
read_contents (Reader *reader, FkFileTree *node, GFile *file, GError **error)
{
  g_ptr_array_add (reader->paths, g_file_get_path (file));
  node->bytes = fk_read_file (file, error);
  if (node->bytes == NULL)
    return FALSE;
  reader->size += g_bytes_get_size (node->bytes);
  if (reader->size <= FK_MAX_FILE_SIZE)
    return TRUE;
  fk_fail (error, FK_ERROR_LIMIT, _ ("with this, the game's files take more than 256 MB. Leave some out."));
  return fk_blame_file (error, file);
}

static gboolean add_children (Reader *reader, FkFileTree *parent, GFile *folder, gsize path_length,
                              GError **error);

static gboolean
add_child (Reader *reader, FkFileTree *parent, GFile *file, gsize path_length, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  path_length += strlen (name);
  if (!check_name (reader, name, path_length, error))
    return fk_blame_file (error, file);
  const FkFileTree *twin = fk_file_tree_find (parent, name);
  if (twin != NULL) {
    fk_fail (error, FK_ERROR_INVALID, _ ("the %s cannot tell this name from \"%s\". Rename one of them."),
             reader->target->title, twin->name);
    return fk_blame_file (error, file);
  }

  FkFileTree *node = fk_file_tree_add (parent, fk_file_tree_new (name, NULL));
  return is_folder (file) ? add_children (reader, node, file, path_length + strlen ("/"), error)
                          : read_contents (reader, node, file, error);
}

static gboolean
add_children (Reader *reader, FkFileTree *parent, GFile *folder, gsize path_length, GError **error)
{
  g_ptr_array_add (reader->paths, g_file_get_path (folder));
  g_autoptr (GPtrArray) names = list_names (folder, error);
  for (guint i = 0; names != NULL && i < names->len; i++) {
    g_autoptr (GFile) child = g_file_get_child (folder, names->pdata[i]);
    if (!add_child (reader, parent, child, path_length, error))
      return FALSE;
  }
  return names != NULL;
}

FkFileTree *
fk_own_files_read (GFile *place, const FkTarget *target, GPtrArray *paths, GError **error)
{
  g_autoptr (FkFileTree) files = fk_file_tree_new ("", NULL);
  gboolean was_read =
      (is_folder (place) ? add_children : add_child) (&(Reader){ target, paths }, files, place, 0, error);
  return was_read ? g_steal_pointer (&files) : NULL;
}
