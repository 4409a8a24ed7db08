/* `firkin`: picks the command, parses its arguments and reports its outcome. */
#include "config.h"

#include <stdio.h>

#include "base/translations.h"
#include "cli/cli.h"

#ifdef G_OS_WIN32
#include <fcntl.h>
#include <io.h>
#endif

typedef enum { STATUS_DONE, STATUS_REFUSED, STATUS_MISUSED } Status;

static const FkSubcommand *const commands[] = {
  &fk_command_new,     &fk_command_example, &fk_command_import,  &fk_command_reload, &fk_command_render,
  &fk_command_preview, &fk_command_export,  &fk_command_run,     &fk_command_check,  &fk_command_info,
  &fk_command_dump,    &fk_command_load,    &fk_command_restore,
};

static char *output_option;
static gboolean force_option;
static char *level_option;
static char *target_option;

static const struct {
  FkCliOptions wanted_by;
  GOptionEntry entries[3];
} shared_options[] = {
  { FK_CLI_OUTPUT | FK_CLI_OPTIONAL_OUTPUT,
    { { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_option, N_ ("Where to write"), N_ ("PATH") },
      { "force", 0, 0, G_OPTION_ARG_NONE, &force_option, N_ ("Replace a file that would be refused") } } },
  /* As a file name, so that its bytes arrive unconverted whatever the locale. */
  { FK_CLI_LEVEL,
    { { "level", 'l', 0, G_OPTION_ARG_FILENAME, &level_option, N_ ("A level's name, or its number from 1"),
        N_ ("LEVEL") } } },
  { FK_CLI_TARGET,
    { { "target", 't', 0, G_OPTION_ARG_STRING, &target_option, N_ ("The machine: amiga, aga, ste or st"),
        N_ ("TARGET") } } },
};

static const FkSubcommand *
find_command (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];
  return NULL;
}

