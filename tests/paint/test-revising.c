/* Moving, flipping and erasing several layers with their objects, and inserting and deleting columns and
 * rows. */
#include "model/art/edit.h"
#include "model/paint/levels.h"
#include "model/paint/splice.h"
#include "model/paint/stamp.h"
#include "paint/village.h"

static const char hill[] = "........\n"
                           "........\n"
                           ".12.....\n"
                           "33333333";
static const char hut[] = "........\n"
                          ".4......\n"
                          "........\n"
                          ".......5";

static FkId
add_coin (const Village *village, int x, int y)
{
  return test_add_placement (village->document, village->level, village->coin, x, y);
}

static void
set_layer (const Village *village, FkId id, FkLayerRole role, gboolean locked)
{
  FkLayer *layer = fk_edit_copy (village->document, FK_KIND_LAYER, id);
  layer->role = (int) role;
  layer->locked = locked;
  fk_edit_replace (village->document, "Layer", layer);
}

static void
test_a_hill_moves_with_all_that_is_on_it (void)
{
  g_auto (Village) village = village_new (hill, hut);
  FkId on_it = add_coin (&village, 32, 16);
  FkId beside = add_coin (&village, 41, 16); /* its middle is just outside */
  FkId pointer = village_add_area (&village, (FkArea){ 96, 0 });
  FkId small = village_add_area (&village, (FkArea){ 16, 16, 32, 16 });
  FkId large = village_add_area (&village, (FkArea){ 0, 0, 64, 64 });
  village_add_to_path (&village, on_it, 40, -8);
  village_set (&village, pointer, "goal", 20, 30);
  village_set (&village, small, "goal", 100, 30);
  village_set (&village, small, "next", (int) beside, 0);
  village_set_start (&village, 24, 32);
  g_autoptr (FkDocument) before = fk_document_snapshot (village.document);

  FkScope scope = village_scope (&village, 1, 1, 2, 2);
  g_assert_true (fk_scope_move (&scope, (FkPoint){ 4, -1 }, NULL));
  assert_cells (&village, village.ground, "........\n.....12.\n........\n33333333");
  assert_cells (&village, village.front, ".....4..\n........\n........\n.......5");
  assert_object (&village, on_it, "96,0 >40,-8");
  assert_object (&village, beside, "41,16");
  assert_object (&village, pointer, "96,0 goal=84,14");
  assert_object (&village, small, "80,0 32x16 goal=100,30 next=2,0");
  assert_object (&village, large, "0,0 64x64");
  assert_start (&village, 88, 16);

  g_assert_true (fk_document_undo (village.document));
  g_assert_true (fk_document_equal (village.document, before));
}

static void
test_a_scope_takes_only_its_layers (void)
{
  g_auto (Village) village = village_new (hill, hut);
  FkDocument *document = village.document;
  FkId coin = add_coin (&village, 32, 16);
  FkScope scope = village_scope (&village, 0, 0, 4, 3);
  scope.layers = IDS (village.front);
  scope.objects = FALSE;
  g_assert_true (fk_scope_move (&scope, (FkPoint){ 1, 0 }, NULL));
  assert_cells (&village, village.ground, hill);
  assert_cells (&village, village.front, "........\n..4.....\n........\n.......5");
  assert_object (&village, coin, "32,16");

  set_layer (&village, village.front, FK_LAYER_FOREGROUND, TRUE);
  REFUSED (fk_scope_move (&scope, (FkPoint){ 1, 0 }, &error), "\"Front\" is locked");
  REFUSED (fk_scope_erase (&scope, &error), "\"Front\" is locked");

  /* "All" leaves out a locked layer, and one that scrolls at its own pace. */
  set_layer (&village, village.ground, FK_LAYER_PARALLAX, FALSE);
  scope = village_scope (&village, 0, 0, 4, 3);
  g_assert_true (fk_scope_erase (&scope, NULL));
  assert_cells (&village, village.ground, hill);
  assert_cells (&village, village.front, "........\n..4.....\n........\n.......5");
  g_assert_null (village_object (&village, coin));
}

