/* What changes with each frame is a GtkInscription. A label would lay the window out fifty times a second. */
#include "editor/preview/barrel-inspector.h"

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/drawing.h"
#include "editor/preview/sprite-channels.h"
#include "preview/inspector.h"

enum { SPARE_CHARS = 5 }; /* widths are counted in the narrower interface font */

static const struct {
  const char *name;
  FkColour colour;
} marks[] = {
  /* Translators: a noun: the raster line at which the barrel wraps round. */
  [FK_MARK_SPLIT] = { N_ ("Split"), 0xff4d4d },
  [FK_MARK_SLIDE] = { N_ ("Sideways slide"), 0xffe14d },
  [FK_MARK_ENTERING] = { N_ ("Entering tiles"), 0x5ce1ff },
  [FK_MARK_RESTORED] = { N_ ("Restored"), 0x6dff6d },
};

typedef struct {
  GtkWidget *box, *title, *area;
  const FkBufferPicture *picture;
} BufferView;

struct _FkBarrelInspector {
  FkSessionBox parent;
  FkLive *live;
  GtkWidget *legend, *buffers;
  GPtrArray *pictures; /* FkBufferPicture, which the views show */
  GPtrArray *views;    /* BufferView, each owned by its drawing area */
  GtkWidget *list_title, *list;
  GtkWidget *channels_box, *channels;
};

G_DEFINE_FINAL_TYPE (FkBarrelInspector, fk_barrel_inspector, FK_TYPE_SESSION_BOX)

static void
draw_mark (cairo_t *cr, const FkMark *mark)
{
  cairo_rectangle (cr, mark->x + 0.5, mark->y + 0.5, MAX (mark->width - 1, 0), MAX (mark->height - 1, 0));
  fk_set_colour (cr, marks[mark->kind].colour, 0.25);
  cairo_fill_preserve (cr);
  fk_set_colour (cr, marks[mark->kind].colour, 1);
  cairo_set_line_width (cr, mark->kind == FK_MARK_SPLIT || mark->kind == FK_MARK_SLIDE ? 3 : 1);
  cairo_stroke (cr);
}

static void
draw_buffer (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const FkBufferPicture *picture = ((BufferView *) data)->picture;
  /* GTK keeps what is drawn for later, so Cairo must have the pixels to itself. */
  g_autoptr (FkRaster) image = fk_raster_new (picture->width, picture->height);
  cairo_surface_flush (image);
  memcpy (cairo_image_surface_get_data (image), picture->pixels,
          sizeof (guint32) * (gsize) picture->width * (gsize) picture->height);
  cairo_surface_mark_dirty (image);
  fk_draw_crisp (cr, image, 0, 0, 1);

  for (guint i = 0; i < picture->marks->len; i++)
    draw_mark (cr, &g_array_index (picture->marks, FkMark, i));
}

static void
add_view (FkBarrelInspector *self)
{
  BufferView *view = g_new0 (BufferView, 1);
  view->box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", FK_SPACING / 2, NULL);
  view->title = gtk_inscription_new (NULL);
  gtk_widget_add_css_class (view->title, "heading");
  view->area = g_object_new (GTK_TYPE_DRAWING_AREA, "halign", GTK_ALIGN_START, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (view->area), draw_buffer, view, g_free);
  gtk_box_append (GTK_BOX (view->box), view->title);
  gtk_box_append (GTK_BOX (view->box), view->area);
  gtk_flow_box_append (GTK_FLOW_BOX (self->buffers), view->box);
  g_ptr_array_add (self->views, view);
}

static void
keep_views (FkBarrelInspector *self, guint n_views)
{
  while (self->views->len < n_views)
    add_view (self);
  while (self->views->len > n_views) {
    const BufferView *view = g_ptr_array_steal_index (self->views, self->views->len - 1);
    gtk_flow_box_remove (GTK_FLOW_BOX (self->buffers), view->box);
  }
}

static char *
describe_buffer (const FkBufferPicture *picture, guint number)
{
  if (picture->is_back)
    return g_strdup (_ ("Back playfield"));
  if (picture->is_pristine)
    return g_strdup_printf (_ ("Pristine buffer %u"), number);
  return g_strdup_printf (picture->is_shown ? _ ("Display buffer %u (shown)") : _ ("Display buffer %u"),
                          number);
}

