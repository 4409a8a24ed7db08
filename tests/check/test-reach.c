#include "check/fixture.h"
#include "check/reach/flights.h"
#include "check/surface-map.h"
#include "engine/world/jumper.h"

/* A hero of 12 by 24 pixels, standing at the start. */
static FkId
place_hero (FkDocument *document)
{
  FkId type = test_add_type (document, "hero", test_add_sprite (document, "hero", 12, 24));
  EDIT (document, FkObjectType, OBJECT_TYPE, type, it->motion = FK_MOTION_HERO);
  const FkLevel *level = first_level (document);
  return test_add_placement (document, LEVEL, type, level->start_x - 6, level->start_y - 24);
}

/* The ledge is 96 pixels up, and the hero steps onto what is just above its feet. */
static void
test_a_ledge_one_pixel_too_high_is_out_of_reach (void)
{
  g_autoptr (FkDocument) document = plan_new (".......\n"
                                              "......*\n"
                                              "....---\n"
                                              ".......\n"
                                              ".......\n"
                                              ".......\n"
                                              ".......\n"
                                              "S......\n"
                                              "###....");
  FkId hero = place_hero (document);
  EDIT (document, FkPlacement, PLACEMENT, 1, it->y = 0);
  set_setting (document, hero, "jump", 96 - FK_BODY_STEP);
  assert_reported (document, UNREACHABLE, "");
  set_setting (document, hero, "jump", 95 - FK_BODY_STEP);
  assert_reported (document, UNREACHABLE, "6,0");
  assert_says (document, UNREACHABLE, "\"coin\" with its jump of 91 pixels");
}

static void
test_a_prize_in_the_air_is_reached_by_the_head (void)
{
  g_autoptr (FkDocument) document = plan_new (".*.\n...\n...\n...\n...\n...\nS..\n###");
  EDIT (document, FkPlacement, PLACEMENT, 1, it->y = 7 * 16 - 56 - 24 - 7);
  assert_reported (document, UNREACHABLE, "");
  EDIT (document, FkPlacement, PLACEMENT, 1, it->y--);
  assert_reported (document, UNREACHABLE, "1,1");
}

static void
test_a_gap_is_crossed_only_with_enough_speed (void)
{
  g_autoptr (FkDocument) document = plan_new ("............\n"
                                              ".S.........*\n"
                                              "###.....####");
  FkId hero = place_hero (document);
  assert_reported (document, UNREACHABLE, "");
  set_setting (document, hero, "speed", 24);
  assert_reported (document, UNREACHABLE, "11,1");
}

static void
test_a_walled_in_prize_is_out_of_reach (void)
{
  assert_plan_reports ("#######\n"
                       "#..#..#\n"
                       "#S*#*.#\n"
                       "#######",
                       UNREACHABLE, "4,2");
}

static void
test_a_tunnel_must_be_as_high_as_the_hero (void)
{
  assert_plan_reports ("########\n#..##..#\n#S....*#\n########", UNREACHABLE, "6,2");
  assert_plan_reports ("########\n#......#\n#S....*#\n########", UNREACHABLE, "");
}

static void
test_a_shaft_of_one_cell_is_found_both_ways (void)
{
  assert_plan_reports ("#########\n#.......#\n#S......#\n#####.###\n#.......#\n#*......#\n#########",
                       UNREACHABLE, "");
  assert_plan_reports ("#########\n#.......#\n#*......#\n#####.###\n#.......#\n#S......#\n#########",
                       UNREACHABLE, "");
}

static void
test_ladders_slopes_and_ice_lead_on (void)
{
  g_autoptr (FkDocument) document = plan_new ("...........\n"
                                              "*..........\n"
                                              "#######.H..\n"
                                              "........H..\n"
                                              "........H..\n"
                                              "........H..\n"
                                              "........H..\n"
                                              "...../iiii#\n"
                                              "S.ab#######\n"
                                              "###########");
  assert_reported (document, UNREACHABLE, "");
  for (int y = 2; y < 7; y++)
    test_paint_cell (document, LAYER, 8, y, 0);
  assert_reported (document, UNREACHABLE, "0,1");
}

