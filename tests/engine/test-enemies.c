/* Shots, hit points, turrets and chasers. Each position is worked out in the comment beside it. */
#include "engine/field.h"
#include "engine/reference.h"
#include "engine/scenes.h"
#include "pack/inspect.h"
#include "preview/preview-private.h"
#include "support/support.h"

/* The hero's middle is at 100,184, and it fires plain bolts of 4x4 at 4 pixels a tick. */
static FkDocument *
armed_field (FkId *bolt)
{
  FkDocument *document = field_new ();
  *bolt = add_kind (document, FK_MOTION_SHOT, FK_TOUCH_NOTHING, 4, 4);
  SET_TYPE (document, HERO, shot, *bolt);
  tune (document, HERO, "fire_mode", FK_WEAPON_PLAIN);
  return document;
}

static FkId
place_gunner (FkDocument *document, FkMotion motion, FkId shot, FkAim aim, int x, int y)
{
  FkId gunner = place (document, motion, FK_TOUCH_ENEMY, x, y);
  SET_TYPE (document, type_of (document, gunner), shot, shot);
  SET_TYPE (document, type_of (document, gunner), aim, (int) aim);
  SET_TYPE (document, type_of (document, gunner), reload, 50);
  return gunner;
}

static void
test_held_fire_sends_a_shot_at_each_reload (void)
{
  FkId bolt = 0;
  g_autoptr (FkDocument) document = armed_field (&bolt);
  test_paint_cell (document, 1, 14, 11, BLOCK);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "joy fire 17");
  for (int i = 0; i < 3; i++)
    assert_at (spawned (preview, bolt, i), 98 + 4 * (16 - 8 * i), 182);
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);

  play (preview, "wait 14"); /* the first one's middle is 4 short of the block at 224 */
  assert_at (spawned (preview, bolt, 0), 218, 182);
  play (preview, "wait 1");
  assert_at (spawned (preview, bolt, 0), 190, 182);

  tune (document, HERO, "fire_mode", FK_WEAPON_NONE);
  g_autoptr (FkPreview) unarmed = test_preview_new (document, FK_TARGET_AMIGA);
  play (unarmed, "joy fire 5");
  g_assert_null (spawned (unarmed, bolt, 0));
}

static void
test_hit_points_run_out_with_a_score_and_an_explosion (void)
{
  FkId bolt = 0;
  g_autoptr (FkDocument) document = armed_field (&bolt);
  FkId enemy = place (document, FK_MOTION_STILL, FK_TOUCH_ENEMY, 141, 176);
  FkId blast = add_kind (document, FK_MOTION_STILL, FK_TOUCH_NOTHING, 32, 32);
  SET_TYPE (document, bolt, damage, 2);
  SET_TYPE (document, type_of (document, enemy), hit_points, 5);
  SET_TYPE (document, type_of (document, enemy), score, 250);
  SET_TYPE (document, type_of (document, enemy), explosion, blast);
  SET_LEVEL (document, listed_only, TRUE);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);

  /* A bolt's front is past 141 after 10 moves, so they hit in ticks 11, 19 and 27. */
  g_assert_cmpint (play (preview, "joy fire 26").counters[FK_COUNTER_SCORE], ==, 0);
  g_assert_false (fk_object_is_frozen (running (preview, enemy)));
  g_assert_cmpint (play (preview, "wait 1").counters[FK_COUNTER_SCORE], ==, 250);
  g_assert_null (running (preview, enemy));
  assert_at (spawned (preview, blast, 0), 133, 168);
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
  play (preview, "wait 2");
  g_assert_null (spawned (preview, blast, 0));
  play (preview, "joy right 300\njoy left 300");
  g_assert_null (running (preview, enemy));
}

static void
test_a_shot_passes_what_is_neither_enemy_nor_target (void)
{
  FkId bolt = 0;
  g_autoptr (FkDocument) document = armed_field (&bolt);
  FkId bush = place (document, FK_MOTION_STILL, FK_TOUCH_NOTHING, 120, 176);
  FkId crate = place (document, FK_MOTION_STILL, FK_TOUCH_NOTHING, 150, 176);
  FkId rock = place (document, FK_MOTION_STILL, FK_TOUCH_ENEMY, 180, 176);
  FkId hidden = place (document, FK_MOTION_STILL, FK_TOUCH_ENEMY, 210, 176);
  SET_TYPE (document, type_of (document, crate), hit_points, 1);
  SET_TYPE (document, type_of (document, hidden), hit_points, 1);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  g_assert_cmpint (play (preview, "joy fire 100").counters[FK_COUNTER_SCORE], ==, 10);
  g_assert_nonnull (running (preview, bush));
  g_assert_null (running (preview, crate));
  g_assert_nonnull (running (preview, rock));
  g_assert_nonnull (running (preview, hidden));
}

