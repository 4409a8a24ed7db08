/* The one rule about what may be written over, for every command and dialog.
 *
 * An output never replaces an input, a source of the project, a project (unless it is one), or a side file
 * that Firkin did not write. Forcing lifts that. A project that is replaced is kept, forced or not.
 *
 * Firkin's own files are known by their contents, and not from a list, so the rule gives the same answer in a
 * fresh clone. A file that is empty, or that has the new bytes already, holds nothing to lose. */
#pragma once

#include "base/files.h"
#include "model/document.h"

typedef struct FkGuard FkGuard;

/* Whether an existing file is an earlier version of what is to be written there. */
typedef gboolean (*FkRecogniser) (GBytes *contents);
gboolean fk_recognise_nothing (GBytes *contents);

/* Protects the sources of `document`. That and `notices` may be NULL. */
FkGuard *fk_guard_new (FkDocument *document, gboolean force, FkNotices *notices);
void fk_guard_free (FkGuard *guard);

void fk_guard_protect_input (FkGuard *guard, GFile *file);
void fk_guard_protect_inputs (FkGuard *guard, const FkReadLog *log);

/* Without a recogniser a file may replace any that the rule does not name, which suits one whose name the
 * user gave. The main file takes its place last. */
void fk_guard_add_main (FkGuard *guard, GFile *file, GBytes *bytes, FkRecogniser recognise);
void fk_guard_add_side (FkGuard *guard, GFile *file, GBytes *bytes, FkRecogniser recognise);
void fk_guard_remove (FkGuard *guard, GFile *file);

typedef enum {
  FK_REPLACE_NO_PROJECT,    /* but an equal one */
  FK_REPLACE_ANY_PROJECT,   /* which is kept */
  FK_REPLACE_ITS_LAST_SAVE, /* which is not kept, since the editor can undo */
} FkReplace;

/* `bytes` are from fk_store_encode(). */
void fk_guard_add_project (FkGuard *guard, GFile *file, GBytes *bytes, FkReplace replace);

/* Whether it is an input or a source, whatever would be written there. */
gboolean fk_guard_protects (const FkGuard *guard, GFile *file);

/* FALSE if every file has its new bytes already. */
gboolean fk_guard_changes_contents (const FkGuard *guard);

/* Writes all the files or none. FK_ERROR_PROTECTED names those in the way, a line each; the front end adds
 * the way out. */
gboolean fk_guard_commit (FkGuard *guard, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkGuard, fk_guard_free)
