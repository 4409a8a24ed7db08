#include <string.h>

#include "cli/cli.h"
#include "export/export.h"
#include "export/presets.h"
#include "store/store.h"

static char *preset_name;
static char *name_to_save;
static char *depfile;
static GHashTable *given; /* from the FkField of each setting given to its text */

static char *
option_for (const FkField *field)
{
  return g_strdelimit (g_strconcat ("--", field->name, NULL), "_", '-');
}

/* A setting's option is its field's name. It is applied later, on top of the preset. */
static gboolean
note_setting (const char *option, const char *value, gpointer data, GError **error)
{
  g_autofree char *name = g_strdelimit (g_strdup (option + strlen ("--")), "-", '_');
  if (given == NULL)
    given = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_hash_table_insert (given, (gpointer) fk_field_named (&fk_preset_schema, name), g_strdup (value));
  return TRUE;
}

static gboolean
was_given (const FkField *field)
{
  return given != NULL && g_hash_table_contains (given, field);
}

static gboolean
apply_setting (FkPreset *preset, const FkField *field, GError **error)
{
  const char *value = g_hash_table_lookup (given, field);
  if (field->type == FK_FIELD_TEXT) {
    g_autoptr (GFile) file = *value != '\0' ? fk_cli_file (value) : NULL;
    fk_set_text (&FK_FIELD_VALUE (char *, preset, field), file != NULL ? g_file_peek_path (file) : "");
    return TRUE;
  }
  g_autofree char *option = option_for (field);
  int number = field->type == FK_FIELD_BOOL ? TRUE : fk_cli_choose (option, value, field->names, error);
  FK_FIELD_VALUE (int, preset, field) = number;
  return number >= 0;
}

static gboolean
apply_settings (FkPreset *preset, GError **error)
{
  /* The format comes before the settings that depend on it. */
  for (gsize i = 0; i < fk_preset_schema.n_fields; i++) {
    const FkField *field = &fk_preset_schema.fields[i];
    if (!was_given (field))
      continue;
    g_autofree char *option = option_for (field);
    if (!fk_format_heeds (preset->format, field))
      return fk_cli_misuse (error, _ ("%s does not go with --format %s."), option,
                            fk_format_names[preset->format]);
    if (!apply_setting (preset, field, error))
      return FALSE;
  }
  return TRUE;
}

static FkPreset *
open_preset (const FkInvocation *call, FkDocument *document, GError **error)
{
  if (preset_name != NULL) {
    FkPreset *preset = fk_preset_open (document, preset_name, error);
    if (preset == NULL)
      fk_blame_file (error, call->input);
    return preset;
  }

  int format = call->output_text != NULL ? fk_format_of_name (call->output_text) : -1;
  if (format < 0 && !was_given (fk_field_named (&fk_preset_schema, "format"))) {
    fk_cli_misuse (error, _ ("Say what to write, with --format or --preset."));
    return NULL;
  }
  FkPreset *preset = fk_record_new (FK_KIND_PRESET);
  preset->format = MAX (format, 0);
  return preset;
}

static gboolean
apply_shared_options (const FkInvocation *call, FkDocument *document, FkPreset *preset, GError **error)
{
  if (call->target != NULL)
    preset->target = call->target->id;
  if (call->output != NULL)
    fk_set_text (&preset->output, g_file_peek_path (call->output));
  if (*preset->output == '\0')
    return fk_cli_misuse (error, _ ("Say where to write, with -o."));
  if (call->level == NULL)
    return TRUE;

  const FkLevel *level = fk_cli_level (call, document, error);
  preset->level = level != NULL ? level->record.id : 0;
  return level != NULL;
}

static gboolean
save_preset (const FkInvocation *call, const FkExport *job, FkPreset *preset, GError **error)
{
  FkPackOptions scope;
  if (*name_to_save == '\0' || !g_utf8_validate (name_to_save, -1, NULL))
    return fk_cli_misuse (error, _ ("--save-preset needs a name, in UTF-8."));
  if (depfile != NULL)
    return fk_cli_misuse (error, _ ("--save-preset exports nothing, so it writes no depfile."));
  if (!fk_export_scope (job, &scope, error))
    return FALSE;
  fk_set_text (&preset->name, name_to_save);
  fk_preset_save (job->document, preset);
  return fk_cli_save (call, job->document, job->project, FK_REPLACE_ANY_PROJECT, error);
}

