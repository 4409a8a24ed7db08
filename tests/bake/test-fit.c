#include "bake/art.h"
#include "model/colour/fit.h"

enum { LEVEL = 1, LAYER = 1, PALETTE = 1 };

static FkColour
colour_of (int index)
{
  return (FkColour) ((index & 7) * 0x220000 + (index >> 3 & 7) * 0x2200 + (index >> 6) * 0x22);
}

static void
set_colour (FkDocument *document, int index, FkColour colour)
{
  EDIT (document, FkPalette, PALETTE, PALETTE, g_array_index (it->colours, FkColour, index) = colour);
}

/* A level as large as any view, filled with colour `first`, on 256 colours that every target tells apart. */
static FkDocument *
document_new (FkPixel first)
{
  FkDocument *document = test_document_new ();
  EDIT (document, FkPalette, PALETTE, PALETTE, g_array_set_size (it->colours, FK_MAX_COLOURS));
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    set_colour (document, i, colour_of (i));
  test_add_layer (document, test_add_level (document, "Cave", 20, 16), NULL);
  FkId tile = add_plain_tile (document, first, 0);
  for (int i = 0; i < 20 * 16; i++)
    test_paint_cell (document, LAYER, i % 20, i / 20, tile);
  return document;
}

static void
use_colours (FkDocument *document, int first, int last)
{
  for (int i = first; i <= last; i++)
    test_paint_cell (document, LAYER, i % 20, i / 20, add_plain_tile (document, (FkPixel) i, 0));
}

static void
add_cycle (FkDocument *document, int first, int last)
{
  EDIT (document, FkPalette, PALETTE, PALETTE,
        *(FkColourCycle *) fk_list_append (it->cycles, &fk_colour_cycle_schema) =
            (FkColourCycle){ first, last, 3 });
}

static FkFit
fit_for (FkDocument *document, FkTargetId target, gboolean reduce, FkNotices *notices)
{
  FkFit fit;
  g_autoptr (GError) error = NULL;
  fk_fit_level (document, first_level (document), fk_target_get (target), reduce, &fit, notices, &error);
  g_assert_no_error (error);
  return fit;
}

static void
assert_colours_kept (const FkFit *fit, int first, int last)
{
  for (int i = first; i <= last; i++) {
    g_assert_cmpint (fit->index[i], <, 1 << fit->planes);
    g_assert_cmphex (fit->colours[fit->index[i]], ==, colour_of (i));
  }
}

static void
test_indices_that_fit_are_kept_with_the_unused_entries (void)
{
  g_autoptr (FkDocument) document = document_new (2);
  g_autoptr (FkNotices) notices = fk_notices_new ();
  g_assert_cmpint (fit_for (document, FK_TARGET_AMIGA, FALSE, NULL).planes, ==, 4);

  use_colours (document, 16, 16);
  FkFit fit = fit_for (document, FK_TARGET_AMIGA, FALSE, notices);
  g_assert_cmpint (fit.kind, ==, FK_FIT_KEPT);
  g_assert_cmpint (fit.planes, ==, 5);
  for (int i = 0; i < 32; i++)
    g_assert_cmpint (fit.index[i], ==, i);
  assert_colours_kept (&fit, 0, 31);
  g_assert_cmpint (fit.darkest, ==, 0);
  g_assert_cmpint (fit.lightest, ==, 31);
  g_assert_cmpuint (notices->lines->len, ==, 0);
}

static void
test_two_blacks_stay_apart_while_they_fit (void)
{
  g_autoptr (FkDocument) document = document_new (0);
  use_colours (document, 1, 15);
  set_colour (document, 9, 0);
  g_assert_cmpint (fit_for (document, FK_TARGET_ST, FALSE, NULL).index[9], ==, 9);
}

