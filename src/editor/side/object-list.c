#include "editor/side/object-list.h"

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/record-selection.h"
#include "editor/widgets/note.h"
#include "model/art/edit.h"
#include "model/objects.h"

struct _FkObjectList {
  FkSessionBox parent;
  GtkEditable *search;
  FkNote *empty;
  GtkListView *list;
  GtkFilter *filter;
};

G_DEFINE_FINAL_TYPE (FkObjectList, fk_object_list, FK_TYPE_SESSION_BOX)

static char *
describe_object (GtkListItem *row, const FkPlacement *object, FkObjectList *self)
{
  const FkObjectType *type = fk_document_find (fk_document_of (self), FK_KIND_OBJECT_TYPE, object->type);
  const char *type_name = type != NULL ? type->name : "";
  return *object->name != '\0' ? g_strdup_printf ("%s (%s)", object->name, type_name) : g_strdup (type_name);
}

static char *
describe_place (GtkListItem *row, const FkPlacement *object, FkObjectList *self)
{
  FkPoint cell = fk_cell_under ((FkPoint){ object->x, object->y });
  return g_strdup_printf (_ ("cell %d,%d"), cell.x, cell.y);
}

static void
add_column (FkObjectList *self, GtkListItem *row, GtkWidget *label, GCallback describe)
{
  GtkExpression *item = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");
  GtkExpression *record = gtk_property_expression_new (FK_TYPE_RECORD_ITEM, item, "record");
  gtk_expression_bind (gtk_cclosure_expression_new (G_TYPE_STRING, NULL, 1, &record, describe, self, NULL),
                       label, "label", row);
  gtk_box_append (GTK_BOX (gtk_list_item_get_child (row)), label);
}

static void
set_up_row (FkObjectList *self, GtkListItem *row)
{
  gtk_list_item_set_child (row, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, FK_SPACING));
  add_column (self, row, fk_name_label (NULL), G_CALLBACK (describe_object));
  add_column (self, row, fk_detail_label (NULL), G_CALLBACK (describe_place));
}

/* A type's name is no property of its objects' items, so the rows are made again when one may have changed.
 */
static void
make_rows (FkObjectList *self)
{
  g_autoptr (GtkListItemFactory) rows = gtk_signal_list_item_factory_new ();
  g_signal_connect_swapped (rows, "setup", G_CALLBACK (set_up_row), self);
  gtk_list_view_set_factory (self->list, rows);
}

static gboolean
is_found (gpointer item, gpointer data)
{
  FkObjectList *self = data;
  const char *wanted = gtk_editable_get_text (self->search);
  if (*wanted == '\0')
    return TRUE;

  g_autofree char *text = describe_object (NULL, fk_record_item_record (item), self);
  g_autofree char *folded_text = g_utf8_casefold (text, -1);
  g_autofree char *folded_wanted = g_utf8_casefold (wanted, -1);
  return strstr (folded_text, folded_wanted) != NULL || g_str_match_string (wanted, text, TRUE);
}

static void
on_search_changed (FkObjectList *self)
{
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  const char *empty = *gtk_editable_get_text (self->search) != '\0' ? _ ("No object has such a name or type.")
                                                                    : _ ("The level has no objects.");
  guint n_found = g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (self->list)));
  fk_note_set_label (self->empty, n_found == 0 ? empty : NULL);
}

static void
on_stop_search (FkObjectList *self)
{
  gtk_editable_set_text (self->search, "");
}

static void
select_all_found (FkObjectList *self)
{
  gtk_selection_model_select_all (gtk_list_view_get_model (self->list));
}

/* Scrolls the canvas only if it shows none of them. */
static void
show_on_canvas (FkObjectList *self)
{
  FkSession *session = fk_session_of (self);
  g_autoptr (GPtrArray) objects =
      fk_edit_find_each (fk_document_of (self), FK_KIND_PLACEMENT, fk_session_selected_objects (session));
  if (objects->len == 0)
    return;

  fk_session_set_tool (session, "objects");
  FkPoint middle = { 0 };
  for (guint i = objects->len; i-- > 0;) {
    FkArea box = fk_resolve_placement (fk_document_of (self), objects->pdata[i]).box;
    middle = (FkPoint){ box.x + box.width / 2, box.y + box.height / 2 };
    if (fk_area_contains (fk_session_viewport (session).visible, middle.x, middle.y))
      return;
  }
  fk_session_look_at (session, middle.x, middle.y);
}

static void
fk_object_list_set_up (FkSessionBox *box, FkSession *session)
{
  FkObjectList *self = FK_OBJECT_LIST (box);
  self->filter = GTK_FILTER (gtk_custom_filter_new (is_found, self, NULL));
  g_autoptr (GtkFilterListModel) found = gtk_filter_list_model_new (
      g_object_ref (fk_session_records (session, FK_KIND_PLACEMENT, FK_CURRENT_LEVEL)), self->filter);
  GtkSelectionModel *selection =
      fk_list_view_show_records (self->list, session, G_LIST_MODEL (found), "selected-objects");
  g_signal_connect_swapped (selection, "chosen", G_CALLBACK (show_on_canvas), self);
  fk_session_watch_while_mapped (session, "edited::object_type", G_CALLBACK (make_rows), self);
  fk_session_watch_while_mapped (session, "edited::object_type edited::placement notify::level",
                                 G_CALLBACK (on_search_changed), self);
}

static gboolean
fk_object_list_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (FK_OBJECT_LIST (widget)->search));
}

static void
fk_object_list_class_init (FkObjectListClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_object_list_set_up;
  GTK_WIDGET_CLASS (class)->grab_focus = fk_object_list_grab_focus;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/side/object-list.ui");
  gtk_widget_class_bind_template_child (widget, FkObjectList, search);
  gtk_widget_class_bind_template_child (widget, FkObjectList, empty);
  gtk_widget_class_bind_template_child (widget, FkObjectList, list);
  gtk_widget_class_bind_template_callback (widget, on_search_changed);
  gtk_widget_class_bind_template_callback (widget, on_stop_search);
  gtk_widget_class_bind_template_callback (widget, select_all_found);
}

static void
fk_object_list_init (FkObjectList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
