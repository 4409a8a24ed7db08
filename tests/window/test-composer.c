#include "editor/canvas/render/composer.h"
#include "model/effects.h"
#include "model/paint/gradients.h"
#include "model/paint/tools.h"
#include "model/render/render.h"
#include "model/render/wireframe.h"
#include "support/support.h"

enum { WIDTH = 23, HEIGHT = 37, N_TILES = 12, N_LAYERS = 4 };

typedef struct {
  FkDocument *document;
  FkComposer *composer;
  FkScene scene;
  FkId layers[N_LAYERS];
} Fixture;

static void
give_holes_and_animation (FkDocument *document, FkId id)
{
  FkTile *tile = fk_record_copy (fk_document_find (document, FK_KIND_TILE, id));
  g_autoptr (FkPicture) whole = tile->picture;
  tile->picture = fk_picture_crop (whole, (FkArea){ 5, 3, FK_TILE_SIZE, FK_TILE_SIZE });
  for (FkId step = 1; id % 4 == 0 && step <= 3; step++)
    g_array_append_val (tile->animation, ((FkAnimationStep){ step, (int) step }));
  fk_document_replace (document, tile);
}

static void
on_changed (Fixture *fixture, const FkChange *change)
{
  fk_composer_note_change (fixture->composer, change, fixture->scene.level);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  static const int surfaces[] = { 0, FK_SURFACE_SOLID, 0x8010, 0x8110, FK_SURFACE_TOP };
  FkDocument *document = fixture->document = test_document_new ();
  for (guint i = 0; i < N_TILES; i++)
    test_add_tile (document, i, surfaces[i % G_N_ELEMENTS (surfaces)]);
  for (FkId id = 2; id <= N_TILES; id += 2)
    give_holes_and_animation (document, id);

  FkId level = test_add_level (document, "Level", WIDTH, HEIGHT);
  for (int i = 0; i < N_LAYERS; i++) {
    fixture->layers[i] = test_add_layer (document, level, NULL);
    for (int n = 0; n < WIDTH * HEIGHT / 2; n++)
      test_paint_cell (document, fixture->layers[i], g_test_rand_int_range (0, WIDTH),
                       g_test_rand_int_range (0, HEIGHT),
                       fk_cell (g_test_rand_int_range (1, N_TILES + 1), g_test_rand_int_range (0, 8)));
  }
  FkLayer *hidden = fk_record_copy (fk_document_find (document, FK_KIND_LAYER, fixture->layers[2]));
  hidden->hidden = TRUE;
  fk_document_replace (document, hidden);

  FkId type = test_add_type (document, "thing", test_add_sprite (document, "thing", 21, 19));
  for (int n = 0; n < 120; n++)
    test_add_placement (document, level, type, g_test_rand_int_range (-20, WIDTH * 16),
                        g_test_rand_int_range (-20, HEIGHT * 16));

  fixture->scene = (FkScene){ level, .objects = TRUE };
  fixture->composer = fk_composer_new (document);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_changed), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  fk_composer_free (fixture->composer);
  g_object_unref (fixture->document);
}

static FkColour *
compose (const Fixture *fixture, FkArea cells)
{
  int width = fk_composed_length (&fixture->scene, cells.width);
  int count = width * fk_composed_length (&fixture->scene, cells.height);
  guint32 *pixels = g_new (guint32, count);
  fk_composer_draw (fixture->composer, &fixture->scene, cells, pixels, width);
  for (int i = 0; i < count; i++) {
    g_assert_cmphex (pixels[i] >> 24, ==, 0xff);
    pixels[i] &= 0xffffff;
  }
  return pixels;
}

static void
assert_equals_the_renderer (const Fixture *fixture, FkArea cells, guint64 tick)
{
  const FkLevel *level = fk_document_find (fixture->document, FK_KIND_LEVEL, fixture->scene.level);
  const FkPalette *palette = fk_document_find (fixture->document, FK_KIND_PALETTE, level->palette);
  FkArea area = fk_pixels_of (cells);
  g_autoptr (GArray) plots = fk_render_plots_at_rest (fixture->document, level);
  g_autofree guint8 *indices = g_new (guint8, area.width * area.height);
  g_autofree FkColour *expected = g_new (FkColour, area.width * area.height);
  fk_render (fixture->document, level, &(FkRenderOptions){ .tick = tick, .plots = plots }, area, indices);
  for (int i = 0; i < area.width * area.height; i++)
    expected[i] = fk_palette_colour (palette, indices[i]);

  fk_composer_set_tick (fixture->composer, tick);
  g_autofree FkColour *actual = compose (fixture, cells);
  test_assert_colours_equal ("composer", area.width, area.height, expected, actual);
}

