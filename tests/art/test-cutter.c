#include "art/fixture.h"
#include "model/art/cutter.h"
#include "model/art/sprites.h"
#include "model/art/types.h"

#define SPRITE FIND (FkSprite, SPRITE, 1)

static const char *const four_cells = "1.......22......\n"
                                      "1.......22......\n"
                                      "................\n"
                                      "................\n"
                                      "................\n"
                                      "................\n"
                                      "................\n"
                                      "....1111.....222\n"
                                      "................\n"
                                      "................\n"
                                      "...........44444\n"
                                      "...........44444\n"
                                      "...........44444\n"
                                      "...........44444\n"
                                      "...........44444\n"
                                      "................";

/* One sprite on this sheet, cut as given, with no transparent colour. */
static FkDocument *
cut (const char *rows, FkCutMode mode, int width, int height)
{
  FkDocument *document = test_document_new ();
  FkSprite *sprite =
      fk_edit_copy (document, FK_KIND_SPRITE,
                    fk_sprites_add (document, test_add_sprite_sheet (document, rows), "Hero", NULL));
  sprite->cut = mode;
  sprite->cut_transparent = -1;
  sprite->width = width;
  sprite->height = height;
  g_assert_true (fk_sprites_set_cut (document, sprite, NULL));
  return document;
}

static void
assert_frame (const FkSprite *sprite, guint index, int x, int y, const char *rows)
{
  g_assert_cmpuint (index, <, sprite->frames->len);
  const FkFrame *frame = fk_list_item (sprite->frames, index);
  g_autoptr (FkPicture) expected = test_picture_of (rows);
  test_assert_pictures_equal ("frame", expected, frame->picture, NULL);
  g_assert_cmpint (frame->x, ==, x);
  g_assert_cmpint (frame->y, ==, y);
}

static gboolean
set_cycle (FkDocument *document, guint index, const char *name, const char *text, gboolean eight_ways,
           GError **error)
{
  g_autoptr (GArray) frames = fk_frames_parse (text, NULL);
  return fk_sprites_set_cycle (document, 1, index, &(FkCycle){ (char *) name, frames, 4, eight_ways }, error);
}

