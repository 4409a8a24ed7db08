#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/controls.h"
#include "editor/files/keeper-private.h"
#include "editor/import/watcher.h"

enum { FLUSH_DELAY_MS = 100 };

G_DEFINE_FINAL_TYPE (FkKeeper, fk_keeper, G_TYPE_OBJECT)

void
fk_successor_free (FkSuccessor *successor)
{
  g_clear_object (&successor->document);
  g_clear_object (&successor->file);
  g_clear_pointer (&successor->recoveries, g_ptr_array_unref);
  g_bytes_unref (successor->contents);
  g_free (successor->stamp);
  g_free (successor->name);
  g_free (successor);
}

static gboolean
has_unsaved_work (FkKeeper *self)
{
  return self->journal != NULL
         && (self->is_precious
             || fk_document_revision (fk_session_document (self->session))
                    != fk_journal_saved_revision (self->journal));
}

char *
fk_keeper_title (FkKeeper *self)
{
  if (self->journal == NULL)
    return g_strdup ("Firkin");
  return g_strdup_printf ("%s%s – Firkin", has_unsaved_work (self) ? "• " : "", self->name);
}

static void
compare_with_stamp (GTask *task, gpointer file, gpointer stamp, GCancellable *cancellable)
{
  g_task_return_boolean (task, fk_store_has_changed (file, stamp));
}

/* The answer is out of date if a save has begun meanwhile. */
static void
on_compared (GObject *file, GAsyncResult *result, gpointer keeper)
{
  g_autoptr (FkKeeper) self = keeper;
  if (g_task_propagate_boolean (G_TASK (result), NULL) && fk_session_window (self->session) != NULL
      && self->journal != NULL && !self->is_saving
      && g_strcmp0 (g_task_get_task_data (G_TASK (result)), fk_journal_stamp (self->journal)) == 0)
    fk_session_notice (self->session, _ ("Another program has changed \"%s\". File ▸ Revert reads it again."),
                       self->name);
}

static void
on_file_changed (FkKeeper *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || self->journal == NULL || self->is_saving)
    return;
  g_autoptr (GTask) task = g_task_new (file, NULL, on_compared, g_object_ref (self));
  g_task_set_task_data (task, g_strdup (fk_journal_stamp (self->journal)), g_free);
  g_task_run_in_thread (task, compare_with_stamp);
}

/* `name` is for a project without a file. */
static void
follow_file (FkKeeper *self, GFile *file, const char *name)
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
  fk_keeper_fill_recent_menu (self);
}

static gboolean
flush_journal (gpointer data)
{
  FkKeeper *self = data;
  if (self->journal != NULL) {
    fk_journal_flush (self->journal);
    fk_session_set_file (self->session, fk_session_file (self->session));
  }
  return G_SOURCE_REMOVE;
}

/* Gives the open project up. Takes `journal`, which is NULL for no project. */
static void
take_over (FkKeeper *self, FkJournal *journal, const char *name)
{
  GFile *file = journal != NULL ? fk_journal_project (journal) : NULL;
  g_clear_pointer (&self->journal, fk_journal_discard);
  self->journal = journal;
  self->told_of_trouble = FALSE;
  follow_file (self, file, name);
  fk_session_set_document (self->session, journal != NULL ? fk_journal_document (journal) : NULL, file);
  /* Once the level is on the screen. */
  g_timeout_add_full (G_PRIORITY_DEFAULT, FLUSH_DELAY_MS, flush_journal, g_object_ref (self), g_object_unref);
}

static gboolean
close_window (gpointer session)
{
  if (fk_session_window (session) != NULL)
    gtk_window_close (fk_session_window (session));
  return G_SOURCE_REMOVE;
}

static void
go_on_to_successor (FkKeeper *self)
{
  g_autoptr (FkSuccessor) next = g_steal_pointer (&self->successor);
  g_autoptr (GError) error = NULL;
  FkJournal *journal = NULL;
  if (next->contents != NULL)
    journal = fk_journal_new_loaded (next->document, next->file, next->stamp, next->contents);
  else if (next->document != NULL)
    journal = fk_journal_new (next->document, next->file, next->stamp);
  else if (next->recovery != NULL)
    journal = fk_recovery_restore (next->recovery, &error);

  if (error != NULL) {
    fk_session_show_error (self->session, _ ("Could not recover the work"), error);
  } else if (next->closes_window) {
    take_over (self, NULL, NULL);
    /* Later, since the dialog that led here must go before its parent. */
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, close_window, g_object_ref (self->session), g_object_unref);
  } else {
    self->is_precious = next->is_precious;
    take_over (self, journal, next->name);
    if (next->file != NULL && fk_keeper_has_recovery_for (next->file))
      fk_keeper_offer_recovery (self);
  }
}

