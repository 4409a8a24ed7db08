#include "check/fixture.h"
#include "preview/effort.h"

enum { WIDTH = 120, HEIGHT = 40, BAT = 1 };

static const FkPoint crowd = { 60, 20 };
static const FkPoint desert = { 15, 20 };

static FkDocument *
level_new (FkBuffers buffers)
{
  FkDocument *document = test_document_new ();
  test_add_layer (document, test_add_level (document, "Cave", WIDTH, HEIGHT), NULL);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->buffers = buffers);
  test_add_type (document, "bat", test_add_sprite (document, "bat", 32, 32));
  return document;
}

static void
add_bats (FkDocument *document, int n_bats)
{
  for (int i = 0; i < n_bats; i++)
    test_add_placement (document, LEVEL, BAT, crowd.x * 16 - 60 + i % 6 * 18 + 1,
                        crowd.y * 16 - 40 + i / 6 * 9);
}

static void
add_waterfall (FkDocument *document, int width, int ticks)
{
  FkId water = test_add_tile (document, 1, 0);
  EDIT (document, FkTile, TILE, water, fk_set_text (&it->name, "waterfall"));
  add_step (document, water, water, ticks);
  add_step (document, water, test_add_tile (document, 2, 0), ticks);
  for (int y = crowd.y - 5; y < crowd.y + 5; y++)
    for (int x = crowd.x - width / 2; x < crowd.x + width / 2; x++)
      test_paint_cell (document, LAYER, x, y, water);
}

static FkFindings *
check_on (FkDocument *document, FkTargetId target)
{
  return fk_check (document, &(FkCheckOptions){ fk_target_get (target), .focus = LEVEL }, NULL);
}

static double
share_at (FkDocument *document, FkPoint cell)
{
  g_autoptr (FkFindings) findings = check_on (document, FK_TARGET_AMIGA);
  return fk_cost_map_share (findings->cost_map, cell);
}

/* The mean frame, or the worst burst with a third buffer's frame to spare, while the camera crosses the place
 * to and fro at the least speed that the map counts. */
static double
share_in_preview (FkDocument *document, const FkFindings *findings, FkPoint cell, int way)
{
  enum { SPEED = 4, WARM_UP = 8, LONGEST_WAY = 64, LONGEST_BURST = 4 };
  FkArea view = fk_cost_map_view (findings->cost_map, cell);
  g_autoptr (FkBudget) packed = fk_budget_of_document (document, findings->budget->target, 0, NULL);
  g_autoptr (FkPreview) preview = fk_preview_new (packed->program.pack, 0);
  double so_far[LONGEST_WAY + 1] = { 0 };
  double worst = 0;
  for (int frame = 0; frame < WARM_UP + way; frame++) {
    int offset = ABS (frame * SPEED % (2 * way) - way) - way / 2;
    fk_preview_move_camera (preview, view.x + offset, view.y + offset);
    fk_preview_step (preview, 0);
    int count = frame - WARM_UP + 1;
    if (count < 1)
      continue;
    so_far[count] = so_far[count - 1];
    for (FkPhase phase = 0; phase < FK_N_PHASES; phase++)
      so_far[count] += fk_preview_effort (preview, phase);
    for (int burst = 1; burst <= MIN (count, LONGEST_BURST); burst++)
      worst = MAX (worst, (so_far[count] - so_far[count - burst]) / (burst + 1));
  }
  return MAX (worst, so_far[way] / way) / fk_preview_get_state (preview).frame_lines;
}

/* The map counts a hero, which this preview does not have, and adds 5%. */
static void
assert_close_to_preview (FkDocument *document, const FkFindings *findings, FkPoint cell, int way)
{
  g_autofree char *explanation = fk_cost_map_explain (findings->cost_map, desert);
  double hero = g_ascii_strtod (strstr (explanation, "hero ") + strlen ("hero "), NULL)
                / g_ascii_strtod (strstr (explanation, " of ") + strlen (" of "), NULL);
  double mapped = fk_cost_map_share (findings->cost_map, cell);
  double metered = share_in_preview (document, findings, cell, way);
  g_assert_cmpfloat (mapped, >=, metered);
  g_assert_cmpfloat_with_epsilon ((mapped - hero) / 1.05, metered, 0.15 * metered);
}