static void
test_a_flip_mirrors_paths_points_and_facing (void)
{
  g_auto (Village) village = village_new (hill, hut);
  FkId coin = add_coin (&village, 18, 16);
  FkId area = village_add_area (&village, (FkArea){ 16, 20, 24, 8 });
  village_add_to_path (&village, coin, 20, -8);
  village_set (&village, area, "goal", 16, 20);
  village_set_start (&village, 24, 48);
  g_autoptr (FkDocument) before = fk_document_snapshot (village.document);

  FkScope scope = village_scope (&village, 1, 1, 3, 2);
  g_assert_true (fk_scope_flip (&scope, FK_FLIP_X, NULL));
  assert_cells (&village, village.ground, "........\n........\n..21....\n33333333");
  const FkLayer *front = fk_document_find (village.document, FK_KIND_LAYER, village.front);
  g_assert_cmphex (FK_CELL_AT (front->grid, 3, 1), ==, fk_cell (4, FK_FLIP_X));
  assert_object (&village, coin, "46,16 mirrored >-20,-8");
  assert_object (&village, area, "40,20 24x8 goal=63,20");
  assert_start (&village, 56, 48);
  g_assert_true (fk_scope_flip (&scope, FK_FLIP_X, NULL));
  g_assert_true (fk_document_equal (village.document, before));

  g_assert_true (fk_scope_flip (&scope, FK_FLIP_Y, NULL));
  assert_object (&village, coin, "18,32 >20,8");
  assert_object (&village, area, "16,36 24x8 goal=16,43");
  fk_document_undo (village.document);

  g_assert_true (fk_scope_flip (&scope, FK_TURN_RIGHT, NULL));
  assert_cells (&village, village.ground, "........\n.1......\n.2......\n33333333");
  assert_object (&village, coin, "32,18 >8,20");
  assert_object (&village, area, "36,16 8x24 goal=43,16");
  g_autoptr (FkRegion) turned = fk_region_flip (village.region, FK_TURN_RIGHT);
  g_assert_true (fk_region_contains (turned, 2, 3) && !fk_region_contains (turned, 3, 2));
}

static void
test_a_flip_mirrors_where_an_object_spawns (void)
{
  g_auto (Village) village = village_new (hill, hut);
  FkId coin = add_coin (&village, 18, 16);
  FkPlacement *copy = fk_edit_copy (village.document, FK_KIND_PLACEMENT, coin);
  FkRule *rule = fk_list_append (copy->rules, &fk_rule_schema);
  FkAction *spawn = fk_list_append (rule->actions, &fk_action_schema);
  spawn->verb = FK_DO_SPAWN;
  spawn->type = village.coin;
  spawn->x = 20;
  spawn->y = -8;
  fk_edit_replace (village.document, "Rule", copy);

  static const struct {
    FkFlips flips;
    int x, y;
  } cases[] = { { FK_FLIP_X, -20, -8 }, { FK_FLIP_Y, 20, 8 }, { FK_TURN_RIGHT, 8, 20 } };
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    FkScope scope = village_scope (&village, 1, 1, 3, 2);
    g_assert_true (fk_scope_flip (&scope, cases[i].flips, NULL));
    const FkPlacement *flipped = fk_document_find (village.document, FK_KIND_PLACEMENT, coin);
    const FkAction *action = fk_list_item (g_array_index (flipped->rules, FkRule, 0).actions, 0);
    g_assert_cmpint (action->x, ==, cases[i].x);
    g_assert_cmpint (action->y, ==, cases[i].y);
    fk_document_undo (village.document);
  }
}

