/* What uses the Amiga's sprites, and the views that leave it more of them. */
#include <glib/gi18n.h>

#include "editor/effects/fit-cache.h"
#include "editor/effects/sections.h"
#include "editor/widgets/note.h"

struct _FkSpritesSection {
  FkSessionBox parent;
  FkFitCache colours;
  FkNote *on_score, *objects, *gains;
};

G_DEFINE_FINAL_TYPE (FkSpritesSection, fk_sprites_section, FK_TYPE_SESSION_BOX)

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
describe_gains (FkSpritesSection *self, const FkLevel *level)
{
  enum { MOST_NAMED = 12 };
  g_autoptr (GPtrArray) types = fk_types_suiting_hardware (fk_document_of (self), level, &self->colours.fit);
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
update (FkSpritesSection *self)
{
  const FkLevel *level = fk_session_level (fk_session_of (self));
  if (level == NULL)
    return;

  FkEffects effects;
  gboolean has_effects = fk_fit_cache_find_effects (&self->colours, fk_session_of (self), &effects);
  g_autofree char *objects = has_effects ? describe_objects (&effects) : NULL;
  g_autofree char *gains = has_effects ? describe_gains (self, level) : NULL;
  gboolean is_on_panel = level->score_line && level->score_sprites && level->panel != NULL;
  fk_note_set_label (self->on_score, is_on_panel ? _ ("The panel carries the score instead.") : NULL);
  fk_note_set_label (self->objects, objects);
  fk_note_set_label (self->gains, gains);
}

static void
fk_sprites_section_set_up (FkSessionBox *box, FkSession *session)
{
  FkSpritesSection *self = FK_SPRITES_SECTION (box);
  fk_session_watch_while_mapped (session, FK_WATCH_EFFECTS, G_CALLBACK (update), self);
}

static void
fk_sprites_section_finalize (GObject *object)
{
  fk_fit_cache_clear (&FK_SPRITES_SECTION (object)->colours);
  G_OBJECT_CLASS (fk_sprites_section_parent_class)->finalize (object);
}

static void
fk_sprites_section_class_init (FkSpritesSectionClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_sprites_section_set_up;
  G_OBJECT_CLASS (class)->finalize = fk_sprites_section_finalize;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/effects/sprites.ui");
  gtk_widget_class_bind_template_child (widget, FkSpritesSection, on_score);
  gtk_widget_class_bind_template_child (widget, FkSpritesSection, objects);
  gtk_widget_class_bind_template_child (widget, FkSpritesSection, gains);
}

static void
fk_sprites_section_init (FkSpritesSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
