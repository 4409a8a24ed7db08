/* From the title to the ending: levels, entrances, checkpoints, lives, winning and losing. */
#include "rules/stage.h"

#define FIRE "joy fire 1\njoy none 1\n"
#define DEATH "rules when=fire\ndo action=set counter=\"energy\"\n"
/* It has a floor of its own, at y = 48. */
#define LEVEL_TWO \
  "level 2 name=\"Two\" width=8 height=4 palette=1 start_x=24 start_y=48\nlayer\ngrid 8x4\n3: 1 1 1 1 1 1 " \
  "1 1\n"
#define TITLE "level 3 name=\"Title\" palette=1 has_hero=no\nrules when=fire\ndo action=go-to level=1\n"
#define ENDING "level 4 name=\"End\" palette=1 has_hero=no\nrules when=start\ndo action=win\n"

static void
test_an_exit_leads_to_the_next_level (void)
{
  g_autoptr (FkPreview) preview =
      stage_new (&(Stage){ .project = "counters name=\"here\" lasts=level start=2",
                           .rest = "placement type=2 x=100 y=144\nrules when=enter\n" HIT "do action=go-to\n"
                                   "do action=add counter=\"here\" value=1\ndo action=hurt\n" LEVEL_TWO });
  g_assert_cmpint (stage_play (preview, "joy right 26\nwait 5").level, ==, 0);
  FkPreviewState state = stage_play (preview, "joy right 1\nwait 5");
  g_assert_cmpint (state.level, ==, 1);
  g_assert_true (state.playing);
  g_assert_cmpint (state.hero_x, ==, 24);
  g_assert_cmpint (state.counters[HITS], ==, 1);
  g_assert_cmpint (state.counters[OTHER + 1], ==, 2);
  g_assert_cmpint (state.counters[FK_COUNTER_ENERGY], ==, 8);
}

static void
test_the_play_test_goes_from_level_to_level (void)
{
  g_autoptr (FkPreview) preview = stage_new (&(Stage){
      .project = "starts=game", .level = "rules when=after value=3\ndo action=go-to", .rest = LEVEL_TWO });
  for (int frame = 0; frame < 5; frame++)
    fk_preview_step (preview, FK_JOY_RIGHT);
  g_assert_false (fk_preview_get_state (preview).playing);

  fk_preview_start_play (preview, 40, FLOOR);
  fk_preview_set_counter (preview, FK_COUNTER_KEYS, 2);
  for (int frame = 0; frame < 5; frame++)
    fk_preview_step (preview, FK_JOY_RIGHT);
  FkPreviewState state = fk_preview_get_state (preview);
  g_assert_cmpint (state.level, ==, 1);
  g_assert_cmpint (state.hero_x, ==, 28);
  g_assert_cmpint (state.counters[FK_COUNTER_KEYS], ==, 2);
}

static void
test_a_door_works_both_ways (void)
{
  g_autoptr (FkPreview) preview = stage_new (&(Stage){
      .area = "parameters name=\"to\" kind=far-link\nrules when=enter\ndo action=go-to parameter=\"to\"",
      .rest = "placement 8 type=2 x=100 y=144\nsettings name=\"to\" value=9\n" LEVEL_TWO
              "placement 9 type=2 x=80 y=32\nsettings name=\"to\" value=8" });
  FkPreviewState state = stage_play (preview, "joy right 27\nwait 20");
  g_assert_cmpint (state.level, ==, 1);
  g_assert_cmpint (state.hero_x, ==, 88);
  state = stage_play (preview, "joy left 10\njoy right 3\nwait 20");
  g_assert_cmpint (state.level, ==, 0);
  g_assert_cmpint (state.hero_x, ==, 108);
  g_assert_cmpint (stage_play (preview, "counter energy 0\nwait 1").hero_x, ==, 108);
}

