#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "store/journal-private.h"
#include "store/steps.h"
#include "store/text.h"
#include "store/version.h"

enum { PATIENCE_MS = 2000 };

typedef struct {
  FkLogAction action;
  char *label, *text;
  GBytes *contents; /* in place of text */
} Step;

static void
clear_step (Step *step)
{
  g_free (step->label);
  g_free (step->text);
  g_bytes_unref (step->contents);
}

char *
fk_journal_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "firkin", "recovery", NULL);
}

/* The system drops the lock of a program that dies, which a process id in a file could not promise. */
sqlite3 *
fk_journal_lock (const char *path, int flags, int patience_ms, GError **error)
{
  g_autoptr (sqlite3) database = fk_sql_open (path, flags, error);
  if (database == NULL)
    return NULL;
  sqlite3_busy_timeout (database, patience_ms);
  if (!fk_sql_run (database,
                   "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF; BEGIN EXCLUSIVE; COMMIT",
                   error))
    return NULL;
  return g_steal_pointer (&database);
}

void
fk_journal_delete (sqlite3 *database, const char *path)
{
  /* Unlinking before the lock is dropped keeps others from it; Windows allows it only afterwards. */
  gboolean gone = g_unlink (path) == 0;
  sqlite3_close_v2 (database);
  if (!gone)
    g_unlink (path);
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  g_unlink (log);
}

static gboolean
has_unsaved_work (const FkJournal *journal)
{
  return fk_document_revision (journal->document) != journal->saved_revision;
}

/* The text of the step just inserted. Were the bytes bound instead, SQLite would first copy them all. */
static gboolean
fill_in (sqlite3 *database, GBytes *contents, GError **error)
{
  gsize size = 0;
  gconstpointer bytes = g_bytes_get_data (contents, &size);
  sqlite3_blob *blob = NULL;
  if (sqlite3_blob_open (database, "main", "step", "text", sqlite3_last_insert_rowid (database), TRUE, &blob)
      != SQLITE_OK)
    return fk_sql_fail (database, error);
  gboolean written =
      sqlite3_blob_write (blob, bytes, (int) size, 0) == SQLITE_OK || fk_sql_fail (database, error);
  sqlite3_blob_close (blob);
  return written;
}

static gboolean
write_steps (FkJournal *journal, GError **error)
{
  g_autoptr (sqlite3_stmt) insert =
      fk_sql_prepare (journal->database, error, "INSERT INTO step VALUES (?, ?, ?)");
  gboolean written = insert != NULL;
  for (guint i = 0; written && i < journal->unwritten->len; i++) {
    const Step *step = &g_array_index (journal->unwritten, Step, i);
    sqlite3_bind_int (insert, 1, (int) step->action);
    sqlite3_bind_text (insert, 2, step->label, -1, SQLITE_STATIC);
    if (step->contents != NULL)
      sqlite3_bind_zeroblob64 (insert, 3, g_bytes_get_size (step->contents));
    else
      sqlite3_bind_text (insert, 3, step->text, -1, SQLITE_STATIC);
    written = fk_sql_execute (insert, error)
              && (step->contents == NULL || fill_in (journal->database, step->contents, error));
  }
  return written;
}

static gboolean
write_summary (FkJournal *journal, GError **error)
{
  g_autoptr (sqlite3_stmt) replace = fk_sql_prepare (
      journal->database, error,
      "REPLACE INTO summary (rowid, project, stamp, name, time, unsaved_steps) VALUES (1, ?, ?, ?, ?, ?)");
  if (replace == NULL)
    return FALSE;
  g_autofree char *uri = journal->project != NULL ? g_file_get_uri (journal->project) : NULL;
  sqlite3_bind_text (replace, 1, uri, -1, SQLITE_TRANSIENT);
  sqlite3_bind_text (replace, 2, journal->stamp, -1, SQLITE_STATIC);
  sqlite3_bind_text (replace, 3, fk_document_project (journal->document)->name, -1, SQLITE_STATIC);
  sqlite3_bind_int64 (replace, 4, g_get_real_time ());
  sqlite3_bind_int64 (replace, 5, has_unsaved_work (journal) ? journal->n_steps : 0);
  return fk_sql_execute (replace, error);
}

static gboolean
write_transaction (FkJournal *journal, const char *opening, GError **error)
{
  if (fk_sql_run (journal->database, opening, error) && write_steps (journal, error)
      && write_summary (journal, error) && fk_sql_run (journal->database, "COMMIT", error))
    return TRUE;
  fk_sql_run (journal->database, "ROLLBACK", NULL);
  return FALSE;
}

static gboolean
create_database (FkJournal *journal, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (journal->path);
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fk_fail (error, FK_ERROR_NOT_FOUND, "%s.", g_strerror (errno));

  g_autofree char *opening =
      g_strdup_printf ("BEGIN; PRAGMA user_version = %d; CREATE TABLE step (action, label, text);"
                       "CREATE TABLE summary (project, stamp, name, time, unsaved_steps)",
                       FK_FORMAT_VERSION);
  journal->database = fk_journal_lock (journal->path, SQLITE_OPEN_CREATE, PATIENCE_MS, error);
  if (journal->database != NULL && write_transaction (journal, opening, error)
      && fk_journal_ready_to_append (journal->database, error))
    return TRUE;
  fk_journal_delete (g_steal_pointer (&journal->database), journal->path);
  return FALSE;
}

