/* A record is one thing in a document: a tile, a level, a placement.
 * Once in a document it never changes. To edit one, copy it, change the copy and replace it; the
 * undo history and background threads then share the old one safely. */
#pragma once

#include "model/bounds.h"
#include "model/schema.h"

/* The first member of every record. */
typedef struct {
  FkKind kind;
  FkId id;
  FkId level; /* or prefab that it belongs to, or 0 */
} FkRecord;

gpointer fk_record_new (FkKind kind);
gpointer fk_record_copy (gconstpointer record);
gpointer fk_record_ref (gconstpointer record);
void fk_record_unref (gpointer record);
gboolean fk_record_equal (gconstpointer a, gconstpointer b);

/* Sets a text field. */
void fk_set_text (char **field, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkRecord, fk_record_unref)
