#include "editor/preview/meter.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/drawing.h"
#include "editor/preview/live.h"

enum { ALL_PHASES = FK_N_PHASES, UPDATES_A_SECOND = 5 };

static const char *const phase_names[FK_N_PHASES] = {
  [FK_PHASE_OBJECTS] = N_ ("Objects"),     [FK_PHASE_SCROLL] = N_ ("Scrolling"),
  [FK_PHASE_ANIMATION] = N_ ("Animation"), [FK_PHASE_RESTORATION] = N_ ("Restoration"),
  [FK_PHASE_PLOTTING] = N_ ("Plotting"),
};

/* The hue that the machine shows for it, but bright enough for either theme. */
static FkColour
colour_of (int phase)
{
  FkColour colour = 0;
  for (int shift = 8; shift >= 0; shift -= 4)
    colour = colour << 8 | (fk_phase_colour (phase) >> shift & 15 ? 0xdd : 0x44);
  return colour;
}

/* Fifty readings a second cannot be read, so a meter shows the busiest frame of each fifth of one. */
struct _FkMeter {
  FkSessionBox parent;
  int phase; /* or ALL_PHASES */
  GtkWidget *name, *bar, *figure;
  FkPreviewState busiest, shown;
  gint64 next_update;
};

G_DEFINE_FINAL_TYPE (FkMeter, fk_meter, FK_TYPE_SESSION_BOX)

static gboolean
counts (const FkMeter *self, int phase)
{
  return self->phase == ALL_PHASES || self->phase == phase;
}

static double
lines_of (const FkMeter *self, const FkPreviewState *state)
{
  double lines = 0;
  for (int phase = 0; phase < FK_N_PHASES; phase++)
    lines += counts (self, phase) ? state->phase_lines[phase] : 0;
  return lines;
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const FkMeter *self = data;
  fk_set_colour (cr, 0x808080, 0.25);
  cairo_paint (cr);

  double scale = width / MAX (MAX (self->shown.frame_lines, lines_of (self, &self->shown)), 1);
  double lines = 0;
  for (int phase = 0; phase < FK_N_PHASES; phase++) {
    double left = ceil (lines * scale);
    lines += counts (self, phase) ? self->shown.phase_lines[phase] : 0;
    fk_set_colour (cr, colour_of (phase), 1);
    cairo_rectangle (cr, left, 0, ceil (lines * scale) - left, height);
    cairo_fill (cr);
  }
  if (lines > self->shown.frame_lines) {
    cairo_move_to (cr, self->shown.frame_lines * scale, 0);
    cairo_rel_line_to (cr, 0, height);
    fk_stroke_outlined (cr, 0xffffff, 2);
  }
}

static void
show_figure (const FkMeter *self, gboolean has_own_game)
{
  int lines = (int) lround (lines_of (self, &self->shown));
  g_autofree char *text = NULL;
  if (self->phase != ALL_PHASES)
    text = g_strdup_printf ("%d", lines);
  else if (has_own_game)
    /* Translators: raster lines that a frame takes without the game's own code, and may take. */
    text = g_strdup_printf (_ ("Engine alone: %d of %d lines"), lines, self->shown.frame_lines);
  else
    /* Translators: raster lines that a frame takes, and may take. */
    text = g_strdup_printf (_ ("Estimate: %d of %d lines"), lines, self->shown.frame_lines);
  gtk_label_set_label (GTK_LABEL (self->figure), self->shown.frame_lines > 0 ? text : "");
  if (lines > self->shown.frame_lines)
    gtk_widget_add_css_class (self->figure, "error");
  else
    gtk_widget_remove_css_class (self->figure, "error");
}

static void
on_frame (FkLive *live, FkMeter *self)
{
  const FkSnapshot *frame = fk_live_snapshot (live);
  FkPreviewState state = frame != NULL ? frame->state : (FkPreviewState){ 0 };
  gboolean at_once = frame == NULL || fk_live_is_on (live, FK_LIVE_PAUSED);
  if (fk_live_is_redrawing (live))
    return;
  if (at_once || lines_of (self, &state) >= lines_of (self, &self->busiest))
    self->busiest = state;
  if (!at_once && g_get_monotonic_time () < self->next_update)
    return;

  if (lines_of (self, &self->busiest) != lines_of (self, &self->shown))
    gtk_widget_queue_draw (self->bar);
  self->shown = self->busiest;
  self->busiest = (FkPreviewState){ 0 };
  self->next_update = g_get_monotonic_time () + G_USEC_PER_SEC / UPDATES_A_SECOND;
  show_figure (self, fk_live_game_run (live) != NULL);
}

static char *
describe_colours (void)
{
  g_autofree char *opening = g_markup_escape_text (
      _ ("An estimate of the raster lines that each phase of a frame takes on the machine. Past the "
         "frame's own lines, the machine repeats a frame. For your own game it counts only the engine's "
         "work, and none of your code."),
      -1);
  GString *markup = g_string_new (opening);
  for (int phase = 0; phase < FK_N_PHASES; phase++) {
    g_autofree char *line = g_markup_printf_escaped ("\n<span color='#%06x'>■</span> %s", colour_of (phase),
                                                     _ (phase_names[phase]));
    g_string_append (markup, line);
  }
  return g_string_free (markup, FALSE);
}

static void
fk_meter_set_up (FkSessionBox *box, FkSession *session)
{
  g_signal_connect_object (fk_live_of (session), "frame", G_CALLBACK (on_frame), box, G_CONNECT_DEFAULT);
}

static void
fk_meter_class_init (FkMeterClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_meter_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/preview/meter.ui");
  gtk_widget_class_bind_template_child (widget, FkMeter, name);
  gtk_widget_class_bind_template_child (widget, FkMeter, bar);
  gtk_widget_class_bind_template_child (widget, FkMeter, figure);
}

static void
fk_meter_init (FkMeter *self)
{
  g_autofree char *tooltip = describe_colours ();
  self->phase = ALL_PHASES;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_tooltip_markup (GTK_WIDGET (self), tooltip);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->bar), draw_bar, self, NULL);
}

GtkWidget *
fk_meter_new_for_phase (FkSession *session, int phase, GtkSizeGroup *names)
{
  FkMeter *self = g_object_new (FK_TYPE_METER, "session", session, "has-tooltip", FALSE, NULL);
  self->phase = phase;
  g_object_set (self->name, "label", _ (phase_names[phase]), "visible", TRUE, NULL);
  gtk_size_group_add_widget (names, self->name);
  gtk_label_set_width_chars (GTK_LABEL (self->figure), 4);
  return GTK_WIDGET (self);
}
