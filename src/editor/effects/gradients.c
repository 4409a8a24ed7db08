/* The level's gradients, and the stop that the session has chosen. The strip beside the preview shows them
 * all. */
#include "editor/effects/section.h"
#include "editor/widgets/board.h"
#include "editor/widgets/colour-choice.h"
#include "editor/widgets/colour-mixer.h"

enum { THUMBNAIL_WIDTH = 24, THUMBNAIL_HEIGHT = 20 };

typedef struct {
  FkSection section;
  GtkWidget *thumbnails, *empty, *details, *unseen;
  GtkWidget *entry, *on_map;
  GtkWidget *stop, *line, *remove_stop;
  FkColourMixer *mixer;
  GtkWidget *budget, *budget_bar, *budget_text;
} Gradients;

static FkSession *
session_of (Gradients *self)
{
  return self->section.panel.session;
}

static const FkGradient *
gradient_of (Gradients *self)
{
  return fk_session_gradient (session_of (self));
}

static FkStop
stop_of (Gradients *self)
{
  return fk_session_stop (session_of (self));
}

static gboolean
has_stop (Gradients *self)
{
  return gradient_of (self) != NULL && fk_gradient_n_stops (gradient_of (self)) > 0;
}

/* Edits. */

static void
on_thumbnail (Gradients *self, const FkValue *value)
{
  if ((guint) value->tag != stop_of (self).gradient)
    fk_session_set_stop (session_of (self), (FkStop){ .gradient = (guint) value->tag });
}

static void
on_add (Gradients *self, const FkValue *value)
{
  if (fk_section_level (self) != NULL
      && fk_gradient_add (fk_panel_document (self), fk_section_level (self)->record.id,
                          &self->section.panel.error))
    fk_session_set_stop (session_of (self),
                         (FkStop){ .gradient = fk_section_level (self)->gradients->len - 1 });
}

static void
on_remove (Gradients *self, const FkValue *value)
{
  if (gradient_of (self) != NULL)
    fk_gradient_remove (fk_panel_document (self), stop_of (self));
}

static void
on_entry (Gradients *self)
{
  if (gradient_of (self) != NULL)
    fk_gradient_set_entry (fk_panel_document (self), stop_of (self),
                           fk_colour_choice_get (FK_COLOUR_CHOICE (self->entry)), &self->section.panel.error);
  fk_panel_settle (self);
}

static void
on_fixing (Gradients *self, const FkValue *value)
{
  if (gradient_of (self) != NULL)
    fk_gradient_fix_to_map (fk_panel_document (self), stop_of (self), value->number);
}

static void
on_stop (Gradients *self, const FkValue *value)
{
  if (!has_stop (self))
    return;
  FkStop at = stop_of (self);
  at.stop = fk_gradient_stop_of_rank (gradient_of (self), (guint) value->number);
  fk_session_set_stop (session_of (self), at);
}

static void
on_line (Gradients *self, const FkValue *value)
{
  if (!has_stop (self))
    return;
  fk_stop_move (fk_panel_document (self), stop_of (self), value->number);
  fk_session_set_stop (session_of (self), stop_of (self));
}

static void
on_add_stop (Gradients *self, const FkValue *value)
{
  if (gradient_of (self) != NULL)
    fk_session_set_stop (session_of (self), fk_stop_add_beside (fk_panel_document (self), stop_of (self)));
}

static void
on_remove_stop (Gradients *self, const FkValue *value)
{
  FkStop at = stop_of (self);
  if (has_stop (self) && fk_stop_remove (fk_panel_document (self), &at, &self->section.panel.error))
    fk_session_set_stop (session_of (self), at);
}

static void
on_mixed (gpointer self, FkColourMixer *mixer)
{
  FkColour colour = fk_colour_mixer_colour (mixer);
  if (has_stop (self))
    fk_stop_set_colour (fk_panel_document (self), stop_of (self), colour);
}

/* Showing. */

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const FkLevel *level = fk_section_level (self);
  guint index = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (area), "index"));
  if (level == NULL || index >= level->gradients->len)
    return;
  const FkGradient *gradient = fk_list_item (level->gradients, index);
  int last_line = fk_gradient_n_lines (gradient, level) - 1;
  for (int y = 0; y < height && fk_gradient_n_stops (gradient) > 0; y++)
    fk_fill_area (cr, (FkArea){ 0, y, width, 1 }, fk_gradient_colour (gradient, y * last_line / (height - 1)),
                  1);
}

