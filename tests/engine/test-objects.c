#include "engine/field.h"
#include "engine/reference.h"
#include "engine/scenes.h"
#include "pack/recorder.h"
#include "preview/preview-private.h"
#include "support/support.h"

/* The box that an object's position covers over some frames. */
static FkArea
travel_of (FkPreview *preview, FkId placement, int frames)
{
  FkPoint least = { G_MAXINT, G_MAXINT };
  FkPoint most = { G_MININT, G_MININT };
  while (frames-- > 0) {
    fk_preview_step (preview, 0);
    const FkObject *object = running (preview, placement);
    least = (FkPoint){ MIN (least.x, object->x), MIN (least.y, object->y) };
    most = (FkPoint){ MAX (most.x, object->x), MAX (most.y, object->y) };
  }
  return (FkArea){ least.x, least.y, most.x - least.x, most.y - least.y };
}

#define assert_area(area, ...) \
  g_assert_cmpmem (&(area), sizeof (FkArea), (&(FkArea){ __VA_ARGS__ }), sizeof (FkArea))

static void
test_objects_start_near_the_view_and_afresh (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkId walker = place (document, FK_MOTION_WALKER, FK_TOUCH_NOTHING, 1030, FLOOR - 16);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);

  /* Its sector starts at 1024, which is near once the view and its margin of 32 pass that. */
  play (preview, "camera 672 0");
  g_assert_null (running (preview, walker));
  play (preview, "camera 673 0");
  g_assert_cmpint (running (preview, walker)->x, ==, 1030);
  play (preview, "glide 900 0 4\nwait 20");
  g_assert_cmpint (running (preview, walker)->x, >, 1050);
  play (preview, "glide 500 0 16");
  g_assert_null (running (preview, walker));
  play (preview, "camera 900 0");
  g_assert_cmpint (running (preview, walker)->x, ==, 1030);

  /* It goes on beside the view when its place is left behind, and stops once it is left behind too. */
  play (preview, "wait 500\nglide 1200 0 4");
  g_assert_cmpint (running (preview, walker)->x, >, 1300);
  play (preview, "glide 1600 0 16");
  g_assert_null (running (preview, walker));
}

/* The first walks on ahead of the view. Of the second, only the shadow is near when it starts. */
static void
test_a_walker_is_there_when_the_view_arrives (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkId leaving = place (document, FK_MOTION_WALKER, FK_TOUCH_NOTHING, 1080, FLOOR - 16);
  FkId shadowed = place (document, FK_MOTION_WALKER, FK_TOUCH_NOTHING, 111, FLOOR - 16);
  TEST_SET (document, FkObjectType, FK_KIND_OBJECT_TYPE, 3, casts_shadow, TRUE);
  test_set_value (document, shadowed, "speed", 0);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);

  play (preview, "camera 660 0\nglide 900 0 2");
  g_assert_nonnull (running (preview, leaving));
  play (preview, "camera 200 0\nglide 50 0 2");
  g_assert_nonnull (running (preview, shadowed));
}

static void
test_a_walker_that_falls_off_the_map_stops (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkId walker = place (document, FK_MOTION_WALKER, FK_TOUCH_NOTHING, 100, FLOOR + 40);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "wait 20");
  g_assert_nonnull (running (preview, walker));
  play (preview, "wait 20");
  g_assert_null (running (preview, walker));
}

static double
work_of_a_walk (FkDocument *document)
{
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  double lines = 0;
  for (int x = 0; x < 500; x += 5) {
    fk_preview_move_camera (preview, x, 0);
    fk_preview_step (preview, 0);
    lines += fk_preview_get_state (preview).phase_lines[FK_PHASE_OBJECTS];
  }
  return lines;
}

static void
test_far_objects_cost_nothing (void)
{
  g_autoptr (FkDocument) document = field_new ();
  place (document, FK_MOTION_WALKER, FK_TOUCH_ENEMY, 300, FLOOR - 16);
  double alone = work_of_a_walk (document);
  for (int i = 0; i < 5000; i++)
    test_add_placement (document, 1, 2, 1200 + i % 1900, i % 170);
  g_assert_cmpfloat (work_of_a_walk (document), ==, alone);
  test_add_placement (document, 1, 2, 400, 20);
  g_assert_cmpfloat (work_of_a_walk (document), >, alone);
}

