#include "art/fixture.h"
#include "model/art/terrains.h"
#include "model/paint/terrain.h"

#define SET FIND (FkTerrain, TERRAIN, 1)

static FkDocument *
new_project (FkTerrainMatch match)
{
  FkDocument *document = test_document_new ();
  for (guint seed = 0; seed < 9; seed++)
    test_add_tile (document, seed, 0);
  test_add_layer (document, test_add_level (document, "One", 5, 4), NULL);
  fk_terrains_add_set (document, match);
  return document;
}

/* Clockwise from the top, or "" if the tile is not in the set. */
static void
assert_marks (FkDocument *document, FkId tile, const char *expected)
{
  g_autoptr (GString) text = g_string_new ("");
  for (guint i = 0; i < SET->tiles->len; i++) {
    const FkTerrainTile *marks = fk_list_item (SET->tiles, i);
    for (guint point = 0; marks->tile == tile && point < marks->points->len; point++)
      g_string_append_printf (text, "%d", g_array_index (marks->points, int, point));
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_a_marked_patch_is_enough_for_the_brush (void)
{
  g_autoptr (FkDocument) document = new_project (FK_TERRAIN_CORNERS);
  g_autoptr (FkGrid) block = fk_grid_new (3, 3);
  for (FkId i = 0; i < 9; i++)
    block->cells[i] = i + 1;
  ONE_STEP (fk_terrains_mark_patch (document, 1, block, 1));
  assert_marks (document, 1, "00010000");
  assert_marks (document, 8, "01000001");

  FkPaintContext context = { document, 1 };
  FkTerrainBrush brush = { 1, 1, .whole_cells = TRUE };
  g_autoptr (FkPatch) patch = fk_tool_terrain (&context, &brush, (FkPoint){ 24, 24 }, (FkPoint){ 40, 24 });
  g_assert_true (fk_patch_apply (patch, &context, "Paint", NULL));
  test_assert_grid_is (FIND (FkLayer, LAYER, 1)->grid, "1223.\n4556.\n7889.\n.....");
}

static void
test_a_tile_leaves_the_set_with_its_last_mark (void)
{
  g_autoptr (FkDocument) document = new_project (FK_TERRAIN_MIXED);
  ONE_STEP (fk_terrains_mark (document, 1, 4, 2, 1));
  assert_marks (document, 4, "00100000");
  ONE_STEP (fk_terrains_mark (document, 1, 4, 2, 0));
  assert_marks (document, 4, "");
}

static void
test_removing_a_terrain_renumbers_the_later_ones (void)
{
  g_autoptr (FkDocument) document = new_project (FK_TERRAIN_MIXED);
  ONE_STEP (fk_terrains_add (document, 1, NULL));
  fk_terrains_add (document, 1, NULL);
  ONE_STEP (fk_terrains_rename (document, 1, 3, "Lava"));
  for (int terrain = 1; terrain <= 3; terrain++)
    fk_terrains_mark (document, 1, 1, terrain, terrain);
  ONE_STEP (fk_terrains_remove (document, 1, 2));
  assert_marks (document, 1, "01020000");
  g_assert_cmpstrv (SET->terrains, ((const char *[]){ "Terrain 1", "Lava", NULL }));
}

static void
test_a_new_kind_clears_the_points_that_it_lacks (void)
{
  g_autoptr (FkDocument) document = new_project (FK_TERRAIN_MIXED);
  fk_terrains_mark (document, 1, 1, 0, 1);
  fk_terrains_mark (document, 1, 1, 1, 1);
  fk_terrains_mark (document, 1, 2, 7, 1);
  ONE_STEP (fk_terrains_set_match (document, 1, FK_TERRAIN_EDGES));
  assert_marks (document, 1, "10000000");
  assert_marks (document, 2, "");
}

static void
test_a_pixel_belongs_to_its_nearest_point (void)
{
  g_assert_cmpint (fk_terrain_point_at (FK_TERRAIN_CORNERS, 8, 7), ==, 1);
  g_assert_cmpint (fk_terrain_point_at (FK_TERRAIN_CORNERS, 7, 8), ==, 5);
  g_assert_cmpint (fk_terrain_point_at (FK_TERRAIN_EDGES, 7, 1), ==, 0);
  g_assert_cmpint (fk_terrain_point_at (FK_TERRAIN_EDGES, 1, 9), ==, 6);
  g_assert_cmpint (fk_terrain_point_at (FK_TERRAIN_MIXED, 15, 15), ==, 3);
  g_assert_cmpint (fk_terrain_point_at (FK_TERRAIN_MIXED, 8, 15), ==, 4);
  g_assert_cmpint (fk_terrain_point_at (FK_TERRAIN_MIXED, 8, 8), ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/terrains/a-marked-patch-is-enough-for-the-brush",
                   test_a_marked_patch_is_enough_for_the_brush);
  g_test_add_func ("/terrains/a-tile-leaves-the-set-with-its-last-mark",
                   test_a_tile_leaves_the_set_with_its_last_mark);
  g_test_add_func ("/terrains/removing-a-terrain-renumbers-the-later-ones",
                   test_removing_a_terrain_renumbers_the_later_ones);
  g_test_add_func ("/terrains/a-new-kind-clears-the-points-that-it-lacks",
                   test_a_new_kind_clears_the_points_that_it_lacks);
  g_test_add_func ("/terrains/a-pixel-belongs-to-its-nearest-point",
                   test_a_pixel_belongs_to_its_nearest_point);
  return g_test_run ();
}
