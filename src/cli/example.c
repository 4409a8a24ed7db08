#include "store/example.h"
#include "cli/cli.h"
#include "store/store.h"

static char *name;
static char *replay_path;

static const GOptionEntry options[] = {
  { "name", 0, 0, G_OPTION_ARG_STRING, &name, N_ ("Which one: platform, top-down or shooter"), N_ ("NAME") },
  { "replay", 0, 0, G_OPTION_ARG_FILENAME, &replay_path,
    N_ ("Also write a replay that wins it on the target"), N_ ("FILE") },
  { NULL },
};

static gboolean
add_replay (FkGuard *guard, FkExample example, const FkTarget *target, GError **error)
{
  g_autoptr (GFile) file = fk_cli_file (replay_path);
  g_autoptr (GBytes) replay = fk_example_replay (example, target, error);
  if (replay != NULL)
    fk_guard_add_side (guard, file, replay, fk_example_is_replay);
  return replay != NULL;
}

static gboolean
run (const FkInvocation *call, GError **error)
{
  if (call->target != NULL && replay_path == NULL)
    return fk_cli_misuse (error, _ ("Here --target chooses the replay, so it needs --replay."));

  int example = name != NULL ? fk_cli_choose ("--name", name, fk_example_names, error) : FK_EXAMPLE_PLATFORM;
  if (example < 0)
    return FALSE;

  g_autoptr (FkDocument) document = fk_example_new (example, error);
  g_autoptr (GBytes) project = document != NULL ? fk_store_encode (document, call->output, error) : NULL;
  if (project == NULL)
    return FALSE;

  g_autoptr (FkLock) lock = fk_lock_file (call->output);
  g_autoptr (FkGuard) guard = fk_cli_guard (call, document);
  fk_guard_add_project (guard, call->output, project, FK_REPLACE_NO_PROJECT);
  return (replay_path == NULL || add_replay (guard, example, fk_cli_target (call, document), error))
         && fk_guard_commit (guard, error);
}

const FkSubcommand fk_command_example = {
  .name = "example",
  .usage = N_ ("-o PROJECT"),
  .summary = N_ ("Write an example game"),
  .shared_options = FK_CLI_OUTPUT | FK_CLI_TARGET,
  .options = options,
  .run = run,
};
