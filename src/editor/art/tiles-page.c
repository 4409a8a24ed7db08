#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/art/tile-display.h"
#include "editor/art/tile-view.h"
#include "editor/commands.h"
#include "editor/settings.h"
#include "editor/widgets/text-entry.h"
#include "model/art/edit.h"

struct _FkTilesPage {
  FkSessionBox parent;
  FkTileView *view;
  GtkToggleButton *own_sheets;
  GtkLabel *caption;
  FkTextEntry *name;
  FkId named;
};

G_DEFINE_FINAL_TYPE (FkTilesPage, fk_tiles_page, FK_TYPE_SESSION_BOX)

static void
update (FkTilesPage *self)
{
  guint n_selected = fk_session_selected_tiles (fk_session_of (self))->len;
  guint n_tiles = fk_document_list (fk_document_of (self), FK_KIND_TILE, 0)->len;
  const FkTile *tile = n_selected == 1 ? fk_first_selected_tile (fk_session_of (self)) : NULL;

  g_autofree char *caption = NULL;
  if (tile != NULL)
    caption = g_strdup_printf (_ ("Tile %u"), tile->record.id);
  else if (n_selected > 0)
    caption = g_strdup_printf (ngettext ("%u of %u tile", "%u of %u tiles", n_tiles), n_selected, n_tiles);
  else
    caption = g_strdup_printf (ngettext ("%u tile", "%u tiles", n_tiles), n_tiles);
  gtk_label_set_text (self->caption, caption);

  self->named = tile != NULL ? tile->record.id : 0;
  gtk_widget_set_sensitive (GTK_WIDGET (self->name), tile != NULL);
  fk_text_entry_set_value (self->name, tile != NULL ? tile->name : "");
}

static void
on_name (FkTilesPage *self)
{
  fk_edit_rename (fk_document_of (self), FK_KIND_TILE, self->named, fk_text_entry_value (self->name));
  update (self);
}

static void
on_activate (FkTilesPage *self)
{
  fk_commands_run (fk_session_of (self), "edit-tile");
}

static void
remember_own_sheets (FkTilesPage *self)
{
  fk_setting_set ("art", "own-sheets-only", gtk_toggle_button_get_active (self->own_sheets));
}

static void
zoom (GtkWidget *page, const char *action, GVariant *by)
{
  fk_tile_view_zoom (FK_TILES_PAGE (page)->view, g_variant_get_int32 (by));
}

static void
fk_tiles_page_set_up (FkSessionBox *self, FkSession *session)
{
  fk_tile_commands_add (session);
  gtk_toggle_button_set_active (FK_TILES_PAGE (self)->own_sheets,
                                fk_setting_get ("art", "own-sheets-only", FALSE));
  fk_session_watch_while_mapped (session, "edited::tile notify::selected-tiles", G_CALLBACK (update), self);
}

static void
fk_tiles_page_class_init (FkTilesPageClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_tiles_page_set_up;
  g_type_ensure (FK_TYPE_TILE_VIEW);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/tiles-page.ui");
  gtk_widget_class_bind_template_child (widget, FkTilesPage, view);
  gtk_widget_class_bind_template_child (widget, FkTilesPage, own_sheets);
  gtk_widget_class_bind_template_child (widget, FkTilesPage, caption);
  gtk_widget_class_bind_template_child (widget, FkTilesPage, name);
  gtk_widget_class_bind_template_callback (widget, on_name);
  gtk_widget_class_bind_template_callback (widget, on_activate);
  gtk_widget_class_bind_template_callback (widget, remember_own_sheets);
  gtk_widget_class_install_action (widget, "tiles.zoom", "i", zoom);
}

static void
fk_tiles_page_init (FkTilesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
