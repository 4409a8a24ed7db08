#include "editor/side/field-form.h"

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/widgets/colour-choice.h"
#include "model/art/edit.h"

G_DECLARE_FINAL_TYPE (FkFieldForm, fk_field_form, FK, FIELD_FORM, GtkBox)

struct _FkFieldForm {
  GtkBox parent;
  FkSession *session;
  const FkFormRow *rows;
  GPtrArray *controls; /* one for each row */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (FkFieldForm, fk_field_form, GTK_TYPE_BOX)

static const FkField *
field_of (const FkFormRow *row)
{
  return fk_field_named (fk_schema_of (row->kind), row->field);
}

static gconstpointer
record_of (FkSession *session, const FkFormRow *row)
{
  if (row->kind == FK_KIND_PROJECT)
    return fk_document_project (fk_session_document (session));
  return row->kind == FK_KIND_LAYER ? (gconstpointer) fk_session_layer (session) : fk_session_level (session);
}

static int
read_control (FkFieldForm *self, GtkWidget *control, const FkField *field)
{
  if (field->type == FK_FIELD_REF)
    return (int) fk_choice_get_record (control, fk_session_document (self->session), field->refers_to);
  if (FK_IS_COLOUR_CHOICE (control))
    return fk_colour_choice_get (FK_COLOUR_CHOICE (control));
  if (GTK_IS_DROP_DOWN (control))
    return (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (control));
  if (GTK_IS_CHECK_BUTTON (control))
    return gtk_check_button_get_active (GTK_CHECK_BUTTON (control));
  return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control));
}

static void
show_value (FkFieldForm *self, GtkWidget *control, const FkField *field, gconstpointer record)
{
  int value = FK_FIELD_VALUE (int, record, field);
  if (field->type == FK_FIELD_REF) {
    fk_choice_show_records (control, fk_session_document (self->session), field->refers_to, NULL, value);
  } else if (FK_IS_COLOUR_CHOICE (control)) {
    fk_colour_choice_set (FK_COLOUR_CHOICE (control), fk_session_palette (self->session), value);
  } else if (GTK_IS_DROP_DOWN (control)) {
    gtk_drop_down_set_selected (GTK_DROP_DOWN (control), value);
  } else if (GTK_IS_CHECK_BUTTON (control)) {
    gtk_check_button_set_active (GTK_CHECK_BUTTON (control), value);
  } else if (GTK_IS_SPIN_BUTTON (control)) {
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), value);
  } else {
    g_autofree char *size = g_strdup_printf (_ ("%d × %d…"), value, ((const FkLevel *) record)->height);
    gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (control))), size);
  }
}

static void
on_edited (GtkWidget *control, GParamSpec *property, FkFieldForm *self)
{
  const FkFormRow *row = g_object_get_data (G_OBJECT (control), "row");
  if (self->is_updating || record_of (self->session, row) == NULL)
    return;

  gpointer record = fk_record_copy (record_of (self->session, row));
  g_autofree char *label = g_strdup_printf (_ ("Change \"%s\""), _ (row->label));
  FK_FIELD_VALUE (int, record, field_of (row)) = read_control (self, control, field_of (row));
  fk_edit_replace (fk_session_document (self->session), label, record);
}

static void
show_row (FkFieldForm *self, const FkFormRow *row, GtkWidget *control)
{
  gconstpointer record = record_of (self->session, row);
  gboolean applies = record != NULL && (row->applies == NULL || row->applies (self->session));
  if (row->note != NULL)
    fk_note_show (control, applies ? row->note (self->session) : NULL);
  else
    gtk_widget_set_visible (control, applies);
  if (applies && row->field != NULL) {
    gtk_widget_set_sensitive (control, row->is_enabled == NULL || row->is_enabled (self->session));
    show_value (self, control, field_of (row), record);
  }
}

static void
show_rows (FkFieldForm *self)
{
  self->is_updating = TRUE;
  for (guint i = 0; i < self->controls->len; i++)
    show_row (self, &self->rows[i], self->controls->pdata[i]);
  self->is_updating = FALSE;
}

/* `property` receives the name of the one that tells of an edit. */
static GtkWidget *
new_control (const FkFormRow *row, const char **property)
{
  const FkField *field = field_of (row);
  *property = "notify::selected";
  if (row->choices != NULL || field->type == FK_FIELD_REF)
    return fk_choice (row->choices);
  if (g_str_equal (row->field, "width")) {
    *property = NULL;
    return g_object_new (GTK_TYPE_BUTTON, "action-name", "win.resize-level", "child", gtk_label_new (NULL),
                         NULL);
  }
  if (field->type == FK_FIELD_BOOL) {
    *property = "notify::active";
    return gtk_check_button_new ();
  }
  *property = "notify::value";
  GtkWidget *entry = fk_number_entry (field->min, field->max);
  gtk_spin_button_set_increments (GTK_SPIN_BUTTON (entry), MAX (row->step, 1), FK_TILE_SIZE);
  return entry;
}

static GtkWidget *
add_row (FkFieldForm *self, GtkWidget *form, const FkFormRow *row)
{
  if (row->note != NULL)
    return fk_form_add (form, NULL, fk_note (), NULL);
  if (row->action != NULL)
    return fk_form_add (
        form, _ (row->label),
        g_object_new (GTK_TYPE_BUTTON, "action-name", row->action, "label", _ ("Edit…"), NULL),
        _ (row->tooltip));
  if (row->field == NULL)
    return fk_form_add (form, NULL, fk_heading (_ (row->label)), NULL);

  const char *property = NULL;
  GtkWidget *control = fk_form_add (form, _ (row->label), new_control (row, &property), _ (row->tooltip));
  g_object_set_data (G_OBJECT (control), "row", (gpointer) row);
  if (property != NULL)
    g_signal_connect_object (control, property, G_CALLBACK (on_edited), self, 0);
  return control;
}

static void
fk_field_form_finalize (GObject *object)
{
  g_ptr_array_unref (FK_FIELD_FORM (object)->controls);
  G_OBJECT_CLASS (fk_field_form_parent_class)->finalize (object);
}

static void
fk_field_form_class_init (FkFieldFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_field_form_finalize;
}

static void
fk_field_form_init (FkFieldForm *self)
{
  self->controls = g_ptr_array_new ();
}

GtkWidget *
fk_field_form_new (FkSession *session, const FkFormRow *rows, gsize n_rows)
{
  FkFieldForm *self = g_object_new (fk_field_form_get_type (), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->session = session;
  self->rows = rows;
  GtkWidget *form = fk_form_new ();
  for (gsize i = 0; i < n_rows; i++)
    g_ptr_array_add (self->controls, add_row (self, form, &rows[i]));
  gtk_box_append (GTK_BOX (self), form);
  fk_session_watch (session, FK_WATCH_COLOURS " edited::project edited::layer notify::layer",
                    G_CALLBACK (show_rows), self);
  return GTK_WIDGET (self);
}

GtkWidget *
fk_field_form_grid (GtkWidget *form)
{
  return gtk_widget_get_first_child (form);
}
