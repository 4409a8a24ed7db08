#include "editor/import/zoom-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/picture-area.h"

static const double zooms[] = { 1 / 8., 1 / 4., 1 / 2., 1, 2, 3, 4, 6, 8, 12, 16 };

enum { LARGEST_FIT = 4 };

struct _FkZoomView {
  GtkBox parent;
  FkPictureArea *area;
  GtkLabel *percent;
  FkRaster *image;
  double chosen_zoom; /* 0 to fit */
};

G_DEFINE_FINAL_TYPE (FkZoomView, fk_zoom_view, GTK_TYPE_BOX)

static guint clicked_signal;

static FkPoint
size_of (FkZoomView *self)
{
  if (self->image == NULL)
    return (FkPoint){ 1, 1 };
  return (FkPoint){ cairo_image_surface_get_width (self->image),
                    cairo_image_surface_get_height (self->image) };
}

static double
zoom_of (FkZoomView *self)
{
  FkArea view = fk_picture_area_visible (self->area);
  double fit =
      MIN ((double) MAX (view.width, 1) / size_of (self).x, (double) MAX (view.height, 1) / size_of (self).y);
  if (self->chosen_zoom != 0)
    return self->chosen_zoom;
  return fit >= 1 ? MIN (floor (fit), LARGEST_FIT) : fit;
}

/* Where the raster lies in the area's picture: in the middle, if it is smaller than the view. */
static FkArea
place_of (FkZoomView *self)
{
  FkArea view = fk_picture_area_visible (self->area);
  FkPoint size = { (int) (size_of (self).x * zoom_of (self)), (int) (size_of (self).y * zoom_of (self)) };
  return (FkArea){ MAX (view.width - size.x, 0) / 2, MAX (view.height - size.y, 0) / 2, size.x, size.y };
}

static void
draw (FkZoomView *self, cairo_t *cr, const FkArea *visible)
{
  fk_draw_chequers (cr, visible->x, visible->y, visible->width, visible->height);
  if (self->image != NULL)
    fk_draw_crisp (cr, self->image, place_of (self).x, place_of (self).y, zoom_of (self));
}

static void
update (FkZoomView *self)
{
  fk_picture_area_set_content_size (self->area, place_of (self).width, place_of (self).height);
}

static void
set_zoom (FkZoomView *self, double zoom)
{
  FkArea view = fk_picture_area_visible (self->area);
  double x = (view.x + view.width / 2.0 - place_of (self).x) / zoom_of (self);
  double y = (view.y + view.height / 2.0 - place_of (self).y) / zoom_of (self);
  self->chosen_zoom = zoom;
  update (self);
  view.x = (int) (x * zoom_of (self)) - view.width / 2;
  view.y = (int) (y * zoom_of (self)) - view.height / 2;
  fk_picture_area_reveal (self->area, view);

  g_autofree char *percent = g_strdup_printf (_ ("%.0f%%"), zoom * 100);
  gtk_label_set_text (self->percent, zoom != 0 ? percent : "");
}

static void
zoom_by (FkZoomView *self, int step)
{
  int count = G_N_ELEMENTS (zooms);
  for (int i = step > 0 ? 0 : count - 1; step != 0 && i >= 0 && i < count; i += step)
    if ((zooms[i] - zoom_of (self)) * step > 0) {
      set_zoom (self, zooms[i]);
      return;
    }
}

static void
activate_zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (g_str_equal (action, "view.fit"))
    set_zoom (FK_ZOOM_VIEW (widget), 0);
  else
    zoom_by (FK_ZOOM_VIEW (widget), g_str_equal (action, "view.zoom-in") ? 1 : -1);
}

static void
on_drag (FkZoomView *self, const FkDrag *drag)
{
  FkArea place = place_of (self);
  FkArea view = fk_picture_area_visible (self->area);
  if (drag->phase == FK_DRAG_BEGIN && self->image != NULL
      && fk_area_contains (place, drag->at.x, drag->at.y)) {
    g_signal_emit (self, clicked_signal, 0, (int) ((drag->at.x - place.x) / zoom_of (self)),
                   (int) ((drag->at.y - place.y) / zoom_of (self)));
  } else if (drag->phase == FK_DRAG_MOVE) {
    view.x += drag->start.x - drag->at.x;
    view.y += drag->start.y - drag->at.y;
    fk_picture_area_reveal (self->area, view);
  }
}

void
fk_zoom_view_show (FkZoomView *self, FkRaster *image)
{
  g_autoptr (FkRaster) previous = self->image;
  self->image = image != NULL ? cairo_surface_reference (image) : NULL;
  update (self);
}

static void
fk_zoom_view_finalize (GObject *object)
{
  g_clear_pointer (&FK_ZOOM_VIEW (object)->image, cairo_surface_destroy);
  G_OBJECT_CLASS (fk_zoom_view_parent_class)->finalize (object);
}

static void
fk_zoom_view_class_init (FkZoomViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_zoom_view_finalize;
  clicked_signal = g_signal_new ("clicked", FK_TYPE_ZOOM_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_install_action (widget, "view.zoom-in", NULL, activate_zoom);
  gtk_widget_class_install_action (widget, "view.zoom-out", NULL, activate_zoom);
  gtk_widget_class_install_action (widget, "view.fit", NULL, activate_zoom);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_plus, 0, "view.zoom-in", NULL);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_equal, 0, "view.zoom-in", NULL);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_minus, 0, "view.zoom-out", NULL);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/import/zoom-view.ui");
  gtk_widget_class_bind_template_child (widget, FkZoomView, area);
  gtk_widget_class_bind_template_child (widget, FkZoomView, percent);
  gtk_widget_class_bind_template_callback (widget, draw);
  gtk_widget_class_bind_template_callback (widget, update);
  gtk_widget_class_bind_template_callback (widget, on_drag);
  gtk_widget_class_bind_template_callback (widget, zoom_by);
}

static void
fk_zoom_view_init (FkZoomView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
