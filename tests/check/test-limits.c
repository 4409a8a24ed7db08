/* The checks of the engine's limits, held against the engine itself. */
#include "check/fixture.h"
#include "engine/firkin.h"
#include "engine/video/restore.h"
#include "engine/world/particles.h"
#include "model/colour/fit.h"
#include "pack/pack.h"
#include "preview/preview.h"

enum {
  WIDTH = 96,
  HEIGHT = 24,
  FLOOR = (HEIGHT - 1) * FK_TILE_SIZE,
  SOLID = 3, /* the plans' tile */
  HERO_AND_SHOT = 2,
  PLACED = FK_MAX_RUNNING - HERO_AND_SHOT,
  RUNNING_SPEED = 2,
};

typedef struct {
  gboolean slots, rectangles;
} Overflow;

static FkDocument *
room_new (void)
{
  g_autoptr (GString) plan = g_string_new (NULL);
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH; x++)
      g_string_append_c (plan, x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1 ? '#' : '.');
    g_string_append (plan, y < HEIGHT - 1 ? "\n" : "");
  }
  plan->str[(HEIGHT - 2) * (WIDTH + 1) + 2] = 'S';
  return plan_new (plan->str);
}

/* Without a size it draws nothing, and runs because it can be touched. */
static FkId
add_type (FkDocument *document, FkMotion motion, int size)
{
  FkId type =
      test_add_type (document, "thing", size > 0 ? test_add_sprite (document, "thing", size, size) : 0);
  EDIT (document, FkObjectType, OBJECT_TYPE, type, it->motion = motion,
        it->touch = size > 0 ? FK_TOUCH_NOTHING : FK_TOUCH_ENEMY);
  return type;
}

static void
add_crowd (FkDocument *document, FkId type, int count, int x, int y)
{
  for (int i = 0; i < count; i++)
    test_add_placement (document, LEVEL, type, x, y);
}

static void
add_emitter (FkDocument *document, int x, int life, int interval)
{
  FkId type = add_type (document, FK_MOTION_EMITTER, 2);
  EDIT (document, FkObjectType, OBJECT_TYPE, type, it->plotter = FK_PLOTTER_SPOT);
  FkId emitter = test_add_placement (document, LEVEL, type, x, 2 * FK_TILE_SIZE);
  set_setting (document, emitter, "life", life);
  set_setting (document, emitter, "interval", interval);
}

static void
add_foreground (FkDocument *document, FkArea cells)
{
  FkId layer = test_add_layer (document, LEVEL, NULL);
  EDIT (document, FkLayer, LAYER, layer, it->role = FK_LAYER_FOREGROUND);
  FkId tile = add_patch_tile (document, (FkArea){ 4, 0, 8, FK_TILE_SIZE }, 3, 0);
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      test_paint_cell (document, layer, x, y, tile);
}

/* In every `step`th column. */
static void
add_animation (FkDocument *document, FkArea cells, int step, int ticks)
{
  FkId tile = add_plain_tile (document, 4, 0);
  add_step (document, tile, tile, ticks);
  add_step (document, tile, add_plain_tile (document, 5, 0), ticks);
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x += step)
      test_paint_cell (document, LAYER, x, y, tile);
}

static int
to_and_fro (int distance, int span)
{
  return ABS ((distance + span) % (2 * span) - span);
}

/* The camera crosses the level at the hero's speed, going up and down, and rests now and then. */
static Overflow
play (FkDocument *document, FkTargetId id)
{
  enum { MOVING = 96, RESTING = 32 };
  const FkTarget *target = fk_target_get (id);
  g_autoptr (GBytes) pack = fk_pack_build (document, &(FkPackOptions){ target }, NULL, NULL);
  g_autoptr (FkPreview) preview = fk_preview_new (pack, 0);
  fk_preview_start_play (preview, 2 * FK_TILE_SIZE, FLOOR);

  FkView view = fk_target_view (target, first_level (document));
  Overflow overflow = { FALSE };
  for (int frame = 0, x = 0; x <= WIDTH * FK_TILE_SIZE - view.width; frame++) {
    fk_preview_move_camera (preview, x, to_and_fro (x, HEIGHT * FK_TILE_SIZE - view.height));
    fk_preview_step (preview, FK_JOY_FIRE);
    overflow.slots |= fk_preview_get_state (preview).objects_overflowed;
    overflow.rectangles |= fk_preview_get_state (preview).restoration_overflowed;
    x += frame % (MOVING + RESTING) < MOVING ? RUNNING_SPEED * target->ticks_per_frame : 0;
  }
  return overflow;
}

