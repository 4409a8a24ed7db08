/* Shared by the document's two halves: its records, and its history. */
#pragma once

#include "model/document.h"

typedef struct {
  GHashTable *by_id; /* id to record */
  GHashTable *lists; /* level id, or 0, to a GPtrArray that owns the records */
  guint last_index;  /* where the last search by position ended */
} FkTable;

struct _FkDocument {
  GObject parent;
  guint64 identity;
  FkTable tables[FK_N_KINDS];
  FkId next_ids[FK_N_KINDS];

  GPtrArray *gestures; /* the first `done` can be undone, the rest redone */
  guint done;
  guint64 last_serial;
  FkGesture *open;
  GArray *marks; /* one for each nested begin */
};

/* The one place where a document changes. */
void fk_document_apply (FkDocument *self, const FkChange *change);
void fk_document_emit_settled (FkDocument *self, FkStep step, const FkGesture *gesture);

void fk_history_init (FkDocument *self);
void fk_history_clear (FkDocument *self);
/* Applies a new change and takes it into the open gesture. */
void fk_history_perform (FkDocument *self, FkChange *change);
