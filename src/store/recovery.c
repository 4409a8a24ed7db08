#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "store/journal-private.h"
#include "store/steps.h"
#include "store/store.h"
#include "store/text.h"
#include "store/validate.h"

enum {
  PATIENCE_MS = 200, /* with another editor that is only looking too */
  SECONDS_TO_START = 60,
};

static void
free_recovery (FkRecovery *recovery)
{
  g_free (recovery->path);
  g_clear_object (&recovery->project);
  g_free (recovery->name);
  g_clear_pointer (&recovery->time, g_date_time_unref);
  g_free (recovery);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkRecovery, free_recovery)

static gboolean
take_summary (sqlite3_stmt *row, gpointer data, GError **error)
{
  FkRecovery *recovery = data;
  if (sqlite3_column_type (row, 0) != SQLITE_NULL)
    recovery->project = g_file_new_for_uri (fk_sql_text (row, 0));
  recovery->name = g_utf8_make_valid (fk_sql_text (row, 1), -1);
  g_autoptr (GDateTime) second =
      g_date_time_new_from_unix_local (sqlite3_column_int64 (row, 2) / G_USEC_PER_SEC);
  if (second != NULL)
    recovery->time = g_date_time_add (second, sqlite3_column_int64 (row, 2) % G_USEC_PER_SEC);
  recovery->n_steps = (guint) sqlite3_column_int (row, 3);
  return TRUE;
}

static FkRecovery *
read_summary (sqlite3 *database, const char *path, GError **error)
{
  g_autoptr (FkRecovery) recovery = g_new0 (FkRecovery, 1);
  recovery->path = g_strdup (path);
  g_autoptr (sqlite3_stmt) query =
      fk_sql_prepare (database, error, "SELECT project, name, time, unsaved_steps FROM summary LIMIT 1");
  if (!fk_sql_each_row (query, take_summary, recovery, error))
    return NULL;
  if (recovery->time == NULL) {
    fk_fail (error, FK_ERROR_INVALID, _ ("it is damaged."));
    return NULL;
  }
  return g_steal_pointer (&recovery);
}

/* An empty one is either that, or has just been made by an editor that is about to lock it. */
static gboolean
crashed_while_starting (sqlite3 *database, const GStatBuf *before_locking)
{
  gint64 version = 0;
  return fk_sql_number (database, "PRAGMA user_version", &version, NULL) && version == 0
         && g_get_real_time () / G_USEC_PER_SEC - before_locking->st_mtime > SECONDS_TO_START;
}

/* NULL for one that is in use, cannot be read, or holds nothing unsaved. */
static FkRecovery *
inspect (const char *path)
{
  GStatBuf status;
  g_autoptr (sqlite3) database = g_stat (path, &status) == 0 ? fk_journal_lock (path, 0, 0, NULL) : NULL;
  if (database == NULL)
    return NULL;

  g_autoptr (FkRecovery) recovery = read_summary (database, path, NULL);
  if (recovery != NULL ? recovery->n_steps == 0 : crashed_while_starting (database, &status)) {
    fk_journal_delete (g_steal_pointer (&database), path);
    return NULL;
  }
  return g_steal_pointer (&recovery);
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(FkRecovery *const *) b)->time, (*(FkRecovery *const *) a)->time);
}

