/* Each ready-made part is placed as the editor does it, and then played. */
#include "engine/field.h"
#include "engine/reference.h"
#include "model/art/edit.h"
#include "model/paint/levels.h"
#include "model/paint/placements.h"
#include "model/rules/counters.h"
#include "model/rules/effects.h"
#include "model/rules/ready-made.h"
#include "support/support.h"

enum { LEVEL = 1, GROUND = 1, WALL_COLUMN = 20, WALL_X = WALL_COLUMN * FK_TILE_SIZE };

static FkDocument *
walled_field_new (void)
{
  FkDocument *document = field_new ();
  for (int row = 0; row < FLOOR / FK_TILE_SIZE; row++)
    test_paint_cell (document, GROUND, WALL_COLUMN, row, BLOCK);
  return document;
}

static FkId
add (FkDocument *document, FkReadyMade kind, FkPoint from, FkPoint to)
{
  g_autoptr (FkDocument) before = fk_document_snapshot (document);
  FkId added = fk_ready_made_add (document, kind, &(FkReadyMadePlace){ LEVEL, from, to, 2 }, NULL);
  g_assert_cmpuint (added, !=, 0);
  g_assert_true (fk_document_undo (document));
  g_assert_true (fk_document_equal (document, before));
  g_assert_true (fk_document_redo (document));
  return added;
}

static FkId
add_in_wall (FkDocument *document, FkReadyMade kind)
{
  return add (document, kind, (FkPoint){ WALL_X + 3, FLOOR - 30 }, (FkPoint){ WALL_X + 9, FLOOR - 2 });
}

static FkId
add_on_floor (FkDocument *document, FkReadyMade kind, int x)
{
  return add (document, kind, (FkPoint){ x, FLOOR - 20 }, (FkPoint){ x, FLOOR - 20 });
}

static FkPreviewState
played (FkDocument *document, const char *replay)
{
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  return play (preview, replay);
}

static void
assert_opens_only_by_its_opener (FkReadyMade kind)
{
  g_autoptr (FkDocument) document = walled_field_new ();
  FkId opener = add_in_wall (document, kind);
  FkPreviewState state = played (document, "joy right 200");
  g_assert_cmpint (state.hero_x, >, WALL_X + 2 * FK_TILE_SIZE);
  g_assert_cmpint (state.counters[FK_COUNTER_KEYS], ==, 0);

  fk_placements_move (document, IDS (opener), (FkPoint){ 0, -100 }, FK_SNAP_NONE);
  g_assert_cmpint (played (document, "joy right 200").hero_x, <, WALL_X);
}

static void
test_a_door_opens_for_its_key (void)
{
  assert_opens_only_by_its_opener (FK_READY_DOOR);
}

static void
test_a_gate_opens_for_its_switch (void)
{
  assert_opens_only_by_its_opener (FK_READY_GATE);
}

static void
test_a_block_breaks_when_hit_from_below (void)
{
  g_autoptr (FkDocument) document = field_new ();
  test_paint_cell (document, GROUND, 6, 9, BLOCK);
  add (document, FK_READY_BLOCK, (FkPoint){ 100, 150 }, (FkPoint){ 100, 150 });
  g_assert_false (played (document, "joy none 60").last_rule.has_fired);

  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  g_assert_true (play (preview, "joy none 5\njoy up 20\njoy none 40").last_rule.has_fired);
  g_assert_cmpint (play (preview, "joy up 14").hero_y, <, 10 * FK_TILE_SIZE);
}

static void
test_a_camera_lock_holds_the_view_while_the_hero_is_in_it (void)
{
  g_autoptr (FkDocument) document = field_new ();
  add (document, FK_READY_CAMERA_LOCK, (FkPoint){ 320, 0 }, (FkPoint){ 639, 255 });
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  g_assert_cmpint (play (preview, "start 340 192\njoy none 120").camera_x, ==, 320);
  g_assert_cmpint (play (preview, "joy right 300\njoy none 120").camera_x, >, 480);
}

