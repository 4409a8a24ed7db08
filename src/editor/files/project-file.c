#include "editor/files/project-file.h"

#include <glib/gi18n.h>

#include "editor/files/overwriting.h"
#include "editor/files/portal.h"
#include "editor/files/recent.h"
#include "editor/import/watcher.h"
#include "editor/job.h"
#include "store/store.h"

enum { FLUSH_DELAY_MS = 100 };

struct _FkProjectFile {
  GObject parent;
  FkSession *session;
  FkJournal *journal;
  char *name;
  gboolean starts_unsaved;
  gboolean told_of_write_error;
  GFileMonitor *monitor;
  gboolean is_saving;
  GQueue waiting_saves;
};

G_DEFINE_FINAL_TYPE (FkProjectFile, fk_project_file, G_TYPE_OBJECT)

static guint save_ended_signal;

const char *
fk_project_file_name (FkProjectFile *self)
{
  return self->name;
}

gboolean
fk_project_file_has_unsaved_work (FkProjectFile *self)
{
  return self->journal != NULL
         && (self->starts_unsaved
             || fk_document_revision (fk_session_document (self->session))
                    != fk_journal_saved_revision (self->journal));
}

gboolean
fk_project_file_has_only_reloads (FkProjectFile *self)
{
  return !self->starts_unsaved
         && fk_has_only_reloaded_since (fk_session_document (self->session),
                                        fk_journal_saved_revision (self->journal));
}

gboolean
fk_project_file_is_saving (FkProjectFile *self)
{
  return self->is_saving;
}

void
fk_project_file_discard_journal (FkProjectFile *self)
{
  g_clear_pointer (&self->journal, fk_journal_discard);
}

static void
compare_with_stamp (GTask *task, gpointer file, gpointer stamp, GCancellable *cancellable)
{
  g_task_return_boolean (task, fk_store_has_changed (file, stamp));
}

/* The answer is out of date if a save has begun meanwhile. */
static void
on_compared (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (FkProjectFile) self = data;
  if (g_task_propagate_boolean (G_TASK (result), NULL) && fk_session_window (self->session) != NULL
      && self->journal != NULL && !self->is_saving
      && g_strcmp0 (g_task_get_task_data (G_TASK (result)), fk_journal_stamp (self->journal)) == 0)
    fk_session_notice (self->session, _ ("Another program has changed \"%s\". File ▸ Revert reads it again."),
                       self->name);
}

static void
on_file_changed (FkProjectFile *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || self->journal == NULL || self->is_saving)
    return;
  g_autoptr (GTask) task = g_task_new (file, NULL, on_compared, g_object_ref (self));
  g_task_set_task_data (task, g_strdup (fk_journal_stamp (self->journal)), g_free);
  g_task_run_in_thread (task, compare_with_stamp);
}

/* `name` is for a project without a file. */
static void
follow_file (FkProjectFile *self, GFile *file, const char *name)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  g_free (self->name);
  if (file == NULL) {
    self->name = g_strdup (name != NULL && *name != '\0' ? name : _ ("Untitled"));
    return;
  }

  g_autofree char *base = g_file_get_basename (file);
  self->name = g_filename_display_name (base);
  g_autoptr (GFile) real = fk_file_follow_links (file);
  self->monitor = g_file_monitor_file (real, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_changed), self, G_CONNECT_SWAPPED);
  fk_recent_add (file);
}

static gboolean
flush_journal (gpointer data)
{
  FkProjectFile *self = data;
  if (self->journal != NULL) {
    fk_journal_flush (self->journal);
    fk_session_set_file (self->session, fk_session_file (self->session));
  }
  return G_SOURCE_REMOVE;
}

void
fk_project_file_replace (FkProjectFile *self, FkJournal *journal, const char *name, gboolean is_unsaved)
{
  GFile *file = journal != NULL ? fk_journal_project (journal) : NULL;
  fk_project_file_discard_journal (self);
  self->journal = journal;
  self->starts_unsaved = is_unsaved;
  self->told_of_write_error = FALSE;
  follow_file (self, file, name);
  fk_session_set_document (self->session, journal != NULL ? fk_journal_document (journal) : NULL, file);
  /* Once the level is on the screen. */
  g_timeout_add_full (G_PRIORITY_DEFAULT, FLUSH_DELAY_MS, flush_journal, g_object_ref (self), g_object_unref);
}

