#include "editor/problems/watcher.h"

enum { PAUSE_MS = 200 };

struct FkWatcher {
  FkSession *session;
  FkWatcherNotify notify;
  gpointer data;
  gboolean map_ground;

  FkFindings *findings;
  guint timer;
  GCancellable *running; /* NULL unless a thread is at work on the document as it now is */
};

typedef struct {
  FkDocument *snapshot;
  FkCheckOptions options;
  FkFindings *previous; /* or NULL */
} Work;

static void
work_free (gpointer data)
{
  Work *work = data;
  g_object_unref (work->snapshot);
  g_clear_pointer (&work->previous, fk_findings_unref);
  g_free (work);
}

static void
check_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Work *work = data;
  FkFindings *findings = fk_check_again (work->snapshot, &work->options, work->previous, cancellable);
  if (findings != NULL)
    g_task_return_pointer (task, findings, (GDestroyNotify) fk_findings_unref);
  else
    g_task_return_error_if_cancelled (task);
}

/* A task that was cancelled has no result, and its watcher may be gone. */
static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  FkFindings *findings = g_task_propagate_pointer (G_TASK (result), NULL);
  if (findings == NULL)
    return;

  FkWatcher *self = data;
  g_clear_object (&self->running);
  g_clear_pointer (&self->findings, fk_findings_unref);
  self->findings = findings;
  self->notify (self->data);
}

static gboolean
on_pause (gpointer data)
{
  FkWatcher *self = data;
  FkDocument *document = fk_session_document (self->session);
  /* In the middle of a gesture references may dangle. */
  if (fk_document_in_gesture (document))
    return G_SOURCE_CONTINUE;

  self->timer = 0;
  const FkLevel *level = fk_session_level (self->session);
  if (level == NULL) {
    self->notify (self->data);
    return G_SOURCE_REMOVE;
  }

  Work work = {
    fk_document_snapshot (document),
    { fk_session_target (self->session), .focus = level->record.id, .on_disk = TRUE,
      .map_ground = self->map_ground },
    self->findings != NULL ? fk_findings_ref (self->findings) : NULL,
  };
  self->running = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, self->running, on_checked, self);
  g_task_set_task_data (task, g_memdup2 (&work, sizeof work), work_free);
  g_task_run_in_thread (task, check_in_thread);
  return G_SOURCE_REMOVE;
}

static void
stop (FkWatcher *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->running);
  g_clear_object (&self->running);
}

static void
restart (FkWatcher *self)
{
  stop (self);
  self->timer = g_timeout_add (PAUSE_MS, on_pause, self);
  self->notify (self->data);
}

FkWatcher *
fk_watcher_new (FkSession *session, FkWatcherNotify notify, gpointer data)
{
  FkWatcher *self = g_new (FkWatcher, 1);
  *self = (FkWatcher){ g_object_ref (session), notify, data };
  return self;
}

void
fk_watcher_free (FkWatcher *self)
{
  stop (self);
  g_clear_pointer (&self->findings, fk_findings_unref);
  g_object_unref (self->session);
  g_free (self);
}

void
fk_watcher_forget (FkWatcher *self)
{
  g_clear_pointer (&self->findings, fk_findings_unref);
}

void
fk_watcher_restart (FkWatcher *self)
{
  restart (self);
}

void
fk_watcher_set_map_ground (FkWatcher *self, gboolean map_ground)
{
  self->map_ground = map_ground;
  restart (self);
}

const FkFindings *
fk_watcher_findings (const FkWatcher *self)
{
  return self->findings;
}

gboolean
fk_watcher_is_busy (const FkWatcher *self)
{
  return self->timer != 0 || self->running != NULL;
}