static void
test_the_parts_add_up_to_what_the_preview_meters (void)
{
  g_autoptr (FkDocument) document = level_new (FK_BUFFERS_THREE);
  add_bats (document, 9);
  add_waterfall (document, 6, 4);
  for (FkTargetId target = 0; target < FK_N_TARGETS; target++) {
    g_autoptr (FkFindings) findings = check_on (document, target);
    assert_close_to_preview (document, findings, crowd, 32);
  }
}

static void
add_gradient (FkLevel *level, int entry, gboolean on_map, int first, int last)
{
  FkGradient *gradient = fk_list_append (level->gradients, &fk_gradient_schema);
  gradient->entry = entry;
  gradient->on_map = on_map;
  g_array_append_vals (gradient->lines, (int[]){ first, last }, 2);
  g_array_append_vals (gradient->colours, (FkColour[]){ 0x00ff40, 0xff00c0 }, 2);
}

static void
assert_names (const FkFindings *findings, FkPoint cell, const char *name, gboolean expected)
{
  g_autofree char *explanation = fk_cost_map_explain (findings->cost_map, cell);
  g_test_message ("%s", explanation);
  g_assert_cmpint (strstr (explanation, name) != NULL, ==, expected);
}

/* The waterfall is in a layer at half the pace, so it is seen from twice as far along. */
static void
test_effects_count_by_name_where_they_are_seen (void)
{
  static const FkPoint high = { 15, 8 };
  static const FkPoint deep = { 110, 31 };
  g_autoptr (FkDocument) document = level_new (FK_BUFFERS_THREE);
  add_waterfall (document, 6, 4);
  EDIT (document, FkLayer, LAYER, LAYER, it->role = FK_LAYER_PARALLAX);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->water_depth = 64, add_gradient (it, 1, TRUE, 400, 560));

  for (FkTargetId target = FK_TARGET_AMIGA; target <= FK_TARGET_AGA; target++) {
    FkCheckOptions options = { fk_target_get (target), .focus = LEVEL, .reduce = TRUE };
    /* With stars, there are more parts than an explanation names. */
    EDIT (document, FkLevel, LEVEL, LEVEL, it->stars = 0);
    g_autoptr (FkFindings) starless = fk_check (document, &options, NULL);
    static const char *const local[] = { "waterfall", "water ", "gradients" };
    for (gsize i = 0; i < G_N_ELEMENTS (local); i++) {
      assert_names (starless, high, local[i], FALSE);
      assert_names (starless, deep, local[i], TRUE);
    }

    EDIT (document, FkLevel, LEVEL, LEVEL, it->stars = 60);
    g_autoptr (FkFindings) findings = fk_check (document, &options, NULL);
    assert_names (findings, high, "stars", TRUE);
    assert_names (findings, high, "parallax", TRUE);
    assert_names (findings, crowd, "waterfall", FALSE);

    const FkPoint places[] = { { 15, 11 }, crowd, { 107, 29 } };
    for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
      assert_close_to_preview (document, findings, places[i], 64);
  }
}

static void
test_hardware_sprites_are_looked_after_once_for_all (void)
{
  g_autoptr (FkDocument) document = level_new (FK_BUFFERS_THREE);
  EDIT (document, FkSprite, SPRITE, 1, {
    FkFrame *frame = fk_list_item (it->frames, 0);
    fk_picture_unref (frame->picture);
    it->width = it->height = 16;
    frame->picture = patch_new (16, 16, (FkArea){ 0, 0, 16, 16 }, 17);
  });
  EDIT (document, FkObjectType, OBJECT_TYPE, BAT, it->prefers_hardware = TRUE);
  for (int i = 0; i < 18; i++)
    test_add_placement (document, LEVEL, BAT, crowd.x * 16 - 60 + i % 3 * 40, crowd.y * 16 - 60 + i / 3 * 20);
  g_autoptr (FkFindings) findings = check_on (document, FK_TARGET_AMIGA);
  assert_close_to_preview (document, findings, crowd, 32);
}

