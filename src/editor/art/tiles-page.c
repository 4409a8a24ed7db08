#include "editor/art/pages.h"
#include "editor/art/tile-view.h"
#include "editor/commands.h"
#include "editor/widgets/widgets.h"
#include "model/art/edit.h"

typedef struct {
  FkPanel panel;
  FkTileView *view;
  GtkWidget *caption, *name;
  FkId named;
} Page;

static void
show (Page *self)
{
  guint n_selected = fk_session_selected_tiles (self->panel.session)->len;
  guint n_tiles = fk_document_list (fk_panel_document (self), FK_KIND_TILE, 0)->len;
  const FkTile *tile = n_selected == 1 ? fk_first_selected_tile (self->panel.session) : NULL;

  g_autofree char *caption = NULL;
  if (tile != NULL)
    caption = g_strdup_printf (_ ("Tile %u"), tile->record.id);
  else if (n_selected > 0)
    caption = g_strdup_printf (ngettext ("%u of %u tile", "%u of %u tiles", n_tiles), n_selected, n_tiles);
  else
    caption = g_strdup_printf (ngettext ("%u tile", "%u tiles", n_tiles), n_tiles);
  gtk_label_set_text (GTK_LABEL (self->caption), caption);

  self->named = tile != NULL ? tile->record.id : 0;
  gtk_widget_set_sensitive (self->name, tile != NULL);
  fk_show_text (self->name, tile != NULL ? tile->name : "");
}

static void
on_name (Page *self, const FkValue *value)
{
  fk_edit_rename (fk_panel_document (self), FK_KIND_TILE, self->named, value->text);
}

static void
on_reorder (Page *self, const FkValue *value)
{
  fk_tile_view_set_reordering (self->view, value->number);
}

static void
on_zoom (Page *self, const FkValue *value)
{
  fk_tile_view_zoom (self->view, value->tag);
}

static void
on_activated (gpointer page)
{
  fk_commands_run (((FkPanel *) page)->session, "edit-tile");
}

static GtkWidget *
build_tools (Page *self)
{
  static const char *const commands[] = { "add-tile",  "duplicate-tiles", "edit-tile",
                                          "find-uses", "delete-tiles",    "edit-terrains" };
  GtkWidget *tools = fk_button_row ();
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_box_append (GTK_BOX (tools), fk_command_button (self->panel.session, commands[i]));

  GtkWidget *reorder = fk_icon_toggle ("view-list-ordered-symbolic", _ ("Reorder Tiles"), NULL);
  gtk_widget_set_tooltip_text (
      reorder, _ ("Show the tiles in their order instead of their sheets, and drag them to reorder"));
  gtk_box_append (GTK_BOX (tools), fk_spacer ());
  gtk_box_append (GTK_BOX (tools), FK_BIND (self, reorder, on_reorder, 0));
  gtk_box_append (
      GTK_BOX (tools),
      FK_BIND (self, fk_icon_button ("zoom-out-symbolic", _ ("Smaller Tiles"), NULL), on_zoom, -1));
  gtk_box_append (GTK_BOX (tools),
                  FK_BIND (self, fk_icon_button ("zoom-in-symbolic", _ ("Larger Tiles"), NULL), on_zoom, 1));
  return tools;
}

GtkWidget *
fk_tiles_page_new (FkSession *session)
{
  static const FkPanelClass class = { sizeof (Page), "edited::tile notify::selected-tiles",
                                      FK_PANEL_FUNC (show) };
  static const FkTileViewOptions options = { .activated = on_activated };
  fk_tile_commands_add (session);

  Page *self = fk_panel_new (&class, session);
  self->view = fk_tile_view_new (self, &options, _ ("Tile palette"));
  self->caption = fk_caption ();
  self->name = FK_BIND (self, fk_entry (_ ("Tile name"), 18), on_name, 0);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name), _ ("Name"));
  gtk_widget_set_tooltip_text (self->name, _ ("A named tile gets a symbol in exports"));

  fk_panel_add (self, build_tools (self));
  fk_panel_add (self, fk_tile_view_widget (self->view));
  gtk_widget_add_css_class (fk_panel_add (self, fk_row (self->caption, self->name, NULL)), "padded");
  return self->panel.root;
}
