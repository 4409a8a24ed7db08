#include "editor/frame/split.h"

#include "editor/controls.h"
#include "editor/settings.h"

static int
length_of (GtkPaned *paned)
{
  return gtk_widget_get_size (GTK_WIDGET (paned), gtk_orientable_get_orientation (GTK_ORIENTABLE (paned)));
}

static int
size_of (GtkPaned *paned)
{
  int usual = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (paned), "size"));
  return MAX (fk_setting_get ("splits", gtk_widget_get_name (GTK_WIDGET (paned)), usual), 0);
}

/* A size from its position, and a position from its size. */
static int
convert (GtkPaned *paned, int value)
{
  return gtk_paned_get_resize_end_child (paned) ? value : length_of (paned) - value;
}

static gboolean
shows_both (GtkPaned *paned)
{
  return gtk_widget_get_visible (gtk_paned_get_start_child (paned))
         && gtk_widget_get_visible (gtk_paned_get_end_child (paned));
}

static void
remember (GtkPaned *paned, GParamSpec *property, gpointer data)
{
  if (shows_both (paned))
    fk_setting_set ("splits", gtk_widget_get_name (GTK_WIDGET (paned)),
                    convert (paned, gtk_paned_get_position (paned)));
}

/* A position counts from the start, so it can only be worked out once the split has its length. */
static gboolean
restore (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkPaned *paned = GTK_PANED (widget);
  if (length_of (paned) == 0)
    return gtk_widget_get_mapped (widget);

  g_signal_handlers_disconnect_by_func (paned, remember, NULL);
  gtk_paned_set_position (paned, MAX (convert (paned, size_of (paned)), 0));
  g_signal_connect (paned, "notify::position", G_CALLBACK (remember), NULL);
  return G_SOURCE_REMOVE;
}

static gboolean
restore_after_layout (GtkWidget *paned, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_add_tick_callback (paned, restore, NULL, NULL);
  return G_SOURCE_REMOVE;
}

static void
restore_soon (GtkWidget *paned)
{
  g_signal_handlers_disconnect_by_func (paned, remember, NULL);
  gtk_widget_add_tick_callback (paned, restore_after_layout, NULL, NULL);
}

static void
on_pane_shown_or_hidden (GtkPaned *paned)
{
  gtk_widget_set_visible (GTK_WIDGET (paned),
                          gtk_widget_get_visible (gtk_paned_get_start_child (paned))
                              || gtk_widget_get_visible (gtk_paned_get_end_child (paned)));
  restore_soon (GTK_WIDGET (paned));
}

void
fk_split_set_up (GtkPaned *paned, int size)
{
  g_object_set_data (G_OBJECT (paned), "size", GINT_TO_POINTER (size));
  if (gtk_paned_get_resize_end_child (paned))
    gtk_paned_set_position (paned, size_of (paned));
  fk_mute_controllers (GTK_WIDGET (paned), GTK_TYPE_SHORTCUT_CONTROLLER); /* which would take F6 and F8 */
  /* GTK 4.8 would only queue an allocation. If a scroll bar came or went during that, and the status bar
   * changed in the same frame, the panes would be left without one and not be drawn. */
  g_signal_connect (paned, "notify::position", G_CALLBACK (gtk_widget_queue_resize), NULL);
  g_signal_connect (paned, "map", G_CALLBACK (restore_soon), NULL);
  g_signal_connect_object (gtk_paned_get_start_child (paned), "notify::visible",
                           G_CALLBACK (on_pane_shown_or_hidden), paned, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_paned_get_end_child (paned), "notify::visible",
                           G_CALLBACK (on_pane_shown_or_hidden), paned, G_CONNECT_SWAPPED);
}
