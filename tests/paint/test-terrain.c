#include "model/paint/stamp.h"
#include "model/paint/terrain-set.h"
#include "model/paint/terrain.h"
#include "paint/scene.h"

static FkTerrain *
set_new (FkTerrainMatch match)
{
  FkTerrain *set = fk_record_new (FK_KIND_TERRAIN);
  set->match = (int) match;
  g_strfreev (set->terrains);
  set->terrains = g_strsplit ("water sand grass", " ", -1);
  return set;
}

/* Each bit of `points`, from the top edge on, chooses between two terrains. */
static void
add_tile (Scene *scene, FkTerrain *set, int points, int on, int off)
{
  FkTerrainTile *tile = fk_list_append (set->tiles, &fk_terrain_tile_schema);
  tile->tile = test_add_tile (scene->context.document, set->tiles->len, 0);
  for (int point = 0; point < FK_TERRAIN_POINTS; point++)
    g_array_append_vals (tile->points, points >> point & 1 ? &on : &off, 1);
}

/* Four bits, spread out to every other one. */
static int
alternate (int bits)
{
  return (bits & 1) | (bits & 2) << 1 | (bits & 4) << 2 | (bits & 8) << 3;
}

/* Tiles 1 to f, whose bits are the corners or edges that have terrain 1, clockwise. */
static FkTerrainBrush
add_full_set (Scene *scene, FkTerrainMatch match)
{
  FkTerrain *set = set_new (match);
  for (int bits = 1; bits < 16; bits++)
    add_tile (scene, set, alternate (bits) << (match == FK_TERRAIN_CORNERS), 1, 0);
  return (FkTerrainBrush){ fk_document_add (scene->context.document, set), 1 };
}

static void
drag (Scene *scene, const FkTerrainBrush *brush, int x, int y, int to_x, int to_y)
{
  scene_apply (scene, fk_tool_terrain (&scene->context, brush, (FkPoint){ x, y }, (FkPoint){ to_x, to_y }));
}

static void
click (Scene *scene, const FkTerrainBrush *brush, int x, int y)
{
  drag (scene, brush, x, y, x, y);
}

static FkTerrainMarks
marks_at (const Scene *scene, const FkTerrainSet *set, int x, int y)
{
  FkTerrainMarks marks;
  fk_terrain_set_read (set, FK_CELL_AT (fk_paint_context_grid (&scene->context), x, y), &marks);
  return marks;
}

static void
assert_no_seams (const Scene *scene, const FkTerrainSet *set)
{
  FkArea area = fk_paint_context_area (&scene->context);
  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      for (int i = 0; i < 3; i++) {
        FkTerrainMarks here = marks_at (scene, set, x, y);
        if (x + 1 < area.width)
          g_assert_cmpint (here.at[1 + i], ==, marks_at (scene, set, x + 1, y).at[7 - i]);
        if (y + 1 < area.height)
          g_assert_cmpint (here.at[3 + i], ==, marks_at (scene, set, x, y + 1).at[(9 - i) % 8]);
      }
}

static Scene
square_scene_new (int size)
{
  Scene scene = scene_new_bare (".");
  scene.level = test_add_level (scene.context.document, "Square", size, size);
  scene.context.layer = test_add_layer (scene.context.document, scene.level, NULL);
  return scene;
}

static void
fill_with (Scene *scene, FkCell cell)
{
  for (int y = 0; y < fk_paint_context_area (&scene->context).height; y++)
    for (int x = 0; x < fk_paint_context_area (&scene->context).width; x++)
      test_paint_cell (scene->context.document, scene->context.layer, x, y, cell);
}

static void
test_corners_grow_and_are_taken_away_again (void)
{
  g_auto (Scene) scene = scene_new_bare ("....\n....\n....");
  FkTerrainBrush brush = add_full_set (&scene, FK_TERRAIN_CORNERS);
  click (&scene, &brush, 18, 14);
  assert_layer (&scene, "24..\n18..\n....");
  drag (&scene, &brush, 18, 14, 47, 15);
  assert_layer (&scene, "2664\n1998\n....");
  brush.terrain = 0;
  drag (&scene, &brush, 16, 16, 32, 16);
  assert_layer (&scene, "..24\n..18\n....");
}

static void
test_a_whole_cell_gets_a_rim (void)
{
  g_auto (Scene) scene = scene_new_bare ("...\n...\n...");
  FkTerrainBrush brush = add_full_set (&scene, FK_TERRAIN_CORNERS);
  brush.whole_cells = TRUE;
  click (&scene, &brush, 17, 30);
  assert_layer (&scene, "264\n3fc\n198");
}

