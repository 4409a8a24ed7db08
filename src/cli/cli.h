/* What the commands of `firkin` share. A command is a table of options and one function. main() parses,
 * prints the notices and the error, and turns the outcome into the exit status. */
#pragma once

#include <glib/gi18n.h>

#include "base/lock.h"
#include "model/target.h"
#include "store/guard.h"

/* The options that several commands take. --force comes with -o. */
typedef enum {
  FK_CLI_OUTPUT = 1 << 0,          /* -o, which must be given */
  FK_CLI_OPTIONAL_OUTPUT = 1 << 1, /* -o, which may be left out */
  FK_CLI_LEVEL = 1 << 2,
  FK_CLI_TARGET = 1 << 3,
} FkCliOptions;

/* One run of a command. What was not given is NULL. */
typedef struct {
  GFile *input;
  GFile *output;
  const char *output_text; /* as typed */
  gboolean force;
  const char *level;
  const FkTarget *target;
  const FkReadLog *inputs; /* what the command has read so far */
  FkNotices *notices;      /* printed after the input's name, when the command ends */
} FkInvocation;

/* Its texts are marked with N_(). */
typedef struct {
  const char *name;
  const char *input;   /* what its one argument is called, or NULL if it takes none */
  const char *usage;   /* what follows that in the usage line */
  const char *summary; /* one line */
  const char *details; /* shown by its own --help, or NULL */
  FkCliOptions shared_options;
  const GOptionEntry *options; /* its own, or NULL; they fill static variables */
  /* FALSE exits with 1, or with 2 after fk_cli_misuse(). It may leave `error` unset if all has been said. */
  gboolean (*run) (const FkInvocation *call, GError **error);
} FkSubcommand;

extern const FkSubcommand fk_command_new, fk_command_example, fk_command_import, fk_command_reload,
    fk_command_render, fk_command_preview, fk_command_export, fk_command_run, fk_command_check,
    fk_command_info, fk_command_dump, fk_command_load, fk_command_restore;

/* Sets an error of usage and returns FALSE. */
gboolean fk_cli_misuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The index of an option's `value` in the NULL-terminated `names`, or -1 after fk_cli_misuse(). */
int fk_cli_choose (const char *option, const char *value, const char *const *names, GError **error);
/* The file that the shell would open. GLib takes "link/.." for the folder that holds the link. */
GFile *fk_cli_file (const char *path);

/* The level that --level names or numbers from 1, or else the first. */
const FkLevel *fk_cli_level (const FkInvocation *call, FkDocument *document, GError **error);
/* The one that --target names, or else the project's. */
const FkTarget *fk_cli_target (const FkInvocation *call, FkDocument *document);

/* For what the command writes. It protects what has been read so far, and the sources of `document`, which
 * may be NULL. */
FkGuard *fk_cli_guard (const FkInvocation *call, FkDocument *document);
/* A command that changes a project holds fk_lock_file() on it from before it loads until after this. */
gboolean fk_cli_save (const FkInvocation *call, FkDocument *document, GFile *file, FkReplace replace,
                      GError **error);

/* Writes UTF-8 to standard output whatever the locale, as data for other programs must be. */
void fk_cli_print_data (const char *text);
