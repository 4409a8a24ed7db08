#include "model/art/edit.h"
#include "model/paint/scope.h"
#include "model/paint/stamp.h"
#include "model/paint/tools.h"
#include "paint/scene.h"

/* The pixels that a stamp shows, one picture for all of its cells. */
static FkPicture *
picture_of (const FkGrid *stamp)
{
  FkPicture *picture = fk_picture_new (stamp->width * FK_TILE_SIZE, stamp->height * FK_TILE_SIZE);
  for (int i = 0; i < stamp->width * stamp->height; i++) {
    g_autoptr (FkPicture) tile = test_tile_picture_new (fk_cell_tile (stamp->cells[i]));
    g_autoptr (FkPicture) shown = fk_picture_flip (tile, fk_cell_flips (stamp->cells[i]));
    for (int y = 0; y < FK_TILE_SIZE; y++)
      for (int x = 0; x < FK_TILE_SIZE; x++)
        FK_PIXEL_AT (picture, i % stamp->width * FK_TILE_SIZE + x, i / stamp->width * FK_TILE_SIZE + y) =
            FK_PIXEL_AT (shown, x, y);
  }
  return picture;
}

static void
test_a_flipped_stamp_shows_the_flipped_picture (void)
{
  g_autoptr (FkGrid) stamp = fk_grid_new (4, 2);
  for (guint i = 0; i < 8; i++)
    stamp->cells[i] = fk_cell (i + 1, i);
  g_autoptr (FkPicture) whole = picture_of (stamp);
  for (FkFlips flips = 0; flips < 8; flips++) {
    g_autoptr (FkGrid) flipped = fk_stamp_flip (stamp, flips);
    g_autoptr (FkPicture) expected = fk_picture_flip (whole, flips);
    g_autoptr (FkPicture) actual = picture_of (flipped);
    test_assert_pictures_equal ("flipped-stamp", expected, actual, NULL);
  }
}

static void
test_turning_right_is_clockwise_and_turning_left_takes_it_back (void)
{
  g_autoptr (FkGrid) stamp = stamp_new ("123\n4.6");
  g_autoptr (FkGrid) right = fk_stamp_flip (stamp, FK_TURN_RIGHT);
  g_autoptr (FkGrid) back = fk_stamp_flip (right, FK_TURN_LEFT);
  test_assert_grid_is (right, "41\n.2\n63");
  g_assert_true (fk_grid_equal (back, stamp));
}

static void
test_capturing_takes_the_region_and_no_more (void)
{
  g_autoptr (FkGrid) grid = stamp_new ("123\n456\n789");
  g_autoptr (FkRegion) diagonal = fk_region_new_line ((FkPoint){ 1, 1 }, (FkPoint){ 5, 5 });
  g_autoptr (FkGrid) stamp = fk_stamp_capture (grid, diagonal);
  test_assert_grid_is (stamp, "5.\n.9");

  g_autoptr (FkRegion) outside = fk_region_new_rectangle ((FkArea){ 3, 0, 2, 2 });
  g_assert_null (fk_stamp_capture (grid, outside));
}

static void
test_a_stamp_is_centred_clipped_and_spares_what_is_under_its_gaps (void)
{
  g_auto (Scene) scene = scene_new ("9999\n9999\n9999");
  g_autoptr (FkGrid) stamp = stamp_new ("123\n4.5\n678");
  scene_apply (&scene,
               fk_tool_stroke (&scene.context, &(FkBrush){ stamp }, (FkPoint){ 3, 0 }, (FkPoint){ 3, 0 }));
  assert_layer (&scene, "9949\n9967\n9999");
}

static void
test_a_stroke_overlaps_its_stamps_and_a_line_does_not (void)
{
  g_auto (Scene) scene = scene_new ("........\n........");
  g_autoptr (FkGrid) stamp = stamp_new ("123");
  FkBrush brush = { stamp };
  scene_apply (&scene, fk_tool_stroke (&scene.context, &brush, (FkPoint){ 1, 0 }, (FkPoint){ 6, 0 }));
  scene_apply (&scene, fk_tool_line (&scene.context, &brush, (FkPoint){ 1, 1 }, (FkPoint){ 6, 1 }));
  assert_layer (&scene, "11111123\n123123..");
}

static void
test_making_a_patch_changes_nothing (void)
{
  g_auto (Scene) scene = scene_new ("..\n..");
  g_autoptr (FkGrid) stamp = stamp_new ("12");
  g_autoptr (FkPatch) shown = fk_tool_flood (&scene.context, &(FkBrush){ stamp }, (FkPoint){ 0 });
  test_assert_grid_is (shown->cells, "12\n12");
  assert_layer (&scene, "..\n..");
  g_assert_null (fk_document_undo_label (scene.context.document));
}

