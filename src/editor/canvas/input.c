#include "editor/canvas/input.h"

#include <math.h>

#include "editor/canvas/tools/handles.h"

enum { WHEEL_STEP = 64, ARROW_STEP = 48, MAX_EDGE_STEP = 32 }; /* screen pixels */
enum { EDGE_INTERVAL_MS = 30 };

static gboolean
is_on_frame_tab (const FkCanvasInput *self)
{
  return fk_area_contains (self->frame_tab, (int) self->pointer.x, (int) self->pointer.y);
}

static void
update_cursor (FkCanvasInput *self)
{
  if (self->drag == FK_DRAGS_TOOL)
    return;
  const char *name = fk_handles_cursor (self->tools);
  if (name == NULL)
    name = fk_tool_current (self->view->session)->group == FK_TOOLS_OBJECTS ? "default" : "crosshair";
  if (self->drag == FK_DRAGS_VIEW || self->drag == FK_DRAGS_FRAME)
    name = "grabbing";
  else if (self->drag == FK_DRAGS_NOTHING && (self->space_is_held || is_on_frame_tab (self)))
    name = "grab";

  GdkCursor *cursor = gtk_widget_get_cursor (self->view->canvas);
  if (cursor == NULL || !g_str_equal (gdk_cursor_get_name (cursor), name))
    gtk_widget_set_cursor_from_name (self->view->canvas, name);
}

static void
move_tool (FkCanvasInput *self)
{
  FkPoint pixel = fk_canvas_view_pixel_at (self->view, self->pointer);
  fk_tool_state_move (self->tools,
                      (FkPointer){ pixel, fk_cell_under (pixel), (self->modifiers & GDK_SHIFT_MASK) != 0,
                                   (self->modifiers & GDK_CONTROL_MASK) != 0 });
}

void
fk_canvas_input_update (FkCanvasInput *self)
{
  if (self->tools->is_over_canvas)
    move_tool (self);
  update_cursor (self);
}

static void
note_pointer (FkCanvasInput *self, gpointer controller, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT (x, y);
  self->view->shows_start = FALSE;
  if (gtk_event_controller_get_current_event (controller) != NULL)
    self->modifiers = gtk_event_controller_get_current_event_state (controller);
}

static void
on_motion (GtkEventController *controller, double x, double y, FkCanvasInput *self)
{
  if (self->drag != FK_DRAGS_NOTHING || gtk_widget_get_visible (self->menu))
    return;
  note_pointer (self, controller, x, y);
  move_tool (self);
  update_cursor (self);
}

/* Keys follow the pointer here, so that Space pans and does not press whichever button was used last. */
static void
on_enter (GtkEventController *controller, double x, double y, FkCanvasInput *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self->view->canvas));
  if (focus == NULL
      || !(GTK_IS_EDITABLE (focus) || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL))
    gtk_widget_grab_focus (self->view->canvas);
  on_motion (controller, x, y, self);
}

static void
on_leave (FkCanvasInput *self)
{
  if (self->drag == FK_DRAGS_NOTHING)
    fk_tool_state_leave (self->tools);
}

static double
past_edge (double position, int length)
{
  double excess = position < 0 ? position : MAX (position - length, 0);
  return CLAMP (excess / 2, -MAX_EDGE_STEP, MAX_EDGE_STEP);
}

static gboolean
scroll_past_edge (gpointer data)
{
  FkCanvasInput *self = data;
  fk_canvas_view_scroll_by (self->view,
                            past_edge (self->pointer.x, gtk_widget_get_width (self->view->canvas)),
                            past_edge (self->pointer.y, gtk_widget_get_height (self->view->canvas)));
  move_tool (self);
  return G_SOURCE_CONTINUE;
}

static void
on_drag_begin (GtkGestureSingle *gesture, double x, double y, FkCanvasInput *self)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  FkArea view = fk_session_view (self->view->session);
  /* First, because an entry that loses the focus makes its edit. */
  gtk_widget_grab_focus (self->view->canvas);
  note_pointer (self, gesture, x, y);
  self->drag_start = self->pointer;
  move_tool (self);

  if (button == GDK_BUTTON_MIDDLE || (button == GDK_BUTTON_PRIMARY && self->space_is_held)) {
    self->drag = FK_DRAGS_VIEW;
    self->drag_origin = fk_canvas_view_scroll (self->view);
  } else if (button == GDK_BUTTON_PRIMARY && is_on_frame_tab (self)) {
    self->drag = FK_DRAGS_FRAME;
    self->drag_origin = (FkPoint){ view.x, view.y };
    fk_tool_state_leave (self->tools);
  } else if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY) {
    fk_tool_state_press (self->tools, button == GDK_BUTTON_SECONDARY);
    self->drag = self->tools->dragging != NULL ? FK_DRAGS_TOOL : FK_DRAGS_NOTHING;
  }
  if (self->drag == FK_DRAGS_TOOL && self->edge_timer == 0)
    self->edge_timer =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, EDGE_INTERVAL_MS, scroll_past_edge, self, NULL);
  update_cursor (self);
}

