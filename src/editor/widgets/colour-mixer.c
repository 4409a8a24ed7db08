#include "editor/widgets/colour-mixer.h"

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/widgets/picture-area.h"
#include "editor/widgets/text-entry.h"
#include "model/art/palettes.h"

enum { N_CHANNELS = 3 };

struct _FkColourMixer {
  FkSessionBox parent;
  GtkWidget *sample;
  FkTextEntry *hex;
  GtkRange *sliders[N_CHANNELS];

  FkColour colour;
  gboolean is_updating;
  FkDocument *in_gesture; /* while a slider is held */
};

G_DEFINE_FINAL_TYPE (FkColourMixer, fk_colour_mixer, FK_TYPE_SESSION_BOX)

static guint changed_signal;

static int
depth (FkColourMixer *self)
{
  return fk_session_target (fk_session_of (self))->channel_bits;
}

static void
update (FkColourMixer *self)
{
  int channels[N_CHANNELS];
  fk_colour_to_channels (self->colour, depth (self), channels);
  self->is_updating = TRUE;
  for (int c = 0; c < N_CHANNELS; c++) {
    gtk_range_set_range (self->sliders[c], 0, (1 << depth (self)) - 1);
    gtk_range_set_value (self->sliders[c], channels[c]);
  }
  self->is_updating = FALSE;
  g_autofree char *hex = depth (self) > 4
                             ? g_strdup_printf ("#%06X", self->colour)
                             : g_strdup_printf ("$%X%X%X", channels[0], channels[1], channels[2]);
  fk_text_entry_set_value (self->hex, hex);
  gtk_widget_queue_draw (self->sample);
}

FkColour
fk_colour_mixer_colour (FkColourMixer *self)
{
  return self->colour;
}

void
fk_colour_mixer_set_colour (FkColourMixer *self, FkColour colour)
{
  self->colour = colour;
  update (self);
}

static void
draw_sample (FkColourMixer *self, cairo_t *cr, const FkArea *visible)
{
  fk_fill_area (cr, *visible, fk_target_colour (fk_session_target (fk_session_of (self)), self->colour), 1);
}

static void
mix (FkColourMixer *self, FkColour colour)
{
  fk_colour_mixer_set_colour (self, colour);
  if (fk_session_window (fk_session_of (self)) != NULL)
    g_signal_emit (self, changed_signal, 0);
}

/* The other two channels keep all their bits, for the targets that show them. */
static void
on_slide (FkColourMixer *self, GtkRange *slider)
{
  int level = (int) gtk_range_get_value (slider);
  for (int c = 0; c < N_CHANNELS && !self->is_updating; c++)
    if (slider == self->sliders[c]) {
      FkColour grey = fk_colour_from_channels ((int[]){ level, level, level }, depth (self));
      FkColour channel = 0xff0000 >> 8 * c;
      mix (self, (self->colour & ~channel) | (grey & channel));
    }
}

static void
on_hex (FkColourMixer *self)
{
  g_autoptr (GError) error = NULL;
  FkColour colour = 0;
  if (fk_colour_parse (fk_text_entry_value (self->hex), depth (self), &colour, &error)) {
    mix (self, colour);
  } else {
    fk_session_notice (fk_session_of (self), "%s", error->message);
    update (self);
  }
}

static void
end_gesture (FkColourMixer *self)
{
  if (self->in_gesture != NULL)
    fk_document_commit (self->in_gesture);
  g_clear_object (&self->in_gesture);
}

/* A slider claims its clicks, so no gesture of ours would hear of the release. */
static gboolean
on_slider_event (FkColourMixer *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  if (type == GDK_BUTTON_RELEASE || type == GDK_GRAB_BROKEN || type == GDK_TOUCH_END
      || type == GDK_TOUCH_CANCEL) {
    end_gesture (self);
  } else if ((type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) && self->in_gesture == NULL) {
    self->in_gesture = g_object_ref (fk_document_of (self));
    fk_document_begin (self->in_gesture, _ ("Change Colour"));
  }
  return GDK_EVENT_PROPAGATE;
}

static void
set_up_slider (FkColourMixer *self, GtkRange *slider)
{
  g_object_set (slider, "draw-value", TRUE, "value-pos", GTK_POS_RIGHT, "digits", 0, NULL);
  gtk_range_set_increments (slider, 1, 4);
  fk_mute_controllers (GTK_WIDGET (slider),
                       GTK_TYPE_EVENT_CONTROLLER_SCROLL); /* the wheel scrolls the page */
  g_signal_connect_swapped (slider, "value-changed", G_CALLBACK (on_slide), self);
  g_signal_connect_swapped (slider, "unmap", G_CALLBACK (end_gesture), self);

  GtkEventController *events = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_slider_event), self);
  gtk_widget_add_controller (GTK_WIDGET (slider), events);
}

static void
fk_colour_mixer_set_up (FkSessionBox *self, FkSession *session)
{
  fk_session_watch (session, "edited::project", G_CALLBACK (update), self);
}

static void
fk_colour_mixer_class_init (FkColourMixerClass *class)
{
  static const char *const sliders[N_CHANNELS] = { "red", "green", "blue" };
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_colour_mixer_set_up;
  changed_signal =
      g_signal_new ("changed", FK_TYPE_COLOUR_MIXER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/widgets/colour-mixer.ui");
  gtk_widget_class_bind_template_child (widget, FkColourMixer, sample);
  gtk_widget_class_bind_template_child (widget, FkColourMixer, hex);
  for (int c = 0; c < N_CHANNELS; c++)
    gtk_widget_class_bind_template_child_full (widget, sliders[c], FALSE,
                                               G_STRUCT_OFFSET (FkColourMixer, sliders[c]));
  gtk_widget_class_bind_template_callback (widget, draw_sample);
  gtk_widget_class_bind_template_callback (widget, on_hex);
}

static void
fk_colour_mixer_init (FkColourMixer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int c = 0; c < N_CHANNELS; c++)
    set_up_slider (self, self->sliders[c]);
}
