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

/* One of the emulator's settings, by all the names under which a user may have set it. */
typedef struct {
  const char *options; /* as a regular expression's alternatives */
  const char *keys;    /* in a configuration file */
} Setting;

static gboolean
matches (const char *before, const char *names, const char *after, const char *text)
{
  g_autofree char *pattern = g_strconcat (before, "(", names, ")", after, NULL);
  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

static gboolean
names_configuration (const FkLauncher *self, int word)
{
  return self->emulator == &hatari ? matches ("^", "-c|--configfile", "$", self->command[word - 1])
                                   : matches ("\\.", "fs-uae|conf", "$", self->command[word]);
}

/* In the command, or in a configuration file that it names. */
static gboolean
user_has_set (const FkLauncher *self, Setting setting)
{
  for (int word = 1; self->command[word] != NULL; word++) {
    g_autofree char *configuration = NULL;
    if (matches ("^", setting.options, "(=|$)", self->command[word])
        || (names_configuration (self, word)
            && g_file_get_contents (self->command[word], &configuration, NULL, NULL)
            && matches ("^\\h*", setting.keys, "\\h*=\\h*\\S", configuration)))
      return TRUE;
  }
  return FALSE;
}

/* It takes "-" for "_", and "--no-NAME" for 0. */
static gboolean
fs_uae_user_has_set (const FkLauncher *self, const char *keys)
{
  g_auto (GStrv) parts = g_strsplit (keys, "_", -1);
  g_autofree char *spellings = g_strjoinv ("[-_]", parts);
  g_autofree char *options = g_strconcat ("--(no-)?(", spellings, ")", NULL);
  return user_has_set (self, (Setting){ options, spellings });
}

/* The first of the ten that the user has left free. It starts before the user's drives and floppies. */
static void
add_fs_uae_drive (const FkLauncher *self, GStrvBuilder *command)
{
  char name[] = "hard_drive_0";
  for (char *digit = strchr (name, '0'); *digit < '9' && fs_uae_user_has_set (self, name);)
    ++*digit;
  g_autofree char *priority = g_strdup_printf ("--%s_priority=6", name);
  g_autofree char *drive = g_strdup_printf ("--%s=%s", name, g_file_peek_path (self->drive));
  g_strv_builder_add_many (command, priority, drive, NULL);
}

/* FS-UAE takes the user's Kickstart if it knows of one, and otherwise its own. */
static gboolean
set_up_fs_uae (const FkLauncher *self, FkRam ram, const FkLevel *level, GStrvBuilder *command, GError **error)
{
  gboolean is_aga = fk_target_has_24_bit_colour (self->target);
  if (!fs_uae_user_has_set (self, "amiga_model|model")) {
    g_strv_builder_add (command, is_aga ? "--amiga_model=A1200" : "--amiga_model=A500");
    if (!is_aga && ram == FK_RAM_2M && !fs_uae_user_has_set (self, "(chip|slow|fast)_memory"))
      g_strv_builder_add_many (command, "--chip_memory=1024", "--slow_memory=1024", NULL);
  }
  if (!fs_uae_user_has_set (self, "ntsc_mode"))
    g_strv_builder_add (command, level->ntsc ? "--ntsc_mode=1" : "--ntsc_mode=0");
  add_fs_uae_drive (self, command);

  g_autoptr (GFile) script = g_file_resolve_relative_path (self->drive, "s/startup-sequence");
  g_autofree char *line = g_strconcat (self->emulator->program, "\n", NULL);
  g_autoptr (GBytes) text = g_bytes_new (line, strlen (line));
  return fk_write_file (script, text, error);
}

/* The player needs no ROM, and Hatari often comes without one. */
static void
set_up_hatari (const FkLauncher *self, FkRam ram, GStrvBuilder *command)
{
  const struct {
    const char *option, *value;
    Setting setting;
  } defaults[] = {
    { "--tos", "none", { "--tos|-t", "szTosImageFileName" } },
    { "--machine", self->target->name, { "--machine", "nModelType" } },
    { "--memsize", ram == FK_RAM_2M ? "2" : "1", { "--memsize|-s", "nMemorySize" } },
    { "--monitor", "rgb", { "--monitor|--mono|-m", "nMonitorType" } },
    { "--joy1", "keys", { "--joy1|--joystick|-j", "nJoystickMode" } },
    { "--confirm-quit", "off", { "--confirm-quit", "bConfirmQuit" } },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (defaults); i++)
    if (!user_has_set (self, defaults[i].setting))
      g_strv_builder_add_many (command, defaults[i].option, defaults[i].value, NULL);

  g_autofree char *program = program_path (self);
  g_strv_builder_add (command, program);
}

GSubprocess *
fk_launcher_start (const FkLauncher *self, const FkProject *project, const FkLevel *level, GError **error)
{
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_strv_builder_addv (command, (const char **) self->command);
  if (self->emulator == &hatari)
    set_up_hatari (self, project->memory, command);
  else if (!set_up_fs_uae (self, project->memory, level, command, error))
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
