#include "model/paint/ground.h"
#include "model/paint/stamp.h"
#include "model/render/surfaces.h"
#include "paint/scene.h"

enum { ICE = FK_MATERIAL_ICE << FK_SURFACE_MATERIAL_SHIFT };

/* Tile 1 is solid, 2 rises at 45°, 3 and 4 are a half slope, and 5 to 8 a quarter slope. */
static const int rising_kit[] = { 0x000f, 0x8010, 0x8008, 0x8110, 0x8004, 0x8088, 0x810c, 0x8190 };

static Scene
scene_with_kit (const char *rows, guint n_tiles)
{
  Scene scene = scene_new_bare (rows);
  for (guint i = 0; i < n_tiles; i++)
    test_add_tile (scene.context.document, i, rising_kit[i]);
  return scene;
}

static FkPatch *
drag (Scene *scene, const char *stamp_rows, FkPoint from, FkPoint to, GError **error)
{
  g_autoptr (FkGrid) stamp = stamp_rows != NULL ? stamp_new (stamp_rows) : NULL;
  g_autoptr (FkGroundKit) kit = fk_ground_kit_new (&scene->context, stamp);
  return fk_tool_ground (&scene->context, kit, from, to, error);
}

static void
lay (Scene *scene, int x, int y, int to_x, int to_y)
{
  scene_apply (scene, drag (scene, NULL, (FkPoint){ x, y }, (FkPoint){ to_x, to_y }, NULL));
}

static void
assert_refused (Scene *scene, const char *stamp_rows, FkPoint from, FkPoint to, const char *reason)
{
  g_autoptr (GError) error = NULL;
  g_assert_null (drag (scene, stamp_rows, from, to, &error));
  test_assert_error_says (error, reason);
}

static void
test_each_angle_gets_its_own_tiles_with_solid_ones_under_them (void)
{
  g_auto (Scene) scene = scene_with_kit (".........\n.........\n.........\n.........", 8);
  lay (&scene, 2, 61, 66, 50);
  lay (&scene, 95, 30, 66, 50);
  lay (&scene, 95, 30, 113, 17);
  lay (&scene, 113, 17, 200, 17);
  assert_layer (&scene, ".........\n"
                        "......211\n"
                        "....34111\n"
                        "567811111");
}

static void
test_a_fall_uses_flipped_rises_unless_it_has_tiles_of_its_own (void)
{
  g_auto (Scene) scene = scene_with_kit ("...\n...", 4);
  FkId fall = test_add_tile (scene.context.document, 9, 0x8200);
  lay (&scene, 0, 0, 32, 16);
  lay (&scene, 32, 16, 48, 32);
  const FkGrid *grid = fk_paint_context_grid (&scene.context);
  g_assert_cmphex (FK_CELL_AT (grid, 0, 0), ==, fk_cell (4, FK_FLIP_X));
  g_assert_cmphex (FK_CELL_AT (grid, 1, 0), ==, fk_cell (3, FK_FLIP_X));
  g_assert_cmphex (FK_CELL_AT (grid, 2, 1), ==, fall);
}

static void
test_a_line_carries_on_from_ground_that_ends_inside_a_cell (void)
{
  g_auto (Scene) scene = scene_with_kit ("....\n3...", 4);
  lay (&scene, 17, 27, 64, 0);
  assert_layer (&scene, "..34\n3411");
}

static void
test_a_hill_above_the_line_is_cut_away_but_a_roof_is_not (void)
{
  g_auto (Scene) scene = scene_with_kit ("1111\n1111\n1...\n1.21\n1211\n1111\n1111\n1111", 2);
  lay (&scene, 0, 80, 64, 80);
  assert_layer (&scene, "1111\n1111\n1...\n1...\n1...\n1111\n1111\n1111");
}

static void
test_the_map_teaches_which_tiles_are_the_top_and_the_filling (void)
{
  g_auto (Scene) scene = scene_with_kit ("..........\n"
                                         "..........\n"
                                         "..........\n"
                                         "..23......\n"
                                         "..54......\n"
                                         "..44......\n"
                                         "..........\n"
                                         "1111111111",
                                         2);
  for (guint tile = 3; tile <= 5; tile++)
    test_add_tile (scene.context.document, tile, FK_SURFACE_SOLID);
  lay (&scene, 80, 64, 96, 48);
  lay (&scene, 96, 48, 128, 48);
  assert_layer (&scene, "..........\n"
                        "..........\n"
                        "..........\n"
                        "..23.233..\n"
                        "..54.544..\n"
                        "..44.444..\n"
                        ".....444..\n"
                        "1111111111");
}

static void
add_solid_tile (Scene *scene, FkPixel top, FkPixel rest)
{
  FkTile *tile = fk_record_new (FK_KIND_TILE);
  tile->surface = FK_SURFACE_SOLID;
  tile->picture = fk_picture_new (FK_TILE_SIZE, FK_TILE_SIZE);
  for (int i = 0; i < FK_TILE_SIZE * FK_TILE_SIZE; i++)
    tile->picture->pixels[i] = i < 3 * FK_TILE_SIZE ? top : rest;
  fk_document_add (scene->context.document, tile);
}

static void
test_the_first_ground_of_a_project_has_earth_under_its_grass (void)
{
  enum { GREEN = 1, GREY, BROWN };
  g_auto (Scene) scene = scene_with_kit ("..\n..\n..", 0);
  add_solid_tile (&scene, GREEN, BROWN);
  add_solid_tile (&scene, GREY, GREY);
  add_solid_tile (&scene, BROWN, BROWN);
  scene_apply (&scene, drag (&scene, "1", (FkPoint){ 0, 0 }, (FkPoint){ 32, 0 }, NULL));
  assert_layer (&scene, "11\n33\n33");
}

