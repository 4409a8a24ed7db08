#include "art/fixture.h"
#include "model/art/palettes.h"
#include "model/art/renumber.h"
#include "model/art/sprites.h"
#include "model/render/render.h"

#define PALETTE(id) FIND (FkPalette, PALETTE, id)

enum { WIDTH = 48, HEIGHT = 16 };

/* Two levels that show the same art, one in a shorter palette that cycles. */
static FkDocument *
new_project (void)
{
  FkDocument *document = test_document_new ();
  fk_document_begin (document, "Set up");
  FkPalette *night = fk_record_new (FK_KIND_PALETTE);
  for (FkColour i = 1; i <= 12; i++)
    g_array_append_vals (night->colours, &(FkColour){ i * 0x010203 }, 1);
  fk_palettes_set_cycle (document, fk_document_add (document, night), 0, (FkColourCycle){ 4, 6, 2 }, NULL);

  test_add_tile (document, 1, 0);
  FkId type = test_add_type (
      document, "Bat",
      fk_sprites_add (document, test_add_sprite_sheet (document, "9999\n9349\n9e19"), "Bat", NULL));
  for (FkId id = 1; id <= 2; id++) {
    FkLevel *level =
        fk_edit_copy (document, FK_KIND_LEVEL, test_add_level (document, id == 1 ? "Day" : "Night", 3, 1));
    level->palette = id;
    level->backdrop = 2;
    fk_document_replace (document, level);
    test_add_layer (document, id, "1");
    test_add_placement (document, id, type, 20, 2);
  }
  fk_document_commit (document);
  return document;
}

/* Both levels, in colours, at a tick when the range has turned. */
static GArray *
looks (FkDocument *document)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (FkColour));
  for (FkId id = 1; id <= 2; id++) {
    const FkLevel *level = FIND (FkLevel, LEVEL, id);
    FkFit fit;
    FkColour colours[FK_MAX_COLOURS];
    guint8 pixels[WIDTH * HEIGHT];
    g_autoptr (GArray) plots = fk_render_plots_at_rest (document, level);
    fk_fit_source (document, level, &fit);
    fk_render (document, level, &(FkRenderOptions){ .plots = plots }, (FkArea){ 0, 0, WIDTH, HEIGHT },
               pixels);
    fk_render_palette (&fit, 3, colours);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
      g_array_append_val (all, colours[pixels[i]]);
  }
  return all;
}

static void
assert_looks (FkDocument *document, const GArray *expected)
{
  g_autoptr (GArray) actual = looks (document);
  test_assert_colours_equal ("looks", WIDTH, 2 * HEIGHT, (const FkColour *) expected->data,
                             (const FkColour *) actual->data);
}

static void
test_moving_colours_keeps_the_look_in_every_palette (void)
{
  static const guint moves[][3] = { { 2, 1, 15 }, { 14, 2, 0 }, { 5, 3, 11 }, { 0, 1, 1 } };
  g_autoptr (FkDocument) document = new_project ();
  g_autoptr (GArray) expected = looks (document);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    FkColour moved = fk_palette_colour (PALETTE (1), moves[i][0]);
    ONE_STEP (
        g_assert_true (fk_palettes_move_colours (document, moves[i][0], moves[i][1], moves[i][2], NULL)));
    g_assert_cmphex (fk_palette_colour (PALETTE (1), moves[i][2]), ==, moved);
    assert_looks (document, expected);
  }
  g_assert_cmpint (g_array_index (PALETTE (2)->cycles, FkColourCycle, 0).first, ==, 11);

  const GPtrArray *sprites = fk_document_list (document, FK_KIND_SPRITE, 0);
  for (guint i = 0; i < sprites->len; i++)
    g_assert_true (fk_sprites_set_cut (document, fk_record_copy (sprites->pdata[i]), NULL));
  assert_looks (document, expected);
}

static void
test_a_sheets_own_colours_move_with_the_palette (void)
{
  g_autoptr (FkDocument) document = new_project ();
  FkSheet *sheet = fk_edit_copy (document, FK_KIND_SHEET, 1);
  g_array_append_vals (sheet->colours, (FkColour[]){ 0xaaaaaa, 0xbbbbbb }, 2);
  fk_edit_replace (document, "Import", sheet);
  FkColour third = fk_palette_colour (PALETTE (1), 2);
  fk_palettes_move_colours (document, 0, 1, 2, NULL);
  const FkColour expected[] = { 0xbbbbbb, third, 0xaaaaaa };
  const GArray *colours = FIND (FkSheet, SHEET, 1)->colours;
  g_assert_cmpmem (colours->data, colours->len * sizeof (FkColour), expected, sizeof expected);
}

static void
test_a_move_may_not_break_up_another_palettes_range (void)
{
  g_autoptr (FkDocument) document = new_project ();
  REFUSED (fk_palettes_move_colours (document, 5, 1, 9, &error), "range 4–6");
  REFUSED (fk_palettes_move_colours (document, 9, 1, 5, &error), "range 4–6");
}

static void
test_only_an_unused_colour_can_be_removed (void)
{
  g_autoptr (FkDocument) document = new_project ();
  g_autoptr (GArray) expected = looks (document);
  REFUSED (fk_palettes_remove_colour (document, 3, &error), "Colour 3 is used");
  ONE_STEP (fk_palettes_remove_colour (document, 0, NULL));
  g_assert_cmpuint (PALETTE (1)->colours->len, ==, 15);
  g_assert_cmpuint (PALETTE (2)->colours->len, ==, 11);
  assert_looks (document, expected);
}