static void
show_buffers (FkBarrelInspector *self, const FkSnapshot *frame)
{
  g_ptr_array_unref (self->pictures);
  self->pictures = frame != NULL ? g_ptr_array_ref (frame->buffers) : g_ptr_array_new ();
  keep_views (self, self->pictures->len);

  guint n_pristine = 0;
  for (guint i = 0; i < self->views->len; i++) {
    BufferView *view = self->views->pdata[i];
    view->picture = self->pictures->pdata[i];
    n_pristine += view->picture->is_pristine;

    g_autofree char *title =
        describe_buffer (view->picture, view->picture->is_pristine ? i + 1 : i + 1 - n_pristine);
    gtk_inscription_set_text (GTK_INSCRIPTION (view->title), title);
    gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (view->area), view->picture->width);
    gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (view->area), view->picture->height);
    gtk_widget_queue_draw (view->area);
  }
}

static void
show_listing (GtkInscription *list, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  guint widest = gtk_inscription_get_min_chars (list);
  for (guint i = 0; lines[i] != NULL; i++)
    widest = MAX (widest, (guint) strlen (lines[i]) + SPARE_CHARS);
  gtk_inscription_set_min_chars (list, widest);
  gtk_inscription_set_min_lines (list, MAX (gtk_inscription_get_min_lines (list), g_strv_length (lines)));
  gtk_inscription_set_text (list, text);
}

static void
update (FkBarrelInspector *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const FkSnapshot *frame = fk_live_snapshot (self->live);
  show_buffers (self, frame);

  gboolean has_copper = fk_session_target (fk_live_session (self->live))->has_copper;
  gtk_label_set_label (GTK_LABEL (self->list_title), has_copper ? _ ("Copper list") : _ ("Video registers"));
  show_listing (GTK_INSCRIPTION (self->list), frame != NULL ? frame->listing : "");

  g_autofree char *channels = fk_sprite_channels_describe (self->live);
  gtk_widget_set_visible (self->channels_box, *channels != '\0');
  show_listing (GTK_INSCRIPTION (self->channels), channels);
}

static void
on_mapping_changed (FkBarrelInspector *self)
{
  fk_live_set_inspecting (self->live, gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static char *
describe_marks (void)
{
  GString *markup = g_string_new (NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    g_autofree char *entry = g_markup_printf_escaped ("<span color='#%06x'>■</span>\u00a0%s    ",
                                                      marks[i].colour, _ (marks[i].name));
    g_string_append (markup, entry);
  }
  return g_string_free (markup, FALSE);
}

static void
fk_barrel_inspector_set_up (FkSessionBox *box, FkSession *session)
{
  FK_BARREL_INSPECTOR (box)->live = fk_live_of (session);
  g_signal_connect_object (fk_live_of (session), "frame", G_CALLBACK (update), box, G_CONNECT_SWAPPED);
  g_signal_connect_after (box, "map", G_CALLBACK (on_mapping_changed), NULL);
  g_signal_connect_after (box, "unmap", G_CALLBACK (on_mapping_changed), NULL);
}

static void
fk_barrel_inspector_finalize (GObject *object)
{
  FkBarrelInspector *self = FK_BARREL_INSPECTOR (object);
  g_ptr_array_unref (self->views);
  g_ptr_array_unref (self->pictures);
  G_OBJECT_CLASS (fk_barrel_inspector_parent_class)->finalize (object);
}

static void
fk_barrel_inspector_class_init (FkBarrelInspectorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_barrel_inspector_finalize;
  FK_SESSION_BOX_CLASS (class)->set_up = fk_barrel_inspector_set_up;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/preview/barrel-inspector.ui");
  gtk_widget_class_bind_template_child (widget, FkBarrelInspector, legend);
  gtk_widget_class_bind_template_child (widget, FkBarrelInspector, buffers);
  gtk_widget_class_bind_template_child (widget, FkBarrelInspector, list_title);
  gtk_widget_class_bind_template_child (widget, FkBarrelInspector, list);
  gtk_widget_class_bind_template_child (widget, FkBarrelInspector, channels_box);
  gtk_widget_class_bind_template_child (widget, FkBarrelInspector, channels);
}

static void
fk_barrel_inspector_init (FkBarrelInspector *self)
{
  self->pictures = g_ptr_array_new ();
  self->views = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_autoptr (PangoAttrList) font = pango_attr_list_new ();
  pango_attr_list_insert (font, pango_attr_family_new ("monospace"));
  gtk_inscription_set_attributes (GTK_INSCRIPTION (self->list), font);
  gtk_inscription_set_attributes (GTK_INSCRIPTION (self->channels), font);
  g_autofree char *legend = describe_marks ();
  gtk_label_set_markup (GTK_LABEL (self->legend), legend);
}
