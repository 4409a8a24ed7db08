#include "base/translations.h"
#include "editor/application.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Left to itself, glibc keeps each thread's freed blocks of up to 32 MB: on a vast map, a third of all. */
static void
give_large_blocks_back (void)
{
#ifdef __GLIBC__
  enum { LARGE = 2 << 20 };
  mallopt (M_MMAP_THRESHOLD, LARGE);
  mallopt (M_TRIM_THRESHOLD, 2 * LARGE);
#endif
}

int
main (int argc, char **argv)
{
  give_large_blocks_back ();
  /* GLib would take this for the working folder, and behind a symbolic link ".." would then lead astray. */
  g_unsetenv ("PWD");
#ifdef G_OS_WIN32
  g_auto (GStrv) command_line = g_win32_get_command_line ();
  fk_translations_set_up (command_line[0]);
#else
  fk_translations_set_up (argv[0]);
#endif

  g_autoptr (FkApplication) application = fk_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
