#include "model/effects.h"

enum {
  WIDE_FETCH_PLANES = 4,
  MOST_NARROW_PLANES = 5,
  MOVES_BETWEEN_LINES = 13,
  MOVES_BESIDE_WIDE_FETCH = 8,
};

static void
show_gradient (FkEffects *effects, const FkGradient *gradient, int entry)
{
  for (int i = 0; i < effects->n_gradients; i++)
    if (effects->gradients[i].entry == entry)
      return;
  effects->gradients[effects->n_gradients++] = (FkShownGradient){ gradient, entry };
}

static void
find_gradients (FkEffects *effects, const FkFit *fit)
{
  const GArray *gradients = effects->level->gradients;
  for (guint i = 0; i < MIN (gradients->len, FK_MAX_GRADIENTS); i++) {
    const FkGradient *gradient = &g_array_index (gradients, FkGradient, i);
    int entries[2];
    int n_entries = fk_gradient_n_stops (gradient) > 0 ? fk_fit_entries (fit, gradient->entry, entries) : 0;
    for (int k = 0; k < n_entries; k++)
      show_gradient (effects, gradient, entries[k]);
  }
}

static void
find_ratios (FkEffects *effects, FkDocument *document)
{
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, effects->level->record.id);
  for (guint i = layers->len; i-- > 0;) {
    const FkLayer *layer = layers->pdata[i];
    if (fk_layer_is_shown (layer)) {
      effects->ratio_x = layer->ratio_x;
      effects->ratio_y = layer->ratio_y;
    }
  }
}

/* The display starts to fetch a whole fetch early, for the fine scroll, and that takes the bus slots of
 * the last sprites. The split needs a copper move for each plane. */
static void
share_the_bus (FkEffects *effects, int planes)
{
  gboolean has_sprites = effects->object_sprites || effects->score_sprites || effects->n_stars > 0;
  /* A view that was narrowed by one word to keep all eight sprites would lose three to a wider fetch. */
  gboolean keeps_sprites = has_sprites && effects->view.left == FK_TILE_SIZE && planes <= MOST_NARROW_PLANES;
  gboolean is_wide = effects->target->max_fetch_words > 1 && planes >= WIDE_FETCH_PLANES && !keeps_sprites;
  effects->fetch_words = !is_wide ? 1 : has_sprites ? 2 : effects->target->max_fetch_words;
  effects->copper_moves = is_wide ? MOVES_BESIDE_WIDE_FETCH : MOVES_BETWEEN_LINES - planes;

  int channels = effects->view.left >= FK_TILE_SIZE * effects->fetch_words ? 8 : is_wide ? 5 : 6;
  effects->n_pairs = has_sprites ? (channels - (effects->n_stars > 0)) / 2 : 0;
}

FkEffects
fk_effects_of (FkDocument *document, const FkLevel *level, const FkTarget *target, const FkFit *fit)
{
  FkEffects effects = { level, target, fk_target_view (target, level), .fetch_words = 1 };
  if (!target->has_copper)
    return effects;

  find_gradients (&effects, fit);
  if (fit->parallax)
    find_ratios (&effects, document);
  effects.water_depth = MIN (level->water_depth, effects.view.height / 2);
  effects.n_stars = MIN (level->stars, effects.view.height / 2);
  effects.score_sprites = level->score_line && level->score_sprites && level->panel == NULL;
  effects.object_sprites = fit->sprite_entries != 0 && fk_any_object_prefers_hardware (document, level, fit);
  share_the_bus (&effects, fit->parallax ? 2 * fit->planes : fit->planes);
  return effects;
}
