/* Where a level's effects show otherwise than they are set. */
#include <glib/gi18n.h>

#include "model/effects.h"

static void
notify_of_atari (FkDocument *document, const FkEffects *effects, const FkFit *fit, FkNotices *notices)
{
  const FkLevel *level = effects->level;
  const char *machine = effects->target->title;
  const char *name = level->name;
  if (level->gradients->len > 0)
    fk_notices_add (notices, _ ("The %s has no gradients, so level \"%s\" shows its palette's own colours."),
                    machine, name);
  if (level->panel != NULL && !fk_panel_colours_are_in (effects, fit))
    fk_notices_add (notices,
                    _ ("The %s has one palette, so the panel of level \"%s\" shows the nearest of the "
                       "playfield's colours."),
                    machine, name);
  if (level->panel != NULL && level->panel_above)
    fk_notices_add (notices, _ ("The %s shows the panel of level \"%s\" below the view."), machine, name);
  if (level->water_depth > 0)
    fk_notices_add (notices, _ ("The %s has no water, so level \"%s\" shows the map under it."), machine,
                    name);
  if (level->stars > 0)
    fk_notices_add (notices, _ ("The %s has no hardware sprites, so level \"%s\" shows no stars."), machine,
                    name);
  if (level->score_line && level->score_sprites && level->panel == NULL)
    fk_notices_add (notices, _ ("The %s has no hardware sprites, so level \"%s\" plots its score."), machine,
                    name);
  if (fk_any_object_prefers_hardware (document, level, NULL))
    fk_notices_add (notices, _ ("The %s has no hardware sprites, so level \"%s\" plots all of its objects."),
                    machine, name);
  if (fk_count_parallax_layers (document, level) > 0)
    fk_notices_add (notices,
                    _ ("The %s has no parallax, so in level \"%s\" every layer scrolls with the map."),
                    machine, name);
  if (level->half_brite)
    fk_notices_add (notices, _ ("The %s has no half-brite, so level \"%s\" uses the usual shadow plotter."),
                    machine, name);
}

static void
notify_of_gradients (const FkEffects *effects, FkNotices *notices)
{
  const FkLevel *level = effects->level;
  for (guint i = 0; i < MIN (level->gradients->len, FK_MAX_GRADIENTS); i++) {
    const FkGradient *gradient = &g_array_index (level->gradients, FkGradient, i);
    if (!fk_effects_show_gradient (effects, gradient))
      fk_notices_add (notices,
                      fk_gradient_n_stops (gradient) == 0
                          ? _ ("In level \"%s\", a gradient of colour %d has no stops, and changes nothing.")
                          : _ ("In level \"%s\", colour %d has more than one gradient, and shows the first."),
                      level->name, gradient->entry);
  }
  if (level->gradients->len > FK_MAX_GRADIENTS)
    fk_notices_add (notices, _ ("Level \"%s\" has more than %d gradients, so the later ones are left out."),
                    level->name, FK_MAX_GRADIENTS);
}

static void
notify_of_amiga (const FkEffects *effects, const FkFit *fit, FkNotices *notices)
{
  const FkLevel *level = effects->level;
  const char *name = level->name;
  notify_of_gradients (effects, notices);
  if (effects->water_depth < level->water_depth)
    fk_notices_add (notices, _ ("Water fills at most half the view, so in level \"%s\" its depth is %d."),
                    name, effects->water_depth);
  if (effects->water_depth > 0 && effects->view.ripple < level->water_ripple)
    fk_notices_add (notices, _ ("Level \"%s\" is no wider than its view, so its water is still."), name);
  if (effects->n_stars < level->stars)
    fk_notices_add (notices, _ ("A star takes two lines of the view, so level \"%s\" shows %d of its %d."),
                    name, effects->n_stars, level->stars);
  if (level->score_line && level->score_sprites && level->panel != NULL)
    fk_notices_add (notices, _ ("Level \"%s\" has a panel, so its score is drawn there, and not in sprites."),
                    name);
  if (level->half_brite && fit->parallax)
    fk_notices_add (
        notices, _ ("Level \"%s\" has parallax, so it has no half-brite, and uses the usual shadow plotter."),
        name);
}

static void
notify_of_layers (FkDocument *document, const FkEffects *effects, const FkFit *fit, FkNotices *notices)
{
  const FkLevel *level = effects->level;
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, level->record.id);
  gboolean is_behind = TRUE;
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    if (!fk_layer_is_shown (layer))
      continue;
    if (layer->role != FK_LAYER_PARALLAX)
      is_behind = FALSE;
    else if (!is_behind)
      fk_notices_add (notices,
                      _ ("In level \"%s\", the parallax layer \"%s\" is above another kind, so it scrolls "
                         "with the map. Move it to the bottom."),
                      level->name, layer->name);
    else if (fit->parallax && (layer->ratio_x != effects->ratio_x || layer->ratio_y != effects->ratio_y))
      fk_notices_add (notices,
                      _ ("In level \"%s\", layer \"%s\" scrolls by the ratios of the lowest parallax layer."),
                      level->name, layer->name);
  }
}

void
fk_effects_notify (FkDocument *document, const FkLevel *level, const FkTarget *target, const FkFit *fit,
                   FkNotices *notices)
{
  if (notices == NULL)
    return;

  FkEffects effects = fk_effects_of (document, level, target, fit);
  if (target->has_copper)
    notify_of_amiga (&effects, fit, notices);
  else
    notify_of_atari (document, &effects, fit, notices);
  notify_of_layers (document, &effects, fit, notices);
  if (level->panel != NULL && level->score_line && fk_panel_score_area (level).height == 0)
    fk_notices_add (notices, _ ("The panel of level \"%s\" is too low to hold the score, so it shows none."),
                    level->name);
}