static void
test_an_entrance_in_the_same_level_keeps_the_level (void)
{
  g_autoptr (FkPreview) preview = stage_new (
      &(Stage){ .level = "rules when=start\n" HIT
                         "rules when=fire\ndo action=go-to object=9\nrules when=up\ndo action=go-to level=1",
                .rest = "placement 9 type=2 x=700 y=128 width=32 height=32" });
  FkPreviewState state = stage_play (preview, FIRE);
  g_assert_cmpint (state.hero_x, ==, 716);
  g_assert_cmpint (state.camera_x, ==, 716 - state.view_width / 2);
  g_assert_cmpint (state.counters[HITS], ==, 1);
  state = stage_play (preview, "joy up 1\nwait 2");
  g_assert_cmpint (state.hero_x, ==, 40);
  g_assert_cmpint (state.counters[HITS], ==, 2);
}

static void
test_the_hero_comes_back_at_its_checkpoint (void)
{
  g_autoptr (FkPreview) preview = stage_new (&(Stage){
      .level = DEATH,
      .rest = "placement type=2 x=100 y=96 width=8 height=64\nrules when=enter\ndo action=checkpoint" });
  g_assert_cmpint (stage_play (preview, "joy right 26\n" FIRE).hero_x, ==, 40);
  FkPreviewState state = stage_play (preview, "joy right 60\n" FIRE);
  g_assert_cmpint (state.hero_x, ==, 104);
  g_assert_cmpint (state.hero_y, ==, FLOOR);
  g_assert_cmpint (state.counters[FK_COUNTER_ENERGY], ==, 8);
  g_assert_false (state.has_lost);
}

static void
test_a_checkpoint_keeps_the_cameras_orders (void)
{
  g_autoptr (FkPreview) preview =
      stage_new (&(Stage){ .level = DEATH "rules when=up\ndo action=camera-speed x=64",
                           .rest = "placement type=2 x=60 y=144\nrules when=enter once=yes\ndo "
                                   "action=camera-speed x=16\ndo action=checkpoint" });
  int before = stage_play (preview, "joy right 10\njoy up 1\nwait 5\n" FIRE).camera_x;
  g_assert_cmpint (stage_play (preview, "wait 10").camera_x, ==, before + 10);
}

static void
test_a_hero_that_explodes_is_gone_for_a_second (void)
{
  g_autoptr (FkPreview) preview = stage_new (&(Stage){ .hero = "explosion=3", .level = DEATH });
  g_assert_cmpint (stage_play (preview, "joy right 10\n" FIRE "joy right 40").hero_x, ==, 60);
  g_assert_cmpint (stage_play (preview, "wait 10").hero_x, ==, 40);
}

static void
test_the_last_life_loses_the_game (void)
{
  g_autoptr (FkPreview) preview = stage_new (
      &(Stage){ .project = "counters name=\"lives\" start=2", .level = "view_width=128\n" DEATH HIT });
  g_assert_false (stage_play (preview, FIRE).has_lost);
  FkPreviewState state = stage_play (preview, FIRE "joy right 20\n" FIRE);
  g_assert_true (state.has_lost && !state.has_won);
  g_assert_cmpint (state.hero_x, ==, 40);
  g_autofree char *texts = stage_texts (preview);
  g_assert_cmpstr (texts, ==, "28,92:GAME OVER|");

  state = stage_play (preview, "wait 30\n" FIRE);
  g_assert_true (state.playing && !state.has_lost);
  g_assert_cmpint (state.counters[FK_COUNTER_LIVES], ==, 2);
  g_assert_cmpint (state.counters[HITS], ==, 0);
}

static void
test_dying_can_start_the_level_again (void)
{
  g_autoptr (FkPreview) preview =
      stage_new (&(Stage){ .project = "counters name=\"energy\" lasts=game",
                           .hero = "rules when=destroyed\ndo action=go-to level=1",
                           .level = DEATH "rules when=start\n" HIT });
  FkPreviewState state = stage_play (preview, FIRE "wait 10");
  g_assert_cmpint (state.counters[HITS], ==, 2);
  g_assert_cmpint (state.counters[FK_COUNTER_ENERGY], ==, 8);
}

