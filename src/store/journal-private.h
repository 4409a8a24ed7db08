/* Shared by the journal's two halves: writing one, and finding and replaying one.
 *
 * The table `step` is a log: the document as opened, then each gesture, undo, redo and save. The one row
 * of `summary` is what a list of journals shows.
 *
 * The document as opened is either its text form, or a blob of its file's bytes, labelled with that file's
 * URI. A save's text is the revision that was saved, since steps may be taken while it is written. */
#pragma once

#include "store/journal.h"
#include "store/sql.h"

typedef enum { FK_LOG_OPEN, FK_LOG_GESTURE, FK_LOG_UNDO, FK_LOG_REDO, FK_LOG_SAVE } FkLogAction;

#define FK_JOURNAL_SUFFIX ".journal"

struct FkJournal {
  char *path;
  sqlite3 *database; /* NULL until it has been made */
  FkDocument *document;
  GFile *project;
  char *stamp;
  guint64 saved_revision;
  guint n_steps; /* since the last save */
  GArray *unwritten;
  GError *write_error;
};

char *fk_journal_folder (void);
/* Fails if its program is still alive, and holds the lock until the database is closed. */
sqlite3 *fk_journal_lock (const char *path, int flags, int patience_ms, GError **error);
gboolean fk_journal_ready_to_append (sqlite3 *database, GError **error);
/* Closes the database, which may be NULL, and deletes its files. */
void fk_journal_delete (sqlite3 *database, const char *path);

/* Makes a journal record its document's steps from now on. */
FkJournal *fk_journal_follow (const char *path, FkDocument *document, GFile *project, const char *stamp);
