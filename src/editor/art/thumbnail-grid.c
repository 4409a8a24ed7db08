#include "editor/art/thumbnail-grid.h"

#include "editor/controls.h"
#include "editor/drawing.h"
#include "editor/record-selection.h"

enum { NAME_CHARS = 9 };

struct _FkThumbnailGrid {
  FkSessionBox parent;
  GtkGridView *grid;
  GtkLabel *empty;
  const char *watched;
  int size;
};

G_DEFINE_FINAL_TYPE (FkThumbnailGrid, fk_thumbnail_grid, FK_TYPE_SESSION_BOX)

enum { DRAW_THUMBNAIL, CLICKED, ACTIVATE, N_SIGNALS };
static guint signals[N_SIGNALS];

static void
draw_item (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer list_item)
{
  GtkWidget *self = gtk_widget_get_ancestor (GTK_WIDGET (area), FK_TYPE_THUMBNAIL_GRID);
  FkRecordItem *item = gtk_list_item_get_item (list_item);
  fk_draw_chequers (cr, 0, 0, width, height);
  if (item != NULL && fk_session_palette (fk_session_of (self)) != NULL)
    g_signal_emit (self, signals[DRAW_THUMBNAIL], 0, cr, fk_record_item_record (item),
                   &(FkArea){ 0, 0, width, height });
}

static void
on_item_pressed (GtkListItem *list_item)
{
  FkThumbnailGrid *self = FK_THUMBNAIL_GRID (
      gtk_widget_get_ancestor (gtk_list_item_get_child (list_item), FK_TYPE_THUMBNAIL_GRID));
  /* An entry hands in its text before another record is chosen. */
  fk_finish_typing (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  gtk_selection_model_select_item (gtk_grid_view_get_model (self->grid),
                                   gtk_list_item_get_position (list_item), TRUE);
  g_signal_emit (self, signals[CLICKED], 0);
}

static void
set_up_item (FkThumbnailGrid *self, GtkListItem *list_item)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", self->size, "content-height",
                                     self->size, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_item, list_item, NULL);
  g_signal_connect_object (list_item, "notify::item", G_CALLBACK (gtk_widget_queue_draw), picture,
                           G_CONNECT_SWAPPED);
  fk_session_watch (fk_session_of (self), self->watched, G_CALLBACK (gtk_widget_queue_draw), picture);

  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                                   NAME_CHARS, "max-width-chars", NAME_CHARS, NULL);
  GtkExpression *item = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");
  gtk_expression_bind (gtk_property_expression_new (FK_TYPE_RECORD_ITEM, item, "name"), label, "label",
                       list_item);

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), label);
  g_object_bind_property (label, "label", box, "tooltip-text", G_BINDING_DEFAULT);
  GtkGesture *click = gtk_gesture_click_new ();
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_item_pressed), list_item);
  gtk_widget_add_controller (box, GTK_EVENT_CONTROLLER (click));
  gtk_list_item_set_child (list_item, box);
}

static void
on_activate (FkThumbnailGrid *self)
{
  g_signal_emit (self, signals[ACTIVATE], 0);
}

static void
scroll_to_chosen (FkThumbnailGrid *self)
{
  g_autoptr (GtkBitset) chosen = gtk_selection_model_get_selection (gtk_grid_view_get_model (self->grid));
  if (!gtk_bitset_is_empty (chosen))
    gtk_widget_activate_action (GTK_WIDGET (self->grid), "list.scroll-to-item", "u",
                                gtk_bitset_get_minimum (chosen));
}

static void
show_if_empty (FkThumbnailGrid *self)
{
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (gtk_grid_view_get_model (self->grid)));
  gtk_widget_set_visible (GTK_WIDGET (self->empty), n_items == 0);
}

void
fk_thumbnail_grid_show (FkThumbnailGrid *self, const FkThumbnailSource *source)
{
  self->watched = source->watched;
  self->size = source->size;
  fk_set_accessible_name (GTK_WIDGET (self->grid), source->name);
  gtk_label_set_text (self->empty, source->if_empty);

  g_autoptr (GtkSelectionModel) model =
      fk_record_selection_new (fk_session_of (self), source->items, source->property);
  gtk_grid_view_set_model (self->grid, model);
  g_signal_connect_object (model, "items-changed", G_CALLBACK (show_if_empty), self, G_CONNECT_SWAPPED);
  show_if_empty (self);
  g_autofree char *chosen = g_strconcat ("notify::", source->property, NULL);
  fk_session_watch_while_mapped (fk_session_of (self), chosen, G_CALLBACK (scroll_to_chosen), self);
}

static void
fk_thumbnail_grid_class_init (FkThumbnailGridClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  signals[DRAW_THUMBNAIL] =
      g_signal_new ("draw-thumbnail", FK_TYPE_THUMBNAIL_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_POINTER);
  signals[CLICKED] = g_signal_new ("clicked", FK_TYPE_THUMBNAIL_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  signals[ACTIVATE] = g_signal_new ("activate", FK_TYPE_THUMBNAIL_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/thumbnail-grid.ui");
  gtk_widget_class_bind_template_child (widget, FkThumbnailGrid, grid);
  gtk_widget_class_bind_template_child (widget, FkThumbnailGrid, empty);
  gtk_widget_class_bind_template_callback (widget, set_up_item);
  gtk_widget_class_bind_template_callback (widget, on_activate);
}

static void
fk_thumbnail_grid_init (FkThumbnailGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
