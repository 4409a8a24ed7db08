/* The dialog for the project's counters, with a row for each. */
#include <glib/gi18n.h>

#include "editor/rules/rules.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/number-entry.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/text-entry.h"
#include "model/rules/counters.h"

enum { NAME, LASTS, START, MOST, SHOWN, LABEL, DIGITS, COLUMN, Y, N_CONTROLS };

G_DECLARE_FINAL_TYPE (FkCounterEditor, fk_counter_editor, FK, COUNTER_EDITOR, FkSessionBox)

struct _FkCounterEditor {
  FkSessionBox parent;
  GtkBox *headings, *rows;
  GtkSizeGroup *columns[N_CONTROLS];
};

G_DEFINE_FINAL_TYPE (FkCounterEditor, fk_counter_editor, FK_TYPE_SESSION_BOX)

G_DECLARE_FINAL_TYPE (FkCounterRow, fk_counter_row, FK, COUNTER_ROW, GtkBox)

/* Its children are the controls for the schema's fields, in their order. */
struct _FkCounterRow {
  GtkBox parent;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (FkCounterRow, fk_counter_row, GTK_TYPE_BOX)

static void
show_row (FkCounterEditor *self, FkCounterRow *row, const FkCounter *counter)
{
  gboolean is_standard = fk_row_index (row) < FK_N_STANDARD_COUNTERS;
  for (guint i = 0; i < N_CONTROLS; i++) {
    const FkField *field = &fk_counter_schema.fields[i];
    gpointer control = fk_rows_get (GTK_BOX (row), i);
    if (FK_IS_TEXT_ENTRY (control))
      fk_text_entry_set_value (control, FK_FIELD_VALUE (char *, counter, field));
    else if (FK_IS_CHOICE (control))
      fk_choice_set_value (control, FK_FIELD_VALUE (int, counter, field));
    else
      fk_number_entry_set_value (control, FK_FIELD_VALUE (int, counter, field));
    gtk_widget_set_sensitive (control,
                              i == NAME ? !is_standard : i <= SHOWN || counter->shown != FK_SHOWN_NO);
    gtk_widget_set_hexpand (control, FALSE);
    gtk_size_group_add_widget (self->columns[i], control);
  }
  g_object_set (row->remove, "icon-name", is_standard ? "edit-undo-symbolic" : "list-remove-symbolic",
                "tooltip-text", is_standard ? _ ("Reset Counter") : _ ("Remove Counter"), NULL);
}

static void
update (FkCounterEditor *self)
{
  FkCounters counters = fk_counters_of (fk_document_of (self));
  fk_rows_set_count (self->rows, counters.n, fk_counter_row_get_type ());
  for (guint i = 0; i < counters.n; i++)
    show_row (self, fk_rows_get (self->rows, i), &counters.all[i]);
}

/* A row. */

/* NULL if the row's counter has just gone. */
static FkCounterEditor *
editor_of (FkCounterRow *row)
{
  FkCounterEditor *self =
      (gpointer) gtk_widget_get_ancestor (GTK_WIDGET (row), fk_counter_editor_get_type ());
  return self != NULL && fk_row_index (row) < fk_counters_of (fk_document_of (self)).n ? self : NULL;
}

static void
edit_counter (FkCounterRow *row, gpointer control)
{
  FkCounterEditor *self = editor_of (row);
  if (self == NULL)
    return;
  FkCounter counter = fk_counter_as_listed (fk_document_of (self), fk_row_index (row));
  const char *old_name = counter.name;
  const FkField *field = &fk_counter_schema.fields[fk_row_index (control)];
  if (FK_IS_TEXT_ENTRY (control))
    FK_FIELD_VALUE (const char *, &counter, field) = fk_text_entry_value (control);
  else
    FK_FIELD_VALUE (int, &counter, field) =
        FK_IS_CHOICE (control) ? fk_choice_value (control) : fk_number_entry_value (control);

  g_autoptr (GError) error = NULL;
  fk_counters_set (fk_document_of (self), old_name, &counter, &error);
  fk_show_refusal (self, error);
  update (self);
}

static void
remove_counter (FkCounterRow *row)
{
  FkCounterEditor *self = editor_of (row);
  if (self != NULL)
    fk_counters_remove (fk_document_of (self),
                        fk_counter_as_listed (fk_document_of (self), fk_row_index (row)).name);
}

static void
fk_counter_row_class_init (FkCounterRowClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/rules/counter-row.ui");
  gtk_widget_class_bind_template_child (widget, FkCounterRow, remove);
  gtk_widget_class_bind_template_callback (widget, edit_counter);
  gtk_widget_class_bind_template_callback (widget, remove_counter);
}

static void
fk_counter_row_init (FkCounterRow *row)
{
  gtk_widget_init_template (GTK_WIDGET (row));
}

/* The dialog. */

static void
add_counter (FkCounterEditor *self)
{
  g_autoptr (GError) error = NULL;
  fk_counters_add (fk_document_of (self), &error);
  fk_show_refusal (self, error);
}

static void
fk_counter_editor_set_up (FkSessionBox *self, FkSession *session)
{
  fk_session_watch (session, "edited::project", G_CALLBACK (update), self);
}

static void
fk_counter_editor_class_init (FkCounterEditorClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_counter_editor_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/rules/counter-editor.ui");
  gtk_widget_class_bind_template_child (widget, FkCounterEditor, headings);
  gtk_widget_class_bind_template_child (widget, FkCounterEditor, rows);
  gtk_widget_class_bind_template_callback (widget, add_counter);
}

/* Each heading keeps its column's group alive. */
static void
fk_counter_editor_init (FkCounterEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < N_CONTROLS; i++) {
    g_autoptr (GtkSizeGroup) column = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
    gtk_size_group_add_widget (column, fk_rows_get (self->headings, i));
    self->columns[i] = column;
  }
}

void
fk_counter_editor_open (FkSession *session, GtkWidget *opener)
{
  fk_edit_dialog_present_over (opener, g_object_new (fk_counter_editor_get_type (), "session", session, NULL),
                               _ ("Counters"), -1, 340);
}