static gboolean
run (const FkInvocation *call, GError **error)
{
  g_autoptr (FkLock) lock = name_to_save != NULL ? fk_lock_file (call->input) : NULL;
  g_autoptr (FkDocument) document = fk_store_load (call->input, NULL, error);
  g_autoptr (FkPreset) preset = document != NULL ? open_preset (call, document, error) : NULL;
  if (preset == NULL || !apply_settings (preset, error)
      || !apply_shared_options (call, document, preset, error))
    return FALSE;

  g_autoptr (GFile) depfile_place = depfile != NULL ? fk_cli_file (depfile) : NULL;
  FkExport job = { .document = document,
                   .preset = preset,
                   .force = call->force,
                   .project = call->input,
                   .depfile = depfile_place,
                   .depfile_target = call->output_text,
                   .notices = call->notices };
  return name_to_save != NULL ? save_preset (call, &job, preset, error) : fk_export (&job, error);
}

#define CHOICE(name, help, value) \
  { \
    name, 0, 0, G_OPTION_ARG_CALLBACK, note_setting, help, value \
  }
#define PATH(name, help) \
  { \
    name, 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, note_setting, help, N_ ("FILE") \
  }
#define SWITCH(name, help) \
  { \
    name, 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, note_setting, help \
  }

static const GOptionEntry options[] = {
  CHOICE ("format", N_ ("pack, exe, disk, raw or tmx; by default, as the output's name ends"), N_ ("FORMAT")),
  { "preset", 0, 0, G_OPTION_ARG_FILENAME, &preset_name,
    N_ ("Start from the project's preset, or from \"ace\""), N_ ("NAME") },
  { "save-preset", 0, 0, G_OPTION_ARG_FILENAME, &name_to_save,
    N_ ("Save these settings in the project instead of exporting"), N_ ("NAME") },
  { "depfile", 0, 0, G_OPTION_ARG_FILENAME, &depfile, N_ ("Also write a rule for Make or Ninja"),
    N_ ("FILE") },
  SWITCH ("reduce", N_ ("Reduce the colours if the target has too few")),
  SWITCH ("strict", N_ ("Let warnings stop the export, as errors do")),
  SWITCH ("compress", N_ ("pack, exe, disk: use LZ4; a disk does so anyway when it must")),
  PATH ("replay", N_ ("exe, disk: a replay for the program to play")),
  PATH ("player", N_ ("exe, disk: your own game, as an ELF file, instead of Firkin's player")),
  PATH ("files", N_ ("exe, disk: a file or a folder of files for your game to read")),
  CHOICE ("layout", N_ ("raw: pixels as target, interleaved, planes or atari"), N_ ("LAYOUT")),
  CHOICE ("palette", N_ ("raw: colours as target, ocs, copper, aga, aga-copper, loadrgb32, st or ste"),
          N_ ("KIND")),
  CHOICE ("map", N_ ("raw: cells as words, bytes or longs"), N_ ("SIZE")),
  SWITCH ("map-columns", N_ ("raw: the map column by column")),
  SWITCH ("map-header", N_ ("raw: width and height before the map")),
  SWITCH ("map-offsets", N_ ("raw: each cell as its tile's offset in bytes")),
  SWITCH ("sheet-order", N_ ("raw: every tile's code is its place in the sheet")),
  CHOICE ("mask", N_ ("raw: masks as blitter, plane, cpu or none"), N_ ("KIND")),
  CHOICE ("shifts", N_ ("raw: each frame at 1, 2, 4, 8 or 16 shifts"), N_ ("N")),
  SWITCH ("hardware-sprites", N_ ("raw: frames as attached Amiga sprites too")),
  G_OPTION_ENTRY_NULL,
};

const FkSubcommand fk_command_export = {
  .name = "export",
  .input = N_ ("PROJECT"),
  .usage = N_ ("--format FORMAT -o OUT"),
  .summary = N_ ("Write a pack, a program, a disk, raw data or a Tiled map"),
  .details = N_ ("Without --level, every level is exported. Raw data goes into the folder OUT.\n"
                 "A pack comes with its symbols, in OUT.h and OUT.i."),
  .shared_options = FK_CLI_OPTIONAL_OUTPUT | FK_CLI_LEVEL | FK_CLI_TARGET,
  .options = options,
  .run = run,
};
