/* A level's display effects, worked out as far as they can be before the camera's place is known. */
#include "engine/video/colours.h"
#include "pack/entries.h"
#include "pack/packer.h"
#include "pack/shades.h"

static FkPackShade
shade_of (const FkEffects *effects, const FkGradientChange *change)
{
  return (FkPackShade){ fk_be16 ((guint) change->line),
                        (guint8) change->number,
                        (guint8) effects->gradients[change->number].entry,
                        fk_be16 (fk_colour_nibbles (change->colour)),
                        fk_be16 (fk_colour_nibbles (change->colour << 4)),
                        fk_be16 (fk_colour_nibbles (change->above)),
                        fk_be16 (fk_colour_nibbles (change->above << 4)) };
}

static GArray *
find_shades (const FkEffects *effects, gboolean on_map)
{
  int lines =
      on_map ? MAX (effects->level->height * FK_TILE_SIZE, effects->view.height) : effects->view.height;
  g_autoptr (GArray) changes = fk_effects_find_changes (effects, on_map, lines);
  GArray *shades = FK_ARRAY_OF (FkPackShade);
  for (guint i = 0; i < changes->len; i++) {
    FkPackShade shade = shade_of (effects, &g_array_index (changes, FkGradientChange, i));
    g_array_append_val (shades, shade);
  }
  return g_array_append_vals (shades, &(FkPackShade){ fk_be16 (FK_NONE) }, 1);
}

static void
add_gradients (const FkEffects *effects, FkPackEffects *record, GByteArray *section)
{
  G_STATIC_ASSERT (G_N_ELEMENTS (effects->gradients) <= FK_MAX_SHOWN_GRADIENTS);
  g_autoptr (GArray) in_view = find_shades (effects, FALSE);
  g_autoptr (GArray) on_map = find_shades (effects, TRUE);
  record->n_gradients = fk_be16 ((guint) effects->n_gradients);
  record->most_shades =
      fk_be16 (fk_most_shades_in_view ((const FkPackShade *) in_view->data, effects->view.height)
               + fk_most_shades_in_view ((const FkPackShade *) on_map->data, effects->view.height));
  record->view_shades = fk_section_add_array (section, in_view);
  record->map_shades = fk_section_add_array (section, on_map);
}

static FkPackWater
add_water (const FkEffects *effects, const FkFit *fit, GByteArray *section)
{
  const FkLevel *level = effects->level;
  FkPackWater water = { fk_be16 ((guint) effects->water_depth), fk_be16 ((guint) effects->view.ripple),
                        fk_be16 ((guint) level->water_waves), fk_be16 ((guint) level->water_speed) };

  gint8 ripples[FK_RIPPLE_STEPS];
  for (int step = 0; step < FK_RIPPLE_STEPS; step++)
    ripples[step] = (gint8) fk_effects_ripple (effects, step);
  water.ripples = fk_section_add (section, ripples, FK_RIPPLE_STEPS, sizeof ripples[0]);

  FkBe16 tinted[FK_MAX_COLOURS];
  guint count = fk_playfield_entries (fit->planes, fit->parallax, fit->half_brite);
  for (guint i = 0; i < count; i++)
    tinted[i] = fk_be16 (fk_colour_nibbles (fk_effects_tinted (effects, fit->colours[i])));
  water.tinted = fk_section_add (section, tinted, count, sizeof tinted[0]);
  return water;
}

static void
add_sprites (const FkEffects *effects, const FkFit *fit, FkPackEffects *record, GByteArray *section)
{
  int lightest = 0;
  int darkest = 0;
  fk_sprite_extremes (fit, &lightest, &darkest);
  record->sprite_pairs = fk_be16 ((guint) effects->n_pairs);
  record->sprite_lightest = fk_be16 ((guint) lightest);
  record->sprite_darkest = fk_be16 ((guint) darkest);

  FkPackStar stars[FK_MAX_STARS];
  for (int i = 0; i < effects->n_stars; i++) {
    FkStar star = fk_effects_star (effects, i);
    stars[i] =
        (FkPackStar){ fk_be16 ((guint) star.x), fk_be16 ((guint) star.y), fk_be16 ((guint) star.slowness) };
  }
  record->stars = fk_section_add (section, stars, (gsize) effects->n_stars, sizeof stars[0]);
}

static FkPackTable
add_panel_pixels (const FkShownPanel *panel, GByteArray *section)
{
  g_autoptr (GArray) words = FK_ARRAY_OF (FkBe16);
  for (int y = 0; y < panel->picture->height; y++) {
    guint8 row[FK_PANEL_WORDS * FK_TILE_SIZE];
    for (int x = 0; x < (int) sizeof row; x++)
      row[x] = (guint8) FK_PIXEL_AT (panel->picture, x, y);
    for (int plane = 0; plane < panel->planes; plane++)
      for (const guint8 *pixels = row; pixels < row + sizeof row; pixels += FK_TILE_SIZE) {
        FkBe16 word = fk_pack_plane (pixels, plane);
        g_array_append_val (words, word);
      }
  }
  return fk_section_add_array (section, words);
}

static FkPackPanel
add_panel (const FkEffects *effects, const FkFit *fit, GByteArray *section)
{
  g_auto (FkShownPanel) shown;
  fk_shown_panel_init (&shown, effects, fit);
  FkPackPanel panel = {
    fk_be16 ((guint) effects->view.panel_top),
    fk_be16 ((guint) effects->view.panel_height),
    fk_be16 ((guint) shown.planes),
    fk_be16 ((guint) shown.lightest),
    fk_be16 ((guint) shown.darkest),
    fk_be16 ((guint) shown.score_x),
    fk_be16 (shown.score_y >= 0 ? (guint) shown.score_y : FK_NONE),
  };

  FkBe32 colours[FK_MAX_PANEL_COLOURS];
  gsize count = effects->target->has_copper ? (gsize) 1 << shown.planes : 0;
  for (gsize i = 0; i < count; i++)
    colours[i] = fk_be32 (shown.colours[i]);
  panel.colours = fk_section_add (section, colours, count, sizeof colours[0]);
  panel.pixels = add_panel_pixels (&shown, section);
  return panel;
}

void
fk_pack_effects (const FkEffects *effects, const FkFit *fit, FkPackLevel *record, GByteArray *section)
{
  FkPackEffects *packed = &record->effects;
  packed->fetch_words = fk_be16 ((guint) effects->fetch_words);
  packed->ratio_x = fk_be16 ((guint) effects->ratio_x);
  packed->ratio_y = fk_be16 ((guint) effects->ratio_y);
  fk_pack_flag_level (record, FK_LEVEL_PARALLAX, fit->parallax);
  fk_pack_flag_level (record, FK_LEVEL_HALF_BRITE, fit->half_brite);
  fk_pack_flag_level (record, FK_LEVEL_SCORE_SPRITES, effects->score_sprites);
  fk_pack_flag_level (record, FK_LEVEL_WATER_ON_MAP,
                      effects->water_depth > 0 && effects->level->water_on_map);

  if (effects->n_gradients > 0)
    add_gradients (effects, packed, section);
  if (effects->water_depth > 0)
    packed->water = add_water (effects, fit, section);
  if (effects->n_pairs > 0)
    add_sprites (effects, fit, packed, section);
  if (effects->view.panel_height > 0)
    record->panel = add_panel (effects, fit, section);
}
