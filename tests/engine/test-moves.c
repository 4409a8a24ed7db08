/* A game's objects against the ground, and against ground that changes. */
#include "engine/field.h"
#include "engine/reference.h"
#include "engine/scenes.h"
#include "preview/preview-private.h"
#include "support/support.h"

enum { RAMP = 3, ONE_WAY = 4, FLOOR_ROW = FLOOR / FK_TILE_SIZE };

static void
do_nothing (FkWorld *world)
{
}

static FkPreview *
run (FkDocument *document, unsigned asks)
{
  FkPreview *preview = test_preview_new (document, FK_TARGET_AMIGA);
  test_run_game (preview, &(FkGame){ .tick = do_nothing, .asks = asks });
  play (preview, "wait 1");
  return preview;
}

static FkDocument *
room_new (void)
{
  FkDocument *document = field_new ();
  test_add_tile (document, 3, fk_surface_line (0, 16));
  test_add_tile (document, 4, FK_SURFACE_TOP);
  test_paint_cell (document, 1, 10, 5, BLOCK);
  test_paint_cell (document, 1, 10, 8, RAMP);
  test_paint_cell (document, 1, 3, 5, ONE_WAY);
  place (document, FK_MOTION_STILL, FK_TOUCH_NOTHING, 100, 20);
  return document;
}

static void
assert_slides (FkObject *object, FkPoint from, FkPoint by, FkPoint to, unsigned stopped)
{
  fk_object_move_to (object, from.x, from.y);
  g_assert_cmphex (fk_object_slide (object, by.x, by.y), ==, stopped);
  g_assert_cmpint (object->x, ==, to.x);
  g_assert_cmpint (object->y, ==, to.y);
}

#define SLIDE(x, y, by_x, by_y, to_x, to_y, stopped) \
  assert_slides (object, (FkPoint){ x, y }, (FkPoint){ by_x, by_y }, (FkPoint){ to_x, to_y }, stopped)

static void
test_a_slide_stops_at_walls_at_any_speed (void)
{
  g_autoptr (FkDocument) document = room_new ();
  g_autoptr (FkPreview) preview = run (document, 0);
  FkObject *object = running (preview, 1);

  /* The block is at 160,80. */
  SLIDE (100, 65, 500, 0, 144, 65, FK_JOY_RIGHT);
  SLIDE (100, 64, 500, 0, 600, 64, 0);
  SLIDE (300, 95, -500, 0, 176, 95, FK_JOY_LEFT);
  SLIDE (145, 10, 0, 90, 145, 64, FK_JOY_DOWN);
  SLIDE (175, 110, 0, -90, 175, 96, FK_JOY_UP);
  SLIDE (144, 80, 2, 2, 144, 82, FK_JOY_RIGHT);
  SLIDE (140, 80, 4, 0, 144, 80, 0);
  SLIDE (3, 4, -9, -9, 0, 0, FK_JOY_LEFT | FK_JOY_UP);
  SLIDE (3180, 250, 9, 99, 3184, 304, FK_JOY_RIGHT | FK_JOY_DOWN);

  /* A one-way floor at 48,80, and a slope at 160,128 whose column n is n + 1 high. */
  SLIDE (48, 10, 0, 90, 48, 64, FK_JOY_DOWN);
  SLIDE (48, 110, 0, -90, 48, 20, 0);
  SLIDE (100, 120, 90, 0, 152, 120, FK_JOY_RIGHT);
  SLIDE (148, 100, 0, 90, 148, 124, FK_JOY_DOWN);

  fk_object_move_to (object, 0, 0);
  fk_object_set_box (object, 4, 10, 8, 6);
  g_assert_true (object->x == 4 && object->y == 10);
  SLIDE (100, 75, 500, 0, 152, 75, FK_JOY_RIGHT);
  play (preview, "wait 1");
  g_assert_cmpint (g_array_index (preview->figures, FkFigure, 0).x, ==, 148);
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AS_MOVED);
}

static void
test_any_object_can_run_and_jump (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkId flyer = place (document, FK_MOTION_FLYER, FK_TOUCH_NOTHING, 100, 100);
  g_autoptr (FkPreview) preview = run (document, 0);
  FkObject *object = running (preview, flyer);
  FkGait gait = fk_gait (48, 64, 40);
  while (fk_object_run (object, &gait, 0) != FK_STANDING)
    play (preview, "wait 1");
  g_assert_true (object->x == 100 && object->y == FLOOR - 16);
  g_assert_cmphex (fk_object_underfoot (object), ==, FK_SURFACE_SOLID);

  /* A conveyor's push does not take its footing. */
  object->x += 7;
  g_assert_cmpint (fk_object_run (object, &gait, FK_JOY_RIGHT | FK_JOY_UP), ==, FK_AIRBORNE);
  g_assert_cmpint (object->x, ==, 110);

  int highest = object->y;
  for (int tick = 0; fk_object_run (object, &gait, 0) != FK_STANDING; tick++) {
    highest = MIN (highest, object->y);
    if (object->y == FLOOR - 16 - 40 && highest == object->y && tick < 30)
      fk_object_jump (object, &gait);
  }
  g_assert_cmpint (highest, ==, FLOOR - 16 - 80);
}

