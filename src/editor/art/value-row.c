#include "editor/art/value-row.h"

#include <glib/gi18n.h>

#include "editor/art/value-editor.h"
#include "editor/widgets/rows.h"

enum { VALUE_WIDTH = 120 };

struct _FkValueRow {
  GtkBox parent;
  GtkLabel *label;
  FkValueEditor *editor;
  GtkWidget *reset;
};

G_DEFINE_FINAL_TYPE (FkValueRow, fk_value_row, GTK_TYPE_BOX)

void
fk_value_row_show (FkValueRow *self, const FkParameter *parameter, const char *label)
{
  g_object_set (self->label, "label", label, "tooltip-text", label, "hexpand", TRUE, NULL);
  g_object_set (self->editor, "hexpand", FALSE, "width-request", VALUE_WIDTH, NULL);
  fk_value_editor_show (self->editor, parameter, label, FALSE, NULL);
}

void
fk_value_row_show_shared (FkValueRow *self, const FkSharedParameter *shared, const FkPlacement *near)
{
  const char *name = shared->parameter.name;
  g_autofree char *reset = g_strdup_printf (_ ("Reset %s"), name);
  g_object_set (self->label, "label", name, "tooltip-text", shared->label != NULL ? _ (shared->label) : name,
                NULL);
  g_object_set (self->reset, "visible", TRUE, "sensitive", shared->own, "tooltip-text", reset, NULL);
  fk_value_editor_show (self->editor, &shared->parameter, name, shared->mixed, near);
}

const FkParameter *
fk_value_row_parameter (FkValueRow *self)
{
  return fk_value_editor_parameter (self->editor);
}

GtkWidget *
fk_value_row_label (FkValueRow *self)
{
  return GTK_WIDGET (self->label);
}

static void
on_changed (GtkWidget *row)
{
  gtk_widget_activate_action (row, "values.set", "u", fk_row_index (row));
}

static void
on_reset (GtkWidget *row)
{
  gtk_widget_activate_action (row, "values.reset", "u", fk_row_index (row));
}

static void
fk_value_row_class_init (FkValueRowClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  g_type_ensure (FK_TYPE_VALUE_EDITOR);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/value-row.ui");
  gtk_widget_class_bind_template_child (widget, FkValueRow, label);
  gtk_widget_class_bind_template_child (widget, FkValueRow, editor);
  gtk_widget_class_bind_template_child (widget, FkValueRow, reset);
  gtk_widget_class_bind_template_callback (widget, on_changed);
  gtk_widget_class_bind_template_callback (widget, on_reset);
}

static void
fk_value_row_init (FkValueRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
