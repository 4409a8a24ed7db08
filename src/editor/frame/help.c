#include <glib/gi18n.h>

#include "config.h"
#include "editor/commands.h"
#include "editor/controls.h"
#include "editor/dialogs.h"
#include "editor/frame/frame.h"
#include "editor/widgets/dialog.h"

enum { N_COLUMNS = 3 };

static GtkWidget *
new_keys_label (const char *keys)
{
  guint key = 0;
  GdkModifierType modifiers = 0;
  if (gtk_accelerator_parse (keys, &key, &modifiers) || strstr (keys, "...") != NULL)
    return gtk_shortcut_label_new (keys);
  return fk_detail_label (_ (keys));
}

/* Returns how many lines it added. */
static int
add_group (GtkBox *column, const GArray *help, FkMenu menu)
{
  g_autofree char *title = fk_plain_label (fk_menu_title (menu));
  int lines = 0;
  for (guint i = 0; i < help->len; i++) {
    const FkKeyHelp *entry = &g_array_index (help, FkKeyHelp, i);
    if (entry->menu != menu)
      continue;
    if (lines++ == 0)
      gtk_box_append (column, fk_heading (title));
    GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, FK_SPACING);
    gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", entry->label, "xalign", 0.0F,
                                                 "hexpand", TRUE, "wrap", TRUE, NULL));
    GtkWidget *keys = new_keys_label (entry->keys);
    gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
    gtk_box_append (GTK_BOX (row), keys);
    gtk_box_append (column, row);
  }
  return lines;
}

/* GtkShortcutsWindow can only be filled from a .ui file, and this list comes from the commands. */
static void
show_shortcuts (const FkCall *call)
{
  static const FkMenu order[] = { FK_MENU_TOOLS,   FK_MENU_STAMP,   FK_MENU_EDIT,  FK_MENU_VIEW,
                                  FK_MENU_FILE,    FK_MENU_OBJECTS, FK_MENU_LEVEL, FK_MENU_TILES,
                                  FK_MENU_PREVIEW, FK_MENU_PANES,   FK_MENU_HELP };
  GtkWidget *page = g_object_new (GTK_TYPE_BOX, "spacing", 5 * FK_SPACING, "homogeneous", TRUE, NULL);
  gtk_widget_add_css_class (page, "shortcuts");
  GtkBox *columns[N_COLUMNS];
  int lines[N_COLUMNS] = { 0 };
  for (int i = 0; i < N_COLUMNS; i++) {
    columns[i] = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, FK_SPACING / 2));
    gtk_box_append (GTK_BOX (page), GTK_WIDGET (columns[i]));
  }
  for (gsize group = 0; group < G_N_ELEMENTS (order); group++) {
    int shortest = 0;
    for (int i = 1; i < N_COLUMNS; i++)
      if (lines[i] < lines[shortest])
        shortest = i;
    lines[shortest] += add_group (columns[shortest], fk_commands_key_help (call->session), order[group]);
  }

  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", page, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL);
  GtkWindow *window = GTK_WINDOW (
      fk_dialog_new (fk_session_window (call->session), _ ("Keyboard Shortcuts"), scroller, NULL));
  gtk_window_set_default_size (window, 1180, 660);
  gtk_window_present (window);
}

/* It is inside the program, as one file, which a browser can be given also from a sandbox. */
static void
show_manual (const FkCall *call)
{
  g_autoptr (GBytes) manual = g_resources_lookup_data ("/org/firkin/Firkin/manual.html", 0, NULL);
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "firkin", NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "manual.html", NULL);
  g_autoptr (GError) error = NULL;
  g_mkdir_with_parents (folder, 0700);
  if (g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (manual, NULL),
                           (gssize) g_bytes_get_size (manual), &error))
    fk_launch_file (fk_session_window (call->session), file);
  else
    fk_session_show_error (call->session, _ ("Could not open the manual"), error);
}

static void
show_about (const FkCall *call)
{
  gtk_show_about_dialog (
      fk_session_window (call->session), "program-name", "Firkin", "version", FK_VERSION, "logo-icon-name",
      FK_APP_ID, "license-type", GTK_LICENSE_MIT_X11, "comments",
      _ ("A level editor for Amiga and Atari ST games. What the preview shows is what the machine shows."),
      NULL);
}

void
fk_help_commands_add (FkSession *session)
{
  static const FkCommand commands[] = {
    { "manual", N_ ("_Manual"), "F1", show_manual, .without_project = TRUE },
    { "shortcuts", N_ ("_Keyboard Shortcuts"), "<Control>question <Shift>F1", show_shortcuts,
      .without_project = TRUE },
    { "about", N_ ("_About Firkin"), NULL, show_about, .without_project = TRUE },
  };
  fk_commands_add (session, FK_MENU_HELP, commands, G_N_ELEMENTS (commands), NULL);
}