static void
test_a_moving_platform_carries_the_hero_along_its_way (void)
{
  g_autoptr (FkDocument) document = plan_new ("........................\n"
                                              "S......................*\n"
                                              "##....................##");
  FkId type = test_add_type (document, "lift", test_add_sprite (document, "lift", 32, 8));
  EDIT (document, FkObjectType, OBJECT_TYPE, type, it->motion = FK_MOTION_PLATFORM);
  FkId lift = test_add_placement (document, LEVEL, type, 64, 32);
  assert_reported (document, UNREACHABLE, "23,1");
  EDIT (document, FkPlacement, PLACEMENT, lift, g_array_append_vals (it->path, &(FkPoint){ 200, 0 }, 1));
  assert_reported (document, UNREACHABLE, "");
}

static void
test_a_prize_that_moves_may_come_to_the_hero (void)
{
  g_autoptr (FkDocument) document = plan_new ("#########\n"
                                              "#..###..#\n"
                                              "#S.....*#\n"
                                              "#########");
  assert_reported (document, UNREACHABLE, "7,2");
  EDIT (document, FkPlacement, PLACEMENT, 1, it->motion = FK_MOTION_WALKER);
  assert_reported (document, UNREACHABLE, "");
  EDIT (document, FkPlacement, PLACEMENT, 1, it->motion = FK_MOTION_FLYER);
  assert_reported (document, UNREACHABLE, "7,2");
  EDIT (document, FkPlacement, PLACEMENT, 1, it->mirrored = TRUE);
  set_setting (document, 1, "range", 80);
  assert_reported (document, UNREACHABLE, "");
}

static void
test_a_walking_prize_falls_and_goes_on_from_an_edge (void)
{
  g_autoptr (FkDocument) document = plan_new ("..*.\n....\n....\n....\n....\n....\n....\n....\nS...\n####");
  EDIT (document, FkPlacement, PLACEMENT, 1, it->motion = FK_MOTION_WALKER);
  set_setting (document, 1, "speed", 0);
  assert_reported (document, UNREACHABLE, "");

  /* It lands on the left end of the floor, under a roof too low for the hero. */
  g_autoptr (FkDocument) tunnel = plan_new ("#.###..#\n#*....S#\n#.######");
  EDIT (tunnel, FkPlacement, PLACEMENT, 1, it->motion = FK_MOTION_WALKER, it->x = 27);
  assert_reported (tunnel, UNREACHABLE, "");
}

static void
test_reachable_ground_is_mapped (void)
{
  g_autoptr (FkDocument) document = plan_new ("########\n"
                                              "#...#..#\n"
                                              "#.S.#..#\n"
                                              "########");
  FkCheckOptions options = { fk_target_get (FK_TARGET_AMIGA), .focus = LEVEL, .map_ground = TRUE };
  g_autoptr (FkFindings) findings = fk_check (document, &options, NULL);
  g_assert_cmpuint (findings->reachable->len, ==, 1);
  FkArea floor = g_array_index (findings->reachable, FkArea, 0);
  g_assert_cmpint (floor.y, ==, 48);
  g_assert_true (floor.x >= 16 && floor.x <= 22);
  g_assert_true (floor.x + floor.width >= 58 && floor.x + floor.width <= 64);
}

static FkDocument *
random_cave_new (GRand *random)
{
  enum { WIDTH = 28, HEIGHT = 16 };
  static const char pieces[] = "#####--H/Nabcd=i";
  g_autoptr (GString) plan = g_string_new (NULL);
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH; x++)
      if (x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1)
        g_string_append_c (plan, '#');
      else if (x == 2 && y >= HEIGHT - 3)
        g_string_append_c (plan, y == HEIGHT - 2 ? 'S' : '.');
      else
        g_string_append_c (plan, g_rand_int_range (random, 0, 6) == 0
                                     ? pieces[g_rand_int_range (random, 0, sizeof pieces - 1)]
                                     : '.');
    g_string_append (plan, y < HEIGHT - 1 ? "\n" : "");
  }
  return plan_new (plan->str);
}

