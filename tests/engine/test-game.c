/* What a game is told, and what it can do with objects, input and levels. */
#include "engine/field.h"
#include "engine/reference.h"
#include "engine/scenes.h"
#include "preview/preview-private.h"
#include "support/support.h"

enum { TYPE_HERO, TYPE_FIRST, TYPE_SECOND };

/* Callbacks have no data of their own, so they write here. */
static GString *events;

static void
assert_events (const char *expected)
{
  g_assert_cmpstr (events->str, ==, expected);
  g_string_truncate (events, 0);
}

static void
do_nothing (FkWorld *world)
{
}

static FkPreview *
run (FkDocument *document, FkTargetId target, FkGame game)
{
  FkPreview *preview = test_preview_new (document, target);
  g_string_truncate (events, 0);
  test_run_game (preview, &game);
  return preview;
}

static FkWorld *
world_of (FkPreview *preview)
{
  return fk_engine_world (&preview->engine);
}

static void
note_input (FkWorld *world)
{
  FkInput first = fk_input (world);
  FkInput second = fk_second_input (world);
  FkMouse mouse = fk_mouse (world);
  g_string_append_printf (events, "[%d,%d %x/%x/%x %d,%d %x %d,%d %x/%x %d%d%d]", first.x, first.y,
                          first.held, first.pressed, first.released, second.x, second.y, second.pressed,
                          mouse.x, mouse.y, mouse.held, mouse.pressed,
                          fk_key_is_held (world, FK_KEY_LEFT_SHIFT),
                          fk_key_is_pressed (world, FK_KEY_LEFT_SHIFT), fk_key (world) == FK_KEY_LEFT_SHIFT);
}

static void
test_a_replay_drives_every_control (void)
{
  g_autoptr (FkDocument) document = field_new ();
  g_autoptr (FkPreview) preview = run (document, FK_TARGET_AMIGA, (FkGame){ .tick = note_input });
  play (preview, "joy left+fire 2\njoy up 1");
  assert_events (
      "[-1,0 11/11/0 0,0 0 0,0 0/0 000][-1,0 11/0/0 0,0 0 0,0 0/0 000][0,-1 4/4/11 0,0 0 0,0 0/0 000]");
  play (preview, "mouse 3 -4\nmouse 1 0\nbutton right on\nkey left-shift on\nwait 2");
  assert_events ("[0,0 0/0/4 0,0 0 4,-4 2/2 111][0,0 0/0/0 0,0 0 0,0 2/0 100]");

  /* Taps between frames are not lost, even in two frames running. */
  play (preview, "key LEFT_SHIFT on\nkey left_shift off\nbutton left on\nbutton left off\nwait 1\n"
                 "key left_shift on\nkey left_shift off\nwait 2");
  assert_events ("[0,0 0/0/0 0,0 0 0,0 1/1 111][0,0 0/0/0 0,0 0 0,0 0/0 111][0,0 0/0/0 0,0 0 0,0 0/0 000]");

  /* What is released counts no longer. */
  play (preview, "key left_shift on\nbutton left on\nwait 1\nkey left_shift off\nbutton left off\nwait 1");
  assert_events ("[0,0 0/0/0 0,0 0 0,0 1/1 111][0,0 0/0/0 0,0 0 0,0 0/0 000]");
}

/* In the third and fourth frames. */
static gboolean
uses_second_joystick (void)
{
  guint frames = 0;
  for (const char *event = events->str; (event = strchr (event, ']')) != NULL; event++)
    frames++;
  return frames == 2 || frames == 3;
}

static void
test_a_replay_drives_only_what_is_in_the_mouses_port (void)
{
  g_autoptr (FkDocument) document = field_new ();
  g_autoptr (FkPreview) preview = run (document, FK_TARGET_AMIGA, (FkGame){ .tick = note_input });
  preview->uses_second_joystick = uses_second_joystick;
  play (preview, "joy2 right+down\nbutton left on\nmouse 3 -4\nwait 2\nmouse 5 5\nwait 3");
  assert_events ("[0,0 0/0/0 0,0 0 3,-4 1/1 000][0,0 0/0/0 0,0 0 0,0 1/0 000]"
                 "[0,0 0/0/0 1,1 a 0,0 0/0 000][0,0 0/0/0 1,1 0 0,0 0/0 000]"
                 "[0,0 0/0/0 0,0 0 0,0 1/1 000]");
}