static void
test_a_drag_in_an_edge_set_takes_only_the_edges_that_it_crosses (void)
{
  g_auto (Scene) scene = scene_new_bare ("....\n....\n....");
  FkTerrainBrush brush = add_full_set (&scene, FK_TERRAIN_EDGES);
  drag (&scene, &brush, 8, 17, 56, 17);
  assert_layer (&scene, "....\n2aa8\n....");
  click (&scene, &brush, 24, 30);
  assert_layer (&scene, "....\n2ea8\n.1..");
}

static void
test_the_brush_keeps_to_the_level_and_the_selection (void)
{
  g_auto (Scene) scene = scene_new_bare ("..\n..");
  FkTerrainBrush brush = add_full_set (&scene, FK_TERRAIN_CORNERS);
  click (&scene, &brush, -3, -3);
  click (&scene, &brush, -300, 9000);
  scene_select (&scene, fk_region_new_rectangle ((FkArea){ 0, 1, 2, 1 }));
  click (&scene, &brush, 16, 16);
  assert_layer (&scene, "8.\n18");
}

static void
test_a_flipped_cell_is_read_as_it_shows (void)
{
  g_auto (Scene) scene = scene_new_bare (".");
  FkTerrainBrush brush = add_full_set (&scene, FK_TERRAIN_EDGES);
  g_autoptr (FkTerrainSet) set =
      fk_terrain_set_new (fk_document_find (scene.context.document, FK_KIND_TERRAIN, brush.set));
  for (FkFlips flips = 0; flips < 8; flips++)
    for (int edge = 0; edge < 4; edge++) {
      g_autoptr (FkGrid) places = fk_grid_new (3, 3);
      FK_CELL_AT (places, fk_terrain_places[2 * edge].x, fk_terrain_places[2 * edge].y) = 1;
      g_autoptr (FkGrid) shown = fk_stamp_flip (places, flips);
      FkTerrainMarks marks;
      g_assert_true (fk_terrain_set_read (set, fk_cell (1U << edge, flips), &marks));
      for (int point = 0; point < FK_TERRAIN_POINTS; point++)
        g_assert_cmpuint (
            marks.at[point], ==,
            fk_cell_tile (FK_CELL_AT (shown, fk_terrain_places[point].x, fk_terrain_places[point].y)));
    }
}

static void
test_a_missing_transition_goes_through_the_terrain_between (void)
{
  g_auto (Scene) scene = square_scene_new (8);
  FkTerrain *record = set_new (FK_TERRAIN_CORNERS);
  for (int bits = 0; bits < 32; bits++)
    add_tile (&scene, record, alternate (bits % 16) << 1, 2, bits < 16 ? 3 : 1);
  g_autoptr (FkTerrainSet) set = fk_terrain_set_new (record);
  FkTerrainBrush water = { fk_document_add (scene.context.document, record), 1 };
  fill_with (&scene, 1);

  click (&scene, &water, 64, 64);
  assert_no_seams (&scene, set);
  for (int x = 4; x < 8; x++)
    g_assert_cmpint (marks_at (&scene, set, x, 4).at[7], ==, MIN (x - 3, 3));
}

static void
test_terrains_that_never_meet_do_not_flood_the_level (void)
{
  g_auto (Scene) scene = square_scene_new (4);
  FkTerrain *set = set_new (FK_TERRAIN_CORNERS);
  add_tile (&scene, set, 0, 0, 1);
  add_tile (&scene, set, 0, 0, 2);
  FkTerrainBrush sand = { fk_document_add (scene.context.document, set), 2 };
  fill_with (&scene, 1);
  click (&scene, &sand, 32, 32);
  assert_layer (&scene, "1111\n1221\n1221\n1111");
}

