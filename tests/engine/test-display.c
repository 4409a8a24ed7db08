/* What a game can change about the picture: how objects look, and its texts. */
#include "engine/changes-scene.h"
#include "engine/field.h"
#include "engine/reference.h"
#include "engine/scenes.h"
#include "preview/preview-private.h"
#include "support/support.h"

static void
do_nothing (FkWorld *world)
{
}

static FkPreview *
run (FkDocument *document, FkTargetId target)
{
  FkPreview *preview = test_preview_new (document, target);
  test_run_game (preview, &(FkGame){ .tick = do_nothing });
  play (preview, "camera 0 0");
  return preview;
}

static FkFigure
next_figure (FkDocument *document, FkPreview *preview)
{
  play (preview, "wait 1");
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
  return preview->figures->len > 0 ? g_array_index (preview->figures, FkFigure, 0)
                                   : (FkFigure){ .frame = FK_NONE };
}

/* The hero has frame 0, the first object frame 1, and the second frames 2 to 4 and cycles 0 and 1. */
static FkDocument *
cast_new (void)
{
  FkDocument *document = field_new ();
  place (document, FK_MOTION_STILL, FK_TOUCH_NOTHING, 100, 50);
  place (document, FK_MOTION_WALKER, FK_TOUCH_NOTHING, 3000, 50);
  FkSprite *sprite = fk_record_copy (fk_document_find (document, FK_KIND_SPRITE, 3));
  for (guint i = 0; i < 2; i++) {
    FkCycle *cycle = fk_list_append (sprite->cycles, &fk_cycle_schema);
    ((FkFrame *) fk_list_append (sprite->frames, &fk_frame_schema))->picture = test_tile_picture_new (i);
    cycle->ticks = 2;
    g_array_append_vals (cycle->frames, (int[]){ 2, 1, 0 }, 2 + i);
  }
  fk_document_replace (document, sprite);
  return document;
}

static void
test_an_object_plays_any_cycle_and_frame (void)
{
  g_autoptr (FkDocument) document = cast_new ();
  g_autoptr (FkPreview) preview = run (document, FK_TARGET_AMIGA);
  FkObject *object = running (preview, 1);
  g_autoptr (GString) seen = g_string_new (NULL);
  for (int tick = 0; tick < 8; tick++) {
    fk_object_play (object, 1);
    g_string_append_printf (seen, "%d", next_figure (document, preview).frame);
    g_string_append (seen, fk_object_cycle_ends (object) ? "|" : "");
  }
  g_assert_cmpstr (seen->str, ==, "43322|443");

  fk_object_face (object, -1, 0);
  g_assert_cmphex (next_figure (document, preview).flags, ==, FK_LOOK_MIRRORED);
  fk_object_face (object, 1, 0);
  fk_object_show_frame (object, 1);
  g_assert_cmpint (next_figure (document, preview).sprite, ==, 1);
  fk_object_play (object, 99);
  g_assert_cmpint (next_figure (document, preview).frame, ==, FK_NONE);
  fk_object_show_frame (object, 999);
  g_assert_cmpint (next_figure (document, preview).frame, ==, FK_NONE);
  fk_object_play (object, 0);
  g_assert_cmpint (next_figure (document, preview).frame, ==, 4);
}

static void
test_an_objects_look_can_change_in_any_frame (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (FkDocument) document = test_noise_new (random, 4);
  FkId level = test_noise_add_level (document, random, "noise", 30, 20, TRUE);
  for (int size = 8; size <= 56; size += 24) {
    FkId type =
        test_add_type (document, "thing", test_noise_add_sprite (document, random, size, size, FALSE));
    TEST_SET (document, FkPlacement, FK_KIND_PLACEMENT, test_add_placement (document, level, type, 50, 50),
              mirrored, TRUE);
  }
  g_autoptr (FkPreview) preview = run (document, FK_TARGET_STE);
  for (int frame = 0; frame < 150; frame++) {
    FkObject *object = running (preview, (FkId) frame % 3 + 1);
    fk_object_move_to (object, g_rand_int_range (random, -60, 330), g_rand_int_range (random, -60, 210));
    fk_object_set_plotter (object, g_rand_int_range (random, 0, FK_N_PLOTTERS));
    fk_object_set_priority (object, (uint16_t) g_rand_int_range (random, 0, FK_PRIORITIES));
    fk_object_set_shadow (object, g_rand_boolean (random));
    fk_object_set_visible (object, frame % 7 != 0);
    fk_object_face (object, g_rand_int_range (random, -1, 2), 0);
    next_figure (document, preview);
  }
}

