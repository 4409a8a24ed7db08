#include "editor/widgets/board.h"
#include "editor/gtk-faults.h"

#include <math.h>

struct _FkBoard {
  GtkWidget parent;
  FkPanel *panel;
  const FkBoardFuncs *funcs;
  int size[2];                   /* by GtkOrientation */
  GtkAdjustment *adjustments[2]; /* NULL outside a scrolled window */
  FkArea to_reveal;
  FkDrag drag;
  gboolean is_dragging;
  FkDocument *in_gesture;
  guint player;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (FkBoard, fk_board, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };
enum { DOUBLE_CLICK = 2, SCROLL_STEP = 32, TICK_MILLISECONDS = 20 };

/* GTK reckons the pointer's place in floats, and may give 112.99999 for 113. */
static const double SLACK = 0.01;

static FkPoint
in_picture (FkBoard *self, double x, double y)
{
  double scrolled[2] = { 0 };
  for (int axis = 0; axis < 2; axis++)
    if (self->adjustments[axis] != NULL)
      scrolled[axis] = floor (gtk_adjustment_get_value (self->adjustments[axis]));
  return (FkPoint){ (int) floor (x + scrolled[0] + SLACK), (int) floor (y + scrolled[1] + SLACK) };
}

static void
fk_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FkBoard *self = FK_BOARD (widget);
  FkPoint corner = in_picture (self, 0, 0);
  FkArea visible = { corner.x, corner.y, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  if (fk_session_palette (self->panel->session) == NULL)
    return;
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, visible.width, visible.height));
  cairo_translate (cr, -corner.x, -corner.y);
  self->funcs->draw (self->panel, cr, visible);
  cairo_destroy (cr);
}

static void
fk_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                  int *minimum_baseline, int *natural_baseline)
{
  FkBoard *self = FK_BOARD (widget);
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

static void
fk_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  FkBoard *self = FK_BOARD (widget);
  if (self->adjustments[0] == NULL || self->adjustments[1] == NULL)
    return;
  if ((int) gtk_adjustment_get_page_size (self->adjustments[0]) != width) {
    self->panel->is_stale = TRUE;
    fk_session_queue_update (self->panel->session);
  }
  configure (self->adjustments[0], self->size[0], width, self->to_reveal.x, self->to_reveal.width);
  configure (self->adjustments[1], self->size[1], height, self->to_reveal.y, self->to_reveal.height);
  self->to_reveal = (FkArea){ 0 };
}

static void
report (FkBoard *self, FkDragPhase phase, FkPoint at)
{
  self->drag.phase = phase;
  self->drag.previous = self->drag.at;
  self->drag.at = at;
  self->funcs->drag (self->panel, &self->drag);
  fk_panel_settle (self->panel);
}

