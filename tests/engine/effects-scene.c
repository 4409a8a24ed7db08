#include "engine/effects-scene.h"

#include "model/effects.h"
#include "support/support.h"

enum { WIDTH = 28, HEIGHT = 36, TILES_IN_SET = 6, N_TYPES = 4, N_OBJECTS = 24, N_HARDWARE_OBJECTS = 56 };

enum {
  GRADIENTS = 1 << 0,
  BUSY_COPPER = 1 << 1, /* as many changes on every line as the budget allows */
  PANEL_ABOVE = 1 << 2,
  PANEL_BELOW = 1 << 3,
  POOL = 1 << 4,
  SHORE = 1 << 5, /* water that is fixed to the view */
  SPRITES = 1 << 6,
  SPRITE_SCORE = 1 << 7,
  STARS = 1 << 8,
  PARALLAX = 1 << 9,
  HALF_BRITE = 1 << 10,
};

static const struct {
  const char *name;
  guint effects;
  int planes, aga_planes; /* no such level where they are 0 */
  int view_width, view_height;
} recipes[] = {
  { "gradients", GRADIENTS, 4, 8 },
  { "busy-copper", BUSY_COPPER, 5, 8 },
  { "busy-copper-and-stars", BUSY_COPPER | STARS, 0, 8 },
  { "panel-above", PANEL_ABOVE, 5, 8, 208 },
  { "panel-below", PANEL_BELOW, 4, 6, 0, 160 },
  { "water", SHORE, 5, 8 },
  { "sprites", SPRITES, 5, 5 },
  { "sprites-at-four-planes", SPRITES | GRADIENTS, 4, 4 },
  { "eight-sprites", SPRITES | SPRITE_SCORE, 5, 7, 272 },
  { "stars", STARS | SPRITE_SCORE, 4, 4, 304 },
  { "parallax", PARALLAX, 3, 4 },
  { "half-brite", HALF_BRITE | BUSY_COPPER, 5, 5 },
  { "together", GRADIENTS | PANEL_BELOW | POOL | SPRITES | STARS, 5, 8 },
  { "together-in-two-playfields", GRADIENTS | PANEL_ABOVE | SHORE | STARS | PARALLAX, 3, 4, 304 },
  { "together-in-half-brite", GRADIENTS | POOL | SPRITES | SPRITE_SCORE | HALF_BRITE, 5, 5 },
};

typedef struct {
  FkDocument *document;
  GRand *random;
  const FkTarget *target;
  /* The first of each set so far, by the end of its colours. Levels share them, to fit an A500. */
  FkId tiles[FK_MAX_COLOURS + 1], back_tiles[FK_MAX_COLOURS + 1], types[FK_MAX_COLOURS + 1];
  FkId hardware_types, four_plane_hardware_types;
} Scene;

/* Palette entries from `first` to just before `end`. */
typedef struct {
  int first, end;
} Range;

static int
any (const Scene *scene, int first, int end)
{
  return g_rand_int_range (scene->random, first, end);
}

static FkPicture *
noise (const Scene *scene, int width, int height, Range range, int clear_quarters)
{
  FkPicture *picture = fk_picture_new (width, height);
  for (int i = 0; i < width * height; i++)
    if (any (scene, 0, 4) >= clear_quarters)
      picture->pixels[i] = (FkPixel) any (scene, range.first, range.end);
  return picture;
}

static void
add_palette (const Scene *scene)
{
  FkPalette *palette = fk_record_new (FK_KIND_PALETTE);
  for (guint i = 0; i < FK_MAX_COLOURS; i++) {
    FkColour colour =
        (i & 15) << 20 | (i * 7 & 15) << 12 | (i >> 4 ^ (i * 3 & 15)) << 4 | (i * 0x050309 & 0x0f0f0f);
    g_array_append_val (palette->colours, colour);
  }
  *(FkColourCycle *) fk_list_append (palette->cycles, &fk_colour_cycle_schema) =
      (FkColourCycle){ 2, 5, 3, FALSE };
  fk_document_add (scene->document, palette);
}