static void
test_too_many_near_objects_are_reported (void)
{
  g_autoptr (FkDocument) document = field_new ();
  place (document, FK_MOTION_STILL, FK_TOUCH_NOTHING, 0, 0);
  for (int i = 0; i < FK_MAX_RUNNING; i++)
    test_add_placement (document, 1, 2, 2 * i, i);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_STE);
  g_autofree char *figures = test_play (preview, "camera 0 0\nwait 4");
  g_assert_true (g_str_has_suffix (figures, " overflows=1"));
  g_assert_cmpint (fk_preview_get_state (preview).n_objects, ==, FK_MAX_RUNNING);
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
}

static void
test_a_walker_turns_at_walls_and_ledges (void)
{
  g_autoptr (FkDocument) document = field_new ();
  test_paint_cell (document, 1, 15, 11, BLOCK);
  test_paint_cell (document, 1, 9, 12, 0);
  FkId walker = place (document, FK_MOTION_WALKER, FK_TOUCH_NOTHING, 200, FLOOR - 16);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  FkArea travel = travel_of (preview, walker, 400);
  assert_area (travel, 160 - 8, FLOOR - 16, 240 - 16 - 152, 0);
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
}

static void
test_flyers_keep_to_their_path_and_wave (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkId waving = place (document, FK_MOTION_FLYER, FK_TOUCH_NOTHING, 100, 50);
  FkId circling = place (document, FK_MOTION_FLYER, FK_TOUCH_NOTHING, 200, 90);
  test_set_value (document, waving, "amplitude", 20);
  test_set_value (document, circling, "amplitude", 0);
  set_path (document, circling, TRUE, (FkPoint[]){ { 30, -40 }, { -30, -40 } }, 2);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);

  FkArea travel = travel_of (preview, circling, 161);
  assert_area (travel, 170, 50, 60, 40);
  g_assert_cmpint (running (preview, circling)->x, ==, 200);
  g_assert_cmpint (running (preview, circling)->y, ==, 90);
  travel = travel_of (preview, waving, 128);
  assert_area (travel, 100, 30, 64, 40);
}

static void
test_an_eight_way_cycle_follows_the_heading (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkId flyer = place (document, FK_MOTION_FLYER, FK_TOUCH_NOTHING, 150, 100);
  set_path (
      document, flyer, TRUE,
      (FkPoint[]){ { 0, -20 }, { 14, -34 }, { 34, -34 }, { 48, -20 }, { 48, 0 }, { 34, 14 }, { 14, 14 } }, 7);
  FkSprite *sprite = fk_record_copy (fk_document_find (document, FK_KIND_SPRITE, 2));
  FkCycle *cycle = fk_list_append (sprite->cycles, &fk_cycle_schema);
  cycle->eight_ways = TRUE;
  for (int heading = 0; heading < FK_DIRECTIONS; heading++) {
    ((FkFrame *) fk_list_append (sprite->frames, &fk_frame_schema))->picture =
        test_tile_picture_new ((guint) heading);
    g_array_append_vals (cycle->frames, &(int){ heading + 1 }, 1);
  }
  fk_document_replace (document, sprite);

  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "wait 10");
  for (guint heading = 0; heading < FK_DIRECTIONS; heading++, play (preview, "wait 20")) {
    g_assert_cmpuint (g_array_index (preview->figures, FkFigure, 0).frame, ==, 2 + heading);
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
  }
}

static void
test_a_platform_carries_the_hero (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkId platform = place (document, FK_MOTION_PLATFORM, FK_TOUCH_NOTHING, 80, FLOOR - 30);
  set_path (document, platform, FALSE, (FkPoint[]){ { 10, 0 }, { 90, -70 } }, 2);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "start 104 150\nwait 20");

  int offset = fk_preview_get_state (preview).hero_x - running (preview, platform)->x;
  for (int frame = 0; frame < 300; frame++) {
    FkPreviewState state = play (preview, "wait 1");
    g_assert_cmpint (state.hero_y, ==, running (preview, platform)->y);
    g_assert_cmpint (state.hero_x, ==, running (preview, platform)->x + offset);
  }
  g_assert_cmpint (play (preview, "joy left 30\nwait 60").hero_y, ==, FLOOR);
}