static void
test_the_ste_pays_for_its_panel_as_it_scrolls (void)
{
  g_autoptr (FkDocument) document = level_new (FK_BUFFERS_THREE);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->panel = fk_picture_new (320, 64));
  g_autoptr (FkFindings) findings = check_on (document, FK_TARGET_STE);
  assert_names (findings, desert, "lines: panel", TRUE);
  assert_close_to_preview (document, findings, desert, 32);
}

static void
test_a_crowd_is_one_problem_and_a_few_are_none (void)
{
  g_autoptr (FkDocument) document = level_new (FK_BUFFERS_THREE);
  add_bats (document, 6);
  assert_reported (document, FRAME_COST, "");
  double empty = share_at (document, desert);

  add_bats (document, 24);
  g_autoptr (FkFindings) findings = check_on (document, FK_TARGET_AMIGA);
  const FkProblem *problem = find_problem (findings, FK_CHECK_FRAME_COST);
  test_assert_error_says (problem, "of 313 lines: 30 × bat");
  g_assert_true (problem == &g_array_index (findings->problems, FkProblem, findings->problems->len - 1));
  g_assert_cmpint (ABS (problem->x - crowd.x), <=, 10);
  g_assert_cmpfloat_with_epsilon (fk_cost_map_share (findings->cost_map, desert), empty, 0.001);

  fk_document_begin (document, "Edit");
  fk_problem_dismiss (document, problem);
  test_add_placement (document, LEVEL, BAT, (crowd.x + 12) * 16, crowd.y * 16);
  assert_reported (document, FRAME_COST, "");
}

static void
test_a_third_buffer_absorbs_a_slow_animation (void)
{
  g_autoptr (FkDocument) document = level_new (FK_BUFFERS_TWO);
  add_waterfall (document, 10, 50);
  double with_two = share_at (document, crowd);
  assert_says (document, FRAME_COST, "lines: waterfall");
  EDIT (document, FkLevel, LEVEL, LEVEL, it->buffers = FK_BUFFERS_THREE);
  g_assert_cmpfloat (share_at (document, crowd), <, 0.7 * with_two);
}

static void
test_a_faster_camera_costs_more (void)
{
  g_autoptr (FkDocument) document = level_new (FK_BUFFERS_THREE);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->camera = FK_CAMERA_CONSTANT, it->camera_speed_x = 0);
  double still = share_at (document, desert);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->camera_speed_x = -256, it->camera_speed_y = 256);
  g_assert_cmpfloat (share_at (document, desert), >, still + 0.25);
}

static void
test_every_motion_and_plotter_can_be_tried_in_the_smallest_view (void)
{
  g_autoptr (FkDocument) document = level_new (FK_BUFFERS_TWO);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->view_width = 64, it->view_height = 64, it->planes = 1);
  add_waterfall (document, 2, 1);
  double before = share_at (document, crowd);
  for (int i = 0; i < FK_N_PLOTTERS; i++) {
    FkId bat = test_add_placement (document, LEVEL, BAT, crowd.x * 16, crowd.y * 16);
    EDIT (document, FkPlacement, PLACEMENT, bat, it->plotter = i, it->motion = i % FK_N_MOTIONS);
  }
  g_assert_cmpfloat (share_at (document, crowd), >, before);
}

static void
test_an_object_costs_by_its_own_sprite (void)
{
  g_autoptr (FkDocument) document = level_new (FK_BUFFERS_TWO);
  double empty = share_at (document, crowd);
  add_bats (document, 1);
  double large = share_at (document, crowd) - empty;
  EDIT (document, FkPlacement, PLACEMENT, 1, it->sprite = test_add_sprite (document, "gnat", 8, 8));
  double small = share_at (document, crowd) - empty;
  g_assert_cmpfloat (small, >, 0);
  g_assert_cmpfloat (small, <, large / 2);
}

