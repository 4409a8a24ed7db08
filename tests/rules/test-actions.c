/* What each action does, and what it leaves alone. */
#include "model/art/edit.h"
#include "rules/stage.h"

#define ON_FIRE "rules when=fire\n"
#define ON_UP "rules when=up\n"
#define FIRE "joy fire 1\njoy none 1\n"
#define UP "joy up 1\njoy none 1\n"

static void
assert_texts (FkPreview *preview, const char *expected)
{
  g_autofree char *texts = stage_texts (preview);
  g_assert_cmpstr (texts, ==, expected);
}

static void
test_counters_stay_in_their_range (void)
{
  g_autoptr (FkPreview) preview = stage_new (
      &(Stage){ .project = "counters name=\"fuel\" start=5 most=12",
                .level = ON_FIRE
                "do action=add counter=\"Fuel\" value=4\ndo action=add counter=\"keys\" value=-1\n" ON_UP
                "do action=set counter=\"fuel\" value=2" });
  g_assert_cmpint (stage_play (preview, FIRE).counters[OTHER + 1], ==, 9);
  FkPreviewState state = stage_play (preview, FIRE);
  g_assert_cmpint (state.counters[OTHER + 1], ==, 12);
  g_assert_cmpint (state.counters[FK_COUNTER_KEYS], ==, 0);
  g_assert_cmpint (stage_play (preview, UP).counters[OTHER + 1], ==, 2);
}

static const Stage door = {
  .cells = "2@8,8 2@8,9 2@9,9 2@8,7",
  .other = "4@8,8",
  .rest = "placement type=2 x=128 y=128 width=16 height=32\n"
          "rules when=touch\nif counter=\"keys\" value=1\ndo action=add counter=\"keys\" value=-1\ndo "
          "action=switch",
};

static void
test_a_key_opens_a_door (void)
{
  g_autoptr (FkPreview) preview = stage_new (&door);
  g_assert_cmpint (stage_play (preview, "joy right 70").hero_x, <, 128);
  FkPreviewState state = stage_play (preview, "joy left 5\ncounter keys 1\njoy right 40");
  g_assert_cmpint (state.hero_x, >, 128);
  g_assert_cmpint (state.counters[FK_COUNTER_KEYS], ==, 0);
  g_assert_true (stage_is_solid (preview, 9, 9) && stage_is_solid (preview, 8, 7));

  g_assert_true (state.last_rule.has_fired);
  g_assert_cmpint (state.last_rule.owner_kind, ==, FK_KIND_PLACEMENT);
  g_assert_cmpint (state.last_rule.owner_index, ==, 1);
}

/* The reference renderer knows nothing of rules, so it is given the level with its door painted open. */
static void
test_an_open_door_shows_its_other_state (void)
{
  g_autoptr (FkPreview) preview = stage_new (&door);
  g_autoptr (FkDocument) shut = stage_document (&door);
  stage_play (preview, "joy right 30");
  test_assert_preview_is_right (shut, preview, TEST_OBJECTS_AS_MOVED);

  g_autoptr (FkDocument) open =
      stage_document (&(Stage){ .cells = "4@8,8 2@9,9 2@8,7", .rest = "placement type=2" });
  stage_play (preview, "counter keys 1\njoy right 30");
  test_assert_preview_is_right (open, preview, TEST_OBJECTS_AS_MOVED);

  fk_preview_start_play (preview, 40, FLOOR);
  g_assert_true (stage_is_solid (preview, 8, 9));
}

static void
test_cells_switch_back_and_toggle (void)
{
  g_autoptr (FkPreview) preview = stage_new (
      &(Stage){ .level = ON_FIRE "do action=toggle object=9\n" ON_UP "do action=switch-back object=9",
                .cells = "2@40,2",
                .other = "3@41,2 3@42,2",
                .rest = "placement 9 type=2 x=650 y=40 width=10 height=4" });
  for (int round = 1; round <= 3; round++) {
    stage_play (preview, FIRE);
    g_assert_cmpint (stage_is_solid (preview, 40, 2), ==, round % 2 == 0);
    g_assert_cmpint (stage_is_solid (preview, 41, 2), ==, round % 2 == 1);
    g_assert_false (stage_is_solid (preview, 42, 2));
  }
  stage_play (preview, UP UP);
  g_assert_true (stage_is_solid (preview, 40, 2) && !stage_is_solid (preview, 41, 2));
}

