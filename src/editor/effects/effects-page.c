#include "editor/effects/effects-page.h"

#include "editor/effects/section.h"

static const struct {
  const char *name, *tooltip;
  GtkWidget *(*make) (FkSession *session);
} sections[] = {
  { N_ ("Gradients"), N_ ("Colours that change from line to line"), fk_gradients_section_new },
  { N_ ("Panel"), N_ ("A fixed picture that carries the score"), fk_panel_section_new },
  { N_ ("Water"), N_ ("A rippling reflection of the playfield"), fk_water_section_new },
  { N_ ("Sprites"), N_ ("Stars, the score and objects in hardware sprites"), fk_sprites_section_new },
};

static void
show_gradients (GtkStack *stack)
{
  GtkWidget *page = gtk_widget_get_parent (GTK_WIDGET (stack));
  GtkNotebook *notebook = GTK_NOTEBOOK (gtk_widget_get_ancestor (page, GTK_TYPE_NOTEBOOK));
  gtk_notebook_set_current_page (notebook, gtk_notebook_page_num (notebook, page));
  gtk_stack_set_visible_child_name (stack, sections[0].name);
}

GtkWidget *
fk_effects_page_new (FkSession *session)
{
  GtkWidget *stack = gtk_stack_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    gtk_stack_add_titled (GTK_STACK (stack), fk_scroller (sections[i].make (session)), sections[i].name,
                          _ (sections[i].name));
  GtkWidget *switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL);
  for (int i = 0; i < (int) G_N_ELEMENTS (sections); i++)
    gtk_widget_set_tooltip_text (fk_nth_child (switcher, i), _ (sections[i].tooltip));
  g_signal_connect_object (session, "stop-chosen", G_CALLBACK (show_gradients), stack, G_CONNECT_SWAPPED);

  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class (page, "effects-page");
  gtk_widget_add_css_class (switcher, "padded");
  gtk_box_append (GTK_BOX (page), switcher);
  gtk_box_append (GTK_BOX (page), stack);
  return page;
}
