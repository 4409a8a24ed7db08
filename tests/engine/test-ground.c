/* The hero's moves over seeded ground, checked against heights that the test works out for itself. */
#include <glib.h>

#include "engine/world/jumper.h"
#include "pack/shapes.h"

enum { WIDTH = 80, HEIGHT = 48, PIXELS = WIDTH * FK_TILE_SIZE, CURVE = 0x8300, MIRRORED_CURVE = 0x8301 };

/* One tile for each cell, so that any surface can go anywhere. */
typedef struct {
  FkBe16 map[WIDTH * HEIGHT];
  FkPackTile tiles[WIDTH * HEIGHT];
  FkPackShape shapes[WIDTH * HEIGHT];
  FkGround ground;
  int floor[PIXELS];
} Land;

static const uint8_t profiles[FK_N_PROFILES][FK_TILE_SIZE] = {
  { 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 7, 9, 12, 15, 16 },
  { 16, 15, 12, 9, 7, 5, 4, 3, 2, 2, 1, 1, 1, 0, 0, 0 },
};

static void
put (Land *land, int column, int row, int surface)
{
  int cell = row * WIDTH + column;
  land->map[cell] = fk_be16 ((guint) cell);
  land->tiles[cell] = (FkPackTile){ fk_be16 ((guint) surface), fk_be16 ((guint) cell) };
  land->shapes[cell] = fk_shape_of ((FkSurface) surface, profiles);
}

static void
fill (Land *land, int left, int top, int width, int height, int surface)
{
  for (int row = top; row < top + height; row++)
    for (int column = left; column < left + width; column++)
      put (land, column, row, surface);
}

/* Walled at both ends, with a flat floor whose top is at `floor_row`. */
static Land *
land_new (int floor_row)
{
  Land *land = g_new0 (Land, 1);
  land->ground = (FkGround){ land->map, land->tiles, land->shapes, WIDTH, HEIGHT, WIDTH };
  fill (land, 0, 0, WIDTH, HEIGHT, FK_SURFACE_SOLID);
  fill (land, 1, 0, WIDTH - 2, floor_row, 0);
  return land;
}

/* Lays a column whose ground starts `*height` pixels above the map's bottom, and moves that on. */
static void
lay_column (Land *land, GRand *random, int column, int *height, int qualities)
{
  int cell_start = *height & ~15;
  gboolean must_rise = *height < 3 * FK_TILE_SIZE;
  gboolean descends = !must_rise && (*height > 30 * FK_TILE_SIZE || g_rand_boolean (random));
  if (*height == cell_start && descends)
    cell_start -= FK_TILE_SIZE;

  int left = *height - cell_start;
  int right = g_rand_int_range (random, 0, 3) == 0 ? (descends ? 0 : 16) : g_rand_int_range (random, 0, 17);
  int surface = fk_surface_line (left, right);
  if (ABS (left - right) == 16 && g_rand_boolean (random))
    surface = left == 0 ? CURVE : MIRRORED_CURVE;
  else if (left == 16 && right == 16)
    surface = FK_SURFACE_SOLID;

  int row = HEIGHT - 1 - cell_start / FK_TILE_SIZE;
  put (land, column, row, surface | qualities);
  fill (land, column, row + 1, 1, HEIGHT - 1 - row, FK_SURFACE_SOLID);
  for (int x = 0; x < FK_TILE_SIZE; x++) {
    int above = (left * (31 - 2 * x) + right * (2 * x + 1) + 16) >> 5;
    land->floor[column * FK_TILE_SIZE + x] =
        (row + 1) * FK_TILE_SIZE - (surface >= CURVE ? profiles[surface - CURVE][x] : above);
  }
  *height = cell_start + right;
}

static Land *
hills_new (GRand *random, gboolean icy)
{
  Land *land = land_new (HEIGHT);
  int height = 10 * FK_TILE_SIZE;
  for (int column = 1; column < WIDTH - 1; column++)
    lay_column (land, random, column, &height,
                icy && g_rand_boolean (random) ? FK_MATERIAL_ICE << FK_SURFACE_MATERIAL_SHIFT : 0);
  return land;
}

static void
assert_between_walls (const FkBody *body)
{
  g_assert_cmpint (body->x - body->half_width, >=, FK_TILE_SIZE);
  g_assert_cmpint (body->x + body->half_width, <, PIXELS - FK_TILE_SIZE);
}

