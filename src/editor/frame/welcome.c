#include "editor/commands.h"
#include "editor/controls.h"
#include "editor/files/recent.h"
#include "editor/frame/frame.h"

G_DECLARE_FINAL_TYPE (FkWelcome, fk_welcome, FK, WELCOME, GtkBox)

struct _FkWelcome {
  GtkBox parent;
  GtkBox *actions;
  GtkWidget *recent_column;
  GtkBox *recent;
};

G_DEFINE_FINAL_TYPE (FkWelcome, fk_welcome, GTK_TYPE_BOX)

static GtkWidget *
new_recent_button (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", fk_two_lines (name, folder), "has-frame", FALSE, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "recent.open");
  return fk_describe (button, path, NULL);
}

static void
list_recent_files (FkWelcome *self)
{
  g_autoptr (GPtrArray) files = fk_recent_files ();
  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (self->recent))) != NULL;)
    gtk_box_remove (self->recent, old);
  for (guint i = 0; i < files->len; i++)
    gtk_box_append (self->recent, new_recent_button (files->pdata[i]));
  gtk_widget_set_visible (self->recent_column, files->len > 0);
}

static void
fk_welcome_class_init (FkWelcomeClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/frame/welcome.ui");
  gtk_widget_class_bind_template_child (widget, FkWelcome, actions);
  gtk_widget_class_bind_template_child (widget, FkWelcome, recent_column);
  gtk_widget_class_bind_template_child (widget, FkWelcome, recent);
}

static void
fk_welcome_init (FkWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (list_recent_files), NULL);
}

GtkWidget *
fk_welcome_new (FkSession *session)
{
  static const char *const commands[] = { "new", "open", "import" };
  FkWelcome *self = g_object_new (fk_welcome_get_type (), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_box_append (self->actions, fk_command_text_button (session, commands[i]));
  gtk_widget_add_css_class (gtk_widget_get_first_child (GTK_WIDGET (self->actions)), "suggested-action");
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  return GTK_WIDGET (self);
}