static char *
describe_program (void)
{
  GString *text = g_string_new (_ ("Usage:\n  firkin COMMAND [ARGUMENT…]\n\n"
                                   "Firkin makes levels for Amiga and Atari ST games.\n\nCommands:\n"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-9s %s\n", commands[i]->name, _ (commands[i]->summary));
  g_string_append (text,
                   _ ("\n\"firkin COMMAND --help\" describes a command, and \"firkin --version\" names this "
                      "release.\nThe exit status is 0 when done, 1 when refused or errors are found, "
                      "and 2 for wrong usage.\n"));
  return g_string_free (text, FALSE);
}

static GOptionContext *
new_parser (const FkSubcommand *command)
{
  g_autofree char *usage = g_strjoin (" ", command->input != NULL ? _ (command->input) : "",
                                      command->usage != NULL ? _ (command->usage) : "", NULL);
  GOptionContext *parser = g_option_context_new (g_strstrip (usage));
  g_option_context_set_translation_domain (parser, GETTEXT_PACKAGE);
  g_option_context_set_summary (parser, command->summary);
  g_option_context_set_description (parser, command->details);
  for (gsize i = 0; i < G_N_ELEMENTS (shared_options); i++)
    if (command->shared_options & shared_options[i].wanted_by)
      g_option_context_add_main_entries (parser, shared_options[i].entries, GETTEXT_PACKAGE);
  if (command->options != NULL)
    g_option_context_add_main_entries (parser, command->options, GETTEXT_PACKAGE);
  return parser;
}

static gboolean
parse (const FkSubcommand *command, GStrv *arguments, FkInvocation *call, GError **error)
{
  g_autoptr (GOptionContext) parser = new_parser (command);
  if (!g_option_context_parse_strv (parser, arguments, error))
    return FALSE;

  char **rest = *arguments + 1;
  if (g_strcmp0 (*rest, "--") == 0)
    rest++;
  if (command->input != NULL && *rest == NULL)
    return fk_cli_misuse (error, _ ("%s is missing."), _ (command->input));
  if (command->input != NULL)
    call->input = fk_cli_file (*rest++);
  if (*rest != NULL)
    return fk_cli_misuse (error, _ ("\"%s\" is one argument too many."), *rest);

  if (output_option != NULL ? *output_option == '\0' : command->shared_options & FK_CLI_OUTPUT)
    return fk_cli_misuse (error, _ ("Say where to write, with -o."));
  call->output = output_option != NULL ? fk_cli_file (output_option) : NULL;
  call->output_text = output_option;
  call->force = force_option;
  call->level = level_option;

  if (target_option != NULL) {
    int target = fk_cli_choose ("--target", target_option, fk_target_names, error);
    if (target < 0)
      return FALSE;
    call->target = fk_target_get (target);
  }
  return TRUE;
}

static void
print_notices (const FkInvocation *call)
{
  g_autofree char *name = call->input != NULL ? fk_file_name (call->input) : g_strdup (g_get_prgname ());
  for (guint i = 0; i < call->notices->lines->len; i++) {
    const char *line = call->notices->lines->pdata[i];
    if (g_str_has_prefix (line, name))
      g_printerr ("%s\n", line);
    else
      g_printerr ("%s: %s\n", name, line);
  }
}

static Status
report_failure (const GError *error)
{
  if (error == NULL)
    return STATUS_REFUSED;
  if (error->domain == G_OPTION_ERROR) {
    g_printerr (_ ("%s: %s\nSee \"%s --help\".\n"), g_get_prgname (), error->message, g_get_prgname ());
    return STATUS_MISUSED;
  }
  if (g_error_matches (error, FK_ERROR, FK_ERROR_COLOURS))
    g_printerr ("%s %s\n", error->message, _ ("Pass --reduce to have the colours reduced."));
  else
    g_printerr ("%s\n", error->message);
  if (g_error_matches (error, FK_ERROR, FK_ERROR_PROTECTED))
    g_printerr ("%s\n", _ ("Nothing was written. Choose another name, or pass --force to overwrite."));
  return STATUS_REFUSED;
}

static Status
run_command (const FkSubcommand *command, char **given)
{
  g_autofree char *name = g_strconcat ("firkin ", command->name, NULL);
  g_set_prgname (name);

  g_auto (GStrv) arguments = g_strdupv (given);
  g_autoptr (GError) error = NULL;
  g_autoptr (FkNotices) notices = fk_notices_new ();
  g_autoptr (FkReadLog) inputs = fk_read_log_new ();
  FkInvocation call = { .inputs = inputs, .notices = notices };
  gboolean done = parse (command, &arguments, &call, &error) && command->run (&call, &error);
  print_notices (&call);
  g_clear_object (&call.input);
  g_clear_object (&call.output);
  return done ? STATUS_DONE : report_failure (error);
}

static Status
dispatch (char **arguments)
{
  static const char *const help_words[] = { "--help", "-h", "help", NULL };
  g_autofree char *description = describe_program ();
  if (arguments[0] == NULL) {
    g_printerr ("%s", description);
    return STATUS_MISUSED;
  }
  if (g_str_equal (arguments[0], "--version")) {
    g_print ("firkin %s\n", FK_VERSION);
    return STATUS_DONE;
  }
  if (g_strv_contains (help_words, arguments[0])) {
    if (arguments[1] != NULL)
      return dispatch ((char *[]){ arguments[1], (char *) help_words[0], NULL });
    g_print ("%s", description);
    return STATUS_DONE;
  }

  const FkSubcommand *command = find_command (arguments[0]);
  if (command != NULL)
    return run_command (command, arguments);
  g_printerr (_ ("firkin: there is no command \"%s\". \"firkin --help\" lists them.\n"), arguments[0]);
  return STATUS_MISUSED;
}

static void
print_to_stdout (const char *text)
{
  fputs (text, stdout);
}

static void
print_to_stderr (const char *text)
{
  fputs (text, stderr);
}

int
main (int argc, char **argv)
{
#ifdef G_OS_WIN32
  /* There `argv` is in a code page and not in UTF-8, and printed data would gain carriage returns. */
  g_auto (GStrv) command_line = g_win32_get_command_line ();
  argv = command_line;
  _setmode (_fileno (stdout), _O_BINARY);
#endif
  /* GLib would take this for the working folder, and behind a symbolic link ".." would then lead astray. */
  g_unsetenv ("PWD");
  fk_translations_set_up (argv[0]);

  /* Builds often run in the C locale, where GLib would print "?" for each accent in a name. */
  static const char *const names_of_ascii[] = { "ANSI_X3.4-1968", "ASCII", "US-ASCII", NULL };
  const char *charset = NULL;
  if (!g_get_console_charset (&charset) && g_strv_contains (names_of_ascii, charset)) {
    g_set_print_handler (print_to_stdout);
    g_set_printerr_handler (print_to_stderr);
  }

  Status status = dispatch (argv + 1);
  if (fflush (stdout) != 0 || ferror (stdout)) {
    g_printerr (_ ("firkin: standard output could not be written.\n"));
    return STATUS_REFUSED;
  }
  return (int) status;
}
