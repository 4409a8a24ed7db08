/* What the Ataris make of spare memory, and of a camera that stands still. No pixel may depend on either. */
#include "engine/reference.h"
#include "engine/scenes.h"
#include "preview/preview-private.h"
#include "support/support.h"

enum { WIDTH = 26, HEIGHT = 72, N_TYPES = 7 };

/* Type k has a sprite of its own, and is placed 3 + 3k times. */
static FkDocument *
tall_level_new (GRand *random)
{
  static const FkPlotter plotters[N_TYPES] = { FK_PLOTTER_ICE, FK_PLOTTER_WHITE, FK_PLOTTER_SHADOW };
  FkDocument *document = test_noise_new (random, 4);
  FkId level = test_noise_add_level (document, random, "tall", WIDTH, HEIGHT, TRUE);
  test_noise_add_panel (document, random, level, 20);
  for (int k = 0; k < N_TYPES; k++) {
    FkId sprite = test_noise_add_sprite (document, random, 5 + 4 * k, 40 - 5 * k, k % 2);
    g_autofree char *name = g_strdup_printf ("type %d", k);
    FkId type = test_add_type (document, name, sprite);
    TEST_SET (document, FkObjectType, FK_KIND_OBJECT_TYPE, type, plotter, plotters[k]);
    for (int i = 0; i < 3 + 3 * k; i++) {
      FkId placed =
          test_add_placement (document, level, type, g_rand_int_range (random, 0, WIDTH * FK_TILE_SIZE),
                              g_rand_int_range (random, 0, HEIGHT * FK_TILE_SIZE));
      TEST_SET (document, FkPlacement, FK_KIND_PLACEMENT, placed, mirrored, i % 3 == 0);
    }
  }
  return document;
}

/* With room for all that a level could use. */
static FkPreview *
roomy_preview_new (FkDocument *document, FkTargetId target)
{
  FkPreview *preview = test_preview_new (document, target);
  fk_preview_set_ram (preview, FK_RAM_2M);
  return preview;
}

static void
leave_spare (FkPreview *preview, guint32 bytes)
{
  FkSetup *setup = &preview->engine.setup;
  FkPlan plan;
  fk_plan_with (&plan, setup->pack, 0, setup->home, setup->extras);
  g_assert_cmpuint (plan.chip.size + bytes, <=, setup->room.chip);
  setup->room.chip = plan.chip.size + bytes;
  fk_engine_load_level (&preview->engine, 0);
}

/* To the bottom and part of the way back, by uneven steps. */
static void
assert_a_descent_is_right (FkDocument *document, FkPreview *preview, GRand *random)
{
  for (int frame = 0, y = 0; frame < 70; frame++) {
    y += (frame < 48 ? 1 : -1) * g_rand_int_range (random, -12, 58);
    fk_preview_move_camera (preview, g_rand_int_range (random, 30, 70), y);
    fk_preview_step (preview, 0);
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AT_REST);
  }
}

static void
test_any_number_of_turns_is_right (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FkDocument) document = tall_level_new (random);
  g_autoptr (FkPreview) preview = roomy_preview_new (document, FK_TARGET_STE);
  const FkPlan *plan = &preview->engine.stage.plan;
  g_assert_cmpint (plan->n_turns, ==, plan->level_turns);

  for (guint turns = plan->level_turns; turns >= 2; turns--) {
    leave_spare (preview, plan->preshifted_size + (turns - 2) * plan->n_buffers * plan->geometry.bytes);
    g_assert_cmpuint (plan->n_turns, ==, turns);
    assert_a_descent_is_right (document, preview, random);
  }
}

static void
test_any_share_of_preshifted_images_is_right (gconstpointer target)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (FkDocument) document = tall_level_new (random);
  g_autoptr (FkPreview) preview = roomy_preview_new (document, GPOINTER_TO_INT (target));
  FkSpending all = fk_preview_get_spending (preview);
  g_assert_cmpuint (all.n_preshifted, ==, all.n_images);
  assert_a_descent_is_right (document, preview, random);

  leave_spare (preview, all.preshifted_size * 3 / 4);
  FkSpending some = fk_preview_get_spending (preview);
  g_assert_cmpuint (some.n_images, ==, all.n_images);
  g_assert_true (some.n_preshifted > 0 && some.n_preshifted < all.n_images);
  assert_a_descent_is_right (document, preview, random);

  leave_spare (preview, 0);
  g_assert_cmpuint (fk_preview_get_spending (preview).n_preshifted, ==, 0);
  assert_a_descent_is_right (document, preview, random);
}

