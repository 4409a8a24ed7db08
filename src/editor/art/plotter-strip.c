#include "editor/art/plotter-strip.h"

#include <glib/gi18n.h>

#include "editor/art/thumbnails.h"
#include "editor/controls.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/type-labels.h"
#include "model/art/edit.h"
#include "model/objects.h"
#include "model/render/render.h"

enum { MOST_ZOOM = 3, BORDER = 2, LARGEST_SAMPLE = 128 };

struct _FkPlotterStrip {
  FkSessionBox parent;
  int size;
  GtkToggleButton *buttons[FK_N_PLOTTERS];
  FkRaster *samples[FK_N_PLOTTERS];
};

G_DEFINE_FINAL_TYPE (FkPlotterStrip, fk_plotter_strip, FK_TYPE_SESSION_BOX)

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
render_samples (FkPlotterStrip *self, const FkLevel *level, const FkSprite *sprite)
{
  FkDocument *document = fk_document_of (self);
  const FkPicture *frame = g_array_index (sprite->frames, FkFrame, fk_sprite_rest_frame (sprite)).picture;
  int needed = MIN (MAX (frame->width, frame->height) + BORDER, LARGEST_SAMPLE);
  int zoom = MIN (self->size / needed, MOST_ZOOM);
  FkFit fit;
  if (!fk_fit_level (document, level, fk_session_target (fk_session_of (self)), TRUE, &fit, NULL, NULL))
    fk_fit_source (document, level, &fit);
  for (FkPlotter plotter = 0; plotter < FK_N_PLOTTERS; plotter++)
    self->samples[plotter] =
        render_sample (document, level, &fit, frame, plotter, zoom > 0 ? self->size / zoom : needed);
}

static void
clear_samples (FkPlotterStrip *self)
{
  for (FkPlotter plotter = 0; plotter < FK_N_PLOTTERS; plotter++)
    g_clear_pointer (&self->samples[plotter], cairo_surface_destroy);
}

static void
update (FkPlotterStrip *self)
{
  const FkObjectType *type = fk_session_object_type (fk_session_of (self));
  const FkLevel *level = fk_session_level (fk_session_of (self));
  const FkSprite *sprite = type != NULL ? fk_resolve_type (fk_document_of (self), type).sprite : NULL;
  clear_samples (self);
  if (sprite != NULL && level != NULL)
    render_samples (self, level, sprite);

  gtk_widget_set_sensitive (GTK_WIDGET (self), sprite != NULL);
  for (int plotter = 0; plotter < FK_N_PLOTTERS; plotter++) {
    gtk_toggle_button_set_active (self->buttons[plotter], type != NULL && type->plotter == plotter);
    gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (self->buttons[plotter])));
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
on_clicked (FkPlotterStrip *self, GtkWidget *button)
{
  if (fk_session_object_type (fk_session_of (self)) == NULL)
    return;
  FkObjectType *type = fk_record_copy (fk_session_object_type (fk_session_of (self)));
  type->plotter = (int) fk_row_index (button);
  fk_edit_replace (fk_document_of (self), _ ("Set Plotter"), type);
}

static void
fk_plotter_strip_set_up (FkSessionBox *box, FkSession *session)
{
  FkPlotterStrip *self = FK_PLOTTER_STRIP (box);
  for (int plotter = 0; plotter < FK_N_PLOTTERS; plotter++) {
    GtkDrawingArea *sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", self->size,
                                           "content-height", self->size, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func (sample, draw_sample, &self->samples[plotter], NULL);
    self->buttons[plotter] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", sample, "has-frame", FALSE,
                                           "focus-on-click", FALSE, "group", self->buttons[0], NULL);
    g_signal_connect_swapped (self->buttons[plotter], "clicked", G_CALLBACK (on_clicked), self);
    g_autofree char *name = g_strdup_printf (_ ("Plotter: %s"), fk_plotter_label (plotter));
    gtk_box_append (GTK_BOX (self), fk_describe (GTK_WIDGET (self->buttons[plotter]), name, NULL));
  }
  fk_session_watch_while_mapped (
      session, FK_WATCH_COLOURS " edited::project edited::sprite edited::object_type notify::object-type",
      G_CALLBACK (update), self);
}

static void
fk_plotter_strip_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  FK_PLOTTER_STRIP (object)->size = g_value_get_int (value);
}

static void
fk_plotter_strip_finalize (GObject *object)
{
  clear_samples (FK_PLOTTER_STRIP (object));
  G_OBJECT_CLASS (fk_plotter_strip_parent_class)->finalize (object);
}

static void
fk_plotter_strip_class_init (FkPlotterStripClass *class)
{
  G_OBJECT_CLASS (class)->set_property = fk_plotter_strip_set_property;
  G_OBJECT_CLASS (class)->finalize = fk_plotter_strip_finalize;
  FK_SESSION_BOX_CLASS (class)->set_up = fk_plotter_strip_set_up;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1,
                                   g_param_spec_int ("size", NULL, NULL, 1, G_MAXINT, 1, G_PARAM_WRITABLE));
}

static void
fk_plotter_strip_init (FkPlotterStrip *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "plotters");
}