static void
assert_cycle (FkDocument *document, const char *expected)
{
  g_autofree char *text = fk_frames_format (g_array_index (SPRITE->cycles, FkCycle, 0).frames);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_a_grid_skips_blank_cells_and_trims_blank_rows (void)
{
  g_autoptr (FkDocument) document = cut ("......\n.1....\n....33\n22....\n2.....\n......", FK_CUT_GRID, 3, 3);
  g_assert_cmpuint (SPRITE->frames->len, ==, 3);
  assert_frame (SPRITE, 0, 0, 1, ".1.");
  assert_frame (SPRITE, 1, 0, 2, ".33");
  assert_frame (SPRITE, 2, 0, 0, "22.\n2..");
}

static void
test_blank_columns_go_only_if_that_saves_a_word (void)
{
  g_autoptr (FkDocument) document = cut ("..1111111111111111...22222222222222222..", FK_CUT_GRID, 20, 1);
  assert_frame (SPRITE, 0, 2, 0, "1111111111111111");
  assert_frame (SPRITE, 1, 0, 0, ".22222222222222222..");
}

static void
test_margin_spacing_transparency_and_offsets_are_the_sprites_own (void)
{
  g_autoptr (FkDocument) document = cut ("9999999\n9159259\n9559229\n9999999", FK_CUT_GRID, 2, 2);
  FkSprite *sprite = fk_record_copy (SPRITE);
  sprite->cut_margin = sprite->cut_spacing = 1;
  sprite->cut_transparent = 5;
  sprite->cut_x = -3;
  sprite->cut_y = 7;
  ONE_STEP (fk_sprites_set_cut (document, sprite, NULL));
  g_assert_cmpuint (SPRITE->frames->len, ==, 2);
  assert_frame (SPRITE, 0, -3, 7, "1.");
  assert_frame (SPRITE, 1, -3, 7, "2.\n22");
}

static void
test_rectangles_keep_their_order_and_stand_in_a_box_that_fits (void)
{
  g_autoptr (FkDocument) document = cut ("1.222\n..222", FK_CUT_RECTANGLES, 9, 9);
  FkSprite *sprite = fk_record_copy (SPRITE);
  g_array_append_vals (sprite->cut_areas, (FkArea[]){ { 2, 0, 3, 2 }, { 0, 0, 1, 1 } }, 2);
  ONE_STEP (fk_sprites_set_cut (document, sprite, NULL));
  g_assert_cmpint (SPRITE->width, ==, 3);
  g_assert_cmpint (SPRITE->height, ==, 2);
  assert_frame (SPRITE, 0, 0, 0, "222\n222");
  assert_frame (SPRITE, 1, 1, 1, "1");

  sprite = fk_record_copy (SPRITE);
  sprite->height = 5;
  ONE_STEP (fk_sprites_set_cut (document, sprite, NULL));
  assert_frame (SPRITE, 1, 1, 4, "1");
}

static void
test_islands_come_in_reading_order_and_join_across_corners (void)
{
  g_autoptr (FkDocument) document = cut ("....2.2\n1...2.2\n.1..222\n.......\n3..4...", FK_CUT_ISLANDS, 3, 3);
  g_assert_cmpuint (SPRITE->frames->len, ==, 4);
  assert_frame (SPRITE, 0, 0, 1, "1.\n.1");
  assert_frame (SPRITE, 1, 0, 0, "2.2\n2.2\n222");
  assert_frame (SPRITE, 2, 1, 2, "3");
  assert_frame (SPRITE, 3, 1, 2, "4");
}

static void
test_spacing_joins_the_loose_parts_of_an_island (void)
{
  g_autoptr (FkDocument) document = cut ("1.1..2", FK_CUT_ISLANDS, 3, 1);
  g_assert_cmpuint (SPRITE->frames->len, ==, 3);
  FkSprite *sprite = fk_record_copy (SPRITE);
  sprite->cut_spacing = 1;
  ONE_STEP (fk_sprites_set_cut (document, sprite, NULL));
  g_assert_cmpuint (SPRITE->frames->len, ==, 2);
  assert_frame (SPRITE, 0, 0, 0, "1.1");
}

static void
test_a_new_sprite_finds_the_sheets_grid_and_background (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  g_autofree char *opaque = g_strdelimit (g_strdup (four_cells), ".", '7');
  opaque[0] = '7';
  FkId sheet = test_add_sprite_sheet (document, opaque);
  ONE_STEP (fk_sprites_add (document, sheet, "Hero", NULL));
  g_assert_cmpint (SPRITE->cut, ==, FK_CUT_GRID);
  g_assert_cmpint (SPRITE->width, ==, 8);
  g_assert_cmpint (SPRITE->height, ==, 8);
  g_assert_cmpint (SPRITE->cut_transparent, ==, 7);
  g_assert_cmpuint (SPRITE->frames->len, ==, 3);
}

static void
test_a_sheet_without_a_grid_is_cut_by_islands (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  fk_sprites_add (document, test_add_sprite_sheet (document, "111..22222..3333.....44"), "Hero", NULL);
  g_assert_cmpint (SPRITE->cut, ==, FK_CUT_ISLANDS);
  g_assert_cmpuint (SPRITE->frames->len, ==, 4);
}

static void
test_trying_the_other_cuts_loses_no_cycle (void)
{
  static const FkCutMode modes[] = { FK_CUT_RECTANGLES, FK_CUT_ISLANDS, FK_CUT_RECTANGLES, FK_CUT_GRID };
  g_autoptr (FkDocument) document = cut ("11..22..33..", FK_CUT_GRID, 4, 1);
  set_cycle (document, 0, "walk", "2, 0, 1", FALSE, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++) {
    ONE_STEP (fk_sprites_set_cut_mode (document, 1, modes[i], NULL));
    g_assert_cmpuint (SPRITE->cut_areas->len, ==, modes[i] == FK_CUT_RECTANGLES ? 3 : 0);
    assert_cycle (document, "2, 0, 1");
  }
}

static void
test_a_frame_that_is_no_longer_cut_leaves_its_cycles (void)
{
  g_autoptr (FkDocument) document = cut ("123", FK_CUT_GRID, 1, 1);
  set_cycle (document, 0, "walk", "0-2", FALSE, NULL);
  set_cycle (document, 1, "turn", "0-2, 0-2, 2, 1", TRUE, NULL);
  FkSprite *sprite = fk_record_copy (SPRITE);
  sprite->cut_transparent = 2;
  ONE_STEP (fk_sprites_set_cut (document, sprite, NULL));
  assert_cycle (document, "0, 1");
  g_assert_cmpuint (g_array_index (SPRITE->cycles, FkCycle, 1).frames->len, ==, FK_DIRECTIONS);
}

static void
test_too_many_frames_are_refused (void)
{
  g_autofree char *row = g_strnfill (FK_MAX_FRAMES + 1, '1');
  g_autoptr (FkDocument) document = cut (row, FK_CUT_GRID, 16, 1);
  FkSprite *sprite = fk_record_copy (SPRITE);
  sprite->width = 1;
  REFUSED (fk_sprites_set_cut (document, sprite, &error), "more than 4096 frames");
}

static void
test_unsound_cycles_are_refused (void)
{
  g_autoptr (FkDocument) document = cut ("123", FK_CUT_GRID, 1, 1);
  ONE_STEP (fk_sprites_add_cycle (document, 1));
  REFUSED (set_cycle (document, 1, "Walk", "0", FALSE, &error), "already has");
  REFUSED (set_cycle (document, 1, "", "0", FALSE, &error), "needs a name");
  REFUSED (set_cycle (document, 1, "run", "2-3", FALSE, &error), "no frame 3");
  REFUSED (set_cycle (document, 1, "run", "0-2", TRUE, &error), "eight directions");
  g_assert_cmpuint (fk_sprites_add_cycle (document, 1), ==, 1);
  g_assert_cmpstr (g_array_index (SPRITE->cycles, FkCycle, 1).name, ==, "idle");
}

static void
test_frames_are_read_as_people_type_them (void)
{
  static const char *const good[][2] = {
    { "0-3,2,1", "0-3, 2, 1" },
    { " 0 1  2 ", "0-2" },
    { "3 - 1;", "3-1" },
    { "4–6, 0..1", "4-6, 0, 1" },
    { "", "" },
  };
  static const char *const bad[] = { "one", "1-", "-1", "1-2-3", "70000", "0-9999" };
  for (gsize i = 0; i < G_N_ELEMENTS (good); i++) {
    g_autoptr (GArray) frames = fk_frames_parse (good[i][0], NULL);
    g_autofree char *text = fk_frames_format (frames);
    g_assert_cmpstr (text, ==, good[i][1]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_autoptr (GError) error = NULL;
    g_assert_null (fk_frames_parse (bad[i], &error));
    g_assert_nonnull (error);
  }
}

static void
test_deleting_a_sprite_clears_what_showed_it (void)
{
  g_autoptr (FkDocument) document = cut ("1", FK_CUT_GRID, 1, 1);
  fk_document_begin (document, "Set up");
  FkId type = fk_types_add (document, "Bat", 1);
  FkId level = test_add_level (document, "Cave", 1, 1);
  FkPlacement *placement =
      fk_edit_copy (document, FK_KIND_PLACEMENT, test_add_placement (document, level, type, 0, 0));
  placement->sprite = 1;
  fk_document_replace (document, placement);
  fk_document_commit (document);

  ONE_STEP (fk_sprites_delete (document, 1));
  g_assert_cmpuint (FIND (FkObjectType, OBJECT_TYPE, type)->sprite, ==, 0);
  g_assert_cmpuint (FIND (FkPlacement, PLACEMENT, 1)->sprite, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cutter/a-grid-skips-blank-cells-and-trims-blank-rows",
                   test_a_grid_skips_blank_cells_and_trims_blank_rows);
  g_test_add_func ("/cutter/blank-columns-go-only-if-that-saves-a-word",
                   test_blank_columns_go_only_if_that_saves_a_word);
  g_test_add_func ("/cutter/margin-spacing-transparency-and-offsets-are-the-sprites-own",
                   test_margin_spacing_transparency_and_offsets_are_the_sprites_own);
  g_test_add_func ("/cutter/rectangles-keep-their-order-and-stand-in-a-box-that-fits",
                   test_rectangles_keep_their_order_and_stand_in_a_box_that_fits);
  g_test_add_func ("/cutter/islands-come-in-reading-order-and-join-across-corners",
                   test_islands_come_in_reading_order_and_join_across_corners);
  g_test_add_func ("/cutter/spacing-joins-the-loose-parts-of-an-island",
                   test_spacing_joins_the_loose_parts_of_an_island);
  g_test_add_func ("/cutter/a-new-sprite-finds-the-sheets-grid-and-background",
                   test_a_new_sprite_finds_the_sheets_grid_and_background);
  g_test_add_func ("/cutter/a-sheet-without-a-grid-is-cut-by-islands",
                   test_a_sheet_without_a_grid_is_cut_by_islands);
  g_test_add_func ("/cutter/trying-the-other-cuts-loses-no-cycle", test_trying_the_other_cuts_loses_no_cycle);
  g_test_add_func ("/cutter/a-frame-that-is-no-longer-cut-leaves-its-cycles",
                   test_a_frame_that_is_no_longer_cut_leaves_its_cycles);
  g_test_add_func ("/cutter/too-many-frames-are-refused", test_too_many_frames_are_refused);
  g_test_add_func ("/cutter/unsound-cycles-are-refused", test_unsound_cycles_are_refused);
  g_test_add_func ("/cutter/frames-are-read-as-people-type-them", test_frames_are_read_as_people_type_them);
  g_test_add_func ("/cutter/deleting-a-sprite-clears-what-showed-it",
                   test_deleting_a_sprite_clears_what_showed_it);
  return g_test_run ();
}