static gboolean
overflows (FkDocument *document)
{
  return play (document, FK_TARGET_AMIGA).slots;
}

static void
test_objects_may_fill_the_pool_with_the_hero_and_its_shot (void)
{
  g_autoptr (FkDocument) document = room_new ();
  FkId type = add_type (document, FK_MOTION_STILL, 0);
  add_crowd (document, type, PLACED, 792, 200);
  add_crowd (document, test_add_type (document, "marker", 0), 10, 792, 200);
  assert_reported (document, TOO_MANY_OBJECTS, "");
  g_assert_false (overflows (document));

  add_crowd (document, type, 1, 792, 200);
  assert_reported (document, TOO_MANY_OBJECTS, "50,12");
  g_autofree char *count = g_strdup_printf ("Up to %d objects", FK_MAX_RUNNING + 1);
  assert_says (document, TOO_MANY_OBJECTS, count);
  add_crowd (document, type, 1, 792, 200);
  g_assert_true (overflows (document));

  EDIT (document, FkLevel, LEVEL, LEVEL, it->has_hero = FALSE);
  assert_reported (document, TOO_MANY_OBJECTS, "");
  g_assert_false (overflows (document));
}

static void
test_crowds_count_together_exactly_where_the_engine_runs_both (void)
{
  /* One view has seven sectors near. */
  for (int x = 575; x <= 576; x++) {
    g_autoptr (FkDocument) document = room_new ();
    FkId type = add_type (document, FK_MOTION_STILL, 0);
    add_crowd (document, type, PLACED, 176, 200);
    add_crowd (document, type, PLACED, x, 200);
    g_autofree char *cells = cells_reported (document, FK_CHECK_TOO_MANY_OBJECTS);
    g_assert_cmpint (*cells != '\0', ==, x == 575);
    g_assert_cmpint (overflows (document), ==, x == 575);
  }
}

static void
test_walkers_count_wherever_they_can_walk (void)
{
  g_autoptr (FkDocument) document = room_new ();
  FkId walker = add_type (document, FK_MOTION_WALKER, 0);
  for (int i = 0; i < 3; i++)
    set_setting (document, test_add_placement (document, LEVEL, walker, 64 + 5 * i, FLOOR - 40), "speed", 32);
  add_crowd (document, add_type (document, FK_MOTION_STILL, 0), PLACED, 1200, 200);
  assert_says (document, TOO_MANY_OBJECTS, "walkers");
  g_autofree char *count = g_strdup_printf ("Up to %d objects", FK_MAX_RUNNING + 3);
  assert_says (document, TOO_MANY_OBJECTS, count);

  test_paint_cell (document, LAYER, 20, HEIGHT - 2, SOLID);
  assert_reported (document, TOO_MANY_OBJECTS, "");
}

static void
test_emitters_may_use_every_particle (void)
{
  g_autoptr (FkDocument) document = room_new ();
  add_emitter (document, 700, FK_MAX_PARTICLES, 2);
  add_emitter (document, 740, FK_MAX_PARTICLES * 3 / 2, 3);
  assert_reported (document, TOO_MANY_PARTICLES, "");
  g_assert_false (overflows (document));

  add_emitter (document, 780, 10, 10);
  g_autofree char *count = g_strdup_printf ("can have %d particles", FK_MAX_PARTICLES + 1);
  assert_says (document, TOO_MANY_PARTICLES, count);
  g_assert_true (overflows (document));
}

static void
test_particles_outlive_their_emitter (void)
{
  for (int life = 60; life <= 240; life += 180) {
    g_autoptr (FkDocument) document = room_new ();
    add_emitter (document, 100, life, life / (FK_MAX_PARTICLES - 4));
    add_emitter (document, 940, FK_MAX_PARTICLES - 4, 1);
    g_autofree char *cells = cells_reported (document, FK_CHECK_TOO_MANY_PARTICLES);
    g_assert_cmpint (*cells != '\0', ==, life == 240);
    g_assert_cmpint (overflows (document), ==, life == 240);
  }
}