static void
test_random_mode_draws_evenly_and_keeps_to_the_plan (void)
{
  g_auto (Scene) scene = scene_new (".");
  scene.context.layer =
      test_add_layer (scene.context.document, test_add_level (scene.context.document, "Big", 64, 64), NULL);
  g_autoptr (FkGrid) stamp = stamp_new ("1.\n22\n3.");
  FkBrush brush = { stamp, TRUE, 7 };
  g_autoptr (FkPatch) filled = fk_tool_flood (&scene.context, &brush, (FkPoint){ 0 });
  int counts[4] = { 0 };
  for (int i = 0; i < 64 * 64; i++)
    counts[filled->cells->cells[i]]++;
  g_assert_cmpint (counts[0], ==, 0);
  g_assert_cmpfloat_with_epsilon (counts[1], 1024, 100);
  g_assert_cmpfloat_with_epsilon (counts[2], 2048, 100);

  g_autoptr (FkPatch) click = fk_tool_stroke (&scene.context, &brush, (FkPoint){ 9, 5 }, (FkPoint){ 9, 5 });
  g_assert_cmpint (click->cells->width * click->cells->height, ==, 1);
  g_assert_cmpuint (FK_PATCH_AT (click, 9, 5), ==, FK_PATCH_AT (filled, 9, 5));

  brush.seed++;
  g_autoptr (FkPatch) again = fk_tool_flood (&scene.context, &brush, (FkPoint){ 0 });
  g_assert_false (fk_grid_equal (again->cells, filled->cells));
}

static void
test_flooding_repeats_the_stamp_and_undoes_in_one_step (void)
{
  g_auto (Scene) scene = scene_new ("9999.\n9...9\n9.9.9\n.999.");
  g_autoptr (FkGrid) stamp = stamp_new ("12\n34");
  scene_apply (&scene, fk_tool_flood (&scene.context, &(FkBrush){ stamp }, (FkPoint){ 3, 2 }));
  assert_layer (&scene, "9999.\n91219\n93939\n.999.");
  g_assert_true (fk_document_undo (scene.context.document));
  assert_layer (&scene, "9999.\n9...9\n9.9.9\n.999.");
}

static void
test_a_shape_keeps_its_pattern_where_it_leaves_the_level (void)
{
  g_auto (Scene) scene = scene_new ("....\n....");
  g_autoptr (FkGrid) stamp = stamp_new ("12\n34");
  g_autoptr (FkRegion) shape = fk_region_new_rectangle ((FkArea){ -1, -1, 4, 9 });
  scene_apply (&scene, fk_tool_fill (&scene.context, &(FkBrush){ stamp }, shape));
  assert_layer (&scene, "434.\n212.");
}

static void
test_filling_spares_what_is_under_the_stamps_gaps (void)
{
  g_auto (Scene) scene = scene_new ("9999\n8899");
  g_autoptr (FkGrid) stamp = stamp_new ("1.");
  scene_apply (&scene, fk_tool_flood (&scene.context, &(FkBrush){ stamp }, (FkPoint){ 0 }));
  assert_layer (&scene, "1919\n8819");
}

static void
test_tools_keep_inside_the_selection (void)
{
  g_auto (Scene) scene = scene_new ("99999\n99999\n99999");
  g_autoptr (FkRegion) wall = fk_region_new_rectangle ((FkArea){ 2, 0, 1, 3 });
  scene_select (&scene, fk_region_invert (wall, fk_paint_context_area (&scene.context)));
  g_autoptr (FkGrid) one = stamp_new ("1");
  g_autoptr (FkGrid) two = stamp_new ("2");
  g_autoptr (FkRegion) bottom = fk_region_new_line ((FkPoint){ 0, 2 }, (FkPoint){ 4, 2 });
  scene_apply (&scene, fk_tool_flood (&scene.context, &(FkBrush){ one }, (FkPoint){ 0, 0 }));
  scene_apply (&scene, fk_tool_flood (&scene.context, &(FkBrush){ two }, (FkPoint){ 2, 0 }));
  scene_apply (&scene,
               fk_tool_stroke (&scene.context, &(FkBrush){ two }, (FkPoint){ 0, 1 }, (FkPoint){ 4, 1 }));
  scene_apply (&scene, fk_tool_erase (&scene.context, bottom));
  assert_layer (&scene, "11999\n22922\n..9..");
}

static void
test_what_is_cut_pastes_into_another_level (void)
{
  g_auto (Scene) scene = scene_new ("123\n456");
  FkDocument *document = scene.context.document;
  FkId other = test_add_layer (document, test_add_level (document, "Other", 3, 2), "999\n999");
  scene_select (&scene, fk_region_new_line ((FkPoint){ 1, 0 }, (FkPoint){ 2, 1 }));
  g_autoptr (FkGrid) clipboard =
      fk_stamp_capture (fk_paint_context_grid (&scene.context), scene.context.selection);
  scene_apply (&scene, fk_tool_erase (&scene.context, scene.context.selection));
  assert_layer (&scene, "1.3\n45.");

  scene_select (&scene, NULL);
  scene.context.layer = other;
  scene_apply (&scene, fk_patch_new_from_grid (&scene.context, clipboard, (FkPoint){ 0 }));
  assert_layer (&scene, "299\n969");
}

