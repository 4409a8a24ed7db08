#include "editor/widgets/picture-area.h"

#include <math.h>

struct _FkPictureArea {
  GtkWidget parent;
  FkSession *session;
  char *gesture;
  int size[2];                   /* by GtkOrientation */
  GtkAdjustment *adjustments[2]; /* NULL outside a scrolled window */
  gboolean is_allocating;
  FkArea to_reveal;

  FkDrag drag;
  gboolean is_dragging;
  FkDocument *in_gesture;

  gboolean is_playing;
  guint timer;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (FkPictureArea, fk_picture_area, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
  PROP_CONTENT_WIDTH,
  PROP_CONTENT_HEIGHT,
  PROP_PLAYING,
  PROP_SESSION,
  PROP_GESTURE,
};

enum { DRAW, RESIZE, DRAG, ACTIVATE, MOVE_CURSOR, ZOOM, DESCRIBE, N_SIGNALS };
static guint signals[N_SIGNALS];

enum { DOUBLE_CLICK = 2, SCROLL_STEP = 32, TICK_MILLISECONDS = 20 };

/* GTK reckons the pointer's place in floats, and may give 112.99999 for 113. */
static const double SLACK = 0.01;

static gboolean
is_awake (FkPictureArea *self)
{
  return self->session == NULL
         || (fk_session_window (self->session) != NULL && fk_session_palette (self->session) != NULL);
}

/* Input that has no handler is left to the widgets around. */
static gboolean
is_handled (FkPictureArea *self, int signal)
{
  return is_awake (self) && g_signal_has_handler_pending (self, signals[signal], 0, FALSE);
}

/* Layout and drawing. */

static FkPoint
in_picture (FkPictureArea *self, double x, double y)
{
  double scrolled[2] = { 0 };
  for (int axis = 0; axis < 2; axis++)
    if (self->adjustments[axis] != NULL)
      scrolled[axis] = floor (gtk_adjustment_get_value (self->adjustments[axis]));
  return (FkPoint){ (int) floor (x + scrolled[0] + SLACK), (int) floor (y + scrolled[1] + SLACK) };
}

FkArea
fk_picture_area_visible (FkPictureArea *self)
{
  FkPoint corner = in_picture (self, 0, 0);
  return (FkArea){ corner.x, corner.y, gtk_widget_get_width (GTK_WIDGET (self)),
                   gtk_widget_get_height (GTK_WIDGET (self)) };
}

static void
fk_picture_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FkPictureArea *self = FK_PICTURE_AREA (widget);
  FkArea visible = fk_picture_area_visible (self);
  if (!is_awake (self))
    return;
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, visible.width, visible.height));
  cairo_translate (cr, -visible.x, -visible.y);
  g_signal_emit (self, signals[DRAW], 0, cr, &visible);
  cairo_destroy (cr);
}

static void
fk_picture_area_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  FkPictureArea *self = FK_PICTURE_AREA (widget);
  *minimum = *natural = self->adjustments[orientation] != NULL ? 0 : self->size[orientation];
}

static void
configure (GtkAdjustment *adjustment, int size, int page, int reveal_from, int reveal_length)
{
  gtk_adjustment_configure (adjustment, gtk_adjustment_get_value (adjustment), 0, MAX (size, page),
                            SCROLL_STEP, page * 0.9, page);
  if (reveal_length > 0)
    gtk_adjustment_clamp_page (adjustment, reveal_from, reveal_from + reveal_length);
}

static gboolean
scrolls (FkPictureArea *self)
{
  return self->adjustments[0] != NULL && self->adjustments[1] != NULL;
}

/* At once, and not by gtk_widget_queue_allocate(). In a layout of this widget alone, GTK would lose the
 * request of the scroll bar that moves, and then the next one of ours. An area to reveal waits for a size. */
static void
update_adjustments (FkPictureArea *self)
{
  FkArea visible = fk_picture_area_visible (self);
  if (!scrolls (self) || self->is_allocating || visible.width == 0)
    return;
  configure (self->adjustments[0], self->size[0], visible.width, self->to_reveal.x, self->to_reveal.width);
  configure (self->adjustments[1], self->size[1], visible.height, self->to_reveal.y, self->to_reveal.height);
  self->to_reveal = (FkArea){ 0 };
}

static void
fk_picture_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  FkPictureArea *self = FK_PICTURE_AREA (widget);
  self->is_allocating = TRUE;
  g_signal_emit (self, signals[RESIZE], 0);
  self->is_allocating = FALSE;
  update_adjustments (self);
}

