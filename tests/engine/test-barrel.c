/* Seeded walks, in which every frame of the preview must be the reference renderer's. */
#include "engine/reference.h"
#include "engine/scenes.h"
#include "preview/preview-private.h"
#include "support/support.h"

typedef struct {
  const char *name;
  FkTargetId target;
  int planes;
  FkBuffers buffers;
  int view_width, view_height; /* small views meet their edges and the split more often */
  FkStStep st_step;
  int frames;
  int panel_height;
} Walk;

static const Walk walks[] = {
  { "amiga", FK_TARGET_AMIGA, 5, FK_BUFFERS_THREE, 0, 0, 0, 400 },
  { "amiga-small-view", FK_TARGET_AMIGA, 4, FK_BUFFERS_TWO, 112, 100, 0, 1500 },
  { "aga", FK_TARGET_AGA, 7, FK_BUFFERS_THREE, 160, 113, 0, 400 },
  { "ste", FK_TARGET_STE, 4, FK_BUFFERS_THREE, 0, 0, 0, 500 },
  { "ste-two-buffers", FK_TARGET_STE, 4, FK_BUFFERS_TWO, 0, 0, 0, 300 },
  { "st", FK_TARGET_ST, 4, FK_BUFFERS_THREE, 0, 0, FK_ST_STEP_4, 500 },
  { "st-small-view", FK_TARGET_ST, 4, FK_BUFFERS_TWO, 128, 97, FK_ST_STEP_8, 500 },
  { "ste-panel", FK_TARGET_STE, 4, FK_BUFFERS_THREE, 0, 0, 0, 400, 23 },
  { "ste-tallest-panel", FK_TARGET_STE, 4, FK_BUFFERS_TWO, 0, 0, 0, 200, FK_MAX_PANEL_HEIGHT },
  { "st-panel", FK_TARGET_ST, 4, FK_BUFFERS_THREE, 0, 0, FK_ST_STEP_16, 60, 50 },
};

enum { WIDTH = 56, HEIGHT = 44, N_OBJECTS = 110 };

static void
scatter_objects (FkDocument *document, GRand *random, FkId level)
{
  for (int i = 0; i < N_OBJECTS; i++) {
    gboolean is_scenery = i % 8 == FK_PLOTTER_SCENERY;
    int width = is_scenery ? 32 : g_rand_int_range (random, 1, 56);
    FkId sprite = test_noise_add_sprite (document, random, width,
                                         i % 50 == 0 ? 150 : g_rand_int_range (random, 1, 40), is_scenery);
    FkObjectType *type = fk_record_new (FK_KIND_OBJECT_TYPE);
    type->sprite = sprite;
    type->plotter = i % 3 == 0 && !is_scenery ? FK_PLOTTER_NORMAL : i % 8;
    type->priority = g_rand_int_range (random, 0, FK_PRIORITIES);
    type->casts_shadow = i % 7 == 0;

    int x = g_rand_int_range (random, -30, WIDTH * FK_TILE_SIZE);
    FkId placed =
        test_add_placement (document, level, fk_document_add (document, type), is_scenery ? x & ~15 : x,
                            g_rand_int_range (random, -30, HEIGHT * FK_TILE_SIZE));
    TEST_SET (document, FkPlacement, FK_KIND_PLACEMENT, placed, mirrored, i % 5 == 0);
  }
}

static FkDocument *
document_for (const Walk *walk, GRand *random)
{
  FkDocument *document = test_noise_new (random, walk->planes);
  FkId id = test_noise_add_level (document, random, "walk", WIDTH, HEIGHT, TRUE);
  FkLevel *level = fk_record_copy (fk_document_find (document, FK_KIND_LEVEL, id));
  level->buffers = (int) walk->buffers;
  level->view_width = walk->view_width;
  level->view_height = walk->view_height;
  level->st_step = (int) walk->st_step;
  level->score_line = level->fades = TRUE;
  fk_document_replace (document, level);
  scatter_objects (document, random, id);
  if (walk->panel_height > 0)
    test_noise_add_panel (document, random, id, walk->panel_height);
  return document;
}

static FkPoint
next_speed (GRand *random, FkPoint speed)
{
  int most = g_rand_boolean (random) ? 16 : 45;
  switch (g_rand_int_range (random, 0, 12)) {
  case 0:
    return (FkPoint){ -speed.x, -speed.y };
  case 1:
    return (FkPoint){ 16 * g_rand_int_range (random, -1, 2), 16 * g_rand_int_range (random, -1, 2) };
  case 2:
    return (FkPoint){ g_rand_int_range (random, -most, most + 1),
                      g_rand_int_range (random, -most, most + 1) };
  case 3:
    return (FkPoint){ g_rand_int_range (random, -3, 4), g_rand_int_range (random, -3, 4) };
  default:
    return speed;
  }
}

static void
edit_in_view (FkDocument *document, FkPreview *preview, GRand *random, FkTargetId target)
{
  FkPreviewState state = fk_preview_get_state (preview);
  test_paint_cell (document, 1, state.camera_x / FK_TILE_SIZE + g_rand_int_range (random, 0, 6),
                   state.camera_y / FK_TILE_SIZE + g_rand_int_range (random, 0, 6), test_noise_cell (random));
  g_autoptr (GBytes) pack = test_pack (document, target);
  fk_preview_rebind (preview, pack, 0);

  FkPreviewState after = fk_preview_get_state (preview);
  g_assert_cmpint (after.camera_x, ==, state.camera_x);
  g_assert_cmpint (after.camera_y, ==, state.camera_y);
  g_assert_cmpuint (after.tick, ==, state.tick);
}

