#include "editor/effects/section.h"

gpointer
fk_section_new (const FkPanelClass *class, FkSession *session)
{
  FkSection *self = fk_panel_new (class, session);
  gtk_widget_add_css_class (self->panel.root, "padded");
  gtk_box_set_spacing (GTK_BOX (self->panel.root), FK_SPACING);
  self->on_atari = fk_panel_add (self, fk_note ());
  return self;
}

void
fk_section_clear (FkPanel *section)
{
  g_clear_pointer (&((FkSection *) section)->fitted_level, fk_record_unref);
}

const FkLevel *
fk_section_level (gconstpointer section)
{
  return fk_session_level (((const FkPanel *) section)->session);
}

const FkLevel *
fk_section_show (gpointer section, const char *on_atari)
{
  FkSection *self = section;
  fk_note_show (self->on_atari, fk_session_target (self->panel.session)->has_copper ? NULL : on_atari);
  gtk_widget_set_sensitive (self->panel.root, fk_section_level (self) != NULL);
  return fk_section_level (self);
}

gboolean
fk_section_find_effects (gpointer section, FkEffects *effects)
{
  FkSection *self = section;
  FkDocument *document = fk_panel_document (self);
  const FkLevel *level = fk_section_level (self);
  const FkTarget *target = fk_session_target (self->panel.session);
  if (!target->has_copper)
    return FALSE;

  gboolean is_stale = self->fitted_level != level || self->fitted_revision != fk_document_revision (document);
  if (is_stale && !fk_document_in_gesture (document)) {
    fk_section_clear (&self->panel);
    self->fitted_level = fk_record_ref (level);
    self->fitted_revision = fk_document_revision (document);
    self->fits = fk_fit_level (document, level, target, TRUE, &self->fit, NULL, NULL);
  }
  if (self->fits)
    *effects = fk_effects_of (document, level, target, &self->fit);
  return self->fits;
}

GtkWidget *
fk_section_pair (GtkWidget *left, GtkWidget *right)
{
  GtkWidget *pair = fk_row (left, right, NULL);
  gtk_box_set_spacing (GTK_BOX (pair), 2 * FK_SPACING);
  return pair;
}