void
fk_picture_area_set_content_size (FkPictureArea *self, int width, int height)
{
  if (!scrolls (self) && (self->size[0] != width || self->size[1] != height))
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->size[0] = width;
  self->size[1] = height;
  update_adjustments (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fk_picture_area_reveal (FkPictureArea *self, FkArea area)
{
  self->to_reveal = area;
  update_adjustments (self);
}

/* Playing. */

static gboolean
on_tick (gpointer area)
{
  gtk_widget_queue_draw (area);
  return G_SOURCE_CONTINUE;
}

void
fk_picture_area_set_playing (FkPictureArea *self, gboolean playing)
{
  self->is_playing = playing;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (playing && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->timer = g_timeout_add (TICK_MILLISECONDS, on_tick, self);
}

guint64
fk_current_tick (void)
{
  return (guint64) (g_get_monotonic_time () / (TICK_MILLISECONDS * G_TIME_SPAN_MILLISECOND));
}

/* Input. */

static void
emit_drag (FkPictureArea *self, FkDragPhase phase, FkPoint at)
{
  self->drag.phase = phase;
  self->drag.previous = self->drag.at;
  self->drag.at = at;
  if (is_awake (self))
    g_signal_emit (self, signals[DRAG], 0, &self->drag);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
end_drag (FkPictureArea *self)
{
  if (!self->is_dragging)
    return;
  self->is_dragging = FALSE;
  emit_drag (self, FK_DRAG_END, self->drag.at);
  if (self->in_gesture != NULL)
    fk_document_commit (self->in_gesture);
  g_clear_object (&self->in_gesture);
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, FkPictureArea *self)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  GdkModifierType held = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  if (button == GDK_BUTTON_MIDDLE || !is_handled (self, DRAG))
    return;

  end_drag (self);
  /* An entry hands in its text as it loses the focus, which must come before what is selected changes. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->session != NULL && self->gesture != NULL) {
    self->in_gesture = g_object_ref (fk_session_document (self->session));
    fk_document_begin (self->in_gesture, self->gesture);
  }
  FkPoint start = in_picture (self, x, y);
  self->drag = (FkDrag){ .start = start,
                         .at = start,
                         .secondary = button == GDK_BUTTON_SECONDARY,
                         .shift = (held & GDK_SHIFT_MASK) != 0,
                         .control = (held & GDK_CONTROL_MASK) != 0 };
  self->is_dragging = TRUE;
  emit_drag (self, FK_DRAG_BEGIN, start);
}

static void
on_drag_update (GtkGestureDrag *gesture, double right, double down, FkPictureArea *self)
{
  double x = 0;
  double y = 0;
  if (!self->is_dragging || !gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;
  FkPoint at = in_picture (self, x + right, y + down);
  emit_drag (self, FK_DRAG_MOVE, at);
  fk_picture_area_reveal (self, (FkArea){ at.x, at.y, 1, 1 });
}

static gboolean
activate (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  FkPictureArea *self = FK_PICTURE_AREA (widget);
  if (!is_handled (self, ACTIVATE))
    return FALSE;
  end_drag (self);
  g_signal_emit (self, signals[ACTIVATE], 0);
  return TRUE;
}

static void
on_click_released (GtkWidget *widget, int n_presses)
{
  if (n_presses == DOUBLE_CLICK)
    activate (widget, NULL, NULL);
}

static gboolean
move_cursor (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  FkPictureArea *self = FK_PICTURE_AREA (widget);
  FkPoint by;
  if (self->is_dragging || !is_handled (self, MOVE_CURSOR))
    return FALSE;
  g_variant_get (arguments, "(ii)", &by.x, &by.y);
  g_signal_emit (self, signals[MOVE_CURSOR], 0, by.x, by.y);
  gtk_widget_queue_draw (widget);
  return TRUE;
}

static gboolean
on_scroll (GtkEventController *controller, double right, double down, FkPictureArea *self)
{
  if ((gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK) == 0
      || !is_handled (self, ZOOM))
    return GDK_EVENT_PROPAGATE;
  g_signal_emit (self, signals[ZOOM], 0, (down < 0) - (down > 0));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return GDK_EVENT_STOP;
}

static gboolean
fk_picture_area_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  FkPictureArea *self = FK_PICTURE_AREA (widget);
  FkPoint at = in_picture (self, x, y);
  g_autofree char *text = NULL;
  if (is_awake (self))
    g_signal_emit (self, signals[DESCRIBE], 0, &at, &text);
  gtk_tooltip_set_text (tooltip, text != NULL ? text : gtk_widget_get_tooltip_text (widget));
  return !self->is_dragging;
}

/* The class. */

static void
fk_picture_area_map (GtkWidget *widget)
{
  FkPictureArea *self = FK_PICTURE_AREA (widget);
  GTK_WIDGET_CLASS (fk_picture_area_parent_class)->map (widget);
  gtk_widget_set_focusable (widget, g_signal_has_handler_pending (self, signals[DRAG], 0, FALSE));
  fk_picture_area_set_playing (self, self->is_playing);
}

static void
fk_picture_area_unmap (GtkWidget *widget)
{
  end_drag (FK_PICTURE_AREA (widget));
  g_clear_handle_id (&FK_PICTURE_AREA (widget)->timer, g_source_remove);
  GTK_WIDGET_CLASS (fk_picture_area_parent_class)->unmap (widget);
}

static void
fk_picture_area_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  FkPictureArea *self = FK_PICTURE_AREA (object);
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT) {
    GtkAdjustment **adjustment = &self->adjustments[id - PROP_HADJUSTMENT];
    if (g_set_object (adjustment, g_value_get_object (value)) && *adjustment != NULL)
      g_signal_connect_object (*adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                               G_CONNECT_SWAPPED);
  } else if (id == PROP_CONTENT_WIDTH) {
    fk_picture_area_set_content_size (self, g_value_get_int (value), self->size[1]);
  } else if (id == PROP_CONTENT_HEIGHT) {
    fk_picture_area_set_content_size (self, self->size[0], g_value_get_int (value));
  } else if (id == PROP_PLAYING) {
    fk_picture_area_set_playing (self, g_value_get_boolean (value));
  } else if (id == PROP_SESSION) {
    g_set_object (&self->session, g_value_get_object (value));
  } else if (id == PROP_GESTURE) {
    g_free (self->gesture);
    self->gesture = g_value_dup_string (value);
  }
}

static void
fk_picture_area_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, FK_PICTURE_AREA (object)->adjustments[id - PROP_HADJUSTMENT]);
}