static void
test_a_gradient_follows_only_what_it_belongs_to (void)
{
  g_auto (Village) village = village_new ("19..\n....\n....\n....", NULL);
  village_make_lava (&village);
  village_add_gradient (&village, 16, 0, 20); /* the pool's */
  village_add_gradient (&village, 0, 4, 60);  /* the sky's */

  FkScope scope = village_scope (&village, 0, 0, 2, 1);
  g_assert_true (fk_scope_move (&scope, (FkPoint){ 0, 1 }, NULL));
  assert_stops (&village, 0, "16 36");
  assert_stops (&village, 1, "4 60");

  scope = village_scope (&village, 0, 0, 4, 2);
  g_assert_true (fk_scope_move (&scope, (FkPoint){ 0, 1 }, NULL));
  assert_stops (&village, 0, "32 52");
  assert_stops (&village, 1, "20 60");

  fk_document_begin (village.document, "Another pool");
  test_paint_cell (village.document, village.ground, 3, 3, 9);
  fk_document_commit (village.document);
  scope = village_scope (&village, 0, 2, 2, 1);
  g_assert_true (fk_scope_move (&scope, (FkPoint){ 0, -1 }, NULL));
  assert_stops (&village, 0, "32 52");
}

static void
test_columns_stretch_what_lies_across_them (void)
{
  g_auto (Village) village = village_new (hill, hut);
  FkDocument *document = village.document;
  FkId left = add_coin (&village, 16, 0);
  FkId right = add_coin (&village, 64, 0);
  FkId across = village_add_area (&village, (FkArea){ 20, 0, 40, 16 });
  FkId up_to = village_add_area (&village, (FkArea){ 0, 0, 32, 16 });
  village_add_to_path (&village, left, 4, 8);
  village_add_to_path (&village, left, 48, 0);
  village_add_to_path (&village, right, -60, 0);
  village_set (&village, up_to, "goal", 32, 5);
  village_set_start (&village, 100, 48);
  g_autoptr (FkDocument) before = fk_document_snapshot (document);

  g_assert_true (fk_level_insert (document, village.level, FK_COLUMNS, 2, 2, FK_INSERT_EMPTY, NULL));
  assert_cells (&village, village.ground, "..........\n..........\n.1..2.....\n33..333333");
  assert_object (&village, left, "16,0 >4,8 >80,0");
  assert_object (&village, right, "96,0 >-92,0");
  assert_object (&village, across, "20,0 72x16");
  assert_object (&village, up_to, "0,0 32x16 goal=64,5");
  assert_start (&village, 132, 48);
  g_assert_true (fk_level_remove (document, village.level, FK_COLUMNS, 2, 2, NULL));
  g_assert_true (fk_document_equal (document, before));

  g_assert_true (fk_level_insert (document, village.level, FK_COLUMNS, 2, 2, FK_INSERT_REPEAT, NULL));
  assert_cells (&village, village.ground, "..........\n..........\n.1112.....\n3333333333");
  g_assert_true (fk_level_insert (document, village.level, FK_COLUMNS, 10, 1, FK_INSERT_REPEAT, NULL));
  assert_cells (&village, village.front, "...........\n.4.........\n...........\n.........55");

  REFUSED (fk_level_insert (document, village.level, FK_COLUMNS, 0, 2040, FK_INSERT_EMPTY, &error),
           "2051 by 4");
  REFUSED (fk_level_remove (document, village.level, FK_ROWS, -1, 9, &error), "whole of level");
}

static void
test_inserted_columns_continue_a_backdrops_pattern (void)
{
  g_auto (Village) village = village_new ("123123123\n456456456\n..7......\n888888888", NULL);
  FkDocument *document = village.document;
  g_assert_true (fk_level_insert (document, village.level, FK_COLUMNS, 5, 6, FK_INSERT_REPEAT, NULL));
  assert_cells (&village, village.ground,
                "123123123123123\n456456456456456\n..7............\n888888888888888");

  FkTile *solid = fk_record_copy (fk_document_find (document, FK_KIND_TILE, 8));
  solid->surface = FK_SURFACE_SOLID;
  fk_edit_replace (document, "Edit", solid);
  g_assert_true (fk_level_insert (document, village.level, FK_COLUMNS, 1, 3, FK_INSERT_REPEAT, NULL));
  assert_cells (&village, village.ground,
                "111123123123123123\n444456456456456456\n.....7............\n888888888888888888");
}

