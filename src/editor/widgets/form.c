#include "editor/widgets/form.h"

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/widgets/form-row.h"
#include "editor/widgets/note.h"
#include "model/art/edit.h"

struct _FkForm {
  FkSessionBox parent;
  char *subject, *path;
  FkRecordItem *item;
  GPtrArray *rows;
  FkNote *refusal;
  gconstpointer refused; /* the first record, when the refusal came; only compared */
};

G_DEFINE_FINAL_TYPE (FkForm, fk_form, FK_TYPE_SESSION_BOX)

enum { PROP_SUBJECT = 1, PROP_PATH, PROP_ITEM };
static guint commit_signal;

/* It holds references. */
static GPtrArray *
find_records (FkForm *self)
{
  FkSession *session = fk_session_of (self);
  FkDocument *document = fk_document_of (self);
  if (g_strcmp0 (self->subject, "selected-objects") == 0)
    return fk_edit_find_each (document, FK_KIND_PLACEMENT, fk_session_selected_objects (session));
  if (g_strcmp0 (self->subject, "selected-tiles") == 0)
    return fk_edit_find_each (document, FK_KIND_TILE, fk_session_selected_tiles (session));
  if (g_strcmp0 (self->subject, "selected-layers") == 0)
    return fk_edit_find_each (document, FK_KIND_LAYER, fk_session_selected_layers (session));

  g_autoptr (FkRecordItem) chosen = NULL;
  if (self->subject != NULL)
    g_object_get (session, self->subject, &chosen, NULL);
  FkRecordItem *item = self->subject != NULL ? chosen : self->item;
  const FkRecord *named = item != NULL ? fk_record_item_record (item) : NULL;
  gconstpointer record = named != NULL ? fk_document_find (document, named->kind, named->id) : NULL;
  GPtrArray *records = g_ptr_array_new_with_free_func (fk_record_unref);
  if (record != NULL)
    g_ptr_array_add (records, fk_record_ref (record));
  return records;
}

/* The part of the record that the path leads to, or NULL if it has none such. */
static gpointer
follow_path (FkForm *self, FkRecord *record, const FkSchema **schema)
{
  g_auto (GStrv) steps = g_strsplit (self->path != NULL ? self->path : "", ".", -1);
  gpointer instance = record;
  *schema = fk_schema_of (record->kind);
  for (guint i = 0; steps[i] != NULL && steps[i + 1] != NULL; i += 2) {
    const FkField *field = fk_field_named (*schema, steps[i]);
    const GArray *list = FK_FIELD_VALUE (GArray *, instance, field);
    guint64 index = g_ascii_strtoull (steps[i + 1], NULL, 10);
    if (index >= list->len)
      return NULL;
    instance = fk_list_item (list, (guint) index);
    *schema = field->item;
  }
  return instance;
}

static void
update (FkForm *self)
{
  g_autoptr (GPtrArray) records = find_records (self);
  g_autoptr (GPtrArray) instances = g_ptr_array_new ();
  const FkSchema *schema = NULL;
  for (guint i = 0; i < records->len; i++) {
    gpointer instance = follow_path (self, records->pdata[i], &schema);
    if (instance != NULL)
      g_ptr_array_add (instances, instance);
  }

  gboolean has_subject = instances->len > 0 && instances->len == records->len;
  gtk_widget_set_sensitive (GTK_WIDGET (self), has_subject);
  if (!has_subject || records->pdata[0] != self->refused)
    fk_note_set_label (self->refusal, NULL);
  for (guint i = 0; has_subject && i < self->rows->len; i++)
    fk_form_row_show (self->rows->pdata[i], fk_session_of (self), schema, instances);
}