static gboolean
is_near_mapped_ground (const GArray *stretches, const FkBody *body)
{
  FkArea feet = { body->x - FK_BODY_STEP, body->y - FK_BODY_STEP, 2 * FK_BODY_STEP + 1,
                  2 * FK_BODY_STEP + 1 };
  for (guint i = 0; i < stretches->len; i++)
    if (fk_area_intersect (g_array_index (stretches, FkArea, i), feet).width > 0)
      return TRUE;
  return FALSE;
}

static void
play_at_random (FkDocument *document, GRand *random, int speed, int gravity, int jump)
{
  FkId hero = place_hero (document);
  set_setting (document, hero, "speed", speed);
  set_setting (document, hero, "gravity", gravity);
  set_setting (document, hero, "jump", jump);
  FkGait gait = fk_gait (speed, gravity, jump);

  FkCheckOptions options = { fk_target_get (FK_TARGET_AMIGA), .focus = LEVEL, .map_ground = TRUE };
  g_autoptr (FkFindings) findings = fk_check (document, &options, NULL);
  const FkLevel *level = first_level (document);
  FkSurfaceMap *surfaces = fk_surface_map_new (document, level, NULL);
  FkJumper jumper = fk_jumper_at (fk_body_place (&surfaces->ground, level->start_x, level->start_y, 12, 24));
  for (guint tick = 0, joy = 0; tick < 40000; tick++) {
    if (g_rand_int_range (random, 0, 10) == 0)
      joy = g_rand_int (random) & (FK_JOY_LEFT | FK_JOY_RIGHT | FK_JOY_UP | FK_JOY_DOWN);
    fk_jumper_tick (&jumper, &surfaces->ground, &gait, joy);
    if (jumper.stance == FK_STANDING && !is_near_mapped_ground (findings->reachable, &jumper.body)) {
      g_test_fail_printf ("with speed %d, gravity %d and jump %d, the hero stands at %d,%d", speed, gravity,
                          jump, jumper.body.x, jumper.body.y);
      break;
    }
  }
  fk_surface_map_free (surfaces);
}

static void
test_random_play_finds_no_ground_that_was_not_mapped (void)
{
  for (guint seed = 0; seed < 8; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (FkDocument) document = random_cave_new (random);
    int speed = g_rand_int_range (random, 12, 64);
    int gravity = g_rand_int_range (random, 32, 128);
    play_at_random (document, random, speed, gravity, g_rand_int_range (random, 24, 72));
  }
}

static void
assert_flies_as_played (const FkFlight *flight, FkJumper jumper, const FkGround *ground, const FkGait *gait,
                        unsigned joy)
{
  FkBody from = jumper.body;
  for (int tick = 0; tick < FK_FLIGHT_TICKS; tick++) {
    fk_jumper_tick (&jumper, ground, gait, joy);
    g_assert_cmpint (from.x + flight->feet[tick].x, ==, jumper.body.x);
    g_assert_cmpint (from.y + flight->feet[tick].y, ==, jumper.body.y);
  }
  g_assert_cmpint (flight->end.stance, ==, jumper.stance);
  g_assert_cmpint (flight->end.speed_y, ==, jumper.speed_y);
  g_assert_cmpint (flight->end.fraction_x, ==, jumper.fraction_x);
  g_assert_cmpint (flight->end.fraction_y, ==, jumper.fraction_y);
  g_assert_cmpint (flight->end.rise_left, ==, jumper.rise_left);
}

