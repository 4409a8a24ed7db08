#include "editor/settings.h"

static GKeyFile *settings;
static GKeyFile *saved; /* as this editor last read or wrote them, which shows what it has changed since */

static char *
settings_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "firkin", "editor.ini", NULL);
}

static GKeyFile *
read_file (void)
{
  g_autofree char *path = settings_path ();
  GKeyFile *file = g_key_file_new ();
  g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);
  return file;
}

static GKeyFile *
copy_settings (void)
{
  g_autofree char *text = g_key_file_to_data (settings, NULL, NULL);
  GKeyFile *copy = g_key_file_new ();
  g_key_file_load_from_data (copy, text, (gsize) -1, G_KEY_FILE_NONE, NULL);
  return copy;
}

GKeyFile *
fk_settings (void)
{
  if (settings == NULL) {
    settings = read_file ();
    saved = copy_settings ();
  }
  return settings;
}

int
fk_setting_get (const char *group, const char *key, int fallback)
{
  g_autoptr (GError) error = NULL;
  int value = g_key_file_get_integer (fk_settings (), group, key, &error);
  return error == NULL ? value : fallback;
}

void
fk_setting_set (const char *group, const char *key, int value)
{
  g_key_file_set_integer (fk_settings (), group, key, value);
}

GStrv
fk_setting_read_list (const char *group, const char *key)
{
  g_autoptr (GKeyFile) file = read_file ();
  return g_key_file_get_string_list (file, group, key, NULL, NULL);
}

/* Gives `merged` the file's value of each key in `listed` that this editor has left alone. */
static void
keep_others_changes (GKeyFile *merged, GKeyFile *file, GKeyFile *listed)
{
  g_auto (GStrv) groups = g_key_file_get_groups (listed, NULL);
  for (char **group = groups; *group != NULL; group++) {
    g_auto (GStrv) keys = g_key_file_get_keys (listed, *group, NULL, NULL);
    for (char **key = keys; *key != NULL; key++) {
      g_autofree char *was = g_key_file_get_value (saved, *group, *key, NULL);
      g_autofree char *ours = g_key_file_get_value (settings, *group, *key, NULL);
      g_autofree char *theirs = g_key_file_get_value (file, *group, *key, NULL);
      if (g_strcmp0 (was, ours) != 0)
        continue;
      if (theirs != NULL)
        g_key_file_set_value (merged, *group, *key, theirs);
      else
        g_key_file_remove_key (merged, *group, *key, NULL);
    }
  }
}

void
fk_settings_save (void)
{
  GKeyFile *ours = fk_settings ();
  g_autoptr (GKeyFile) file = read_file ();
  g_autoptr (GKeyFile) merged = copy_settings ();
  keep_others_changes (merged, file, file);
  keep_others_changes (merged, file, ours);

  g_autofree char *path = settings_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;
  g_mkdir_with_parents (folder, 0700);
  if (!g_key_file_save_to_file (merged, path, &error)) {
    g_message ("%s", error->message);
    return;
  }
  g_key_file_unref (saved);
  saved = copy_settings ();
}