static FkJumper
jumper_on (const Land *land, const FkGait *gait, int x, int y, int width)
{
  FkJumper jumper = fk_jumper_at (fk_body_place (&land->ground, x, y, width, 22));
  for (int tick = 0; tick < 500 && jumper.stance != FK_STANDING; tick++)
    fk_jumper_tick (&jumper, &land->ground, gait, 0);
  g_assert_cmpint (jumper.stance, ==, FK_STANDING);
  return jumper;
}

static void
test_a_run_follows_the_ground_exactly_at_every_speed (void)
{
  for (int speed = 1; speed <= 128; speed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) speed);
    g_autofree Land *land = hills_new (random, FALSE);
    FkGait gait = fk_gait (speed, 64, 56);
    FkJumper jumper = jumper_on (land, &gait, 100, land->floor[100], 4 + speed % 29);

    for (unsigned joy = FK_JOY_RIGHT; joy != 0; joy = joy == FK_JOY_RIGHT ? FK_JOY_LEFT : 0) {
      for (int tick = 0; tick < PIXELS * 16 / speed; tick++) {
        fk_jumper_tick (&jumper, &land->ground, &gait, joy);
        assert_between_walls (&jumper.body);
        g_assert_cmpint (jumper.body.y, ==, land->floor[jumper.body.x]);
        g_assert_cmpint (jumper.stance, ==, FK_STANDING);
      }
      int reached = joy == FK_JOY_RIGHT ? jumper.body.x + jumper.body.half_width
                                        : jumper.body.x - jumper.body.half_width;
      g_assert_cmpint (reached, ==, joy == FK_JOY_RIGHT ? PIXELS - FK_TILE_SIZE - 1 : FK_TILE_SIZE);
    }
  }
}

static void
test_jumping_and_sliding_never_sink_float_or_pass_a_wall (void)
{
  for (guint32 seed = 0; seed < 256; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autofree Land *land = hills_new (random, TRUE);
    FkGait gait =
        fk_gait (1 + (int) seed / 2, g_rand_int_range (random, 8, 513), g_rand_int_range (random, 0, 200));
    FkJumper jumper = jumper_on (land, &gait, 600, land->floor[600] - 30, g_rand_int_range (random, 1, 33));
    unsigned joy = 0;

    for (int tick = 0; tick < 2000; tick++) {
      if (g_rand_int_range (random, 0, 25) == 0)
        joy = (unsigned) g_rand_int_range (random, 0, 16);
      fk_jumper_tick (&jumper, &land->ground, &gait, joy);
      assert_between_walls (&jumper.body);
      if (jumper.stance == FK_STANDING)
        g_assert_cmpint (jumper.body.y, ==, land->floor[jumper.body.x]);
      else
        g_assert_cmpint (jumper.body.y, <=, land->floor[jumper.body.x]);
    }
  }
}

enum { CAVE_WIDTH = 14, CAVE_HEIGHT = 10 };