/* The well-known 47 tiles, in which a corner has the terrain only if both of its edges do. */
static void
test_a_mixed_set_with_gaps_still_joins (void)
{
  g_auto (Scene) scene = square_scene_new (12);
  FkTerrain *record = set_new (FK_TERRAIN_MIXED);
  for (int points = 1; points < 256; points++) {
    int flanked = (points << 1) & (points >> 1 | points << 7);
    if ((points & 0xaa & ~flanked) == 0)
      add_tile (&scene, record, points, 1, 0);
  }
  g_assert_cmpuint (record->tiles->len, ==, 47 - 1);
  g_autoptr (FkTerrainSet) set = fk_terrain_set_new (record);
  FkTerrainBrush brush = { fk_document_add (scene.context.document, record) };

  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  for (int round = 0; round < 300; round++) {
    FkPoint cell = { g_rand_int_range (random, 0, 12), g_rand_int_range (random, 0, 12) };
    int point = g_rand_int_range (random, 0, FK_TERRAIN_POINTS);
    brush.terrain = g_rand_int_range (random, 0, 3) > 0;
    brush.whole_cells = g_rand_int_range (random, 0, 4) == 0;
    brush.seed = g_rand_int (random);
    click (&scene, &brush, cell.x * 16 + fk_terrain_places[point].x * 15 / 2,
           cell.y * 16 + fk_terrain_places[point].y * 15 / 2);
    g_assert_cmpint (marks_at (&scene, set, cell.x, cell.y).at[point], ==, brush.terrain);
    assert_no_seams (&scene, set);
  }
}

static void
test_variations_are_mixed_and_then_left_alone (void)
{
  g_auto (Scene) scene = square_scene_new (8);
  FkTerrain *set = set_new (FK_TERRAIN_CORNERS);
  add_tile (&scene, set, 0, 0, 1);
  add_tile (&scene, set, 0, 0, 1);
  FkTerrainBrush brush = { fk_document_add (scene.context.document, set), 1 };
  drag (&scene, &brush, 0, 16, 128, 16);
  int seconds = 0;
  for (int i = 0; i < 16; i++)
    seconds += fk_paint_context_grid (&scene.context)->cells[i] == 2;
  g_assert_true (seconds > 0 && seconds < 16);

  guint64 revision = fk_document_revision (scene.context.document);
  brush.seed++;
  drag (&scene, &brush, 0, 16, 128, 16);
  g_assert_cmpuint (fk_document_revision (scene.context.document), ==, revision);
}

static int
picked_at (const Scene *scene, FkId set, int x, int y)
{
  FkTerrainBrush brush = { set, 3 };
  fk_terrain_brush_pick (&brush, &scene->context, (FkPoint){ x, y });
  g_assert_cmpuint (brush.set, ==, set);
  return brush.terrain;
}

static void
test_a_pick_takes_the_terrain_under_the_pointer (void)
{
  g_auto (Scene) scene = scene_new_bare ("1.");
  FkTerrain *shore = set_new (FK_TERRAIN_CORNERS);
  add_tile (&scene, shore, alternate (3) << 1, 1, 2);
  FkTerrain *twin = fk_record_copy (shore);
  FkId sets[] = { fk_document_add (scene.context.document, shore),
                  fk_document_add (scene.context.document, twin) };
  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++) {
    g_assert_cmpint (picked_at (&scene, sets[i], 14, 2), ==, 1);
    g_assert_cmpint (picked_at (&scene, sets[i], 2, 2), ==, 2);
    g_assert_cmpint (picked_at (&scene, sets[i], 18, 2), ==, 0);
    g_assert_cmpint (picked_at (&scene, sets[i], -1, 2), ==, 3);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/terrain/corners-grow-and-are-taken-away-again",
                   test_corners_grow_and_are_taken_away_again);
  g_test_add_func ("/terrain/a-whole-cell-gets-a-rim", test_a_whole_cell_gets_a_rim);
  g_test_add_func ("/terrain/a-drag-in-an-edge-set-takes-only-the-edges-that-it-crosses",
                   test_a_drag_in_an_edge_set_takes_only_the_edges_that_it_crosses);
  g_test_add_func ("/terrain/the-brush-keeps-to-the-level-and-the-selection",
                   test_the_brush_keeps_to_the_level_and_the_selection);
  g_test_add_func ("/terrain/a-flipped-cell-is-read-as-it-shows", test_a_flipped_cell_is_read_as_it_shows);
  g_test_add_func ("/terrain/a-missing-transition-goes-through-the-terrain-between",
                   test_a_missing_transition_goes_through_the_terrain_between);
  g_test_add_func ("/terrain/terrains-that-never-meet-do-not-flood-the-level",
                   test_terrains_that_never_meet_do_not_flood_the_level);
  g_test_add_func ("/terrain/a-mixed-set-with-gaps-still-joins", test_a_mixed_set_with_gaps_still_joins);
  g_test_add_func ("/terrain/variations-are-mixed-and-then-left-alone",
                   test_variations_are_mixed_and_then_left_alone);
  g_test_add_func ("/terrain/a-pick-takes-the-terrain-under-the-pointer",
                   test_a_pick_takes_the_terrain_under_the_pointer);
  return g_test_run ();
}