static void
test_a_tile_switches_its_own_cell (void)
{
  g_autoptr (FkPreview) preview = stage_new (
      &(Stage){ .brick = "rules when=shot\ndo action=switch", .cells = "2@7,9 2@7,8", .other = "" });
  stage_play (preview, FIRE "wait 30");
  g_assert_true (!stage_is_solid (preview, 7, 9) && stage_is_solid (preview, 7, 8));
}

static void
test_a_block_cracks_and_then_breaks (void)
{
  Stage stage = { .brick = "rules when=shot\ndo action=change-tile tile=4",
                  .water = "rules when=touch\ndo action=remove\n" HIT,
                  .cells = "2@7,9 2@9,9" };
  g_autoptr (FkPreview) preview = stage_new (&stage);
  stage_play (preview, FIRE "wait 30");
  stage.cells = "4@7,9 2@9,9";
  g_autoptr (FkDocument) cracked = stage_document (&stage);
  test_assert_preview_is_right (cracked, preview, TEST_OBJECTS_AS_MOVED);

  g_assert_cmpint (stage_play (preview, "joy right 45\njoy left 20\njoy right 20").counters[HITS], ==, 1);
  stage.cells = "2@9,9";
  g_autoptr (FkDocument) broken = stage_document (&stage);
  test_assert_preview_is_right (broken, preview, TEST_OBJECTS_AS_MOVED);
}

/* The brick is in front of the floor, and looks just like the tile beside it. */
static void
test_a_tile_leaves_what_was_behind_it (void)
{
  g_autoptr (FkDocument) document = stage_document (
      &(Stage){ .brick = "rules when=touch\ndo action=remove\n" HIT, .cells = "3@5,10 2@7,10" });
  FkTile *twin = fk_edit_copy (document, FK_KIND_TILE, 3);
  for (int i = 0; i < FK_TILE_SIZE * FK_TILE_SIZE; i++)
    twin->picture->pixels[i] = 2;
  fk_document_replace (document, twin);

  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  const FkWorld *world = &preview->engine.world;
  g_assert_cmpint (stage_play (preview, "joy right 80").counters[HITS], ==, 1);
  g_assert_cmpint (fk_map_get (world, 7, 10), ==, fk_map_get (world, 6, 10));
  g_assert_cmpint (fk_map_get (world, 5, 10), !=, fk_map_get (world, 6, 10));
}

static void
test_objects_stop_and_carry_on (void)
{
  g_autoptr (FkPreview) preview =
      stage_new (&(Stage){ .level = ON_FIRE "do action=stop object=8\n" ON_UP "do action=start object=8",
                           .rest = "placement 8 type=5 x=100 y=40\nplacement 9 type=5 x=100 y=60" });
  stage_play (preview, "joy none 10\n" FIRE "wait 20");
  const FkObject *stopped = fk_object_find (&preview->engine.world, 1);
  const FkObject *other = fk_object_find (&preview->engine.world, 2);
  g_assert_cmpint (stopped->x, ==, 110);
  g_assert_cmpint (other->x, ==, 131);
  stage_play (preview, UP "wait 4");
  g_assert_cmpint (stopped->x, ==, 115);
}

static void
test_a_stopped_object_waits_until_it_is_started (void)
{
  g_autoptr (FkPreview) preview =
      stage_new (&(Stage){ .flyer = "rules when=start\ndo action=stop\nrules when=after value=5\n" HIT,
                           .level = ON_FIRE "do action=start type=5",
                           .rest = "placement type=5 x=500 y=40" });
  g_assert_cmpint (stage_play (preview, "joy right 200").counters[HITS], ==, 0);
  g_assert_cmpint (stage_find (preview, 5)->x, ==, 500);
  g_assert_cmpint (stage_play (preview, FIRE "wait 9").counters[HITS], ==, 1);
  g_assert_cmpint (stage_find (preview, 5)->x, ==, 510);
}

static void
test_a_stopped_hero_ignores_the_joystick (void)
{
  g_autoptr (FkPreview) preview =
      stage_new (&(Stage){ .level = "rules when=after value=5\ndo action=stop type=1\nrules when=after "
                                    "value=20\ndo action=start type=1" });
  g_assert_cmpint (stage_play (preview, "joy right 20").hero_x, ==, 50);
  g_assert_cmpint (stage_play (preview, "joy right 5").hero_x, ==, 60);
}