/* The last is animated. Their holes show the backdrop, which is entry 0. */
static FkId
add_tiles (const Scene *scene, Range range)
{
  FkId first = 0;
  for (int i = 0; i < TILES_IN_SET; i++) {
    FkTile *tile = fk_record_new (FK_KIND_TILE);
    tile->picture = noise (scene, FK_TILE_SIZE, FK_TILE_SIZE, range, i % 3);
    for (FkId step = 0; i == TILES_IN_SET - 1 && step < 2; step++)
      *(FkAnimationStep *) fk_list_append (tile->animation, &fk_animation_step_schema) =
          (FkAnimationStep){ first + step, 5 };
    FkId id = fk_document_add (scene->document, tile);
    first = i == 0 ? id : first;
  }
  return first;
}

static void
add_layer (Scene *scene, FkId level, FkLayerRole role, Range range)
{
  FkId *first = &(role == FK_LAYER_PARALLAX ? scene->back_tiles : scene->tiles)[range.end];
  if (*first == 0)
    *first = add_tiles (scene, range);

  FkLayer *layer = fk_record_new (FK_KIND_LAYER);
  layer->record.level = level;
  layer->role = (int) role;
  layer->ratio_x = 37;
  layer->ratio_y = 90;
  layer->grid = fk_grid_new (WIDTH, HEIGHT);
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    layer->grid->cells[i] = *first + (FkId) any (scene, 0, TILES_IN_SET);
  fk_document_add (scene->document, layer);
}

static FkObjectType *
new_type (const Scene *scene, int width, int height, Range range)
{
  FkSprite *sprite = fk_record_new (FK_KIND_SPRITE);
  sprite->width = width;
  sprite->height = height;
  ((FkFrame *) fk_list_append (sprite->frames, &fk_frame_schema))->picture =
      noise (scene, width, height, range, 1);
  FkObjectType *type = fk_record_new (FK_KIND_OBJECT_TYPE);
  type->sprite = fk_document_add (scene->document, sprite);
  return type;
}

static FkId
add_types (const Scene *scene, Range range)
{
  static const FkPlotter plotters[N_TYPES] = { FK_PLOTTER_NORMAL, FK_PLOTTER_WHITE, FK_PLOTTER_ICE,
                                               FK_PLOTTER_SPOT };
  FkId last = 0;
  for (int i = 0; i < N_TYPES; i++) {
    FkObjectType *type = new_type (scene, 20, 9, range);
    type->plotter = (int) plotters[i];
    type->priority = FK_PRIORITIES - (i == 2 ? 2 : 1);
    type->casts_shadow = i % 3 == 0;
    last = fk_document_add (scene->document, type);
  }
  return last - N_TYPES + 1;
}

/* The last has colours that no hardware sprite shows. */
static FkId
add_hardware_types (const Scene *scene, Range suitable, int stray)
{
  static const int heights[N_TYPES] = { 1, 16, 45, 8 };
  FkId last = 0;
  for (int i = 0; i < N_TYPES; i++) {
    Range range = { i + 1 < N_TYPES ? suitable.first : stray, suitable.end };
    FkObjectType *type = new_type (scene, i == 2 ? 11 : 16, heights[i], range);
    type->prefers_hardware = TRUE;
    type->casts_shadow = i == 1;
    last = fk_document_add (scene->document, type);
  }
  return last - N_TYPES + 1;
}

static void
scatter (const Scene *scene, FkId level, FkId first_type, int count)
{
  for (int i = 0; i < count; i++) {
    FkPlacement *placement = fk_record_new (FK_KIND_PLACEMENT);
    placement->record.level = level;
    placement->type = first_type + (FkId) (i % N_TYPES);
    placement->x = any (scene, -8, WIDTH * FK_TILE_SIZE);
    placement->y = any (scene, -8, HEIGHT * FK_TILE_SIZE);
    placement->mirrored = i / N_TYPES % 2;
    fk_document_add (scene->document, placement);
  }
}

static void
add_gradient (const Scene *scene, FkLevel *level, int entry, gboolean on_map, int spacing)
{
  FkGradient *gradient = fk_list_append (level->gradients, &fk_gradient_schema);
  gradient->entry = entry;
  gradient->on_map = on_map;
  for (int line = spacing / 2; line < (on_map ? HEIGHT * FK_TILE_SIZE : 256); line += spacing) {
    FkColour colour = g_rand_int (scene->random) & 0xffffff;
    g_array_append_val (gradient->lines, line);
    g_array_append_val (gradient->colours, colour);
  }
}

