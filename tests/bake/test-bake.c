#include "bake/art.h"
#include "model/render/render.h"
#include "model/render/surfaces.h"
#include "pack/bake/bake.h"

enum { LEVEL = 1 };

static FkBank *
bake_levels (FkDocument *document, const FkTarget *target, const FkFit *fit, FkBakeOrder order,
             GError **error)
{
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  g_autoptr (GPtrArray) stacks = g_ptr_array_new_with_free_func ((GDestroyNotify) fk_stacks_free);
  for (guint i = 0; i < levels->len; i++)
    g_ptr_array_add (stacks, fk_stacks_for_target (document, levels->pdata[i], target));
  return fk_bake_stacks (document, stacks, target, fit, order, error);
}

static FkBank *
try_bake (FkDocument *document, FkBakeOrder order, FkFit *fit, GError **error)
{
  const FkTarget *target = fk_target_get (FK_TARGET_AMIGA);
  g_assert_true (fk_fit_level (document, first_level (document), target, FALSE, fit, NULL, NULL));
  return bake_levels (document, target, fit, order, error);
}

static FkBank *
bake (FkDocument *document, FkBakeOrder order)
{
  FkFit fit;
  FkBank *bank = try_bake (document, order, &fit, NULL);
  g_assert_nonnull (bank);
  return bank;
}

static const guint16 *
codes_of (const FkBank *bank)
{
  return g_array_index (bank->maps, FkBakedMap, 0).codes;
}

static const FkBakedTile *
tile_of (const FkBank *bank, guint code)
{
  g_assert_cmpuint (code, <, bank->tiles->len);
  return &g_array_index (bank->tiles, FkBakedTile, code);
}

static const FkBakedTile *
shown_at (const FkBank *bank, guint code, guint tick)
{
  const FkBakedTile *tile = tile_of (bank, code);
  for (guint i = 0; tile->n_steps > 0; i = (i + 1) % tile->n_steps) {
    FkBakedStep step = g_array_index (bank->steps, FkBakedStep, tile->first_step + i);
    if (tick < step.ticks)
      return tile_of (bank, step.code);
    tick -= step.ticks;
  }
  return tile;
}

static void
add_random_tiles (FkDocument *document, GRand *random, int n_tiles)
{
  static const int surfaces[] = { 0, 0, 0, 0x000f, 0x0008, 0x0010, 0x0800, 0x8010, 0x8008, 0xc110, 0x8300 };
  add_profile (document, 0, (int[]){ 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 8, 10, 13, 16 });
  for (int i = 0; i < n_tiles; i++) {
    FkTile *tile = fk_record_new (FK_KIND_TILE);
    tile->record.id = (FkId) (1 + i * 64);
    tile->picture = test_tile_picture_new ((guint) i);
    tile->surface = surfaces[g_rand_int_range (random, 0, G_N_ELEMENTS (surfaces))];
    for (int at = 0; at < FK_TILE_PIXELS; at++)
      if (i % 3 != 0 && g_rand_boolean (random))
        tile->picture->pixels[at] = FK_CLEAR;
      else if (tile->picture->pixels[at] == 3)
        tile->picture->pixels[at] = 40;
    fk_document_add (document, tile);
    for (int steps = i % 4 == 3 ? g_rand_int_range (random, 1, 4) : 0; steps > 0; steps--)
      add_step (document, (FkId) (1 + i * 64), (FkId) (1 + g_rand_int_range (random, 0, i + 1) * 64),
                g_rand_int_range (random, 1, 4));
  }
}

static FkDocument *
random_document_new (guint seed)
{
  enum { N_TILES = 12, SIZE = 8 };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  FkDocument *document = test_document_new ();
  add_random_tiles (document, random, N_TILES);
  test_add_level (document, "Cave", SIZE, SIZE);
  for (int n = 0; n < 3; n++) {
    FkId layer = test_add_layer (document, LEVEL, NULL);
    EDIT (document, FkLayer, LAYER, layer, it->role = g_rand_int_range (random, 0, 5) % 3,
          it->priority = g_rand_int_range (random, 0, FK_PRIORITIES));
    for (int i = 0; i < SIZE * SIZE; i++)
      if (g_rand_int_range (random, 0, 3) > 0)
        test_paint_cell (document, layer, i % SIZE, i / SIZE,
                         fk_cell ((FkId) (1 + g_rand_int_range (random, 0, N_TILES) * 64),
                                  g_rand_boolean (random) ? 0 : g_rand_int_range (random, 0, 8)));
  }
  return document;
}

