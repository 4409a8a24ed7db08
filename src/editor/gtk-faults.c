#include "editor/gtk-faults.h"

/* Lost clicks. After a layout GTK makes up a motion, with no time, from where the pointer and its buttons are
 * by now. That is ahead of the events still queued, so it would take a press to the next click's place, or
 * end it early. It also brings the pointer back to a window that another has just covered. GTK 4.22 still
 * makes them up. */

enum { ANY_BUTTON = GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK };

static gboolean
is_made_up_motion (GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
         && gdk_event_get_time (event) == GDK_CURRENT_TIME;
}

static gboolean
would_spoil_a_click (GdkEvent *event)
{
  /* According to the real events so far. */
  static gboolean is_button_down;
  static gconstpointer surface_under_pointer;

  GdkEventType type = gdk_event_get_event_type (event);
  GdkSurface *surface = gdk_event_get_surface (event);
  GdkModifierType held = gdk_event_get_modifier_state (event) & ANY_BUTTON;
  if (is_made_up_motion (event))
    return is_button_down || held != 0 || surface != surface_under_pointer;

  if (type == GDK_ENTER_NOTIFY || type == GDK_MOTION_NOTIFY)
    surface_under_pointer = surface;
  else if (type == GDK_LEAVE_NOTIFY && surface == surface_under_pointer)
    surface_under_pointer = NULL;
  if (type == GDK_BUTTON_RELEASE)
    held &= held - 1; /* it still counts the button that is let go */
  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE || type == GDK_MOTION_NOTIFY)
    is_button_down = type == GDK_BUTTON_PRESS || held != 0;
  return FALSE;
}

/* Before 4.22, GTK also makes a motion up for a list that has just closed, which then takes the next click.
 * And it reports that list's lost grab with the keyboard's next event, which cancels a drag begun since. */
static gboolean
is_late_event_of_closed_list (GdkEvent *event)
{
  gboolean is_lost_grab =
      gdk_event_get_event_type (event) == GDK_GRAB_BROKEN && !gdk_grab_broken_event_get_implicit (event);
  return gtk_get_minor_version () < 22 && !gdk_surface_get_mapped (gdk_event_get_surface (event))
         && (is_lost_grab || is_made_up_motion (event));
}

/* "Broken accounting of active state". GTK counts each widget's presses, and forgets one that opens or closes
 * a menu. It then counts the lost grab, or the release during a second button's press, against whichever
 * widget the pointer has reached. */
static gboolean
would_break_accounting (GdkEvent *event)
{
  static gboolean is_press_counted;
  GdkEventType type = gdk_event_get_event_type (event);
  GdkModifierType held = gdk_event_get_modifier_state (event) & ANY_BUTTON;
  if (type == GDK_GRAB_BROKEN)
    return gdk_grab_broken_event_get_implicit (event) && !is_press_counted;
  if (type == GDK_BUTTON_PRESS && held == 0)
    is_press_counted = TRUE;
  else if (type == GDK_LEAVE_NOTIFY || (type == GDK_BUTTON_RELEASE && (held & (held - 1)) == 0))
    is_press_counted = FALSE;
  return type == GDK_BUTTON_PRESS && !is_press_counted;
}

/* GTK moves its pointer focus before any event controller runs, and a hook cannot stop a signal. So GTK's own
 * handler is blocked from such an event until the surface's next. */
static gboolean
filter_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkSurface *surface = g_value_get_object (&values[0]);
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  GtkNative *native = gtk_native_get_for_surface (surface);
  GSignalMatchType match = G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA;
  if (g_signal_handler_find (surface, match | G_SIGNAL_MATCH_UNBLOCKED, hint->signal_id, 0, NULL, NULL,
                             native)
      == 0)
    g_signal_handlers_unblock_matched (surface, match, hint->signal_id, 0, NULL, NULL, native);
  if (would_spoil_a_click (event) || would_break_accounting (event) || is_late_event_of_closed_list (event))
    g_signal_handlers_block_matched (surface, match, hint->signal_id, 0, NULL, NULL, native);
  return G_SOURCE_CONTINUE;
}

/* Before 4.18, the file chooser's path bar draws its two arrows with no place for them until it has read its
 * folder. It shows hidden ones again then. GTK makes the chooser for itself, so only a hook reaches it. */
static gboolean
hide_arrows_without_a_path (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkWidget *back = gtk_widget_get_first_child (widget);
  GtkWidget *forward = gtk_widget_get_last_child (widget);
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkPathBar")
      && gtk_widget_get_layout_manager (widget) == NULL && gtk_widget_get_next_sibling (back) == forward) {
    gtk_widget_set_child_visible (back, FALSE);
    gtk_widget_set_child_visible (forward, FALSE);
  }
  return G_SOURCE_CONTINUE;
}

/* Icons. The theme's cache holds no reference to them, and the thread that loads one may drop the last. The
 * cache then hands out an icon that is being freed. There are few, so they are all kept. GTK 4.22 still loads
 * them so. */

static void (*finish_icon) (GObject *icon);

static void
finish_and_keep_icon (GObject *icon)
{
  finish_icon (g_object_ref (icon));
}

static void
add_hook (GType type, const char *signal, GSignalEmissionHook hook)
{
  g_type_class_ref (type);
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, NULL, NULL);
}

void
fk_avoid_gtk_faults (void)
{
  add_hook (GDK_TYPE_SURFACE, "event", filter_event);
  if (gtk_get_minor_version () < 18)
    add_hook (GTK_TYPE_WIDGET, "realize", hide_arrows_without_a_path);

  GObjectClass *icons = g_type_class_ref (GTK_TYPE_ICON_PAINTABLE);
  finish_icon = icons->constructed;
  icons->constructed = finish_and_keep_icon;
}
