/* Linked with the whole editor, this times each input that edits cells: from the button's or key's event
 * reaching the window until the X server has drawn the first window frame whose preview was packed after the
 * change. It prints "edit", the milliseconds that passed, and the milliseconds of the main thread's CPU. */
#include <time.h>

#include "editor/preview/live.h"

static enum { IDLE, PRESSED, PAINTED, PREVIEWED } stage;
static double time_at_press, cpu_at_press;

static double
milliseconds (clockid_t clock)
{
  struct timespec now;
  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static gboolean
on_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  /* A brush paints when the button goes down, and other tools when it comes up. */
  GdkEventType start = g_getenv ("STOPWATCH_FROM_RELEASE") != NULL ? GDK_BUTTON_RELEASE : GDK_BUTTON_PRESS;
  GdkEventType type = gdk_event_get_event_type (g_value_peek_pointer (&values[1]));
  if (type == start || type == GDK_KEY_PRESS) {
    stage = PRESSED;
    time_at_press = milliseconds (CLOCK_MONOTONIC);
    cpu_at_press = milliseconds (CLOCK_THREAD_CPUTIME_ID);
  }
  return TRUE;
}

static gboolean
on_edited (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  int kind = g_value_get_int (&values[1]);
  if (stage == PRESSED && (kind == FK_EDITED_CELLS || kind == FK_KIND_LAYER))
    stage = PAINTED;
  return TRUE;
}

static gboolean
on_preview_frame (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  if (stage == PAINTED)
    stage = PREVIEWED;
  return TRUE;
}

static gboolean
on_window_frame (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  if (stage == PREVIEWED) {
    stage = IDLE;
    gdk_display_sync (gdk_display_get_default ());
    g_print ("edit %f %f\n", milliseconds (CLOCK_MONOTONIC) - time_at_press,
             milliseconds (CLOCK_THREAD_CPUTIME_ID) - cpu_at_press);
  }
  return TRUE;
}

static void
watch (GType type, const char *signal, GSignalEmissionHook hook)
{
  g_type_class_ref (type); /* its signals exist from then on */
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, NULL, NULL);
}

static gboolean
start_watching (gpointer data)
{
  if (!gtk_is_initialized ())
    return G_SOURCE_CONTINUE;
  watch (GDK_TYPE_SURFACE, "event", on_event);
  watch (FK_TYPE_SESSION, "edited", on_edited);
  watch (FK_TYPE_LIVE, "frame", on_preview_frame);
  watch (GDK_TYPE_FRAME_CLOCK, "after-paint", on_window_frame);
  return G_SOURCE_REMOVE;
}

__attribute__ ((constructor)) static void
install_stopwatch (void)
{
  g_timeout_add (10, start_watching, NULL);
}
