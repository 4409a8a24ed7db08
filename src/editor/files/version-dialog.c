#include "editor/files/version-dialog.h"

struct _FkVersionDialog {
  FkDialog parent;
  GtkLabel *hint;
  GtkSingleSelection *selection;
  GtkStringList *rows;
};

G_DEFINE_FINAL_TYPE (FkVersionDialog, fk_version_dialog, FK_TYPE_DIALOG)

void
fk_version_dialog_add (FkVersionDialog *self, const char *name, const char *detail)
{
  gtk_string_list_take (self->rows, g_markup_printf_escaped ("<b>%s</b>\n%s", name, detail));
}

void
fk_version_dialog_remove (FkVersionDialog *self, guint position)
{
  gtk_string_list_remove (self->rows, position);
}

guint
fk_version_dialog_selected (FkVersionDialog *self)
{
  return gtk_single_selection_get_selected (self->selection);
}

static void
on_activate (FkVersionDialog *self)
{
  g_signal_emit_by_name (self, "accept");
}

static void
fk_version_dialog_class_init (FkVersionDialogClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/files/version-dialog.ui");
  gtk_widget_class_bind_template_child (widget, FkVersionDialog, hint);
  gtk_widget_class_bind_template_child (widget, FkVersionDialog, selection);
  gtk_widget_class_bind_template_child (widget, FkVersionDialog, rows);
  gtk_widget_class_bind_template_callback (widget, on_activate);
}

static void
fk_version_dialog_init (FkVersionDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

FkVersionDialog *
fk_version_dialog_new (GtkWindow *parent, const char *title, const char *hint, const char *accept_label)
{
  FkVersionDialog *self = g_object_new (FK_TYPE_VERSION_DIALOG, "transient-for", parent, "title", title,
                                        "accept-label", accept_label, NULL);
  gtk_label_set_text (self->hint, hint);
  return self;
}
