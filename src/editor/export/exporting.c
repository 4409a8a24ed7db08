#include "editor/export/exporting.h"

#include <glib/gi18n.h>

#include "base/files.h"
#include "check/problem.h"
#include "editor/commands.h"
#include "editor/export/export-dialog.h"
#include "editor/export/refusal.h"
#include "editor/files/overwriting.h"
#include "editor/job.h"
#include "editor/preview/live.h"
#include "export/export.h"
#include "export/launcher.h"
#include "export/presets.h"

/* What the open project was last exported with. It is kept on the document, and so ends with it. */
typedef struct {
  FkPreset *preset;
  const FkTarget *target;
  gboolean worked;
} Last;

static void
last_free (gpointer data)
{
  g_clear_pointer (&((Last *) data)->preset, fk_record_unref);
  g_free (data);
}

static Last *
last_of (FkSession *session)
{
  static const char key[] = "fk-last-export";
  GObject *document = G_OBJECT (fk_session_document (session));
  if (g_object_get_data (document, key) == NULL)
    g_object_set_data_full (document, key, g_new0 (Last, 1), last_free);
  return g_object_get_data (document, key);
}

/* One export, on a snapshot. */
typedef struct {
  FkDocument *document;
  FkPreset *preset;
  GFile *project;
  gboolean force;
  FkNotices *notices;
  GArray *problems;     /* that stopped it */
  FkLauncher *launcher; /* if it is to be run */
} Work;

static Work *
work_new (FkSession *session, FkPreset *preset)
{
  Work *work = g_new (Work, 1);
  *work = (Work){ fk_document_snapshot (fk_session_document (session)), fk_record_ref (preset),
                  .notices = fk_notices_new (), .problems = fk_problems_new () };
  g_set_object (&work->project, fk_session_file (session));
  return work;
}

static void
work_free (gpointer data)
{
  Work *work = data;
  g_object_unref (work->document);
  fk_record_unref (work->preset);
  g_clear_object (&work->project);
  fk_notices_free (work->notices);
  g_array_unref (work->problems);
  g_clear_pointer (&work->launcher, fk_launcher_free);
  g_free (work);
}

static void
on_progress (double fraction, gpointer job)
{
  fk_job_set_progress (job, fraction);
}

static gboolean
do_work (FkJob *job, gpointer data, GError **error)
{
  Work *work = data;
  FkExport export = { work->document,
                      work->preset,
                      work->project,
                      .notices = work->notices,
                      .problems = work->problems,
                      .cancellable = fk_job_cancellable (job),
                      .progress = on_progress,
                      .progress_data = job,
                      .force = work->force };
  return fk_export (&export, error);
}

static void start_export (FkSession *session, FkPreset *preset);
static void export_to_place (FkSession *session, FkPreset *preset, gboolean force);

static void
on_overwrite_answer (FkAnswer answer, gpointer session)
{
  g_autoptr (FkPreset) preset = fk_record_ref (last_of (session)->preset);
  if (answer == FK_ANSWER_RISKY)
    export_to_place (session, preset, TRUE);
  else if (answer == FK_ANSWER_SAFE)
    fk_export_dialog_show (session, preset, start_export);
}

static void
export_reduced (FkSession *session)
{
  g_autoptr (FkPreset) preset = fk_record_copy (last_of (session)->preset);
  preset->reduce = TRUE;
  start_export (session, preset);
}

static void
report_failure (FkSession *session, const char *heading, const Work *work, const GError *error)
{
  if (work->problems->len == 0) {
    fk_session_show_error (session, heading, error);
    return;
  }
  gboolean can_reduce = g_error_matches (error, FK_ERROR, FK_ERROR_COLOURS) && !work->preset->reduce;
  g_signal_connect_swapped (fk_export_refusal_show (session, heading, work->problems, can_reduce), "accept",
                            G_CALLBACK (export_reduced), session);
}

static void
remember (FkSession *session, const Work *work)
{
  Last *last = last_of (session);
  g_clear_pointer (&last->preset, fk_record_unref);
  last->preset = fk_record_ref (work->preset);
  last->target = fk_preset_target (work->preset, work->document);
}

static void
on_exported (FkSession *session, gpointer data, const GError *error)
{
  Work *work = data;
  remember (session, work); /* since another may have started meanwhile */
  last_of (session)->worked = error == NULL;
  if (g_error_matches (error, FK_ERROR, FK_ERROR_PROTECTED)) {
    fk_ask_to_overwrite (session, error, on_overwrite_answer, session, NULL);
  } else if (error != NULL) {
    report_failure (session, _ ("Could not export"), work, error);
  } else {
    g_autofree char *name = g_filename_display_name (work->preset->output);
    g_autofree char *outcome = g_strdup_printf (_ ("Exported to %s."), name);
    fk_session_show_notices (session, outcome, work->notices);
  }
}

static void
export_to_place (FkSession *session, FkPreset *preset, gboolean force)
{
  Work *work = work_new (session, preset);
  work->force = force;
  remember (session, work);

  g_autofree char *name = g_filename_display_basename (work->preset->output);
  g_autofree char *title = g_strdup_printf (_ ("Exporting %s"), name);
  fk_job_start (session, title, do_work, on_exported, work, work_free);
}

static void
start_export (FkSession *session, FkPreset *preset)
{
  export_to_place (session, preset, FALSE);
}

/* The settings may follow the project's target, which may have changed since. */
static const FkTarget *
target_now (FkSession *session, const Last *last)
{
  return fk_preset_target (last->preset, fk_session_document (session));
}

