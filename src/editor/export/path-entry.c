#include "editor/export/path-entry.h"

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/files/portal.h"

struct _FkPathEntry {
  GtkBox parent;
  GtkWidget *entry, *button;
  GFile *folder;
  char *name;
  FkChooseAction action;
};

G_DEFINE_FINAL_TYPE (FkPathEntry, fk_path_entry, GTK_TYPE_BOX)

enum { PROP_LABEL = 1 };

void
fk_path_entry_set (FkPathEntry *self, const char *path)
{
  g_autoptr (GFile) file = g_file_resolve_relative_path (self->folder, path);
  g_autofree char *relative = g_file_get_relative_path (self->folder, file);
  g_autofree char *text = g_filename_display_name (relative != NULL ? relative : path);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
}

char *
fk_path_entry_get (FkPathEntry *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
  if (*text == '\0')
    return g_strdup ("");
  if (g_str_has_prefix (text, "~/"))
    return g_canonicalize_filename (text + 2, g_get_home_dir ());
  return g_canonicalize_filename (text, g_file_peek_path (self->folder));
}

void
fk_path_entry_set_action (FkPathEntry *self, FkChooseAction action)
{
  self->action = action;
}

static void
on_chosen (GFile *file, gpointer self)
{
  if (gtk_widget_get_root (self) != NULL && g_file_peek_path (file) != NULL)
    fk_path_entry_set (self, g_file_peek_path (file));
}

static void
on_folder_chosen (GFile *folder, gpointer self)
{
  g_autofree char *path = fk_path_entry_get (self);
  g_autofree char *name = g_path_get_basename (*path != '\0' ? path : "game");
  g_autoptr (GFile) file = g_file_get_child (folder, name);
  on_chosen (file, self);
}

static void
browse (FkPathEntry *self)
{
  g_autofree char *path = fk_path_entry_get (self);
  g_autoptr (GFile) file = *path != '\0' ? g_file_new_for_path (path) : NULL;
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  g_autofree char *name = file != NULL ? g_filename_display_basename (path) : NULL;
  FkFileQuestion question = {
    self->name,
    self->action,
    .suggested_name = self->action == FK_CHOOSE_TO_SAVE ? name : NULL,
    .folder = folder != NULL && g_file_query_exists (folder, NULL) ? folder : self->folder,
  };

  /* An export may write files beside its output, which a portal allows only in a chosen folder. */
  gboolean needs_folder = self->action == FK_CHOOSE_TO_SAVE && fk_portal_is_in_use ();
  if (needs_folder) {
    question.action = FK_CHOOSE_FOLDER;
    question.suggested_name = NULL;
  }
  fk_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), &question,
                  needs_folder ? on_folder_chosen : on_chosen, self);
}

static void
on_typed (FkPathEntry *self)
{
  g_signal_emit_by_name (self, "changed");
}

void
fk_path_entry_set_project (FkPathEntry *self, GFile *project)
{
  g_clear_object (&self->folder);
  self->folder = project != NULL ? g_file_get_parent (project) : g_file_new_for_path (g_get_home_dir ());
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  FkPathEntry *self = FK_PATH_ENTRY (object);
  fk_set_text (&self->name, g_value_get_string (value));
  g_autofree char *browse_name = g_strdup_printf (_ ("Choose: %s"), self->name);
  fk_set_accessible_name (self->entry, self->name);
  fk_describe (self->button, browse_name, NULL);
}

static void
fk_path_entry_init (FkPathEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (FK_PATH_ENTRY (widget)->entry);
}

static gboolean
mnemonic_activate (GtkWidget *widget, gboolean cycling)
{
  return grab_focus (widget);
}

static void
finalize (GObject *object)
{
  FkPathEntry *self = FK_PATH_ENTRY (object);
  g_clear_object (&self->folder);
  g_free (self->name);
  G_OBJECT_CLASS (fk_path_entry_parent_class)->finalize (object);
}

static void
fk_path_entry_class_init (FkPathEntryClass *class)
{
  G_OBJECT_CLASS (class)->set_property = set_property;
  G_OBJECT_CLASS (class)->finalize = finalize;
  g_object_class_install_property (G_OBJECT_CLASS (class), PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_signal_new ("changed", FK_TYPE_PATH_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  widget->grab_focus = grab_focus;
  widget->mnemonic_activate = mnemonic_activate;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/export/path-entry.ui");
  gtk_widget_class_bind_template_child (widget, FkPathEntry, entry);
  gtk_widget_class_bind_template_child (widget, FkPathEntry, button);
  gtk_widget_class_bind_template_callback (widget, on_typed);
  gtk_widget_class_bind_template_callback (widget, browse);
}
