#include "cli/cli.h"
#include "export/export.h"
#include "export/launcher.h"
#include "store/store.h"

#ifdef G_OS_UNIX
#include <glib-unix.h>
#endif

static gboolean reduce;
static char *files;
static char *replay, *player;
static gboolean interrupted;

#ifdef G_OS_UNIX
static gboolean
note_interruption (gpointer data)
{
  interrupted = TRUE;
  return G_SOURCE_CONTINUE;
}
#endif

/* Left to themselves, these would end the program before the launcher has removed its folder. */
static void
catch_signals (void)
{
#ifdef G_OS_UNIX
  g_unix_signal_add (SIGINT, note_interruption, NULL);
  g_unix_signal_add (SIGTERM, note_interruption, NULL);
  g_unix_signal_add (SIGHUP, note_interruption, NULL);
#endif
}

static void
note_end (GObject *emulator, GAsyncResult *result, gpointer ended)
{
  *(gboolean *) ended = TRUE;
}

static gboolean
wait_for (GSubprocess *emulator, GError **error)
{
  gboolean ended = FALSE;
  g_subprocess_wait_async (emulator, NULL, note_end, &ended);
  while (!ended) {
    g_main_context_iteration (NULL, TRUE);
    if (interrupted)
      g_subprocess_force_exit (emulator);
  }
  return !interrupted || fk_fail (error, FK_ERROR_INVALID, _ ("The run was interrupted."));
}

static gboolean
run (const FkInvocation *call, GError **error)
{
  g_autoptr (FkDocument) document = fk_store_load (call->input, NULL, error);
  const FkLevel *level = document != NULL ? fk_cli_level (call, document, error) : NULL;
  catch_signals ();
  g_autoptr (FkLauncher) launcher =
      level != NULL ? fk_launcher_new (fk_cli_target (call, document), error) : NULL;
  if (launcher == NULL)
    return FALSE;

  g_autoptr (FkPreset) preset = fk_launcher_new_preset (launcher);
  preset->level = call->level != NULL ? level->record.id : 0;
  preset->reduce = reduce;
  fk_set_text (&preset->replay, replay != NULL ? replay : "");
  fk_set_text (&preset->files, files != NULL ? files : "");
  fk_set_text (&preset->player, player != NULL ? player : "");
  if (!fk_export (&(FkExport){ document, preset, call->input, .notices = call->notices }, error))
    return FALSE;

  g_autoptr (GSubprocess) emulator =
      fk_launcher_start (launcher, fk_document_project (document), level, error);
  return emulator != NULL && wait_for (emulator, error) && fk_launcher_check_end (launcher, emulator, error);
}

static const GOptionEntry options[] = {
  { "reduce", 0, 0, G_OPTION_ARG_NONE, &reduce, N_ ("Reduce the colours if the target has too few") },
  { "replay", 0, 0, G_OPTION_ARG_FILENAME, &replay, N_ ("A replay for the program to play"), N_ ("FILE") },
  { "player", 0, 0, G_OPTION_ARG_FILENAME, &player,
    N_ ("Your own game, as an ELF file, instead of Firkin's player"), N_ ("FILE") },
  { "files", 0, 0, G_OPTION_ARG_FILENAME, &files, N_ ("A file or a folder of files for your game to read"),
    N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

const FkSubcommand fk_command_run = {
  .name = "run",
  .input = N_ ("PROJECT"),
  .summary = N_ ("Export, and start FS-UAE or Hatari on the result"),
  .details = N_ ("$FIRKIN_FS_UAE and $FIRKIN_HATARI may each give another command to start."),
  .shared_options = FK_CLI_LEVEL | FK_CLI_TARGET,
  .options = options,
  .run = run,
};
