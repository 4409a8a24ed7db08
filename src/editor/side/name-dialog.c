#include "editor/side/name-dialog.h"

#include "editor/widgets/dialog.h"
#include "editor/widgets/note.h"

G_DECLARE_FINAL_TYPE (FkNameDialog, fk_name_dialog, FK, NAME_DIALOG, FkDialog)

struct _FkNameDialog {
  FkDialog parent;
  FkSession *session;
  FkId id;
  FkRename rename;
  GtkEditable *name;
  FkNote *refusal;
};

G_DEFINE_FINAL_TYPE (FkNameDialog, fk_name_dialog, FK_TYPE_DIALOG)

static void
fk_name_dialog_accept (FkDialog *dialog)
{
  FkNameDialog *self = FK_NAME_DIALOG (dialog);
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autoptr (GError) error = NULL;
  if (self->rename (fk_session_document (self->session), self->id, name, &error))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    fk_note_set_label (self->refusal, error->message);
}

static void
fk_name_dialog_class_init (FkNameDialogClass *class)
{
  FK_DIALOG_CLASS (class)->accept = fk_name_dialog_accept;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/side/name-dialog.ui");
  gtk_widget_class_bind_template_child (widget, FkNameDialog, name);
  gtk_widget_class_bind_template_child (widget, FkNameDialog, refusal);
}

static void
fk_name_dialog_init (FkNameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fk_ask_for_name (FkSession *session, const char *title, FkId id, const char *name, FkRename rename)
{
  FkNameDialog *self = g_object_new (fk_name_dialog_get_type (), "transient-for", fk_session_window (session),
                                     "title", title, NULL);
  self->session = session;
  self->id = id;
  self->rename = rename;
  gtk_editable_set_text (self->name, name);
  gtk_window_present (GTK_WINDOW (self));
}
