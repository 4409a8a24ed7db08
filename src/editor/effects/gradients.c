/* The level's gradients, and the stop that the session has chosen. The strip beside the preview shows them
 * all. */
#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/drawing.h"
#include "editor/effects/fit-cache.h"
#include "editor/effects/sections.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/colour-mixer.h"
#include "editor/widgets/note.h"
#include "editor/widgets/number-entry.h"
#include "editor/widgets/rows.h"

enum { THUMBNAIL_WIDTH = 24, THUMBNAIL_HEIGHT = 20 };

struct _FkGradientsSection {
  FkSessionBox parent;
  FkFitCache colours;
  GtkWidget *empty, *details, *form, *remove_stop, *budget;
  GtkBox *thumbnails;
  FkNote *unseen;
  FkChoice *stop;
  FkNumberEntry *line;
  FkColourMixer *mixer;
  GtkLevelBar *budget_bar;
  GtkLabel *budget_text;
};

G_DEFINE_FINAL_TYPE (FkGradientsSection, fk_gradients_section, FK_TYPE_SESSION_BOX)

static const FkLevel *
level_of (FkGradientsSection *self)
{
  return fk_session_level (fk_session_of (self));
}

static const FkGradient *
gradient_of (FkGradientsSection *self)
{
  return fk_session_gradient (fk_session_of (self));
}

static FkStop
stop_of (FkGradientsSection *self)
{
  return fk_session_stop (fk_session_of (self));
}

static gboolean
has_stop (FkGradientsSection *self)
{
  return gradient_of (self) != NULL && fk_gradient_n_stops (gradient_of (self)) > 0;
}

/* Edits. */

static void
on_thumbnail (FkGradientsSection *self, GtkWidget *button)
{
  if (fk_row_index (button) != stop_of (self).gradient)
    fk_session_set_stop (fk_session_of (self), (FkStop){ .gradient = fk_row_index (button) });
}

static void
on_add (FkGradientsSection *self)
{
  g_autoptr (GError) error = NULL;
  if (fk_gradient_add (fk_document_of (self), level_of (self)->record.id, &error))
    fk_session_set_stop (fk_session_of (self), (FkStop){ .gradient = level_of (self)->gradients->len - 1 });
  else
    fk_session_notice (fk_session_of (self), "%s", error->message);
}

static void
on_remove (FkGradientsSection *self)
{
  if (gradient_of (self) != NULL)
    fk_gradient_remove (fk_document_of (self), stop_of (self));
}

static gboolean
on_commit (FkGradientsSection *self, const FkLevel *edited, const char *field, GError **error)
{
  const FkGradient *gradient = fk_list_item (edited->gradients, stop_of (self).gradient);
  if (g_str_equal (field, "entry"))
    fk_gradient_set_entry (fk_document_of (self), stop_of (self), gradient->entry, error);
  else
    fk_gradient_fix_to_map (fk_document_of (self), stop_of (self), gradient->on_map);
  return TRUE;
}

static void
on_stop_changed (FkGradientsSection *self)
{
  if (!has_stop (self))
    return;
  FkStop at = stop_of (self);
  at.stop = fk_gradient_stop_of_rank (gradient_of (self), (guint) fk_choice_value (self->stop));
  fk_session_set_stop (fk_session_of (self), at);
}

static void
on_line_changed (FkGradientsSection *self)
{
  if (!has_stop (self))
    return;
  fk_stop_move (fk_document_of (self), stop_of (self), fk_number_entry_value (self->line));
  fk_session_set_stop (fk_session_of (self), stop_of (self));
}

static void
on_add_stop (FkGradientsSection *self)
{
  if (gradient_of (self) != NULL)
    fk_session_set_stop (fk_session_of (self), fk_stop_add_beside (fk_document_of (self), stop_of (self)));
}

static void
on_remove_stop (FkGradientsSection *self)
{
  FkStop at = stop_of (self);
  if (has_stop (self) && fk_stop_remove (fk_document_of (self), &at, NULL))
    fk_session_set_stop (fk_session_of (self), at);
}

static void
on_mixed (FkGradientsSection *self)
{
  if (has_stop (self))
    fk_stop_set_colour (fk_document_of (self), stop_of (self), fk_colour_mixer_colour (self->mixer));
}

/* Showing. */

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const FkLevel *level = level_of (self);
  guint index = fk_row_index (gtk_widget_get_parent (GTK_WIDGET (area)));
  if (level == NULL || index >= level->gradients->len)
    return;
  const FkGradient *gradient = fk_list_item (level->gradients, index);
  int last_line = fk_gradient_n_lines (gradient, level) - 1;
  for (int y = 0; y < height && fk_gradient_n_stops (gradient) > 0; y++)
    fk_fill_area (cr, (FkArea){ 0, y, width, 1 }, fk_gradient_colour (gradient, y * last_line / (height - 1)),
                  1);
}

static void
add_thumbnail (FkGradientsSection *self, GtkWidget *first)
{
  GtkDrawingArea *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_WIDTH,
                                       "content-height", THUMBNAIL_HEIGHT, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", area, "has-frame", FALSE, "group", first, NULL);
  gtk_drawing_area_set_draw_func (area, draw_thumbnail, self, NULL);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_thumbnail), self);
  gtk_box_append (self->thumbnails, button);
}

/* A file may hold more than can show. Those come into reach as others are removed. */
static void
show_thumbnails (FkGradientsSection *self, const GArray *gradients)
{
  for (guint i = 0; i < FK_MAX_GRADIENTS; i++) {
    GtkWidget *button = fk_rows_get (self->thumbnails, i);
    gtk_widget_set_visible (button, i < gradients->len);
    if (i >= gradients->len)
      continue;
    g_autofree char *name =
        g_strdup_printf (_ ("Gradient of colour %d"), g_array_index (gradients, FkGradient, i).entry);
    fk_describe (button, name, NULL);
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), i == stop_of (self).gradient);
    gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (button)));
  }
}

