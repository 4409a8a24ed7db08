#include "engine/video/amiga/room.h"
#include "engine/video/panel.h"
#include "engine/video/text.h"
#include "pack/entries.h"
#include "pack/shades.h"
#include "pack/validator.h"

static gboolean
is_clear (gconstpointer bytes, gsize size)
{
  const guint8 *byte = bytes;
  return byte[0] == 0 && memcmp (byte, byte + 1, size - 1) == 0;
}

static gboolean
panel_is_sound (const Context *context, const FkPackPanel *panel, Block data)
{
  if (fk_u16 (panel->height) == 0)
    return is_clear (panel, sizeof *panel);

  guint planes = fk_u16 (panel->planes);
  gboolean has_own_colours = context->target->has_copper;
  if (has_own_colours ? planes == 0 || planes > g_bit_storage (FK_MAX_PANEL_COLOURS - 1)
                      : planes != fk_u16 (context->bank->planes))
    return FALSE;
  return HOLDS (data, panel, colours, FkBe32)
         && COUNT (panel, colours) == (has_own_colours ? 1U << planes : 0)
         && HOLDS (data, panel, pixels, FkBe16)
         && COUNT (panel, pixels) == fk_panel_size (panel) / sizeof (FkBe16)
         && fk_u16 (panel->score_x) + FK_SCORE_LINE_LENGTH * FK_CHARACTER_SIZE
                <= FK_PANEL_WORDS * FK_TILE_SIZE
         && (fk_u16 (panel->score_y) == FK_NONE
             || within (fk_u16 (panel->score_y), FK_CHARACTER_SIZE, fk_u16 (panel->height)));
}

/* Adds the gradients that start on line 0 to the bits of `started`. */
static gboolean
shades_are_sound (const FkPackLevel *level, const FkPackTable *table, Block data, guint *started)
{
  if (!holds (data, table, sizeof (FkPackShade)) || fk_u32 (table->count) == 0)
    return FALSE;
  const FkPackShade *shade = fk_table_in (data.start, table);
  const FkPackShade *last = shade + fk_u32 (table->count) - 1;
  for (; shade < last; shade++) {
    if (shade->gradient >= fk_u16 (level->effects.n_gradients) || shade->entry >= COUNT (level, colours)
        || fk_u16 (shade->line) > fk_u16 (shade[1].line))
      return FALSE;
    *started |= (guint) (fk_u16 (shade->line) == 0) << shade->gradient;
  }
  return fk_u16 (last->line) == FK_NONE;
}

static gboolean
gradients_are_sound (const FkPackLevel *level, Block data)
{
  const FkPackEffects *effects = &level->effects;
  guint count = fk_u16 (effects->n_gradients);
  guint started = 0;
  if (count == 0)
    return fk_u16 (effects->most_shades) == 0;
  if (count > FK_MAX_SHOWN_GRADIENTS || !shades_are_sound (level, &effects->view_shades, data, &started)
      || !shades_are_sound (level, &effects->map_shades, data, &started))
    return FALSE;

  int height = fk_u16 (level->view_height);
  guint most = fk_most_shades_in_view (fk_table_in (data.start, &effects->view_shades), height)
               + fk_most_shades_in_view (fk_table_in (data.start, &effects->map_shades), height);
  return started == (1U << count) - 1 && most == fk_u16 (effects->most_shades)
         && most <= count * (guint) height;
}

static gboolean
water_is_sound (const FkPackLevel *level, guint n_colours, Block data)
{
  const FkPackWater *water = &level->effects.water;
  if (fk_u16 (water->depth) == 0)
    return is_clear (water, sizeof *water);
  if (fk_u16 (water->depth) > fk_u16 (level->view_height) / 2 || !HOLDS (data, water, ripples, gint8)
      || COUNT (water, ripples) != FK_RIPPLE_STEPS || !HOLDS (data, water, tinted, FkBe16)
      || COUNT (water, tinted) != n_colours)
    return FALSE;

  FOR_EACH (gint8, ripple, data, water, ripples)
    if (ABS (*ripple) > fk_u16 (water->ripple))
      return FALSE;
  FOR_EACH (FkPackColourCycle, cycle, data, level, colour_cycles)
    if (fk_u16 (cycle->last) >= n_colours)
      return FALSE;
  return TRUE;
}

static gboolean
sprites_are_sound (const FkPackLevel *level, Block data)
{
  const FkPackEffects *effects = &level->effects;
  if (fk_u16 (effects->sprite_pairs) > FK_SPRITE_CHANNELS / 2 || !HOLDS (data, effects, stars, FkPackStar)
      || fk_sprite_channels (level) > FK_SPRITE_CHANNELS
      || COUNT (effects, stars) > fk_u16 (level->view_height) / 2U)
    return FALSE;

  FOR_EACH (FkPackStar, star, data, effects, stars)
    if (fk_u16 (star->slowness) < 1 || fk_u16 (star->slowness) > 3
        || fk_u16 (star->x) >= fk_u16 (level->view_width)
        || fk_u16 (star->y) >= (star + 1 < end ? fk_u16 (star[1].y) - 1 : fk_u16 (level->view_height)))
      return FALSE;
  return !fk_level_has (level, FK_LEVEL_SCORE_SPRITES) || fk_u16 (effects->sprite_pairs) >= 2;
}

static gboolean
back_is_sound (const Context *context, const FkPackLevel *level, Block data)
{
  const FkPackEffects *effects = &level->effects;
  if (!HOLDS (data, effects, back_map, FkBe16) || COUNT (effects, back_map) != COUNT (level, map)
      || fk_u16 (effects->ratio_x) > 100 || fk_u16 (effects->ratio_y) > 100)
    return FALSE;
  FOR_EACH (FkBe16, code, data, effects, back_map)
    if (fk_u16 (*code) >= COUNT (context->bank, tiles))
      return FALSE;
  return fk_u16 (context->bank->planes) == context->target->parallax_planes;
}

static gboolean
ataris_have_none (const FkPackLevel *level)
{
  FkPackEffects rest = level->effects;
  rest.fetch_words = fk_be16 (0);
  return fk_u16 (level->effects.fetch_words) == 1 && is_clear (&rest, sizeof rest)
         && !fk_level_has (level, FK_LEVEL_PARALLAX | FK_LEVEL_HALF_BRITE | FK_LEVEL_SCORE_SPRITES);
}

gboolean
fk_effects_are_sound (const Context *context, const FkPackLevel *level, Block data)
{
  guint planes = fk_u16 (context->bank->planes);
  guint fetch = fk_u16 (level->effects.fetch_words);
  gboolean has_back = fk_level_has (level, FK_LEVEL_PARALLAX);
  gboolean is_half_brite = fk_level_has (level, FK_LEVEL_HALF_BRITE);
  guint n_colours = fk_playfield_entries ((int) planes, has_back, is_half_brite);
  guint n_loaded = fk_loaded_entries (n_colours, fk_sprite_channels (level) > 0);
  if (COUNT (level, colours) != n_loaded || !panel_is_sound (context, &level->panel, data))
    return FALSE;
  if (!context->target->has_copper)
    return ataris_have_none (level);

  return (fetch == 1 || fetch == 2 || fetch == 4) && (int) fetch <= context->target->max_fetch_words
         && (is_half_brite ? n_colours == FK_HALF_BRITE && !has_back
                           : (int) planes <= context->target->max_planes)
         && (!has_back || back_is_sound (context, level, data)) && gradients_are_sound (level, data)
         && water_is_sound (level, n_colours, data) && sprites_are_sound (level, data);
}
