#include "editor/side/pane.h"

#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/controls.h"

GtkWidget *
fk_pane_new (FkSession *session, const char *title, const char *const *commands, GtkWidget *content)
{
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *heading = fk_heading (title);
  gtk_widget_add_css_class (header, "pane-header");
  gtk_widget_set_hexpand (heading, TRUE);
  gtk_box_append (GTK_BOX (header), heading);
  for (guint i = 0; commands != NULL && commands[i] != NULL; i++)
    gtk_box_append (GTK_BOX (header), fk_command_button (session, commands[i]));

  GtkWidget *pane = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (pane), header);
  gtk_box_append (GTK_BOX (pane), content);
  return pane;
}

G_DECLARE_FINAL_TYPE (FkRecordListView, fk_record_list_view, FK, RECORD_LIST_VIEW, GtkBox)

struct _FkRecordListView {
  GtkBox parent;
  FkSession *session;
  const FkRecordList *list;
  GtkListBox *rows;
  GtkAdjustment *scroll;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (FkRecordListView, fk_record_list_view, GTK_TYPE_BOX)

static const GPtrArray *
records_of (FkRecordListView *self)
{
  const FkLevel *level = fk_session_level (self->session);
  FkId owner = fk_schema_of (self->list->kind)->in_level && level != NULL ? level->record.id : 0;
  return fk_document_list (fk_session_document (self->session), self->list->kind, owner);
}

/* A row's place from its record's, and the other way round. */
static guint
convert (FkRecordListView *self, guint index)
{
  return self->list->is_top_down ? records_of (self)->len - 1 - index : index;
}

/* Rows stay and their contents are replaced, which keeps the focus and the scroll position. */
static void
fill_rows (FkRecordListView *self)
{
  const GPtrArray *records = records_of (self);
  for (GtkListBoxRow *spare;
       (spare = gtk_list_box_get_row_at_index (self->rows, (int) records->len)) != NULL;)
    gtk_list_box_remove (self->rows, GTK_WIDGET (spare));
  for (guint i = 0; i < records->len; i++) {
    if (gtk_list_box_get_row_at_index (self->rows, (int) i) == NULL)
      gtk_list_box_append (self->rows, gtk_list_box_row_new ());
    gtk_list_box_row_set_child (gtk_list_box_get_row_at_index (self->rows, (int) i),
                                self->list->new_row (self->session, records->pdata[convert (self, i)]));
  }
}

/* Once the rows have their places. */
static gboolean
scroll_to_chosen (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  FkRecordListView *self = FK_RECORD_LIST_VIEW (widget);
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->rows));
  graphene_rect_t bounds;
  if (row != NULL && gtk_widget_get_height (row) == 0)
    return gtk_widget_get_mapped (widget);
  if (row != NULL && gtk_widget_compute_bounds (row, GTK_WIDGET (self->rows), &bounds))
    gtk_adjustment_clamp_page (self->scroll, bounds.origin.y, bounds.origin.y + bounds.size.height);
  return G_SOURCE_REMOVE;
}

static void
scroll_soon (GtkWidget *self)
{
  gtk_widget_add_tick_callback (self, scroll_to_chosen, NULL, NULL);
}

static void
select_chosen (FkRecordListView *self)
{
  gconstpointer chosen = self->list->chosen (self->session);
  if (chosen == NULL)
    return;
  guint index = convert (self, fk_document_index_of (fk_session_document (self->session), chosen));
  self->is_updating = TRUE;
  gtk_list_box_select_row (self->rows, gtk_list_box_get_row_at_index (self->rows, (int) index));
  self->is_updating = FALSE;
  scroll_soon (GTK_WIDGET (self));
}

static void
update_rows (FkRecordListView *self)
{
  self->is_updating = TRUE;
  fill_rows (self);
  self->is_updating = FALSE;
}

static void
on_row_selected (FkRecordListView *self, GtkListBoxRow *row)
{
  if (self->is_updating || row == NULL)
    return;
  guint index = gtk_list_box_row_get_index (row);
  if (index < records_of (self)->len)
    self->list->choose (self->session,
                        ((const FkRecord *) records_of (self)->pdata[convert (self, index)])->id);
}

static void
on_row_activated (FkRecordListView *self)
{
  fk_commands_run (self->session, self->list->on_double_click);
}

static void
fk_record_list_view_class_init (FkRecordListViewClass *class)
{
}

static void
fk_record_list_view_init (FkRecordListView *self)
{
  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE,
                             "activate-on-single-click", FALSE, NULL);
  g_signal_connect_object (self->rows, "row-selected", G_CALLBACK (on_row_selected), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rows, "row-activated", G_CALLBACK (on_row_activated), self,
                           G_CONNECT_SWAPPED);
  GtkScrolledWindow *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->rows,
                                              "hscrollbar-policy", GTK_POLICY_NEVER, "hexpand", TRUE, NULL);
  self->scroll = gtk_scrolled_window_get_vadjustment (scroller);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (scroller));
  gtk_widget_add_css_class (GTK_WIDGET (self), "record-list");
  g_signal_connect (self, "map", G_CALLBACK (scroll_soon), NULL);
}

GtkWidget *
fk_record_list_new (FkSession *session, const FkRecordList *list)
{
  FkRecordListView *self = g_object_new (fk_record_list_view_get_type (), NULL);
  self->session = session;
  self->list = list;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->rows), GTK_ACCESSIBLE_PROPERTY_LABEL, _ (list->title),
                                  -1);
  fk_session_watch (session, list->when_listed, G_CALLBACK (update_rows), self);
  fk_session_watch (session, list->when_chosen, G_CALLBACK (select_chosen), self);
  return fk_pane_new (session, _ (list->title), list->commands, GTK_WIDGET (self));
}
