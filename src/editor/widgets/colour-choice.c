#include "editor/widgets/colour-choice.h"

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/drawing.h"

enum { SWATCH_SIZE = 18, MAX_COLUMNS = 16 };

struct _FkColourChoice {
  GtkBox parent;
  FkPalette *palette;
  int index;
  GtkMenuButton *button;
  GtkWidget *swatch;
  GtkLabel *number;
};

G_DEFINE_FINAL_TYPE (FkColourChoice, fk_colour_choice, GTK_TYPE_BOX)

static guint changed_signal;

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  cairo_rectangle (cr, 0.5, 0.5, width - 1, height - 1);
  fk_set_colour (cr, GPOINTER_TO_UINT (colour), 1);
  cairo_fill_preserve (cr);
  fk_set_colour (cr, 0x808080, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static GtkWidget *
show_colour (GtkWidget *swatch, FkColour colour)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GUINT_TO_POINTER (colour), NULL);
  return swatch;
}

static GtkWidget *
new_swatch (void)
{
  return g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height", SWATCH_SIZE,
                       NULL);
}

static void
on_entry_clicked (GObject *button, FkColourChoice *self)
{
  self->index = GPOINTER_TO_INT (g_object_get_data (button, "index"));
  gtk_menu_button_popdown (self->button);
  g_signal_emit (self, changed_signal, 0);
}

static void
fill_popover (GtkMenuButton *button, gpointer data)
{
  FkColourChoice *self = data;
  int count = (int) self->palette->colours->len;
  int columns = count > 64 ? MAX_COLUMNS : MAX_COLUMNS / 2;
  GtkWidget *grid = gtk_grid_new ();
  gtk_widget_add_css_class (grid, "swatches");
  for (int i = 0; i < count; i++) {
    FkColour colour = fk_palette_colour (self->palette, i);
    g_autofree char *name = g_strdup_printf (_ ("Colour %d, #%06X"), i, colour);
    GtkWidget *entry = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", show_colour (new_swatch (), colour),
                                     "active", i == self->index, "has-frame", FALSE, NULL);
    g_object_set_data (G_OBJECT (entry), "index", GINT_TO_POINTER (i));
    g_signal_connect (entry, "clicked", G_CALLBACK (on_entry_clicked), self);
    gtk_grid_attach (GTK_GRID (grid), fk_describe (entry, name, NULL), i % columns, i / columns, 1, 1);
  }
  gtk_menu_button_set_popover (button,
                               g_object_new (GTK_TYPE_POPOVER, "child", grid, "has-arrow", FALSE, NULL));
}

void
fk_colour_choice_set (FkColourChoice *self, const FkPalette *palette, int index)
{
  g_autoptr (FkPalette) previous = self->palette;
  g_autofree char *number = g_strdup_printf ("%d", index);
  self->palette = fk_record_ref (palette);
  self->index = index;
  show_colour (self->swatch, fk_palette_colour (palette, index));
  gtk_label_set_text (self->number, number);
}

int
fk_colour_choice_get (FkColourChoice *self)
{
  return self->index;
}

static void
fk_colour_choice_finalize (GObject *object)
{
  g_clear_pointer (&FK_COLOUR_CHOICE (object)->palette, fk_record_unref);
  G_OBJECT_CLASS (fk_colour_choice_parent_class)->finalize (object);
}

static void
fk_colour_choice_class_init (FkColourChoiceClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_colour_choice_finalize;
  changed_signal =
      g_signal_new ("changed", FK_TYPE_COLOUR_CHOICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
fk_colour_choice_init (FkColourChoice *self)
{
  self->swatch = new_swatch ();
  self->number = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_set_hexpand (self->swatch, TRUE);
  gtk_widget_set_valign (self->swatch, GTK_ALIGN_CENTER);
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, FK_SPACING);
  gtk_box_append (GTK_BOX (face), self->swatch);
  gtk_box_append (GTK_BOX (face), GTK_WIDGET (self->number));

  self->button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", face, "always-show-arrow", TRUE, "hexpand", TRUE, NULL);
  gtk_menu_button_set_create_popup_func (self->button, fill_popover, self, NULL);
  gtk_box_append (GTK_BOX (self), fk_describe (GTK_WIDGET (self->button), _ ("Choose a colour"), NULL));
}

GtkWidget *
fk_colour_choice_new (void)
{
  return g_object_new (FK_TYPE_COLOUR_CHOICE, NULL);
}