static void
test_a_platform_lifts_no_hero_through_a_ceiling (void)
{
  g_autoptr (FkDocument) document = field_new ();
  test_paint_cell (document, 1, 6, FLOOR / FK_TILE_SIZE - 2, BLOCK);
  FkId platform = place (document, FK_MOTION_PLATFORM, FK_TOUCH_NOTHING, 80, FLOOR + 10);
  set_path (document, platform, FALSE, (FkPoint[]){ { 0, -100 } }, 1);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  g_assert_cmpint (play (preview, "start 104 192\nwait 70").hero_y, ==, FLOOR);
}

static FkPlotter
plotter_of_sprite (const FkPreview *preview, guint sprite)
{
  for (guint i = 0; i < preview->figures->len; i++)
    if (g_array_index (preview->figures, FkFigure, i).sprite == sprite)
      return g_array_index (preview->figures, FkFigure, i).plotter;
  return FK_N_PLOTTERS;
}

static void
test_an_enemy_hurts_until_it_is_frozen (void)
{
  g_autoptr (FkDocument) document = field_new ();
  place (document, FK_MOTION_STILL, FK_TOUCH_ENEMY, 150, FLOOR - 16);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);

  g_assert_cmpint (play (preview, "joy right 21").counters[FK_COUNTER_ENERGY], ==, FK_USUAL_ENERGY);
  g_assert_cmpint (play (preview, "joy right 1").counters[FK_COUNTER_ENERGY], ==, FK_USUAL_ENERGY - 1);
  g_assert_cmpint (plotter_of_sprite (preview, 0), ==, FK_PLOTTER_WHITE);
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);

  play (preview, "start 100 192\njoy fire 1\nwait 12");
  g_assert_cmpint (plotter_of_sprite (preview, 1), ==, FK_PLOTTER_ICE);
  g_assert_cmpint (play (preview, "joy right 50").counters[FK_COUNTER_ENERGY], ==, FK_USUAL_ENERGY);
  play (preview, "wait 200");
  g_assert_cmpint (plotter_of_sprite (preview, 1), ==, FK_PLOTTER_NORMAL);
}

static void
test_spikes_and_falls_send_the_hero_back (void)
{
  g_autoptr (FkDocument) document = field_new ();
  test_paint_cell (document, 1, 10, 12, SPIKES);
  test_paint_cell (document, 1, 3, 12, 0);
  test_paint_cell (document, 1, 2, 12, 0);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  g_assert_cmpint (play (preview, "joy right 34\nwait 60").counters[FK_COUNTER_ENERGY], ==,
                   FK_USUAL_ENERGY - 2);
  g_assert_cmpint (play (preview, "wait 300").hero_x, ==, 100);
  g_assert_cmpint (play (preview, "joy left 26\nwait 15").hero_y, >, FLOOR);
  g_assert_cmpint (play (preview, "wait 60").hero_y, ==, FLOOR);
}

static void
test_what_is_collected_scores_and_stays_gone (void)
{
  g_autoptr (FkDocument) document = field_new ();
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, 1, score_line, TRUE);
  FkId coin = place (document, FK_MOTION_STILL, FK_TOUCH_COLLECT, 150, FLOOR - 16);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_ST);
  g_assert_cmpint (play (preview, "joy right 300\njoy left 300").counters[FK_COUNTER_SCORE], ==, 10);
  g_assert_null (running (preview, coin));
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
}

static void
test_the_score_stops_at_its_highest (void)
{
  g_autoptr (FkDocument) document = field_new ();
  place (document, FK_MOTION_STILL, FK_TOUCH_COLLECT, 130, FLOOR - 16);
  place (document, FK_MOTION_STILL, FK_TOUCH_COLLECT, 150, FLOOR - 16);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  fk_preview_set_counter (preview, FK_COUNTER_SCORE, 65520);
  g_assert_cmpint (play (preview, "joy right 40").counters[FK_COUNTER_SCORE], ==, 65530);
}

static void
test_an_emitter_far_outside_the_map_sends_nothing_into_it (void)
{
  g_autoptr (FkDocument) document = field_new ();
  place (document, FK_MOTION_EMITTER, FK_TOUCH_NOTHING, 100 - 65536, 60);
  place (document, FK_MOTION_EMITTER, FK_TOUCH_NOTHING, 100, 60 - 65536);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "camera 0 0\nwait 30");
  g_assert_cmpuint (preview->figures->len, ==, 0);
}