static void
end_drag (FkBoard *self)
{
  if (self->is_dragging && fk_session_window (self->panel->session) != NULL)
    report (self, FK_DRAG_END, self->drag.at);
  self->is_dragging = FALSE;
  if (self->in_gesture != NULL)
    fk_document_commit (self->in_gesture);
  g_clear_object (&self->in_gesture);
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, FkBoard *self)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  GdkModifierType held = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  if (button == GDK_BUTTON_MIDDLE || fk_session_palette (self->panel->session) == NULL)
    return;

  /* An entry hands in its text as it loses the focus, which must come before what is selected changes. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->funcs->gesture != NULL) {
    self->in_gesture = g_object_ref (fk_panel_document (self->panel));
    fk_document_begin (self->in_gesture, _ (self->funcs->gesture));
  }
  FkPoint start = in_picture (self, x, y);
  self->drag = (FkDrag){ FK_DRAG_BEGIN,
                         start,
                         start,
                         start,
                         button == GDK_BUTTON_SECONDARY,
                         (held & GDK_SHIFT_MASK) != 0,
                         (held & GDK_CONTROL_MASK) != 0 };
  self->is_dragging = TRUE;
  report (self, FK_DRAG_BEGIN, start);
}

static void
on_drag_update (GtkGestureDrag *gesture, double right, double down, FkBoard *self)
{
  double x = 0;
  double y = 0;
  if (!self->is_dragging || !gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;
  FkPoint at = in_picture (self, x + right, y + down);
  report (self, FK_DRAG_MOVE, at);
  fk_board_reveal (self, (FkArea){ at.x, at.y, 1, 1 });
}

static void
on_click_released (FkBoard *self, int n_presses)
{
  if (n_presses == DOUBLE_CLICK) {
    end_drag (self);
    self->funcs->double_click (self->panel);
  }
}

static gboolean
on_key (FkBoard *self, guint key, guint code, GdkModifierType held)
{
  FkPoint by = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                 (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  if ((by.x == 0 && by.y == 0) || self->is_dragging)
    return GDK_EVENT_PROPAGATE;
  self->funcs->arrow (self->panel, by);
  fk_panel_settle (self->panel);
  return GDK_EVENT_STOP;
}

static gboolean
on_scroll (GtkEventController *controller, double right, double down, FkBoard *self)
{
  if ((gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK) == 0)
    return GDK_EVENT_PROPAGATE;
  self->funcs->zoom (self->panel, (down < 0) - (down > 0));
  fk_panel_settle (self->panel);
  return GDK_EVENT_STOP;
}

static gboolean
fk_board_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  FkBoard *self = FK_BOARD (widget);
  g_autofree char *text =
      self->funcs->explain != NULL ? self->funcs->explain (self->panel, in_picture (self, x, y)) : NULL;
  gtk_tooltip_set_text (tooltip, text != NULL ? text : gtk_widget_get_tooltip_text (widget));
  return !self->is_dragging;
}

static void
fk_board_unmap (GtkWidget *widget)
{
  end_drag (FK_BOARD (widget));
  fk_board_set_playing (FK_BOARD (widget), FALSE);
  FK_BOARD (widget)->panel->is_stale = TRUE;
  GTK_WIDGET_CLASS (fk_board_parent_class)->unmap (widget);
}

static void
fk_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  FkBoard *self = FK_BOARD (object);
  if (id != PROP_HADJUSTMENT && id != PROP_VADJUSTMENT)
    return;
  GtkAdjustment **adjustment = &self->adjustments[id - PROP_HADJUSTMENT];
  if (g_set_object (adjustment, g_value_get_object (value)) && *adjustment != NULL)
    g_signal_connect_object (*adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                             G_CONNECT_SWAPPED);
}

static void
fk_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, FK_BOARD (object)->adjustments[id - PROP_HADJUSTMENT]);
}

static void
fk_board_finalize (GObject *object)
{
  g_clear_object (&FK_BOARD (object)->adjustments[0]);
  g_clear_object (&FK_BOARD (object)->adjustments[1]);
  G_OBJECT_CLASS (fk_board_parent_class)->finalize (object);
}

static void
fk_board_class_init (FkBoardClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  object_class->set_property = fk_board_set_property;
  object_class->get_property = fk_board_get_property;
  object_class->finalize = fk_board_finalize;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  widget_class->snapshot = fk_board_snapshot;
  widget_class->measure = fk_board_measure;
  widget_class->size_allocate = fk_board_size_allocate;
  widget_class->query_tooltip = fk_board_query_tooltip;
  widget_class->unmap = fk_board_unmap;
  gtk_widget_class_set_css_name (widget_class, "board");
}

static void
fk_board_init (FkBoard *self)
{
}

static gpointer
add_controller (FkBoard *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

FkBoard *
fk_board_new (gpointer panel, const FkBoardFuncs *funcs, const char *name, const char *tooltip)
{
  FkBoard *self = g_object_new (FK_TYPE_BOARD, "focusable", funcs->drag != NULL, NULL);
  self->panel = panel;
  self->funcs = funcs;
  gtk_widget_set_tooltip_text (fk_describe (GTK_WIDGET (self), name, NULL), tooltip);

  if (funcs->drag != NULL) {
    GtkGesture *drag = fk_add_drag_gesture (GTK_WIDGET (self));
    g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
    g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
    g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (end_drag), self);
  }
  if (funcs->double_click != NULL)
    g_signal_connect_swapped (add_controller (self, gtk_gesture_click_new ()), "released",
                              G_CALLBACK (on_click_released), self);
  if (funcs->arrow != NULL)
    g_signal_connect_swapped (add_controller (self, gtk_event_controller_key_new ()), "key-pressed",
                              G_CALLBACK (on_key), self);
  if (funcs->zoom != NULL)
    g_signal_connect (
        add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL)),
        "scroll", G_CALLBACK (on_scroll), self);
  return self;
}

void
fk_board_set_size (FkBoard *self, int width, int height)
{
  if (self->size[0] != width || self->size[1] != height)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->size[0] = width;
  self->size[1] = height;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_tick (gpointer board)
{
  gtk_widget_queue_draw (board);
  return G_SOURCE_CONTINUE;
}

void
fk_board_set_playing (FkBoard *self, gboolean playing)
{
  g_clear_handle_id (&self->player, g_source_remove);
  if (playing && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->player = g_timeout_add (TICK_MILLISECONDS, on_tick, self);
}

void
fk_board_reveal (FkBoard *self, FkArea area)
{
  self->to_reveal = area;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static PangoLayout *
small_text (FkBoard *self, const char *text)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

void
fk_board_write_centred (FkBoard *self, cairo_t *cr, FkArea line, const char *text)
{
  g_autoptr (PangoLayout) layout = small_text (self, text);
  if (line.width > 0) {
    pango_layout_set_width (layout, line.width * PANGO_SCALE);
    pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  }
  GdkRGBA ink;
  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_move_to (cr, line.x, line.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
fk_board_write (FkBoard *self, cairo_t *cr, int x, int y, const char *text)
{
  fk_board_write_centred (self, cr, (FkArea){ x, y }, text);
}

void
fk_board_tag (FkBoard *self, cairo_t *cr, int x, int y, const char *text)
{
  g_autoptr (PangoLayout) layout = small_text (self, text);
  PangoRectangle ink;
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  fk_fill_area (cr, (FkArea){ x, y, ink.width + 4, ink.height + 4 }, 0x000000, 0.65);
  fk_set_colour (cr, 0xffffff, 1);
  cairo_move_to (cr, x + 2 - ink.x, y + 2 - ink.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