/* Those that the dialog starts from; NULL for a disk. */
static const FkPreset *
usual_settings (FkSession *session)
{
  const GPtrArray *presets = fk_document_list (fk_session_document (session), FK_KIND_PRESET, 0);
  if (last_of (session)->preset != NULL)
    return last_of (session)->preset;
  return presets->len > 0 ? presets->pdata[0] : NULL;
}

static void
export_as (const FkCall *call)
{
  const Last *last = last_of (call->session);
  g_autoptr (FkPreset) settings = last->preset != NULL ? fk_record_copy (last->preset) : NULL;
  if (settings != NULL) {
    g_autofree char *output =
        fk_output_follow_suffix (settings->output, fk_format_suffix (settings->format, last->target),
                                 fk_format_suffix (settings->format, target_now (call->session, last)));
    fk_set_text (&settings->output, output);
  }
  fk_export_dialog_show (call->session, settings != NULL ? settings : usual_settings (call->session),
                         start_export);
}

static void
export_again (const FkCall *call)
{
  Last *last = last_of (call->session);
  if (last->worked && last->target == target_now (call->session, last))
    start_export (call->session, last->preset);
  else
    export_as (call);
}

typedef struct {
  FkSession *session;
  FkLauncher *launcher;
} Running;

static void
on_emulator_ended (GObject *emulator, GAsyncResult *result, gpointer data)
{
  g_autofree Running *running = data;
  g_autoptr (FkSession) session = running->session;
  g_autoptr (FkLauncher) launcher = running->launcher;
  g_autoptr (GError) error = NULL;
  if (!fk_launcher_check_end (launcher, G_SUBPROCESS (emulator), &error)
      && fk_session_window (session) != NULL)
    fk_session_notice (session, "%s", error->message);
}

static void
on_ready_to_run (FkSession *session, gpointer data, const GError *export_error)
{
  Work *work = data;
  const FkLevel *level = work->preset->level != 0
                             ? fk_document_find (work->document, FK_KIND_LEVEL, work->preset->level)
                             : fk_document_list (work->document, FK_KIND_LEVEL, 0)->pdata[0];
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) emulator =
      export_error == NULL
          ? fk_launcher_start (work->launcher, fk_document_project (work->document), level, &error)
          : NULL;
  if (emulator == NULL) {
    report_failure (session, _ ("Could not run the level"), work,
                    export_error != NULL ? export_error : error);
    return;
  }

  Running *running = g_new (Running, 1);
  *running = (Running){ g_object_ref (session), g_steal_pointer (&work->launcher) };
  g_subprocess_wait_async (emulator, NULL, on_emulator_ended, running);
  fk_session_show_notices (session, NULL, work->notices);
}

/* The kit makes BUILD/NAME.elf for the machine, and BUILD/desktop/NAME for the preview. */
static GFile *
machine_build_of (GFile *desktop_build)
{
  g_autofree char *name = g_file_get_basename (desktop_build);
  g_autofree char *path = g_strconcat ("../../", name, ".elf", NULL);
  return g_file_resolve_relative_path (desktop_build, path);
}

/* The game that play-tests run, or else the one that an export for this target would hold. A game's symbols
 * are of all its levels; Firkin's own player gets the current one. */
static gboolean
choose_program (FkSession *session, FkPreset *preset, GError **error)
{
  const FkPreset *usual = usual_settings (session);
  if (usual != NULL && *usual->player != '\0'
      && fk_preset_target (usual, fk_session_document (session)) == fk_session_target (session)) {
    fk_set_text (&preset->player, usual->player);
    fk_set_text (&preset->files, usual->files);
    preset->level = usual->level;
  }

  GFile *game = fk_live_game (fk_live_of (session));
  g_autoptr (GFile) build = game != NULL ? machine_build_of (game) : NULL;
  if (build != NULL && g_file_query_exists (build, NULL)) {
    fk_set_text (&preset->player, g_file_peek_path (build));
    preset->level = 0;
  }
  if (*preset->player != '\0')
    return TRUE;

  preset->level = fk_session_level (session)->record.id;
  return build == NULL
         || fk_fail (error, FK_ERROR_NOT_FOUND,
                     _ ("the game is not built for the machine. Run \"make\", or name its ELF file in File ▸ "
                        "Export As."))
         || fk_blame_file (error, build);
}

/* Like the preview, this shows a level with too many colours as well as it can. */
static void
run_level (const FkCall *call)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FkLauncher) launcher = fk_launcher_new (fk_session_target (call->session), &error);
  g_autoptr (FkPreset) preset = launcher != NULL ? fk_launcher_new_preset (launcher) : NULL;
  if (preset == NULL || !choose_program (call->session, preset, &error)) {
    fk_session_show_error (call->session, _ ("Could not run the level"), error);
    return;
  }

  preset->reduce = TRUE;
  Work *work = work_new (call->session, preset);
  work->launcher = g_steal_pointer (&launcher);
  fk_job_start (call->session, _ ("Starting the emulator"), do_work, on_ready_to_run, work, work_free);
}

void
fk_exporting_set_up (FkSession *session)
{
  static const FkCommand commands[] = {
    { "export", N_ ("_Export"), "<Control>e", export_again, fk_call_has_level },
    { "export-as", N_ ("E_xport As…"), "<Control><Shift>e", export_as, fk_call_has_level },
    { "run", N_ ("_Run"), "F6", run_level, fk_call_has_level },
  };
  fk_commands_add (session, FK_MENU_FILE, commands, G_N_ELEMENTS (commands), NULL);
}