static void
test_ranges_must_be_two_colours_or_more_and_apart (void)
{
  g_autoptr (FkDocument) document = new_project ();
  REFUSED (fk_palettes_set_cycle (document, 2, 1, (FkColourCycle){ 6, 8, 1 }, &error), "4–6 cycle already");
  REFUSED (fk_palettes_set_cycle (document, 2, 1, (FkColourCycle){ 8, 8, 1 }, &error), "two or more");
  REFUSED (fk_palettes_set_cycle (document, 2, 1, (FkColourCycle){ 8, 12, 1 }, &error), "two or more");
  ONE_STEP (fk_palettes_set_cycle (document, 2, 0, (FkColourCycle){ 5, 8, 1 }, NULL));
  ONE_STEP (fk_palettes_remove_cycle (document, 2, 0));
}

static void
test_a_deleted_palettes_users_take_another (void)
{
  g_autoptr (FkDocument) document = new_project ();
  ONE_STEP (fk_palettes_delete (document, 1, NULL));
  g_assert_cmpuint (FIND (FkLevel, LEVEL, 1)->palette, ==, 2);
  g_assert_cmpuint (FIND (FkSheet, SHEET, 1)->palette, ==, 2);
  REFUSED (fk_palettes_delete (document, 2, &error), "needs a palette");
}

static void
test_a_palette_grows_to_256_colours (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  fk_palettes_set_colour (document, 1, FK_MAX_COLOURS - 2, 0x123456);
  ONE_STEP (fk_palettes_add_colour (document, 1, 0xffffff, NULL));
  REFUSED (fk_palettes_add_colour (document, 1, 0, &error), "256 colours");

  fk_palettes_set_cycle (document, 1, 0, (FkColourCycle){ 254, 255, 1 }, NULL);
  REFUSED (fk_palettes_remove_colour (document, 255, &error), "range 254–255");
}

static void
test_spreading_takes_even_steps (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  fk_palettes_set_colour (document, 1, 3, 0xff3300);
  ONE_STEP (fk_palettes_spread (document, 1, 0, 3));
  g_assert_cmphex (fk_palette_colour (PALETTE (1), 1), ==, 0x551100);
  g_assert_cmphex (fk_palette_colour (PALETTE (1), 2), ==, 0xaa2200);
}

static void
test_merges_depend_on_the_target (void)
{
  g_autoptr (FkPalette) palette = fk_record_new (FK_KIND_PALETTE);
  g_array_append_vals (palette->colours, (FkColour[]){ 0xe0e0e0, 0xeeeeee, 0xffffff, 0x000000, 0x000000 }, 5);
  static const int expected[FK_N_TARGETS][5] = {
    [FK_TARGET_AMIGA] = { 1, 0, -1, -1, -1 },
    [FK_TARGET_AGA] = { -1, -1, -1, -1, -1 },
    [FK_TARGET_STE] = { 1, 0, -1, -1, -1 },
    [FK_TARGET_ST] = { 1, 0, 0, -1, -1 },
  };
  for (FkTargetId target = 0; target < FK_N_TARGETS; target++) {
    int merges[FK_MAX_COLOURS];
    fk_palette_find_merges (palette, fk_target_get (target), merges);
    g_assert_cmpmem (merges, sizeof *expected, expected[target], sizeof *expected);
  }
}

static void
test_channels_survive_each_depth (void)
{
  for (int bits = 3; bits <= 8; bits++)
    for (int level = 0; level < 1 << bits; level++) {
      int channels[3] = { level, 0, (1 << bits) - 1 };
      int back[3];
      fk_colour_to_channels (fk_colour_from_channels (channels, bits), bits, back);
      g_assert_cmpmem (back, sizeof back, channels, sizeof channels);
    }
}

static void
test_colours_are_read_as_people_type_them (void)
{
  static const char *const good[] = { "#FF8800", "ff8800", "$F80", "$0f80", " f80 ", "#f80", "0x0F80" };
  FkColour colour = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (good); i++, colour = 0) {
    g_assert_true (fk_colour_parse (good[i], 4, &colour, NULL));
    g_assert_cmphex (colour, ==, 0xff8800);
  }
  g_assert_true (fk_colour_parse ("$700", 3, &colour, NULL));
  g_assert_cmphex (colour, ==, 0xff0000);
  g_assert_false (fk_colour_parse ("$F00", 3, &colour, NULL));
  g_assert_false (fk_colour_parse ("orange", 4, &colour, NULL));
  g_assert_false (fk_colour_parse ("#ff88", 4, &colour, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/palettes/moving-colours-keeps-the-look-in-every-palette",
                   test_moving_colours_keeps_the_look_in_every_palette);
  g_test_add_func ("/palettes/a-sheets-own-colours-move-with-the-palette",
                   test_a_sheets_own_colours_move_with_the_palette);
  g_test_add_func ("/palettes/a-move-may-not-break-up-another-palettes-range",
                   test_a_move_may_not_break_up_another_palettes_range);
  g_test_add_func ("/palettes/only-an-unused-colour-can-be-removed",
                   test_only_an_unused_colour_can_be_removed);
  g_test_add_func ("/palettes/ranges-must-be-two-colours-or-more-and-apart",
                   test_ranges_must_be_two_colours_or_more_and_apart);
  g_test_add_func ("/palettes/a-deleted-palettes-users-take-another",
                   test_a_deleted_palettes_users_take_another);
  g_test_add_func ("/palettes/a-palette-grows-to-256-colours", test_a_palette_grows_to_256_colours);
  g_test_add_func ("/palettes/spreading-takes-even-steps", test_spreading_takes_even_steps);
  g_test_add_func ("/palettes/merges-depend-on-the-target", test_merges_depend_on_the_target);
  g_test_add_func ("/palettes/channels-survive-each-depth", test_channels_survive_each_depth);
  g_test_add_func ("/palettes/colours-are-read-as-people-type-them",
                   test_colours_are_read_as_people_type_them);
  return g_test_run ();
}