/* A hero that turns is never mirrored, so its shot has to face for itself. */
static void
test_a_shot_faces_the_way_that_it_flies (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkSprite *sprite = fk_record_copy (fk_document_find (document, FK_KIND_SPRITE, 1));
  for (int is_shot = FALSE; is_shot <= TRUE; is_shot++) {
    FkCycle *cycle = fk_list_append (sprite->cycles, &fk_cycle_schema);
    fk_set_text (&cycle->name, is_shot ? "shot" : "idle");
    cycle->eight_ways = !is_shot;
    g_array_append_vals (cycle->frames, (int[FK_DIRECTIONS]){ 0 }, FK_DIRECTIONS);
  }
  fk_document_replace (document, sprite);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "joy left 1\njoy fire 2");
  g_assert_cmphex (g_array_index (preview->figures, FkFigure, 1).flags, ==, FK_LOOK_MIRRORED);
}

static void
test_each_weather_has_its_own_way (void)
{
  int lowest[FK_N_WEATHERS] = { 0 };
  int highest[FK_N_WEATHERS] = { 0 };
  for (int weather = 0; weather < FK_N_WEATHERS; weather++) {
    g_autoptr (FkDocument) document = field_new ();
    FkId emitter = place (document, FK_MOTION_EMITTER, FK_TOUCH_NOTHING, 100, 60);
    TEST_SET (document, FkPlacement, FK_KIND_PLACEMENT, emitter, plotter, FK_PLOTTER_SPOT);
    test_set_value (document, emitter, "weather", weather);
    g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_STE);
    play (preview, "camera 0 0");

    for (int frame = 0; frame < 200; frame++) {
      fk_preview_step (preview, 0);
      for (guint i = 0; i < preview->figures->len; i++) {
        lowest[weather] = MAX (lowest[weather], g_array_index (preview->figures, FkFigure, i).y - 60);
        highest[weather] = MIN (highest[weather], g_array_index (preview->figures, FkFigure, i).y - 60);
      }
    }
    g_assert_cmpuint (preview->figures->len, >, 2);
    g_assert_cmpint (lowest[weather], <, FLOOR + FK_TILE_SIZE - 60);
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
  }
  g_assert_cmpint (lowest[FK_WEATHER_RAIN], >, lowest[FK_WEATHER_SNOW]);
  g_assert_cmpint (highest[FK_WEATHER_SNOW], ==, 0);
  g_assert_cmpint (highest[FK_WEATHER_SPARKS], <, -10);
}

static void
test_the_camera_follows_in_the_levels_way (void)
{
  static const int expected[FK_N_CAMERA_MODES] = { 560 - 160, 600 - 160 - 32, 340 + 70 * 24 / 16 };
  for (int mode = 0; mode < FK_N_CAMERA_MODES; mode++) {
    g_autoptr (FkDocument) document = field_new ();
    TEST_SET (document, FkLevel, FK_KIND_LEVEL, 1, camera, mode);
    TEST_SET (document, FkLevel, FK_KIND_LEVEL, 1, camera_speed_x, 24);
    g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
    g_assert_cmpint (play (preview, "start 500 192\njoy right 50\njoy left 20").camera_x, ==, expected[mode]);
  }
}

static void
test_the_hero_plays_on_unseen (void)
{
  g_autoptr (FkDocument) document = field_new ();
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  g_assert_cmpint (play (preview, "objects off\njoy right 100").camera_x, ==, 300 - 160);
  g_assert_cmpuint (preview->figures->len, ==, 0);
}

static void
test_a_level_without_a_hero_gets_a_stand_in (void)
{
  g_autoptr (FkDocument) document = field_new ();
  TEST_SET (document, FkObjectType, FK_KIND_OBJECT_TYPE, 1, motion, FK_MOTION_STILL);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  g_assert_cmpint (play (preview, "wait 3").n_objects, ==, 0);
  g_assert_cmpint (play (preview, "joy right 10").hero_x, ==, 120);
  g_assert_cmpint (plotter_of_sprite (preview, 1), ==, FK_PLOTTER_NORMAL);
}

