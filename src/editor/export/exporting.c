#include "editor/export/exporting.h"

#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/export/export-dialog.h"
#include "editor/files/overwriting.h"
#include "editor/job.h"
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
  FkLauncher *launcher; /* if it is to be run */
} Work;

static Work *
work_new (FkSession *session, FkPreset *preset)
{
  Work *work = g_new (Work, 1);
  *work = (Work){ fk_document_snapshot (fk_session_document (session)), fk_record_ref (preset),
                  .notices = fk_notices_new () };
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
on_exported (FkSession *session, gpointer data, const GError *error)
{
  Work *work = data;
  last_of (session)->worked = error == NULL;
  if (g_error_matches (error, FK_ERROR, FK_ERROR_PROTECTED)) {
    Last *last = last_of (session);
    fk_record_unref (last->preset);
    last->preset = fk_record_ref (work->preset);
    fk_ask_to_overwrite (session, error, on_overwrite_answer, session, NULL);
    return;
  }
  if (error != NULL) {
    fk_session_show_error (session, _ ("Could not export"), error);
    return;
  }
  g_autofree char *name = g_filename_display_name (work->preset->output);
  g_autofree char *outcome = g_strdup_printf (_ ("Exported to %s."), name);
  fk_session_show_notices (session, outcome, work->notices);
}

static void
export_to_place (FkSession *session, FkPreset *preset, gboolean force)
{
  Last *last = last_of (session);
  Work *work = work_new (session, preset);
  work->force = force;
  g_clear_pointer (&last->preset, fk_record_unref);
  last->preset = fk_record_ref (work->preset);
  last->target = fk_preset_target (preset, work->document);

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
  fk_export_dialog_show (call->session, settings, start_export);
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
  const FkLevel *level = fk_document_find (work->document, FK_KIND_LEVEL, work->preset->level);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) emulator =
      export_error == NULL
          ? fk_launcher_start (work->launcher, fk_document_project (work->document), level, &error)
          : NULL;
  if (emulator == NULL) {
    fk_session_show_error (session, _ ("Could not run the level"),
                           export_error != NULL ? export_error : error);
    return;
  }

  Running *running = g_new (Running, 1);
  *running = (Running){ g_object_ref (session), g_steal_pointer (&work->launcher) };
  g_subprocess_wait_async (emulator, NULL, on_emulator_ended, running);
  fk_session_show_notices (session, NULL, work->notices);
}

/* Like the preview, this shows a level with too many colours as well as it can. */
static void
run_level (const FkCall *call)
{
  g_autoptr (GError) error = NULL;
  FkLauncher *launcher = fk_launcher_new (fk_session_target (call->session), &error);
  if (launcher == NULL) {
    fk_session_show_error (call->session, _ ("Could not run the level"), error);
    return;
  }

  g_autoptr (FkPreset) preset = fk_launcher_new_preset (launcher);
  preset->level = fk_session_level (call->session)->record.id;
  preset->reduce = TRUE;
  Work *work = work_new (call->session, preset);
  work->launcher = launcher;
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
