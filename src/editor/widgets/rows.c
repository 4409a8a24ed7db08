#include "editor/widgets/rows.h"

void
fk_rows_set_count (GtkBox *box, guint n_rows, GType type)
{
  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (box));
  guint n_made = last != NULL ? fk_row_index (last) + 1 : 0;
  for (; n_made > n_rows; n_made--)
    gtk_box_remove (box, gtk_widget_get_last_child (GTK_WIDGET (box)));
  for (; n_made < n_rows; n_made++)
    gtk_box_append (box, g_object_new (type, NULL));
}

gpointer
fk_rows_get (GtkBox *box, guint index)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (box));
  for (guint i = 0; i < index && row != NULL; i++)
    row = gtk_widget_get_next_sibling (row);
  return row;
}

guint
fk_row_index (gpointer row)
{
  guint index = 0;
  for (GtkWidget *other = gtk_widget_get_prev_sibling (row); other != NULL;
       other = gtk_widget_get_prev_sibling (other))
    index++;
  return index;
}
