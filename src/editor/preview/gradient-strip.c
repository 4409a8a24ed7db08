#include "editor/preview/gradient-strip.h"

#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/preview/monitor.h"
#include "editor/session-box.h"
#include "editor/widgets/picture-area.h"
#include "model/effects.h"

enum {
  WIDTH = 60,
  BAR_LEFT = 4,
  BAR_WIDTH = 14,
  TIP_LEFT = BAR_LEFT + BAR_WIDTH - 2,
  HANDLE_LEFT = TIP_LEFT + 7,
  HANDLE_WIDTH = WIDTH - HANDLE_LEFT - 3,
  HANDLE_REACH = 7, /* above and below its middle */
  HANDLE_GAP = 2,
  POINTER_SIZE = 5,
  POINTER_GAP = 3,
  LONG_STEP = 8,
  MIDDLE_LUMA = 128000,
};

/* Where the gradient's lines lie. */
typedef struct {
  int left;
  int top, zoom;
  int camera_y;
  int n_lines;
} Ruler;

G_DECLARE_FINAL_TYPE (FkGradientStrip, fk_gradient_strip, FK, GRADIENT_STRIP, FkSessionBox)

struct _FkGradientStrip {
  FkSessionBox parent;
  FkLive *live;
  FkMonitor *monitor;
  GtkWidget *inspector;
  GtkWidget *area;
  Ruler ruler;
  gboolean is_holding;
  int row_at_grab;
};

G_DEFINE_FINAL_TYPE (FkGradientStrip, fk_gradient_strip, FK_TYPE_SESSION_BOX)

static const FkGradient *
gradient_of (FkGradientStrip *self)
{
  return fk_session_gradient (fk_session_of (self));
}

static Ruler
measure (FkGradientStrip *self)
{
  const FkLevel *level = fk_session_level (fk_session_of (self));
  if (level == NULL)
    return (Ruler){ .zoom = 1 };
  FkView view = fk_target_view (fk_session_target (fk_session_of (self)), level);
  FkArea picture = fk_monitor_picture (self->monitor);
  int zoom = fk_monitor_zoom (self->monitor);
  return (Ruler){ picture.x + picture.width, picture.y + view.top * zoom, zoom,
                  fk_session_view (fk_session_of (self)).y, view.height };
}

/* The gradient's line at the top of the view. */
static int
first_line (FkGradientStrip *self)
{
  return gradient_of (self)->on_map ? self->ruler.camera_y : 0;
}

/* The stop's line in the view, which it may lie above or below. */
static int
row_of (FkGradientStrip *self, guint stop)
{
  return fk_stop_line (gradient_of (self), stop) - first_line (self);
}

static gboolean
is_in_view (FkGradientStrip *self, int row)
{
  return row >= 0 && row < self->ruler.n_lines;
}

static int
y_of (FkGradientStrip *self, int row)
{
  return self->ruler.top + row * self->ruler.zoom;
}

static FkColour
as_shown (FkGradientStrip *self, FkColour colour)
{
  return fk_target_colour (fk_session_target (fk_session_of (self)), colour);
}

/* The handle of a stop that is in view. Its tip is on the stop's line, but its body may be pushed aside. */
typedef struct {
  guint stop;
  int tip, middle, reach;
} Handle;

static int
compare_tips (gconstpointer a, gconstpointer b)
{
  return ((const Handle *) a)->tip - ((const Handle *) b)->tip;
}

/* From the top down, clear of each other and of the strip's ends. In a crowd they are thinner. */
static GArray *
lay_out_handles (FkGradientStrip *self)
{
  GArray *handles = g_array_new (FALSE, FALSE, sizeof (Handle));
  for (guint stop = 0; stop < fk_gradient_n_stops (gradient_of (self)); stop++) {
    Handle handle = { .stop = stop, .tip = y_of (self, row_of (self, stop)) + self->ruler.zoom / 2 };
    if (is_in_view (self, row_of (self, stop)))
      g_array_append_val (handles, handle);
  }
  g_array_sort (handles, compare_tips);

  Handle *all = (Handle *) handles->data;
  int count = (int) handles->len;
  int height = gtk_widget_get_height (self->area);
  int pitch = MIN (2 * HANDLE_REACH + HANDLE_GAP, height / MAX (count, 1));
  for (int i = 0; i < count; i++) {
    all[i].reach = MAX (pitch - HANDLE_GAP, 0) / 2;
    all[i].middle = MAX (all[i].tip, i > 0 ? all[i - 1].middle + pitch : pitch / 2);
  }
  for (int i = count; i-- > 0;)
    all[i].middle = MIN (all[i].middle, i + 1 < count ? all[i + 1].middle - pitch : height - 1 - pitch / 2);
  return handles;
}

