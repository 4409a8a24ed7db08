#include "art/fixture.h"
#include "model/art/layout.h"
#include "model/art/search.h"
#include "model/art/terrains.h"
#include "model/art/tiles.h"
#include "model/art/uses.h"

#define TILE(id) FIND (FkTile, TILE, id)
#define GRID(id) FIND (FkLayer, LAYER, id)->grid

/* Tiles 1 to 6, of which 1 and 5 look alike, and two levels of a layer each. */
static FkDocument *
new_project (void)
{
  FkDocument *document = test_document_new ();
  for (guint seed = 0; seed < 6; seed++)
    test_add_tile (document, seed == 4 ? 0 : seed, 0);
  test_add_layer (document, test_add_level (document, "One", 3, 2), "12.\n.52");
  test_add_layer (document, test_add_level (document, "Two", 2, 1), ".2");
  test_paint_cell (document, 2, 0, 0, fk_cell (2, FK_FLIP_X));
  return document;
}

static void
assert_order (FkDocument *document, const char *expected)
{
  g_autoptr (GArray) sections = fk_tile_layout (document, FALSE, (int) strlen (expected));
  test_assert_grid_is (g_array_index (sections, FkTileSection, 0).grid, expected);
}

static void
assert_steps (const FkTile *tile, const char *expected)
{
  g_autoptr (GString) text = g_string_new ("");
  for (guint i = 0; i < tile->animation->len; i++) {
    const FkAnimationStep *step = fk_list_item (tile->animation, i);
    g_string_append_printf (text, "%s%u:%d", i > 0 ? " " : "", step->tile, step->ticks);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_replacing_reaches_all_levels_and_keeps_flips (void)
{
  g_autoptr (FkDocument) document = new_project ();
  fk_tiles_add_steps (document, 3, IDS (2, 3), 4);
  fk_tiles_add_steps (document, 4, IDS (2, 4), 4);
  ONE_STEP (fk_tiles_replace (document, IDS (2), 3));
  test_assert_grid_is (GRID (1), "13.\n.53");
  g_assert_cmphex (GRID (2)->cells[0], ==, fk_cell (3, FK_FLIP_X));
  assert_steps (TILE (4), "3:4 4:4");
  assert_steps (TILE (3), "2:4 3:4");
}

static void
test_deleting_hands_every_use_to_the_replacement (void)
{
  g_autoptr (FkDocument) document = new_project ();
  fk_tiles_add_steps (document, 4, IDS (2, 4), 4);
  fk_terrains_mark (document, fk_terrains_add_set (document, FK_TERRAIN_EDGES), 2, 0, 1);
  ONE_STEP (fk_tiles_delete (document, IDS (2, 5, 6), 6));
  assert_order (document, "1346");
  test_assert_grid_is (GRID (1), "16.\n.66");
  assert_steps (TILE (4), "6:4 4:4");
  g_assert_cmpuint (g_array_index (FIND (FkTerrain, TERRAIN, 1)->tiles, FkTerrainTile, 0).tile, ==, 6);
}

static void
test_deleting_without_a_replacement_leaves_no_trace (void)
{
  g_autoptr (FkDocument) document = new_project ();
  fk_tiles_add_steps (document, 4, IDS (2, 4), 4);
  fk_terrains_mark (document, fk_terrains_add_set (document, FK_TERRAIN_EDGES), 2, 0, 1);
  ONE_STEP (fk_tiles_delete (document, IDS (2), 0));
  g_assert_cmphex (GRID (2)->cells[0], ==, 0);
  assert_steps (TILE (4), "4:4");
  g_assert_cmpuint (FIND (FkTerrain, TERRAIN, 1)->tiles->len, ==, 0);
}

static void
test_duplicates_merge_unless_surface_animation_or_name_differ (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  for (int i = 0; i < 7; i++)
    test_add_tile (document, 0, i == 2 ? FK_SURFACE_SOLID : 0);
  test_add_layer (document, test_add_level (document, "One", 7, 1), "1234567");
  fk_tiles_add_steps (document, 4, IDS (4, 3), 2);
  fk_tiles_add_steps (document, 5, IDS (5, 3), 2);
  fk_edit_rename (document, FK_KIND_TILE, 6, "door");
  fk_edit_rename (document, FK_KIND_TILE, 7, "secret");
  ONE_STEP (g_assert_cmpuint (fk_tiles_merge_duplicates (document), ==, 3));
  test_assert_grid_is (GRID (1), "6634467");
}

static void
test_unused_tiles_go_but_not_steps_or_named_ones (void)
{
  g_autoptr (FkDocument) document = new_project ();
  FkId idle = fk_tiles_add (document, NULL);
  FkId its_step = fk_tiles_add (document, NULL);
  fk_tiles_add_steps (document, idle, IDS (idle, its_step), 1);
  fk_tiles_add_steps (document, 1, IDS (3), 1);
  fk_tiles_add_steps (document, 3, IDS (4), 1);
  fk_edit_rename (document, FK_KIND_TILE, 6, "key");
  ONE_STEP (g_assert_cmpuint (fk_tiles_remove_unused (document), ==, 2));
  assert_order (document, "123456");
}

static void
test_reordering_changes_no_level (void)
{
  g_autoptr (FkDocument) document = new_project ();
  ONE_STEP (fk_tiles_move (document, IDS (1, 6), 4));
  assert_order (document, "231645");
  ONE_STEP (fk_tiles_move (document, IDS (3, 2), 0));
  assert_order (document, "164532");

  guint64 revision = fk_document_revision (document);
  fk_tiles_move (document, IDS (3, 2), 0);
  fk_tiles_move (document, IDS (6, 4), 5);
  g_assert_cmpuint (fk_document_revision (document), ==, revision);
  test_assert_grid_is (GRID (1), "12.\n.52");
}

static void
test_a_duplicate_animates_as_itself_and_has_no_name (void)
{
  g_autoptr (FkDocument) document = new_project ();
  fk_tiles_add_steps (document, 2, IDS (2, 3), 4);
  fk_edit_rename (document, FK_KIND_TILE, 2, "flame");
  ONE_STEP (g_array_unref (fk_tiles_duplicate (document, IDS (2), NULL)));
  assert_steps (TILE (7), "7:4 3:4");
  g_assert_cmpstr (TILE (7)->name, ==, "");
  fk_edit_rename (document, FK_KIND_TILE, 7, " flame ");
  g_assert_cmpstr (TILE (7)->name, ==, "flame 2");
}

static void
test_the_tile_limit_is_held (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  FkId first = test_add_tile (document, 0, 0);
  for (int i = 1; i < FK_MAX_TILES; i++) {
    FkTile *copy = fk_record_copy (TILE (first));
    copy->record.id = 0;
    fk_document_add (document, copy);
  }
  g_autoptr (GError) error = NULL;
  g_assert_cmpuint (fk_tiles_add (document, &error), ==, 0);
  test_assert_error_says (error, "65535");
  g_assert_null (fk_tiles_duplicate (document, IDS (first), NULL));
  g_assert_cmpuint (fk_tiles_merge_duplicates (document), ==, FK_MAX_TILES - 1);
}

static void
test_touch_ups_change_only_what_they_reach (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  FkId tile = fk_tiles_add (document, NULL);
  ONE_STEP (fk_tiles_draw_line (document, tile, (FkPoint){ 3, -1 }, (FkPoint){ -1, 3 }, 5));
  ONE_STEP (fk_tiles_fill (document, tile, (FkPoint){ 0, 0 }, 7));
  ONE_STEP (fk_tiles_roll (document, tile, -1, 1));
  ONE_STEP (fk_tiles_flip (document, tile, FK_FLIP_X));
  g_autoptr (FkPicture) left = fk_picture_crop (TILE (tile)->picture, (FkArea){ 0, 0, 2, 4 });
  g_autoptr (FkPicture) expected = test_picture_of ("..\n7.\n7.\n5.");
  test_assert_pictures_equal ("touched-up", expected, left, NULL);
  g_assert_cmpuint (FK_PIXEL_AT (TILE (tile)->picture, 14, 1), ==, 5);
}

static void
test_steps_are_timed_moved_and_removed (void)
{
  g_autoptr (FkDocument) document = new_project ();
  ONE_STEP (fk_tiles_add_steps (document, 1, IDS (1, 2, 99, 3), 5));
  ONE_STEP (fk_tiles_time_steps (document, 1, 1, G_MAXUINT, 0));
  ONE_STEP (fk_tiles_move_step (document, 1, 0, 2));
  assert_steps (TILE (1), "2:1 3:1 1:5");
  ONE_STEP (fk_tiles_remove_steps (document, 1, 1, 1));
  assert_steps (TILE (1), "2:1 1:5");
}

static void
test_the_layout_follows_the_sheet_whatever_is_deleted_or_moved (void)
{
  g_autoptr (FkDocument) document = new_project ();
  FkSheet *sheet = fk_record_new (FK_KIND_SHEET);
  sheet->columns = 2;
  FkId sheet_id = fk_document_add (document, sheet);
  for (FkId id = 1; id <= 5; id++) {
    FkTile *tile = fk_record_copy (TILE (id));
    tile->sheet = sheet_id;
    tile->sheet_column = (int) (id - 1) % 2;
    tile->sheet_row = (int) (id - 1) / 2 % 2;
    fk_document_replace (document, tile);
  }
  fk_tiles_delete (document, IDS (2), 0);
  fk_tiles_move (document, IDS (4), 1);

  g_autoptr (GArray) sections = fk_tile_layout (document, TRUE, 3);
  g_assert_cmpuint (sections->len, ==, 2);
  test_assert_grid_is (g_array_index (sections, FkTileSection, 0).grid, "1.\n34");
  test_assert_grid_is (g_array_index (sections, FkTileSection, 1).grid, "65.");
}

static void
assert_sheet_order (FkDocument *document, FkId level, guint n_own, const char *expected)
{
  g_autoptr (GHashTable) own = g_hash_table_new (NULL, NULL);
  fk_level_collect_tiles (document, FIND (FkLevel, LEVEL, level), own);
  g_autoptr (GArray) sections = fk_tile_layout (document, TRUE, 3);
  g_assert_cmpuint (fk_tile_layout_put_first (sections, own), ==, n_own);
  g_autoptr (GString) order = g_string_new ("");
  for (guint i = 0; i < sections->len; i++)
    g_string_append_printf (order, "%u", g_array_index (sections, FkTileSection, i).sheet);
  g_assert_cmpstr (order->str, ==, expected);
}

static void
test_a_levels_own_sheets_come_first (void)
{
  g_autoptr (FkDocument) document = new_project ();
  for (FkId id = 1; id <= 4; id++) {
    FkTile *tile = fk_record_copy (TILE (id));
    tile->sheet = fk_document_add (document, fk_record_new (FK_KIND_SHEET));
    fk_document_replace (document, tile);
  }
  assert_sheet_order (document, 1, 3, "12034");
  assert_sheet_order (document, 2, 1, "21340");

  g_autoptr (GHashTable) selected = g_hash_table_new (NULL, NULL);
  g_hash_table_add (selected, GUINT_TO_POINTER (4));
  g_autoptr (GArray) sections = fk_tile_layout (document, TRUE, 3);
  fk_tile_layout_keep (sections, 1, selected);
  g_assert_cmpuint (sections->len, ==, 2);
  g_assert_cmpuint (g_array_index (sections, FkTileSection, 1).sheet, ==, 4);

  FkLevel *level = fk_edit_copy (document, FK_KIND_LEVEL, 2);
  fk_list_set (level->game_tiles, &fk_game_tile_schema, 0, &(FkGameTile){ 4, (char *) "" });
  fk_document_replace (document, level);
  assert_sheet_order (document, 2, 2, "24130");
}

static void
test_game_tiles_are_uses_and_keep_their_names (void)
{
  g_autoptr (FkDocument) document = new_project ();
  FkLevel *level = fk_edit_copy (document, FK_KIND_LEVEL, 2);
  fk_list_set (level->game_tiles, &fk_game_tile_schema, 0, &(FkGameTile){ 3, (char *) "", .over = 4 });
  fk_edit_replace (document, "List", level);
  fk_edit_rename (document, FK_KIND_TILE, 3, "door");

  g_autoptr (GArray) uses = fk_uses_find (document, FK_KIND_TILE, IDS (3, 4));
  g_assert_cmpuint (uses->len, ==, 1);
  FkUse use = g_array_index (uses, FkUseGroup, 0).first;
  g_assert_true (use.kind == FK_KIND_LEVEL && use.id == 2);
  g_assert_cmpuint (fk_tiles_remove_unused (document), ==, 1);
  g_assert_null (TILE (6));

  ONE_STEP (fk_tiles_delete (document, IDS (3), 1));
  ONE_STEP (fk_tiles_delete (document, IDS (4), 0));
  const FkGameTile *listed = fk_list_item (FIND (FkLevel, LEVEL, 2)->game_tiles, 0);
  g_assert_true (listed->tile == 1 && listed->over == 0);
  g_assert_cmpstr (listed->name, ==, "door");

  ONE_STEP (fk_tiles_delete (document, IDS (1), 0));
  g_assert_cmpuint (FIND (FkLevel, LEVEL, 2)->game_tiles->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiles/a-levels-own-sheets-come-first", test_a_levels_own_sheets_come_first);
  g_test_add_func ("/tiles/game-tiles-are-uses-and-keep-their-names",
                   test_game_tiles_are_uses_and_keep_their_names);
  g_test_add_func ("/tiles/replacing-reaches-all-levels-and-keeps-flips",
                   test_replacing_reaches_all_levels_and_keeps_flips);
  g_test_add_func ("/tiles/deleting-hands-every-use-to-the-replacement",
                   test_deleting_hands_every_use_to_the_replacement);
  g_test_add_func ("/tiles/deleting-without-a-replacement-leaves-no-trace",
                   test_deleting_without_a_replacement_leaves_no_trace);
  g_test_add_func ("/tiles/duplicates-merge-unless-surface-animation-or-name-differ",
                   test_duplicates_merge_unless_surface_animation_or_name_differ);
  g_test_add_func ("/tiles/unused-tiles-go-but-not-steps-or-named-ones",
                   test_unused_tiles_go_but_not_steps_or_named_ones);
  g_test_add_func ("/tiles/reordering-changes-no-level", test_reordering_changes_no_level);
  g_test_add_func ("/tiles/a-duplicate-animates-as-itself-and-has-no-name",
                   test_a_duplicate_animates_as_itself_and_has_no_name);
  g_test_add_func ("/tiles/the-tile-limit-is-held", test_the_tile_limit_is_held);
  g_test_add_func ("/tiles/touch-ups-change-only-what-they-reach",
                   test_touch_ups_change_only_what_they_reach);
  g_test_add_func ("/tiles/steps-are-timed-moved-and-removed", test_steps_are_timed_moved_and_removed);
  g_test_add_func ("/tiles/the-layout-follows-the-sheet-whatever-is-deleted-or-moved",
                   test_the_layout_follows_the_sheet_whatever_is_deleted_or_moved);
  return g_test_run ();
}