static void
test_a_press_counts_in_one_of_the_sts_two_ticks (void)
{
  g_autoptr (FkDocument) document = field_new ();
  g_autoptr (FkPreview) preview = run (document, FK_TARGET_ST, (FkGame){ .tick = note_input });
  play (preview, "mouse 5 0\nkey left_shift on\njoy fire 1");
  assert_events ("[0,0 10/10/0 0,0 0 5,0 0/0 111][0,0 10/0/0 0,0 0 0,0 0/0 100]");
  g_assert_cmpuint (fk_ticks (world_of (preview)), ==, 2);
}

static void
steer (FkWorld *world, FkObject *hero)
{
  hero->x += 3 * fk_input (world).x;
}

static FkBehaviour
steer_the_hero (uint16_t type)
{
  return type == TYPE_HERO ? steer : NULL;
}

static FkDocument *
two_levels_new (void)
{
  FkDocument *document = field_new ();
  test_add_placement (document, 1, 1, 400, 100);
  test_add_level (document, "second", 30, 30);
  return document;
}

static void
test_a_game_with_its_own_control_gets_only_what_it_asks_for (void)
{
  static const char replay[] = "key v on\njoy right 10\nkey n on\nwait 2";
  g_autoptr (FkDocument) document = two_levels_new ();
  g_autoptr (FkPreview) standard = run (document, FK_TARGET_AMIGA, (FkGame){ NULL });
  play (standard, replay);
  g_assert_true (standard->engine.level == 1 && standard->engine.shows_wireframe);

  g_autoptr (FkPreview) own = run (document, FK_TARGET_AMIGA, (FkGame){ .behaviour_of = steer_the_hero });
  FkPreviewState state = play (own, replay);
  g_assert_true (own->engine.level == 0 && !own->engine.shows_wireframe);
  g_assert_cmpint (state.hero_x, ==, 408 + 30);
  g_assert_cmpint (state.hero_y, ==, 116);
  g_assert_cmpint (state.camera_x, ==, 438 - 160);
  g_assert_cmpint (play (own, "level 2\njoy fire 3").n_objects, ==, 0);

  g_autoptr (FkPreview) hero =
      run (document, FK_TARGET_AMIGA, (FkGame){ .tick = do_nothing, .asks = FK_ASK_HERO });
  g_assert_cmpint (play (hero, replay).hero_x, ==, 408 + 20);
  g_assert_cmpint (play (hero, "level 2\nwait 1").n_objects, ==, 1);

  g_autoptr (FkPreview) viewer =
      run (document, FK_TARGET_AMIGA, (FkGame){ .tick = do_nothing, .asks = FK_ASK_VIEWER });
  g_assert_cmpint (play (viewer, "joy right 10").hero_x, ==, 408);
  g_assert_cmpint (play (viewer, "key n on\nwait 2").n_objects, ==, 0);
  g_assert_cmpuint (viewer->engine.level, ==, 1);
}

static void
note_level (FkWorld *world)
{
  g_string_append_printf (events, "level %d;", fk_level_info (world).number);
}

static void
leave_on_fire (FkWorld *world)
{
  g_string_append_c (events, '.');
  if (fk_input (world).pressed & FK_JOY_FIRE)
    fk_go_to_level (world, 1 - fk_level_info (world).number);
  if (fk_input (world).y > 0)
    fk_go_to_level (world, 2);
  if (fk_key (world) == FK_KEY_Q)
    fk_quit (world);
}

