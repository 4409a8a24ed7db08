#include "editor/canvas/render/colours.h"

static const guint32 opaque = 0xff000000;

static guint32
unused_argb_near (const guint32 *entries, FkColour colour)
{
  for (guint32 difference = 0;; difference++) {
    guint32 argb = opaque | (colour ^ difference);
    int entry = 0;
    while (entry < FK_MAX_COLOURS && entries[entry] != argb)
      entry++;
    if (entry == FK_MAX_COLOURS)
      return argb;
  }
}

static void
add_keys (FkLevelColours *self, const FkEffects *effects, guint32 *entries)
{
  const FkLevel *level = effects->level;
  for (const FkShownGradient *shown = effects->gradients; shown < effects->gradients + effects->n_gradients;
       shown++) {
    FkColour middle = fk_gradient_colour (shown->gradient, fk_gradient_n_lines (shown->gradient, level) / 2);
    entries[shown->entry] = unused_argb_near (entries, middle);
    self->keys[self->n_keys++] =
        (FkGradientKey){ entries[shown->entry],
                         (guint) (shown->gradient - (const FkGradient *) level->gradients->data) };
  }
}

static void
use_fit (FkLevelColours *self, FkDocument *document, const FkEffects *effects, const FkFit *fit)
{
  guint32 entries[FK_MAX_COLOURS] = { 0 };
  for (int i = 0; i < fit->n_colours; i++)
    entries[i] = opaque | fit->colours[i];
  add_keys (self, effects, entries);

  /* With two playfields, the front one is clear wherever it has entry 0. */
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    self->front.argb[i] = fit->parallax && fit->index[i] == 0 ? 0 : entries[fit->index[i]];
  for (int i = 0; fit->parallax && i < FK_MAX_COLOURS; i++)
    self->back.argb[i] = entries[fk_fit_back_entry (fit, fit->back_index[i])];
  self->n_back_layers = fit->parallax ? fk_count_parallax_layers (document, effects->level) : 0;
  self->backdrop = entries[fit->backdrop];
}

void
fk_level_colours_init (FkLevelColours *self, FkDocument *document, const FkLevel *level,
                       const FkTarget *target)
{
  *self = (FkLevelColours){ 0 };
  FkFit fit;
  if (target != NULL && fk_fit_level (document, level, target, TRUE, &fit, NULL, NULL)) {
    FkEffects effects = fk_effects_of (document, level, target, &fit);
    use_fit (self, document, &effects, &fit);
    return;
  }

  const FkPalette *palette = fk_document_find (document, FK_KIND_PALETTE, level->palette);
  for (guint i = 0; i < FK_CLEAR; i++)
    self->front.argb[i] = opaque | fk_palette_colour (palette, i);
  self->backdrop = opaque | fk_palette_colour (palette, level->backdrop);
}

void
fk_level_colours_shade (const FkLevelColours *self, const FkLevel *level, const FkTarget *target, int y,
                        int camera_y, guint32 *row, int width)
{
  guint32 shades[G_N_ELEMENTS (self->keys)];
  for (int i = 0; i < self->n_keys; i++) {
    const FkGradient *gradient = fk_list_item (level->gradients, self->keys[i].gradient);
    shades[i] =
        opaque
        | fk_target_colour (target, fk_gradient_colour (gradient, gradient->on_map ? y : y - camera_y));
  }
  for (int x = 0; x < width; x++)
    for (int i = 0; i < self->n_keys; i++)
      if (row[x] == self->keys[i].key) {
        row[x] = shades[i];
        break;
      }
}
