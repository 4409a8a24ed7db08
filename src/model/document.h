/* The document: ordered lists of records, and the few changes from which every edit is made.
 *
 * Edits between fk_document_begin() and fk_document_commit() are one undo step. Edits outside a gesture
 * are for building a document, and are not recorded. Keeping references whole is the editing
 * operations' job, not this one's.
 *
 * Signals:
 *   "changed" (const FkChange *)       after each change, also in undo and redo. In the middle of a
 *                                      gesture references may dangle, so note it and act later.
 *   "settled" (FkStep, FkGesture *)    once a gesture is committed, undone, redone or abandoned. */
#pragma once

#include <glib-object.h>

#include "model/change.h"
#include "model/records.h"

#define FK_TYPE_DOCUMENT (fk_document_get_type ())
G_DECLARE_FINAL_TYPE (FkDocument, fk_document, FK, DOCUMENT, GObject)

/* Holds the project record and nothing else. */
FkDocument *fk_document_new (void);
/* An independent document without history, for another thread or for trying an edit out. */
FkDocument *fk_document_snapshot (FkDocument *self);
gboolean fk_document_equal (FkDocument *self, FkDocument *other);
/* A random number that tells it, with its snapshots, from every other document. It is not saved. */
guint64 fk_document_identity (FkDocument *self);

/* Reading. A record or list is borrowed until the next change to it. */

const FkProject *fk_document_project (FkDocument *self);
gconstpointer fk_document_find (FkDocument *self, FkKind kind, FkId id); /* or NULL */
/* `level` is 0 for the kinds that belong to none. */
const GPtrArray *fk_document_list (FkDocument *self, FkKind kind, FkId level);
/* Every record of a kind, owner by owner. It holds references, so the document may change meanwhile. */
GPtrArray *fk_document_list_all (FkDocument *self, FkKind kind);
/* The levels and then the prefabs, held likewise. */
GPtrArray *fk_document_list_owners (FkDocument *self);
const FkRecord *fk_document_find_owner (FkDocument *self, FkId id); /* or NULL */
FkPoint fk_owner_size (const FkRecord *owner);                      /* in cells */
guint fk_document_index_of (FkDocument *self, gconstpointer record);
FkId fk_document_next_id (FkDocument *self, FkKind kind);
gsize fk_document_n_cells (FkDocument *self); /* in all the layers of its levels and prefabs */

/* Changing. The document takes the records that it is given. */

/* A record with id 0 gets the next one; loaders bring their own. Returns the id. */
FkId fk_document_add (FkDocument *self, gpointer record);
FkId fk_document_insert (FkDocument *self, gpointer record, guint index);
/* Replaces the record of the same id, unless the two are equal. */
void fk_document_replace (FkDocument *self, gpointer record);
void fk_document_move (FkDocument *self, gconstpointer record, guint index);
/* A level or prefab takes what belongs to it along. */
void fk_document_remove (FkDocument *self, gconstpointer record);
/* Copies `cells`, empty ones too, into a layer. What falls outside is dropped. */
void fk_document_paint (FkDocument *self, FkId layer, int x, int y, const FkGrid *cells);
/* For loaders: ids below `next_id` have been used, even if their records are gone. */
void fk_document_reserve_ids (FkDocument *self, FkKind kind, FkId next_id);

/* History. */

typedef enum { FK_STEP_COMMITTED, FK_STEP_UNDONE, FK_STEP_REDONE, FK_STEP_ABANDONED } FkStep;

/* Gestures nest; the outermost gives the label and makes the undo step. One that changes nothing
 * leaves no step. */
void fk_document_begin (FkDocument *self, const char *label);
void fk_document_commit (FkDocument *self);
/* Instead of committing: takes back what was changed since the matching begin. */
void fk_document_abandon (FkDocument *self);
gboolean fk_document_in_gesture (FkDocument *self);

/* FALSE if there is no such step, or a gesture is open. */
gboolean fk_document_undo (FkDocument *self);
gboolean fk_document_redo (FkDocument *self);
const char *fk_document_undo_label (FkDocument *self); /* or NULL */
const char *fk_document_redo_label (FkDocument *self);
/* Equal values mean the same place in the history, so compare with the value at the last save. */
guint64 fk_document_revision (FkDocument *self);
