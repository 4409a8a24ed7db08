#include "import/reload.h"

#include "cli/cli.h"
#include "store/store.h"

static gboolean
run (const FkInvocation *call, GError **error)
{
  g_autoptr (FkLock) lock = fk_lock_file (call->input);
  g_autoptr (FkDocument) document = fk_store_load (call->input, NULL, error);
  if (document == NULL)
    return FALSE;

  FkReloadSummary summary = fk_reload (document, NULL, call->notices);
  if (summary.n_sheets > 0 && !fk_cli_save (call, document, call->input, FK_REPLACE_ANY_PROJECT, error))
    return FALSE;

  g_autofree char *description = fk_reload_describe (&summary);
  g_print ("%s\n", description);
  return TRUE;
}

const FkSubcommand fk_command_reload = {
  .name = "reload",
  .input = N_ ("PROJECT"),

  .summary = N_ ("Read linked art again, keeping every level right"),
  .details = N_ (
      "Tiles are found in the new art by their pixels, their likeness and their neighbours. One that cannot "
      "be found for certain keeps its old art, with a notice, and so does a sheet that is missing or half "
      "written. A picture that was imported as a level changes that level, but for the cells painted since."),
  .run = run,
};