static void
add_panel (const Scene *scene, FkLevel *level, gboolean above)
{
  int n_colours = above ? FK_MAX_PANEL_COLOURS : 7;
  level->panel = noise (scene, above ? 320 : 300, above ? 21 : 42, (Range){ 0, n_colours }, 1);
  level->panel_above = above;
  level->panel_score_x = 101;
  for (int i = 0; i < n_colours; i++)
    g_array_append_vals (level->panel_colours, &(FkColour){ g_rand_int (scene->random) & 0xffffff }, 1);
}

static void
set_effects (const Scene *scene, FkLevel *level, guint effects, int n_colours)
{
  level->score_line = TRUE;
  level->fades = (effects & GRADIENTS) != 0;
  level->half_brite = (effects & HALF_BRITE) != 0;
  level->score_sprites = (effects & SPRITE_SCORE) != 0;
  level->stars = effects & STARS ? FK_MAX_STARS : 0;
  if (effects & GRADIENTS) {
    add_gradient (scene, level, 0, FALSE, 70);
    add_gradient (scene, level, n_colours - 1, TRUE, 45);
  }
  if (effects & (PANEL_ABOVE | PANEL_BELOW))
    add_panel (scene, level, (effects & PANEL_ABOVE) != 0);
  if (effects & (POOL | SHORE)) {
    level->water_on_map = (effects & POOL) != 0;
    level->water_depth = effects & POOL ? 90 : 128;
    level->water_ripple = effects & POOL ? 3 : FK_MAX_RIPPLE;
    level->water_waves = 3;
  }
}

static void
use_up_the_copper (const Scene *scene, FkId id)
{
  FkLevel *level = fk_record_copy (fk_document_find (scene->document, FK_KIND_LEVEL, id));
  FkFit fit;
  g_assert_true (fk_fit_level (scene->document, level, scene->target, FALSE, &fit, NULL, NULL));
  int moves = fk_effects_of (scene->document, level, scene->target, &fit).copper_moves;
  for (int i = 0; i < (scene->target->id == FK_TARGET_AGA ? moves / 4 : moves); i++)
    add_gradient (scene, level, 29 - 3 * i, i == 1, 1);
  /* The last to change is the one that most pixels show. */
  g_array_index (level->gradients, FkGradient, level->gradients->len - 1).entry = 0;
  fk_document_replace (scene->document, level);
}

FkDocument *
test_effects_new (const FkTarget *target)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  Scene scene = { fk_document_new (), random, target };
  add_palette (&scene);
  scene.hardware_types =
      add_hardware_types (&scene, (Range){ FK_FIRST_SPRITE_COLOUR, FK_LAST_SPRITE_COLOUR + 1 }, 8);
  scene.four_plane_hardware_types = add_hardware_types (&scene, (Range){ 6, 15 }, 2);

  for (gsize i = 0; i < G_N_ELEMENTS (recipes); i++) {
    guint effects = recipes[i].effects;
    int planes = target->id == FK_TARGET_AGA ? recipes[i].aga_planes : recipes[i].planes;
    if (planes == 0)
      continue;

    FkId id = test_add_level (scene.document, recipes[i].name, WIDTH, HEIGHT);
    FkLevel *level = fk_record_copy (fk_document_find (scene.document, FK_KIND_LEVEL, id));
    level->view_width = recipes[i].view_width;
    level->view_height = recipes[i].view_height;
    level->buffers = i % 2 == 0 ? FK_BUFFERS_AUTO : FK_BUFFERS_TWO;
    set_effects (&scene, level, effects, 1 << planes);
    fk_document_replace (scene.document, level);

    Range range = { 1, 1 << planes };
    if (effects & PARALLAX)
      add_layer (&scene, id, FK_LAYER_PARALLAX, (Range){ range.end + 1, 2 * range.end });
    add_layer (&scene, id, FK_LAYER_BACKGROUND, range);
    if (effects & SPRITES)
      scatter (&scene, id, planes == 4 ? scene.four_plane_hardware_types : scene.hardware_types,
               N_HARDWARE_OBJECTS);
    if (scene.types[range.end] == 0)
      scene.types[range.end] = add_types (&scene, range);
    scatter (&scene, id, scene.types[range.end], N_OBJECTS);
    if (effects & BUSY_COPPER)
      use_up_the_copper (&scene, id);
  }
  return scene.document;
}
