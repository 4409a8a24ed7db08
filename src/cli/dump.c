#include "cli/cli.h"
#include "store/backups.h"
#include "store/store.h"
#include "store/text.h"

/* Paths stay as the file has them, since git hands over a project's old versions in a folder of its own. */
static gboolean
print_project (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = fk_read_file (file, error);
  if (bytes == NULL)
    return FALSE;
  g_autoptr (FkDocument) document = fk_store_from_bytes (bytes, error);
  if (document == NULL)
    return fk_blame_file (error, file);

  g_autofree char *text = fk_text_print (document, NULL);
  fk_cli_print_data (text);
  return TRUE;
}

static gboolean
holds_text_form (GFile *folder)
{
  g_autoptr (GFile) top = g_file_get_child (folder, FK_TEXT_TOP_FILE);
  g_autoptr (GBytes) contents = fk_read_file (top, NULL);
  return contents != NULL && fk_text_is_project (contents);
}

/* The text may hold edits that were never loaded. One that merely lacks a file has been cleaned away. */
static gboolean
keep_old_text (const FkInvocation *call, FkDocument *document, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (FkDocument) old = fk_text_load (call->output, &cause);
  if (old == NULL)
    return call->force || g_error_matches (cause, FK_ERROR, FK_ERROR_NOT_FOUND)
           || fk_fail (
               error, FK_ERROR_PROTECTED,
               _ ("%s\nThis would overwrite text that has been edited, and that cannot be kept because it "
                  "does not load."),
               cause->message);
  if (fk_document_equal (old, document))
    return TRUE;
  g_autoptr (GBytes) bytes = fk_store_encode (old, call->output, error);
  return bytes != NULL && fk_backup_keep (call->output, bytes, FK_BACKUP_REPLACED, call->notices, error);
}

static gboolean
run (const FkInvocation *call, GError **error)
{
  if (g_str_equal (call->output_text, "-"))
    return print_project (call->input, error);

  g_autoptr (FkDocument) document = fk_store_load (call->input, NULL, error);
  if (document == NULL)
    return FALSE;
  g_autoptr (FkGuard) guard = fk_cli_guard (call, document);
  if (!fk_text_dump (document, call->output, guard, error))
    return FALSE;
  if (holds_text_form (call->output) && fk_guard_changes_contents (guard)
      && !keep_old_text (call, document, error))
    return FALSE;
  return fk_guard_commit (guard, error);
}

const FkSubcommand fk_command_dump = {
  .name = "dump",
  .input = N_ ("PROJECT"),
  .usage = N_ ("-o FOLDER"),
  .summary = N_ ("Write a project as text, to edit by hand or merge in git"),
  .details = N_ ("\"-o -\" prints it all as one text, which is how git can show a project's changes."),
  .shared_options = FK_CLI_OUTPUT,
  .run = run,
};
