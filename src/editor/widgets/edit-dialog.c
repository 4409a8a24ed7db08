#include "editor/widgets/edit-dialog.h"

#include "editor/controls.h"
#include "editor/widgets/note.h"

struct _FkEditDialog {
  GtkWindow parent;
  GtkBox *box;
  FkNote *refusal;
  FkSessionBox *content;
};

G_DEFINE_FINAL_TYPE (FkEditDialog, fk_edit_dialog, GTK_TYPE_WINDOW)

void
fk_show_refusal (gpointer widget, const GError *error)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  if (error != NULL && FK_IS_EDIT_DIALOG (root))
    fk_note_set_label (FK_EDIT_DIALOG (root)->refusal, error->message);
  else if (error != NULL)
    fk_session_notice (fk_session_of (gtk_widget_get_ancestor (widget, FK_TYPE_SESSION_BOX)), "%s",
                       error->message);
}

static void
clear_refusal (FkEditDialog *self)
{
  fk_note_set_label (self->refusal, NULL);
}

static void
step_history (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FkDocument *document = fk_document_of (FK_EDIT_DIALOG (widget)->content);
  fk_finish_typing (GTK_WINDOW (widget));
  if (g_str_equal (action, "dialog.undo"))
    fk_document_undo (document);
  else
    fk_document_redo (document);
}

/* Moving the focus makes an entry hand in what was typed. */
static gboolean
fk_edit_dialog_close_request (GtkWindow *window)
{
  gtk_window_set_focus (window, NULL);
  return GTK_WINDOW_CLASS (fk_edit_dialog_parent_class)->close_request (window);
}

static void
fk_edit_dialog_class_init (FkEditDialogClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  GTK_WINDOW_CLASS (class)->close_request = fk_edit_dialog_close_request;
  gtk_widget_class_set_accessible_role (widget, GTK_ACCESSIBLE_ROLE_DIALOG);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/widgets/edit-dialog.ui");
  gtk_widget_class_bind_template_child (widget, FkEditDialog, box);
  gtk_widget_class_bind_template_child (widget, FkEditDialog, refusal);

  gtk_widget_class_install_action (widget, "dialog.undo", NULL, step_history);
  gtk_widget_class_install_action (widget, "dialog.redo", NULL, step_history);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_z, GDK_CONTROL_MASK, "dialog.undo", NULL);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "dialog.redo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_y, GDK_CONTROL_MASK, "dialog.redo", NULL);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fk_edit_dialog_init (FkEditDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fk_edit_dialog_present_over (GtkWidget *opener, gpointer content, const char *title, int width, int height)
{
  FkSession *session = fk_session_of (content);
  FkEditDialog *self =
      g_object_new (FK_TYPE_EDIT_DIALOG, "title", title, "transient-for", gtk_widget_get_root (opener), NULL);
  self->content = content;
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_prepend (self->box, content);
  g_signal_connect_object (session, "changed", G_CALLBACK (clear_refusal), self, G_CONNECT_SWAPPED);
  /* The content is filled in first, so that the window opens at its size. */
  fk_session_update_now (session);
  gtk_window_present (GTK_WINDOW (self));
}

void
fk_edit_dialog_present (gpointer content, const char *title, int width, int height)
{
  fk_edit_dialog_present_over (GTK_WIDGET (fk_session_window (fk_session_of (content))), content, title,
                               width, height);
}

void
fk_edit_dialog_close (gpointer widget)
{
  gtk_widget_activate_action (widget, "window.close", NULL);
}
