#include "editor/art/art-pane.h"

#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/canvas/tools/tool.h"
#include "editor/effects/effects-page.h"

static void
load_style (void)
{
  static GtkCssProvider *provider;
  if (provider != NULL)
    return;
  provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (provider, "/org/firkin/Firkin/art.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* A tool that is taken up brings out what it works with. */
static void
follow_tool (GtkNotebook *notebook, GParamSpec *property, FkSession *session)
{
  enum { TILES_PAGE = 0, OBJECTS_PAGE = 3 };
  const FkTool *tool = fk_tool_current (session);
  if (tool == g_object_get_data (G_OBJECT (notebook), "tool"))
    return;

  g_object_set_data (G_OBJECT (notebook), "tool", (gpointer) tool);
  if (g_str_equal (tool->name, "place"))
    gtk_notebook_set_current_page (notebook, OBJECTS_PAGE);
  else if (tool->takes_stamp != NULL && gtk_notebook_get_current_page (notebook) == OBJECTS_PAGE)
    gtk_notebook_set_current_page (notebook, TILES_PAGE);
}

GtkWidget *
fk_art_pane_new (FkSession *session)
{
  static const struct {
    const char *title, *tooltip;
    GtkWidget *(*make) (FkSession *session);
  } pages[] = {
    { N_ ("Tiles"), N_ ("The tiles to paint with"), fk_tiles_page_new },
    { N_ ("Surfaces"), N_ ("What tiles are to walk on"), fk_surfaces_page_new },
    { N_ ("Animation"), N_ ("The selected tile's animation"), fk_animation_page_new },
    { N_ ("Objects"), N_ ("Object types and their sprites"), fk_objects_page_new },
    { N_ ("Palette"), N_ ("The level's colours"), fk_palette_page_new },
    { N_ ("Effects"), N_ ("The level's gradients, panel, water and hardware sprites"), fk_effects_page_new },
  };

  load_style ();
  GtkWidget *notebook =
      g_object_new (GTK_TYPE_NOTEBOOK, "scrollable", TRUE, "show-border", FALSE, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (notebook, "art-pane");
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++) {
    GtkWidget *tab = gtk_label_new (_ (pages[i].title));
    gtk_widget_set_tooltip_text (tab, _ (pages[i].tooltip));
    GtkWidget *page = pages[i].make (session);
    gtk_notebook_append_page (GTK_NOTEBOOK (notebook), page, tab);
    /* They share out the spare room, so that longer titles fit in other languages. */
    g_object_set (gtk_notebook_get_page (GTK_NOTEBOOK (notebook), page), "tab-expand", TRUE, NULL);
  }
  g_signal_connect_object (session, "notify::tool", G_CALLBACK (follow_tool), notebook, G_CONNECT_SWAPPED);
  return notebook;
}
