#include "cli/cli.h"
#include "store/text.h"

static gboolean
run (const FkInvocation *call, GError **error)
{
  g_autoptr (FkDocument) document = fk_text_load (call->input, error);
  g_autoptr (FkLock) lock = fk_lock_file (call->output);
  return document != NULL && fk_cli_save (call, document, call->output, FK_REPLACE_ANY_PROJECT, error);
}

const FkSubcommand fk_command_load = {
  .name = "load",
  .input = N_ ("FOLDER"),
  .usage = N_ ("-o PROJECT"),
  .summary = N_ ("Make a project from its text form"),
  .details = N_ ("FOLDER is what \"firkin dump\" wrote. A single text file will do as well."),
  .shared_options = FK_CLI_OUTPUT,
  .run = run,
};
