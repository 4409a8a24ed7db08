#include <glib/gi18n.h>
#include <math.h>

#include "editor/controls.h"
#include "editor/drawing.h"
#include "editor/preview/readouts.h"

enum { BAR_HEIGHT = 10, ALL_PHASES = FK_N_PHASES, UPDATES_A_SECOND = 5 };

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
typedef struct {
  int phase; /* or ALL_PHASES */
  GtkWidget *bar, *figure;
  FkPreviewState busiest, shown;
  gint64 next_update;
} Meter;

static gboolean
counts (const Meter *meter, int phase)
{
  return meter->phase == ALL_PHASES || meter->phase == phase;
}

static double
lines_of (const Meter *meter, const FkPreviewState *state)
{
  double lines = 0;
  for (int phase = 0; phase < FK_N_PHASES; phase++)
    lines += counts (meter, phase) ? state->phase_lines[phase] : 0;
  return lines;
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Meter *meter = data;
  fk_set_colour (cr, 0x808080, 0.25);
  cairo_paint (cr);

  double scale = width / MAX (MAX (meter->shown.frame_lines, lines_of (meter, &meter->shown)), 1);
  double lines = 0;
  for (int phase = 0; phase < FK_N_PHASES; phase++) {
    double left = ceil (lines * scale);
    lines += counts (meter, phase) ? meter->shown.phase_lines[phase] : 0;
    fk_set_colour (cr, colour_of (phase), 1);
    cairo_rectangle (cr, left, 0, ceil (lines * scale) - left, height);
    cairo_fill (cr);
  }
  if (lines > meter->shown.frame_lines) {
    cairo_move_to (cr, meter->shown.frame_lines * scale, 0);
    cairo_rel_line_to (cr, 0, height);
    fk_stroke_outlined (cr, 0xffffff, 2);
  }
}

static void
show_figure (const Meter *meter, gboolean has_own_game)
{
  int lines = (int) lround (lines_of (meter, &meter->shown));
  g_autofree char *text = NULL;
  if (meter->phase != ALL_PHASES)
    text = g_strdup_printf ("%d", lines);
  else if (has_own_game)
    /* Translators: raster lines that a frame takes without the game's own code, and may take. */
    text = g_strdup_printf (_ ("Engine alone: %d of %d lines"), lines, meter->shown.frame_lines);
  else
    /* Translators: raster lines that a frame takes, and may take. */
    text = g_strdup_printf (_ ("Estimate: %d of %d lines"), lines, meter->shown.frame_lines);
  gtk_label_set_label (GTK_LABEL (meter->figure), meter->shown.frame_lines > 0 ? text : "");
  if (lines > meter->shown.frame_lines)
    gtk_widget_add_css_class (meter->figure, "error");
  else
    gtk_widget_remove_css_class (meter->figure, "error");
}

static void
on_frame (FkLive *live, GObject *bar)
{
  Meter *meter = g_object_get_data (bar, "meter");
  const FkSnapshot *frame = fk_live_snapshot (live);
  FkPreviewState state = frame != NULL ? frame->state : (FkPreviewState){ 0 };
  gboolean at_once = frame == NULL || fk_live_is_on (live, FK_LIVE_PAUSED);
  if (!at_once && fk_live_is_redrawing (live))
    return;
  if (at_once || lines_of (meter, &state) >= lines_of (meter, &meter->busiest))
    meter->busiest = state;
  if (!at_once && g_get_monotonic_time () < meter->next_update)
    return;

  if (lines_of (meter, &meter->busiest) != lines_of (meter, &meter->shown))
    gtk_widget_queue_draw (meter->bar);
  meter->shown = meter->busiest;
  meter->busiest = (FkPreviewState){ 0 };
  meter->next_update = g_get_monotonic_time () + G_USEC_PER_SEC / UPDATES_A_SECOND;
  show_figure (meter, fk_live_game_run (live) != NULL);
}

/* Its bar owns it. */
static Meter *
new_meter (FkLive *live, int phase, int figure_width)
{
  Meter *meter = g_new0 (Meter, 1);
  meter->phase = phase;
  meter->figure = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", figure_width, NULL);
  meter->bar = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT, "hexpand", TRUE, "valign",
                             GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (meter->bar), draw_bar, meter, NULL);
  g_object_set_data_full (G_OBJECT (meter->bar), "meter", meter, g_free);
  g_signal_connect_object (live, "frame", G_CALLBACK (on_frame), meter->bar, G_CONNECT_DEFAULT);
  return meter;
}

static char *
describe_colours (void)
{
  g_autofree char *opening = g_markup_escape_text (
      _ ("An estimate of the raster lines that each phase of a frame takes on the machine. Past the "
         "frame's own lines, the machine repeats a frame. For your own game it counts only the engine's "
         "work, "
         "and none of your code."),
      -1);
  GString *markup = g_string_new (opening);
  for (int phase = 0; phase < FK_N_PHASES; phase++) {
    g_autofree char *line = g_markup_printf_escaped ("\n<span color='#%06x'>■</span> %s", colour_of (phase),
                                                     _ (phase_names[phase]));
    g_string_append (markup, line);
  }
  return g_string_free (markup, FALSE);
}

GtkWidget *
fk_meter_new (FkLive *live)
{
  const Meter *meter = new_meter (live, ALL_PHASES, 22);
  g_autofree char *tooltip = describe_colours ();
  GtkWidget *row =
      g_object_new (GTK_TYPE_BOX, "spacing", FK_SPACING, "margin-start", FK_SPACING, "margin-end", FK_SPACING,
                    "margin-bottom", FK_SPACING / 2, "tooltip-markup", tooltip, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (meter->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Frame time"), -1);
  gtk_box_append (GTK_BOX (row), meter->bar);
  gtk_box_append (GTK_BOX (row), meter->figure);
  return row;
}

GtkWidget *
fk_phase_meters_new (FkLive *live)
{
  GtkGrid *grid = GTK_GRID (fk_form_new ());
  for (int phase = 0; phase < FK_N_PHASES; phase++) {
    const Meter *meter = new_meter (live, phase, 4);
    gtk_grid_attach (grid,
                     g_object_new (GTK_TYPE_LABEL, "label", _ (phase_names[phase]), "xalign", 0.0, NULL), 0,
                     phase, 1, 1);
    gtk_grid_attach (grid, meter->bar, 1, phase, 1, 1);
    gtk_grid_attach (grid, meter->figure, 2, phase, 1, 1);
  }
  return GTK_WIDGET (grid);
}
