#include "cli/cli.h"
#include "model/starter/starter.h"

static char *memory;
static gboolean single_sided;

static const GOptionEntry options[] = {
  { "memory", 0, 0, G_OPTION_ARG_STRING, &memory, N_ ("The machine's memory: usual, 512k, 1m or 2m"),
    N_ ("SIZE") },
  { "single-sided", 0, 0, G_OPTION_ARG_NONE, &single_sided, N_ ("Give its Atari disks one side") },
  { NULL },
};

static gboolean
run (const FkInvocation *call, GError **error)
{
  int ram = memory != NULL ? fk_cli_choose ("--memory", memory, fk_ram_names, error) : FK_RAM_USUAL;
  if (ram < 0)
    return FALSE;

  g_autoptr (FkDocument) document = fk_starter_new ();
  FkProject *project = fk_record_copy (fk_document_project (document));
  project->target = (int) fk_cli_target (call, document)->id;
  project->memory = ram;
  project->single_sided = single_sided;
  fk_document_replace (document, project);
  g_autoptr (FkLock) lock = fk_lock_file (call->output);
  return fk_cli_save (call, document, call->output, FK_REPLACE_NO_PROJECT, error);
}

const FkSubcommand fk_command_new = {
  .name = "new",
  .usage = N_ ("-o PROJECT"),
  .summary = N_ ("Start a project with test tiles, a slope kit and a bordered level"),
  .shared_options = FK_CLI_OUTPUT | FK_CLI_TARGET,
  .options = options,
  .run = run,
};
