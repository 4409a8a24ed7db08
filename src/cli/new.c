#include "cli/cli.h"
#include "model/starter/starter.h"

static gboolean
run (const FkInvocation *call, GError **error)
{
  g_autoptr (FkDocument) document = fk_starter_new ();
  g_autoptr (FkLock) lock = fk_lock_file (call->output);
  return fk_cli_save (call, document, call->output, FK_REPLACE_NO_PROJECT, error);
}

const FkSubcommand fk_command_new = {
  .name = "new",
  .usage = N_ ("-o PROJECT"),
  .summary = N_ ("Start a project with test tiles, a slope kit and a bordered level"),
  .shared_options = FK_CLI_OUTPUT,
  .run = run,
};
