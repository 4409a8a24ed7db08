/* What each of the three heroes can reach, also once doors have opened. */
#include "check/fixture.h"
#include "check/reach/reach.h"

/* Its feet are at the start, at the bottom of that cell and in its middle. */
static FkId
add_hero (FkDocument *document, FkMotion motion, int width, int height)
{
  FkId type = test_add_type (document, "hero", test_add_sprite (document, "hero", width, height));
  const FkLevel *level = first_level (document);
  EDIT (document, FkObjectType, OBJECT_TYPE, type, it->motion = motion);
  return test_add_placement (document, LEVEL, type, level->start_x - width / 2, level->start_y - height);
}

static FkReach *
reach_new (FkDocument *document)
{
  const FkLevel *level = first_level (document);
  FkSurfaceMap *surfaces = fk_surface_map_new (document, level, NULL);
  FkReach *reach = fk_reach_new (document, level, fk_target_get (FK_TARGET_AMIGA), surfaces, NULL);
  fk_surface_map_free (surfaces);
  fk_reach_add_entrance (reach, (FkPoint){ level->start_x, level->start_y });
  return reach;
}

static FkArea
cell (int x, int y)
{
  return (FkArea){ x * FK_TILE_SIZE, y * FK_TILE_SIZE, FK_TILE_SIZE, FK_TILE_SIZE };
}

static void
test_a_walker_needs_a_gap_as_wide_as_it_is (void)
{
  for (int size = 16; size <= 17; size++) {
    g_autoptr (FkDocument) document = plan_new ("..*..\n"
                                                ".....\n"
                                                "###.#\n"
                                                ".....\n"
                                                ".S...");
    add_hero (document, FK_MOTION_TOP_DOWN, size, 16);
    assert_reported (document, UNREACHABLE, size == 16 ? "" : "2,0");
    assert_reported (document, BORDER_LEAK, "");
    if (size == 17)
      assert_says (document, UNREACHABLE, "with its box of 17x16 pixels");
  }
}

/* The floor's line is 32 pixels below the ceiling's, so a box fits if its width and height add up to that. */
static void
test_a_walker_follows_a_slanting_corridor (void)
{
  for (int size = 14; size <= 18; size += 4) {
    g_autoptr (FkDocument) document = plan_new ("#####F.*\n"
                                                "####F./#\n"
                                                "###F./##\n"
                                                "..../###\n"
                                                ".S..####");
    add_hero (document, FK_MOTION_TOP_DOWN, size, size);
    assert_reported (document, UNREACHABLE, size == 14 ? "" : "7,0");
  }
}

static void
test_a_small_walker_finds_what_lies_inside_a_cell (void)
{
  g_autoptr (FkDocument) document = plan_new ("...\n.S.\n...");
  add_hero (document, FK_MOTION_TOP_DOWN, 2, 2);
  g_autoptr (FkReach) reach = reach_new (document);
  g_assert_true (fk_reach_touches (reach, (FkArea){ 39, 7, 1, 1 }));
  g_assert_false (fk_reach_touches (reach, (FkArea){ 48, 7, 1, 1 }));
}

static void
test_a_walker_starts_with_all_of_its_box_clear (void)
{
  g_autoptr (FkDocument) document = plan_new ("...\n#S.\n...");
  FkId hero = add_hero (document, FK_MOTION_TOP_DOWN, 16, 16);
  assert_reported (document, START_IN_SOLID, "");
  EDIT (document, FkPlacement, PLACEMENT, hero, it->x--);
  assert_reported (document, START_IN_SOLID, "0,1");
}

/* The way to the coin turns back for 12 cells, and the view is 10 or 20 wide. */
static void
test_a_ship_goes_back_no_further_than_the_view (void)
{
  for (int width = 160; width <= 320; width += 160) {
    g_autoptr (FkDocument) document = plan_new ("..#*............#.....\n"
                                                "..#############.#.....\n"
                                                ".S....................");
    add_hero (document, FK_MOTION_SHIP, 16, 16);
    EDIT (document, FkLevel, LEVEL, LEVEL, it->camera = FK_CAMERA_CONSTANT, it->view_width = width);
    assert_reported (document, UNREACHABLE, width == 160 ? "3,0" : "");

    g_autoptr (FkReach) reach = reach_new (document);
    g_assert_cmpint (fk_reach_touches (reach, cell (3, 0)), ==, width == 320);
    fk_reach_free_camera (reach);
    g_assert_true (fk_reach_touches (reach, cell (3, 0)));
  }
}

