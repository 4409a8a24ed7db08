/* Waves. Each position is worked out in the comment beside it. */
#include <math.h>

#include "engine/field.h"
#include "engine/reference.h"
#include "engine/scenes.h"
#include "pack/waves.h"
#include "preview/preview-private.h"
#include "support/support.h"

/* A ship at 92,176, in a view that scrolls by 1 pixel a tick, and three members 10 ticks apart. */
static FkDocument *
field_with_wave (int x, int y, FkId *wave, FkId *type)
{
  FkDocument *document = field_new ();
  SET_TYPE (document, HERO, motion, FK_MOTION_SHIP);
  SET_LEVEL (document, camera, FK_CAMERA_CONSTANT);
  *wave = place (document, FK_MOTION_WAVE, FK_TOUCH_ENEMY, x, y);
  *type = type_of (document, *wave);
  tune (document, *type, "count", 3);
  tune (document, *type, "interval", 10);
  return document;
}

static FkWaveTrack *
track_of (FkDocument *document, FkId wave)
{
  FkResolved object = fk_resolve_placement (document, fk_document_find (document, FK_KIND_PLACEMENT, wave));
  return fk_wave_track_new (fk_document_find (document, FK_KIND_LEVEL, 1), &object);
}

static int n_gone, n_escaped;

static void
note_gone (FkWorld *world, FkObject *wave, int escaped)
{
  n_gone++;
  n_escaped = escaped;
}

static FkPreview *
watching_preview_new (FkDocument *document)
{
  FkPreview *preview = test_preview_new (document, FK_TARGET_AMIGA);
  preview->play.own.wave_gone = note_gone;
  n_gone = n_escaped = 0;
  return preview;
}

static void
test_the_scroll_starts_a_wave_whose_path_moves_with_it (void)
{
  FkId wave = 0;
  FkId type = 0;
  g_autoptr (FkDocument) document = field_with_wave (400, 100, &wave, &type);
  g_autoptr (FkPreview) preview = watching_preview_new (document);
  play (preview, "joy none 63"); /* 64 + 320 + 16 = 400 */
  g_assert_null (spawned (preview, type, 0));
  play (preview, "wait 1");
  assert_at (spawned (preview, type, 0), 398, 100);
  play (preview, "wait 25"); /* 2 a tick to the left, in a view that has gone 25 to the right */
  for (int i = 0; i < 3; i++)
    assert_at (spawned (preview, type, i), 400 + 25 - 2 * (26 - 10 * i), 100);
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);

  play (preview, "wait 193"); /* the last one's 200th tick is the wave's 220th */
  g_assert_nonnull (spawned (preview, type, 0));
  g_assert_cmpint (n_gone, ==, 0);
  play (preview, "wait 2");
  g_assert_null (spawned (preview, type, 0));
  g_assert_cmpint (n_gone, ==, 1);
  g_assert_cmpint (n_escaped, ==, 3);
}

static void
test_a_wave_that_is_shot_down_is_gone (void)
{
  FkId wave = 0;
  FkId type = 0;
  g_autoptr (FkDocument) document = field_with_wave (400, 176, &wave, &type);
  SET_TYPE (document, HERO, shot, add_kind (document, FK_MOTION_SHOT, FK_TOUCH_NOTHING, 4, 4));
  SET_TYPE (document, type, hit_points, 1);
  g_autoptr (FkPreview) preview = watching_preview_new (document);
  g_assert_cmpint (play (preview, "joy fire 200").counters[FK_COUNTER_SCORE], ==, 30);
  g_assert_cmpint (n_gone, ==, 1);
  g_assert_cmpint (n_escaped, ==, 0);
}

static void
test_a_centred_wave_waits_for_the_views_middle (void)
{
  FkId wave = 0;
  FkId type = 0;
  g_autoptr (FkDocument) document = field_with_wave (200, 100, &wave, &type);
  tune (document, type, "start", FK_WAVE_CENTRED);
  set_path (document, wave, FALSE, &(FkPoint){ 360, 0 }, 1);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  play (preview, "joy none 227"); /* 200 + 8 + 360 / 2 - 320 / 2 = 228 */
  g_assert_null (spawned (preview, type, 0));
  play (preview, "wait 1");
  assert_at (spawned (preview, type, 0), 202, 100);

  g_autoptr (FkWaveTrack) track = track_of (document, wave);
  g_assert_cmpint (fk_wave_track_view (track, fk_document_find (document, FK_KIND_LEVEL, 1), 320, 256).x, ==,
                   228);
}

