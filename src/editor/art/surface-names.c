/* A dialog for the names of the project's materials and game flags. */
#include "editor/art/pages.h"
#include "editor/widgets/panel.h"
#include "editor/widgets/widgets.h"
#include "model/art/surfaces.h"

typedef struct {
  FkPanel panel;
  GtkWidget *materials[FK_N_MATERIALS];
  GtkWidget *flags[FK_N_FLAGS];
} Dialog;

static void
show_names (GtkWidget **entries, guint n_entries, GStrv names)
{
  for (guint i = 0; i < n_entries; i++)
    fk_show_text (entries[i], i < g_strv_length (names) ? names[i] : "");
}

static void
show (Dialog *self)
{
  const FkProject *project = fk_document_project (fk_panel_document (self));
  show_names (self->materials, FK_N_MATERIALS, project->materials);
  show_names (self->flags, FK_N_FLAGS, project->flags);
}

static void
on_material (Dialog *self, const FkValue *value)
{
  fk_surfaces_name_material (fk_panel_document (self), (guint) value->tag, value->text);
}

static void
on_flag (Dialog *self, const FkValue *value)
{
  fk_surfaces_name_flag (fk_panel_document (self), (guint) value->tag, value->text);
}

void
fk_surface_names_open (FkSession *session)
{
  static const FkPanelClass class = { sizeof (Dialog), "edited::project", FK_PANEL_FUNC (show) };
  Dialog *self = fk_panel_new (&class, session);
  GtkWidget *materials = fk_form_new ();
  GtkWidget *flags = fk_form_new ();
  for (int i = 0; i < FK_N_MATERIALS; i++) {
    g_autofree char *label = g_strdup_printf (_ ("Material %d"), i);
    self->materials[i] =
        fk_form_add (materials, label, FK_BIND (self, fk_entry (label, 12), on_material, i), label);
  }
  for (int i = 0; i < FK_N_FLAGS; i++) {
    g_autofree char *label = g_strdup_printf (_ ("Flag %d"), i);
    self->flags[i] = fk_form_add (flags, label, FK_BIND (self, fk_entry (label, 12), on_flag, i), label);
  }

  gtk_box_set_spacing (GTK_BOX (fk_panel_add (self, fk_row (materials, flags, NULL))), 3 * FK_SPACING);
  fk_panel_add (self, fk_hint (_ ("Whatever their names, the play-test slides on material 1, is hurt by "
                                  "material 2 and climbs flag 0.")));
  fk_panel_present (self, _ ("Materials and Flags"), -1, -1);
}
