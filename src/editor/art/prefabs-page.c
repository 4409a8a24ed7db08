#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/art/thumbnail-grid.h"
#include "editor/art/thumbnails.h"
#include "editor/commands.h"
#include "model/paint/prefabs.h"
#include "model/render/piece-image.h"

enum { THUMBNAIL = 64 };

struct _FkPrefabsPage {
  FkSessionBox parent;
  FkThumbnailGrid *prefabs;
  GtkLabel *caption;
  GtkWidget *form;
  GHashTable *thumbnails; /* FkRaster, by the prefab's id */
};

G_DEFINE_FINAL_TYPE (FkPrefabsPage, fk_prefabs_page, FK_TYPE_SESSION_BOX)

static char *
describe (FkDocument *document, const FkPrefab *prefab)
{
  guint n_layers = fk_document_list (document, FK_KIND_LAYER, prefab->record.id)->len;
  guint n_objects = fk_document_list (document, FK_KIND_PLACEMENT, prefab->record.id)->len;
  g_autofree char *layers = g_strdup_printf (ngettext ("%u layer", "%u layers", n_layers), n_layers);
  g_autofree char *objects = g_strdup_printf (ngettext ("%u object", "%u objects", n_objects), n_objects);
  /* Translators: a prefab's size, and how many layers and objects it has. */
  return g_strdup_printf (_ ("%d×%d cells, %s, %s"), prefab->width, prefab->height, layers, objects);
}

static void
update (FkPrefabsPage *self)
{
  const FkPrefab *prefab = fk_session_prefab (fk_session_of (self));
  g_autofree char *caption = prefab != NULL ? describe (fk_document_of (self), prefab) : g_strdup ("");
  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_visible (self->form, prefab != NULL);
}

static void
forget_thumbnails (FkPrefabsPage *self)
{
  g_hash_table_remove_all (self->thumbnails);
}

static FkRaster *
render_thumbnail (FkDocument *document, FkId prefab)
{
  g_autoptr (FkPiece) piece = fk_piece_of_prefab (document, prefab);
  if (piece == NULL)
    return NULL;
  FkPoint size;
  g_autoptr (GBytes) pixels = fk_piece_thumbnail (piece, THUMBNAIL, &size);
  FkRaster *image = fk_raster_new (size.x, size.y);
  memcpy (cairo_image_surface_get_data (image), g_bytes_get_data (pixels, NULL), g_bytes_get_size (pixels));
  cairo_surface_mark_dirty (image);
  return image;
}

static void
draw_prefab (FkPrefabsPage *self, cairo_t *cr, const FkPrefab *prefab, const FkArea *room)
{
  gpointer key = GUINT_TO_POINTER (prefab->record.id);
  if (!g_hash_table_contains (self->thumbnails, key))
    g_hash_table_insert (self->thumbnails, key, render_thumbnail (fk_document_of (self), prefab->record.id));
  FkRaster *image = g_hash_table_lookup (self->thumbnails, key);
  if (image != NULL)
    fk_draw_raster_thumbnail (cr, image, *room);
}

static void
take_up (FkPrefabsPage *self)
{
  fk_session_set_tool (fk_session_of (self), "prefab");
}

/* A prefab keeps its name rather than have none. */
static gboolean
on_commit (FkPrefabsPage *self, const FkPrefab *prefab)
{
  return prefab->name[strspn (prefab->name, " ")] == '\0';
}

static gboolean
has_prefab (const FkCall *call)
{
  return fk_session_prefab (call->session) != NULL;
}

static void
delete_prefab (const FkCall *call)
{
  fk_prefab_delete (fk_session_document (call->session), fk_session_prefab (call->session)->record.id);
}

static gboolean
is_no_stored_stamp (gpointer item, gpointer data)
{
  return ((const FkPrefab *) fk_record_item_record (item))->slot == 0;
}

static void
fk_prefabs_page_set_up (FkSessionBox *self, FkSession *session)
{
  static const FkCommand commands[] = {
    { "delete-prefab", N_ ("Delete Prefab"), NULL, delete_prefab, has_prefab, .icon = "user-trash-symbolic" },
  };
  fk_commands_add (session, FK_MENU_STAMP, commands, G_N_ELEMENTS (commands), NULL);

  g_autoptr (GtkFilterListModel) prefabs =
      gtk_filter_list_model_new (g_object_ref (fk_session_records (session, FK_KIND_PREFAB, 0)),
                                 GTK_FILTER (gtk_custom_filter_new (is_no_stored_stamp, NULL, NULL)));
  FkThumbnailSource source = {
    .items = G_LIST_MODEL (prefabs),
    .property = "prefab",
    .watched = "settled",
    .size = THUMBNAIL,
    .name = _ ("Prefab list"),
    .if_empty = _ ("No prefabs yet. Select part of a level, and press + to keep it for painting again."),
  };
  fk_thumbnail_grid_show (FK_PREFABS_PAGE (self)->prefabs, &source);
  fk_session_watch (session, source.watched, G_CALLBACK (forget_thumbnails), self);
  fk_session_watch_while_mapped (session, "settled notify::prefab", G_CALLBACK (update), self);
}

static void
fk_prefabs_page_finalize (GObject *object)
{
  g_hash_table_unref (FK_PREFABS_PAGE (object)->thumbnails);
  G_OBJECT_CLASS (fk_prefabs_page_parent_class)->finalize (object);
}

static void
fk_prefabs_page_class_init (FkPrefabsPageClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = fk_prefabs_page_finalize;
  FK_SESSION_BOX_CLASS (class)->set_up = fk_prefabs_page_set_up;
  g_type_ensure (FK_TYPE_THUMBNAIL_GRID);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/prefabs-page.ui");
  gtk_widget_class_bind_template_child (widget, FkPrefabsPage, prefabs);
  gtk_widget_class_bind_template_child (widget, FkPrefabsPage, caption);
  gtk_widget_class_bind_template_child (widget, FkPrefabsPage, form);
  gtk_widget_class_bind_template_callback (widget, draw_prefab);
  gtk_widget_class_bind_template_callback (widget, take_up);
  gtk_widget_class_bind_template_callback (widget, on_commit);
}

static void
fk_prefabs_page_init (FkPrefabsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->thumbnails = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
}