static void
fk_picture_area_finalize (GObject *object)
{
  FkPictureArea *self = FK_PICTURE_AREA (object);
  g_clear_object (&self->adjustments[0]);
  g_clear_object (&self->adjustments[1]);
  g_clear_object (&self->session);
  g_free (self->gesture);
  G_OBJECT_CLASS (fk_picture_area_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *class)
{
  g_object_class_override_property (class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (class, PROP_VSCROLL_POLICY, "vscroll-policy");
  GParamSpec *own[] = {
    g_param_spec_int ("content-width", NULL, NULL, 0, G_MAXINT, 0, G_PARAM_WRITABLE),
    g_param_spec_int ("content-height", NULL, NULL, 0, G_MAXINT, 0, G_PARAM_WRITABLE),
    g_param_spec_boolean ("playing", NULL, NULL, FALSE, G_PARAM_WRITABLE),
    g_param_spec_object ("session", NULL, NULL, FK_TYPE_SESSION, G_PARAM_WRITABLE),
    g_param_spec_string ("gesture", NULL, NULL, NULL, G_PARAM_WRITABLE),
  };
  for (guint i = 0; i < G_N_ELEMENTS (own); i++)
    g_object_class_install_property (class, PROP_CONTENT_WIDTH + i, own[i]);
}

static guint
new_signal (const char *name, GType result, guint n_parameters, GType parameter)
{
  return g_signal_new (name, FK_TYPE_PICTURE_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, result,
                       n_parameters, parameter, parameter);
}

static void
fk_picture_area_class_init (FkPictureAreaClass *class)
{
  GObjectClass *object = G_OBJECT_CLASS (class);
  object->set_property = fk_picture_area_set_property;
  object->get_property = fk_picture_area_get_property;
  object->finalize = fk_picture_area_finalize;
  install_properties (object);

  signals[DRAW] = new_signal ("draw", G_TYPE_NONE, 2, G_TYPE_POINTER);
  signals[RESIZE] = new_signal ("resize", G_TYPE_NONE, 0, G_TYPE_NONE);
  signals[DRAG] = new_signal ("drag", G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[ACTIVATE] = new_signal ("activate", G_TYPE_NONE, 0, G_TYPE_NONE);
  signals[MOVE_CURSOR] = new_signal ("move-cursor", G_TYPE_NONE, 2, G_TYPE_INT);
  signals[ZOOM] = new_signal ("zoom", G_TYPE_NONE, 1, G_TYPE_INT);
  signals[DESCRIBE] = new_signal ("describe", G_TYPE_STRING, 1, G_TYPE_POINTER);

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  widget->snapshot = fk_picture_area_snapshot;
  widget->measure = fk_picture_area_measure;
  widget->size_allocate = fk_picture_area_size_allocate;
  widget->query_tooltip = fk_picture_area_query_tooltip;
  widget->map = fk_picture_area_map;
  widget->unmap = fk_picture_area_unmap;
  gtk_widget_class_set_css_name (widget, "picturearea");
  gtk_widget_class_add_binding (widget, GDK_KEY_Return, 0, activate, NULL);
  gtk_widget_class_add_binding (widget, GDK_KEY_Left, 0, move_cursor, "(ii)", -1, 0);
  gtk_widget_class_add_binding (widget, GDK_KEY_Right, 0, move_cursor, "(ii)", 1, 0);
  gtk_widget_class_add_binding (widget, GDK_KEY_Up, 0, move_cursor, "(ii)", 0, -1);
  gtk_widget_class_add_binding (widget, GDK_KEY_Down, 0, move_cursor, "(ii)", 0, 1);
}

static void
fk_picture_area_init (FkPictureArea *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (end_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  GtkGesture *click = gtk_gesture_click_new ();
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_click_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));

  GtkEventController *wheel = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  g_signal_connect (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
}