static void
test_renumbering_moves_only_what_does_not_fit (void)
{
  g_autoptr (FkDocument) document = document_new (0);
  g_autoptr (FkNotices) notices = fk_notices_new ();
  use_colours (document, 2, 15);
  use_colours (document, 17, 17);
  FkFit fit = fit_for (document, FK_TARGET_STE, FALSE, notices);
  g_assert_cmpint (fit.kind, ==, FK_FIT_RENUMBERED);
  g_assert_cmpint (fit.index[17], ==, 1);
  g_assert_cmpint (fit.index[15], ==, 15);
  assert_colours_kept (&fit, 2, 15);
  assert_colours_kept (&fit, 17, 17);
  g_assert_true (fit.left_out[1]);
  g_assert_nonnull (strstr (notices->lines->pdata[0], "renumbered"));
}

static void
test_too_many_colours_are_refused_with_both_counts (void)
{
  g_autoptr (FkDocument) document = document_new (0);
  use_colours (document, 1, 22);
  FkFit fit;
  g_autoptr (GError) error = NULL;
  g_assert_false (fk_fit_level (document, first_level (document), fk_target_get (FK_TARGET_STE), FALSE, &fit,
                                NULL, &error));
  g_assert_error (error, FK_ERROR, FK_ERROR_COLOURS);
  test_assert_error_says (
      error,
      "\"Cave\" uses 23 colours, and the Atari STE shows 16. Remove 7, or export with reduced colours.");
}

static void
test_colours_that_merge_on_the_target_let_a_level_fit (void)
{
  g_autoptr (FkDocument) document = document_new (0);
  use_colours (document, 1, 16);
  set_colour (document, 16, colour_of (5) + 0x001100);
  FkFit fit = fit_for (document, FK_TARGET_ST, FALSE, NULL);
  g_assert_cmpint (fit.index[16], ==, 5);
  assert_colours_kept (&fit, 0, 15);
  g_assert_false (fk_fit_level (document, first_level (document), fk_target_get (FK_TARGET_STE), FALSE, &fit,
                                NULL, NULL));
}

static void
test_hidden_pixels_are_not_in_use (void)
{
  g_autoptr (FkDocument) document = document_new (1);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->backdrop = 200);
  FkId above = test_add_layer (document, LEVEL, NULL);
  FkId guide = test_add_layer (document, LEVEL, NULL);
  FkId hidden = test_add_layer (document, LEVEL, NULL);
  EDIT (document, FkLayer, LAYER, guide, it->role = FK_LAYER_GUIDE);
  EDIT (document, FkLayer, LAYER, hidden, it->hidden = TRUE);
  test_paint_cell (document, guide, 0, 0, add_plain_tile (document, 201, 0));
  test_paint_cell (document, hidden, 0, 0, add_plain_tile (document, 202, 0));

  /* The left half is colour 20, and the tile above it covers the left half until it is flipped. */
  FkTile *halves = fk_record_new (FK_KIND_TILE);
  halves->picture = fk_picture_new (16, 16);
  for (int i = 0; i < 256; i++)
    halves->picture->pixels[i] = i % 16 < 8 ? 20 : 1;
  test_paint_cell (document, LAYER, 3, 3, fk_document_add (document, halves));
  FkId cover = add_patch_tile (document, (FkArea){ 0, 0, 8, 16 }, 2, 0);
  test_paint_cell (document, above, 3, 3, cover);
  g_assert_cmpint (fit_for (document, FK_TARGET_STE, FALSE, NULL).kind, ==, FK_FIT_KEPT);
  test_paint_cell (document, above, 3, 3, fk_cell (cover, FK_FLIP_X));
  g_assert_cmpint (fit_for (document, FK_TARGET_AMIGA, FALSE, NULL).planes, ==, 5);
}

static void
test_backdrop_steps_and_sprites_are_in_use (void)
{
  g_autoptr (FkDocument) document = document_new (1);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->backdrop = 200);
  test_paint_cell (document, LAYER, 0, 0, 0);
  add_step (document, 1, 1, 5);
  add_step (document, 1, add_plain_tile (document, 201, 0), 5);
  FkId sprite = test_add_sprite (document, "bat", 4, 4);
  EDIT (document, FkSprite, SPRITE, sprite,
        ((FkFrame *) fk_list_append (it->frames, &fk_frame_schema))->picture =
            patch_new (1, 1, (FkArea){ 0, 0, 1, 1 }, 202));
  FkId type = test_add_type (document, "bat", sprite);
  test_add_placement (document, test_add_level (document, "Roost", 1, 1), type, 0, 0);
  g_assert_true (fit_for (document, FK_TARGET_AMIGA, FALSE, NULL).left_out[202]);

  test_add_placement (document, LEVEL, type, 0, 0);
  FkFit fit = fit_for (document, FK_TARGET_AMIGA, FALSE, NULL);
  assert_colours_kept (&fit, 200, 202);
}