/* Placed objects start after the first tick, so the first shot leaves in tick 51. */
static void
test_an_aimed_shot_flies_at_the_hero_and_hurts_it (void)
{
  FkId bolt = 0;
  g_autoptr (FkDocument) document = armed_field (&bolt);
  tune (document, bolt, "speed", 40);
  SET_TYPE (document, bolt, damage, 3);
  place_gunner (document, FK_MOTION_TURRET, bolt, FK_AIM_HERO, 92 + 120, 176 - 90);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "joy none 50");
  g_assert_null (spawned (preview, bolt, 0));
  play (preview, "wait 1");
  assert_at (spawned (preview, bolt, 0), 218, 92);
  play (preview, "wait 20"); /* 50 pixels along a triangle of 4, 3 and 5 */
  assert_at (spawned (preview, bolt, 0), 218 - 40, 92 + 30);

  /* Its left is inside the hero's box, which ends at 108, after 56 moves. */
  g_assert_cmpint (play (preview, "wait 35").counters[FK_COUNTER_ENERGY], ==, 8);
  g_assert_cmpint (play (preview, "wait 1").counters[FK_COUNTER_ENERGY], ==, 5);
  assert_at (spawned (preview, bolt, 0), 218 - 12, 92 + 9); /* the next one */
}

static void
test_fixed_shots_keep_their_direction (void)
{
  static const struct {
    FkAim aim;
    int x, y;
  } cases[] = { { FK_AIM_AHEAD, 1, 0 },
                { FK_AIM_UP, 0, -1 },
                { FK_AIM_DOWN, 0, 1 },
                { FK_AIM_LEFT, -1, 0 },
                { FK_AIM_RIGHT, 1, 0 } };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    FkId bolt = 0;
    g_autoptr (FkDocument) document = armed_field (&bolt);
    place_gunner (document, FK_MOTION_STILL, bolt, cases[i].aim, 200, 120);
    g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
    play (preview, "joy none 56");
    assert_at (spawned (preview, bolt, 0), 206 + 20 * cases[i].x, 126 + 20 * cases[i].y);
  }
}

static void
test_a_gun_is_silent_out_of_range_out_of_view_and_frozen (void)
{
  FkId bolt = 0;
  g_autoptr (FkDocument) document = armed_field (&bolt);
  FkId turret = place_gunner (document, FK_MOTION_TURRET, bolt, FK_AIM_AHEAD, 92 + 161, 120);
  place_gunner (document, FK_MOTION_STILL, bolt, FK_AIM_HERO, 320, 120);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "joy none 53");
  g_assert_null (spawned (preview, bolt, 0));

  play (preview, "joy right 1\nwait 52"); /* it has turned to the hero, and fired in tick 101 */
  assert_at (spawned (preview, bolt, 0), 259 - 20, 126);
  fk_object_end (spawned (preview, bolt, 0));
  fk_object_freeze (running (preview, turret), 100, FK_PLOTTER_ICE);
  play (preview, "wait 50");
  g_assert_null (spawned (preview, bolt, 0));
}

static void
test_guns_that_are_due_together_fire_in_turn (void)
{
  FkId bolt = 0;
  g_autoptr (FkDocument) document = armed_field (&bolt);
  for (int i = 0; i < 3; i++)
    place_gunner (document, FK_MOTION_STILL, bolt, FK_AIM_UP, 150 + 20 * i, 150);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  for (int round = 0; round < 2; round++) {
    play (preview, round == 0 ? "joy none 53" : "wait 50");
    for (int i = 0; i < 3; i++)
      assert_at (spawned (preview, bolt, i), 156 + 20 * i, 156 - 4 * (2 - i));
  }
}

static void
test_a_turret_without_a_type_of_shot_fires_its_own (void)
{
  g_autoptr (FkDocument) document = field_new ();
  place (document, FK_MOTION_TURRET, FK_TOUCH_ENEMY, 192, 176);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  /* It leaves 196 in tick 101, at 2 pixels a tick, and is past 108 after 45. */
  g_assert_cmpint (play (preview, "joy none 145").counters[FK_COUNTER_ENERGY], ==, 8);
  g_assert_cmpint (play (preview, "wait 1").counters[FK_COUNTER_ENERGY], ==, 7);
}

static void
test_a_chaser_goes_for_a_hero_in_range (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkId chaser = place (document, FK_MOTION_CHASER, FK_TOUCH_NOTHING, 92 + 129, 146);
  tune (document, type_of (document, chaser), "speed", 16);
  for (int row = 9; row < 12; row++)
    test_paint_cell (document, 1, 9, row, BLOCK);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "joy none 10\njoy right 1");
  assert_at (running (preview, chaser), 221, 146);
  play (preview, "wait 32"); /* 32 x 11 / 16 on each axis */
  assert_at (running (preview, chaser), 199, 168);
  play (preview, "wait 22"); /* level with the hero after 12, and then 10 straight */
  assert_at (running (preview, chaser), 181, 176);
  play (preview, "wait 100");
  assert_at (running (preview, chaser), 160, 176);

  tune (document, type_of (document, chaser), "walls", 1);
  g_autoptr (FkPreview) passing = test_preview_new (document, FK_TARGET_AMIGA);
  play (passing, "joy right 1\nwait 200");
  assert_at (running (passing, chaser), 94, 176);
}

