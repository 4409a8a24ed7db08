/* The recovery journal: an open document, and each step of its history as it is taken, in an SQLite
 * database in the user's state folder.
 *
 * A journal stays locked while its program lives. One that can be opened has therefore been left behind,
 * and two editors never take each other's. */
#pragma once

#include "base/files.h"
#include "model/document.h"

typedef struct FkJournal FkJournal;

/* Follows a document that has no history yet. `project` and `stamp` are as fk_store_load() had them, or
 * NULL for a project that has never been saved. */
FkJournal *fk_journal_new (FkDocument *document, GFile *project, const char *stamp);
/* The same for a document just loaded from `contents`, which are much quicker to keep than its text. */
FkJournal *fk_journal_new_loaded (FkDocument *document, GFile *project, const char *stamp, GBytes *contents);
/* Such a journal has nothing to lose yet, so it waits for the first step or for this to write the file. */
void fk_journal_flush (FkJournal *journal);
/* Lets go, and leaves unsaved work to be offered again. */
void fk_journal_free (FkJournal *journal);
/* Frees and deletes it, once the user has saved the work or given it up. */
void fk_journal_discard (FkJournal *journal);

/* Where the work stood when a save began. */
typedef struct {
  guint64 revision;
  guint n_steps;
} FkJournalMark;

FkJournalMark fk_journal_mark (const FkJournal *journal);
/* Call after each save. Steps since the mark stay unsaved, and the undo history from before it recoverable.
 */
void fk_journal_saved (FkJournal *journal, GFile *project, const char *stamp, FkJournalMark mark);
/* Why the journal has fallen behind the document, or NULL. It tries to catch up at each step. */
const GError *fk_journal_write_error (const FkJournal *journal);

FkDocument *fk_journal_document (const FkJournal *journal);
GFile *fk_journal_project (const FkJournal *journal); /* or NULL */
const char *fk_journal_stamp (const FkJournal *journal);
/* The document's revision when it was last saved or opened. */
guint64 fk_journal_saved_revision (const FkJournal *journal);

/* Unsaved work that a dead program left behind. */
typedef struct {
  char *path;     /* of the journal */
  GFile *project; /* NULL if it was never saved */
  char *name;     /* the project's own, which may be empty */
  GDateTime *time;
  guint n_steps; /* since the last save */
} FkRecovery;

/* FkRecovery, the newest first. Journals that hold no unsaved work are deleted on the way. */
GPtrArray *fk_recovery_list (void);
/* Takes the journal over. Its document has every finished gesture, to undo or redo. */
FkJournal *fk_recovery_restore (const FkRecovery *recovery, GError **error);
void fk_recovery_discard (const FkRecovery *recovery);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkJournal, fk_journal_free)