/* A white square is plotted over the cell, so that the cover is compared too. */
static void
assert_cell_matches (FkDocument *document, const FkBank *bank, const FkFit *fit, int cell, guint tick)
{
  const FkLevel *level = first_level (document);
  FkArea area = { cell % level->width * 16, cell / level->width * 16, 16, 16 };
  g_autoptr (FkPicture) square = patch_new (16, 16, (FkArea){ 0, 0, 16, 16 }, 1);
  g_autoptr (GArray) plots = g_array_new (FALSE, FALSE, sizeof (FkRenderPlot));
  FkRenderOptions options = { .fit = fit, .tick = tick, .plots = plots };
  const FkBakedTile *baked = shown_at (bank, codes_of (bank)[cell], tick);

  guint8 pixels[FK_TILE_PIXELS];
  fk_render (document, level, &options, area, pixels);
  g_assert_cmpmem (baked->pixels, FK_TILE_PIXELS, pixels, FK_TILE_PIXELS);

  int priority = (int) tick % FK_PRIORITIES;
  g_array_append_vals (plots, &(FkRenderPlot){ square, area.x, area.y, FK_PLOTTER_WHITE, priority }, 1);
  fk_render (document, level, &options, area, pixels);
  for (int i = 0; i < FK_TILE_PIXELS; i++)
    g_assert_cmpint (pixels[i], ==, priority < baked->cover[i] ? baked->pixels[i] : (1 << fit->planes) - 1);
}

static void
test_random_levels_look_as_the_renderer_draws_them (void)
{
  for (guint seed = 0; seed < 24; seed++) {
    g_autoptr (FkDocument) document = random_document_new (seed);
    const FkLevel *level = first_level (document);
    FkBakeOrder order = seed % 3 == 0 ? FK_BAKE_SHEET_ORDER : FK_BAKE_DENSE;
    FkFit fit;
    FkProfiles profiles;
    g_autoptr (FkBank) bank = try_bake (document, order, &fit, NULL);
    fk_profiles_init (&profiles, document);

    for (int cell = 0; cell < level->width * level->height; cell++) {
      guint code = codes_of (bank)[cell];
      FkSurface surface =
          fk_surface_at (document, &profiles, level, cell % level->width, cell / level->width);
      g_assert_cmphex (tile_of (bank, code)->surface, ==, surface);
      if (order == FK_BAKE_DENSE)
        g_assert_cmpint (code >= bank->first_blocking, ==, fk_surface_blocks (surface));
      for (guint tick = 0; tick < 300; tick += 1 + tick * 2 / 3)
        assert_cell_matches (document, bank, &fit, cell, tick);
    }
  }
}

static void
assert_playfield_matches (FkDocument *document, const FkBank *bank, const FkRenderOptions *options, int cell)
{
  const FkBakedMap *map = &g_array_index (bank->maps, FkBakedMap, 0);
  gboolean is_back = options->playfields == FK_RENDER_BACK;
  const FkBakedTile *baked =
      shown_at (bank, (is_back ? map->back_codes : map->codes)[cell], (guint) options->tick);
  guint8 pixels[FK_TILE_PIXELS];
  fk_render (document, map->level, options,
             (FkArea){ cell % map->level->width * 16, cell / map->level->width * 16, 16, 16 }, pixels);
  for (int i = 0; i < FK_TILE_PIXELS; i++)
    g_assert_cmpint (pixels[i], ==,
                     is_back ? fk_fit_back_entry (options->fit, baked->pixels[i]) : baked->pixels[i]);
  g_assert_true (!is_back || baked->surface == 0);
}

static void
test_parallax_layers_make_a_second_map_without_surfaces (void)
{
  for (guint seed = 0; seed < 8; seed++) {
    g_autoptr (FkDocument) document = random_document_new (seed);
    EDIT (document, FkLayer, LAYER, 1, it->role = FK_LAYER_PARALLAX);
    EDIT (document, FkLayer, LAYER, 2 + seed % 2, it->role = FK_LAYER_PARALLAX);
    const FkLevel *level = first_level (document);
    const FkTarget *target = fk_target_get (seed / 2);
    FkFit fit;
    FkProfiles profiles;
    g_assert_true (fk_fit_level (document, level, target, TRUE, &fit, NULL, NULL));
    g_autoptr (FkBank) bank = bake_levels (document, target, &fit, FK_BAKE_DENSE, NULL);
    g_assert_cmpint (g_array_index (bank->maps, FkBakedMap, 0).back_codes != NULL, ==,
                     fk_target_is_amiga (target));
    fk_profiles_init (&profiles, document);

    const FkLayer *other = fk_document_find (document, FK_KIND_LAYER, 3 - seed % 2);
    for (int cell = 0; cell < level->width * level->height; cell++) {
      g_assert_cmphex (
          tile_of (bank, codes_of (bank)[cell])->surface, ==,
          fk_surface_of_stack (document, &profiles, &other->grid->cells[cell], fk_layer_is_shown (other)));
      for (guint tick = 0; tick < 6; tick++)
        for (int which = FK_RENDER_FRONT; which <= (fit.parallax ? FK_RENDER_BACK : FK_RENDER_FRONT); which++)
          assert_playfield_matches (document, bank, &(FkRenderOptions){ &fit, tick, .playfields = which },
                                    cell);
    }
  }
}