static void
test_a_wave_by_rule_waits_to_be_started (void)
{
  FkId wave = 0;
  FkId type = 0;
  g_autoptr (FkDocument) document = field_with_wave (2000, 100, &wave, &type);
  FkId near = test_add_placement (document, 1, type, 300, 100);
  FkId other = place (document, FK_MOTION_STILL, FK_TOUCH_NOTHING, 300, 100);
  tune (document, type, "start", FK_WAVE_BY_RULE);
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  FkWorld *world = &preview->engine.world;
  play (preview, "joy none 50");
  g_assert_null (spawned (preview, type, 0));
  g_assert_false (fk_wave_start (world, (int32_t) other - 1));
  g_assert_true (fk_wave_start (world, (int32_t) near - 1));
  g_assert_true (fk_wave_start (world, (int32_t) wave - 1));
  play (preview, "wait 5");
  assert_at (spawned (preview, type, 0), 2000 + 5 - 10, 100);
  assert_at (spawned (preview, type, 1), 300 + 5 - 10, 100);
}

static void
test_a_restart_takes_waves_back_and_leaves_out_those_behind (void)
{
  FkId wave = 0;
  FkId type = 0;
  g_autoptr (FkDocument) document = field_with_wave (400, 100, &wave, &type);
  g_autoptr (FkPreview) preview = watching_preview_new (document);
  FkWorld *world = &preview->engine.world;
  play (preview, "joy none 80");
  fk_hero_put (&preview->play.hero, world, (FkPosition){ 100, FLOOR });
  play (preview, "wait 63");
  g_assert_null (spawned (preview, type, 0));
  play (preview, "wait 1");
  assert_at (spawned (preview, type, 0), 398, 100);

  fk_hero_put (&preview->play.hero, world, (FkPosition){ 300, FLOOR });
  play (preview, "wait 50");
  g_assert_null (spawned (preview, type, 0));
  g_assert_cmpint (n_gone, ==, 0);
}

/* Eight points of a circle of radius 100 about 0,100. It is 628 pixels round. */
static const FkPoint circle[] = { { 71, 29 },   { 100, 100 },  { 71, 171 }, { 0, 200 },
                                  { -71, 171 }, { -100, 100 }, { -71, 29 } };

static void
test_a_closed_path_is_round_and_gone_along_evenly (void)
{
  FkId wave = 0;
  FkId type = 0;
  g_autoptr (FkDocument) document = field_with_wave (0, 0, &wave, &type);
  set_path (document, wave, TRUE, circle, G_N_ELEMENTS (circle));
  g_autoptr (FkWaveTrack) track = track_of (document, wave);
  int round = (int) track->offsets->len;
  g_assert_cmpint (ABS (round - 314), <=, 1);
  for (int tick = 0; tick < 2 * round; tick++) {
    FkPoint position;
    double angle = 2 * G_PI * tick / round;
    g_assert_true (fk_wave_track_member (track, 0, tick, &position));
    g_assert_cmpfloat (hypot (position.x - 100 * sin (angle), position.y - 100 + 100 * cos (angle)), <, 3);
  }
}

static void
test_the_desktop_knows_where_each_member_is (void)
{
  for (int closed = FALSE; closed <= TRUE; closed++) {
    FkId wave = 0;
    FkId type = 0;
    g_autoptr (FkDocument) document = field_with_wave (400, -40, &wave, &type);
    tune (document, type, "speed", 53);
    set_path (document, wave, closed, circle, G_N_ELEMENTS (circle));
    g_autoptr (FkWaveTrack) track = track_of (document, wave);
    g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
    play (preview, "joy none 63");

    for (int tick = 1; tick <= fk_wave_track_duration (track) + 20; tick++) {
      int n_running = 0;
      FkPoint position;
      play (preview, "wait 1");
      /* The engine sends a member and moves it in one tick. */
      for (int member = 0; member < 3 && member * 10 < tick; member++)
        if (fk_wave_track_member (track, member, tick, &position))
          assert_at (spawned (preview, type, n_running++),
                     position.x + fk_wave_track_drift (track, tick - 1).x, position.y);
      g_assert_null (spawned (preview, type, n_running));
      g_assert_cmpint (n_running, <=, fk_wave_track_most_running (track));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/waves/the-scroll-starts-a-wave-whose-path-moves-with-it",
                   test_the_scroll_starts_a_wave_whose_path_moves_with_it);
  g_test_add_func ("/waves/a-wave-that-is-shot-down-is-gone", test_a_wave_that_is_shot_down_is_gone);
  g_test_add_func ("/waves/a-centred-wave-waits-for-the-views-middle",
                   test_a_centred_wave_waits_for_the_views_middle);
  g_test_add_func ("/waves/a-wave-by-rule-waits-to-be-started", test_a_wave_by_rule_waits_to_be_started);
  g_test_add_func ("/waves/a-restart-takes-waves-back-and-leaves-out-those-behind",
                   test_a_restart_takes_waves_back_and_leaves_out_those_behind);
  g_test_add_func ("/waves/a-closed-path-is-round-and-gone-along-evenly",
                   test_a_closed_path_is_round_and_gone_along_evenly);
  g_test_add_func ("/waves/the-desktop-knows-where-each-member-is",
                   test_the_desktop_knows_where_each_member_is);
  return g_test_run ();
}