static void
test_a_game_goes_from_its_title_through_an_exit_to_its_ending (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkId checkpoint = add_on_floor (document, FK_READY_CHECKPOINT, 160);
  FkId exit = add_on_floor (document, FK_READY_EXIT, 300);
  g_assert_cmpuint (fk_ready_made_add_title (document, NULL), !=, 0);
  FkId ending = fk_ready_made_add_ending (document, NULL);
  g_assert_cmpint (fk_document_project (document)->starts, ==, FK_STARTS_AS_GAME);

  g_assert_cmpuint (played (document, "joy right 200").level, ==, 0);
  FkPreviewState state = played (document, "joy none 5\njoy fire 2\njoy none 40\njoy right 45");
  g_assert_cmpuint (state.level, ==, 1);
  g_assert_false (state.has_won);
  g_assert_cmpuint (state.last_rule.owner_index + 1, ==, type_of (document, checkpoint));
  state = played (document, "joy none 5\njoy fire 2\njoy none 40\njoy right 200");
  g_assert_cmpuint (state.level, ==, 2);
  g_assert_true (state.has_won);

  FkResolved object = fk_resolve_placement (document, fk_document_find (document, FK_KIND_PLACEMENT, exit));
  g_auto (FkRuleEffects) effects =
      fk_rule_effects_of (document, fk_document_find (document, FK_KIND_LEVEL, LEVEL), &object);
  g_assert_cmpuint (effects.destination, ==, ending);
}

static void
test_a_wave_flies_from_one_end_of_the_drag_to_the_other (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkReadyMadePlace place = { LEVEL, { 300, 40 }, { 20, 40 }, HERO };
  REFUSED (fk_ready_made_add (document, FK_READY_WAVE, &place, &error), "not the hero");

  FkId bat = add_kind (document, FK_MOTION_FLYER, FK_TOUCH_ENEMY, 16, 16);
  add (document, FK_READY_WAVE, place.from, place.to);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "joy none 80");
  g_assert_nonnull (spawned (preview, bat, 4));
  g_assert_cmpint (spawned (preview, bat, 0)->y, ==, 32);
  g_assert_cmpint (spawned (preview, bat, 0)->x, <, spawned (preview, bat, 4)->x);
}

static void
test_a_second_door_shares_types_and_layer_with_the_first (void)
{
  g_autoptr (FkDocument) document = walled_field_new ();
  FkReadyMadePlace in_the_air = { LEVEL, { 100, 100 }, { 120, 120 } };
  REFUSED (fk_ready_made_add (document, FK_READY_DOOR, &in_the_air, &error), "Paint it closed");

  FkId key = type_of (document, add_in_wall (document, FK_READY_DOOR));
  g_assert_cmpint (fk_counters_of (document).all[FK_COUNTER_KEYS].shown, ==, FK_SHOWN_NUMBER);
  fk_edit_rename (document, FK_KIND_OBJECT_TYPE, key, "card");
  guint n_types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0)->len;
  FkId second = add (document, FK_READY_DOOR, (FkPoint){ WALL_X, 0 }, (FkPoint){ WALL_X, 20 });
  g_assert_cmpuint (type_of (document, second), ==, key);
  g_assert_cmpuint (fk_document_list (document, FK_KIND_OBJECT_TYPE, 0)->len, ==, n_types);
  g_assert_cmpuint (fk_document_list (document, FK_KIND_LAYER, LEVEL)->len, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ready-made/a-door-opens-for-its-key", test_a_door_opens_for_its_key);
  g_test_add_func ("/ready-made/a-gate-opens-for-its-switch", test_a_gate_opens_for_its_switch);
  g_test_add_func ("/ready-made/a-block-breaks-when-hit-from-below", test_a_block_breaks_when_hit_from_below);
  g_test_add_func ("/ready-made/a-camera-lock-holds-the-view-while-the-hero-is-in-it",
                   test_a_camera_lock_holds_the_view_while_the_hero_is_in_it);
  g_test_add_func ("/ready-made/a-game-goes-from-its-title-through-an-exit-to-its-ending",
                   test_a_game_goes_from_its_title_through_an_exit_to_its_ending);
  g_test_add_func ("/ready-made/a-wave-flies-from-one-end-of-the-drag-to-the-other",
                   test_a_wave_flies_from_one_end_of_the_drag_to_the_other);
  g_test_add_func ("/ready-made/a-second-door-shares-types-and-layer-with-the-first",
                   test_a_second_door_shares_types_and_layer_with_the_first);
  return g_test_run ();
}