/* Drawing. */

/* A gradient ends at the water line, so from there it is drawn narrow. */
static void
draw_bar (FkGradientStrip *self, cairo_t *cr)
{
  const Ruler *ruler = &self->ruler;
  int water = fk_water_surface (fk_session_level (fk_session_of (self)), ruler->camera_y) - ruler->camera_y;
  fk_fill_area (cr, (FkArea){ BAR_LEFT - 1, ruler->top - 1, BAR_WIDTH + 2, ruler->n_lines * ruler->zoom + 2 },
                0x5e5c64, 1);
  for (int row = 0; row < ruler->n_lines; row++) {
    int inset = row < water ? 0 : BAR_WIDTH / 3 + 1;
    fk_fill_area (cr, (FkArea){ BAR_LEFT + inset, y_of (self, row), BAR_WIDTH - 2 * inset, ruler->zoom },
                  as_shown (self, fk_gradient_colour (gradient_of (self), first_line (self) + row)), 1);
  }
}

static void
write_line_number (FkGradientStrip *self, cairo_t *cr, int line, double middle)
{
  g_autofree char *markup = g_strdup_printf ("<small>%d</small>", line);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->area, NULL);
  PangoRectangle ink;
  pango_layout_set_markup (layout, markup, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, HANDLE_LEFT + (HANDLE_WIDTH - ink.width) / 2.0 - ink.x,
                 middle - ink.height / 2.0 - ink.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_handle (FkGradientStrip *self, cairo_t *cr, const Handle *handle, gboolean is_chosen)
{
  FkColour colour = as_shown (self, fk_stop_colour (gradient_of (self), handle->stop));
  double middle = handle->middle + 0.5;
  cairo_move_to (cr, TIP_LEFT, handle->tip + 0.5);
  cairo_line_to (cr, HANDLE_LEFT, middle - handle->reach);
  cairo_line_to (cr, HANDLE_LEFT + HANDLE_WIDTH + 0.5, middle - handle->reach);
  cairo_rel_line_to (cr, 0, 2 * handle->reach);
  cairo_line_to (cr, HANDLE_LEFT, middle + handle->reach);
  cairo_close_path (cr);
  fk_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  fk_set_colour (cr, is_chosen ? FK_HIGHLIGHT_COLOUR : 0xc0bfbc, 1);
  cairo_set_line_width (cr, is_chosen ? 2 : 1);
  cairo_stroke (cr);
  fk_set_colour (cr, fk_colour_luma (colour) > MIDDLE_LUMA ? 0x000000 : 0xffffff, 1);
  if (handle->reach == HANDLE_REACH)
    write_line_number (self, cr, fk_stop_line (gradient_of (self), handle->stop), middle);
}

/* An arrow at the bar's end, towards a stop that is out of view. */
static void
draw_pointer (FkGradientStrip *self, cairo_t *cr, guint stop, gboolean is_chosen)
{
  int down = row_of (self, stop) < 0 ? -1 : 1;
  cairo_move_to (cr, BAR_LEFT + BAR_WIDTH / 2.0,
                 y_of (self, down < 0 ? 0 : self->ruler.n_lines) + down * (POINTER_SIZE + POINTER_GAP));
  cairo_rel_line_to (cr, POINTER_SIZE, -down * POINTER_SIZE);
  cairo_rel_line_to (cr, -2 * POINTER_SIZE, 0);
  fk_set_colour (cr, is_chosen ? FK_HIGHLIGHT_COLOUR : 0xc0bfbc, 1);
  cairo_fill (cr);
}

static void
draw (FkGradientStrip *self, cairo_t *cr)
{
  if (gradient_of (self) == NULL || fk_gradient_n_stops (gradient_of (self)) == 0)
    return;
  guint chosen = fk_session_stop (fk_session_of (self)).stop;
  draw_bar (self, cr);
  for (guint stop = 0; stop < fk_gradient_n_stops (gradient_of (self)); stop++)
    if (!is_in_view (self, row_of (self, stop)))
      draw_pointer (self, cr, stop, FALSE);
  if (!is_in_view (self, row_of (self, chosen)))
    draw_pointer (self, cr, chosen, TRUE);

  g_autoptr (GArray) handles = lay_out_handles (self);
  for (guint i = 0; i < handles->len; i++) {
    const Handle *handle = &g_array_index (handles, Handle, i);
    draw_handle (self, cr, handle, handle->stop == chosen);
  }
}

/* The mouse and the keys. */

/* The nearest, by its body or, over the bar, by its tip. */
static gboolean
find_handle (FkGradientStrip *self, FkPoint point, FkStop *at)
{
  g_autoptr (GArray) handles = lay_out_handles (self);
  int nearest = HANDLE_REACH + 1;
  for (guint i = 0; i < handles->len; i++) {
    const Handle *handle = &g_array_index (handles, Handle, i);
    int distance = ABS (point.y - (point.x < HANDLE_LEFT ? handle->tip : handle->middle));
    if (distance < nearest) {
      nearest = distance;
      at->stop = handle->stop;
    }
  }
  return nearest <= HANDLE_REACH;
}

/* The first stop past the end of the view at which `row` lies, if there is one. */
static void
find_beyond (FkGradientStrip *self, int row, FkStop *at)
{
  int nearest = G_MAXINT;
  for (guint stop = 0; stop < fk_gradient_n_stops (gradient_of (self)); stop++) {
    int distance = row < 0 ? -1 - row_of (self, stop) : row_of (self, stop) - self->ruler.n_lines;
    if (distance >= 0 && distance < nearest) {
      nearest = distance;
      at->stop = stop;
    }
  }
}

static void
remove_stop (FkGradientStrip *self, FkStop *at)
{
  g_autoptr (GError) error = NULL;
  if (!fk_stop_remove (fk_document_of (self), at, &error))
    fk_session_notice (fk_session_of (self), "%s", error->message);
}

static void
press (FkGradientStrip *self, const FkDrag *drag)
{
  FkStop at = fk_session_stop (fk_session_of (self));
  int row = fk_point_divide ((FkPoint){ 0, drag->at.y - self->ruler.top }, self->ruler.zoom).y;
  gboolean on_handle = find_handle (self, drag->at, &at);
  self->is_holding = !drag->secondary && (on_handle || is_in_view (self, row));
  if (on_handle && drag->secondary)
    remove_stop (self, &at);
  else if (!on_handle && self->is_holding)
    at = fk_stop_add (fk_document_of (self), at, first_line (self) + row);
  else if (!on_handle && !is_in_view (self, row))
    find_beyond (self, row, &at);
  if (self->is_holding)
    self->row_at_grab = row_of (self, at.stop);
  fk_session_set_stop (fk_session_of (self), at);
}

static void
on_drag (FkGradientStrip *self, const FkDrag *drag)
{
  if (gradient_of (self) == NULL)
    return;
  if (drag->phase == FK_DRAG_BEGIN) {
    press (self, drag);
  } else if (self->is_holding && drag->at.y != drag->previous.y) {
    int row = self->row_at_grab + (drag->at.y - drag->start.y) / self->ruler.zoom;
    fk_stop_move (fk_document_of (self), fk_session_stop (fk_session_of (self)),
                  first_line (self) + CLAMP (row, 0, self->ruler.n_lines - 1));
  }
}

static void
edit_stop (GtkWidget *widget, const char *action, GVariant *by)
{
  FkGradientStrip *self = FK_GRADIENT_STRIP (widget);
  FkDocument *document = fk_document_of (self);
  const FkGradient *gradient = gradient_of (self);
  FkStop at = fk_session_stop (fk_session_of (self));
  if (gradient == NULL || fk_gradient_n_stops (gradient) == 0 || fk_document_in_gesture (document))
    return;

  if (g_str_equal (action, "stop.move"))
    fk_stop_move (document, at, fk_stop_line (gradient, at.stop) + g_variant_get_int32 (by));
  else if (g_str_equal (action, "stop.choose"))
    at.stop = fk_gradient_neighbour (gradient, at.stop, g_variant_get_int32 (by));
  else if (g_str_equal (action, "stop.add"))
    at = fk_stop_add_beside (document, at);
  else
    remove_stop (self, &at);
  fk_session_set_stop (fk_session_of (self), at);
}

/* Keeping up with the picture. */

static void
keep_up (FkGradientStrip *self)
{
  GtkWidget *root = GTK_WIDGET (self);
  gboolean is_wanted = gradient_of (self) != NULL && fk_live_snapshot (self->live) != NULL
                       && !fk_live_is_playing (self->live) && !gtk_widget_get_visible (self->inspector)
                       && fk_session_target (fk_session_of (self))->has_copper;
  if (is_wanted != gtk_widget_get_visible (root)) {
    gtk_widget_set_visible (root, is_wanted);
    gtk_widget_set_margin_end (GTK_WIDGET (self->monitor), is_wanted ? WIDTH : 0);
  }

  Ruler before = self->ruler;
  self->ruler = measure (self);
  if (is_wanted && self->ruler.left != before.left)
    gtk_widget_queue_allocate (gtk_widget_get_parent (root));
  if (is_wanted && memcmp (&self->ruler, &before, sizeof before) != 0)
    gtk_widget_queue_draw (self->area);
}

static gboolean
place (GtkOverlay *overlay, GtkWidget *child, GdkRectangle *area, FkGradientStrip *self)
{
  if (child != GTK_WIDGET (self))
    return FALSE;
  self->ruler = measure (self);
  *area = (GdkRectangle){ self->ruler.left, 0, WIDTH, gtk_widget_get_height (GTK_WIDGET (overlay)) };
  return TRUE;
}

/* A stop on the map may be far from the view when it is chosen. */
static void
reveal_stop (FkSession *session, FkGradientStrip *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  const FkGradient *gradient = gradient_of (self);
  guint stop = fk_session_stop (session).stop;
  if (gradient != NULL && gradient->on_map && fk_gradient_n_stops (gradient) > 0
      && !is_in_view (self, row_of (self, stop)))
    fk_session_move_camera (session, fk_session_view (session).x,
                            fk_stop_line (gradient, stop) - self->ruler.n_lines / 2);
}

static void
document_keys (FkSession *session)
{
  fk_commands_document_keys (session, FK_MENU_PREVIEW, _ ("Move a gradient's stop"), "Up Down");
  fk_commands_document_keys (session, FK_MENU_PREVIEW, _ ("Choose a stop"), "Left Right");
  fk_commands_document_keys (session, FK_MENU_PREVIEW, _ ("Add or remove a stop"), "Insert Delete");
}

static void
fk_gradient_strip_class_init (FkGradientStripClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/preview/gradient-strip.ui");
  gtk_widget_class_bind_template_child (widget, FkGradientStrip, area);
  gtk_widget_class_bind_template_callback (widget, draw);
  gtk_widget_class_bind_template_callback (widget, on_drag);

  gtk_widget_class_install_action (widget, "stop.move", "i", edit_stop);
  gtk_widget_class_install_action (widget, "stop.choose", "i", edit_stop);
  gtk_widget_class_install_action (widget, "stop.add", NULL, edit_stop);
  gtk_widget_class_install_action (widget, "stop.remove", NULL, edit_stop);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Up, 0, "stop.move", "i", -1);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Down, 0, "stop.move", "i", 1);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Up, GDK_SHIFT_MASK, "stop.move", "i", -LONG_STEP);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Down, GDK_SHIFT_MASK, "stop.move", "i", LONG_STEP);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Left, 0, "stop.choose", "i", -1);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Right, 0, "stop.choose", "i", 1);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Insert, 0, "stop.add", NULL);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Return, 0, "stop.add", NULL);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Delete, 0, "stop.remove", NULL);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_BackSpace, 0, "stop.remove", NULL);
}

static void
fk_gradient_strip_init (FkGradientStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* While the strip is in use, its tooltip would cover the picture that is being judged. */
  g_object_bind_property (self->area, "has-focus", self->area, "has-tooltip", G_BINDING_INVERT_BOOLEAN);
}

void
fk_gradient_strip_add (FkLive *live, GtkOverlay *overlay, GtkWidget *inspector)
{
  FkSession *session = fk_live_session (live);
  FkGradientStrip *self = g_object_new (fk_gradient_strip_get_type (), "session", session, NULL);
  self->live = live;
  self->inspector = inspector;
  self->monitor = FK_MONITOR (gtk_overlay_get_child (overlay));
  document_keys (session);

  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self));
  g_signal_connect (overlay, "get-child-position", G_CALLBACK (place), self);
  g_signal_connect_object (live, "frame", G_CALLBACK (keep_up), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (inspector, "notify::visible", G_CALLBACK (keep_up), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "stop-chosen", G_CALLBACK (reveal_stop), self, G_CONNECT_DEFAULT);
  fk_session_watch (session, FK_WATCH_COLOURS " edited::project stop-chosen",
                    G_CALLBACK (gtk_widget_queue_draw), self->area);
}