static void
test_an_open_door_leads_on_and_a_shut_one_takes_nothing_back (void)
{
  static const FkMotion motions[] = { FK_MOTION_HERO, FK_MOTION_TOP_DOWN, FK_MOTION_SHIP };
  for (gsize i = 0; i < G_N_ELEMENTS (motions); i++) {
    g_autoptr (FkDocument) document = plan_new ("#############\n"
                                                "#...#...#...#\n"
                                                "#.S.#.*.#...#\n"
                                                "#############");
    add_hero (document, motions[i], 12, 16);
    FkResolved coin = fk_resolve_placement (document, fk_document_find (document, FK_KIND_PLACEMENT, 1));
    g_autoptr (FkReach) reach = reach_new (document);
    g_assert_false (fk_reach_touches_object (reach, &coin, 0));

    fk_reach_add_surface (reach, (FkPoint){ 4, 2 }, 0, FALSE);
    g_assert_true (fk_reach_touches_object (reach, &coin, 0));
    g_assert_false (fk_reach_touches (reach, cell (10, 2)));

    fk_reach_add_surface (reach, (FkPoint){ 4, 2 }, FK_SURFACE_SOLID, FALSE);
    fk_reach_add_surface (reach, (FkPoint){ 8, 2 }, FK_FLAG_WATER, FALSE);
    g_assert_true (fk_reach_touches (reach, cell (10, 2)));
    g_assert_true (fk_reach_is_complete (reach));
  }
}

static void
test_a_second_entrance_adds_to_the_first (void)
{
  g_autoptr (FkDocument) document = plan_new ("#######\n#S.#..#\n#######");
  add_hero (document, FK_MOTION_HERO, 12, 16);
  g_autoptr (FkReach) reach = reach_new (document);
  g_assert_false (fk_reach_touches (reach, cell (5, 1)));
  fk_reach_add_entrance (reach, (FkPoint){ 72, 32 });
  g_assert_true (fk_reach_touches (reach, cell (5, 1)));
  g_assert_true (fk_reach_touches (reach, cell (1, 1)));
}

static void
test_a_block_is_bumped_only_within_a_jump (void)
{
  g_autoptr (FkDocument) document = plan_new ("....#\n.#...\n.....\n.....\n.....\n.S...\n#####");
  add_hero (document, FK_MOTION_HERO, 12, 16);
  g_autoptr (FkReach) reach = reach_new (document);
  g_assert_true (fk_reach_bumps (reach, cell (1, 1)));  /* 48 pixels over its head */
  g_assert_false (fk_reach_bumps (reach, cell (4, 0))); /* 64 */
}

/* Its own shot goes 138 pixels. The windows let shots through, but not the hero. */
static void
test_shots_go_their_range_and_their_ways_and_not_through_walls (void)
{
  const char *plan = "###.############\n"
                     "###1############\n"
                     ".#.S.1..........\n"
                     "################";
  FkSurface window = FK_SURFACE_LEFT | FK_SURFACE_BOTTOM;
  for (int walks = FALSE; walks <= TRUE; walks++) {
    g_autoptr (FkDocument) document = plan_new_with (plan, window, 0);
    FkId hero = add_hero (document, walks ? FK_MOTION_TOP_DOWN : FK_MOTION_HERO, 16, 16);
    g_autoptr (FkReach) reach = reach_new (document);
    g_assert_false (fk_reach_touches (reach, cell (13, 2)));
    g_assert_true (fk_reach_shoots (reach, cell (13, 2))); /* 72 + 138 = 210 */
    g_assert_false (fk_reach_shoots (reach, cell (14, 2)));
    g_assert_true (fk_reach_shoots (reach, cell (1, 2)));
    g_assert_false (fk_reach_shoots (reach, cell (0, 2)));
    g_assert_cmpint (fk_reach_shoots (reach, cell (3, 0)), ==, walks);

    set_setting (document, hero, "fire_mode", FK_WEAPON_NONE);
    g_autoptr (FkReach) unarmed = reach_new (document);
    g_assert_false (fk_reach_shoots (unarmed, cell (1, 2)));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/heroes/a-walker-needs-a-gap-as-wide-as-it-is",
                   test_a_walker_needs_a_gap_as_wide_as_it_is);
  g_test_add_func ("/heroes/a-walker-follows-a-slanting-corridor", test_a_walker_follows_a_slanting_corridor);
  g_test_add_func ("/heroes/a-small-walker-finds-what-lies-inside-a-cell",
                   test_a_small_walker_finds_what_lies_inside_a_cell);
  g_test_add_func ("/heroes/a-walker-starts-with-all-of-its-box-clear",
                   test_a_walker_starts_with_all_of_its_box_clear);
  g_test_add_func ("/heroes/a-ship-goes-back-no-further-than-the-view",
                   test_a_ship_goes_back_no_further_than_the_view);
  g_test_add_func ("/heroes/an-open-door-leads-on-and-a-shut-one-takes-nothing-back",
                   test_an_open_door_leads_on_and_a_shut_one_takes_nothing_back);
  g_test_add_func ("/heroes/a-second-entrance-adds-to-the-first", test_a_second_entrance_adds_to_the_first);
  g_test_add_func ("/heroes/a-block-is-bumped-only-within-a-jump", test_a_block_is_bumped_only_within_a_jump);
  g_test_add_func ("/heroes/shots-go-their-range-and-their-ways-and-not-through-walls",
                   test_shots_go_their_range_and_their_ways_and_not_through_walls);
  return g_test_run ();
}