static void
test_a_cycling_range_counts_whole_and_stays_together (void)
{
  g_autoptr (FkDocument) document = document_new (42);
  add_cycle (document, 40, 45);
  add_cycle (document, 100, 110);
  for (int i = 0; i < 16; i += 3)
    use_colours (document, i, i);

  FkFit fit = fit_for (document, FK_TARGET_STE, FALSE, NULL);
  assert_colours_kept (&fit, 40, 45);
  assert_colours_kept (&fit, 15, 15);
  g_assert_cmpint (fit.n_cycles, ==, 1);
  for (int i = 0; i < 6; i++)
    g_assert_cmpint (fit.index[40 + i], ==, fit.cycles[0].first + i);
  g_assert_cmpint (fit.cycles[0].last, ==, fit.index[45]);
}

static void
test_reduction_keeps_cycles_and_the_most_used (void)
{
  g_autoptr (FkDocument) document = document_new (29);
  g_autoptr (FkNotices) notices = fk_notices_new ();
  use_colours (document, 0, 59);
  add_cycle (document, 50, 53);
  FkFit fit = fit_for (document, FK_TARGET_STE, TRUE, notices);
  g_assert_cmpint (fit.kind, ==, FK_FIT_REDUCED);
  assert_colours_kept (&fit, 29, 29);
  assert_colours_kept (&fit, 50, 53);
  g_assert_cmpint (fit.n_cycles, ==, 1);
  g_assert_nonnull (strstr (notices->lines->pdata[0], "60 colours of level \"Cave\" are reduced to 16"));

  add_cycle (document, 0, 20);
  g_assert_cmpint (fit_for (document, FK_TARGET_STE, TRUE, notices).n_cycles, ==, 0);
  g_assert_nonnull (strstr (notices->lines->pdata[notices->lines->len - 1], "0 to 20 do not cycle"));
}

static void
test_a_level_may_take_the_nearest_of_the_first_colours (void)
{
  g_autoptr (FkDocument) document = document_new (0);
  g_autoptr (FkNotices) notices = fk_notices_new ();
  EDIT (document, FkLevel, LEVEL, LEVEL, it->nearest_colours = TRUE);
  use_colours (document, 20, 23);
  g_assert_cmpint (fit_for (document, FK_TARGET_STE, FALSE, NULL).kind, ==, FK_FIT_RENUMBERED);

  use_colours (document, 0, 31);
  g_assert_cmpint (fit_for (document, FK_TARGET_AMIGA, FALSE, NULL).kind, ==, FK_FIT_KEPT);
  for (gboolean reduce = FALSE; reduce <= TRUE; reduce++) {
    FkFit fit = fit_for (document, FK_TARGET_STE, reduce, notices);
    for (int i = 0; i < 32; i++)
      g_assert_cmpint (fit.index[i], ==, i < 16 ? i : 8 + i % 8);
    assert_colours_kept (&fit, 0, 15);
  }
  g_assert_nonnull (strstr (notices->lines->pdata[0], "has colours 0 to 15"));

  add_cycle (document, 8, 9);
  add_cycle (document, 15, 17);
  FkFit fit = fit_for (document, FK_TARGET_STE, FALSE, notices);
  g_assert_cmpint (fit.index[24], ==, 10);
  g_assert_cmpint (fit.n_cycles, ==, 1);
  g_assert_nonnull (strstr (notices->lines->pdata[notices->lines->len - 1], "15 to 17 do not cycle"));
}

