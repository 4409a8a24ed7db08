#include "editor/effects/effects-page.h"

#include <glib/gi18n.h>

#include "editor/effects/sections.h"
#include "editor/widgets/note.h"

struct _FkEffectsPage {
  FkSessionBox parent;
  GtkWidget *switcher;
  GtkStack *sections;
  FkNote *on_atari;
};

G_DEFINE_FINAL_TYPE (FkEffectsPage, fk_effects_page, FK_TYPE_SESSION_BOX)

/* In the template's order. */
static const struct {
  const char *name, *tooltip, *on_atari;
} sections[] = {
  { "gradients", N_ ("Colours that change from line to line"),
    N_ ("An Atari shows the palette's own colour instead.") },
  { "panel", N_ ("A fixed picture that carries the score"),
    N_ ("An Atari shows it below, in the nearest of the playfield's colours.") },
  { "water", N_ ("A rippling reflection of the playfield"),
    N_ ("An Atari shows the map instead of the water.") },
  { "sprites", N_ ("Stars, the score and objects in hardware sprites"),
    N_ ("An Atari plots the objects and the score, and shows no stars.") },
};

static void
update (FkEffectsPage *self)
{
  FkSession *session = fk_session_of (self);
  if (session == NULL)
    return;

  gtk_widget_set_sensitive (GTK_WIDGET (self), fk_session_level (session) != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    if (g_strcmp0 (sections[i].name, gtk_stack_get_visible_child_name (self->sections)) == 0)
      fk_note_set_label (self->on_atari,
                         fk_session_target (session)->has_copper ? NULL : _ (sections[i].on_atari));
}

static void
show_gradients (FkEffectsPage *self)
{
  GtkNotebook *notebook = GTK_NOTEBOOK (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_NOTEBOOK));
  gtk_notebook_set_current_page (notebook, gtk_notebook_page_num (notebook, GTK_WIDGET (self)));
  gtk_stack_set_visible_child_name (self->sections, "gradients");
}

static void
fk_effects_page_set_up (FkSessionBox *box, FkSession *session)
{
  FkEffectsPage *self = FK_EFFECTS_PAGE (box);
  fk_session_watch (session, "edited::project notify::level", G_CALLBACK (update), self);
  g_signal_connect_object (session, "stop-chosen", G_CALLBACK (show_gradients), self, G_CONNECT_SWAPPED);
}

static void
fk_effects_page_class_init (FkEffectsPageClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_effects_page_set_up;
  g_type_ensure (FK_TYPE_GRADIENTS_SECTION);
  g_type_ensure (FK_TYPE_PANEL_SECTION);
  g_type_ensure (FK_TYPE_WATER_SECTION);
  g_type_ensure (FK_TYPE_SPRITES_SECTION);

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/effects/effects-page.ui");
  gtk_widget_class_bind_template_child (widget, FkEffectsPage, switcher);
  gtk_widget_class_bind_template_child (widget, FkEffectsPage, sections);
  gtk_widget_class_bind_template_child (widget, FkEffectsPage, on_atari);
  gtk_widget_class_bind_template_callback (widget, update);
}

static void
fk_effects_page_init (FkEffectsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  GtkWidget *button = gtk_widget_get_first_child (self->switcher);
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++, button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_tooltip_text (button, _ (sections[i].tooltip));
}
