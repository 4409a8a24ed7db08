/* Rows of controls for the items of a record's list. They outlive the edits made in them, so that the focus
 * stays where it is. */
#pragma once

#include <gtk/gtk.h>

/* Adds children of `type` at the end of the box, or removes them there, until it has `n_rows`. */
void fk_rows_set_count (GtkBox *box, guint n_rows, GType type);
gpointer fk_rows_get (GtkBox *box, guint index);
guint fk_row_index (gpointer row);
