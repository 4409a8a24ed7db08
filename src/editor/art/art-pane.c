#include "editor/art/art-pane.h"

#include "editor/art/find-bar.h"
#include "editor/art/pages.h"
#include "editor/canvas/tools/tool.h"
#include "editor/commands.h"
#include "editor/effects/effects-page.h"

struct _FkArtPane {
  FkSessionBox parent;
  GtkNotebook *notebook;
  FkFindBar *find_bar;
  const FkTool *tool;
};

G_DEFINE_FINAL_TYPE (FkArtPane, fk_art_pane, FK_TYPE_SESSION_BOX)

/* A page's name is its id in the template. */
static int
page_number (FkArtPane *self, const char *name)
{
  for (int i = 0; i < gtk_notebook_get_n_pages (self->notebook); i++)
    if (g_str_equal (
            gtk_buildable_get_buildable_id (GTK_BUILDABLE (gtk_notebook_get_nth_page (self->notebook, i))),
            name))
      return i;
  g_return_val_if_reached (0);
}

static void
show_page (FkArtPane *self, const char *name)
{
  gtk_notebook_set_current_page (self->notebook, page_number (self, name));
}

static gboolean
is_showing (FkArtPane *self, const char *name)
{
  return gtk_notebook_get_current_page (self->notebook) == page_number (self, name);
}

/* A tool that is taken up brings out what it works with. */
static void
follow_tool (FkArtPane *self)
{
  const FkTool *tool = fk_tool_current (fk_session_of (self));
  if (tool == self->tool)
    return;
  self->tool = tool;
  if (g_str_equal (tool->name, "place"))
    show_page (self, "objects");
  else if (g_str_equal (tool->name, "prefab"))
    show_page (self, "prefabs");
  else if (tool->takes_stamp != NULL && (is_showing (self, "objects") || is_showing (self, "prefabs")))
    show_page (self, "tiles");
}

static void
on_show_page (GtkWidget *pane, const char *action, GVariant *name)
{
  show_page (FK_ART_PANE (pane), g_variant_get_string (name, NULL));
}

static void
on_find_sprite (GtkWidget *pane, const char *action, GVariant *sprite)
{
  fk_find_bar_start (FK_ART_PANE (pane)->find_bar, FK_KIND_SPRITE, &(FkId){ g_variant_get_uint32 (sprite) },
                     1);
}

static void
fk_art_pane_set_up (FkSessionBox *box, FkSession *session)
{
  FkArtPane *self = FK_ART_PANE (box);
  /* The tabs share out the spare room, so that longer titles fit in other languages. */
  for (int i = 0; i < gtk_notebook_get_n_pages (self->notebook); i++)
    g_object_set (gtk_notebook_get_page (self->notebook, gtk_notebook_get_nth_page (self->notebook, i)),
                  "tab-expand", TRUE, NULL);
  fk_commands_describe_buttons (session, GTK_WIDGET (self));
  g_signal_connect_object (session, "notify::tool", G_CALLBACK (follow_tool), self, G_CONNECT_SWAPPED);
}

static void
fk_art_pane_class_init (FkArtPaneClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_art_pane_set_up;
  g_type_ensure (FK_TYPE_ANIMATION_PAGE);
  g_type_ensure (FK_TYPE_EFFECTS_PAGE);
  g_type_ensure (FK_TYPE_FIND_BAR);
  g_type_ensure (FK_TYPE_OBJECTS_PAGE);
  g_type_ensure (FK_TYPE_PALETTE_PAGE);
  g_type_ensure (FK_TYPE_PREFABS_PAGE);
  g_type_ensure (FK_TYPE_SURFACES_PAGE);
  g_type_ensure (FK_TYPE_TILES_PAGE);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/art-pane.ui");
  gtk_widget_class_bind_template_child (widget, FkArtPane, notebook);
  gtk_widget_class_bind_template_child (widget, FkArtPane, find_bar);
  gtk_widget_class_install_action (widget, "art.show-page", "s", on_show_page);
  gtk_widget_class_install_action (widget, "find.sprite", "u", on_find_sprite);
}

static void
fk_art_pane_init (FkArtPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fk_art_pane_new (FkSession *session)
{
  return g_object_new (FK_TYPE_ART_PANE, "session", session, NULL);
}