static void
test_a_selection_moves_over_itself_and_off_the_edge (void)
{
  g_auto (Scene) scene = scene_new ("12.9\n3456");
  g_autoptr (FkRegion) region = fk_region_new_rectangle ((FkArea){ 0, 0, 3, 2 });
  FkScope scope = { scene.context.document, scene.level, region };
  g_assert_true (fk_scope_move (&scope, (FkPoint){ 1, 0 }, NULL));
  assert_layer (&scene, ".129\n.345");
  g_assert_true (fk_scope_move (&scope, (FkPoint){ -2, 1 }, NULL));
  assert_layer (&scene, "...9\n2..5");
}

static void
test_painting_nothing_leaves_no_undo_step (void)
{
  g_auto (Scene) scene = scene_new ("1.");
  g_autoptr (FkGrid) blank = stamp_new ("..");
  g_autoptr (FkGrid) one = stamp_new ("1");
  FkPoint home = { 0 };
  FkPoint away = { -5, 70 };
  scene_apply (&scene, fk_tool_stroke (&scene.context, &(FkBrush){ NULL }, home, home));
  scene_apply (&scene, fk_tool_flood (&scene.context, &(FkBrush){ blank, TRUE }, home));
  scene_apply (&scene, fk_tool_flood (&scene.context, &(FkBrush){ one }, home));
  scene_apply (&scene, fk_tool_line (&scene.context, &(FkBrush){ one }, away, away));
  g_assert_true (fk_scope_move (&(FkScope){ scene.context.document, scene.level }, away, NULL));
  g_assert_null (fk_document_undo_label (scene.context.document));
}

static void
assert_paste_refused (Scene *scene, const char *reason)
{
  g_autoptr (FkGrid) stamp = stamp_new ("12");
  g_autoptr (FkPatch) patch = fk_patch_new_from_grid (&scene->context, stamp, (FkPoint){ 0 });
  g_autoptr (GError) error = NULL;
  g_assert_false (fk_patch_apply (patch, &scene->context, "Paste", &error));
  test_assert_error_says (error, reason);
  assert_layer (scene, "..");
}

static void
test_a_locked_layer_refuses (void)
{
  g_auto (Scene) scene = scene_new ("..");
  scene_lock (&scene);
  assert_paste_refused (&scene, "is locked");
}

static void
test_a_stamp_with_a_deleted_tile_is_refused (void)
{
  g_auto (Scene) scene = scene_new ("..");
  fk_edit_remove (scene.context.document, "Delete", FK_KIND_TILE, 2);
  assert_paste_refused (&scene, "Tile 2 is no longer");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tools/a-flipped-stamp-shows-the-flipped-picture",
                   test_a_flipped_stamp_shows_the_flipped_picture);
  g_test_add_func ("/tools/turning-right-is-clockwise-and-turning-left-takes-it-back",
                   test_turning_right_is_clockwise_and_turning_left_takes_it_back);
  g_test_add_func ("/tools/capturing-takes-the-region-and-no-more",
                   test_capturing_takes_the_region_and_no_more);
  g_test_add_func ("/tools/a-stamp-is-centred-clipped-and-spares-what-is-under-its-gaps",
                   test_a_stamp_is_centred_clipped_and_spares_what_is_under_its_gaps);
  g_test_add_func ("/tools/a-stroke-overlaps-its-stamps-and-a-line-does-not",
                   test_a_stroke_overlaps_its_stamps_and_a_line_does_not);
  g_test_add_func ("/tools/making-a-patch-changes-nothing", test_making_a_patch_changes_nothing);
  g_test_add_func ("/tools/random-mode-draws-evenly-and-keeps-to-the-plan",
                   test_random_mode_draws_evenly_and_keeps_to_the_plan);
  g_test_add_func ("/tools/flooding-repeats-the-stamp-and-undoes-in-one-step",
                   test_flooding_repeats_the_stamp_and_undoes_in_one_step);
  g_test_add_func ("/tools/a-shape-keeps-its-pattern-where-it-leaves-the-level",
                   test_a_shape_keeps_its_pattern_where_it_leaves_the_level);
  g_test_add_func ("/tools/filling-spares-what-is-under-the-stamps-gaps",
                   test_filling_spares_what_is_under_the_stamps_gaps);
  g_test_add_func ("/tools/tools-keep-inside-the-selection", test_tools_keep_inside_the_selection);
  g_test_add_func ("/tools/what-is-cut-pastes-into-another-level",
                   test_what_is_cut_pastes_into_another_level);
  g_test_add_func ("/tools/a-selection-moves-over-itself-and-off-the-edge",
                   test_a_selection_moves_over_itself_and_off_the_edge);
  g_test_add_func ("/tools/painting-nothing-leaves-no-undo-step", test_painting_nothing_leaves_no_undo_step);
  g_test_add_func ("/tools/a-locked-layer-refuses", test_a_locked_layer_refuses);
  g_test_add_func ("/tools/a-stamp-with-a-deleted-tile-is-refused",
                   test_a_stamp_with_a_deleted_tile_is_refused);
  return g_test_run ();
}