static void
flip_switches (FkPreview *preview, GRand *random)
{
  FkPreviewSwitches switches = fk_preview_get_switches (preview);
  if (g_rand_int_range (random, 0, switches.wireframe ? 8 : 80) == 0)
    switches.wireframe = !switches.wireframe;
  if (g_rand_int_range (random, 0, switches.objects ? 90 : 5) == 0)
    switches.objects = !switches.objects;
  fk_preview_set_switches (preview, &switches);
}

static void
test_every_frame_of_a_walk_is_right (gconstpointer data)
{
  const Walk *walk = data;
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) (walk - walks) + 1);
  g_autoptr (FkDocument) document = document_for (walk, random);
  g_autoptr (FkPreview) preview = test_preview_new (document, walk->target);
  FkPoint speed = { 5, 3 };

  for (int frame = 0; frame < walk->frames; frame++) {
    FkPreviewState state = fk_preview_get_state (preview);
    speed = next_speed (random, speed);
    if (g_rand_int_range (random, 0, 100) == 0)
      edit_in_view (document, preview, random, walk->target);
    if (g_rand_int_range (random, 0, 50) == 0)
      fk_preview_move_camera (preview, g_rand_int_range (random, -50, 1000),
                              g_rand_int_range (random, -50, 800));
    else
      fk_preview_move_camera (preview, state.camera_x + speed.x, state.camera_y + speed.y);
    flip_switches (preview, random);
    if (frame % 7 < 2)
      test_set_score (preview, frame / 7 * 111 + frame % 7 * 9, state.counters[FK_COUNTER_ENERGY]);
    fk_preview_step (preview, 0);
    g_assert_false (fk_preview_get_state (preview).objects_overflowed);
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AT_REST);
  }
}

static void
test_the_split_is_exact_on_every_line (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (272);
  g_autoptr (FkDocument) document = test_noise_new (random, 8);
  test_noise_add_level (document, random, "tall", 40, 36, FALSE);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AGA);
  for (int y = 0; y <= 272; y++) {
    fk_preview_move_camera (preview, y, y);
    fk_preview_step (preview, 0);
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AT_REST);
  }
}

/* A walk seldom stands still, which is when the STE may leave its panel as it is. */
static void
test_a_resting_panel_outlasts_what_is_drawn_behind_it (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (FkDocument) document = test_noise_new (random, 4);
  FkId level = test_noise_add_level (document, random, "pool", 24, 32, FALSE);
  test_noise_add_panel (document, random, level, 20);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_STE);
  for (int frame = 0; frame < 120; frame++) {
    /* Now and then it steps aside for one frame, which the other buffers do not show. */
    int rest = frame / 20;
    fk_preview_move_camera (preview, 13 * rest - (frame % 7 == 3 ? 9 : 0), 67 * rest);
    test_set_score (preview, frame % 11 == 0, FK_USUAL_ENERGY);
    fk_preview_step (preview, 0);
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AT_REST);
  }
}

static void
test_a_level_smaller_than_the_view_shows_backdrop (void)
{
  for (FkTargetId target = 0; target < FK_N_TARGETS; target++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (3);
    g_autoptr (FkDocument) document = test_noise_new (random, 4);
    FkId level = test_noise_add_level (document, random, "small", 3, 2, FALSE);
    TEST_SET (document, FkLevel, FK_KIND_LEVEL, level, ntsc, TRUE);
    test_add_placement (document, level,
                        test_add_type (document, "outside", test_add_sprite (document, "s", 20, 20)), 150,
                        90);
    test_add_level (document, "without layers", 1, 1);

    g_autoptr (FkPreview) preview = test_preview_new (document, target);
    g_free (test_play (preview, "camera 500 500"));
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AT_REST);
    g_free (test_play (preview, "level without layers\nwait 2"));
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AT_REST);
  }
}

static void
test_the_far_ends_of_the_longest_levels_are_right (void)
{
  g_autoptr (FkDocument) document = test_longest_levels_new ();
  for (FkTargetId target = 0; target < FK_N_TARGETS; target++) {
    g_autoptr (FkPreview) preview = test_preview_new (document, target);
    g_free (test_play (preview, "camera 32000 0\nglide 40000 999 15"));
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
    g_assert_cmpint (fk_preview_get_state (preview).n_objects, ==, TEST_FAR_OBJECTS);
    g_free (test_play (preview, "level tall\ncamera 0 32000\nglide 999 40000 15"));
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
    g_assert_cmpint (fk_preview_get_state (preview).n_objects, ==, TEST_FAR_OBJECTS);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (walks); i++) {
    g_autofree char *path = g_strconcat ("/barrel/every-frame-of-a-walk-is-right/", walks[i].name, NULL);
    g_test_add_data_func (path, &walks[i], test_every_frame_of_a_walk_is_right);
  }
  g_test_add_func ("/barrel/the-split-is-exact-on-every-line", test_the_split_is_exact_on_every_line);
  g_test_add_func ("/barrel/a-resting-panel-outlasts-what-is-drawn-behind-it",
                   test_a_resting_panel_outlasts_what_is_drawn_behind_it);
  g_test_add_func ("/barrel/a-level-smaller-than-the-view-shows-backdrop",
                   test_a_level_smaller_than_the_view_shows_backdrop);
  g_test_add_func ("/barrel/the-far-ends-of-the-longest-levels-are-right",
                   test_the_far_ends_of_the_longest_levels_are_right);
  return g_test_run ();
}