static void
show_stop (FkGradientsSection *self, const FkGradient *gradient, guint stop)
{
  guint n_stops = fk_gradient_n_stops (gradient);
  fk_choice_clear (self->stop);
  for (guint rank = 0; rank < n_stops; rank++) {
    g_autofree char *label = g_strdup_printf ("%u/%u", rank + 1, n_stops);
    fk_choice_add (self->stop, (int) rank, label);
  }
  fk_choice_set_value (self->stop, n_stops > 0 ? (int) fk_gradient_rank (gradient, stop) : 0);
  gtk_widget_set_sensitive (self->remove_stop, n_stops > 1);
  if (n_stops == 0)
    return;

  int line = fk_stop_line (gradient, stop);
  int last_line = fk_gradient_n_lines (gradient, level_of (self)) - 1;
  fk_number_entry_set_range (self->line, 0, MAX (last_line, line));
  fk_number_entry_set_value (self->line, line);
  fk_colour_mixer_set_colour (self->mixer, fk_stop_colour (gradient, stop));
}

static void
show_budget (FkGradientsSection *self, const FkEffects *effects)
{
  int moves = fk_effects_busiest_line (effects).moves;
  int most = effects->copper_moves;
  g_autofree char *text = g_strdup_printf (
      ngettext ("Copper: %d of %d move on a line", "Copper: %d of %d moves on a line", most), moves, most);
  gtk_label_set_text (self->budget_text, text);
  gtk_level_bar_set_value (self->budget_bar, MIN ((double) moves / most, 1));
  if (moves > most)
    gtk_widget_add_css_class (self->budget, "error");
  else
    gtk_widget_remove_css_class (self->budget, "error");
}

static void
update (FkGradientsSection *self)
{
  const FkLevel *level = level_of (self);
  const FkGradient *gradient = gradient_of (self);
  gtk_widget_set_visible (self->empty, gradient == NULL);
  gtk_widget_set_visible (self->details, gradient != NULL);
  if (gradient == NULL)
    return;

  show_thumbnails (self, level->gradients);
  g_autofree char *path = g_strdup_printf ("gradients.%u", stop_of (self).gradient);
  g_object_set (self->form, "path", path, NULL);
  show_stop (self, gradient, stop_of (self).stop);

  FkEffects effects;
  gboolean has_copper = fk_fit_cache_find_effects (&self->colours, fk_session_of (self), &effects);
  gtk_widget_set_visible (self->budget, has_copper);
  if (has_copper)
    show_budget (self, &effects);
  fk_note_set_label (self->unseen,
                     has_copper && !fk_effects_show_gradient (&effects, gradient) ? _ (
                         "This gradient does not show, since the level has no entry for its colour alone.")
                                                                                  : NULL);
}

static void
fk_gradients_section_set_up (FkSessionBox *box, FkSession *session)
{
  FkGradientsSection *self = FK_GRADIENTS_SECTION (box);
  fk_session_watch_while_mapped (session, FK_WATCH_EFFECTS " stop-chosen", G_CALLBACK (update), self);
}

static void
fk_gradients_section_finalize (GObject *object)
{
  fk_fit_cache_clear (&FK_GRADIENTS_SECTION (object)->colours);
  G_OBJECT_CLASS (fk_gradients_section_parent_class)->finalize (object);
}

static void
fk_gradients_section_class_init (FkGradientsSectionClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_gradients_section_set_up;
  G_OBJECT_CLASS (class)->finalize = fk_gradients_section_finalize;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/effects/gradients.ui");
  gtk_widget_class_bind_template_child (widget, FkGradientsSection, empty);
  gtk_widget_class_bind_template_child (widget, FkGradientsSection, details);
  gtk_widget_class_bind_template_child (widget, FkGradientsSection, form);
  gtk_widget_class_bind_template_child (widget, FkGradientsSection, remove_stop);
  gtk_widget_class_bind_template_child (widget, FkGradientsSection, budget);
  gtk_widget_class_bind_template_child (widget, FkGradientsSection, thumbnails);
  gtk_widget_class_bind_template_child (widget, FkGradientsSection, unseen);
  gtk_widget_class_bind_template_child (widget, FkGradientsSection, stop);
  gtk_widget_class_bind_template_child (widget, FkGradientsSection, line);
  gtk_widget_class_bind_template_child (widget, FkGradientsSection, mixer);
  gtk_widget_class_bind_template_child (widget, FkGradientsSection, budget_bar);
  gtk_widget_class_bind_template_child (widget, FkGradientsSection, budget_text);
  gtk_widget_class_bind_template_callback (widget, on_add);
  gtk_widget_class_bind_template_callback (widget, on_add_stop);
  gtk_widget_class_bind_template_callback (widget, on_commit);
  gtk_widget_class_bind_template_callback (widget, on_line_changed);
  gtk_widget_class_bind_template_callback (widget, on_mixed);
  gtk_widget_class_bind_template_callback (widget, on_remove);
  gtk_widget_class_bind_template_callback (widget, on_remove_stop);
  gtk_widget_class_bind_template_callback (widget, on_stop_changed);
}

static void
fk_gradients_section_init (FkGradientsSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < FK_MAX_GRADIENTS; i++)
    add_thumbnail (self, gtk_widget_get_first_child (GTK_WIDGET (self->thumbnails)));
  gtk_level_bar_remove_offset_value (self->budget_bar, GTK_LEVEL_BAR_OFFSET_LOW);
  gtk_level_bar_remove_offset_value (self->budget_bar, GTK_LEVEL_BAR_OFFSET_FULL);
}
