#include "base/translations.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#include "base/files.h"
#include "config.h"

static char *
find_translations (const char *command)
{
  const char *given = g_getenv ("FIRKIN_LOCALE_DIR");
  if (given != NULL)
    return g_strdup (given);

  g_autofree char *path = g_find_program_in_path (command);
  g_autoptr (GFile) started = g_file_new_for_path (path != NULL ? path : command);
  g_autoptr (GFile) program = fk_file_follow_links (started);
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (program));
  /* The ".." is left to the system, because the folder may be a link, as /bin is. */
  return g_build_filename (folder, FK_BINDIR_TO_LOCALEDIR, NULL);
}

void
fk_translations_set_up (const char *command)
{
  (void) setlocale (LC_ALL, "");
  g_autofree char *folder = find_translations (command);
#ifdef G_OS_WIN32
  g_autofree gunichar2 *wide_folder = g_utf8_to_utf16 (folder, -1, NULL, NULL, NULL);
  wbindtextdomain (GETTEXT_PACKAGE, wide_folder);
#else
  bindtextdomain (GETTEXT_PACKAGE, folder);
#endif
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
