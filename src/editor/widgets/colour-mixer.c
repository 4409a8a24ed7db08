#include "editor/widgets/colour-mixer.h"

#include "editor/widgets/board.h"
#include "editor/widgets/widgets.h"
#include "model/art/palettes.h"

enum { N_CHANNELS = 3, SAMPLE_HEIGHT = 32 };

struct FkColourMixer {
  FkPanel panel;
  FkColour colour;
  FkColourMixed mixed;
  gpointer owner;
  FkBoard *sample;
  GtkWidget *hex, *sliders[N_CHANNELS];
  FkDocument *in_gesture; /* while a slider is held */
};

static int
depth (FkColourMixer *self)
{
  return fk_session_target (self->panel.session)->channel_bits;
}

static void
show (FkColourMixer *self)
{
  int channels[N_CHANNELS];
  fk_colour_to_channels (self->colour, depth (self), channels);
  for (int c = 0; c < N_CHANNELS; c++) {
    gtk_range_set_range (GTK_RANGE (self->sliders[c]), 0, (1 << depth (self)) - 1);
    fk_show_number (self->sliders[c], channels[c]);
  }
  g_autofree char *hex = depth (self) > 4
                             ? g_strdup_printf ("#%06X", self->colour)
                             : g_strdup_printf ("$%X%X%X", channels[0], channels[1], channels[2]);
  fk_show_text (self->hex, hex);
  fk_board_set_size (self->sample, 0, SAMPLE_HEIGHT);
}

static void
draw (gpointer mixer, cairo_t *cr, FkArea visible)
{
  FkColourMixer *self = mixer;
  fk_fill_area (cr, visible, fk_target_colour (fk_session_target (self->panel.session), self->colour), 1);
}

static void
set_colour (FkColourMixer *self, FkColour colour)
{
  self->colour = colour;
  self->mixed (self->owner, colour);
}

/* The other two channels keep all their bits, for the targets that show them. */
static void
on_slide (FkColourMixer *self, const FkValue *value)
{
  FkColour grey =
      fk_colour_from_channels ((int[]){ value->number, value->number, value->number }, depth (self));
  FkColour channel = 0xff0000 >> 8 * value->tag;
  set_colour (self, (self->colour & ~channel) | (grey & channel));
}

static void
on_hex (FkColourMixer *self, const FkValue *value)
{
  FkColour colour = 0;
  if (fk_colour_parse (value->text, depth (self), &colour, &self->panel.error))
    set_colour (self, colour);
}

static void
let_go (FkColourMixer *self)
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
    let_go (self);
  } else if ((type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) && self->in_gesture == NULL) {
    self->in_gesture = g_object_ref (fk_panel_document (self));
    fk_document_begin (self->in_gesture, _ ("Change Colour"));
  }
  return GDK_EVENT_PROPAGATE;
}

static GtkWidget *
build_slider (FkColourMixer *self, int channel)
{
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 1);
  g_object_set (slider, "draw-value", TRUE, "value-pos", GTK_POS_RIGHT, "round-digits", 0, NULL);
  fk_mute_controllers (slider, GTK_TYPE_EVENT_CONTROLLER_SCROLL); /* the wheel scrolls the page */
  GtkEventController *events = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_slider_event), self);
  g_signal_connect_swapped (slider, "unmap", G_CALLBACK (let_go), self);
  gtk_widget_add_controller (slider, events);
  return FK_BIND (self, slider, on_slide, channel);
}

FkColourMixer *
fk_colour_mixer_new (FkSession *session, FkColourMixed mixed, gpointer owner)
{
  static const char *const names[N_CHANNELS] = { N_ ("Red"), N_ ("Green"), N_ ("Blue") };
  static const FkPanelClass class = { sizeof (FkColourMixer), "edited::project", FK_PANEL_FUNC (show) };
  static const FkBoardFuncs funcs = { draw };
  FkColourMixer *self = fk_panel_new (&class, session);
  self->mixed = mixed;
  self->owner = owner;
  GtkWidget *form = fk_form_new ();
  gtk_grid_set_row_spacing (GTK_GRID (form), 0);
  for (int c = 0; c < N_CHANNELS; c++)
    self->sliders[c] =
        fk_form_add (form, _ (names[c]), build_slider (self, c), _ ("In the steps that the target can show"));
  self->sample = fk_board_new (self, &funcs, _ ("Colour sample"), _ ("The colour as the target shows it"));
  self->hex = FK_BIND (self, fk_entry (_ ("Colour value"), 8), on_hex, 0);
  gtk_widget_set_tooltip_text (self->hex, _ ("The colour as $RGB or #RRGGBB"));
  gtk_box_set_spacing (
      GTK_BOX (
          fk_panel_add (self, fk_row (fk_column (GTK_WIDGET (self->sample), self->hex, NULL), form, NULL))),
      FK_SPACING);
  return self;
}

GtkWidget *
fk_colour_mixer_widget (FkColourMixer *self)
{
  return self->panel.root;
}

void
fk_colour_mixer_show (FkColourMixer *self, FkColour colour)
{
  if (self->colour != colour)
    fk_panel_settle (self);
  self->colour = colour;
}