static void
test_start_sends_a_wave (void)
{
  g_autoptr (FkPreview) preview = stage_new (&(Stage){
      .level = ON_FIRE "do action=start object=9",
      .rest = "placement 9 type=4 x=200 y=40 motion=wave\nsettings name=\"start\" value=2\npath x=-190" });
  stage_play (preview, "joy none 60");
  g_assert_cmpint (stage_count (preview, 4), ==, 1);
  stage_play (preview, FIRE "wait 60");
  g_assert_cmpint (stage_count (preview, 4), ==, 1 + 5);
}

static void
test_spawn_centres_an_object (void)
{
  g_autoptr (FkPreview) preview =
      stage_new (&(Stage){ .gem = "rules when=after value=20\ndo action=remove",
                           .level = ON_FIRE "do action=spawn type=3 object=9 x=3 y=-5",
                           .rest = "placement 9 type=2 x=100 y=40 width=40 height=20" });
  stage_play (preview, UP);
  g_assert_cmpint (stage_count (preview, 3), ==, 0);
  stage_play (preview, FIRE);
  g_assert_cmpint (stage_find (preview, 3)->x, ==, 115);
  g_assert_cmpint (stage_find (preview, 3)->y, ==, 37);
  stage_play (preview, "wait 20");
  g_assert_cmpint (stage_count (preview, 3), ==, 0);
}

static void
test_spawning_without_end_only_fills_the_pool (void)
{
  g_autoptr (FkPreview) preview =
      stage_new (&(Stage){ .area = "rules when=appear\ndo action=spawn type=2\ndo action=spawn type=2\n"
                                   "rules when=after value=9\ndo action=remove\ndo action=spawn type=2",
                           .rest = "placement type=2 x=100 y=40" });
  g_assert_cmpint (stage_play (preview, "joy none 9").n_objects, ==, FK_MAX_RUNNING);
  g_assert_cmpint (stage_play (preview, "joy right 30").hero_x, ==, 100);
}

static void
test_objects_are_removed_and_brought_back (void)
{
  g_autoptr (FkPreview) preview = stage_new (&(Stage){
      .level =
          ON_FIRE "do action=remove type=3\ndo action=remove type=1\n" ON_UP "do action=restore object=8",
      .rest = "placement 8 type=3 x=100 y=40\nplacement type=3 x=120 y=40\nplacement type=3 x=600 y=40\n"
              "placement type=5 x=100 y=60" });
  stage_play (preview, "joy none 2\n" FIRE);
  g_assert_cmpint (stage_count (preview, 3), ==, 0);
  g_assert_cmpint (stage_count (preview, 5) + stage_count (preview, 1), ==, 2);
  stage_play (preview, UP);
  g_assert_cmpint (stage_count (preview, 3), ==, 1);
  stage_play (preview, "joy right 280");
  g_assert_cmpint (stage_count (preview, 3), ==, 0);
}

static void
test_the_camera_is_locked_and_freed (void)
{
  g_autoptr (FkPreview) preview = stage_new (&(Stage){
      .rest = "placement type=2 x=100 y=0 width=400 height=192\nrules when=enter\ndo action=lock-camera\n"
              "rules when=fire\ndo action=free-camera" });
  g_assert_cmpint (stage_play (preview, "joy right 20").camera_x, ==, 0);
  g_assert_cmpint (stage_play (preview, "joy right 10\nwait 40").camera_x, ==, 100);
  FkPreviewState state = stage_play (preview, "joy right 180");
  g_assert_cmpint (state.camera_x, ==, 500 - state.view_width);
  g_assert_cmpint (stage_play (preview, FIRE "wait 60").camera_x, ==, 460 - state.view_width / 2);
}

static void
test_the_camera_takes_a_speed (void)
{
  g_autoptr (FkPreview) preview = stage_new (&(Stage){ .level = ON_FIRE "do action=camera-speed x=24" });
  g_assert_cmpint (stage_play (preview, "joy none 10").camera_x, ==, 0);
  g_assert_cmpint (stage_play (preview, "joy fire 1\nwait 10").camera_x, ==, 15);
}

static void
test_texts_are_typed_wrapped_and_removed (void)
{
  g_autoptr (FkPreview) preview =
      stage_new (&(Stage){ .level = "view_width=128\n" ON_FIRE
                                    "do action=show-text text=\"Die Tür ist verschlossen\" value=10\n" ON_UP
                                    "do action=show-text text=\"up\" y=20" });
  stage_play (preview, "joy none 1");
  assert_texts (preview, "");
  stage_play (preview, FIRE);
  assert_texts (preview, "16,87:DIE|");
  stage_play (preview, UP "wait 17");
  assert_texts (preview, "56,20:UP|16,87:DIE TUER IST|16,97:VERSCHLOSSEN|");
  stage_play (preview, "wait 1");
  assert_texts (preview, "56,20:UP|");
}