static void
test_the_first_outcome_counts (void)
{
  static const Stage stage = { .level = "rules when=fire\ndo action=win\nrules when=up\ndo action=lose" };
  const char *const replays[] = { "joy fire 1\njoy up 1", "joy up 1\njoy fire 1", "joy right 2" };
  for (int i = 0; i < 3; i++) {
    g_autoptr (FkPreview) preview = stage_new (&stage);
    g_autofree char *done = test_play (preview, replays[i]);
    g_assert_cmpint (g_str_has_suffix (done, " won=1"), ==, i == 0);
    g_assert_cmpint (fk_preview_get_state (preview).has_lost, ==, i == 1);
  }
}

static void
test_a_game_runs_from_its_title_to_its_ending (void)
{
  g_autoptr (FkPreview) preview = stage_new (&(Stage){
      .project = "starts=game first_level=3",
      .rest = "placement type=3 x=100 y=144\nrules when=touch\ndo action=go-to level=4\n" TITLE ENDING });
  FkPreviewState state = stage_play (preview, "key n on\nwait 3\nkey n off");
  g_assert_cmpint (state.level, ==, 1);
  g_assert_cmpint (state.n_objects, ==, 0);

  state = stage_play (preview, FIRE "joy right 30");
  g_assert_cmpint (state.level, ==, 2);
  g_assert_true (state.has_won);
  g_assert_cmpint (state.counters[FK_COUNTER_SCORE], ==, 10);
  g_assert_cmpint (stage_play (preview, FIRE).level, ==, 2);

  g_autofree char *done = test_play (preview, "wait 50\n" FIRE);
  state = fk_preview_get_state (preview);
  g_assert_cmpint (state.level, ==, 1);
  g_assert_cmpint (state.counters[FK_COUNTER_SCORE], ==, 0);
  g_assert_true (g_str_has_suffix (done, " won=1"));

  stage_play (preview, "key escape on\nwait 1");
  g_assert_true (preview->engine.has_quit);
}

static void
test_a_viewer_starts_in_the_first_level_and_keeps_its_keys (void)
{
  g_autoptr (FkPreview) preview = stage_new (&(Stage){ .project = "first_level=3", .rest = TITLE });
  FkPreviewState state = stage_play (preview, "wait 1");
  g_assert_true (state.level == 0 && !state.playing);
  g_assert_cmpint (stage_play (preview, "key n on\nwait 3").level, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flow/an-exit-leads-to-the-next-level", test_an_exit_leads_to_the_next_level);
  g_test_add_func ("/flow/the-play-test-goes-from-level-to-level",
                   test_the_play_test_goes_from_level_to_level);
  g_test_add_func ("/flow/a-door-works-both-ways", test_a_door_works_both_ways);
  g_test_add_func ("/flow/an-entrance-in-the-same-level-keeps-the-level",
                   test_an_entrance_in_the_same_level_keeps_the_level);
  g_test_add_func ("/flow/the-hero-comes-back-at-its-checkpoint", test_the_hero_comes_back_at_its_checkpoint);
  g_test_add_func ("/flow/a-checkpoint-keeps-the-cameras-orders", test_a_checkpoint_keeps_the_cameras_orders);
  g_test_add_func ("/flow/a-hero-that-explodes-is-gone-for-a-second",
                   test_a_hero_that_explodes_is_gone_for_a_second);
  g_test_add_func ("/flow/the-last-life-loses-the-game", test_the_last_life_loses_the_game);
  g_test_add_func ("/flow/the-first-outcome-counts", test_the_first_outcome_counts);
  g_test_add_func ("/flow/a-game-runs-from-its-title-to-its-ending",
                   test_a_game_runs_from_its_title_to_its_ending);
  g_test_add_func ("/flow/a-viewer-starts-in-the-first-level-and-keeps-its-keys",
                   test_a_viewer_starts_in_the_first_level_and_keeps_its_keys);
  g_test_add_func ("/flow/dying-can-start-the-level-again", test_dying_can_start_the_level_again);
  return g_test_run ();
}