static void
test_a_level_may_set_its_planes_on_an_amiga (void)
{
  g_autoptr (FkDocument) document = document_new (12);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->planes = 3);
  FkFit fit = fit_for (document, FK_TARGET_AMIGA, FALSE, NULL);
  g_assert_cmpint (fit.planes, ==, 3);
  assert_colours_kept (&fit, 12, 12);
  g_assert_cmpint (fit_for (document, FK_TARGET_STE, FALSE, NULL).planes, ==, 4);

  use_colours (document, 0, 7);
  g_autoptr (GError) error = NULL;
  fk_fit_level (document, first_level (document), fk_target_get (FK_TARGET_AMIGA), FALSE, &fit, NULL, &error);
  test_assert_error_says (error, "more planes");
}

static void
test_unplaced_tiles_count_when_all_are_exported (void)
{
  g_autoptr (FkDocument) document = document_new (1);
  add_plain_tile (document, 17, 0);
  FkFit fit = fit_for (document, FK_TARGET_AMIGA, FALSE, NULL);
  g_assert_true (fit.left_out[17]);
  g_autoptr (FkStacks) stacks = fk_stacks_new (document, first_level (document));
  g_assert_true (
      fk_fit_stacks_and_tiles (document, stacks, fk_target_get (FK_TARGET_AMIGA), FALSE, &fit, NULL, NULL));
  g_assert_cmpint (fit.index[17], ==, 17);
}

static void
add_gradient (FkDocument *document, int entry)
{
  EDIT (document, FkLevel, LEVEL, LEVEL, {
    FkGradient *gradient = fk_list_append (it->gradients, &fk_gradient_schema);
    gradient->entry = entry;
    g_array_append_vals (gradient->lines, (int[]){ 0 }, 1);
    g_array_append_vals (gradient->colours, (FkColour[]){ 0x123456 }, 1);
  });
}

/* What is painted so far goes behind. Returns the layer in front. */
static FkId
make_parallax (FkDocument *document)
{
  EDIT (document, FkLayer, LAYER, LAYER, it->role = FK_LAYER_PARALLAX);
  return test_add_layer (document, LEVEL, NULL);
}

static void
use_colours_in_front (FkDocument *document, FkId layer, int first, int last)
{
  for (int i = first; i <= last; i++)
    test_paint_cell (document, layer, i % 20, i / 20, add_plain_tile (document, (FkPixel) i, 0));
}

static void
assert_refused (FkDocument *document, FkTargetId target, gboolean reduce, const char *words)
{
  FkFit fit;
  g_autoptr (GError) error = NULL;
  fk_fit_level (document, first_level (document), fk_target_get (target), reduce, &fit, NULL, &error);
  test_assert_error_says (error, words);
}

static void
test_playfields_keep_the_indices_that_are_theirs (void)
{
  g_autoptr (FkDocument) document = document_new (0);
  g_autoptr (FkNotices) notices = fk_notices_new ();
  use_colours (document, 9, 15);
  use_colours_in_front (document, make_parallax (document), 1, 7);
  add_cycle (document, 2, 4);
  add_cycle (document, 13, 15);

  FkFit fit = fit_for (document, FK_TARGET_AMIGA, FALSE, notices);
  g_assert_true (fit.parallax && fit.kind == FK_FIT_KEPT && notices->lines->len == 0);
  g_assert_true (fit.planes == 3 && fit.n_colours == 16 && fit.backdrop == 0 && fit.back_index[0] == 0);
  assert_colours_kept (&fit, 1, 7);
  for (int i = 9; i <= 15; i++) {
    g_assert_cmpint (fit.back_index[i], ==, i - 8);
    g_assert_cmphex (fit.colours[i], ==, colour_of (i));
    g_assert_cmphex (fit.colours[16 + i], ==, colour_of (i));
  }
  g_assert_true (fit.darkest == 1 && fit.lightest == 7);
  g_assert_true (fit.n_cycles == 2 && fit.cycles[0].first == 2 && fit.cycles[1].first == 13);

  fit = fit_for (document, FK_TARGET_AGA, FALSE, notices);
  g_assert_true (fit.planes == 4 && fit.n_colours == 32 && fit.kind == FK_FIT_RENUMBERED);
  g_assert_cmphex (fit.colours[16 + fit.back_index[14]], ==, colour_of (14));
  g_assert_cmpint (fit.cycles[fit.n_cycles - 1].first, ==, 16 + fit.back_index[13]);
  g_assert_nonnull (
      strstr (notices->lines->pdata[0], "parallax layers, which on the Amiga 1200 have 17 to 31"));
  g_assert_false (fit_for (document, FK_TARGET_STE, FALSE, NULL).parallax);
}