static void
lift (FkWorld *world, FkObject *platform)
{
  platform->x += 2;
  platform->y--;
}

static void
test_a_platform_that_a_game_moves_carries_the_hero (void)
{
  g_autoptr (FkDocument) document = field_new ();
  FkId platform = place (document, FK_MOTION_PLATFORM, FK_TOUCH_NOTHING, 70, FLOOR + 3);
  g_autoptr (FkPreview) preview = run (document, FK_ASK_HERO);
  fk_object_set_behaviour (running (preview, platform), lift);
  FkPreviewState state = play (preview, "wait 44");
  g_assert_cmpint (state.hero_y, ==, FLOOR + 3 - 44);
  g_assert_cmpint (state.hero_x, ==, 100 + 2 * 40);
  fk_object_end (running (preview, platform));
  g_assert_cmpint (play (preview, "wait 40").hero_y, ==, FLOOR);
}

static void
test_what_stands_on_a_changed_cell_follows_it (void)
{
  g_autoptr (FkDocument) document = field_new ();
  test_paint_cell (document, 1, 6, 8, BLOCK);
  test_paint_cell (document, 1, 12, 8, BLOCK);
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, 1, start_y, 128);
  FkId walker = place (document, FK_MOTION_WALKER, FK_TOUCH_NOTHING, 192, 112);
  g_autoptr (FkPreview) preview = run (document, FK_ASK_HERO);
  FkWorld *world = fk_engine_world (&preview->engine);
  uint16_t block = fk_map_get (world, 6, 8);
  uint16_t air = fk_map_get (world, 0, 0);
  g_assert_cmpint (play (preview, "joy right 2\nwait 50").hero_y, ==, 128);
  g_assert_cmpint (running (preview, walker)->y, ==, 112);

  g_assert_true (fk_map_set (world, 6, 8, air) && fk_map_set (world, 12, 8, air));
  g_assert_false (fk_map_is_solid (world, 100, 130));
  g_assert_cmpint (play (preview, "wait 50").hero_y, ==, FLOOR);
  g_assert_cmpint (running (preview, walker)->y, ==, FLOOR - 16);

  fk_map_set (world, 8, FLOOR_ROW - 1, block);
  g_assert_cmphex (fk_map_surface (world, 130, FLOOR - 1), ==, FK_SURFACE_SOLID);
  g_assert_cmpint (play (preview, "joy right 40").hero_x, ==, 128 - 8);

  g_assert_false (fk_map_set (world, 200, 0, air) || fk_map_set (world, 0, -1, air)
                  || fk_map_set (world, 0, 0, 999));
  g_assert_cmpint (fk_map_get (world, -1, 0), ==, FK_NONE);
  play (preview, "level 1\nwait 1");
  g_assert_true (fk_map_get (world, 6, 8) == block && fk_map_get (world, 8, FLOOR_ROW - 1) == air);
}

/* Over a hill of one cell at 160 to 207, between walls at 96 and 288. */
static void
test_a_walker_keeps_its_pace_over_a_hill (void)
{
  static const int speeds[] = { 5, 16, 23, 128 };
  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++) {
    g_autoptr (FkDocument) document = field_new ();
    test_paint_cell (document, 1, 10, FLOOR_ROW - 1, test_add_tile (document, 3, fk_surface_line (0, 16)));
    test_paint_cell (document, 1, 12, FLOOR_ROW - 1, test_add_tile (document, 4, fk_surface_line (16, 0)));
    for (int column = 5; column <= 18; column += column == 5 ? 6 : 7)
      test_paint_cell (document, 1, column, FLOOR_ROW - 1, BLOCK);
    FkId walker = place (document, FK_MOTION_WALKER, FK_TOUCH_NOTHING, 120, FLOOR - 16);
    test_set_value (document, walker, "speed", speeds[i]);
    g_autoptr (FkPreview) preview = run (document, 0);
    play (preview, "wait 1");

    int x = 128;
    for (int tick = 1, steps = 0, direction = 1; steps < 400; tick++) {
      for (; steps < tick * speeds[i] / 16; steps++)
        if (x + direction < 96 + 7 || x + direction > 287 - 7)
          direction = -direction;
        else
          x += direction;
      fk_preview_step (preview, 0);
      g_assert_cmpint (running (preview, walker)->x + 8, ==, x);
      g_assert_cmpint (FLOOR - 16 - running (preview, walker)->y, ==, CLAMP (MIN (x - 159, 208 - x), 0, 16));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/moves/a-slide-stops-at-walls-at-any-speed", test_a_slide_stops_at_walls_at_any_speed);
  g_test_add_func ("/moves/any-object-can-run-and-jump", test_any_object_can_run_and_jump);
  g_test_add_func ("/moves/a-platform-that-a-game-moves-carries-the-hero",
                   test_a_platform_that_a_game_moves_carries_the_hero);
  g_test_add_func ("/moves/what-stands-on-a-changed-cell-follows-it",
                   test_what_stands_on_a_changed_cell_follows_it);
  g_test_add_func ("/moves/a-walker-keeps-its-pace-over-a-hill", test_a_walker_keeps_its_pace_over_a_hill);
  return g_test_run ();
}