GPtrArray *
fk_recovery_list (void)
{
  GPtrArray *recoveries = g_ptr_array_new_with_free_func ((GDestroyNotify) free_recovery);
  g_autofree char *folder = fk_journal_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  for (const char *name = NULL; listing != NULL && (name = g_dir_read_name (listing)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    FkRecovery *recovery = g_str_has_suffix (name, FK_JOURNAL_SUFFIX) ? inspect (path) : NULL;
    if (recovery != NULL)
      g_ptr_array_add (recoveries, recovery);
  }
  g_ptr_array_sort (recoveries, newest_first);
  return recoveries;
}

typedef struct {
  FkDocument *document;
  guint64 saved_revision;
  char *stamp;
} Replay;

static FkDocument *
read_opening (sqlite3_stmt *row, GError **error)
{
  if (sqlite3_column_type (row, 2) != SQLITE_BLOB)
    return fk_text_parse (fk_sql_text (row, 2), NULL, error);

  g_autoptr (GFile) file = g_file_new_for_uri (fk_sql_text (row, 1));
  gconstpointer blob = sqlite3_column_blob (row, 2);
  g_autoptr (GBytes) contents = g_bytes_new_static (blob, (gsize) sqlite3_column_bytes (row, 2));
  return fk_store_load_contents (file, contents, NULL, error);
}

static gboolean
take_step (sqlite3_stmt *row, gpointer data, GError **error)
{
  Replay *replay = data;
  FkLogAction action = (FkLogAction) sqlite3_column_int (row, 0);
  if (replay->document == NULL) {
    replay->document = read_opening (row, error);
    return replay->document != NULL;
  }

  if (action == FK_LOG_GESTURE)
    return fk_gesture_replay (replay->document, fk_sql_text (row, 1), fk_sql_text (row, 2), error);
  if (action == FK_LOG_SAVE)
    replay->saved_revision = (guint64) sqlite3_column_int64 (row, 2);
  return action == FK_LOG_SAVE || (action == FK_LOG_UNDO && fk_document_undo (replay->document))
         || (action == FK_LOG_REDO && fk_document_redo (replay->document))
         || fk_fail (error, FK_ERROR_INVALID, _ ("it is damaged."));
}

static gboolean
take_stamp (sqlite3_stmt *row, gpointer data, GError **error)
{
  ((Replay *) data)->stamp = g_strdup ((const char *) sqlite3_column_text (row, 0));
  return TRUE;
}

static gboolean
replay_log (sqlite3 *database, Replay *replay, GError **error)
{
  g_autoptr (sqlite3_stmt) steps =
      fk_sql_prepare (database, error, "SELECT action, label, text FROM step ORDER BY rowid");
  if (!fk_sql_each_row (steps, take_step, replay, error))
    return FALSE;
  if (replay->document == NULL)
    return fk_fail (error, FK_ERROR_INVALID, _ ("it is damaged."));

  g_autoptr (sqlite3_stmt) stamp = fk_sql_prepare (database, error, "SELECT stamp FROM summary LIMIT 1");
  return fk_sql_each_row (stamp, take_stamp, replay, error) && fk_validate (replay->document, NULL, error);
}

/* The summary is read again, since another editor may have had the journal since it was listed. */
static FkJournal *
take_over (const char *path, GError **error)
{
  g_autoptr (sqlite3) database = fk_journal_lock (path, 0, PATIENCE_MS, NULL);
  if (database == NULL) {
    fk_fail (error, FK_ERROR_NOT_FOUND, _ ("another Firkin window has taken it."));
    return NULL;
  }

  FkJournal *journal = NULL;
  Replay replay = { 0 };
  g_autoptr (FkRecovery) summary = read_summary (database, path, error);
  if (summary != NULL && replay_log (database, &replay, error)
      && fk_journal_ready_to_append (database, error)) {
    journal = fk_journal_follow (path, replay.document, summary->project, replay.stamp);
    journal->database = g_steal_pointer (&database);
    journal->saved_revision = replay.saved_revision;
    journal->n_steps = summary->n_steps;
  }
  g_clear_object (&replay.document);
  g_free (replay.stamp);
  return journal;
}

FkJournal *
fk_recovery_restore (const FkRecovery *recovery, GError **error)
{
  FkJournal *journal = take_over (recovery->path, error);
  if (journal == NULL) {
    g_autofree char *name = g_filename_display_name (recovery->path);
    g_prefix_error (error, _ ("The unsaved work in %s cannot be restored: "), name);
  }
  return journal;
}

void
fk_recovery_discard (const FkRecovery *recovery)
{
  sqlite3 *database = fk_journal_lock (recovery->path, 0, PATIENCE_MS, NULL);
  if (database != NULL)
    fk_journal_delete (database, recovery->path);
}
