/* The three heroes and the camera. Each position is worked out in the comment beside it. */
#include "engine/field.h"
#include "engine/reference.h"
#include "engine/scenes.h"
#include "engine/world/slide.h"
#include "preview/preview-private.h"
#include "support/support.h"

/* The hero's box starts at 92,176, on the floor. */
static FkDocument *
field_with_hero (FkMotion motion)
{
  FkDocument *document = field_new ();
  SET_TYPE (document, HERO, motion, (int) motion);
  return document;
}

static void
scroll (FkDocument *document, int x, int y)
{
  SET_LEVEL (document, camera, FK_CAMERA_CONSTANT);
  SET_LEVEL (document, camera_speed_x, x);
  SET_LEVEL (document, camera_speed_y, y);
}

static void
build_wall (FkDocument *document, int column, int first_row, int last_row)
{
  for (int row = first_row; row <= last_row; row++)
    test_paint_cell (document, 1, column, row, BLOCK);
}

static void
test_a_walker_goes_in_eight_directions_at_one_speed (void)
{
  g_autoptr (FkDocument) document = field_with_hero (FK_MOTION_TOP_DOWN);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "joy up 40"); /* 40 x 1.5 */
  assert_at (hero_of (preview), 92, 116);
  play (preview, "joy right 10\nwait 10");
  assert_at (hero_of (preview), 107, 116);
  play (preview, "joy up+left 40"); /* 60 / 1.414 = 42.4 */
  assert_at (hero_of (preview), 65, 74);
  play (preview, "joy left 60"); /* the map's edge */
  assert_at (hero_of (preview), 0, 74);
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
}

static void
test_a_walker_gathers_and_loses_speed (void)
{
  g_autoptr (FkDocument) document = field_with_hero (FK_MOTION_TOP_DOWN);
  tune (document, HERO, "speed", 32);
  tune (document, HERO, "acceleration", 64);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "joy right 10"); /* (1 + 2 + ... + 8) / 4 + 2 x 2 */
  assert_at (hero_of (preview), 105, 176);
  play (preview, "wait 20"); /* (7 + 6 + ... + 1) / 4 */
  assert_at (hero_of (preview), 112, 176);
}

static void
test_a_walker_slides_along_walls_and_round_corners (void)
{
  g_autoptr (FkDocument) document = field_with_hero (FK_MOTION_TOP_DOWN);
  tune (document, HERO, "speed", 16);
  build_wall (document, 8, 0, 5);
  build_wall (document, 8, 7, 11);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "joy up+right 60"); /* the wall is at 128, and 60 / 1.414 = 42.4 */
  assert_at (hero_of (preview), 112, 134);

  /* The gap is from 96 to 112, and just as high as the hero. */
  play (preview, "start 120 119\njoy right 20");
  assert_at (hero_of (preview), 112, 103);
  play (preview, "start 120 118\njoy right 20"); /* 6 up, and then 14 across */
  assert_at (hero_of (preview), 126, 96);
  play (preview, "start 120 106\njoy right 20");
  assert_at (hero_of (preview), 126, 96);
}

static void
test_hurtful_ground_hurts_a_walker_whose_middle_is_on_it (void)
{
  g_autoptr (FkDocument) document = field_with_hero (FK_MOTION_TOP_DOWN);
  tune (document, HERO, "speed", 16);
  test_paint_cell (document, 1, 7, 11,
                   test_add_tile (document, 3, FK_MATERIAL_HURT << FK_SURFACE_MATERIAL_SHIFT));
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  g_assert_cmpint (play (preview, "joy right 11\nwait 5").counters[FK_COUNTER_ENERGY], ==, 8);
  g_assert_cmpint (play (preview, "joy right 1\nwait 1").counters[FK_COUNTER_ENERGY], ==, 7);
}

static void
test_a_ship_keeps_its_place_in_the_view (void)
{
  for (FkTargetId target = 0; target < FK_N_TARGETS; target++) {
    g_autoptr (FkDocument) document = field_with_hero (FK_MOTION_SHIP);
    scroll (document, 12, 0);
    g_autoptr (FkPreview) preview = test_preview_new (document, target);
    FkPreviewState state = play (preview, "joy none 1");
    while (state.tick < 78) {
      state = play (preview, "wait 1");
      g_assert_cmpint (hero_of (preview)->x - state.camera_x, ==, 92);
    }
    g_assert_cmpint (state.camera_x, ==, target == FK_TARGET_ST ? 60 : 59); /* 0.75 x 80 ticks, or 79 */

    state = play (preview, "joy left 60");
    g_assert_cmpint (hero_of (preview)->x, ==, state.camera_x);
    state = play (preview, "joy right 170");
    g_assert_cmpint (hero_of (preview)->x + 16, ==, state.camera_x + state.view_width);
  }
}