static void
test_scenery_that_moves_or_ends_leaves_nothing_behind (gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (FkDocument) document = test_noise_new (random, 4);
  FkId level = test_noise_add_level (document, random, "noise", 30, 20, FALSE);
  FkId type = test_add_type (document, "rock", test_noise_add_sprite (document, random, 48, 20, TRUE));
  TEST_SET (document, FkObjectType, FK_KIND_OBJECT_TYPE, type, plotter, FK_PLOTTER_SCENERY);
  for (int x = 16; x < 200; x += 64)
    test_add_placement (document, level, type, x, 29);
  g_autoptr (FkPreview) preview = run (document, GPOINTER_TO_INT (data));
  play (preview, "wait 4");
  g_assert_cmpint (next_figure (document, preview).plotter, ==, FK_PLOTTER_SCENERY);

  fk_object_move_to (running (preview, 1), 21, 90);
  fk_object_slide (running (preview, 2), 0, -3);
  fk_object_collect (running (preview, 3));
  for (int frame = 0; frame < 4; frame++)
    next_figure (document, preview);
}

static void
test_numbers_and_the_limits_of_text (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (FkDocument) document = test_noise_new (random, 4);
  FkId level = test_noise_add_level (document, random, "noise", 30, 20, FALSE);
  test_noise_add_panel (document, random, level, 64);
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, level, score_line, FALSE);
  g_autoptr (FkPreview) preview = run (document, FK_TARGET_AMIGA);
  FkWorld *world = fk_engine_world (&preview->engine);

  static const TestText numbers[] = { { true, FK_ON_VIEW, 0, 0, "007" },
                                      { true, FK_ON_VIEW, 0, 8, "-2147483648" },
                                      { true, FK_ON_PANEL, 8, 5, "1234567" },
                                      { false } };
  test_expect_texts (numbers);
  fk_number_show (world, FK_ON_VIEW, 0, 0, 7, 3);
  fk_number_show (world, FK_ON_VIEW, 0, 8, INT32_MIN, 99);
  fk_number_show (world, FK_ON_PANEL, 15, 5, 1234567, 2);
  next_figure (document, preview);
  fk_text_clear (world, FK_ON_VIEW);
  fk_text_clear (world, FK_ON_PANEL);

  static const char full[] = "Forty characters make the longest line..";
  for (int line = 0; line < 4; line++)
    g_assert_cmpint (fk_text_show (world, FK_ON_VIEW, 0, 8 * line, full), ==, line < 3);
  for (int line = 0; line < 8; line++)
    g_assert_true (fk_text_show (world, FK_ON_PANEL, 0, 8 * line, full));
  g_assert_false (
      fk_text_show (world, FK_ON_PANEL, 0, 3, "ninth") || fk_text_show (world, FK_ON_PANEL, 8, 0, full)
      || fk_text_show (world, FK_ON_PANEL, 0, 57, "low") || fk_text_show (world, FK_ON_PANEL, -8, 0, "left"));
  play (preview, "wait 3");

  /* The panel's lines can be used again, at other heights. */
  static const TestText after[] = { { true, FK_ON_PANEL, 0, 3, "again" }, { false } };
  fk_text_clear (world, FK_ON_VIEW);
  fk_text_clear (world, FK_ON_PANEL);
  g_assert_true (fk_text_show (world, FK_ON_PANEL, 0, 3, "again"));
  test_expect_texts (after);
  for (int frame = 0; frame < 4; frame++)
    next_figure (document, preview);
  test_expect_texts (NULL);
}

static void
test_cells_change_while_the_view_scrolls_every_way (gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  g_autoptr (FkDocument) document = test_changes_new ();
  g_autoptr (FkPreview) preview = test_changes_start (document, GPOINTER_TO_INT (data));
  FkPoint speed = { 0 };
  for (int frame = 0; frame < 200; frame++) {
    if (frame % 8 == 0)
      speed = (FkPoint){ g_rand_int_range (random, -18, 19), g_rand_int_range (random, -18, 19) };
    fk_camera_move_by (fk_engine_world (&preview->engine), speed.x, speed.y);
    next_figure (document, preview);
  }
  test_expect_texts (NULL);
}

static void
add_for_each_target (const char *name, GTestDataFunc test)
{
  for (FkTargetId target = 0; target < FK_N_TARGETS; target++) {
    g_autofree char *path = g_strdup_printf ("/display/%s/%s", name, fk_target_get (target)->name);
    g_test_add_data_func (path, GINT_TO_POINTER (target), test);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/display/an-object-plays-any-cycle-and-frame", test_an_object_plays_any_cycle_and_frame);
  g_test_add_func ("/display/an-objects-look-can-change-in-any-frame",
                   test_an_objects_look_can_change_in_any_frame);
  g_test_add_func ("/display/numbers-and-the-limits-of-text", test_numbers_and_the_limits_of_text);
  add_for_each_target ("scenery-that-moves-or-ends-leaves-nothing-behind",
                       test_scenery_that_moves_or_ends_leaves_nothing_behind);
  add_for_each_target ("cells-change-while-the-view-scrolls-every-way",
                       test_cells_change_while_the_view_scrolls_every_way);
  return g_test_run ();
}
