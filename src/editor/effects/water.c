#include <glib/gi18n.h>

#include "editor/effects/sections.h"
#include "editor/widgets/colour-mixer.h"
#include "editor/widgets/note.h"
#include "model/art/edit.h"
#include "model/effects.h"

struct _FkWaterSection {
  FkSessionBox parent;
  FkColourMixer *tint;
  FkNote *limit;
};

G_DEFINE_FINAL_TYPE (FkWaterSection, fk_water_section, FK_TYPE_SESSION_BOX)

static const char *
limit_of (const FkLevel *level)
{
  FkView view = fk_target_view (fk_effects_target (), level);
  if (level->water_depth > view.height / 2)
    return _ ("Water fills half the view's height at most.");
  if (level->water_depth > 0 && view.ripple < level->water_ripple)
    return _ ("A map no wider than the view has no ripple.");
  return NULL;
}

static void
update (FkWaterSection *self)
{
  const FkLevel *level = fk_session_level (fk_session_of (self));
  if (level == NULL)
    return;
  fk_colour_mixer_set_colour (self->tint, level->water_tint);
  gtk_widget_set_sensitive (GTK_WIDGET (self->tint), level->water_depth > 0);
  fk_note_set_label (self->limit, limit_of (level));
}

static void
on_tint_changed (FkWaterSection *self)
{
  if (fk_session_level (fk_session_of (self)) == NULL)
    return;
  FkLevel *level = fk_record_copy (fk_session_level (fk_session_of (self)));
  level->water_tint = fk_colour_mixer_colour (self->tint);
  fk_edit_replace (fk_document_of (self), _ ("Change Colour"), level);
}

static void
fk_water_section_set_up (FkSessionBox *box, FkSession *session)
{
  FkWaterSection *self = FK_WATER_SECTION (box);
  fk_session_watch_while_mapped (session, FK_WATCH_EFFECTS, G_CALLBACK (update), self);
}

static void
fk_water_section_class_init (FkWaterSectionClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_water_section_set_up;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/effects/water.ui");
  gtk_widget_class_bind_template_child (widget, FkWaterSection, tint);
  gtk_widget_class_bind_template_child (widget, FkWaterSection, limit);
  gtk_widget_class_bind_template_callback (widget, on_tint_changed);
}

static void
fk_water_section_init (FkWaterSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