static void
test_a_colour_of_both_playfields_has_an_entry_in_each (void)
{
  g_autoptr (FkDocument) document = document_new (40);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->backdrop = 50);
  FkId front = make_parallax (document);
  use_colours_in_front (document, front, 40, 40);
  use_colours_in_front (document, front, 50, 50);
  FkFit fit = fit_for (document, FK_TARGET_AMIGA, FALSE, NULL);

  int entries[2];
  g_assert_cmpint (fk_fit_entries (&fit, 40, entries), ==, 2);
  g_assert_true (entries[0] == 1 && entries[1] == 9 && fit.colours[9] == colour_of (40));
  g_assert_cmpint (fk_fit_entries (&fit, 50, entries), ==, 2);
  g_assert_true (entries[0] == 2 && entries[1] == 0 && fit.colours[0] == colour_of (50));
  g_assert_cmpint (fk_fit_entries (&fit, 60, entries), ==, 0);
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    g_assert_true (fit.index[i] >= 1 && fit.index[i] <= 7);
}

static void
test_each_playfield_is_refused_or_reduced_by_itself (void)
{
  g_autoptr (FkDocument) document = document_new (0);
  use_colours (document, 20, 28);
  FkId front = make_parallax (document);
  use_colours_in_front (document, front, 1, 7);
  assert_refused (document, FK_TARGET_AMIGA, FALSE,
                  "use 9 colours besides the backdrop, and the Amiga 500 shows 7");

  FkFit fit = fit_for (document, FK_TARGET_AMIGA, TRUE, NULL);
  assert_colours_kept (&fit, 1, 7);
  for (int i = 20; i <= 28; i++)
    g_assert_true (fit.back_index[i] >= 1 && fit.back_index[i] <= 7);
  use_colours_in_front (document, front, 0, 0);
  assert_refused (document, FK_TARGET_AMIGA, FALSE, "uses 8 colours in front");
  for (int i = 1; i <= 7; i++)
    add_gradient (document, i);
  assert_refused (document, FK_TARGET_AMIGA, TRUE, "Remove a gradient");
}

static void
test_the_sprites_entries_repeat_a_short_palette (void)
{
  g_autoptr (FkDocument) document = document_new (0);
  for (int planes = 1; planes <= 4; planes++) {
    EDIT (document, FkLevel, LEVEL, LEVEL, it->planes = planes);
    FkFit fit = fit_for (document, FK_TARGET_AMIGA, FALSE, NULL);
    for (int i = FK_FIRST_SPRITE_COLOUR; i <= FK_LAST_SPRITE_COLOUR; i++)
      g_assert_cmphex (fit.colours[i], ==, colour_of (i % (1 << planes)));
  }
}

static void
test_dark_halves_keep_their_places (void)
{
  g_autoptr (FkDocument) document = document_new (0);
  g_autoptr (FkNotices) notices = fk_notices_new ();
  EDIT (document, FkLevel, LEVEL, LEVEL, it->half_brite = TRUE);
  set_colour (document, 5, 0xff3311);
  set_colour (document, 37, 0x7f1908);
  use_colours (document, 37, 37);
  for (FkTargetId target = FK_TARGET_AMIGA; target <= FK_TARGET_AGA; target++) {
    FkFit fit = fit_for (document, target, FALSE, notices);
    g_assert_true (fit.half_brite && fit.planes == 6 && fit.n_colours == 64 && fit.index[37] == 37);
    g_assert_cmphex (fit.colours[37], ==, target == FK_TARGET_AGA ? 0x7f1908 : 0x771100);
    g_assert_true (fit.darkest == 0 && fit.lightest < 32 && notices->lines->len == 0);
  }

  use_colours (document, 38, 38);
  FkFit fit = fit_for (document, FK_TARGET_AMIGA, FALSE, NULL);
  g_assert_true (fit.index[37] == 37 && fit.index[38] == 1 && fit.colours[37] == 0x771100);
  g_assert_cmphex (fit.colours[1], ==, colour_of (38));
  use_colours (document, 1, 31);
  assert_refused (document, FK_TARGET_AMIGA, FALSE, "33 colours besides the dark halves");
  fit = fit_for (document, FK_TARGET_AMIGA, TRUE, NULL);
  g_assert_cmpint (fit.index[37], ==, 32 + fit.index[5]);
  g_assert_false (fit_for (document, FK_TARGET_STE, TRUE, NULL).half_brite);
}