void
fk_keeper_saved (FkKeeper *self, GFile *file, const char *stamp, FkJournalMark mark)
{
  fk_journal_saved (self->journal, file, stamp, mark);
  self->is_precious = FALSE;
  follow_file (self, file, NULL);
  fk_session_set_file (self->session, file);

  /* A successor that was read from this very file is now out of date, and the open project is the file. */
  if (self->successor != NULL && self->successor->file != NULL
      && fk_is_same_file (self->successor->file, file))
    g_clear_pointer (&self->successor, fk_successor_free);
}

static void
on_unsaved_answer (FkAnswer answer, gpointer data)
{
  FkKeeper *self = data;
  if (self->successor == NULL)
    return;
  if (answer == FK_ANSWER_SAFE)
    fk_keeper_save (self);
  else if (answer == FK_ANSWER_RISKY)
    go_on_to_successor (self);
  else
    g_clear_pointer (&self->successor, fk_successor_free);
}

/* The editor reloads changed art by itself, and will do so again for the recovered work. */
static gboolean
would_lose_work (FkKeeper *self)
{
  if (!has_unsaved_work (self))
    return FALSE;
  return self->successor->recovery == NULL || self->is_precious
         || !fk_has_only_reloaded_since (fk_session_document (self->session),
                                         fk_journal_saved_revision (self->journal));
}

void
fk_keeper_replace (FkKeeper *self, FkSuccessor *successor)
{
  g_clear_pointer (&self->successor, fk_successor_free);
  self->successor = successor;
  fk_finish_typing (fk_session_window (self->session));
  if (self->is_saving)
    return;
  if (!would_lose_work (self)) {
    go_on_to_successor (self);
    return;
  }

  g_autofree char *heading = g_strdup_printf (_ ("Save the changes to \"%s\"?"), self->name);
  FkQuestion question = { .heading = heading,
                          .detail = _ ("Changes that are not saved will be lost."),
                          .risky = _ ("_Discard"),
                          .safe = _ ("_Save") };
  fk_ask (fk_session_window (self->session), &question, on_unsaved_answer, self, NULL);
}

gboolean
fk_keeper_let_window_close (FkKeeper *self)
{
  fk_finish_typing (fk_session_window (self->session));
  if (!has_unsaved_work (self) && !self->is_saving) {
    g_clear_pointer (&self->journal, fk_journal_discard);
    return TRUE;
  }
  FkSuccessor *nothing = g_new0 (FkSuccessor, 1);
  nothing->closes_window = TRUE;
  fk_keeper_replace (self, nothing);
  return FALSE;
}

static void
on_offer (FkKeeper *self, FkDocument *document, const char *name)
{
  FkSuccessor *successor = g_new (FkSuccessor, 1);
  /* A journal starts from a document without history. */
  *successor =
      (FkSuccessor){ .document = fk_document_revision (document) == 0 ? g_object_ref (document)
                                                                      : fk_document_snapshot (document),
                     .name = g_strdup (name),
                     .is_precious = TRUE };
  fk_keeper_replace (self, successor);
}

static void
report_journal_trouble (FkKeeper *self)
{
  if (self->journal == NULL)
    return;

  const GError *trouble = fk_journal_trouble (self->journal);
  if (trouble != NULL && !self->told_of_trouble)
    fk_session_notice (self->session, "%s", trouble->message);
  self->told_of_trouble = trouble != NULL;
}

static void
close_project (const FkCall *call)
{
  fk_keeper_replace (call->data, g_new0 (FkSuccessor, 1));
}

static void
quit (const FkCall *call)
{
  gtk_window_close (fk_session_window (call->session));
}

void
fk_keeper_add_closing_commands (FkKeeper *self)
{
  static const FkCommand commands[] = {
    { "close", N_ ("_Close Project"), "<Control>w", close_project },
    { "quit", N_ ("_Quit"), "<Control>q", quit, .without_project = TRUE },
  };
  fk_commands_add (self->session, FK_MENU_FILE, commands, G_N_ELEMENTS (commands), self);
}

static void
fk_keeper_finalize (GObject *object)
{
  FkKeeper *self = FK_KEEPER (object);
  g_clear_pointer (&self->journal, fk_journal_free);
  g_clear_pointer (&self->successor, fk_successor_free);
  g_clear_object (&self->monitor);
  g_clear_weak_pointer (&self->recovery_dialog);
  g_object_unref (self->recent_menu);
  g_object_unref (self->session);
  g_free (self->name);
  G_OBJECT_CLASS (fk_keeper_parent_class)->finalize (object);
}

static void
fk_keeper_class_init (FkKeeperClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_keeper_finalize;
}

static void
fk_keeper_init (FkKeeper *self)
{
  self->recent_menu = g_menu_new ();
}

FkKeeper *
fk_keeper_new (FkSession *session)
{
  FkKeeper *self = g_object_new (FK_TYPE_KEEPER, NULL);
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "offer", G_CALLBACK (on_offer), self, G_CONNECT_SWAPPED);
  fk_session_watch (session, "settled notify::file", G_CALLBACK (report_journal_trouble), self);
  fk_keeper_add_opening_commands (self);
  fk_keeper_add_recent_menu (self);
  fk_keeper_add_saving_commands (self);
  return self;
}