static void
test_a_ship_flies_up_and_fires_along_the_scroll (void)
{
  g_autoptr (FkDocument) document = field_with_hero (FK_MOTION_SHIP);
  FkId bolt = add_kind (document, FK_MOTION_SHOT, FK_TOUCH_NOTHING, 4, 4);
  SET_TYPE (document, HERO, shot, bolt);
  SET_LEVEL (document, view_height, 128);
  scroll (document, 0, -16);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  g_assert_cmpint (play (preview, "joy fire 1\nwait 9").camera_y, ==, 184 - 64 - 10);
  assert_at (hero_of (preview), 92, 166);
  assert_at (spawned (preview, bolt, 0), 98, 181 - 9 * (4 + 1)); /* its own speed, and the camera's */
  g_assert_null ((play (preview, "wait 10"), spawned (preview, bolt, 0)));

  /* Across, the camera follows it, in a box of 64: 300 + 32 - 320 / 2 - 64 */
  g_assert_cmpint (play (preview, "joy right 100").camera_x, ==, 108);
}

static void
test_a_wall_crushes_a_ship_or_kills_it_at_once (void)
{
  g_autoptr (FkDocument) document = field_with_hero (FK_MOTION_SHIP);
  scroll (document, 16, 0);
  build_wall (document, 10, 0, 11);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  g_assert_cmpint (play (preview, "joy none 152").camera_x, ==, 152); /* at its middle */
  assert_at (hero_of (preview), 144, 176);
  g_assert_cmpint (play (preview, "wait 1").camera_x, ==, 0);
  assert_at (hero_of (preview), 92, 176);

  tune (document, HERO, "walls", 1);
  g_autoptr (FkPreview) crashing = test_preview_new (document, FK_TARGET_AMIGA);
  g_assert_cmpint (play (crashing, "joy none 52").camera_x, ==, 52);
  g_assert_cmpint (play (crashing, "wait 1").camera_x, ==, 0);
  g_assert_cmpint (play (crashing, "start 100 100\njoy left+up 100").camera_x, ==,
                   100); /* edges are no walls */
}

static void
test_a_constant_camera_pushes_a_jumper_and_crushes_it (void)
{
  g_autoptr (FkDocument) document = field_with_hero (FK_MOTION_HERO);
  scroll (document, 16, 0);
  build_wall (document, 10, 9, 11);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "joy none 92");
  assert_at (hero_of (preview), 92, 176);
  play (preview, "wait 30");
  assert_at (hero_of (preview), 122, 176);
  g_assert_cmpint (play (preview, "wait 30").hero_x, ==, 152); /* its side is 7 from its feet */
  g_assert_cmpint (play (preview, "wait 1").camera_x, ==, 0);
  assert_at (hero_of (preview), 92, 176);

  SET_LEVEL (document, camera_pushes, FALSE);
  g_autoptr (FkPreview) leaving = test_preview_new (document, FK_TARGET_AMIGA);
  g_assert_cmpint (play (leaving, "joy none 300").camera_x, ==, 300);
  assert_at (hero_of (leaving), 92, 176);
}

static void
test_a_locked_camera_glides_there_and_back (void)
{
  g_autoptr (FkDocument) document = field_with_hero (FK_MOTION_HERO);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  FkWorld *world = &preview->engine.world;
  g_assert_cmpint (play (preview, "start 500 192\nwait 1").camera_x, ==, 340);
  fk_camera_lock (world, 400, 0, 340, 320);
  g_assert_cmpint (play (preview, "wait 10").camera_x, ==, 380);
  g_assert_cmpint (play (preview, "wait 10").camera_x, ==, 400);
  g_assert_cmpint (play (preview, "joy right 100").camera_x, ==, 420);
  fk_camera_unlock (world);
  g_assert_cmpint (play (preview, "wait 10").camera_x, ==, 460);
  g_assert_cmpint (play (preview, "wait 30").camera_x, ==, 540);

  fk_camera_lock (world, 600, 0, 160, 320); /* smaller than the view */
  g_assert_cmpint (play (preview, "wait 30").camera_x, ==, 520);
}

static void
test_a_camera_changes_its_speed_and_stops_at_a_lock (void)
{
  g_autoptr (FkDocument) document = field_with_hero (FK_MOTION_HERO);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  FkWorld *world = &preview->engine.world;
  play (preview, "joy none 1");
  fk_camera_set_speed (world, 40, 0);
  g_assert_cmpint (play (preview, "wait 20").camera_x, ==, 50);
  fk_camera_lock (world, 200, 0, 320, 320);
  g_assert_cmpint (play (preview, "wait 20").camera_x, ==, 100);
  g_assert_cmpint (play (preview, "wait 100").camera_x, ==, 200);
  assert_at (hero_of (preview), 200, 176);

  fk_camera_unlock (world);
  fk_camera_set_speed (world, 0, 0);
  g_assert_cmpint (play (preview, "wait 100").camera_x, ==, 208 - 160);
}