static void
test_an_old_crust_is_buried_but_a_cave_below_it_stays (void)
{
  g_auto (Scene) scene = scene_with_kit ("......\n......\n......\n..22..\n..33..\n..11..\n..11..\n..11..\n"
                                         "......\n..11..\n......\n......",
                                         1);
  for (guint tile = 2; tile <= 3; tile++)
    test_add_tile (scene.context.document, tile, FK_SURFACE_SOLID);
  test_paint_cell (scene.context.document, scene.context.layer, 3, 8, 1);
  lay (&scene, 32, 16, 48, 16);
  assert_layer (&scene, "......\n..2...\n..3...\n..12..\n..13..\n..11..\n..11..\n..11..\n"
                        "...1..\n..11..\n......\n......");
}

static void
test_the_stamp_chooses_the_material (void)
{
  g_auto (Scene) scene = scene_with_kit ("..\n..", 2);
  test_add_tile (scene.context.document, 3, 0x8010 | ICE);
  assert_refused (&scene, "3", (FkPoint){ 0, 16 }, (FkPoint){ 16, 0 },
                  "solid tile under it. Give a tile the surface $040F");
  test_add_tile (scene.context.document, 4, FK_SURFACE_SOLID | ICE);
  scene_apply (&scene, drag (&scene, "3", (FkPoint){ 0, 16 }, (FkPoint){ 16, 0 }, NULL));
  assert_layer (&scene, "3.\n4.");
}

static void
test_missing_slopes_are_named (void)
{
  g_auto (Scene) scene = scene_with_kit ("....\n....\n....", 1);
  assert_refused (&scene, NULL, (FkPoint){ 0, 48 }, (FkPoint){ 64, 16 }, "the surfaces $8008, $8110.");
  assert_refused (&scene, NULL, (FkPoint){ 0, 0 }, (FkPoint){ 32, 32 }, "the surface $8200.");
  assert_refused (&scene, NULL, (FkPoint){ 0, 48 }, (FkPoint){ 16, 0 }, "steeper than 45°");
}

static void
test_a_click_lays_one_cell (void)
{
  g_auto (Scene) scene = scene_with_kit ("...\n...\n...", 2);
  lay (&scene, 30, 18, 30, 18);
  lay (&scene, -90, 18, -40, 18);
  assert_layer (&scene, "...\n.1.\n.1.");
}

/* The map row of the highest blocking pixel in a column of pixels. */
static int
ground_at (const Scene *scene, const FkProfiles *profiles, int x)
{
  const FkLevel *level = fk_document_find (scene->context.document, FK_KIND_LEVEL, scene->level);
  int depth = 0;
  for (int row = 0; row < level->height; row++)
    depth += fk_surface_height (
        profiles, fk_surface_at (scene->context.document, profiles, level, x / 16, row), x % 16);
  return level->height * 16 - depth;
}

static void
test_any_line_gives_ground_that_joins_and_stays_near_it (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  for (guint round = 0; round < 120; round++) {
    g_auto (Scene) scene = scene_with_kit (".", 2U << round % 3);
    scene.level = test_add_level (scene.context.document, "Wide", 20, 44);
    scene.context.layer = test_add_layer (scene.context.document, scene.level, NULL);
    int columns = g_rand_int_range (random, 1, 21);
    int rows = g_rand_int_range (random, -columns, columns + 1);
    lay (&scene, 0, 22 * 16, columns * 16, (22 + rows) * 16);

    FkProfiles profiles;
    fk_profiles_init (&profiles, scene.context.document);
    int before = 22 * 16;
    for (int x = 0; x < columns * 16; x++) {
      int y = ground_at (&scene, &profiles, x);
      g_assert_cmpint (ABS (y - before), <=, 1);
      g_assert_cmpfloat_with_epsilon (y, 22 * 16 + rows * (x + 0.5) / columns, 9.5);
      before = y;
    }
    g_assert_cmpint (ABS ((22 + rows) * 16 - before), <=, 1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ground/each-angle-gets-its-own-tiles-with-solid-ones-under-them",
                   test_each_angle_gets_its_own_tiles_with_solid_ones_under_them);
  g_test_add_func ("/ground/a-fall-uses-flipped-rises-unless-it-has-tiles-of-its-own",
                   test_a_fall_uses_flipped_rises_unless_it_has_tiles_of_its_own);
  g_test_add_func ("/ground/a-line-carries-on-from-ground-that-ends-inside-a-cell",
                   test_a_line_carries_on_from_ground_that_ends_inside_a_cell);
  g_test_add_func ("/ground/a-hill-above-the-line-is-cut-away-but-a-roof-is-not",
                   test_a_hill_above_the_line_is_cut_away_but_a_roof_is_not);
  g_test_add_func ("/ground/the-map-teaches-which-tiles-are-the-top-and-the-filling",
                   test_the_map_teaches_which_tiles_are_the_top_and_the_filling);
  g_test_add_func ("/ground/the-first-ground-of-a-project-has-earth-under-its-grass",
                   test_the_first_ground_of_a_project_has_earth_under_its_grass);
  g_test_add_func ("/ground/an-old-crust-is-buried-but-a-cave-below-it-stays",
                   test_an_old_crust_is_buried_but_a_cave_below_it_stays);
  g_test_add_func ("/ground/the-stamp-chooses-the-material", test_the_stamp_chooses_the_material);
  g_test_add_func ("/ground/missing-slopes-are-named", test_missing_slopes_are_named);
  g_test_add_func ("/ground/a-click-lays-one-cell", test_a_click_lays_one_cell);
  g_test_add_func ("/ground/any-line-gives-ground-that-joins-and-stays-near-it",
                   test_any_line_gives_ground_that_joins_and_stays_near_it);
  return g_test_run ();
}
