#include "engine/reference.h"
#include "engine/scenes.h"
#include "preview/inspector.h"
#include "preview/preview-private.h"
#include "support/support.h"

/* The view slides a whole cell past the gallery, so each object meets each edge at every offset. */
static void
test_each_plotter_is_right_at_every_shift_and_edge (gconstpointer data)
{
  const FkTarget *target = data;
  FkPoint camera;
  g_autoptr (FkDocument) document = test_gallery_new (target, target->max_planes, &camera);
  g_autoptr (FkPreview) preview = test_preview_new (document, target->id);

  for (FkPlotter plotter = 0; plotter < FK_N_PLOTTERS; plotter++) {
    fk_preview_load_level (preview, plotter);
    for (int offset = -9; offset <= 9; offset++) {
      fk_preview_move_camera (preview, camera.x + 3 * offset, camera.y + offset / 2);
      fk_preview_step (preview, 0);
      g_assert_false (fk_preview_get_state (preview).objects_overflowed);
      test_assert_preview_is_right (document, preview, TEST_OBJECTS_AT_REST);
    }
  }
}

static FkDocument *
one_type_new (FkPlotter plotter, int width, int height)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  FkDocument *document = test_noise_new (random, 4);
  test_add_level (document, "plain", 40, 40);
  test_add_layer (document, 1, "1234\n5678");
  test_add_type (document, "thing",
                 test_noise_add_sprite (document, random, width, height, plotter == FK_PLOTTER_SCENERY));
  TEST_SET (document, FkObjectType, FK_KIND_OBJECT_TYPE, 1, plotter, (int) plotter);
  return document;
}

static void
test_aligned_scenery_is_not_restored (void)
{
  g_autoptr (FkDocument) document = one_type_new (FK_PLOTTER_SCENERY, 32, 20);
  test_add_placement (document, 1, 1, 48, 21);
  g_autoptr (FkPreview) aligned = test_preview_new (document, FK_TARGET_AMIGA);
  g_free (test_play (aligned, "wait 8"));
  g_assert_cmpuint (aligned->restored->len, ==, 0);

  TEST_SET (document, FkPlacement, FK_KIND_PLACEMENT, 1, x, 49);
  g_autoptr (FkPreview) shifted = test_preview_new (document, FK_TARGET_AMIGA);
  g_free (test_play (shifted, "wait 8"));
  g_assert_cmpuint (shifted->restored->len, ==, 1);
}

static void
test_running_out_of_slots_is_reported_and_spoils_nothing (gconstpointer data)
{
  const FkTarget *target = data;
  g_autoptr (FkDocument) document = one_type_new (FK_PLOTTER_NORMAL, 72, 6);
  g_autoptr (FkPreview) preview = test_preview_new (document, target->id);

  /* 100 objects of three images each fit the plots, but not a restoration list. */
  g_autofree char *crowded = test_play (preview, "camera 0 130\nswarm 100 thing\nwait 5");
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
  g_assert_false (fk_preview_get_state (preview).objects_overflowed);
  g_assert_cmpint (fk_preview_get_state (preview).restoration_overflowed, ==, target->id != FK_TARGET_ST);
  g_assert_cmpint (strstr (crowded, "overflows=") != NULL, ==, target->id != FK_TARGET_ST);

  g_autofree char *overrun = test_play (preview, "swarm 20 thing\nglide 30 100 3");
  g_assert_true (fk_preview_get_state (preview).objects_overflowed);
  g_assert_nonnull (strstr (overrun, " overflows=10"));
  g_free (test_play (preview, "objects off\nwait 1"));
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AT_REST);
}

static void
test_swarms_are_right_and_always_move (gconstpointer data)
{
  const FkTarget *target = data;
  g_autoptr (FkDocument) document = one_type_new (FK_PLOTTER_NORMAL, 16, 16);
  g_autoptr (FkPreview) preview = test_preview_new (document, target->id);
  g_autoptr (GArray) before = g_array_new (FALSE, FALSE, sizeof (FkFigure));
  g_free (test_play (preview, "swarm 40 thing\ncamera 7 200"));

  for (int frame = 0; frame < 40; frame++) {
    g_array_append_vals (g_array_set_size (before, 0), preview->figures->data, preview->figures->len);
    fk_preview_step (preview, 0);
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
    g_assert_cmpuint (preview->figures->len, ==, 40);
    FkPreviewState state = fk_preview_get_state (preview);
    for (guint i = 0; i < before->len; i++) {
      const FkFigure *now = &g_array_index (preview->figures, FkFigure, i);
      g_assert_cmpint (now->x, !=, g_array_index (before, FkFigure, i).x);
      g_assert_true (now->x >= state.camera_x && now->x + 16 <= state.camera_x + state.view_width);
      g_assert_true (now->y >= state.camera_y && now->y + 16 <= state.camera_y + state.view_height);
    }
  }
}

static gboolean
is_right (FkDocument *document, FkPreview *preview)
{
  g_autofree FkColour *expected = test_reference_frame (document, preview, TEST_OBJECTS_AS_MOVED);
  g_autofree guint32 *actual = g_new (guint32, (gsize) 320 * 256);
  fk_preview_draw (preview, actual, 320);
  for (int i = 0; i < 320 * 256; i++)
    if ((actual[i] & 0xffffff) != expected[i])
      return FALSE;
  return TRUE;
}

