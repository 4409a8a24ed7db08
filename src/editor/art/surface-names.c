/* A dialog for the names of the project's materials and game flags. */
#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/form-row.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/text-entry.h"
#include "model/art/surfaces.h"

G_DECLARE_FINAL_TYPE (FkSurfaceNames, fk_surface_names, FK, SURFACE_NAMES, FkSessionBox)

struct _FkSurfaceNames {
  FkSessionBox parent;
  GtkBox *material_rows, *flag_rows;
  FkTextEntry *materials[FK_N_MATERIALS], *flags[FK_N_FLAGS];
};

G_DEFINE_FINAL_TYPE (FkSurfaceNames, fk_surface_names, FK_TYPE_SESSION_BOX)

static void
show_names (FkTextEntry **entries, guint n_entries, GStrv names)
{
  for (guint i = 0; i < n_entries; i++)
    fk_text_entry_set_value (entries[i], i < g_strv_length (names) ? names[i] : "");
}

static void
update (FkSurfaceNames *self)
{
  const FkProject *project = fk_document_project (fk_document_of (self));
  show_names (self->materials, FK_N_MATERIALS, project->materials);
  show_names (self->flags, FK_N_FLAGS, project->flags);
}

static void
on_committed (FkSurfaceNames *self, FkTextEntry *entry)
{
  guint index = fk_row_index (gtk_widget_get_parent (GTK_WIDGET (entry)));
  if (gtk_widget_is_ancestor (GTK_WIDGET (entry), GTK_WIDGET (self->material_rows)))
    fk_surfaces_name_material (fk_document_of (self), index, fk_text_entry_value (entry));
  else
    fk_surfaces_name_flag (fk_document_of (self), index, fk_text_entry_value (entry));
}

static FkTextEntry *
add_row (FkSurfaceNames *self, GtkBox *rows, const char *label)
{
  GtkWidget *entry = g_object_new (FK_TYPE_TEXT_ENTRY, "width-chars", 12, NULL);
  GtkWidget *row = g_object_new (FK_TYPE_FORM_ROW, "label", label, NULL);
  g_signal_connect_swapped (entry, "committed", G_CALLBACK (on_committed), self);
  gtk_box_append (GTK_BOX (row), entry);
  gtk_box_append (rows, row);
  return FK_TEXT_ENTRY (entry);
}

static void
fk_surface_names_set_up (FkSessionBox *self, FkSession *session)
{
  fk_session_watch (session, "settled", G_CALLBACK (update), self);
}

static void
fk_surface_names_class_init (FkSurfaceNamesClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_surface_names_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/surface-names.ui");
  gtk_widget_class_bind_template_child (widget, FkSurfaceNames, material_rows);
  gtk_widget_class_bind_template_child (widget, FkSurfaceNames, flag_rows);
}

static void
fk_surface_names_init (FkSurfaceNames *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < FK_N_MATERIALS; i++) {
    g_autofree char *label = g_strdup_printf (_ ("Material %d"), i);
    self->materials[i] = add_row (self, self->material_rows, label);
  }
  for (int i = 0; i < FK_N_FLAGS; i++) {
    g_autofree char *label = g_strdup_printf (_ ("Flag %d"), i);
    self->flags[i] = add_row (self, self->flag_rows, label);
  }
}

void
fk_surface_names_open (FkSession *session)
{
  fk_edit_dialog_present (g_object_new (fk_surface_names_get_type (), "session", session, NULL),
                          _ ("Materials and Flags"), -1, -1);
}
