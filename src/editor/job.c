#include "editor/job.h"

enum { PROGRESS_STEPS = 1000, POLL_MS = 30 };

struct FkJob {
  FkSession *session;
  FkDocument *document; /* that was open when it started */
  char *title;
  FkJobWork work;
  FkJobDone done;
  gpointer data;
  GDestroyNotify free_data;
  GCancellable *cancellable;
  gboolean must_finish;
  GError *error;
  int progress; /* atomic */
};

static GList *jobs;

static gboolean
is_wanted (const FkJob *job)
{
  return !g_cancellable_is_cancelled (job->cancellable) && fk_session_window (job->session) != NULL
         && fk_session_document (job->session) == job->document;
}

static void
job_free (FkJob *job)
{
  if (job->free_data != NULL)
    job->free_data (job->data);
  g_object_unref (job->session);
  g_object_unref (job->document);
  g_object_unref (job->cancellable);
  g_clear_error (&job->error);
  g_free (job->title);
  g_free (job);
}

/* A dialog's controls stand for the project as it was when the dialog opened. */
static gboolean
has_dialog_on_project (FkSession *session)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_visible (link->data) && gtk_window_get_modal (link->data)
        && gtk_window_get_transient_for (link->data) == fk_session_window (session))
      return fk_session_has_project (session);
  return FALSE;
}

static gboolean
finish (gpointer data)
{
  FkJob *job = data;
  if (is_wanted (job) && (fk_document_in_gesture (job->document) || has_dialog_on_project (job->session)))
    return G_SOURCE_CONTINUE;

  jobs = g_list_remove (jobs, job);
  fk_session_jobs_changed (job->session);
  if (is_wanted (job))
    job->done (job->session, job->data, job->error);
  job_free (job);
  g_application_release (g_application_get_default ());
  return G_SOURCE_REMOVE;
}

static void
on_work_ended (GObject *source, GAsyncResult *result, gpointer job)
{
  if (finish (job) == G_SOURCE_CONTINUE)
    g_timeout_add (POLL_MS, finish, job);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  FkJob *job = data;
  g_task_return_boolean (task, job->work (job, job->data, &job->error));
}

FkJob *
fk_job_start (FkSession *session, const char *title, FkJobWork work, FkJobDone done, gpointer data,
              GDestroyNotify free_data)
{
  FkJob *job = g_new (FkJob, 1);
  *job = (FkJob){ .session = g_object_ref (session),
                  .document = g_object_ref (fk_session_document (session)),
                  .title = g_strdup (title),
                  .work = work,
                  .done = done,
                  .data = data,
                  .free_data = free_data,
                  .cancellable = g_cancellable_new (),
                  .progress = -1 };
  jobs = g_list_append (jobs, job);
  fk_session_jobs_changed (session);
  g_application_hold (g_application_get_default ());

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_work_ended, job);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_in_thread);
  return job;
}

void
fk_job_forbid_cancelling (FkJob *job)
{
  job->must_finish = TRUE;
}

GCancellable *
fk_job_cancellable (FkJob *job)
{
  return job->cancellable;
}

void
fk_job_set_progress (FkJob *job, double fraction)
{
  g_atomic_int_set (&job->progress, (int) (fraction * PROGRESS_STEPS));
}

FkJob *
fk_job_current (FkSession *session)
{
  for (const GList *link = jobs; link != NULL; link = link->next) {
    FkJob *job = link->data;
    if (job->session == session && is_wanted (job))
      return job;
  }
  return NULL;
}

const char *
fk_job_title (const FkJob *job)
{
  return job->title;
}

double
fk_job_progress (const FkJob *job)
{
  return (double) g_atomic_int_get (&job->progress) / PROGRESS_STEPS;
}

gboolean
fk_job_can_cancel (const FkJob *job)
{
  return !job->must_finish;
}

void
fk_job_cancel (FkJob *job)
{
  g_cancellable_cancel (job->cancellable);
  fk_session_jobs_changed (job->session);
}