static void
test_a_game_changes_level_and_quits (void)
{
  g_autoptr (FkDocument) document = two_levels_new ();
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, 2, fades, TRUE);
  g_autoptr (FkPreview) preview =
      run (document, FK_TARGET_ST, (FkGame){ .start_level = note_level, .tick = leave_on_fire });
  play (preview, "joy down 1\njoy fire 2");
  assert_events ("level 0;...level 1;..");

  /* It is not called while the level fades out. */
  play (preview, "wait 20");
  g_string_truncate (events, 0);
  play (preview, "joy fire 15");
  g_assert_cmpint (fk_brightness (world_of (preview)), ==, 1);
  play (preview, "wait 2");
  assert_events (".level 0;..");

  g_autofree char *figures = test_play (preview, "wait 2\nkey q on\nwait 50");
  g_assert_true (g_str_has_prefix (figures, "@DONE frames=3 "));
}

static void
note_start (FkWorld *world, FkObject *object)
{
  g_string_append_printf (events, "%d:%d=%d ", object->index, object->type, fk_object_value (object, 0));
}

static void
test_a_spawned_object_has_its_types_defaults_and_motion (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkId placed = place (document, FK_MOTION_WALKER, FK_TOUCH_ENEMY, 200, FLOOR - 16);
  place (document, FK_MOTION_FLYER, FK_TOUCH_NOTHING, 3000, 0);
  for (FkId id = 2; id <= 3; id++) {
    FkObjectType *type = fk_record_copy (fk_document_find (document, FK_KIND_OBJECT_TYPE, id));
    FkParameter *speed = fk_list_append (type->parameters, &fk_parameter_schema);
    fk_set_text (&speed->name, "speed");
    speed->value = 32;
    fk_document_replace (document, type);
  }
  test_set_value (document, placed, "speed", 16);
  g_autoptr (FkPreview) preview =
      run (document, FK_TARGET_STE, (FkGame){ .start_object = note_start, .tick = do_nothing });
  FkWorld *world = world_of (preview);
  play (preview, "wait 1");

  FkObject *walker = fk_object_spawn (world, TYPE_FIRST, 50, FLOOR - 24);
  FkObject *flyer = fk_object_spawn (world, TYPE_SECOND, 70, 40);
  assert_events ("0:1=16 -1:1=32 -1:2=32 ");
  g_assert_null (fk_object_spawn (world, 3, 0, 0));
  g_assert_cmpint (fk_placement_value (world, fk_placement (world, 1), 0), ==, 32);
  g_assert_null (fk_placement (world, 2));

  play (preview, "wait 16");
  g_assert_true (walker->x == 50 + 2 * 14 && walker->y == FLOOR - 16);
  g_assert_true (flyer->x == 70 + 32 && flyer->y == 40 + 8);
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);

  fk_object_move_to (flyer, 10, 100);
  play (preview, "wait 48");
  g_assert_true (flyer->x == 10 + 32 && flyer->y == 100 - 8);
}

static void
test_a_reference_outlives_its_object (void)
{
  g_autoptr (FkDocument) document = field_new ();
  place (document, FK_MOTION_STILL, FK_TOUCH_NOTHING, 3000, 0);
  g_autoptr (FkPreview) preview = run (document, FK_TARGET_AMIGA, (FkGame){ .tick = do_nothing });
  FkWorld *world = world_of (preview);
  FkObject *first = fk_object_spawn (world, TYPE_FIRST, 50, 50);
  FkRef ref = fk_object_ref (first);
  g_assert_true (fk_object_get (world, ref) == first);
  fk_object_end (first);
  fk_object_set_visible (first, true);
  g_assert_null (fk_object_get (world, ref));
  g_assert_null (fk_object_next (world, NULL));
  g_assert_cmpint (play (preview, "wait 1").n_objects, ==, 0);

  g_assert_true (fk_object_spawn (world, TYPE_FIRST, 60, 60) == first);
  g_assert_null (fk_object_get (world, ref));
  g_assert_null (fk_object_get (world, 0));
  ref = fk_object_ref (first);
  play (preview, "level 1\nwait 1");
  g_assert_true (fk_object_spawn (world, TYPE_FIRST, 60, 60) == first);
  g_assert_null (fk_object_get (world, ref));
}