static const FkArea whole = { 0, 0, WIDTH, HEIGHT };

static void
equals_the_renderer_as_it_animates (Fixture *fixture, gconstpointer data)
{
  for (guint64 tick = 0; tick < 7; tick++)
    assert_equals_the_renderer (fixture, tick % 2 ? whole : (FkArea){ 3, 29, 7, 5 }, tick);
}

static void
follows_edits_to_art_palette_and_objects (Fixture *fixture, gconstpointer data)
{
  FkDocument *document = fixture->document;
  assert_equals_the_renderer (fixture, whole, 0);
  give_holes_and_animation (document, 1);
  assert_equals_the_renderer (fixture, whole, 0);

  FkPalette *palette = fk_record_copy (fk_document_find (document, FK_KIND_PALETTE, 1));
  g_array_index (palette->colours, FkColour, 3) = 0x123456;
  fk_document_replace (document, palette);
  assert_equals_the_renderer (fixture, whole, 0);

  test_add_placement (document, fixture->scene.level, 1, 40, 40);
  assert_equals_the_renderer (fixture, whole, 0);
}

static void
assert_equals_the_target (Fixture *fixture)
{
  const FkLevel *level = fk_document_find (fixture->document, FK_KIND_LEVEL, fixture->scene.level);
  const FkTarget *target = fixture->scene.target;
  FkArea area = fk_pixels_of (whole);
  FkFit fit;
  g_assert_true (fk_fit_level (fixture->document, level, target, TRUE, &fit, NULL, NULL));
  FkEffects effects = fk_effects_of (fixture->document, level, target, &fit);
  g_assert_cmpint (effects.n_gradients > 0, ==, target->has_copper);

  g_autofree guint8 *entries = g_new (guint8, area.width * area.height);
  g_autofree FkColour *expected = g_new (FkColour, area.width * area.height);
  fk_render (fixture->document, level, &(FkRenderOptions){ .fit = &fit }, area, entries);
  for (int y = 0; y < area.height; y++) {
    for (const FkShownGradient *shown = effects.gradients; shown < effects.gradients + effects.n_gradients;
         shown++) {
      int line = shown->gradient->on_map ? y : y - fixture->scene.camera_y;
      fit.colours[shown->entry] = fk_target_colour (target, fk_gradient_colour (shown->gradient, line));
    }
    for (int i = y * area.width; i < (y + 1) * area.width; i++)
      expected[i] = fit.colours[entries[i]];
  }
  g_autofree FkColour *actual = compose (fixture, whole);
  test_assert_colours_equal ("target", area.width, area.height, expected, actual);
}

static void
shows_each_targets_colours_and_gradients (Fixture *fixture, gconstpointer data)
{
  FkDocument *document = fixture->document;
  FkId level = fixture->scene.level;
  fixture->scene = (FkScene){ level, .camera_y = 100 };
  for (int role = FK_LAYER_BACKGROUND; role <= FK_LAYER_PARALLAX; role += FK_LAYER_PARALLAX) {
    FkLayer *layer = fk_record_copy (fk_document_find (document, FK_KIND_LAYER, fixture->layers[0]));
    layer->role = role;
    fk_document_begin (document, "Edit");
    fk_document_replace (document, layer);
    g_assert_true (fk_gradient_add (document, level, NULL));
    fk_gradient_fix_to_map (document, (FkStop){ level, 0 }, role == FK_LAYER_PARALLAX);
    fk_document_commit (document);
    for (FkTargetId id = 0; id < FK_N_TARGETS; id++) {
      fixture->scene.target = fk_target_get (id);
      assert_equals_the_target (fixture);
    }
  }
}

