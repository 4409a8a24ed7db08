#include "export/launcher.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/files.h"

typedef struct {
  const char *title;
  const char *command; /* also its package's name */
  const char *variable;
  const char *program; /* in the folder that is its drive */
} Emulator;

static const Emulator fs_uae = { "FS-UAE", "fs-uae", "FIRKIN_FS_UAE", "game" };
static const Emulator hatari = { "Hatari", "hatari", "FIRKIN_HATARI", "GAME.PRG" };

struct FkLauncher {
  const FkTarget *target;
  const Emulator *emulator;
  GStrv command;
  GFile *drive;
};

static GStrv
find_command (const Emulator *emulator, GError **error)
{
  const char *given = g_getenv (emulator->variable);
  g_auto (GStrv) command = NULL;
  if (!g_shell_parse_argv (given != NULL && *given != '\0' ? given : emulator->command, NULL, &command,
                           error)) {
    g_prefix_error (error, "%s: ", emulator->variable);
    return NULL;
  }

  g_autofree char *found = g_find_program_in_path (command[0]);
  if (found != NULL)
    return g_steal_pointer (&command);
  fk_fail (
      error, FK_ERROR_NOT_FOUND,
      _ ("The emulator %s was not found as \"%s\". Install it with \"sudo apt install %s\" on Debian and "
         "Ubuntu, or from its web site, or set %s to the command that starts it."),
      emulator->title, command[0], emulator->command, emulator->variable);
  return NULL;
}

FkLauncher *
fk_launcher_new (const FkTarget *target, GError **error)
{
  const Emulator *emulator = fk_target_is_amiga (target) ? &fs_uae : &hatari;
  g_auto (GStrv) command = find_command (emulator, error);
  g_autofree char *folder = command != NULL ? g_dir_make_tmp ("firkin-XXXXXX", error) : NULL;
  if (folder == NULL)
    return NULL;

  FkLauncher *self = g_new (FkLauncher, 1);
  *self = (FkLauncher){ target, emulator, g_steal_pointer (&command), g_file_new_for_path (folder) };
  return self;
}

static void
delete_tree (GFile *file)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      file, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFile *child = NULL;
  while (children != NULL && g_file_enumerator_iterate (children, NULL, &child, NULL, NULL) && child != NULL)
    if (!g_file_delete (child, NULL, NULL)
        && g_file_query_file_type (child, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) == G_FILE_TYPE_DIRECTORY)
      delete_tree (child);
  g_file_delete (file, NULL, NULL);
}

void
fk_launcher_free (FkLauncher *self)
{
  delete_tree (self->drive);
  g_object_unref (self->drive);
  g_strfreev (self->command);
  g_free (self);
}

static char *
program_path (const FkLauncher *self)
{
  return g_build_filename (g_file_peek_path (self->drive), self->emulator->program, NULL);
}

FkPreset *
fk_launcher_new_preset (const FkLauncher *self)
{
  g_autofree char *program = program_path (self);
  FkPreset *preset = fk_record_new (FK_KIND_PRESET);
  preset->target = self->target->id;
  preset->format = FK_FORMAT_EXE;
  fk_set_text (&preset->output, program);
  return preset;
}

/* FS-UAE takes the user's Kickstart if it knows of one, and otherwise its own. */
static gboolean
set_up_fs_uae (const FkLauncher *self, const FkLevel *level, GStrvBuilder *command, GError **error)
{
  g_autofree char *drive = g_strconcat ("--hard_drive_0=", g_file_peek_path (self->drive), NULL);
  g_strv_builder_add_many (command,
                           self->target->id == FK_TARGET_AGA ? "--amiga_model=A1200" : "--amiga_model=A500",
                           level->ntsc ? "--ntsc_mode=1" : "--ntsc_mode=0", drive, NULL);

  g_autoptr (GFile) script = g_file_resolve_relative_path (self->drive, "s/startup-sequence");
  g_autofree char *line = g_strconcat (self->emulator->program, "\n", NULL);
  g_autoptr (GBytes) text = g_bytes_new (line, strlen (line));
  return fk_write_file (script, text, error);
}

/* The player needs no ROM, and Hatari often comes without one. */
static void
set_up_hatari (const FkLauncher *self, GStrvBuilder *command)
{
  g_autofree char *program = program_path (self);
  if (!g_strv_contains ((const char *const *) self->command, "--tos"))
    g_strv_builder_add_many (command, "--tos", "none", NULL);
  g_strv_builder_add_many (command, "--machine", self->target->name, "--memsize", "1", "--monitor", "rgb",
                           "--joy1", "keys", "--confirm-quit", "off", program, NULL);
}

GSubprocess *
fk_launcher_start (const FkLauncher *self, const FkLevel *level, GError **error)
{
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_strv_builder_addv (command, (const char **) self->command);
  if (self->emulator == &hatari)
    set_up_hatari (self, command);
  else if (!set_up_fs_uae (self, level, command, error))
    return NULL;

  g_auto (GStrv) arguments = g_strv_builder_end (command);
  return g_subprocess_newv ((const char *const *) arguments, G_SUBPROCESS_FLAGS_NONE, error);
}

gboolean
fk_launcher_check_end (const FkLauncher *self, GSubprocess *emulator, GError **error)
{
  return g_subprocess_get_successful (emulator)
         || fk_fail (error, FK_ERROR_INVALID,
                     _ ("%s ended with an error. It needs a display; started from a terminal, it says what "
                        "is wrong."),
                     self->emulator->title);
}