static void
report_journal_trouble (FkProjectFile *self)
{
  if (self->journal == NULL)
    return;

  const GError *write_error = fk_journal_write_error (self->journal);
  if (write_error != NULL && !self->told_of_write_error)
    fk_session_notice (self->session, "%s", write_error->message);
  self->told_of_write_error = write_error != NULL;
}

/* Saving. */

typedef enum {
  SAVE_OVERWRITING = 1 << 0, /* the designer has agreed to replace what is there */
  SAVE_FORCED = 1 << 1,      /* even if the guard protects it */
  SAVE_TO_FIND = 1 << 2,     /* only so that the file exists, and can be found in its folder */
} SaveFlags;

typedef struct {
  FkProjectFile *project;
  GFile *file; /* NULL for the project's own, whichever that is when its turn comes */
  SaveFlags flags;
  FkDocument *snapshot;
  FkJournalMark mark;
  char *old_stamp, *new_stamp;
} Saving;

static void write_to (FkProjectFile *self, GFile *file, SaveFlags flags);
static void start_next (FkProjectFile *self);

static void
saving_free (gpointer data)
{
  Saving *saving = data;
  g_object_unref (saving->project);
  g_clear_object (&saving->file);
  g_clear_object (&saving->snapshot);
  g_free (saving->old_stamp);
  g_free (saving->new_stamp);
  g_free (saving);
}

static gboolean
write_snapshot (FkJob *job, gpointer data, GError **error)
{
  Saving *saving = data;
  FkSave save = { .old_stamp = saving->old_stamp, .force = (saving->flags & SAVE_FORCED) != 0 };
  gboolean saved = fk_store_save (saving->snapshot, saving->file, &save, error);
  saving->new_stamp = save.new_stamp;
  return saved;
}

static void
on_overwrite_answer (FkAnswer answer, gpointer data)
{
  const Saving *refused = data;
  if (answer == FK_ANSWER_SAFE)
    fk_project_file_save_as (refused->project);
  else if (answer == FK_ANSWER_RISKY)
    write_to (refused->project, refused->file, SAVE_OVERWRITING | SAVE_FORCED);
  else
    g_signal_emit (refused->project, save_ended_signal, 0, NULL);
}

static Saving *
saving_new (FkProjectFile *self, GFile *file, SaveFlags flags)
{
  Saving *saving = g_new (Saving, 1);
  *saving = (Saving){ .project = g_object_ref (self), .flags = flags };
  g_set_object (&saving->file, file);
  return saving;
}

static void
report_failure (FkProjectFile *self, GFile *file, const GError *error)
{
  if (g_error_matches (error, FK_ERROR, FK_ERROR_CHANGED)) {
    g_autofree char *heading = g_strdup_printf (_ ("Another program has changed \"%s\""), self->name);
    FkQuestion question = {
      .heading = heading,
      .detail = _ (
          "Overwriting it would take those changes out of the file. Save under another name to keep both."),
      .risky = _ ("_Overwrite"),
      .safe = _ ("Save _As…")
    };
    fk_ask (fk_session_window (self->session), &question, on_overwrite_answer, saving_new (self, file, 0),
            saving_free);
    return;
  }
  if (g_error_matches (error, FK_ERROR, FK_ERROR_PROTECTED)) {
    fk_ask_to_overwrite (self->session, error, on_overwrite_answer, saving_new (self, file, 0), saving_free);
    return;
  }

  g_autoptr (GError) reassuring = g_error_new (error->domain, error->code, "%s\n\n%s", error->message,
                                               _ ("Your edits are still here, and the file is as it was. "
                                                  "File ▸ Save As can put them somewhere else."));
  g_signal_emit (self, save_ended_signal, 0, NULL);
  fk_session_show_error (self->session, _ ("Could not save the project"), reassuring);
}

static void
on_reached (GFile *file, gpointer self)
{
  write_to (self, file, SAVE_OVERWRITING);
}