static void
test_spawned_objects_fill_the_pool_and_stop_when_left_behind (void)
{
  g_autoptr (FkDocument) document = field_new ();
  place (document, FK_MOTION_STILL, FK_TOUCH_NOTHING, 3000, 0);
  g_autoptr (FkPreview) preview = run (document, FK_TARGET_AMIGA, (FkGame){ .tick = do_nothing });
  FkWorld *world = world_of (preview);
  for (int i = 0; i < FK_MAX_RUNNING; i++)
    fk_object_spawn (world, TYPE_FIRST, i == 0 ? -20 : i, i)->stays = i == 5;
  g_assert_null (fk_object_spawn (world, TYPE_FIRST, 0, 0));
  g_assert_true (play (preview, "camera 0 0").objects_overflowed);
  g_assert_cmpint (play (preview, "wait 1").n_objects, ==, FK_MAX_RUNNING);
  g_assert_cmpint (play (preview, "glide 400 0 16").n_objects, ==, 1);
  g_assert_cmpint (fk_object_next (world, NULL)->x, ==, 5);
}

static void
note_touch (FkWorld *world, FkObject *object, FkObject *other)
{
  g_string_append_printf (events, "%d>%d ", object->index, other->index);
  if (other->own[0] != 0)
    fk_object_end (object);
}

static void
test_touches_go_by_groups (void)
{
  g_autoptr (FkDocument) document = field_new ();
  test_add_placement (document, 1, 1, 100, 100);
  FkId enemy = place (document, FK_MOTION_STILL, FK_TOUCH_ENEMY, 115, 115);
  FkId beside = place (document, FK_MOTION_STILL, FK_TOUCH_COLLECT, 116, 100);
  FkId second = test_add_placement (document, 1, 2, 120, 110);
  g_autoptr (FkPreview) preview =
      run (document, FK_TARGET_AMIGA, (FkGame){ .touched = note_touch, .tick = do_nothing });
  play (preview, "wait 3");
  assert_events ("0>1 0>1 ");

  fk_object_watch (fk_hero (world_of (preview)), FK_GROUP_BIT (FK_FIRST_OWN_GROUP));
  fk_object_watch (running (preview, beside), FK_GROUP_BIT (FK_GROUP_ENEMY) | FK_GROUP_BIT (FK_GROUP_HERO));
  play (preview, "wait 1");
  assert_events ("2>1 2>3 ");
  fk_object_set_group (running (preview, enemy), FK_FIRST_OWN_GROUP);
  play (preview, "wait 1");
  assert_events ("0>1 2>3 ");

  /* A bullet that ends at its first hit has no second. */
  fk_object_set_group (running (preview, enemy), FK_GROUP_ENEMY);
  running (preview, enemy)->own[0] = running (preview, second)->own[0] = 1;
  play (preview, "wait 2");
  assert_events ("2>1 ");
}

static void
note_entering (FkWorld *world, FkObject *object, FkObject *area)
{
  g_string_append_printf (events, "in %d at %d;", area->index, object->x);
}

static void
note_leaving (FkWorld *world, FkObject *object, FkObject *area)
{
  g_string_append_printf (events, "out of %d at %d;", area->index, object->x);
}

static void
test_each_entering_of_an_area_has_one_leaving (void)
{
  g_autoptr (FkDocument) document = field_new ();
  test_add_placement (document, 1, 1, 100, 100);
  FkId area = test_add_placement (document, 1, test_add_type (document, "area", 0), 130, 90);
  TEST_SET (document, FkPlacement, FK_KIND_PLACEMENT, area, width, 40);
  g_autoptr (FkPreview) unwatched =
      run (document, FK_TARGET_AMIGA, (FkGame){ .behaviour_of = steer_the_hero });
  g_assert_cmpint (play (unwatched, "wait 2").n_objects, ==, 1);

  g_autoptr (FkPreview) preview =
      run (document, FK_TARGET_AMIGA,
           (FkGame){ .behaviour_of = steer_the_hero, .entered = note_entering, .left = note_leaving });
  play (preview, "joy right 30\njoy left 10\nwait 5");
  assert_events ("in 1 at 115;out of 1 at 172;in 1 at 169;");
  play (preview, "camera 2000 0");
  assert_events ("out of 1 at 160;");
  play (preview, "camera 0 0\nwait 1");
  fk_object_end (fk_hero (world_of (preview)));
  play (preview, "wait 3");
  assert_events ("in 1 at 160;out of 1 at 160;");
  g_assert_false (fk_camera_is_following (world_of (preview)));
}

