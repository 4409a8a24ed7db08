#include "editor/effects/section.h"
#include "editor/side/field-form.h"
#include "editor/widgets/colour-mixer.h"
#include "model/art/edit.h"

typedef struct {
  FkSection section;
  FkColourMixer *tint;
  GtkWidget *limit;
} Water;

static gboolean
has_water (FkSession *session)
{
  return fk_session_level (session)->water_depth > 0;
}

static const char *const anchors[] = { N_ ("The view"), N_ ("The map"), NULL };

static const FkFormRow body[] = {
  { FK_KIND_LEVEL, "water_depth", N_ ("Depth"), N_ ("In lines from the bottom; 0 for no water"), .step = 8 },
  { FK_KIND_LEVEL, "water_on_map", N_ ("Fixed to"),
    N_ ("Whether it fills the bottom of the view or of the map"), anchors, .is_enabled = has_water },
  { FK_KIND_LEVEL, "water_tint_percent", N_ ("Tint"),
    N_ ("How much of the tint's colour is mixed into the reflection, in percent"), .is_enabled = has_water,
    .step = 5 },
};

static const FkFormRow motion[] = {
  { FK_KIND_LEVEL, "water_ripple", N_ ("Ripple"), N_ ("How many pixels the reflection sways each way"),
    .is_enabled = has_water },
  { FK_KIND_LEVEL, "water_waves", N_ ("Waves"), N_ ("How many waves there are in 64 lines"),
    .is_enabled = has_water },
  { FK_KIND_LEVEL, "water_speed", N_ ("Speed"), N_ ("How fast the waves move; 0 holds them still"),
    .is_enabled = has_water },
};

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
show (Water *self)
{
  const FkLevel *level = fk_section_show (self, _ ("An Atari shows the map instead of the water."));
  if (level == NULL)
    return;
  fk_colour_mixer_set_colour (self->tint, level->water_tint);
  gtk_widget_set_sensitive (GTK_WIDGET (self->tint), level->water_depth > 0);
  fk_note_show (self->limit, limit_of (level));
}

static void
on_tint (gpointer self, FkColourMixer *mixer)
{
  FkColour colour = fk_colour_mixer_colour (mixer);
  if (fk_section_level (self) == NULL)
    return;
  FkLevel *level = fk_record_copy (fk_section_level (self));
  level->water_tint = colour;
  fk_edit_replace (fk_panel_document (self), _ ("Change Colour"), level);
}

GtkWidget *
fk_water_section_new (FkSession *session)
{
  static const FkPanelClass class = { sizeof (Water), FK_WATCH_SECTION, FK_PANEL_FUNC (show),
                                      fk_section_clear };
  Water *self = fk_section_new (&class, session);
  self->tint = g_object_new (FK_TYPE_COLOUR_MIXER, "session", session, NULL);
  g_signal_connect_swapped (self->tint, "changed", G_CALLBACK (on_tint), self);
  fk_panel_add (self, fk_section_pair (fk_field_form_new (session, body, G_N_ELEMENTS (body)),
                                       fk_field_form_new (session, motion, G_N_ELEMENTS (motion))));
  fk_panel_add (self, fk_heading (_ ("Colour of the tint")));
  fk_panel_add (self, GTK_WIDGET (self->tint));
  self->limit = fk_panel_add (self, fk_note ());
  return self->section.panel.root;
}