static void
on_written (FkSession *session, gpointer data, const GError *error)
{
  Saving *saving = data;
  FkProjectFile *self = saving->project;
  self->is_saving = FALSE;
  if (error != NULL || saving->flags & SAVE_TO_FIND)
    g_queue_clear_full (&self->waiting_saves, saving_free);

  if (error != NULL) {
    report_failure (self, saving->file, error);
  } else if (saving->flags & SAVE_TO_FIND) {
    fk_portal_reach (session, saving->file, on_reached, self);
  } else {
    fk_journal_saved (self->journal, saving->file, saving->new_stamp, saving->mark);
    self->starts_unsaved = FALSE;
    follow_file (self, saving->file, NULL);
    fk_session_set_file (session, saving->file);
    start_next (self);
    g_signal_emit (self, save_ended_signal, 0, saving->file);
  }
}

static void
start_next (FkProjectFile *self)
{
  Saving *saving = self->is_saving ? NULL : g_queue_pop_head (&self->waiting_saves);
  if (saving == NULL)
    return;
  if (saving->file == NULL)
    saving->file = g_object_ref (fk_session_file (self->session));
  if (!(saving->flags & SAVE_OVERWRITING))
    saving->old_stamp = g_strdup (fk_journal_stamp (self->journal));
  saving->snapshot = fk_document_snapshot (fk_session_document (self->session));
  saving->mark = fk_journal_mark (self->journal);
  self->is_saving = TRUE;

  g_autofree char *name = fk_file_name (saving->file);
  g_autofree char *title = g_strdup_printf (_ ("Saving %s"), name);
  fk_job_forbid_cancelling (
      fk_job_start (self->session, title, write_snapshot, on_written, saving, saving_free));
}

static void
write_to (FkProjectFile *self, GFile *file, SaveFlags flags)
{
  g_queue_push_tail (&self->waiting_saves, saving_new (self, file, flags));
  start_next (self);
}

void
fk_project_file_save (FkProjectFile *self)
{
  if (fk_session_file (self->session) != NULL || self->is_saving)
    write_to (self, NULL, 0);
  else
    fk_project_file_save_as (self);
}

static char *
with_suffix (const char *name)
{
  const char *suffix = "." FK_PROJECT_SUFFIX;
  return g_strconcat (name, g_str_has_suffix (name, suffix) ? "" : suffix, NULL);
}

static void
on_file_chosen (GFile *file, gpointer self)
{
  /* A portal gives just the name as typed. The file is written again once it is found in its folder, so that
   * its links start from there. */
  if (fk_portal_gives_alone (file)) {
    write_to (self, file, SAVE_OVERWRITING | SAVE_TO_FIND);
    return;
  }

  /* The chooser has asked only about the name as typed, so the ending is added only where it replaces
   * nothing. */
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer_uri = with_suffix (uri);
  g_autoptr (GFile) longer = g_file_new_for_uri (longer_uri);
  gboolean is_free = !g_file_query_exists (file, NULL) && !g_file_query_exists (longer, NULL);
  write_to (self, is_free ? longer : file, SAVE_OVERWRITING);
}

void
fk_project_file_save_as (FkProjectFile *self)
{
  static const char *const suffixes[] = { FK_PROJECT_SUFFIX, NULL };
  GFile *file = fk_session_file (self->session);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : fk_recent_folder ();
  g_autofree char *name = with_suffix (self->name);
  FkFileQuestion question = {
    _ ("Save As"), FK_CHOOSE_TO_SAVE, _ ("Firkin projects"), suffixes, name, folder
  };
  fk_choose_file (fk_session_window (self->session), &question, on_file_chosen, self);
}

static void
fk_project_file_finalize (GObject *object)
{
  FkProjectFile *self = FK_PROJECT_FILE (object);
  g_clear_pointer (&self->journal, fk_journal_free);
  g_clear_object (&self->monitor);
  g_object_unref (self->session);
  g_free (self->name);
  G_OBJECT_CLASS (fk_project_file_parent_class)->finalize (object);
}

static void
fk_project_file_class_init (FkProjectFileClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_project_file_finalize;
  save_ended_signal = g_signal_new ("save-ended", FK_TYPE_PROJECT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
}

static void
fk_project_file_init (FkProjectFile *self)
{
}

FkProjectFile *
fk_project_file_new (FkSession *session)
{
  FkProjectFile *self = g_object_new (FK_TYPE_PROJECT_FILE, NULL);
  self->session = g_object_ref (session);
  fk_session_watch (session, "settled notify::file", G_CALLBACK (report_journal_trouble), self);
  return self;
}
