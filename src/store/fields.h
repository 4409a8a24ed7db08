/* What the database, the text form and the journal all need to know about fields and records. */
#pragma once

#include "base/report.h"
#include "model/document.h"

/* FK_N_KINDS if there is none of that name. */
FkKind fk_kind_named (const char *name);

/* Whether a number fits a field, or one element of it. */
gboolean fk_field_check_number (const FkField *field, gint64 number, GError **error);
/* The number of an enumeration's value. */
gboolean fk_field_find_choice (const FkField *field, const char *name, int *number, GError **error);

/* Never write what could not be read again. */
gboolean fk_check_file_size (gsize size, GError **error);
gboolean fk_check_picture_size (gint64 width, gint64 height, GError **error);
/* Keeps the count of cells in all of a project's layers, which has a limit. */
gboolean fk_count_cells (gsize *total, gsize more, GError **error);

/* Puts "tile 12: " or the like before an error's message, and returns FALSE. */
gboolean fk_blame_record (GError **error, const FkRecord *record);
/* The record that has its id already, or NULL. Levels and prefabs may not share one. */
const FkRecord *fk_find_same_id (FkDocument *document, const FkRecord *record);
/* Adds a record that a file holds, unless its id is taken. Takes the record either way. */
gboolean fk_add_loaded (FkDocument *document, FkRecord *record, GError **error);
gboolean fk_reserve_loaded (FkDocument *document, const char *kind, gint64 next_id, GError **error);
/* Gives a record an empty grid of its owner's `size` wherever it has none. */
gboolean fk_provide_grids (FkRecord *record, FkPoint size, gsize *n_cells, GError **error);

/* Up to its last cell that is not empty. */
int fk_row_length (const FkGrid *grid, int y);