static void
step_with (FkPreview *preview, FkPreviewSwitches switches, int frames)
{
  fk_preview_set_switches (preview, &switches);
  while (frames-- > 0)
    fk_preview_step (preview, 0);
}

static void
test_the_inspectors_switches_show_and_clear_up (void)
{
  g_autoptr (FkDocument) document = one_type_new (FK_PLOTTER_NORMAL, 16, 16);
  test_add_placement (document, 1, 1, 100, 100);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  const FkPreviewSwitches usual = fk_preview_get_switches (preview);
  FkPreviewSwitches switches = usual;
  g_free (test_play (preview, "swarm 3 thing\nwait 1"));

  switches.trails = TRUE;
  step_with (preview, switches, 8);
  g_assert_false (is_right (document, preview));
  step_with (preview, usual, 1);
  g_assert_true (is_right (document, preview));

  switches = usual;
  switches.gradual_wireframe = TRUE;
  step_with (preview, switches, 4);
  switches.wireframe = TRUE;
  step_with (preview, switches, 4);
  g_assert_false (is_right (document, preview));
  switches.gradual_wireframe = FALSE;
  step_with (preview, switches, 1);
  g_assert_true (is_right (document, preview));

  switches = usual;
  switches.forced_object = 0;
  switches.forced_plotter = FK_PLOTTER_ICE;
  step_with (preview, switches, 1);
  g_assert_cmpint (g_array_index (preview->figures, FkFigure, 0).plotter, ==, FK_PLOTTER_ICE);
  g_assert_true (is_right (document, preview));
}

static void
test_a_plotter_forced_on_scenery_leaves_none_of_it_behind (void)
{
  g_autoptr (FkDocument) document = one_type_new (FK_PLOTTER_SCENERY, 32, 20);
  test_add_placement (document, 1, 1, 96, 100);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  const FkPreviewSwitches usual = fk_preview_get_switches (preview);
  FkPreviewSwitches switches = usual;
  switches.forced_object = 0;
  for (switches.forced_plotter = 0; switches.forced_plotter < FK_N_PLOTTERS; switches.forced_plotter++) {
    step_with (preview, usual, 3);
    step_with (preview, switches, 1);
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
  }
}

static const FkMark *
find_mark (const FkBufferPicture *picture, FkMarkKind kind)
{
  for (guint i = 0; i < picture->marks->len; i++)
    if (g_array_index (picture->marks, FkMark, i).kind == kind)
      return &g_array_index (picture->marks, FkMark, i);
  return NULL;
}

static void
test_the_inspector_marks_where_the_view_starts (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (FkDocument) document = test_noise_new (random, 4);
  test_noise_add_level (document, random, "noise", 60, 50, FALSE);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  g_free (test_play (preview, "camera 395 300\nglide 403 300 8"));
  g_autofree FkColour *view = test_reference_frame (document, preview, TEST_OBJECTS_AT_REST);
  g_autoptr (FkBufferPicture) pristine = fk_inspector_draw_buffer (preview, 0);

  int left = find_mark (pristine, FK_MARK_SLIDE)->x;
  int top = find_mark (pristine, FK_MARK_SPLIT)->y;
  g_assert_cmpint (left, ==, 403 % 336);
  g_assert_cmpint (top, ==, 300 % 272);
  for (int y = 0; y < 256; y++)
    for (int x = 0; x < 320; x++)
      g_assert_cmphex (pristine->pixels[(top + y) % 272 * 336 + (left + x) % 336] & 0xffffff, ==,
                       view[y * 320 + x]);
  g_assert_cmpint (find_mark (pristine, FK_MARK_ENTERING)->x, ==, (403 / 16 + 20) % 21 * 16);

  g_autofree char *listing = fk_inspector_list_display (preview);
  g_assert_nonnull (strstr (listing, "$1FE1,$FFFE  WAIT 31, $E0"));
}

static void
add_for_each_target (const char *name, GTestDataFunc test)
{
  for (FkTargetId id = 0; id < FK_N_TARGETS; id++) {
    g_autofree char *path = g_strdup_printf ("/plotters/%s/%s", name, fk_target_names[id]);
    g_test_add_data_func (path, fk_target_get (id), test);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_target ("each-is-right-at-every-shift-and-edge",
                       test_each_plotter_is_right_at_every_shift_and_edge);
  add_for_each_target ("running-out-of-slots-is-reported-and-spoils-nothing",
                       test_running_out_of_slots_is_reported_and_spoils_nothing);
  add_for_each_target ("swarms-are-right-and-always-move", test_swarms_are_right_and_always_move);
  g_test_add_func ("/plotters/aligned-scenery-is-not-restored", test_aligned_scenery_is_not_restored);
  g_test_add_func ("/inspector/switches-show-and-clear-up", test_the_inspectors_switches_show_and_clear_up);
  g_test_add_func ("/inspector/a-plotter-forced-on-scenery-leaves-none-of-it-behind",
                   test_a_plotter_forced_on_scenery_leaves_none_of_it_behind);
  g_test_add_func ("/inspector/marks-where-the-view-starts", test_the_inspector_marks_where_the_view_starts);
  return g_test_run ();
}