/* Closed all round and strewn with every kind of surface, but for its first columns. */
static Land *
cave_new (GRand *random)
{
  static const int pieces[] = { 0x000f, 0x000f, 0x000f, 0x0008, 0x0010, 0x0010, 0x8010,
                                0x8200, 0x8008, 0x8110, 0x8208, 0x8100, 0xc010, 0xc200,
                                0xc008, 0xa010, 0xa200, 0x8410, CURVE,  0xc301 };
  Land *land = land_new (0);
  for (int row = 1; row <= CAVE_HEIGHT; row++)
    for (int column = 1; column <= CAVE_WIDTH; column++) {
      gboolean is_empty = column <= 2 || g_rand_int_range (random, 0, 4) > 0;
      put (land, column, row, is_empty ? 0 : pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
    }
  return land;
}

static void
assert_clear_of_the_ground (const Land *land, const FkBody *body)
{
  g_assert_true (body->x >= FK_TILE_SIZE && body->x < (CAVE_WIDTH + 1) * FK_TILE_SIZE);
  g_assert_true (body->y - body->height >= FK_TILE_SIZE && body->y <= (CAVE_HEIGHT + 1) * FK_TILE_SIZE);
  for (int y = body->y - body->height; y < body->y; y++)
    g_assert_false (fk_ground_is_solid (&land->ground, body->x, y));
}

/* Walkers take the same steps as a hero that stands. */
static void
test_no_play_leads_into_the_ground_or_out_of_a_cave (void)
{
  for (guint32 seed = 0; seed < 600; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autofree Land *land = cave_new (random);
    FkGait gait = fk_gait (8 + (int) seed % 121, 32 + (int) seed % 97, g_rand_int_range (random, 24, 100));
    FkJumper jumper =
        fk_jumper_at (fk_body_place (&land->ground, 30, 100, 1 + (int) seed % 20, 6 + (int) seed % 37));
    for (unsigned tick = 0, joy = 0; tick < 2500; tick++) {
      if (g_rand_int_range (random, 0, 12) == 0)
        joy = (unsigned) g_rand_int_range (random, 0, 16);
      fk_jumper_tick (&jumper, &land->ground, &gait, joy);
      assert_clear_of_the_ground (land, &jumper.body);
    }
  }
}

/* Returns the highest that its feet get. */
static int
hold (FkJumper *jumper, const Land *land, const FkGait *gait, unsigned joy, int ticks)
{
  int highest = jumper->body.y;
  while (ticks-- > 0) {
    fk_jumper_tick (jumper, &land->ground, gait, joy);
    highest = MIN (highest, jumper->body.y);
  }
  return highest;
}

static int
jump (FkJumper *jumper, const Land *land, const FkGait *gait)
{
  int first = hold (jumper, land, gait, FK_JOY_UP, 1);
  int rest = hold (jumper, land, gait, 0, 400);
  return MIN (first, rest);
}

static void
test_a_jump_rises_exactly_its_height (void)
{
  g_autofree Land *land = land_new (30);
  for (int gravity = 8; gravity <= 512; gravity += 9)
    for (int height = 0; height <= 255; height += 17) {
      FkGait gait = fk_gait (32, gravity, height);
      FkJumper jumper = jumper_on (land, &gait, 100, 480, 12);
      g_assert_cmpint (jump (&jumper, land, &gait), ==, 480 - height);
      g_assert_cmpint (jumper.body.y, ==, 480);
    }
}

static void
test_ceilings_stop_a_jump_and_one_way_floors_do_not (void)
{
  static const struct {
    int surface, highest, lands_on;
  } cases[] = {
    { FK_SURFACE_SOLID, 432 + 22, 480 }, { 0xc108, 424 + 22, 480 }, { 0x8108, 432 + 22, 480 },
    { FK_SURFACE_TOP, 400, 416 },        { 0xa108, 400, 424 },      { 0xe108, 400, 480 },
  };
  FkGait gait = fk_gait (32, 64, 80);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree Land *land = land_new (30);
    fill (land, 4, 26, 5, 1, cases[i].surface);
    FkJumper jumper = jumper_on (land, &gait, 100, 480, 12);
    g_assert_cmpint (jump (&jumper, land, &gait), ==, cases[i].highest);
    g_assert_cmpint (jumper.body.y, ==, cases[i].lands_on);
  }
}

static void
test_walls_block_only_from_their_sides (void)
{
  static const struct {
    int surface, row;
    gboolean stops;
  } cases[] = {
    { FK_SURFACE_LEFT, 29, TRUE },  { FK_SURFACE_RIGHT, 29, FALSE },
    { FK_SURFACE_SOLID, 28, TRUE }, { FK_SURFACE_SOLID, 27, FALSE },
    { 0x8200, 29, TRUE },           { 0x8063, 29, FALSE },
  };
  FkGait gait = fk_gait (128, 64, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree Land *land = land_new (30);
    put (land, 10, cases[i].row, cases[i].surface);
    FkJumper jumper = jumper_on (land, &gait, 100, 480, 12);
    hold (&jumper, land, &gait, FK_JOY_RIGHT, 30);
    g_assert_cmpint (jumper.body.x, ==, cases[i].stops ? 160 - 1 - jumper.body.half_width : 340);
  }
}

static void
test_a_ledge_holds_a_body_by_its_side (void)
{
  g_autofree Land *land = land_new (30);
  fill (land, 1, 25, 9, 5, FK_SURFACE_SOLID);
  FkGait gait = fk_gait (16, 64, 0);
  FkJumper jumper = jumper_on (land, &gait, 150, 400, 12);
  hold (&jumper, land, &gait, FK_JOY_RIGHT, 14);
  g_assert_cmpint (jumper.body.x - jumper.body.half_width, ==, 159);
  g_assert_cmpint (jumper.stance, ==, FK_STANDING);
  hold (&jumper, land, &gait, FK_JOY_RIGHT, 1);
  hold (&jumper, land, &gait, 0, 8);
  hold (&jumper, land, &gait, FK_JOY_LEFT, 60);
  g_assert_cmpint (jumper.body.y, ==, 480);
  g_assert_cmpint (jumper.body.x - jumper.body.half_width, ==, 160);
}

