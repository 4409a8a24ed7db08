/* engine/storage.h on the desktop. The game finds what an export would put beside it, and nothing else. */
#include <string.h>

#include "desktop/desktop-private.h"
#include "engine/storage.h"

static const char *files;

void
fk_desktop_set_files (const char *path)
{
  files = path;
}

/* As on the machines, case does not matter. */
static char *
find_child (const char *folder, const char *name)
{
  g_autoptr (GDir) children = g_dir_open (folder, 0, NULL);
  for (const char *child; children != NULL && (child = g_dir_read_name (children)) != NULL;)
    if (child[0] != '.' && g_ascii_strcasecmp (child, name) == 0)
      return g_build_filename (folder, child, NULL);
  return NULL;
}

static char *
find_file (const char *name)
{
  if (g_file_test (files, G_FILE_TEST_IS_REGULAR)) {
    g_autofree char *only_name = g_path_get_basename (files);
    return g_ascii_strcasecmp (only_name, name) == 0 ? g_strdup (files) : NULL;
  }

  g_auto (GStrv) parts = g_strsplit (name, "/", -1);
  char *path = g_strdup (files);
  for (GStrv part = parts; *part != NULL && path != NULL; part++) {
    g_autofree char *folder = path;
    path = find_child (folder, *part);
  }
  return path;
}

int32_t
fk_file_read (const char *name, void *buffer, uint32_t size)
{
  g_autofree char *path = find_file (name);
  g_autofree char *contents = NULL;
  gsize length = 0;
  if (path == NULL || !g_file_get_contents (path, &contents, &length, NULL))
    return -1;
  length = MIN (length, size);
  if (length > 0)
    memcpy (buffer, contents, length);
  return (int32_t) length;
}