static void
shows_a_pending_patch_as_it_will_be_painted (Fixture *fixture, gconstpointer data)
{
  FkPaintContext context = { fixture->document, fixture->layers[1] };
  g_autoptr (FkRegion) shape = fk_region_new_ellipse ((FkArea){ 2, 2, 9, 7 });
  FkBrush brush = {
    ((const FkLayer *) fk_document_find (context.document, FK_KIND_LAYER, fixture->layers[0]))->grid
  };
  g_autoptr (FkPatch) patch = fk_tool_fill (&context, &brush, shape);
  fixture->scene.pending = patch;
  fixture->scene.pending_layer = context.layer;
  g_autofree FkColour *promised = compose (fixture, whole);

  fixture->scene.pending = NULL;
  g_assert_true (fk_patch_apply (patch, &context, "Paint", NULL));
  g_autofree FkColour *painted = compose (fixture, whole);
  test_assert_colours_equal ("pending", WIDTH * FK_TILE_SIZE, HEIGHT * FK_TILE_SIZE, painted, promised);
}

static void
draws_the_wireframe_of_each_stack (Fixture *fixture, gconstpointer data)
{
  const FkLevel *level = fk_document_find (fixture->document, FK_KIND_LEVEL, fixture->scene.level);
  FkProfiles profiles;
  fk_profiles_init (&profiles, fixture->document);
  fixture->scene = (FkScene){ level->record.id, .wireframe = FK_WIREFRAME_ALONE };
  g_autofree FkColour *pixels = compose (fixture, whole);
  for (int i = 0; i < WIDTH * HEIGHT; i++) {
    FkOutline lines = fk_wireframe_of_surface (
        &profiles, fk_surface_at (fixture->document, &profiles, level, i % WIDTH, i / WIDTH));
    const FkColour *cell = pixels + (i / WIDTH * WIDTH * FK_TILE_SIZE + i % WIDTH) * FK_TILE_SIZE;
    for (int y = 0; y < FK_TILE_SIZE; y++)
      for (int x = 0; x < FK_TILE_SIZE; x++)
        g_assert_cmpint (cell[y * WIDTH * FK_TILE_SIZE + x] == fk_material_colour (0), ==,
                         fk_outline_get (&lines, x, y));
  }
}

static guint
mean_green (const FkColour *pixels, int stride, int size)
{
  guint sum = 0;
  for (int i = 0; i < size * size; i++)
    sum += pixels[i / size * stride + i % size] >> 8 & 0xff;
  return sum / (size * size);
}

/* With one layer, since layers are mixed after shrinking. */
static void
shrinks_by_averaging_and_then_by_skipping (Fixture *fixture, gconstpointer data)
{
  for (int i = 1; i < N_LAYERS; i++)
    fk_document_remove (fixture->document,
                        fk_document_find (fixture->document, FK_KIND_LAYER, fixture->layers[i]));
  fixture->scene.objects = FALSE;
  g_autofree FkColour *full = compose (fixture, whole);

  for (int shrink = 1; shrink <= 7; shrink++) {
    fixture->scene.shrink = shrink;
    int width = fk_composed_length (&fixture->scene, WIDTH);
    g_autofree FkColour *small = compose (fixture, whole);
    for (int i = 0; i < width * fk_composed_length (&fixture->scene, HEIGHT); i++) {
      const FkColour *from = full + ((i / width * WIDTH * FK_TILE_SIZE + i % width) << shrink);
      g_assert_cmpfloat_with_epsilon (
          (double) (small[i] >> 8 & 0xff),
          (double) mean_green (from, WIDTH * FK_TILE_SIZE, MIN (1 << shrink, FK_TILE_SIZE)), 2.5);
    }
  }
}

#define ADD(test) g_test_add ("/composer/" #test, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD (equals_the_renderer_as_it_animates);
  ADD (follows_edits_to_art_palette_and_objects);
  ADD (shows_each_targets_colours_and_gradients);
  ADD (shows_a_pending_patch_as_it_will_be_painted);
  ADD (draws_the_wireframe_of_each_stack);
  ADD (shrinks_by_averaging_and_then_by_skipping);
  return g_test_run ();
}