static void
test_a_gradient_keeps_an_entry_to_itself (void)
{
  g_autoptr (FkDocument) document = document_new (0);
  add_gradient (document, 20);
  g_assert_cmpint (fit_for (document, FK_TARGET_AMIGA, FALSE, NULL).planes, ==, 5);
  g_assert_true (fit_for (document, FK_TARGET_STE, FALSE, NULL).left_out[20]);

  set_colour (document, 20, colour_of (3));
  use_colours (document, 1, 32);
  assert_refused (document, FK_TARGET_AMIGA, FALSE, "33 colours");
  FkFit fit = fit_for (document, FK_TARGET_AMIGA, TRUE, NULL);
  for (int i = 0; i <= 32; i++)
    g_assert_true (i == 20 || fit.index[i] != fit.index[20]);
}

static void
assert_entry_shows (const FkFit *fit, const FkTarget *target, FkDocument *document, int source, int entry)
{
  const FkPalette *palette = fk_document_find (document, FK_KIND_PALETTE, PALETTE);
  const FkTarget *depth =
      fit->half_brite && entry >= FK_HALF_BRITE ? fk_target_get (FK_TARGET_AMIGA) : target;
  g_assert_cmpint (entry, <, fit->n_colours);
  if (fit->kind != FK_FIT_REDUCED)
    g_assert_cmphex (fk_target_colour (depth, fit->colours[entry]), ==,
                     fk_target_colour (depth, fk_palette_colour (palette, (guint) source)));
}

static void
assert_cycles_stay_in_a_playfield (const FkFit *fit)
{
  for (const FkColourCycle *cycle = fit->cycles; cycle < fit->cycles + fit->n_cycles; cycle++) {
    g_assert_true (cycle->first < cycle->last
                   && cycle->last < (fit->half_brite ? FK_HALF_BRITE : fit->n_colours));
    if (fit->parallax)
      g_assert_true (cycle->first % (1 << fit->planes) > 0
                     && cycle->first >> fit->planes == cycle->last >> fit->planes);
  }
}