static void
test_shadows_and_covers_are_plots (void)
{
  /* The object and its shadow each lie on four cells. The hero and its shot lie on up to six. */
  enum { EACH = 2 * (1 + 4), MOST = (FK_MAX_PLOTS - 2 * (1 + 6)) / EACH };
  g_autoptr (FkDocument) document = room_new ();
  FkId type = add_type (document, FK_MOTION_STILL, FK_TILE_SIZE);
  EDIT (document, FkObjectType, OBJECT_TYPE, type, it->casts_shadow = TRUE);
  add_foreground (document, (FkArea){ 48, 10, 6, 6 });
  add_crowd (document, type, MOST, 792, 200);
  assert_reported (document, TOO_MANY_PLOTS, "");
  g_assert_false (overflows (document));

  add_crowd (document, type, FK_MAX_PLOTS / EACH + 1 - MOST, 792, 200);
  assert_says (document, TOO_MANY_PLOTS, "raise objects above the foreground");
  g_assert_true (overflows (document));

  EDIT (document, FkObjectType, OBJECT_TYPE, type, it->priority = FK_PRIORITIES - 1);
  assert_reported (document, TOO_MANY_PLOTS, "");
  g_assert_false (overflows (document));
}

static void
test_animated_cells_side_by_side_are_one_rectangle (void)
{
  for (int step = 1; step <= 2; step++) {
    g_autoptr (FkDocument) document = room_new ();
    add_animation (document, (FkArea){ 30, 1, 30, HEIGHT - 2 }, step, 1);
    g_autofree char *cells = cells_reported (document, FK_CHECK_TOO_MANY_RECTANGLES);
    g_assert_cmpint (*cells != '\0', ==, step == 2);
    g_assert_cmpint (play (document, FK_TARGET_AMIGA).rectangles, ==, step == 2);

    g_autoptr (FkFindings) findings = check_for (document, FK_TARGET_ST);
    g_assert_null (find_problem (findings, FK_CHECK_TOO_MANY_RECTANGLES));
  }
}

static void
test_a_dismissed_crowd_stays_dismissed_as_it_grows (void)
{
  g_autoptr (FkDocument) document = room_new ();
  FkId type = add_type (document, FK_MOTION_STILL, 0);
  add_crowd (document, type, PLACED + 1, 792, 200);
  g_autoptr (FkFindings) findings = check_for (document, FK_TARGET_AMIGA);
  fk_problem_dismiss (document, find_problem (findings, FK_CHECK_TOO_MANY_OBJECTS));
  fk_document_begin (document, "Add");
  add_crowd (document, type, 5, 1100, 200);
  fk_document_commit (document);
  assert_reported (document, TOO_MANY_OBJECTS, "");
}

static void
test_a_games_own_engine_has_no_such_limits (void)
{
  g_autoptr (FkDocument) document = room_new ();
  add_crowd (document, add_type (document, FK_MOTION_STILL, 0), 2 * FK_MAX_RUNNING, 792, 200);
  FkCheckOptions options = { fk_target_get (FK_TARGET_AMIGA), .own_engine = TRUE };
  g_autoptr (FkFindings) findings = fk_check (document, &options, NULL);
  g_assert_null (find_problem (findings, FK_CHECK_TOO_MANY_OBJECTS));
}

static void
test_colour_cycles_and_gradients_are_counted (void)
{
  g_autoptr (FkDocument) document = plan_new ("S.\n##");
  for (int i = 0; i <= FK_MAX_FIT_CYCLES; i++) {
    assert_reported (document, TOO_MANY_EFFECTS, "");
    EDIT (document, FkPalette, PALETTE, 1,
          *(FkColourCycle *) fk_list_append (it->cycles, &fk_colour_cycle_schema) =
              (FkColourCycle){ 2, 3, 4 });
  }
  assert_says (document, TOO_MANY_EFFECTS, "cycling ranges");

  g_autoptr (FkDocument) shaded = plan_new ("S.\n##");
  for (int i = 0; i <= FK_MAX_GRADIENTS; i++) {
    assert_reported (shaded, TOO_MANY_EFFECTS, "");
    EDIT (shaded, FkLevel, LEVEL, LEVEL,
          FkGradient *gradient = fk_list_append (it->gradients, &fk_gradient_schema);
          gradient->entry = i; g_array_append_vals (gradient->lines, &(int){ 0 }, 1);
          g_array_append_vals (gradient->colours, &(FkColour){ 0 }, 1));
  }
  assert_says (shaded, TOO_MANY_EFFECTS, "gradients");
}

static gboolean
packs (FkDocument *document)
{
  g_autoptr (GBytes) pack =
      fk_pack_build (document, &(FkPackOptions){ fk_target_get (FK_TARGET_AMIGA) }, NULL, NULL);
  return pack != NULL;
}

