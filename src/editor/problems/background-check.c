#include "editor/problems/background-check.h"

#include <glib/gi18n.h>

enum { PAUSE_MS = 200, LONGER_PAUSE_MS = 1000 };

struct _FkBackgroundCheck {
  GObject parent;
  FkSession *session;
  gboolean map_ground;

  GArray *problems;
  FkFindings *findings;
  gboolean is_level_checked; /* as it now is, so that the others are next */
  guint timer;
  GCancellable *running; /* NULL unless a thread is at work on the document as it now is */
};

G_DEFINE_FINAL_TYPE (FkBackgroundCheck, fk_background_check, G_TYPE_OBJECT)

static guint changed_signal, busy_signal;

/* What the session is told. */

/* Notices need no mending, so only the current level keeps them. */
static void
copy_level (FkBackgroundCheck *self, FkId level, gboolean is_current, const GArray *source)
{
  FkProblemCount count = { 0 };
  for (guint i = 0; i < source->len; i++) {
    const FkProblem *problem = &g_array_index (source, FkProblem, i);
    if (problem->level != level || (problem->severity == FK_SEVERITY_NOTICE && !is_current))
      continue;
    fk_problems_add_copy (self->problems, problem);
    if (fk_problem_stops_export (problem, TRUE))
      *(problem->severity == FK_SEVERITY_ERROR ? &count.errors : &count.warnings) +=
          MAX (problem->n_summed, 1);
  }
  fk_session_set_problem_count (self->session, level, count);
}

/* `found` replaces the problems of the current level, or of all the others. Deleted levels lose theirs. */
static void
merge_problems (FkBackgroundCheck *self, const GArray *found, gboolean is_of_current)
{
  g_autoptr (GArray) earlier = self->problems;
  self->problems = fk_problems_new ();
  const GPtrArray *levels = fk_document_list (fk_session_document (self->session), FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++) {
    const FkLevel *level = levels->pdata[i];
    gboolean is_current = level == fk_session_level (self->session);
    copy_level (self, level->record.id, is_current, is_current == is_of_current ? found : earlier);
  }
}

static void
show_memory (FkBackgroundCheck *self)
{
  const FkLevel *level = fk_session_level (self->session);
  const FkBudget *budget = self->findings != NULL && level != NULL ? self->findings->budget : NULL;
  const FkLevelBudget *figures = budget != NULL ? fk_budget_find_level (budget, level->record.id) : NULL;
  if (figures == NULL) {
    fk_session_set_memory_status (self->session, "", "", FALSE);
    return;
  }

  g_autofree char *headline = fk_budget_headline (budget, figures);
  g_auto (GStrv) lines = fk_budget_details (budget, figures);
  g_autofree char *details = g_strjoinv ("\n", lines);
  g_autofree char *tooltip = g_strdup_printf (
      _ ("What this level takes of the memory that the %s leaves free\n%s"), budget->target->title, details);
  fk_session_set_memory_status (self->session, headline, tooltip, fk_budget_excess (budget, figures) > 0);
}

/* Checking. */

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

static gboolean on_pause (gpointer data);

/* A task that was cancelled has no result, and its owner may be gone. */
static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (FkFindings) findings = g_task_propagate_pointer (G_TASK (result), NULL);
  if (findings == NULL)
    return;

  FkBackgroundCheck *self = data;
  g_clear_object (&self->running);
  merge_problems (self, findings->problems, !self->is_level_checked);
  if (!self->is_level_checked) {
    g_clear_pointer (&self->findings, fk_findings_unref);
    self->findings = fk_findings_ref (findings);
    self->is_level_checked = TRUE;
    show_memory (self);
    if (fk_document_list (fk_session_document (self->session), FK_KIND_LEVEL, 0)->len > 1)
      self->timer = g_timeout_add (LONGER_PAUSE_MS, on_pause, self);
  }
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, busy_signal, 0);
}

static gboolean
on_pause (gpointer data)
{
  FkBackgroundCheck *self = data;
  FkDocument *document = fk_session_document (self->session);
  /* In the middle of a gesture references may dangle. */
  if (fk_document_in_gesture (document))
    return G_SOURCE_CONTINUE;

  self->timer = 0;
  if (fk_session_level (self->session) == NULL)
    return G_SOURCE_REMOVE;

  FkId level = fk_session_level (self->session)->record.id;
  const FkTarget *target = fk_session_target (self->session);
  Work work = { fk_document_snapshot (document), { target, .except = level } };
  if (!self->is_level_checked)
    work.options =
        (FkCheckOptions){ target, .focus = level, .on_disk = TRUE, .map_ground = self->map_ground };
  work.previous = self->findings != NULL ? fk_findings_ref (self->findings) : NULL;
  self->running = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, self->running, on_checked, self);
  g_task_set_task_data (task, g_memdup2 (&work, sizeof work), work_free);
  g_task_run_in_thread (task, check_in_thread);
  return G_SOURCE_REMOVE;
}

static void
stop (FkBackgroundCheck *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->running);
  g_clear_object (&self->running);
}

static void
restart (FkBackgroundCheck *self)
{
  stop (self);
  self->is_level_checked = FALSE;
  if (fk_session_level (self->session) != NULL)
    self->timer = g_timeout_add (PAUSE_MS, on_pause, self);
  g_signal_emit (self, busy_signal, 0);
}

static void
on_levels_edited (FkBackgroundCheck *self)
{
  merge_problems (self, self->problems, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_level_chosen (FkBackgroundCheck *self)
{
  g_clear_pointer (&self->findings, fk_findings_unref);
  show_memory (self);
  on_levels_edited (self);
}

static void
on_document (FkBackgroundCheck *self)
{
  g_array_set_size (self->problems, 0);
}

void
fk_background_check_set_map_ground (FkBackgroundCheck *self, gboolean map_ground)
{
  self->map_ground = map_ground;
  restart (self);
}

const GArray *
fk_background_check_problems (FkBackgroundCheck *self)
{
  return self->problems;
}

const FkFindings *
fk_background_check_findings (FkBackgroundCheck *self)
{
  return self->findings;
}

gboolean
fk_background_check_is_busy (FkBackgroundCheck *self)
{
  return self->timer != 0 || self->running != NULL;
}

static void
fk_background_check_finalize (GObject *object)
{
  FkBackgroundCheck *self = FK_BACKGROUND_CHECK (object);
  stop (self);
  g_clear_pointer (&self->findings, fk_findings_unref);
  g_array_unref (self->problems);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fk_background_check_parent_class)->finalize (object);
}

static void
fk_background_check_class_init (FkBackgroundCheckClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_background_check_finalize;
  changed_signal = g_signal_new ("changed", FK_TYPE_BACKGROUND_CHECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  busy_signal = g_signal_new ("busy-changed", FK_TYPE_BACKGROUND_CHECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
}

static void
fk_background_check_init (FkBackgroundCheck *self)
{
  self->problems = fk_problems_new ();
}

FkBackgroundCheck *
fk_background_check_new (FkSession *session)
{
  FkBackgroundCheck *self = g_object_new (FK_TYPE_BACKGROUND_CHECK, NULL);
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify::document", G_CALLBACK (on_document), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::level", G_CALLBACK (on_level_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "edited::level", G_CALLBACK (on_levels_edited), self, G_CONNECT_SWAPPED);
  fk_session_watch (session, "edited notify::level", G_CALLBACK (restart), self);
  return self;
}