/* A step then costs one write and no wait for the disk. It survives the program's death at once, and a
 * power cut loses only the last few. */
gboolean
fk_journal_ready_to_append (sqlite3 *database, GError **error)
{
  return fk_sql_run (database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL", error);
}

/* Steps that could not be written stay in line, so the log never has a gap. */
void
fk_journal_flush (FkJournal *journal)
{
  if (journal->unwritten->len == 0)
    return;

  g_clear_error (&journal->write_error);
  if (journal->database != NULL ? write_transaction (journal, "BEGIN", &journal->write_error)
                                : create_database (journal, &journal->write_error)) {
    g_array_set_size (journal->unwritten, 0);
    return;
  }
  g_autofree char *folder = g_path_get_dirname (journal->path);
  g_autofree char *name = g_filename_display_name (folder);
  g_prefix_error (&journal->write_error,
                  _ ("Unsaved work would not survive a crash, so save often. Its journal cannot be written "
                     "in %s: "),
                  name);
}

/* Takes what `step` holds. */
static void
log_step (FkJournal *journal, Step step)
{
  g_array_append_val (journal->unwritten, step);
  fk_journal_flush (journal);
}

static void
on_settled (FkDocument *document, FkStep step, const FkGesture *gesture, FkJournal *journal)
{
  if (step == FK_STEP_ABANDONED)
    return;
  journal->n_steps++;
  if (step == FK_STEP_COMMITTED)
    log_step (journal, (Step){ FK_LOG_GESTURE, g_strdup (gesture->label), fk_gesture_print (gesture) });
  else
    log_step (journal, (Step){ step == FK_STEP_UNDONE ? FK_LOG_UNDO : FK_LOG_REDO });
}

FkJournal *
fk_journal_follow (const char *path, FkDocument *document, GFile *project, const char *stamp)
{
  FkJournal *journal = g_new0 (FkJournal, 1);
  journal->path = g_strdup (path);
  journal->document = g_object_ref (document);
  g_set_object (&journal->project, project);
  journal->stamp = g_strdup (stamp);
  journal->unwritten = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (journal->unwritten, (GDestroyNotify) clear_step);
  g_signal_connect (document, "settled", G_CALLBACK (on_settled), journal);
  return journal;
}

static FkJournal *
start (FkDocument *document, GFile *project, const char *stamp, Step opening)
{
  g_return_val_if_fail (
      fk_document_undo_label (document) == NULL && fk_document_redo_label (document) == NULL, NULL);

  g_autofree char *folder = fk_journal_folder ();
  g_autofree char *name = g_uuid_string_random ();
  g_autofree char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, name, FK_JOURNAL_SUFFIX, NULL);
  FkJournal *journal = fk_journal_follow (path, document, project, stamp);
  g_array_append_val (journal->unwritten, opening);
  return journal;
}

FkJournal *
fk_journal_new (FkDocument *document, GFile *project, const char *stamp)
{
  FkJournal *journal =
      start (document, project, stamp, (Step){ FK_LOG_OPEN, .text = fk_text_print (document, NULL) });
  fk_journal_flush (journal);
  return journal;
}

FkJournal *
fk_journal_new_loaded (FkDocument *document, GFile *project, const char *stamp, GBytes *contents)
{
  return start (document, project, stamp,
                (Step){ FK_LOG_OPEN, g_file_get_uri (project), .contents = g_bytes_ref (contents) });
}

FkJournalMark
fk_journal_mark (const FkJournal *journal)
{
  return (FkJournalMark){ fk_document_revision (journal->document), journal->n_steps };
}

void
fk_journal_saved (FkJournal *journal, GFile *project, const char *stamp, FkJournalMark mark)
{
  char *new_stamp = g_strdup (stamp);
  g_free (journal->stamp);
  journal->stamp = new_stamp;
  g_set_object (&journal->project, project);
  journal->saved_revision = mark.revision;
  journal->n_steps -= mark.n_steps;
  log_step (journal, (Step){ FK_LOG_SAVE, .text = g_strdup_printf ("%" G_GUINT64_FORMAT, mark.revision) });
}

static void
release (FkJournal *journal, gboolean keep_files)
{
  if (keep_files)
    sqlite3_close_v2 (journal->database);
  else
    fk_journal_delete (journal->database, journal->path);

  g_signal_handlers_disconnect_by_data (journal->document, journal);
  g_object_unref (journal->document);
  g_clear_object (&journal->project);
  g_clear_error (&journal->write_error);
  g_array_unref (journal->unwritten);
  g_free (journal->stamp);
  g_free (journal->path);
  g_free (journal);
}

void
fk_journal_free (FkJournal *journal)
{
  release (journal, has_unsaved_work (journal));
}

void
fk_journal_discard (FkJournal *journal)
{
  release (journal, FALSE);
}

const GError *
fk_journal_write_error (const FkJournal *journal)
{
  return journal->write_error;
}

FkDocument *
fk_journal_document (const FkJournal *journal)
{
  return journal->document;
}

GFile *
fk_journal_project (const FkJournal *journal)
{
  return journal->project;
}

const char *
fk_journal_stamp (const FkJournal *journal)
{
  return journal->stamp;
}

guint64
fk_journal_saved_revision (const FkJournal *journal)
{
  return journal->saved_revision;
}