static void
test_a_flight_that_is_looked_up_is_the_one_that_the_engine_plays (void)
{
  int n_found = 0;
  for (guint seed = 0; seed < 16; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (FkDocument) document = random_cave_new (random);
    FkSurfaceMap *surfaces = fk_surface_map_new (document, first_level (document), NULL);
    const FkGround *ground = &surfaces->ground;
    FkGait gait = fk_gait (g_rand_int_range (random, 1, 129), g_rand_int_range (random, 8, 513),
                           g_rand_int_range (random, 24, 128));
    FkFlights *flights = fk_flights_new (gait);
    FkPoint size = { g_rand_int_range (random, 1, 20), g_rand_int_range (random, 1, 24) };

    FkJumper jumper;
    for (int tick = 0; tick < 10000; tick++) {
      if (tick % 50 == 0)
        jumper = fk_jumper_at (fk_body_place (ground, g_rand_int_range (random, 16, 432),
                                              g_rand_int_range (random, 32, 240), size.x, size.y));
      const FkFlight *found = fk_flights_find (flights, ground, &jumper);
      for (int i = 0; found != NULL && i < FK_N_HEADINGS; i++, n_found++)
        assert_flies_as_played (&found[i], jumper, ground, &gait, fk_headings[i] | FK_JOY_UP);
      fk_jumper_tick (&jumper, ground, &gait, g_rand_int (random) & (FK_JOY_LEFT | FK_JOY_RIGHT | FK_JOY_UP));
    }
    fk_flights_free (flights);
    fk_surface_map_free (surfaces);
  }
  g_assert_cmpint (n_found, >, 10000);
}

static void
test_a_slow_hero_is_steered_in_the_air (void)
{
  g_autoptr (FkDocument) document = plan_new (".....\n.....\n....*\n.####\nS####\n#####");
  set_setting (document, place_hero (document), "speed", 2);
  assert_reported (document, UNREACHABLE, "");
}

static void
test_a_hero_that_floats_goes_its_whole_way (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (21);
  g_autoptr (FkDocument) document = random_cave_new (random);
  play_at_random (document, random, 16, 10, 15);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reach/a-ledge-one-pixel-too-high-is-out-of-reach",
                   test_a_ledge_one_pixel_too_high_is_out_of_reach);
  g_test_add_func ("/reach/a-prize-in-the-air-is-reached-by-the-head",
                   test_a_prize_in_the_air_is_reached_by_the_head);
  g_test_add_func ("/reach/a-gap-is-crossed-only-with-enough-speed",
                   test_a_gap_is_crossed_only_with_enough_speed);
  g_test_add_func ("/reach/a-walled-in-prize-is-out-of-reach", test_a_walled_in_prize_is_out_of_reach);
  g_test_add_func ("/reach/a-tunnel-must-be-as-high-as-the-hero", test_a_tunnel_must_be_as_high_as_the_hero);
  g_test_add_func ("/reach/a-shaft-of-one-cell-is-found-both-ways",
                   test_a_shaft_of_one_cell_is_found_both_ways);
  g_test_add_func ("/reach/ladders-slopes-and-ice-lead-on", test_ladders_slopes_and_ice_lead_on);
  g_test_add_func ("/reach/a-moving-platform-carries-the-hero-along-its-way",
                   test_a_moving_platform_carries_the_hero_along_its_way);
  g_test_add_func ("/reach/a-prize-that-moves-may-come-to-the-hero",
                   test_a_prize_that_moves_may_come_to_the_hero);
  g_test_add_func ("/reach/reachable-ground-is-mapped", test_reachable_ground_is_mapped);
  g_test_add_func ("/reach/random-play-finds-no-ground-that-was-not-mapped",
                   test_random_play_finds_no_ground_that_was_not_mapped);
  g_test_add_func ("/reach/a-walking-prize-falls-and-goes-on-from-an-edge",
                   test_a_walking_prize_falls_and_goes_on_from_an_edge);
  g_test_add_func ("/reach/a-slow-hero-is-steered-in-the-air", test_a_slow_hero_is_steered_in_the_air);
  g_test_add_func ("/reach/a-hero-that-floats-goes-its-whole-way",
                   test_a_hero_that_floats_goes_its_whole_way);
  g_test_add_func ("/reach/a-flight-that-is-looked-up-is-the-one-that-the-engine-plays",
                   test_a_flight_that_is_looked_up_is_the_one_that_the_engine_plays);
  return g_test_run ();
}
