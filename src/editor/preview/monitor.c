#include "editor/preview/monitor.h"

#include <math.h>

#include "editor/drawing.h"

enum { WHEEL_SCROLL = 16 };

struct _FkMonitor {
  FkSessionBox parent;
  FkLive *live;
  FkRaster *image; /* NULL while there is no preview */
  guint tick_callback;
  FkPoint camera_at_grab;
};

G_DEFINE_FINAL_TYPE (FkMonitor, fk_monitor, FK_TYPE_SESSION_BOX)

int
fk_monitor_zoom (FkMonitor *self)
{
  if (self->image == NULL)
    return 1;
  int across = gtk_widget_get_width (GTK_WIDGET (self)) / cairo_image_surface_get_width (self->image);
  int down = gtk_widget_get_height (GTK_WIDGET (self)) / cairo_image_surface_get_height (self->image);
  return MAX (MIN (across, down), 1);
}

FkArea
fk_monitor_picture (FkMonitor *self)
{
  if (self->image == NULL)
    return (FkArea){ 0 };
  int width = fk_monitor_zoom (self) * cairo_image_surface_get_width (self->image);
  int height = fk_monitor_zoom (self) * cairo_image_surface_get_height (self->image);
  return (FkArea){ (gtk_widget_get_width (GTK_WIDGET (self)) - width) / 2,
                   (gtk_widget_get_height (GTK_WIDGET (self)) - height) / 2, width, height };
}

static void
fk_monitor_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FkMonitor *self = FK_MONITOR (widget);
  if (self->image == NULL)
    return;

  FkArea area = fk_monitor_picture (self);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height));
  fk_draw_crisp (cr, self->image, area.x, area.y, fk_monitor_zoom (self));
  cairo_destroy (cr);
}

static FkRaster *
draw_display (const FkSnapshot *frame)
{
  FkRaster *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, frame->state.display_width,
                                                frame->state.display_height);
  cairo_surface_flush (image);
  memcpy (cairo_image_surface_get_data (image), frame->pixels,
          sizeof (guint32) * (gsize) frame->state.display_width * (gsize) frame->state.display_height);
  cairo_surface_mark_dirty (image);
  return image;
}

static gsize
size_of (FkRaster *image)
{
  return (gsize) cairo_image_surface_get_stride (image) * (gsize) cairo_image_surface_get_height (image);
}

static gboolean
images_equal (FkRaster *a, FkRaster *b)
{
  return a != NULL && b != NULL && size_of (a) == size_of (b)
         && memcmp (cairo_image_surface_get_data (a), cairo_image_surface_get_data (b), size_of (a)) == 0;
}

/* A still scene is the usual one, and comparing costs far less than painting the window. */
static void
on_frame (FkMonitor *self)
{
  const FkSnapshot *frame = fk_live_snapshot (self->live);
  g_autoptr (FkRaster) previous = self->image;
  self->image = frame != NULL ? draw_display (frame) : NULL;
  if (!images_equal (previous, self->image))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  fk_live_advance (FK_MONITOR (widget)->live, gdk_frame_clock_get_frame_time (clock));
  return G_SOURCE_CONTINUE;
}

static void
fk_monitor_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (fk_monitor_parent_class)->map (widget);
  FK_MONITOR (widget)->tick_callback = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
}

static void
fk_monitor_unmap (GtkWidget *widget)
{
  FkMonitor *self = FK_MONITOR (widget);
  gtk_widget_remove_tick_callback (widget, self->tick_callback);
  fk_live_rest (self->live);
  GTK_WIDGET_CLASS (fk_monitor_parent_class)->unmap (widget);
}

/* The mouse. */

static void
on_drag_begin (FkMonitor *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->camera_at_grab = fk_live_camera (self->live);
}

static void
on_drag_update (FkMonitor *self, double across, double down)
{
  double scale = (double) fk_live_speed (self->live) / fk_monitor_zoom (self);
  fk_live_move_camera (self->live, self->camera_at_grab.x - (int) lround (across * scale),
                       self->camera_at_grab.y - (int) lround (down * scale));
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double across, double down, FkMonitor *self)
{
  gboolean sideways =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller)) & GDK_SHIFT_MASK;
  gboolean in_notches = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  double scale = fk_live_speed (self->live) * (in_notches ? WHEEL_SCROLL : 1);
  FkPoint camera = fk_live_camera (self->live);
  fk_live_move_camera (self->live, camera.x + (int) lround ((sideways ? down : across) * scale),
                       camera.y + (int) lround ((sideways ? across : down) * scale));
  return TRUE;
}

/* The keys. */

static guint
joy_of (guint key)
{
  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_KP_Left:
    return FK_JOY_LEFT;
  case GDK_KEY_Right:
  case GDK_KEY_KP_Right:
    return FK_JOY_RIGHT;
  case GDK_KEY_Up:
  case GDK_KEY_KP_Up:
    return FK_JOY_UP;
  case GDK_KEY_Down:
  case GDK_KEY_KP_Down:
    return FK_JOY_DOWN;
  case GDK_KEY_space:
    return FK_JOY_FIRE;
  default:
    return 0;
  }
}

static gboolean
on_key_pressed (FkMonitor *self, guint key, guint code, GdkModifierType modifiers)
{
  if (joy_of (key) == 0 || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  fk_joystick_press (fk_live_joystick (self->live), joy_of (key));
  return TRUE;
}

static void
on_key_released (FkMonitor *self, guint key)
{
  fk_joystick_release (fk_live_joystick (self->live), joy_of (key));
}

static void
on_focus_lost (FkMonitor *self)
{
  fk_joystick_release (fk_live_joystick (self->live), G_MAXUINT);
}

static void
fk_monitor_finalize (GObject *object)
{
  g_clear_pointer (&FK_MONITOR (object)->image, cairo_surface_destroy);
  G_OBJECT_CLASS (fk_monitor_parent_class)->finalize (object);
}

static void
fk_monitor_set_up (FkSessionBox *box, FkSession *session)
{
  FK_MONITOR (box)->live = fk_live_of (session);
  g_signal_connect_object (fk_live_of (session), "frame", G_CALLBACK (on_frame), box, G_CONNECT_SWAPPED);
}

static void
fk_monitor_class_init (FkMonitorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_monitor_finalize;
  FK_SESSION_BOX_CLASS (class)->set_up = fk_monitor_set_up;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  widget->snapshot = fk_monitor_snapshot;
  widget->map = fk_monitor_map;
  widget->unmap = fk_monitor_unmap;
  gtk_widget_class_set_accessible_role (widget, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/preview/monitor.ui");
  gtk_widget_class_bind_template_callback (widget, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget, on_drag_update);
  gtk_widget_class_bind_template_callback (widget, on_scroll);
  gtk_widget_class_bind_template_callback (widget, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget, on_key_released);
  gtk_widget_class_bind_template_callback (widget, on_focus_lost);
}

static void
fk_monitor_init (FkMonitor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "all-scroll");
}