/* Few colours among few indices, so that ranges overlap, colours are equal, and some are halves. */
static void
test_random_levels_keep_their_colours_and_gradients (void)
{
  for (guint seed = 0; seed < 300; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (FkDocument) document = test_document_new ();
    const FkTarget *target = fk_target_get (seed / 3 % 2 ? FK_TARGET_AGA : FK_TARGET_AMIGA);
    int span = g_rand_int_range (random, 8, 70);
    int n_used = g_rand_int_range (random, 1, seed % 3 == 0 ? 24 : 60);
    int graded = g_rand_int_range (random, 0, span);
    test_add_layer (document, test_add_level (document, "Cave", 60, 1), NULL);
    FkId front = seed % 3 == 0 ? make_parallax (document) : LAYER;
    EDIT (document, FkLevel, LEVEL, LEVEL, it->half_brite = seed % 3 == 1,
          it->backdrop = g_rand_int_range (random, 0, span));
    EDIT (document, FkPalette, PALETTE, PALETTE, {
      FkColour *colours = (FkColour *) g_array_set_size (it->colours, 80)->data;
      for (int i = 0; i < 80; i++)
        colours[i] = i >= 32 && g_rand_boolean (random) ? colours[i - 32] >> 1 & 0x7f7f7f
                                                        : colour_of (g_rand_int_range (random, 0, 90));
    });
    for (int n = g_rand_int_range (random, 0, 4); n > 0; n--) {
      int first = g_rand_int_range (random, 0, span);
      add_cycle (document, first, first + g_rand_int_range (random, 0, 5));
    }
    add_gradient (document, graded);
    int used[60];
    for (int i = 0; i < n_used; i++) {
      used[i] = g_rand_int_range (random, 0, span);
      test_paint_cell (document, i % 2 ? front : LAYER, i, 0,
                       add_plain_tile (document, (FkPixel) used[i], 0));
    }

    FkFit fit = fit_for (document, target->id, TRUE, NULL);
    int entries[2];
    int n_entries = fk_fit_entries (&fit, graded, entries);
    g_assert_cmpint (n_entries, >, 0);
    assert_cycles_stay_in_a_playfield (&fit);
    assert_entry_shows (&fit, target, document, first_level (document)->backdrop, fit.backdrop);
    for (int i = 0; i < n_used; i++) {
      int entry =
          fit.parallax && i % 2 == 0 ? fk_fit_back_entry (&fit, fit.back_index[used[i]]) : fit.index[used[i]];
      assert_entry_shows (&fit, target, document, used[i], entry);
      g_assert_cmpint (entry == entries[0] || entry == entries[n_entries - 1], ==, used[i] == graded);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fit/indices-that-fit-are-kept-with-the-unused-entries",
                   test_indices_that_fit_are_kept_with_the_unused_entries);
  g_test_add_func ("/fit/two-blacks-stay-apart-while-they-fit", test_two_blacks_stay_apart_while_they_fit);
  g_test_add_func ("/fit/renumbering-moves-only-what-does-not-fit",
                   test_renumbering_moves_only_what_does_not_fit);
  g_test_add_func ("/fit/too-many-colours-are-refused-with-both-counts",
                   test_too_many_colours_are_refused_with_both_counts);
  g_test_add_func ("/fit/colours-that-merge-on-the-target-let-a-level-fit",
                   test_colours_that_merge_on_the_target_let_a_level_fit);
  g_test_add_func ("/fit/hidden-pixels-are-not-in-use", test_hidden_pixels_are_not_in_use);
  g_test_add_func ("/fit/backdrop-steps-and-sprites-are-in-use", test_backdrop_steps_and_sprites_are_in_use);
  g_test_add_func ("/fit/a-cycling-range-counts-whole-and-stays-together",
                   test_a_cycling_range_counts_whole_and_stays_together);
  g_test_add_func ("/fit/a-level-may-take-the-nearest-of-the-first-colours",
                   test_a_level_may_take_the_nearest_of_the_first_colours);
  g_test_add_func ("/fit/reduction-keeps-cycles-and-the-most-used",
                   test_reduction_keeps_cycles_and_the_most_used);
  g_test_add_func ("/fit/a-level-may-set-its-planes-on-an-amiga",
                   test_a_level_may_set_its_planes_on_an_amiga);
  g_test_add_func ("/fit/unplaced-tiles-count-when-all-are-exported",
                   test_unplaced_tiles_count_when_all_are_exported);
  g_test_add_func ("/fit/playfields-keep-the-indices-that-are-theirs",
                   test_playfields_keep_the_indices_that_are_theirs);
  g_test_add_func ("/fit/a-colour-of-both-playfields-has-an-entry-in-each",
                   test_a_colour_of_both_playfields_has_an_entry_in_each);
  g_test_add_func ("/fit/each-playfield-is-refused-or-reduced-by-itself",
                   test_each_playfield_is_refused_or_reduced_by_itself);
  g_test_add_func ("/fit/the-sprites-entries-repeat-a-short-palette",
                   test_the_sprites_entries_repeat_a_short_palette);
  g_test_add_func ("/fit/dark-halves-keep-their-places", test_dark_halves_keep_their_places);
  g_test_add_func ("/fit/a-gradient-keeps-an-entry-to-itself", test_a_gradient_keeps_an_entry_to_itself);
  g_test_add_func ("/fit/random-levels-keep-their-colours-and-gradients",
                   test_random_levels_keep_their_colours_and_gradients);
  return g_test_run ();
}
