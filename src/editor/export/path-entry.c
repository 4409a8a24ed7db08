#include "editor/export/path-entry.h"

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/files/portal.h"

struct _FkPathEntry {
  GtkBox parent;
  GtkWidget *entry;
  GFile *folder;
  char *name;
  FkChooseAction action;
};

G_DEFINE_FINAL_TYPE (FkPathEntry, fk_path_entry, GTK_TYPE_BOX)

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

GtkWidget *
fk_path_entry_new (GFile *project, const char *name)
{
  FkPathEntry *self = g_object_new (FK_TYPE_PATH_ENTRY, NULL);
  self->folder = project != NULL ? g_file_get_parent (project) : g_file_new_for_path (g_get_home_dir ());
  self->name = g_strdup (name);

  g_autofree char *browse_name = g_strdup_printf (_ ("Choose: %s"), name);
  GtkWidget *button = fk_icon_button ("folder-open-symbolic", browse_name, NULL);
  gtk_button_set_has_frame (GTK_BUTTON (button), TRUE);
  gtk_box_append (GTK_BOX (self), fk_describe (self->entry, name, NULL));
  gtk_box_append (GTK_BOX (self), button);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (browse), self);
  return GTK_WIDGET (self);
}

static void
fk_path_entry_init (FkPathEntry *self)
{
  self->action = FK_CHOOSE_TO_OPEN;
  self->entry = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "activates-default", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_typed), self);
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
  g_object_unref (self->folder);
  g_free (self->name);
  G_OBJECT_CLASS (fk_path_entry_parent_class)->finalize (object);
}

static void
fk_path_entry_class_init (FkPathEntryClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  GTK_WIDGET_CLASS (class)->grab_focus = grab_focus;
  GTK_WIDGET_CLASS (class)->mnemonic_activate = mnemonic_activate;
  g_signal_new ("changed", FK_TYPE_PATH_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}