static void
test_a_type_takes_its_text_from_each_placement (void)
{
  g_autoptr (FkPreview) preview =
      stage_new (&(Stage){ .area = "parameters name=\"says\" kind=text text=\"Hi\"\nrules when=enter\ndo "
                                   "action=show-text parameter=\"says\"",
                           .level = "view_width=128",
                           .rest = "placement type=2 x=60 y=144\nplacement type=2 x=120 y=144\nsettings "
                                   "name=\"says\" text=\"Stop\"" });
  stage_play (preview, "joy right 20");
  assert_texts (preview, "56,92:HI|");
  stage_play (preview, "joy right 30");
  assert_texts (preview, "48,92:STOP|");
}

static void
test_the_score_line_shows_the_chosen_counters (void)
{
  g_autoptr (FkPreview) preview = stage_new (
      &(Stage){ .project = "counters name=\"lives\" start=3 label=\"L\"\ncounters name=\"energy\" start=5\n"
                           "counters name=\"air\" start=60 most=100 shown=gauge digits=5 y=10 column=1\n"
                           "counters name=\"keys\" shown=number",
                .level = "score_line=yes" });
  stage_play (preview, "wait 1");
  assert_texts (preview, "8,4:00000   [[\\ L3 0|8,14: [[[]]|");
  stage_play (preview, "counter score 120\ncounter keys 12\ncounter air 1\ncounter hits 4\njoy none 1");
  assert_texts (preview, "8,4:00120   [[\\ L3 9|8,14: \\]]]]|");
}

static void
test_hurt_spares_a_flashing_hero (void)
{
  g_autoptr (FkPreview) preview = stage_new (&(Stage){ .level = ON_FIRE "do action=hurt value=3" });
  g_assert_cmpint (stage_play (preview, FIRE FIRE).counters[FK_COUNTER_ENERGY], ==, 5);
  g_assert_cmpint (stage_play (preview, "wait 50\n" FIRE).counters[FK_COUNTER_ENERGY], ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/actions/counters-stay-in-their-range", test_counters_stay_in_their_range);
  g_test_add_func ("/actions/a-key-opens-a-door", test_a_key_opens_a_door);
  g_test_add_func ("/actions/an-open-door-shows-its-other-state", test_an_open_door_shows_its_other_state);
  g_test_add_func ("/actions/cells-switch-back-and-toggle", test_cells_switch_back_and_toggle);
  g_test_add_func ("/actions/a-tile-switches-its-own-cell", test_a_tile_switches_its_own_cell);
  g_test_add_func ("/actions/a-block-cracks-and-then-breaks", test_a_block_cracks_and_then_breaks);
  g_test_add_func ("/actions/a-tile-leaves-what-was-behind-it", test_a_tile_leaves_what_was_behind_it);
  g_test_add_func ("/actions/objects-stop-and-carry-on", test_objects_stop_and_carry_on);
  g_test_add_func ("/actions/a-stopped-object-waits-until-it-is-started",
                   test_a_stopped_object_waits_until_it_is_started);
  g_test_add_func ("/actions/a-stopped-hero-ignores-the-joystick", test_a_stopped_hero_ignores_the_joystick);
  g_test_add_func ("/actions/start-sends-a-wave", test_start_sends_a_wave);
  g_test_add_func ("/actions/spawn-centres-an-object", test_spawn_centres_an_object);
  g_test_add_func ("/actions/spawning-without-end-only-fills-the-pool",
                   test_spawning_without_end_only_fills_the_pool);
  g_test_add_func ("/actions/objects-are-removed-and-brought-back",
                   test_objects_are_removed_and_brought_back);
  g_test_add_func ("/actions/the-camera-is-locked-and-freed", test_the_camera_is_locked_and_freed);
  g_test_add_func ("/actions/the-camera-takes-a-speed", test_the_camera_takes_a_speed);
  g_test_add_func ("/actions/texts-are-typed-wrapped-and-removed", test_texts_are_typed_wrapped_and_removed);
  g_test_add_func ("/actions/a-type-takes-its-text-from-each-placement",
                   test_a_type_takes_its_text_from_each_placement);
  g_test_add_func ("/actions/the-score-line-shows-the-chosen-counters",
                   test_the_score_line_shows_the_chosen_counters);
  g_test_add_func ("/actions/hurt-spares-a-flashing-hero", test_hurt_spares_a_flashing_hero);
  return g_test_run ();
}