static void
test_a_path_that_the_packer_refuses_is_an_error (void)
{
  g_autoptr (FkDocument) document = plan_new ("S.\n##");
  FkId flyer = test_add_placement (document, LEVEL, add_type (document, FK_MOTION_FLYER, 0), 0, 0);
  EDIT (document, FkPlacement, PLACEMENT, flyer,
        for (int i = 1; i <= G_MAXUINT16 / 2; i++) g_array_append_vals (it->path, &(FkPoint){ i % 2, 0 }, 1));
  assert_reported (document, PARAMETER_RANGE, "");
  g_assert_true (packs (document));

  EDIT (document, FkPlacement, PLACEMENT, flyer, g_array_append_vals (it->path, &(FkPoint){ 5, 5 }, 1));
  assert_says (document, PARAMETER_RANGE, "65536 straight parts");
  g_assert_false (packs (document));
}

/* Random levels. Each is filled with one kind of thing until it is about as full as the engine allows. */

static int
roll (GRand *random, int least, int most)
{
  return g_rand_int_range (random, least, most + 1);
}

static void
scatter (FkDocument *document, GRand *random, int count, int largest)
{
  int middle = roll (random, 400, 1100);
  int spread = roll (random, 40, 360);
  for (int group = 0; group < 4; group++) {
    FkId type = add_type (document, roll (random, FK_MOTION_STILL, FK_MOTION_PLATFORM),
                          roll (random, largest / 4, largest));
    EDIT (document, FkObjectType, OBJECT_TYPE, type, it->casts_shadow = g_rand_boolean (random),
          it->priority = roll (random, 0, FK_PRIORITIES - 1),
          it->plotter = roll (random, 0, FK_N_PLOTTERS - 1));
    for (int i = 0; i < count / 4; i++) {
      FkId placed = test_add_placement (document, LEVEL, type, middle + roll (random, -spread, spread),
                                        roll (random, FK_TILE_SIZE, FLOOR - 80));
      EDIT (document, FkPlacement, PLACEMENT, placed, it->mirrored = g_rand_boolean (random));
      set_setting (document, placed, "speed", roll (random, 0, 48));
    }
  }
}

static FkDocument *
random_level_new (GRand *random, int kind)
{
  FkDocument *document = room_new ();
  EDIT (document, FkLevel, LEVEL, LEVEL, it->score_line = g_rand_boolean (random),
        it->buffers = roll (random, FK_BUFFERS_TWO, FK_BUFFERS_THREE));
  for (int i = 0; i < 4; i++)
    test_paint_cell (document, LAYER, roll (random, 8, WIDTH - 2), HEIGHT - 2, SOLID);

  switch (kind) {
  case 0:
    scatter (document, random, roll (random, FK_MAX_RUNNING * 7 / 8, FK_MAX_RUNNING * 3 / 2), 0);
    break;
  case 1:
    for (int i = roll (random, 2, 5); i > 0; i--) {
      int life = roll (random, 20, 300);
      add_emitter (document, roll (random, 32, 1400), life,
                   life / roll (random, 10, FK_MAX_PARTICLES * 3 / 4) + 1);
    }
    break;
  case 2:
    add_foreground (document, (FkArea){ 1, roll (random, 1, 8), WIDTH - 2, roll (random, 4, 15) });
    scatter (document, random, roll (random, FK_MAX_PLOTS / 20, FK_MAX_PLOTS / 4), 48);
    break;
  default:
    for (int i = 0; i < 2; i++)
      add_animation (document, (FkArea){ roll (random, 20, 40), 1, 30, roll (random, 4, 20) },
                     roll (random, 2, 4), roll (random, 1, 3));
    scatter (document, random, roll (random, 4, FK_RESTORE_CAPACITY / 4), 40);
  }
  return document;
}

static void
test_whatever_overflows_in_the_engine_is_reported (void)
{
  enum { N_KINDS = 4 };
  int n_levels = g_test_thorough () ? 4000 : 48;
  int n_overflowing[N_KINDS] = { 0 };
  int n_passing[N_KINDS] = { 0 };
  for (int seed = 0; seed < n_levels; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) seed);
    FkTargetId target = (FkTargetId) (seed / N_KINDS % FK_N_TARGETS);
    g_autoptr (FkDocument) document = random_level_new (random, seed % N_KINDS);
    g_autoptr (FkFindings) findings = check_for (document, target);
    Overflow played = play (document, target);
    Overflow reported = { find_problem (findings, FK_CHECK_TOO_MANY_OBJECTS) != NULL
                              || find_problem (findings, FK_CHECK_TOO_MANY_PARTICLES) != NULL
                              || find_problem (findings, FK_CHECK_TOO_MANY_PLOTS) != NULL,
                          find_problem (findings, FK_CHECK_TOO_MANY_RECTANGLES) != NULL };
    if (played.slots > reported.slots || played.rectangles > reported.rectangles)
      g_test_fail_printf ("Seed %d overflows, and is not reported", seed);
    n_overflowing[seed % N_KINDS] += played.slots || played.rectangles;
    n_passing[seed % N_KINDS] += !reported.slots && !reported.rectangles;
  }

  for (int kind = 0; kind < N_KINDS; kind++) {
    g_test_message ("Kind %d: %d overflow and %d pass, of %d", kind, n_overflowing[kind], n_passing[kind],
                    n_levels / N_KINDS);
    g_assert_cmpint (n_overflowing[kind], >, 0);
    g_assert_cmpint (n_passing[kind], >, 0);
  }
}