/* The more often a sprite is placed, the fewer rows it has. Returns whether only some are pre-shifted. */
static gboolean
assert_the_shortest_are_preshifted (const FkPreview *preview)
{
  const FkStage *stage = &preview->engine.stage;
  const FkPackObject *objects = FK_LEVEL_TABLE (stage, objects);
  const FkPlots *plots = &preview->engine.plots;
  int tallest_shifted = 0, shortest_unshifted = G_MAXINT;
  for (guint i = 0; i < fk_u32 (stage->level->objects.count); i++) {
    const FkPackSprite *sprite = &plots->sprites[fk_u16 (objects[i].look.sprite)];
    if (fk_plots_image_pair (plots, plots->frames[fk_u16 (sprite->first_frame)].first_image)->shifts != 0)
      tallest_shifted = MAX (tallest_shifted, fk_u16 (sprite->height));
    else
      shortest_unshifted = MIN (shortest_unshifted, fk_u16 (sprite->height));
  }
  g_assert_cmpint (tallest_shifted, <, shortest_unshifted);
  return tallest_shifted > 0 && shortest_unshifted < G_MAXINT;
}

static void
test_the_most_used_images_come_first (gconstpointer target)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (FkDocument) document = tall_level_new (random);
  g_autoptr (FkPreview) preview = roomy_preview_new (document, GPOINTER_TO_INT (target));
  int n_mixed = 0;
  for (int room = (int) fk_preview_get_spending (preview).preshifted_size; room > 0; room -= 2000) {
    leave_spare (preview, (guint32) room);
    n_mixed += assert_the_shortest_are_preshifted (preview);
  }
  g_assert_cmpint (n_mixed, >, 5);
}

/* Every fifth row has animated tiles, and a swarm moves over them. */
static void
test_a_still_st_copies_only_what_has_changed (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (FkDocument) document = tall_level_new (random);
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; y % 5 != 0 && x < WIDTH; x++)
      test_paint_cell (document, 1, x, y, 1);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_ST);
  g_free (test_play (preview, "swarm 3 type 4\nwait 1\n"));

  int n_partial = 0;
  for (int frame = 0; frame < 120; frame++) {
    /* Now and then it steps aside for one frame, which the other screens do not show. */
    int rest = frame / 30;
    fk_preview_move_camera (preview, 20 * rest + (frame % 13 == 9 ? 12 : 0), 77 * rest);
    fk_preview_step (preview, 0);
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
    n_partial += preview->work[FK_PHASE_RESTORATION].counts[FK_WORK_WINDOW_WORD] < 16 * 160;
  }
  g_assert_cmpint (n_partial, >, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ste/any-number-of-turns-is-right", test_any_number_of_turns_is_right);
  g_test_add_data_func ("/ste/any-share-of-preshifted-images-is-right", GINT_TO_POINTER (FK_TARGET_STE),
                        test_any_share_of_preshifted_images_is_right);
  g_test_add_data_func ("/ste/the-most-used-images-come-first", GINT_TO_POINTER (FK_TARGET_STE),
                        test_the_most_used_images_come_first);
  g_test_add_data_func ("/st/any-share-of-preshifted-images-is-right", GINT_TO_POINTER (FK_TARGET_ST),
                        test_any_share_of_preshifted_images_is_right);
  g_test_add_data_func ("/st/the-most-used-images-come-first", GINT_TO_POINTER (FK_TARGET_ST),
                        test_the_most_used_images_come_first);
  g_test_add_func ("/st/a-still-camera-copies-only-what-has-changed",
                   test_a_still_st_copies_only_what_has_changed);
  return g_test_run ();
}