static void
test_tiles_merge_only_when_pixels_surface_and_cover_agree (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  add_plain_tile (document, 5, 0);
  add_plain_tile (document, 5, 0);
  add_plain_tile (document, 5, FK_SURFACE_SOLID);
  test_add_tile (document, 1, 0);
  FkId back = test_add_layer (document, test_add_level (document, "Cave", 6, 1), "12.43.");
  test_add_layer (document, LEVEL, "...1");
  FkId front = test_add_layer (document, LEVEL, ".....1");
  test_paint_cell (document, back, 2, 0, fk_cell (1, FK_FLIP_X));
  EDIT (document, FkLayer, LAYER, front, it->role = FK_LAYER_FOREGROUND);

  g_autoptr (FkBank) bank = bake (document, FK_BAKE_DENSE);
  static const guint16 codes[] = { 0, 0, 0, 0, 3, 1 };
  g_assert_cmpmem (codes_of (bank), sizeof codes, codes, sizeof codes);
  g_assert_cmpuint (g_array_index (bank->maps, FkBakedMap, 0).backdrop, ==, 2);
  g_assert_cmpuint (bank->first_blocking, ==, 3);
}

static FkDocument *
stacked_animations_new (int lower_ticks, int upper_ticks)
{
  FkDocument *document = test_document_new ();
  add_plain_tile (document, 1, 0);
  add_plain_tile (document, 2, 0);
  add_patch_tile (document, (FkArea){ 0, 0, 4, 4 }, 3, 0);
  add_patch_tile (document, (FkArea){ 0, 0, 4, 4 }, 4, 0);
  for (FkId step = 0; step < 2; step++) {
    add_step (document, 1, 1 + step, lower_ticks);
    add_step (document, 3, 3 + step, upper_ticks);
  }
  test_add_layer (document, test_add_level (document, "Cave", 3, 2), "\n..1");
  test_add_layer (document, LEVEL, "\n..3");
  return document;
}

static void
test_stacked_animations_run_over_their_common_period (void)
{
  g_autoptr (FkDocument) document = stacked_animations_new (2, 3);
  g_autoptr (FkBank) bank = bake (document, FK_BAKE_DENSE);
  static const int ticks[] = { 2, 1, 1, 2, 2, 1, 1, 2 };
  g_assert_cmpuint (tile_of (bank, codes_of (bank)[5])->n_steps, ==, G_N_ELEMENTS (ticks));
  for (gsize i = 0; i < G_N_ELEMENTS (ticks); i++)
    g_assert_cmpint (g_array_index (bank->steps, FkBakedStep, i).ticks, ==, ticks[i]);
}

static void
test_too_long_a_common_period_is_refused_with_its_cell (void)
{
  g_autoptr (FkDocument) document = stacked_animations_new (257, 263);
  g_autoptr (GError) error = NULL;
  FkFit fit;
  g_assert_null (try_bake (document, FK_BAKE_DENSE, &fit, &error));
  g_assert_error (error, FK_ERROR, FK_ERROR_LIMIT);
  test_assert_error_says (error, "cell 2,1 take more than 1024 steps");

  /* Under an opaque tile they do not run at all. */
  test_paint_cell (document, test_add_layer (document, LEVEL, NULL), 2, 1, 2);
  g_autoptr (FkBank) bank = bake (document, FK_BAKE_DENSE);
  g_assert_cmpuint (bank->steps->len, ==, 0);
}

static void
test_more_tiles_than_codes_are_refused (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  test_add_level (document, "Cave", 256, 256);
  for (int i = 0; i < 512; i++)
    add_patch_tile (document, (FkArea){ i % 16, i / 16 % 16, 1, 1 }, (FkPixel) (1 + i / 256), 0);
  for (int n = 0; n < 2; n++) {
    g_autoptr (FkGrid) cells = fk_grid_new (256, 256);
    for (FkCell i = 0; i < 256 * 256; i++)
      cells->cells[i] = n == 0 ? 1 + i % 256 : 257 + i / 256;
    fk_document_paint (document, test_add_layer (document, LEVEL, NULL), 0, 0, cells);
  }

  g_autoptr (GError) error = NULL;
  FkFit fit;
  g_assert_null (try_bake (document, FK_BAKE_DENSE, &fit, &error));
  test_assert_error_says (error, "more than 65535 different tiles");
}

