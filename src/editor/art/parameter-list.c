#include "editor/art/parameter-list.h"

#include <glib/gi18n.h>

#include "editor/art/value-editor.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/text-entry.h"
#include "model/art/types.h"

struct _FkParameterList {
  FkSessionBox parent;
  GtkWidget *headings;
  GtkBox *rows;
};

G_DEFINE_FINAL_TYPE (FkParameterList, fk_parameter_list, FK_TYPE_SESSION_BOX)

G_DECLARE_FINAL_TYPE (FkParameterRow, fk_parameter_row, FK, PARAMETER_ROW, GtkBox)

struct _FkParameterRow {
  GtkBox parent;
  FkTextEntry *name, *min, *max, *choices;
  FkChoice *kind;
  FkValueEditor *value;
};

G_DEFINE_FINAL_TYPE (FkParameterRow, fk_parameter_row, GTK_TYPE_BOX)

static const FkObjectType *
type_of (FkParameterList *self)
{
  return fk_session_object_type (fk_session_of (self));
}

static void
show_text (FkTextEntry *entry, const char *text, gboolean applies)
{
  gtk_widget_set_visible (GTK_WIDGET (entry), applies);
  fk_text_entry_set_value (entry, text);
}

static void
show_row (FkParameterRow *row, const FkParameter *parameter)
{
  g_autofree char *min = g_strdup_printf ("%d", parameter->min);
  g_autofree char *max = g_strdup_printf ("%d", parameter->max);
  g_autofree char *choices = g_strjoinv (", ", parameter->choices);
  show_text (row->name, parameter->name, TRUE);
  show_text (row->min, min, parameter->kind == FK_PARAMETER_INTEGER);
  show_text (row->max, max, parameter->kind == FK_PARAMETER_INTEGER);
  show_text (row->choices, choices, parameter->kind == FK_PARAMETER_CHOICE);
  fk_choice_set_value (row->kind, parameter->kind);
  fk_value_editor_show (row->value, parameter, _ ("Default value"), FALSE, NULL);
}

static void
update (FkParameterList *self)
{
  const FkObjectType *type = type_of (self);
  guint n_parameters = type != NULL ? type->parameters->len : 0;
  gboolean any = FALSE;
  fk_rows_set_count (self->rows, n_parameters, fk_parameter_row_get_type ());
  for (guint i = 0; i < n_parameters; i++) {
    const FkParameter *parameter = fk_list_item (type->parameters, i);
    gboolean own = fk_motion_find_parameter (type->motion, parameter->name) == NULL;
    gtk_widget_set_visible (fk_rows_get (self->rows, i), own);
    show_row (fk_rows_get (self->rows, i), parameter);
    any |= own;
  }
  gtk_widget_set_visible (self->headings, any);
}

/* A row. */

/* NULL if the row's parameter has just gone. */
static FkParameterList *
list_of (FkParameterRow *row)
{
  FkParameterList *self =
      FK_PARAMETER_LIST (gtk_widget_get_ancestor (GTK_WIDGET (row), FK_TYPE_PARAMETER_LIST));
  return self != NULL && type_of (self) != NULL && fk_row_index (row) < type_of (self)->parameters->len
             ? self
             : NULL;
}

static gboolean
read_limit (const FkParameter *parameter, FkTextEntry *entry, int *limit, GError **error)
{
  FkParameter any = {
    .name = parameter->name, .kind = FK_PARAMETER_INTEGER, .min = G_MININT, .max = G_MAXINT
  };
  FkPoint number;
  if (!fk_parameter_parse (&any, fk_text_entry_value (entry), &number, error))
    return FALSE;
  *limit = number.x;
  return TRUE;
}

/* Changes `parameter` by what one of the row's controls now holds. */
static gboolean
read_control (FkParameterRow *row, gpointer control, FkParameter *parameter, GError **error)
{
  if (control == row->min || control == row->max)
    return read_limit (parameter, control, control == row->min ? &parameter->min : &parameter->max, error);

  if (control == row->name) {
    fk_set_text (&parameter->name, fk_text_entry_value (row->name));
    g_strstrip (parameter->name);
  } else if (control == row->value) {
    fk_schema_clear (&fk_parameter_schema, parameter);
    fk_schema_copy (&fk_parameter_schema, fk_value_editor_parameter (row->value), parameter);
  } else if (control == row->kind) {
    parameter->kind = fk_choice_value (row->kind);
  }
  if (control == row->choices || (parameter->kind == FK_PARAMETER_CHOICE && parameter->choices[0] == NULL)) {
    g_strfreev (parameter->choices);
    parameter->choices =
        fk_choices_parse (control == row->choices ? fk_text_entry_value (control) : "first, second");
  }
  return TRUE;
}

static void
edit_parameter (FkParameterRow *row, gpointer control)
{
  FkParameterList *self = list_of (row);
  if (self == NULL)
    return;
  g_autoptr (GError) error = NULL;
  g_autoptr (FkObjectType) copy = fk_record_copy (type_of (self));
  FkParameter *parameter = fk_list_item (copy->parameters, fk_row_index (row));
  if (read_control (row, control, parameter, &error))
    fk_types_set_parameter (fk_document_of (self), copy->record.id, fk_row_index (row), parameter, &error);
  fk_show_refusal (self, error);
  update (self);
}

static void
remove_parameter (FkParameterRow *row)
{
  FkParameterList *self = list_of (row);
  if (self != NULL)
    fk_types_remove_parameter (fk_document_of (self), type_of (self)->record.id, fk_row_index (row));
}

static void
fk_parameter_row_class_init (FkParameterRowClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  g_type_ensure (FK_TYPE_VALUE_EDITOR);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/parameter-row.ui");
  gtk_widget_class_bind_template_child (widget, FkParameterRow, name);
  gtk_widget_class_bind_template_child (widget, FkParameterRow, kind);
  gtk_widget_class_bind_template_child (widget, FkParameterRow, min);
  gtk_widget_class_bind_template_child (widget, FkParameterRow, max);
  gtk_widget_class_bind_template_child (widget, FkParameterRow, choices);
  gtk_widget_class_bind_template_child (widget, FkParameterRow, value);
  gtk_widget_class_bind_template_callback (widget, edit_parameter);
  gtk_widget_class_bind_template_callback (widget, remove_parameter);
}

static void
fk_parameter_row_init (FkParameterRow *row)
{
  gtk_widget_init_template (GTK_WIDGET (row));
}

/* The list. */

static void
add_parameter (FkParameterList *self)
{
  if (type_of (self) != NULL)
    fk_types_add_parameter (fk_document_of (self), type_of (self)->record.id);
}

static void
fk_parameter_list_set_up (FkSessionBox *self, FkSession *session)
{
  fk_session_watch (session, "edited::object_type notify::object-type", G_CALLBACK (update), self);
}

static void
fk_parameter_list_class_init (FkParameterListClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_parameter_list_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/parameter-list.ui");
  gtk_widget_class_bind_template_child (widget, FkParameterList, headings);
  gtk_widget_class_bind_template_child (widget, FkParameterList, rows);
  gtk_widget_class_bind_template_callback (widget, add_parameter);
}

static void
fk_parameter_list_init (FkParameterList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
