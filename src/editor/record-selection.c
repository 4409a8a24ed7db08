#include "editor/record-selection.h"

struct _FkRecordSelection {
  GObject parent;
  FkSession *session;
  GListModel *items;
  GParamSpec *property;
  GHashTable *selected; /* ids */
};

static void list_model_init (GListModelInterface *interface);
static void selection_model_init (GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (FkRecordSelection, fk_record_selection, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL, selection_model_init))

static guint chosen_signal;

static GType
get_item_type (GListModel *model)
{
  return FK_TYPE_RECORD_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (FK_RECORD_SELECTION (model)->items);
}

static gpointer
get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (FK_RECORD_SELECTION (model)->items, position);
}

static FkId
id_at (FkRecordSelection *self, guint position)
{
  g_autoptr (FkRecordItem) item = g_list_model_get_item (self->items, position);
  return fk_record_item_id (item);
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  FkRecordSelection *self = FK_RECORD_SELECTION (model);
  return g_hash_table_contains (self->selected, GUINT_TO_POINTER (id_at (self, position)));
}

static void
read_session (FkRecordSelection *self)
{
  g_auto (GValue) value = G_VALUE_INIT;
  g_object_get_property (G_OBJECT (self->session), self->property->name, &value);
  g_hash_table_remove_all (self->selected);
  if (G_VALUE_HOLDS_OBJECT (&value)) {
    g_hash_table_add (self->selected, GUINT_TO_POINTER (fk_record_item_id (g_value_get_object (&value))));
  } else {
    const GArray *ids = g_value_get_boxed (&value);
    for (guint i = 0; i < ids->len; i++)
      g_hash_table_add (self->selected, GUINT_TO_POINTER (g_array_index (ids, FkId, i)));
  }
  guint n_items = g_list_model_get_n_items (self->items);
  if (n_items > 0)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), 0, n_items);
}

static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  FkRecordSelection *self = FK_RECORD_SELECTION (model);
  if (self->property->value_type == FK_TYPE_RECORD_ITEM) {
    g_autoptr (FkRecordItem) item = g_list_model_get_item (self->items, gtk_bitset_get_minimum (selected));
    if (item != NULL)
      g_object_set (self->session, self->property->name, item, NULL);
  } else {
    g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (FkId));
    for (guint i = 0; i < g_list_model_get_n_items (self->items); i++)
      if (gtk_bitset_contains (mask, i) ? gtk_bitset_contains (selected, i) : is_selected (model, i))
        g_array_append_vals (ids, &(FkId){ id_at (self, i) }, 1);
    g_object_set (self->session, self->property->name, ids, NULL);
  }
  read_session (self);
  g_signal_emit (self, chosen_signal, 0);
  return TRUE;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
selection_model_init (GtkSelectionModelInterface *interface)
{
  interface->is_selected = is_selected;
  interface->set_selection = set_selection;
}

static void
fk_record_selection_finalize (GObject *object)
{
  FkRecordSelection *self = FK_RECORD_SELECTION (object);
  g_object_unref (self->items);
  g_hash_table_unref (self->selected);
  G_OBJECT_CLASS (fk_record_selection_parent_class)->finalize (object);
}

static void
fk_record_selection_class_init (FkRecordSelectionClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_record_selection_finalize;
  chosen_signal = g_signal_new ("chosen", FK_TYPE_RECORD_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
fk_record_selection_init (FkRecordSelection *self)
{
  self->selected = g_hash_table_new (NULL, NULL);
}

GtkSelectionModel *
fk_record_selection_new (FkSession *session, GListModel *items, const char *property)
{
  FkRecordSelection *self = g_object_new (FK_TYPE_RECORD_SELECTION, NULL);
  self->session = session;
  self->items = g_object_ref (items);
  self->property = g_object_class_find_property (G_OBJECT_GET_CLASS (session), property);
  g_autofree char *notify = g_strconcat ("notify::", property, NULL);
  g_signal_connect_object (session, notify, G_CALLBACK (read_session), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (items, "items-changed", G_CALLBACK (g_list_model_items_changed), self,
                           G_CONNECT_SWAPPED);
  read_session (self);
  return GTK_SELECTION_MODEL (self);
}

static gboolean
scroll_to_selected (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  g_autoptr (GtkBitset) selected =
      gtk_selection_model_get_selection (gtk_list_view_get_model (GTK_LIST_VIEW (view)));
  if (gtk_bitset_get_size (selected) == 1)
    gtk_widget_activate_action (view, "list.scroll-to-item", "u", gtk_bitset_get_minimum (selected));
  return G_SOURCE_REMOVE;
}

/* A new row has no place until a frame has been laid out. */
static gboolean
scroll_after_layout (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_add_tick_callback (view, scroll_to_selected, NULL, NULL);
  return G_SOURCE_REMOVE;
}

static void
scroll_soon (GtkWidget *view)
{
  if (gtk_widget_get_mapped (view))
    gtk_widget_add_tick_callback (view, scroll_after_layout, NULL, NULL);
}

GtkSelectionModel *
fk_list_view_show_records (GtkListView *view, FkSession *session, GListModel *items, const char *property)
{
  g_autoptr (GtkSelectionModel) selection = fk_record_selection_new (session, items, property);
  gtk_list_view_set_model (view, selection);
  g_signal_connect_object (selection, "selection-changed", G_CALLBACK (scroll_soon), view, G_CONNECT_SWAPPED);
  g_signal_connect_object (selection, "items-changed", G_CALLBACK (scroll_soon), view, G_CONNECT_SWAPPED);
  g_signal_connect (view, "map", G_CALLBACK (scroll_soon), NULL);
  return gtk_list_view_get_model (view);
}