static void
test_ice_slides_on_and_downhill (void)
{
  const int ice = FK_MATERIAL_ICE << FK_SURFACE_MATERIAL_SHIFT;
  FkGait gait = fk_gait (32, 64, 0);
  for (int material = 0; material <= ice; material += ice) {
    g_autofree Land *land = land_new (30);
    fill (land, 1, 30, 60, 1, FK_SURFACE_SOLID | material);
    put (land, 50, 29, 0x8010 | material);

    FkJumper jumper = jumper_on (land, &gait, 100, 480, 12);
    hold (&jumper, land, &gait, FK_JOY_RIGHT, 60);
    int let_go_at = jumper.body.x;
    hold (&jumper, land, &gait, 0, 30);
    g_assert_cmpint (jumper.body.x > let_go_at + 20, ==, material == ice);

    jumper = jumper_on (land, &gait, 812, 460, 12);
    hold (&jumper, land, &gait, 0, 60);
    g_assert_cmpint (jumper.body.x < 800, ==, material == ice);
  }
}

static void
test_a_ladder_leads_up_through_a_floor_and_down_again (void)
{
  g_autofree Land *land = land_new (30);
  fill (land, 1, 24, 20, 1, FK_SURFACE_SOLID);
  fill (land, 6, 24, 1, 6, FK_FLAG_LADDER);
  FkGait gait = fk_gait (32, 64, 20);
  FkJumper jumper = jumper_on (land, &gait, 97, 480, 14);

  hold (&jumper, land, &gait, FK_JOY_UP, 40);
  g_assert_cmpint (hold (&jumper, land, &gait, 0, 40), ==, 440);
  g_assert_cmpint (jumper.body.y, ==, 440);
  hold (&jumper, land, &gait, FK_JOY_UP, 56);
  hold (&jumper, land, &gait, 0, 40);
  g_assert_cmpint (jumper.body.y, ==, 384);
  g_assert_cmpint (jumper.stance, ==, FK_STANDING);
  hold (&jumper, land, &gait, FK_JOY_DOWN, 120);
  g_assert_cmpint (jumper.body.y, ==, 480);
  g_assert_cmpint (jumper.stance, ==, FK_STANDING);
}

static void
test_every_line_mirrors_and_steps_by_a_pixel_at_most (void)
{
  for (int left = 0; left <= 16; left++)
    for (int right = 0; right <= 16; right++)
      for (int x = 0; x < 16; x++) {
        int height = fk_surface_line_height (fk_surface_line (left, right), x);
        g_assert_cmpint (height, ==, fk_surface_line_height (fk_surface_line (right, left), 15 - x));
        g_assert_cmpint (
            ABS (height - fk_surface_line_height (fk_surface_line (left, right), MAX (x - 1, 0))), <=, 1);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ground/a-run-follows-it-exactly-at-every-speed",
                   test_a_run_follows_the_ground_exactly_at_every_speed);
  g_test_add_func ("/ground/jumping-and-sliding-never-sink-float-or-pass-a-wall",
                   test_jumping_and_sliding_never_sink_float_or_pass_a_wall);
  g_test_add_func ("/ground/no-play-leads-into-it-or-out-of-a-cave",
                   test_no_play_leads_into_the_ground_or_out_of_a_cave);
  g_test_add_func ("/ground/a-jump-rises-exactly-its-height", test_a_jump_rises_exactly_its_height);
  g_test_add_func ("/ground/ceilings-stop-a-jump-and-one-way-floors-do-not",
                   test_ceilings_stop_a_jump_and_one_way_floors_do_not);
  g_test_add_func ("/ground/walls-block-only-from-their-sides", test_walls_block_only_from_their_sides);
  g_test_add_func ("/ground/a-ledge-holds-a-body-by-its-side", test_a_ledge_holds_a_body_by_its_side);
  g_test_add_func ("/ground/ice-slides-on-and-downhill", test_ice_slides_on_and_downhill);
  g_test_add_func ("/ground/a-ladder-leads-up-through-a-floor-and-down-again",
                   test_a_ladder_leads_up_through_a_floor_and_down_again);
  g_test_add_func ("/ground/every-line-mirrors-and-steps-by-a-pixel-at-most",
                   test_every_line_mirrors_and_steps_by_a_pixel_at_most);
  return g_test_run ();
}