static GtkWidget *
make_thumbnail (gpointer self, int index)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_WIDTH, "content-height",
                                  THUMBNAIL_HEIGHT, NULL);
  g_object_set_data (G_OBJECT (area), "index", GINT_TO_POINTER (index));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_thumbnail, self, NULL);
  return FK_BIND (self, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", area, "has-frame", FALSE, NULL),
                  on_thumbnail, index);
}

/* A file may hold more than can show. Those come into reach as others are removed. */
static void
show_thumbnails (Gradients *self, const GArray *gradients)
{
  guint count = MIN (gradients->len, FK_MAX_GRADIENTS);
  fk_rows_resize (self->thumbnails, count, make_thumbnail, self);
  for (guint i = 0; i < count; i++) {
    GtkWidget *button = fk_nth_child (self->thumbnails, (int) i);
    g_autofree char *name =
        g_strdup_printf (_ ("Gradient of colour %d"), g_array_index (gradients, FkGradient, i).entry);
    fk_show_number (fk_describe (button, name, NULL), i == stop_of (self).gradient);
    gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (button)));
  }
}

static void
show_stop (Gradients *self, const FkGradient *gradient, guint stop)
{
  guint n_stops = fk_gradient_n_stops (gradient);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (guint rank = 0; rank < n_stops; rank++)
    /* Translators: which of a gradient's stops, as in "2 of 5". */
    g_ptr_array_add (labels, g_strdup_printf (_ ("%u of %u"), rank + 1, n_stops));
  fk_choice_show (self->stop, (const char *const *) labels->pdata,
                  n_stops > 0 ? fk_gradient_rank (gradient, stop) : 0);
  gtk_widget_set_sensitive (self->remove_stop, n_stops > 1);
  if (n_stops == 0)
    return;

  int line = fk_stop_line (gradient, stop);
  int last_line = fk_gradient_n_lines (gradient, fk_section_level (self)) - 1;
  gtk_spin_button_set_range (GTK_SPIN_BUTTON (self->line), 0, MAX (last_line, line));
  fk_show_number (self->line, line);
  fk_colour_mixer_set_colour (self->mixer, fk_stop_colour (gradient, stop));
}

static void
show_budget (Gradients *self, const FkEffects *effects)
{
  int moves = fk_effects_busiest_line (effects).moves;
  int most = effects->copper_moves;
  g_autofree char *text = g_strdup_printf (
      ngettext ("Copper: %d of %d move on a line", "Copper: %d of %d moves on a line", most), moves, most);
  gtk_label_set_text (GTK_LABEL (self->budget_text), text);
  gtk_level_bar_set_value (GTK_LEVEL_BAR (self->budget_bar), MIN ((double) moves / most, 1));
  if (moves > most)
    gtk_widget_add_css_class (self->budget, "error");
  else
    gtk_widget_remove_css_class (self->budget, "error");
}

static void
show (Gradients *self)
{
  const FkLevel *level = fk_section_show (self, _ ("An Atari shows the palette's own colour instead."));
  const FkGradient *gradient = gradient_of (self);
  gtk_widget_set_visible (self->empty, gradient == NULL);
  gtk_widget_set_visible (self->details, gradient != NULL);
  if (gradient == NULL)
    return;

  show_thumbnails (self, level->gradients);
  fk_colour_choice_set (FK_COLOUR_CHOICE (self->entry), fk_session_palette (session_of (self)),
                        gradient->entry);
  fk_show_number (self->on_map, gradient->on_map);
  show_stop (self, gradient, stop_of (self).stop);

  FkEffects effects;
  gboolean has_copper = fk_section_find_effects (self, &effects);
  gtk_widget_set_visible (self->budget, has_copper);
  if (has_copper)
    show_budget (self, &effects);
  fk_note_show (self->unseen,
                has_copper && !fk_effects_show_gradient (&effects, gradient)
                    ? _ ("This gradient does not show, since the level has no entry for its colour alone.")
                    : NULL);
}

/* Building. */