static void
test_a_wave_counts_where_the_scroll_has_it (void)
{
  g_autoptr (FkDocument) document = level_new (FK_BUFFERS_THREE);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->camera = FK_CAMERA_CONSTANT);
  FkId wave = test_add_placement (document, LEVEL, BAT, 900, crowd.y * 16);
  EDIT (document, FkPlacement, PLACEMENT, wave, it->motion = FK_MOTION_WAVE);
  set_setting (document, wave, "count", 14);
  set_setting (document, wave, "interval", 4);

  /* It starts with the camera at 564, and lasts for 252 pixels of the scroll. */
  g_autoptr (FkFindings) findings = check_on (document, FK_TARGET_AMIGA);
  double before = fk_cost_map_share (findings->cost_map, (FkPoint){ 10 + 34, crowd.y });
  g_assert_cmpfloat (before, <, 0.6);
  g_assert_cmpfloat (fk_cost_map_share (findings->cost_map, (FkPoint){ 10 + 42, crowd.y }), >, 1);
  g_assert_cmpfloat (fk_cost_map_share (findings->cost_map, (FkPoint){ 10 + 52, crowd.y }), ==, before);
  g_autofree char *explanation = fk_cost_map_explain (findings->cost_map, (FkPoint){ 10 + 42, crowd.y });
  g_assert_nonnull (strstr (explanation, "14 × bat"));
}

static void
test_a_guns_shots_count_beside_it (void)
{
  g_autoptr (FkDocument) document = level_new (FK_BUFFERS_THREE);
  FkId shot = test_add_type (document, "dart", test_add_sprite (document, "dart", 8, 8));
  EDIT (document, FkObjectType, OBJECT_TYPE, shot, it->motion = FK_MOTION_SHOT);
  EDIT (document, FkObjectType, OBJECT_TYPE, BAT, it->shot = shot, it->reload = 10);
  add_bats (document, 1);
  g_autoptr (FkFindings) findings = check_on (document, FK_TARGET_AMIGA);
  g_autofree char *near = fk_cost_map_explain (findings->cost_map, crowd);
  g_autofree char *far = fk_cost_map_explain (findings->cost_map, desert);
  g_assert_nonnull (strstr (near, "5 × dart")); /* 40 ticks and a little to cross half the view */
  g_assert_null (strstr (far, "dart"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cost/the-parts-add-up-to-what-the-preview-meters",
                   test_the_parts_add_up_to_what_the_preview_meters);
  g_test_add_func ("/cost/effects-count-by-name-where-they-are-seen",
                   test_effects_count_by_name_where_they_are_seen);
  g_test_add_func ("/cost/hardware-sprites-are-looked-after-once-for-all",
                   test_hardware_sprites_are_looked_after_once_for_all);
  g_test_add_func ("/cost/the-ste-pays-for-its-panel-as-it-scrolls",
                   test_the_ste_pays_for_its_panel_as_it_scrolls);
  g_test_add_func ("/cost/a-crowd-is-one-problem-and-a-few-are-none",
                   test_a_crowd_is_one_problem_and_a_few_are_none);
  g_test_add_func ("/cost/a-third-buffer-absorbs-a-slow-animation",
                   test_a_third_buffer_absorbs_a_slow_animation);
  g_test_add_func ("/cost/a-faster-camera-costs-more", test_a_faster_camera_costs_more);
  g_test_add_func ("/cost/every-motion-and-plotter-can-be-tried-in-the-smallest-view",
                   test_every_motion_and_plotter_can_be_tried_in_the_smallest_view);
  g_test_add_func ("/cost/an-object-costs-by-its-own-sprite", test_an_object_costs_by_its_own_sprite);
  g_test_add_func ("/cost/a-wave-counts-where-the-scroll-has-it", test_a_wave_counts_where_the_scroll_has_it);
  g_test_add_func ("/cost/a-guns-shots-count-beside-it", test_a_guns_shots_count_beside_it);
  return g_test_run ();
}