static void
test_rows_that_go_take_their_objects (void)
{
  g_auto (Village) village = village_new (hill, hut);
  FkId doomed = add_coin (&village, 16, 20);
  FkId below = add_coin (&village, 16, 48);
  FkId tall = village_add_area (&village, (FkArea){ 0, 8, 16, 32 });
  village_add_to_path (&village, below, 0, -30);
  village_set (&village, tall, "next", (int) doomed, 0);
  village_add_gradient (&village, 0, 4, 60);
  village_set_start (&village, 100, 48);

  g_assert_true (fk_level_remove (village.document, village.level, FK_ROWS, 1, 1, NULL));
  assert_cells (&village, village.ground, "........\n.12.....\n33333333");
  g_assert_null (village_object (&village, doomed));
  assert_object (&village, below, "16,32 >0,-24");
  assert_object (&village, tall, "0,8 16x16 next=0,0");
  assert_stops (&village, 0, "4 44");
  assert_start (&village, 100, 32);

  /* What stands on the cut stays above it. */
  g_assert_true (fk_level_insert (village.document, village.level, FK_ROWS, 2, 3, FK_INSERT_EMPTY, NULL));
  assert_start (&village, 100, 32);
  assert_stops (&village, 0, "4 92");
  g_assert_true (fk_document_undo (village.document) && fk_document_undo (village.document));
  g_assert_false (fk_document_undo (village.document));
}

static void
test_a_parallax_layer_goes_on_without_a_seam (void)
{
  /* At half pace, 25 of its 30 columns are seen. */
  g_auto (Village) village = village_new ("1231231231231231231231231.....", "4............................5");
  set_layer (&village, village.ground, FK_LAYER_PARALLAX, FALSE);
  g_assert_true (fk_level_insert (village.document, village.level, FK_COLUMNS, 10, 4, FK_INSERT_EMPTY, NULL));
  assert_cells (&village, village.ground, "123123123123123123123123123.......");
  assert_cells (&village, village.front, "4................................5");

  g_assert_true (fk_level_resize (village.document, village.level, 36, 1, FK_ANCHOR_RIGHT, NULL));
  assert_cells (&village, village.ground, "3123123123123123123123123123........");
  g_assert_true (fk_level_remove (village.document, village.level, FK_COLUMNS, 5, 4, NULL));
  assert_cells (&village, village.ground, "3123123123123123123123123123....");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/revising/a-hill-moves-with-all-that-is-on-it", test_a_hill_moves_with_all_that_is_on_it);
  g_test_add_func ("/revising/a-scope-takes-only-its-layers", test_a_scope_takes_only_its_layers);
  g_test_add_func ("/revising/a-flip-mirrors-paths-points-and-facing",
                   test_a_flip_mirrors_paths_points_and_facing);
  g_test_add_func ("/revising/a-flip-mirrors-where-an-object-spawns",
                   test_a_flip_mirrors_where_an_object_spawns);
  g_test_add_func ("/revising/a-gradient-follows-only-what-it-belongs-to",
                   test_a_gradient_follows_only_what_it_belongs_to);
  g_test_add_func ("/revising/columns-stretch-what-lies-across-them",
                   test_columns_stretch_what_lies_across_them);
  g_test_add_func ("/revising/rows-that-go-take-their-objects", test_rows_that_go_take_their_objects);
  g_test_add_func ("/revising/a-parallax-layer-goes-on-without-a-seam",
                   test_a_parallax_layer_goes_on_without_a_seam);
  g_test_add_func ("/revising/inserted-columns-continue-a-backdrops-pattern",
                   test_inserted_columns_continue_a_backdrops_pattern);
  return g_test_run ();
}