static GtkWidget *
build_invitation (Gradients *self)
{
  GtkWidget *add = fk_text_button (_ ("Add Gradient"), _ ("Shade the backdrop from the top down"));
  return fk_column (fk_row (FK_BIND (self, add, on_add, 0), NULL),
                    fk_hint (_ ("A gradient changes one of the palette's colours from line to line, as for a "
                                "sky. Add one, then drag its stops beside the preview.")),
                    NULL);
}

static GtkWidget *
build_list (Gradients *self)
{
  self->thumbnails = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 1);
  gtk_widget_add_css_class (self->thumbnails, "gradients");
  GtkWidget *remove =
      FK_BIND (self, fk_icon_button ("user-trash-symbolic", _ ("Remove Gradient"), NULL), on_remove, 0);
  return fk_row (self->thumbnails,
                 FK_BIND (self, fk_icon_button ("list-add-symbolic", _ ("Add Gradient"), NULL), on_add, 0),
                 fk_spacer (), remove, NULL);
}

static GtkWidget *
build_forms (Gradients *self)
{
  static const char *const anchors[] = { N_ ("The view"), N_ ("The map"), NULL };
  self->entry = fk_colour_choice_new ();
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_entry), self);
  self->stop = FK_BIND (self, fk_drop_down (_ ("Stop, from the top")), on_stop, 0);
  gtk_widget_set_hexpand (self->stop, TRUE);
  self->remove_stop =
      FK_BIND (self, fk_icon_button ("list-remove-symbolic", _ ("Remove Stop"), NULL), on_remove_stop, 0);
  GtkWidget *add_stop =
      FK_BIND (self, fk_icon_button ("list-add-symbolic", _ ("Add Stop"), NULL), on_add_stop, 0);

  GtkWidget *whole = fk_form_new ();
  fk_form_add (whole, _ ("Colour"), self->entry, _ ("The palette entry that the gradient changes"));
  self->on_map = fk_form_add (whole, _ ("Fixed to"), FK_BIND (self, fk_choice (anchors), on_fixing, 0),
                              _ ("Whether it stands still in the view, or scrolls with the map"));
  GtkWidget *stop = fk_form_new ();
  /* Translators: a line at which a gradient has a given colour. */
  fk_form_add (stop, _ ("Stop"), fk_row (self->stop, add_stop, self->remove_stop, NULL), NULL);
  self->line =
      fk_form_add (stop, C_ ("of the display", "Line"), FK_BIND (self, fk_number_entry (0, 1), on_line, 0),
                   _ ("The stop's line. Its handle beside the preview can be dragged too"));
  return fk_section_pair (whole, stop);
}

static GtkWidget *
build_budget (Gradients *self)
{
  self->budget_bar = g_object_new (GTK_TYPE_LEVEL_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_level_bar_remove_offset_value (GTK_LEVEL_BAR (self->budget_bar), GTK_LEVEL_BAR_OFFSET_LOW);
  gtk_level_bar_remove_offset_value (GTK_LEVEL_BAR (self->budget_bar), GTK_LEVEL_BAR_OFFSET_FULL);
  self->budget_text = gtk_label_new (NULL);
  self->budget =
      fk_describe (fk_section_pair (self->budget_bar, self->budget_text), _ ("The copper's budget"), NULL);
  gtk_widget_set_tooltip_text (self->budget, _ ("The most moves that the level's gradients can need between "
                                                "two lines, and how many the copper has time for"));
  return self->budget;
}

GtkWidget *
fk_gradients_section_new (FkSession *session)
{
  static const FkPanelClass class = { sizeof (Gradients), FK_WATCH_SECTION " stop-chosen",
                                      FK_PANEL_FUNC (show), fk_section_clear };
  Gradients *self = fk_section_new (&class, session);
  self->mixer = g_object_new (FK_TYPE_COLOUR_MIXER, "session", session, NULL);
  g_signal_connect_swapped (self->mixer, "changed", G_CALLBACK (on_mixed), self);
  self->unseen = fk_note ();
  self->empty = fk_panel_add (self, build_invitation (self));
  self->details = fk_panel_add (self, fk_column (build_list (self), self->unseen, build_forms (self),
                                                 GTK_WIDGET (self->mixer), build_budget (self), NULL));
  gtk_box_set_spacing (GTK_BOX (self->details), FK_SPACING);
  return self->section.panel.root;
}
