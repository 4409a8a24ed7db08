#include "cli/cli.h"
#include "store/backups.h"

static gboolean list;
static int back = 1;

static const GOptionEntry options[] = {
  { "list", 0, 0, G_OPTION_ARG_NONE, &list, N_ ("List the versions that are kept, the newest first") },
  { "back", 0, 0, G_OPTION_ARG_INT, &back, N_ ("Take the version with this number in the list"), N_ ("N") },
  G_OPTION_ENTRY_NULL,
};

static void
print_backup (const FkBackup *backup, guint number)
{
  g_autoptr (GDateTime) local = g_date_time_to_local (backup->time);
  g_autofree char *time = g_date_time_format (local, "%F %T");
  g_autofree char *size = g_format_size ((guint64) backup->size);
  g_print (_ ("%u: replaced on %s, %s\n"), number, time, size);
}

/* In its own place it gets back its very bytes, even if they are damaged or of an older format. */
static gboolean
restore (const FkInvocation *call, const FkBackup *backup, GFile *place, GError **error)
{
  if (!fk_is_same_file (place, call->input)) {
    g_autoptr (FkDocument) document = fk_backup_load (backup, error);
    return document != NULL && fk_cli_save (call, document, place, FK_REPLACE_NO_PROJECT, error);
  }

  if (g_file_query_file_type (place, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY)
    return fk_cli_misuse (error, _ ("A text form comes back as a project. Say where to write, with -o."));
  g_autoptr (GBytes) contents = fk_read_file (backup->copy, error);
  if (contents == NULL)
    return FALSE;
  g_autoptr (FkGuard) guard = fk_cli_guard (call, NULL);
  fk_guard_add_project (guard, place, contents, FK_REPLACE_ANY_PROJECT);
  return fk_guard_commit (guard, error);
}

static gboolean
run (const FkInvocation *call, GError **error)
{
  GFile *place = call->output != NULL ? call->output : call->input;
  g_autoptr (FkLock) lock = list ? NULL : fk_lock_file (place);
  g_autoptr (GPtrArray) backups = fk_backup_list (call->input);
  if (backups->len == 0) {
    fk_fail (error, FK_ERROR_NOT_FOUND, _ ("no earlier version is kept of a project in this place."));
    return fk_blame_file (error, call->input);
  }
  if (list) {
    for (guint i = 0; i < backups->len; i++)
      print_backup (backups->pdata[i], i + 1);
    return TRUE;
  }

  if (back < 1 || (guint) back > backups->len)
    return fk_cli_misuse (error, _ ("--back takes a number from 1 to %u."), backups->len);
  return restore (call, backups->pdata[back - 1], place, error);
}

const FkSubcommand fk_command_restore = {
  .name = "restore",
  .input = N_ ("PROJECT"),
  .summary = N_ ("Bring back a project that was replaced"),
  .details =
      N_ ("The project that is there now is kept in its turn. With -o it stays, and the earlier version "
          "goes to the other file."),
  .shared_options = FK_CLI_OPTIONAL_OUTPUT,
  .options = options,
  .run = run,
};
