#include "editor/files/recent.h"

#include <glib/gi18n.h>

#include "editor/settings.h"

enum { MAX_RECENT = 8 };

static GMenu *menu;

GPtrArray *
fk_recent_files (void)
{
  g_auto (GStrv) uris = fk_setting_read_list ("files", "recent");
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; uris != NULL && uris[i] != NULL; i++) {
    g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);
    if (g_file_query_exists (file, NULL))
      g_ptr_array_add (files, g_steal_pointer (&file));
  }
  return files;
}

GFile *
fk_recent_folder (void)
{
  g_autoptr (GPtrArray) files = fk_recent_files ();
  return files->len > 0 ? g_file_get_parent (files->pdata[0]) : NULL;
}

static void
fill_menu (void)
{
  g_autoptr (GPtrArray) files = fk_recent_files ();
  g_menu_remove_all (menu);
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *uri = g_file_get_uri (files->pdata[i]);
    g_autofree char *name = g_file_get_parse_name (files->pdata[i]);
    g_autoptr (GString) label = g_string_new (name);
    g_string_replace (label, "_", "__", 0); /* not a mnemonic */
    g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (item, "recent.open", "s", uri);
    g_menu_append_item (menu, item);
  }
  if (files->len == 0)
    g_menu_append (menu, _ ("No Recent Projects"), "recent.none");
}

GMenuModel *
fk_recent_menu (void)
{
  if (menu == NULL) {
    menu = g_menu_new ();
    fill_menu ();
  }
  return G_MENU_MODEL (menu);
}

void
fk_recent_add (GFile *file)
{
  g_autoptr (GPtrArray) earlier = fk_recent_files ();
  g_autoptr (GPtrArray) uris = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (uris, g_file_get_uri (file));
  for (guint i = 0; i < earlier->len && uris->len < MAX_RECENT; i++)
    if (!g_file_equal (earlier->pdata[i], file))
      g_ptr_array_add (uris, g_file_get_uri (earlier->pdata[i]));
  g_key_file_set_string_list (fk_settings (), "files", "recent", (const char *const *) uris->pdata,
                              uris->len);
  fk_settings_save ();
  if (menu != NULL)
    fill_menu ();
}