static void
test_a_recorded_play_test_plays_back_the_same (void)
{
  g_autoptr (FkDocument) document = field_new ();
  place (document, FK_MOTION_WALKER, FK_TOUCH_ENEMY, 420, FLOOR - 16);
  place (document, FK_MOTION_EMITTER, FK_TOUCH_NOTHING, 300, 20);
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  g_autoptr (FkPreview) live = test_preview_new (document, FK_TARGET_AMIGA);
  play (live, "glide 200 30 3");

  g_autoptr (FkRecorder) recorder = fk_recorder_new ();
  fk_recorder_start_at (recorder, "field", 0, (FkPoint){ 380, 100 });
  fk_preview_start_play (live, 380, 100);
  for (guint frame = 0, joy = 0; frame < 400; frame++) {
    if (g_rand_int_range (random, 0, 10) == 0)
      joy = (guint) g_rand_int_range (random, 0, 32);
    fk_recorder_add_frame (recorder, joy);
    fk_preview_step (live, joy);
  }

  g_autofree char *text = fk_recorder_to_text (recorder);
  g_autoptr (FkPreview) again = test_preview_new (document, FK_TARGET_AMIGA);
  g_assert_cmpint (play (again, text).counters[FK_COUNTER_ENERGY], ==,
                   fk_preview_get_state (live).counters[FK_COUNTER_ENERGY]);
  g_assert_cmpuint (again->figures->len, ==, live->figures->len);
  for (guint i = 0; i < live->figures->len; i++) {
    g_assert_cmpint (g_array_index (again->figures, FkFigure, i).x, ==,
                     g_array_index (live->figures, FkFigure, i).x);
    g_assert_cmpint (g_array_index (again->figures, FkFigure, i).y, ==,
                     g_array_index (live->figures, FkFigure, i).y);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/objects/objects-start-near-the-view-and-afresh",
                   test_objects_start_near_the_view_and_afresh);
  g_test_add_func ("/objects/a-walker-is-there-when-the-view-arrives",
                   test_a_walker_is_there_when_the_view_arrives);
  g_test_add_func ("/objects/a-walker-that-falls-off-the-map-stops",
                   test_a_walker_that_falls_off_the_map_stops);
  g_test_add_func ("/objects/far-objects-cost-nothing", test_far_objects_cost_nothing);
  g_test_add_func ("/objects/too-many-near-objects-are-reported", test_too_many_near_objects_are_reported);
  g_test_add_func ("/objects/a-walker-turns-at-walls-and-ledges", test_a_walker_turns_at_walls_and_ledges);
  g_test_add_func ("/objects/flyers-keep-to-their-path-and-wave", test_flyers_keep_to_their_path_and_wave);
  g_test_add_func ("/objects/an-eight-way-cycle-follows-the-heading",
                   test_an_eight_way_cycle_follows_the_heading);
  g_test_add_func ("/objects/a-platform-carries-the-hero", test_a_platform_carries_the_hero);
  g_test_add_func ("/objects/a-platform-lifts-no-hero-through-a-ceiling",
                   test_a_platform_lifts_no_hero_through_a_ceiling);
  g_test_add_func ("/objects/an-enemy-hurts-until-it-is-frozen", test_an_enemy_hurts_until_it_is_frozen);
  g_test_add_func ("/objects/spikes-and-falls-send-the-hero-back", test_spikes_and_falls_send_the_hero_back);
  g_test_add_func ("/objects/what-is-collected-scores-and-stays-gone",
                   test_what_is_collected_scores_and_stays_gone);
  g_test_add_func ("/objects/the-score-stops-at-its-highest", test_the_score_stops_at_its_highest);
  g_test_add_func ("/objects/an-emitter-far-outside-the-map-sends-nothing-into-it",
                   test_an_emitter_far_outside_the_map_sends_nothing_into_it);
  g_test_add_func ("/objects/a-shot-faces-the-way-that-it-flies", test_a_shot_faces_the_way_that_it_flies);
  g_test_add_func ("/objects/each-weather-has-its-own-way", test_each_weather_has_its_own_way);
  g_test_add_func ("/objects/the-camera-follows-in-the-levels-way",
                   test_the_camera_follows_in_the_levels_way);
  g_test_add_func ("/objects/a-level-without-a-hero-gets-a-stand-in",
                   test_a_level_without_a_hero_gets_a_stand_in);
  g_test_add_func ("/objects/a-recorded-play-test-plays-back-the-same",
                   test_a_recorded_play_test_plays_back_the_same);
  g_test_add_func ("/objects/the-hero-plays-on-unseen", test_the_hero_plays_on_unseen);
  return g_test_run ();
}
