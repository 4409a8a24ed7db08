/* What uses the Amiga's sprites, and the views that leave it more of them. */
#include "editor/effects/section.h"
#include "editor/side/field-form.h"
#include "model/art/edit.h"

typedef struct {
  FkSection section;
  GtkWidget *view, *objects, *gains;
} Sprites;

static const struct {
  int width;
  const char *label;
} views[] = {
  { 0, N_ ("Full width") },
  { 304, N_ ("304: keeps all eight sprites") },
  { 272, N_ ("272: all eight with 6 to 8 planes") },
};

static gboolean
has_score (FkSession *session)
{
  return fk_session_level (session)->score_line;
}

static const char *
note_on_score (FkSession *session)
{
  const FkLevel *level = fk_session_level (session);
  return level->score_line && level->score_sprites && level->panel != NULL
             ? _ ("The panel carries the score instead.")
             : NULL;
}

static const char *const scores[] = { N_ ("Plotted"), N_ ("Made of sprites"), NULL };

static const FkFormRow rows[] = {
  { FK_KIND_LEVEL, "stars", N_ ("Stars"),
    N_ ("How many stars drift behind the playfield, wherever it has colour 0"), .step = 8 },
  { FK_KIND_LEVEL, "score_line", N_ ("Show the score"), N_ ("Show the score and the energy gauge") },
  { FK_KIND_LEVEL, "score_sprites", N_ ("The score is"), N_ ("A score made of sprites costs no plotting"),
    scores, .is_enabled = has_score },
  { FK_KIND_LEVEL, .note = note_on_score },
};

/* A width set in Properties is listed after the named ones. */
static void
show_view (Sprites *self, const FkLevel *level)
{
  int width = level->view_width < fk_effects_target ()->view_width ? level->view_width : 0;
  g_autofree char *other = g_strdup_printf (ngettext ("%d pixel", "%d pixels", width), width);
  const char *labels[G_N_ELEMENTS (views) + 2] = { NULL };
  guint chosen = G_N_ELEMENTS (views);
  for (guint i = 0; i < G_N_ELEMENTS (views); i++) {
    labels[i] = _ (views[i].label);
    chosen = views[i].width == width ? i : chosen;
  }
  if (chosen == G_N_ELEMENTS (views))
    labels[chosen] = other;
  fk_choice_show (self->view, labels, chosen);
}

static char *
describe_objects (const FkEffects *effects)
{
  if (!effects->object_sprites)
    return g_strdup (_ ("Objects use sprites if their type prefers them and one is placed here. The level "
                        "needs four planes or more, and no parallax."));
  return g_strdup_printf (
      ngettext ("%d object can be in sprites on any one line. The blitter draws the rest.",
                "%d objects can be in sprites on any one line. The blitter draws the rest.",
                effects->n_pairs),
      effects->n_pairs);
}

/* NULL if no type would gain. */
static char *
describe_gains (Sprites *self)
{
  enum { MOST_NAMED = 12 };
  g_autoptr (GPtrArray) types =
      fk_types_suiting_hardware (fk_panel_document (self), fk_section_level (self), &self->section.fit);
  g_autoptr (GString) names = g_string_new (NULL);
  for (guint i = 0; i < MIN (types->len, MOST_NAMED); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", ((const FkObjectType *) types->pdata[i])->name);
  if (types->len > MOST_NAMED)
    g_string_append (names, ", …");
  if (types->len == 0)
    return NULL;
  return g_strdup_printf (ngettext ("This type would be drawn quicker if it preferred hardware sprites: %s. "
                                    "It would then have priority 15.",
                                    "These types would be drawn quicker if they preferred hardware sprites: "
                                    "%s. They would then have priority 15.",
                                    types->len),
                          names->str);
}

static void
show (Sprites *self)
{
  const FkLevel *level =
      fk_section_show (self, _ ("An Atari plots the objects and the score, and shows no stars."));
  if (level == NULL)
    return;
  FkEffects effects;
  gboolean has_effects = fk_section_find_effects (self, &effects);
  g_autofree char *objects = has_effects ? describe_objects (&effects) : NULL;
  g_autofree char *gains = has_effects ? describe_gains (self) : NULL;
  gtk_label_set_text (GTK_LABEL (self->objects), objects != NULL ? objects : "");
  fk_note_show (self->gains, gains);
  show_view (self, level);
}

static void
on_view (Sprites *self, const FkValue *value)
{
  if (fk_section_level (self) == NULL || (guint) value->number >= G_N_ELEMENTS (views))
    return;
  FkLevel *level = fk_record_copy (fk_section_level (self));
  level->view_width = views[value->number].width;
  fk_edit_replace (fk_panel_document (self), _ ("Change the View"), level);
}

GtkWidget *
fk_sprites_section_new (FkSession *session)
{
  static const FkPanelClass class = { sizeof (Sprites), FK_WATCH_SECTION, FK_PANEL_FUNC (show),
                                      fk_section_clear };
  Sprites *self = fk_section_new (&class, session);
  GtkWidget *form = fk_panel_add (self, fk_field_form_new (session, rows, G_N_ELEMENTS (rows)));
  self->view = fk_form_add (fk_field_form_grid (form), _ ("Width of view"),
                            FK_BIND (self, fk_choice (NULL), on_view, 0),
                            _ ("Scrolling a view of full width takes the time of the last sprites"));
  self->objects = fk_panel_add (self, fk_hint (NULL));
  self->gains = fk_panel_add (self, fk_note ());
  return self->section.panel.root;
}