static void
on_drag_update (GtkGestureDrag *gesture, double across, double down, FkCanvasInput *self)
{
  note_pointer (self, gesture, self->drag_start.x + across, self->drag_start.y + down);
  if (self->drag == FK_DRAGS_VIEW)
    fk_canvas_view_scroll_to (self->view, self->drag_origin.x - across, self->drag_origin.y - down);
  else if (self->drag == FK_DRAGS_FRAME)
    fk_session_move_camera (self->view->session,
                            self->drag_origin.x + (int) lround (across / self->view->zoom),
                            self->drag_origin.y + (int) lround (down / self->view->zoom));
  else if (self->drag == FK_DRAGS_TOOL)
    move_tool (self);
}

static void
on_drag_end (GtkGestureDrag *gesture, double across, double down, FkCanvasInput *self)
{
  on_drag_update (gesture, across, down, self);
  self->drag = FK_DRAGS_NOTHING;
  g_clear_handle_id (&self->edge_timer, g_source_remove);
  fk_tool_state_release (self->tools);
  if (!gtk_widget_contains (self->view->canvas, self->pointer.x, self->pointer.y))
    fk_tool_state_leave (self->tools);
  update_cursor (self);
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double across, double down, FkCanvasInput *self)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  double step = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 1;
  if (modifiers & GDK_CONTROL_MASK) {
    /* A touchpad gives parts of a step. */
    self->wheel_steps -= down * step / WHEEL_STEP;
    int steps = (int) self->wheel_steps;
    self->wheel_steps -= steps;
    fk_canvas_view_zoom_by (self->view, steps, self->pointer);
  } else if (modifiers & GDK_SHIFT_MASK) {
    fk_canvas_view_scroll_by (self->view, down * step, across * step);
  } else {
    fk_canvas_view_scroll_by (self->view, across * step, down * step);
  }
  return TRUE;
}

void
fk_canvas_input_move (FkCanvasInput *self, FkPoint way, gboolean further)
{
  const FkTool *tool = fk_tool_current (self->view->session);
  if (self->drag != FK_DRAGS_NOTHING || fk_session_layer (self->view->session) == NULL)
    return;
  if (tool->nudge == NULL || !tool->nudge (self->tools, way, further))
    fk_canvas_view_scroll_by (self->view, way.x * ARROW_STEP, way.y * ARROW_STEP);
}

/* An event's state is from before it, so a modifier's own press or release is not yet in it. */
static void
note_key (FkCanvasInput *self, guint key, GdkModifierType modifiers, gboolean is_down)
{
  GdkModifierType own = 0;
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    own = GDK_SHIFT_MASK;
  else if (key == GDK_KEY_Control_L || key == GDK_KEY_Control_R)
    own = GDK_CONTROL_MASK;
  else if (key == GDK_KEY_space)
    self->space_is_held = is_down;
  self->modifiers = is_down ? modifiers | own : modifiers & ~own;
  fk_canvas_input_update (self);
}

static gboolean
on_key_pressed (GtkEventController *controller, guint key, guint code, GdkModifierType modifiers,
                FkCanvasInput *self)
{
  if (!gtk_widget_is_focus (self->view->canvas))
    return FALSE;

  note_key (self, key, modifiers, TRUE);
  return key == GDK_KEY_space;
}

static void
on_key_released (GtkEventController *controller, guint key, guint code, GdkModifierType modifiers,
                 FkCanvasInput *self)
{
  note_key (self, key, modifiers, FALSE);
}

static void
on_focus_lost (FkCanvasInput *self)
{
  self->space_is_held = FALSE;
}

void
fk_canvas_input_init (FkCanvasInput *self, FkCanvasView *view, FkToolState *tools, GtkWidget *menu)
{
  *self = (FkCanvasInput){ view, tools, menu };

  GtkEventController *motion = gtk_event_controller_motion_new ();
  g_signal_connect (motion, "enter", G_CALLBACK (on_enter), self);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (self->view->canvas, motion);

  GtkEventController *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (self->view->canvas, drag);

  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (self->view->canvas, scroll);

  GtkEventController *keys = gtk_event_controller_key_new ();
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (self->view->canvas, keys);

  GtkEventController *focus = gtk_event_controller_focus_new ();
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_lost), self);
  gtk_widget_add_controller (self->view->canvas, focus);
}