static gboolean
store (FkForm *self, FkFormRow *row, gconstpointer record, GError **error)
{
  g_autoptr (FkRecord) copy = fk_record_copy (record);
  const FkSchema *schema = NULL;
  gpointer instance = follow_path (self, copy, &schema);
  if (instance == NULL)
    return TRUE;

  const char *field = fk_form_row_store (row, instance);
  gboolean is_handled = FALSE;
  g_signal_emit (self, commit_signal, 0, copy, field, error, &is_handled);
  if (is_handled)
    return *error == NULL;
  if (instance == copy && copy->level == 0 && g_str_equal (field, "name"))
    fk_edit_rename (fk_document_of (self), copy->kind, copy->id, fk_edit_name_of (copy));
  else
    fk_document_replace (fk_document_of (self), g_steal_pointer (&copy));
  return TRUE;
}

static void
on_row_edited (FkForm *self, FkFormRow *row)
{
  if (fk_session_window (fk_session_of (self)) == NULL)
    return;

  g_autoptr (GPtrArray) records = find_records (self);
  g_autofree char *name = fk_form_row_name (row);
  g_autofree char *label = g_strdup_printf (_ ("Change \"%s\""), name);
  g_autoptr (GError) error = NULL;
  gboolean is_stored = TRUE;
  fk_document_begin (fk_document_of (self), label);
  for (guint i = 0; is_stored && i < records->len; i++)
    is_stored = store (self, row, records->pdata[i], &error);
  if (is_stored)
    fk_document_commit (fk_document_of (self));
  else
    fk_document_abandon (fk_document_of (self));

  self->refused = is_stored ? NULL : records->pdata[0];
  fk_note_set_label (self->refusal, is_stored ? NULL : error->message);
}

static void
adopt_rows (FkForm *self, GtkWidget *box)
{
  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (FK_IS_FORM_ROW (child)) {
      g_ptr_array_add (self->rows, child);
      g_signal_connect_swapped (child, "edited", G_CALLBACK (on_row_edited), self);
    }
    if (!FK_IS_FORM (child))
      adopt_rows (self, child);
  }
}

/* A refused edit settles too, which puts the row's value back. */
static void
fk_form_set_up (FkSessionBox *box, FkSession *session)
{
  FkForm *self = FK_FORM (box);
  adopt_rows (self, GTK_WIDGET (self));
  self->refusal = g_object_new (FK_TYPE_NOTE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->refusal), "error");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->refusal));

  g_autofree char *signals = g_strconcat ("edited settled notify::level",
                                          self->subject != NULL ? " notify::" : NULL, self->subject, NULL);
  fk_session_watch_while_mapped (session, signals, G_CALLBACK (update), self);
  update (self);
}

static void
fk_form_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  FkForm *self = FK_FORM (object);
  if (id == PROP_ITEM)
    g_set_object (&self->item, g_value_get_object (value));
  else
    fk_set_text (id == PROP_SUBJECT ? &self->subject : &self->path, g_value_get_string (value));
  if (self->refusal != NULL)
    update (self);
}

static void
fk_form_finalize (GObject *object)
{
  FkForm *self = FK_FORM (object);
  g_free (self->subject);
  g_free (self->path);
  g_clear_object (&self->item);
  g_ptr_array_unref (self->rows);
  G_OBJECT_CLASS (fk_form_parent_class)->finalize (object);
}

static void
fk_form_class_init (FkFormClass *class)
{
  GObjectClass *object = G_OBJECT_CLASS (class);
  object->set_property = fk_form_set_property;
  object->finalize = fk_form_finalize;
  FK_SESSION_BOX_CLASS (class)->set_up = fk_form_set_up;
  g_object_class_install_property (object, PROP_SUBJECT,
                                   g_param_spec_string ("subject", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property (object, PROP_PATH,
                                   g_param_spec_string ("path", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object, PROP_ITEM, g_param_spec_object ("item", NULL, NULL, FK_TYPE_RECORD_ITEM, G_PARAM_WRITABLE));
  commit_signal =
      g_signal_new ("commit", FK_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL,
                    NULL, G_TYPE_BOOLEAN, 3, G_TYPE_POINTER, G_TYPE_STRING, G_TYPE_POINTER);
}

static void
fk_form_init (FkForm *self)
{
  self->rows = g_ptr_array_new ();
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", FK_SPACING / 2, NULL);
}