/* The tiles look alike, but for the last in each layer. */
static void
test_more_stacks_than_codes_may_merge (void)
{
  enum { SIDE = 260 };
  g_autoptr (FkDocument) document = test_document_new ();
  test_add_level (document, "Cave", SIDE, SIDE);
  for (int i = 0; i < 2 * SIDE; i++)
    add_patch_tile (document, (FkArea){ i / SIDE, 0, 1, 1 }, i % SIDE == SIDE - 1 ? 2 : 1, 0);
  for (int n = 0; n < 2; n++) {
    g_autoptr (FkGrid) cells = fk_grid_new (SIDE, SIDE);
    for (FkCell i = 0; i < SIDE * SIDE; i++)
      cells->cells[i] = n == 0 ? 1 + i % SIDE : SIDE + 1 + i / SIDE;
    fk_document_paint (document, test_add_layer (document, LEVEL, NULL), 0, 0, cells);
  }

  g_autoptr (FkBank) bank = bake (document, FK_BAKE_DENSE);
  for (guint i = 0; i < SIDE * SIDE; i++)
    g_assert_cmpint (codes_of (bank)[i] == codes_of (bank)[0], ==,
                     i % SIDE < SIDE - 1 && i / SIDE < SIDE - 1);
}

static void
test_sheet_order_gives_every_tile_its_own_code (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  add_plain_tile (document, 5, FK_SURFACE_SOLID);
  add_plain_tile (document, 6, 0);
  add_plain_tile (document, 6, 0);
  add_plain_tile (document, 7, 0);
  add_step (document, 4, 3, 5);
  add_step (document, 4, 4, 5);
  test_add_layer (document, test_add_level (document, "Cave", 5, 1), "3214.");

  g_autoptr (FkBank) bank = bake (document, FK_BAKE_SHEET_ORDER);
  static const guint16 codes[] = { 2, 1, 0, 3, 5 };
  g_assert_cmpmem (codes_of (bank), sizeof codes, codes, sizeof codes);
  g_assert_cmpint (g_array_index (bank->steps, FkBakedStep, 0).code, ==, 2);
}

static void
test_a_named_tile_has_a_code_without_a_cell (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  FkId door = add_plain_tile (document, 5, FK_SURFACE_SOLID);
  FkId unnamed = add_plain_tile (document, 6, 0);
  EDIT (document, FkTile, TILE, door, fk_set_text (&it->name, "door"));
  test_add_level (document, "Cave", 2, 1);

  g_autoptr (FkBank) bank = bake (document, FK_BAKE_DENSE);
  g_assert_cmpint (fk_bank_code_of (bank, door), ==, 1);
  g_assert_cmpint (tile_of (bank, 1)->pixels[0], ==, 5);
  g_assert_cmpint (fk_bank_code_of (bank, unnamed), ==, -1);
}

static void
test_levels_share_their_tiles (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  test_add_tile (document, 1, 0);
  test_add_tile (document, 2, 0);
  test_add_layer (document, test_add_level (document, "One", 2, 1), "12");
  test_add_layer (document, test_add_level (document, "Two", 2, 1), "21");
  g_autoptr (FkBank) bank = bake (document, FK_BAKE_DENSE);
  g_assert_cmpuint (g_array_index (bank->maps, FkBakedMap, 1).codes[0], ==, codes_of (bank)[1]);
  g_assert_cmpuint (bank->tiles->len, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bake/random-levels-look-as-the-renderer-draws-them",
                   test_random_levels_look_as_the_renderer_draws_them);
  g_test_add_func ("/bake/tiles-merge-only-when-pixels-surface-and-cover-agree",
                   test_tiles_merge_only_when_pixels_surface_and_cover_agree);
  g_test_add_func ("/bake/stacked-animations-run-over-their-common-period",
                   test_stacked_animations_run_over_their_common_period);
  g_test_add_func ("/bake/too-long-a-common-period-is-refused-with-its-cell",
                   test_too_long_a_common_period_is_refused_with_its_cell);
  g_test_add_func ("/bake/more-tiles-than-codes-are-refused", test_more_tiles_than_codes_are_refused);
  g_test_add_func ("/bake/more-stacks-than-codes-may-merge", test_more_stacks_than_codes_may_merge);
  g_test_add_func ("/bake/sheet-order-gives-every-tile-its-own-code",
                   test_sheet_order_gives_every_tile_its_own_code);
  g_test_add_func ("/bake/a-named-tile-has-a-code-without-a-cell",
                   test_a_named_tile_has_a_code_without_a_cell);
  g_test_add_func ("/bake/levels-share-their-tiles", test_levels_share_their_tiles);
  g_test_add_func ("/bake/parallax-layers-make-a-second-map-without-surfaces",
                   test_parallax_layers_make_a_second_map_without_surfaces);
  return g_test_run ();
}