/* Each has 32 members, which are all on their way from tick 31 until tick 200. */
static void
add_waves (FkDocument *document, int count, int spacing)
{
  FkId type = add_type (document, FK_MOTION_WAVE, 0);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->camera = FK_CAMERA_CONSTANT);
  for (int i = 0; i < count; i++) {
    FkId wave = test_add_placement (document, LEVEL, type, 400 + i * spacing, 100);
    set_setting (document, wave, "count", 32);
    set_setting (document, wave, "interval", 1);
  }
}

static void
test_waves_count_together_only_while_they_run_together (void)
{
  g_autoptr (FkDocument) together = room_new ();
  add_waves (together, 4, 48);
  assert_says (together, TOO_MANY_OBJECTS, "Up to 134 objects");
  g_autoptr (FkDocument) in_turn = room_new ();
  add_waves (in_turn, 8, 96);
  assert_reported (in_turn, TOO_MANY_OBJECTS, "");
}

/* A shot lasts 100 ticks, and each gun fires every 10. */
static void
test_shots_count_with_their_guns (void)
{
  g_autoptr (FkDocument) document = room_new ();
  FkId shot = add_type (document, FK_MOTION_SHOT, 4);
  FkId gun = add_type (document, FK_MOTION_TURRET, 16);
  EDIT (document, FkObjectType, OBJECT_TYPE, gun, it->shot = shot, it->reload = 10);
  add_crowd (document, gun, 11, 792, 200);
  assert_reported (document, TOO_MANY_OBJECTS, "");
  add_crowd (document, gun, 1, 792, 200);
  assert_says (document, TOO_MANY_OBJECTS, "Up to 134 objects");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/objects-may-fill-the-pool-with-the-hero-and-its-shot",
                   test_objects_may_fill_the_pool_with_the_hero_and_its_shot);
  g_test_add_func ("/limits/crowds-count-together-exactly-where-the-engine-runs-both",
                   test_crowds_count_together_exactly_where_the_engine_runs_both);
  g_test_add_func ("/limits/walkers-count-wherever-they-can-walk", test_walkers_count_wherever_they_can_walk);
  g_test_add_func ("/limits/emitters-may-use-every-particle", test_emitters_may_use_every_particle);
  g_test_add_func ("/limits/particles-outlive-their-emitter", test_particles_outlive_their_emitter);
  g_test_add_func ("/limits/shadows-and-covers-are-plots", test_shadows_and_covers_are_plots);
  g_test_add_func ("/limits/animated-cells-side-by-side-are-one-rectangle",
                   test_animated_cells_side_by_side_are_one_rectangle);
  g_test_add_func ("/limits/a-dismissed-crowd-stays-dismissed-as-it-grows",
                   test_a_dismissed_crowd_stays_dismissed_as_it_grows);
  g_test_add_func ("/limits/a-games-own-engine-has-no-such-limits",
                   test_a_games_own_engine_has_no_such_limits);
  g_test_add_func ("/limits/colour-cycles-and-gradients-are-counted",
                   test_colour_cycles_and_gradients_are_counted);
  g_test_add_func ("/limits/a-path-that-the-packer-refuses-is-an-error",
                   test_a_path_that_the_packer_refuses_is_an_error);
  g_test_add_func ("/limits/whatever-overflows-in-the-engine-is-reported",
                   test_whatever_overflows_in_the_engine_is_reported);
  g_test_add_func ("/limits/waves-count-together-only-while-they-run-together",
                   test_waves_count_together_only_while_they_run_together);
  g_test_add_func ("/limits/shots-count-with-their-guns", test_shots_count_with_their_guns);
  return g_test_run ();
}
