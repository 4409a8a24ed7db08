#include "editor/widgets/widgets.h"

#include <glib/gi18n.h>

const char *const fk_plotter_labels[FK_N_PLOTTERS + 1] = {
  N_ ("Normal"),  N_ ("White flash"), N_ ("Ice"),         N_ ("Shadow"), N_ ("Flickering shadow"),
  N_ ("Scenery"), N_ ("Spot"),        N_ ("Spot shadow"),
};

static GtkWidget *
box_of (GtkOrientation orientation, GtkWidget *first, va_list others)
{
  GtkWidget *box = gtk_box_new (orientation, FK_SPACING / 2);
  for (GtkWidget *child = first; child != NULL; child = va_arg (others, GtkWidget *))
    gtk_box_append (GTK_BOX (box), child);
  return box;
}

GtkWidget *
fk_row (GtkWidget *first, ...)
{
  va_list others;
  va_start (others, first);
  GtkWidget *row = box_of (GTK_ORIENTATION_HORIZONTAL, first, others);
  va_end (others);
  return row;
}

GtkWidget *
fk_column (GtkWidget *first, ...)
{
  va_list others;
  va_start (others, first);
  GtkWidget *column = box_of (GTK_ORIENTATION_VERTICAL, first, others);
  va_end (others);
  return column;
}

GtkWidget *
fk_spacer (void)
{
  return g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, NULL);
}

GtkWidget *
fk_scroller (GtkWidget *child)
{
  GtkPolicyType sideways = GTK_IS_SCROLLABLE (child) ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER;
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy", sideways, "hexpand",
                       TRUE, "vexpand", TRUE, NULL);
}

GtkWidget *
fk_caption (void)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE,
                       "max-width-chars", 1, NULL);
}

GtkWidget *
fk_drop_down (const char *name)
{
  return fk_describe (fk_choice (NULL), name, NULL);
}

GtkWidget *
fk_entry (const char *name, int chars)
{
  return fk_describe (g_object_new (GTK_TYPE_ENTRY, "width-chars", chars, "max-width-chars", chars, NULL),
                      name, NULL);
}

GtkWidget *
fk_check_box (const char *label, const char *tooltip)
{
  GtkWidget *check = fk_describe (gtk_check_button_new_with_label (label), label, NULL);
  gtk_widget_set_tooltip_text (check, tooltip);
  return check;
}

GtkWidget *
fk_spin (const char *name, int min, int max)
{
  return fk_describe (fk_number_entry (min, max), name, NULL);
}

GtkWidget *
fk_nth_child (GtkWidget *box, int index)
{
  GtkWidget *child = gtk_widget_get_first_child (box);
  for (int i = 0; i < index && child != NULL; i++)
    child = gtk_widget_get_next_sibling (child);
  return child;
}

void
fk_rows_resize (GtkWidget *box, guint n_rows, FkRowMaker make, gpointer panel)
{
  guint n_made = 0;
  for (GtkWidget *row = gtk_widget_get_first_child (box); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    n_made++;
  for (; n_made > n_rows; n_made--)
    gtk_box_remove (GTK_BOX (box), gtk_widget_get_last_child (box));
  for (; n_made < n_rows; n_made++)
    gtk_box_append (GTK_BOX (box), make (panel, (int) n_made));
}
