#include "editor/widgets/dialog.h"

#include <glib/gi18n.h>

typedef struct {
  GtkBox *box, *buttons;
  GtkButton *close_button, *accept_button;
} FkDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (FkDialog, fk_dialog, GTK_TYPE_WINDOW)

enum { PROP_CONTENT = 1, PROP_ACCEPT_LABEL, PROP_CAN_ACCEPT };
static guint accept_signal;

static void
set_content (FkDialog *self, GtkWidget *content)
{
  FkDialogPrivate *priv = fk_dialog_get_instance_private (self);
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_prepend (priv->box, content);
}

static void
set_accept_label (FkDialog *self, const char *label)
{
  FkDialogPrivate *priv = fk_dialog_get_instance_private (self);
  if (label == NULL)
    return;
  gtk_button_set_label (priv->close_button, _ ("_Cancel"));
  gtk_button_set_label (priv->accept_button, label);
  gtk_widget_set_visible (GTK_WIDGET (priv->accept_button), TRUE);
  gtk_window_set_default_widget (GTK_WINDOW (self), GTK_WIDGET (priv->accept_button));
}

void
fk_dialog_set_can_accept (FkDialog *self, gboolean can_accept)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.accept", can_accept);
}

GtkWidget *
fk_dialog_add_button (FkDialog *self, const char *label)
{
  FkDialogPrivate *priv = fk_dialog_get_instance_private (self);
  GtkWidget *button = gtk_button_new_with_mnemonic (label);
  gtk_box_insert_child_after (priv->buttons, button, GTK_WIDGET (priv->close_button));
  return button;
}

static void
activate_accept (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, accept_signal, 0);
}

static void
fk_dialog_accept (FkDialog *self)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
fk_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  FkDialog *self = FK_DIALOG (object);
  if (id == PROP_CONTENT)
    set_content (self, g_value_get_object (value));
  else if (id == PROP_ACCEPT_LABEL)
    set_accept_label (self, g_value_get_string (value));
  else
    fk_dialog_set_can_accept (self, g_value_get_boolean (value));
}

static void
fk_dialog_class_init (FkDialogClass *class)
{
  GObjectClass *object = G_OBJECT_CLASS (class);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  object->set_property = fk_dialog_set_property;
  g_object_class_install_property (object, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (object, PROP_ACCEPT_LABEL,
                                   g_param_spec_string ("accept-label", NULL, NULL, NULL, flags));
  g_object_class_install_property (object, PROP_CAN_ACCEPT,
                                   g_param_spec_boolean ("can-accept", NULL, NULL, TRUE, flags));
  class->accept = fk_dialog_accept;
  accept_signal = g_signal_new ("accept", FK_TYPE_DIALOG, G_SIGNAL_RUN_LAST,
                                G_STRUCT_OFFSET (FkDialogClass, accept), NULL, NULL, NULL, G_TYPE_NONE, 0);

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_accessible_role (widget, GTK_ACCESSIBLE_ROLE_DIALOG);
  gtk_widget_class_install_action (widget, "dialog.accept", NULL, activate_accept);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/widgets/dialog.ui");
  gtk_widget_class_bind_template_child_private (widget, FkDialog, box);
  gtk_widget_class_bind_template_child_private (widget, FkDialog, buttons);
  gtk_widget_class_bind_template_child_private (widget, FkDialog, close_button);
  gtk_widget_class_bind_template_child_private (widget, FkDialog, accept_button);
}

static void
fk_dialog_init (FkDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

FkDialog *
fk_dialog_new (GtkWindow *parent, const char *title, GtkWidget *content, const char *accept_label)
{
  return g_object_new (FK_TYPE_DIALOG, "transient-for", parent, "title", title, "content", content,
                       "accept-label", accept_label, NULL);
}