static void
test_a_jumpers_velocity_is_read_and_set (void)
{
  g_autoptr (FkDocument) document = field_with_hero (FK_MOTION_HERO);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "joy right 4");
  g_assert_cmpint (fk_object_velocity (hero_of (preview)).x, ==, 512);
  g_assert_cmpint (fk_object_velocity (hero_of (preview)).y, ==, 0);

  /* Higher than its own jump: (24 + 23 + ... + 1) / 4 = 75, at 1 pixel a tick to the left. */
  fk_object_set_velocity (hero_of (preview), -256, -6 * 256);
  play (preview, "wait 24");
  assert_at (hero_of (preview), 76, 101);
  play (preview, "wait 4");
  g_assert_cmpint (fk_object_velocity (hero_of (preview)).y, ==, 256);
  play (preview, "wait 40"); /* 24 ticks down, and it stops as it lands */
  assert_at (hero_of (preview), 52, 176);
}

/* Short moves among blocks take a quicker way than long ones. */
static void
test_short_slides_add_up_to_a_long_one (void)
{
  static const FkSurface surfaces[] = { FK_SURFACE_SOLID, FK_SURFACE_LEFT | FK_SURFACE_TOP,
                                        FK_SURFACE_RIGHT, FK_SURFACE_BOTTOM,
                                        0x8010,           0xc200 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FkDocument) document = field_with_hero (FK_MOTION_TOP_DOWN);
  for (gsize i = 0; i < G_N_ELEMENTS (surfaces); i++) {
    FkId tile = test_add_tile (document, (guint) i, surfaces[i]);
    for (int n = 0; n < 12; n++)
      test_paint_cell (document, 1, g_rand_int_range (random, 0, 20), g_rand_int_range (random, 0, 20), tile);
  }
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  const FkGround *ground = &preview->engine.stage.ground;
  for (int i = 0; i < 20000; i++) {
    FkObject whole = { g_rand_int_range (random, -20, 340), g_rand_int_range (random, -20, 340),
                       (guint16) g_rand_int_range (random, 0, 40),
                       (guint16) g_rand_int_range (random, 0, 40) };
    FkObject parts = whole;
    int step = g_rand_int_range (random, 6, 17) * (i & 1 ? 1 : -1);
    FkPoint move = i & 2 ? (FkPoint){ step, 0 } : (FkPoint){ 0, step };
    unsigned stopped = 0;
    for (int part = 0; part < 3; part++)
      stopped |= fk_box_slide (&parts, ground, move.x, move.y);
    g_assert_cmpuint (stopped, ==, fk_box_slide (&whole, ground, 3 * move.x, 3 * move.y));
    assert_at (&parts, whole.x, whole.y);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/heroes/a-walker-goes-in-eight-directions-at-one-speed",
                   test_a_walker_goes_in_eight_directions_at_one_speed);
  g_test_add_func ("/heroes/a-walker-gathers-and-loses-speed", test_a_walker_gathers_and_loses_speed);
  g_test_add_func ("/heroes/a-walker-slides-along-walls-and-round-corners",
                   test_a_walker_slides_along_walls_and_round_corners);
  g_test_add_func ("/heroes/hurtful-ground-hurts-a-walker-whose-middle-is-on-it",
                   test_hurtful_ground_hurts_a_walker_whose_middle_is_on_it);
  g_test_add_func ("/heroes/a-ship-keeps-its-place-in-the-view", test_a_ship_keeps_its_place_in_the_view);
  g_test_add_func ("/heroes/a-ship-flies-up-and-fires-along-the-scroll",
                   test_a_ship_flies_up_and_fires_along_the_scroll);
  g_test_add_func ("/heroes/a-wall-crushes-a-ship-or-kills-it-at-once",
                   test_a_wall_crushes_a_ship_or_kills_it_at_once);
  g_test_add_func ("/heroes/a-constant-camera-pushes-a-jumper-and-crushes-it",
                   test_a_constant_camera_pushes_a_jumper_and_crushes_it);
  g_test_add_func ("/heroes/a-locked-camera-glides-there-and-back",
                   test_a_locked_camera_glides_there_and_back);
  g_test_add_func ("/heroes/a-camera-changes-its-speed-and-stops-at-a-lock",
                   test_a_camera_changes_its_speed_and_stops_at_a_lock);
  g_test_add_func ("/heroes/a-jumpers-velocity-is-read-and-set", test_a_jumpers_velocity_is_read_and_set);
  g_test_add_func ("/heroes/short-slides-add-up-to-a-long-one", test_short_slides_add_up_to_a_long_one);
  return g_test_run ();
}