/* Any type may fire any other, itself too, and explode into any. */
static FkDocument *
random_fight_new (GRand *random)
{
  enum { N_TYPES = FK_N_MOTIONS + 1 };
  static const FkMotion heroes[] = { FK_MOTION_HERO, FK_MOTION_TOP_DOWN, FK_MOTION_SHIP };
  FkDocument *document = field_new ();
  SET_TYPE (document, HERO, motion, (int) heroes[g_rand_int_range (random, 0, 3)]);
  SET_LEVEL (document, camera, g_rand_int_range (random, 0, FK_N_CAMERA_MODES));
  for (FkMotion motion = 0; motion < FK_N_MOTIONS; motion++) {
    FkId placement = place (document, motion, g_rand_int_range (random, 0, FK_N_TOUCHES),
                            g_rand_int_range (random, 0, 400), g_rand_int_range (random, 100, 200));
    FkPoint path[] = { { g_rand_int_range (random, -2, 2), 0 }, { g_rand_int_range (random, -300, 300), 0 } };
    set_path (document, placement, g_rand_boolean (random), path, (guint) g_rand_int_range (random, 0, 3));
    if (fk_motion_info (motion)->is_hero)
      fk_document_remove (document, fk_document_find (document, FK_KIND_PLACEMENT, placement));
  }
  for (FkId type = 1; type <= N_TYPES; type++) {
    SET_TYPE (document, type, shot, (FkId) g_rand_int_range (random, 0, N_TYPES + 1));
    SET_TYPE (document, type, explosion, (FkId) g_rand_int_range (random, 0, N_TYPES + 1));
    SET_TYPE (document, type, hit_points, g_rand_int_range (random, 0, 3));
    SET_TYPE (document, type, reload, g_rand_int_range (random, 0, 12));
    SET_TYPE (document, type, aim, g_rand_int_range (random, 0, FK_N_AIMS));
  }
  return document;
}

static void
test_any_fight_is_drawn_right (void)
{
  for (guint32 seed = 1; seed <= (g_test_thorough () ? 300 : 12); seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (FkDocument) document = random_fight_new (random);
    g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
    play (preview, "joy none 1");
    for (guint frame = 0, joy = 0; frame < 120; frame++) {
      joy = frame % 8 == 0 ? (guint) g_rand_int_range (random, 0, 32) : joy;
      fk_preview_step (preview, joy);
    }
    test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
  }
}

static void
test_traits_that_lead_nowhere_are_refused (void)
{
  FkId bolt = 0;
  g_autoptr (FkDocument) document = armed_field (&bolt);
  g_autoptr (GBytes) sound = test_pack (document, FK_TARGET_AMIGA);
  for (int fault = 0; fault <= 4; fault++) {
    GByteArray *bytes = g_bytes_unref_to_array (g_bytes_ref (sound));
    FkPackTraits *traits = (FkPackTraits *) fk_pack_traits ((FkPackHead *) bytes->data);
    FkPackType *type = (FkPackType *) fk_pack_type ((FkPackHead *) bytes->data, 0);
    FkBe16 *fields[] = { &traits->reload, &traits->shot, &traits->explosion, &traits->aim, &type->traits };
    *fields[fault] = fk_be16 (FK_N_AIMS);
    g_autoptr (GBytes) changed = g_byte_array_free_to_bytes (bytes);
    g_autoptr (GBytes) valid = fk_pack_validate (changed, NULL);
    g_assert_cmpint (valid != NULL, ==, fault == 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/enemies/held-fire-sends-a-shot-at-each-reload",
                   test_held_fire_sends_a_shot_at_each_reload);
  g_test_add_func ("/enemies/hit-points-run-out-with-a-score-and-an-explosion",
                   test_hit_points_run_out_with_a_score_and_an_explosion);
  g_test_add_func ("/enemies/a-shot-passes-what-is-neither-enemy-nor-target",
                   test_a_shot_passes_what_is_neither_enemy_nor_target);
  g_test_add_func ("/enemies/an-aimed-shot-flies-at-the-hero-and-hurts-it",
                   test_an_aimed_shot_flies_at_the_hero_and_hurts_it);
  g_test_add_func ("/enemies/fixed-shots-keep-their-direction", test_fixed_shots_keep_their_direction);
  g_test_add_func ("/enemies/a-gun-is-silent-out-of-range-out-of-view-and-frozen",
                   test_a_gun_is_silent_out_of_range_out_of_view_and_frozen);
  g_test_add_func ("/enemies/guns-that-are-due-together-fire-in-turn",
                   test_guns_that_are_due_together_fire_in_turn);
  g_test_add_func ("/enemies/a-turret-without-a-type-of-shot-fires-its-own",
                   test_a_turret_without_a_type_of_shot_fires_its_own);
  g_test_add_func ("/enemies/a-chaser-goes-for-a-hero-in-range", test_a_chaser_goes_for_a_hero_in_range);
  g_test_add_func ("/enemies/any-fight-is-drawn-right", test_any_fight_is_drawn_right);
  g_test_add_func ("/enemies/traits-that-lead-nowhere-are-refused",
                   test_traits_that_lead_nowhere_are_refused);
  return g_test_run ();
}