static void
drift (FkWorld *world, FkObject *object)
{
  object->x++;
}

static void
test_a_frozen_object_keeps_the_behaviour_that_it_is_given (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkId flyer = place (document, FK_MOTION_FLYER, FK_TOUCH_NOTHING, 100, 50);
  g_autoptr (FkPreview) preview = run (document, FK_TARGET_AMIGA, (FkGame){ .tick = do_nothing });
  play (preview, "wait 1");
  FkObject *object = running (preview, flyer);
  fk_object_freeze (object, 5, FK_PLOTTER_WHITE);
  fk_object_set_behaviour (object, drift);
  fk_object_set_plotter (object, FK_PLOTTER_SHADOW);
  play (preview, "wait 4");
  g_assert_true (fk_object_is_frozen (object));
  g_assert_cmpint (g_array_index (preview->figures, FkFigure, 0).plotter, ==, FK_PLOTTER_WHITE);
  play (preview, "wait 4");
  g_assert_true (object->x == 103 && object->y == 50);
  g_assert_cmpint (g_array_index (preview->figures, FkFigure, 0).plotter, ==, FK_PLOTTER_SHADOW);
}

static void
test_a_stall_is_as_many_late_frames_as_it_missed (void)
{
  g_autoptr (FkDocument) document = field_new ();
  test_add_type (document, "big", test_add_sprite (document, "big", 32, 100));
  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  g_autofree char *figures = test_play (preview, "swarm 60 big\nwait 101");
  g_auto (GStrv) words = g_strsplit_set (figures, " =", -1);
  int late = (int) g_ascii_strtoll (words[4], NULL, 10);
  int mean = (int) g_ascii_strtoll (words[6], NULL, 10);
  g_assert_cmpint (mean, >, 4 * 313);
  g_assert_cmpfloat_with_epsilon (late, 98 * (mean / 313.0 - 1), 8);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  events = g_string_new (NULL);
  g_test_add_func ("/game/a-replay-drives-every-control", test_a_replay_drives_every_control);
  g_test_add_func ("/game/a-replay-drives-only-what-is-in-the-mouses-port",
                   test_a_replay_drives_only_what_is_in_the_mouses_port);
  g_test_add_func ("/game/a-press-counts-in-one-of-the-sts-two-ticks",
                   test_a_press_counts_in_one_of_the_sts_two_ticks);
  g_test_add_func ("/game/a-game-with-its-own-control-gets-only-what-it-asks-for",
                   test_a_game_with_its_own_control_gets_only_what_it_asks_for);
  g_test_add_func ("/game/a-game-changes-level-and-quits", test_a_game_changes_level_and_quits);
  g_test_add_func ("/game/a-spawned-object-has-its-types-defaults-and-motion",
                   test_a_spawned_object_has_its_types_defaults_and_motion);
  g_test_add_func ("/game/a-reference-outlives-its-object", test_a_reference_outlives_its_object);
  g_test_add_func ("/game/spawned-objects-fill-the-pool-and-stop-when-left-behind",
                   test_spawned_objects_fill_the_pool_and_stop_when_left_behind);
  g_test_add_func ("/game/touches-go-by-groups", test_touches_go_by_groups);
  g_test_add_func ("/game/each-entering-of-an-area-has-one-leaving",
                   test_each_entering_of_an_area_has_one_leaving);
  g_test_add_func ("/game/a-frozen-object-keeps-the-behaviour-that-it-is-given",
                   test_a_frozen_object_keeps_the_behaviour_that_it_is_given);
  g_test_add_func ("/game/a-stall-is-as-many-late-frames-as-it-missed",
                   test_a_stall_is_as_many_late_frames_as_it_missed);
  return g_test_run ();
}
