#include "editor/art/thumbnails.h"

#include <math.h>

#include "editor/widgets/board.h"
#include "editor/widgets/widgets.h"
#include "model/art/edit.h"
#include "model/objects.h"
#include "model/render/render.h"

enum { MOST_ZOOM = 3, BORDER = 2, LARGEST_SAMPLE = 128 };

double
fk_zoom_to_fit (int width, int height, FkArea room, int most)
{
  double zoom = MIN ((double) room.width / width, (double) room.height / height);
  return zoom >= 1 ? MIN (floor (zoom), most) : zoom;
}

void
fk_draw_thumbnail (cairo_t *cr, const FkPicture *picture, const FkPalette *palette, FkArea room)
{
  double zoom = fk_zoom_to_fit (picture->width, picture->height, room, MOST_ZOOM);
  fk_draw_picture (cr, picture, palette, room.x + floor ((room.width - zoom * picture->width) / 2),
                   room.y + floor ((room.height - zoom * picture->height) / 2), zoom);
}

typedef struct {
  FkPanel panel;
  int size;
  GtkWidget *buttons;
  FkRaster *samples[FK_N_PLOTTERS];
} Strip;

/* Across the ground under the level's start, where a shadow has something to fall on. */
static FkRaster *
render_sample (FkDocument *document, const FkLevel *level, const FkFit *fit, const FkPicture *frame,
               FkPlotter plotter, int side)
{
  FkArea area = { level->start_x - side / 2, level->start_y - side / 2, side, side };
  FkRenderPlot plot = { frame, area.x + (side - frame->width) / 2, area.y + (side - frame->height) / 2,
                        plotter, FK_PRIORITIES - 1 };
  g_autoptr (GArray) plots = g_array_append_val (g_array_new (FALSE, FALSE, sizeof plot), plot);
  g_autofree guint8 *indices = g_malloc ((gsize) side * (gsize) side);
  fk_render (document, level, &(FkRenderOptions){ .fit = fit, .plots = plots }, area, indices);

  FkRaster *image = fk_raster_new (side, side);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);
  for (int i = 0; i < side * side; i++)
    pixels[i] = 0xff000000 | fit->colours[indices[i]];
  cairo_surface_mark_dirty (image);
  return image;
}

static void
render_samples (Strip *self, const FkLevel *level, const FkSprite *sprite)
{
  FkDocument *document = fk_panel_document (self);
  const FkPicture *frame = g_array_index (sprite->frames, FkFrame, fk_sprite_rest_frame (sprite)).picture;
  int needed = MIN (MAX (frame->width, frame->height) + BORDER, LARGEST_SAMPLE);
  int zoom = MIN (self->size / needed, MOST_ZOOM);
  FkFit fit;
  if (!fk_fit_level (document, level, fk_session_target (self->panel.session), TRUE, &fit, NULL, NULL))
    fk_fit_source (document, level, &fit);
  for (FkPlotter plotter = 0; plotter < FK_N_PLOTTERS; plotter++)
    self->samples[plotter] =
        render_sample (document, level, &fit, frame, plotter, zoom > 0 ? self->size / zoom : needed);
}

static void
clear (Strip *self)
{
  for (FkPlotter plotter = 0; plotter < FK_N_PLOTTERS; plotter++)
    g_clear_pointer (&self->samples[plotter], cairo_surface_destroy);
}

static void
show (Strip *self)
{
  const FkObjectType *type = fk_session_object_type (self->panel.session);
  const FkLevel *level = fk_session_level (self->panel.session);
  const FkSprite *sprite = type != NULL ? fk_resolve_type (fk_panel_document (self), type).sprite : NULL;
  clear (self);
  if (sprite != NULL && level != NULL)
    render_samples (self, level, sprite);

  gtk_widget_set_sensitive (self->buttons, sprite != NULL);
  for (int plotter = 0; plotter < FK_N_PLOTTERS; plotter++) {
    GtkWidget *button = fk_nth_child (self->buttons, plotter);
    fk_show_number (button, type != NULL && type->plotter == plotter);
    gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (button)));
  }
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer slot)
{
  FkRaster *sample = *(FkRaster **) slot;
  FkArea whole = { 0, 0, width, height };
  if (sample == NULL) {
    fk_fill_area (cr, whole, 0x808080, 0.15);
    return;
  }
  int side = cairo_image_surface_get_width (sample);
  fk_draw_crisp (cr, sample, 0, 0, fk_zoom_to_fit (side, side, whole, MOST_ZOOM));
  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (gtk_widget_get_parent (GTK_WIDGET (area)))))
    fk_draw_border (cr, whole, FK_SELECTION_COLOUR);
}

static void
on_plotter (Strip *self, const FkValue *value)
{
  if (fk_session_object_type (self->panel.session) == NULL)
    return;
  FkObjectType *type = fk_record_copy (fk_session_object_type (self->panel.session));
  type->plotter = value->tag;
  fk_edit_replace (fk_panel_document (self), _ ("Set Plotter"), type);
}

GtkWidget *
fk_plotter_strip_new (FkSession *session, int size)
{
  static const FkPanelClass class = {
    sizeof (Strip),
    FK_WATCH_COLOURS " edited::project edited::sprite edited::object_type notify::object-type",
    FK_PANEL_FUNC (show),
    FK_PANEL_FUNC (clear),
  };
  Strip *self = fk_panel_new (&class, session);
  self->size = size;
  self->buttons = fk_panel_add (self, g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL));
  gtk_widget_add_css_class (self->buttons, "plotters");
  for (int plotter = 0; plotter < FK_N_PLOTTERS; plotter++) {
    GtkWidget *sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size,
                                      "halign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_sample, &self->samples[plotter], NULL);
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", sample, "has-frame", FALSE,
                                      "focus-on-click", FALSE, NULL);
    g_autofree char *name = g_strdup_printf (_ ("Plotter: %s"), _ (fk_plotter_labels[plotter]));
    gtk_box_append (GTK_BOX (self->buttons),
                    fk_describe (FK_BIND (self, button, on_plotter, plotter), name, NULL));
  }
  return self->panel.root;
}
