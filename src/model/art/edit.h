/* What the edits to art have in common. */
#pragma once

#include "model/document.h"

/* A copy to change and hand to fk_edit_replace(), or NULL if there is no such record. */
gpointer fk_edit_copy (FkDocument *document, FkKind kind, FkId id);
/* Each is a gesture of one change. */
void fk_edit_replace (FkDocument *document, const char *label, gpointer record);
FkId fk_edit_add (FkDocument *document, const char *label, gpointer record);
void fk_edit_remove (FkDocument *document, const char *label, FkKind kind, FkId id);

/* For the kinds of record that have a name and belong to no level. */
const char *fk_edit_name_of (gconstpointer record);
/* A name that another has gets a number. */
void fk_edit_rename (FkDocument *document, FkKind kind, FkId id, const char *name);
/* Does the same for a record that is not in the document yet. */
void fk_edit_name_distinctly (FkDocument *document, gpointer record);
/* Adds `record`, which may be a copy, under a new id and a name like `name` that no other has. */
FkId fk_edit_add_named (FkDocument *document, const char *label, gpointer record, const char *name);

/* `wanted` itself, or else with the next number that makes it differ from all of `taken`. */
char *fk_distinct_name (const char *wanted, const GPtrArray *taken);
/* Sets one of a list of texts, padding the list with empty ones as needed. */
void fk_set_nth_text (GStrv *texts, guint index, const char *text);

/* The records that an array of FkId names, each once. They stay alive while the document is edited. */
GPtrArray *fk_edit_find_each (FkDocument *document, FkKind kind, const GArray *ids);

/* Within a gesture: points the fields that refer to the record `from` at `to` instead. An item of a list that
 * begins with such a field goes if `to` is 0. Tiles have uses.h for this. */
void fk_edit_redirect (FkDocument *document, FkKind kind, FkId from, FkId to);

/* Makes a list's item a copy of `value`, or appends one if `index` is the list's length. */
gpointer fk_list_set (GArray *list, const FkSchema *item, guint index, gconstpointer value);
