#include "check/fixture.h"
#include "model/effects.h"

enum { TYPE = 1, SPRITE = 1, PALETTE = 1 };

/* 64 by 32 cells of backdrop, with a 16x16 sprite whose type prefers hardware. */
static FkDocument *
document_new (void)
{
  FkDocument *document = test_document_new ();
  test_add_layer (document, test_add_level (document, "Cave", 64, 32), NULL);
  test_add_type (document, "bat", test_add_sprite (document, "bat", 16, 16));
  EDIT (document, FkObjectType, OBJECT_TYPE, TYPE, it->prefers_hardware = TRUE);
  return document;
}

static void
draw_sprite (FkDocument *document, int width, FkPixel colour)
{
  EDIT (document, FkSprite, SPRITE, SPRITE, {
    FkFrame *frame = fk_list_item (it->frames, 0);
    fk_picture_unref (frame->picture);
    frame->picture = patch_new (width, 16, (FkArea){ 0, 0, width, 16 }, colour);
  });
}

/* It changes on that line alone. */
static void
add_step_gradient (FkDocument *document, int entry, gboolean on_map, int line)
{
  EDIT (document, FkLevel, LEVEL, LEVEL, {
    FkGradient *gradient = fk_list_append (it->gradients, &fk_gradient_schema);
    gradient->entry = entry;
    gradient->on_map = on_map;
    g_array_append_vals (gradient->lines, (int[]){ line - 1, line }, 2);
    g_array_append_vals (gradient->colours, (FkColour[]){ 0x000000, 0xffffff }, 2);
  });
}

static char *
messages_of (FkDocument *document, FkTargetId target, FkCheck check)
{
  FkCheckOptions options = { fk_target_get (target), .errors_only = check <= FK_LAST_ERROR_CHECK };
  g_autoptr (FkFindings) findings = fk_check (document, &options, NULL);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < findings->problems->len; i++)
    if (g_array_index (findings->problems, FkProblem, i).check == check)
      g_string_append_printf (text, "%s\n", g_array_index (findings->problems, FkProblem, i).message);
  return g_string_free (text, FALSE);
}

/* With "" for `part`, that nothing is said. */
#define assert_finds(document, target, check, part) \
  G_STMT_START \
  { \
    g_autofree char *said = messages_of (document, FK_TARGET_##target, FK_CHECK_##check); \
    if (*(part) == '\0' || strstr (said, part) == NULL) \
      g_assert_cmpstr (said, ==, part); \
  } \
  G_STMT_END

static void
test_the_copper_counts_what_a_camera_can_put_on_one_line (void)
{
  /* Four planes leave nine moves, and the camera goes down to 256. */
  static const struct {
    int view_line, map_line, water_depth;
    const char *words;
  } cases[] = {
    { 100, 356, 0, "y = 256, 3 colours change on line 100 of the view. That takes 12 copper moves" },
    { 100, 357, 0, "" },
    { 100, 100, 0, "y = 0" },
    { 100, 99, 0, "" },
    { 200, 300, 55, "line 200" },
    { 200, 300, 56, "" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (FkDocument) document = document_new ();
    EDIT (document, FkLevel, LEVEL, LEVEL, it->water_depth = cases[i].water_depth, it->water_on_map = FALSE);
    add_step_gradient (document, 1, FALSE, cases[i].view_line);
    add_step_gradient (document, 2, FALSE, cases[i].view_line);
    add_step_gradient (document, 3, TRUE, cases[i].map_line);
    assert_finds (document, AGA, COPPER_TIME, cases[i].words);
  }
}

static void
test_eight_changes_fit_five_planes_but_not_six (void)
{
  g_autoptr (FkDocument) document = document_new ();
  for (int entry = 16; entry < 24; entry++)
    add_step_gradient (document, entry, FALSE, 10);
  assert_finds (document, AMIGA, COPPER_TIME, "");
  EDIT (document, FkLevel, LEVEL, LEVEL, it->half_brite = TRUE);
  assert_finds (document, AMIGA, COPPER_TIME, "8 copper moves, and the Amiga 500 has time for 7");
  assert_finds (document, STE, COPPER_TIME, "");
}

static void
test_each_obstacle_to_hardware_sprites_is_named (void)
{
  g_autoptr (FkDocument) document = document_new ();
  test_add_placement (document, LEVEL, TYPE, 40, 40);
  draw_sprite (document, 16, 0);
  assert_finds (document, AMIGA, SPRITE_COLOURS,
                "has colour 0, so the blitter draws it. Draw it in colours 1 to 15");
  assert_finds (document, STE, SPRITE_COLOURS, "");
  draw_sprite (document, 16, 3);
  assert_finds (document, AMIGA, SPRITE_COLOURS, "");
  add_step_gradient (document, 3, FALSE, 10);
  assert_finds (document, AMIGA, SPRITE_COLOURS, "colour 3 cycles or has a gradient");
  EDIT (document, FkLevel, LEVEL, LEVEL, it->planes = 3);
  assert_finds (document, AMIGA, SPRITE_COLOURS, "fewer than four planes");
  EDIT (document, FkLevel, LEVEL, LEVEL, it->planes = 0);
  draw_sprite (document, 16, 16);
  assert_finds (document, AMIGA, SPRITE_COLOURS, "has colour 16");
  draw_sprite (document, 17, 17);
  assert_finds (document, AMIGA, SPRITE_COLOURS, "17 pixels wide");
  draw_sprite (document, 16, 17);
  assert_finds (document, AMIGA, SPRITE_COLOURS, "");
  EDIT (document, FkLayer, LAYER, LAYER, it->role = FK_LAYER_PARALLAX);
  assert_finds (document, AMIGA, SPRITE_COLOURS, "parallax");
}

static void
test_a_crowd_is_more_objects_than_pairs_in_one_view (void)
{
  static const struct {
    FkPoint fourth;
    int view_width;
    const char *cells;
  } cases[] = {
    { { 334, 32 }, 320, "0,2" }, { { 335, 32 }, 320, "" }, { { 100, 48 }, 320, "0,2" },
    { { 100, 49 }, 320, "" },    { { 100, 32 }, 304, "" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (FkDocument) document = document_new ();
    draw_sprite (document, 16, 17);
    EDIT (document, FkLevel, LEVEL, LEVEL, it->view_width = cases[i].view_width);
    for (int x = 0; x < 60; x += 20)
      test_add_placement (document, LEVEL, TYPE, x, 32);
    test_add_placement (document, LEVEL, TYPE, cases[i].fourth.x, cases[i].fourth.y);
    assert_reported (document, SPRITE_CROWD, cases[i].cells);
  }
}

static void
test_stars_need_a_pixel_of_entry_0 (void)
{
  g_autoptr (FkDocument) document = document_new ();
  EDIT (document, FkLevel, LEVEL, LEVEL, it->stars = 10, it->backdrop = 3);
  assert_finds (document, AMIGA, HIDDEN_STARS, "only on colour 0");
  test_paint_cell (document, LAYER, 1, 1, add_patch_tile (document, (FkArea){ 0, 0, 1, 1 }, 0, 0));
  assert_finds (document, AMIGA, HIDDEN_STARS, "");

  EDIT (document, FkLayer, LAYER, LAYER, it->role = FK_LAYER_PARALLAX);
  FkId wall = add_plain_tile (document, 9, 0);
  for (int i = 1; i < 64 * 32; i++)
    test_paint_cell (document, LAYER, i % 64, i / 64, wall);
  assert_finds (document, AMIGA, HIDDEN_STARS, "");
  test_paint_cell (document, LAYER, 0, 0, wall);
  assert_finds (document, AMIGA, HIDDEN_STARS, "parallax layers cover all");
}

static void
test_plotters_need_another_order_with_half_brite_and_parallax (void)
{
  g_autoptr (FkDocument) document = document_new ();
  draw_sprite (document, 16, 2);
  test_add_placement (document, LEVEL, TYPE, 40, 40);
  test_paint_cell (document, LAYER, 0, 0, add_plain_tile (document, 1, 0));
  EDIT (document, FkPalette, PALETTE, PALETTE, g_array_index (it->colours, FkColour, 0) = 0xffffff);
  EDIT (document, FkObjectType, OBJECT_TYPE, TYPE, it->plotter = FK_PLOTTER_SHADOW);
  assert_finds (document, AMIGA, PALETTE_ORDER, "which is lighter");
  EDIT (document, FkLevel, LEVEL, LEVEL, it->half_brite = TRUE);
  assert_finds (document, AMIGA, PALETTE_ORDER, "");
  EDIT (document, FkObjectType, OBJECT_TYPE, TYPE, it->plotter = FK_PLOTTER_WHITE, it->casts_shadow = TRUE);
  assert_finds (document, AMIGA, PALETTE_ORDER, "draws in colour 31,");

  FkId back = test_add_layer (document, LEVEL, NULL);
  EDIT (document, FkLayer, LAYER, back, it->role = FK_LAYER_PARALLAX);
  fk_document_move (document, fk_document_find (document, FK_KIND_LAYER, back), 0);
  assert_finds (document, AMIGA, PALETTE_ORDER, "draws in colour 7,");
  assert_finds (document, AMIGA, PALETTE_ORDER, "show through");
}

static void
assert_notices (FkDocument *document, FkTargetId target, const char *const *parts)
{
  g_autofree char *checked = messages_of (document, target, FK_CHECK_EFFECTS);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (checked), "\n", -1);
  g_autoptr (FkNotices) packed = fk_notices_new ();
  g_bytes_unref (fk_pack_build (document, &(FkPackOptions){ fk_target_get (target) }, packed, NULL));
  g_assert_cmpuint (g_strv_length (lines), ==, g_strv_length ((GStrv) parts));
  for (guint i = 0; parts[i] != NULL; i++) {
    if (strstr (lines[i], parts[i]) == NULL)
      g_assert_cmpstr (lines[i], ==, parts[i]);
    g_assert_true (g_hash_table_contains (packed->said, lines[i]));
  }
}

static void
test_checks_and_packs_say_what_is_shown_instead (void)
{
  g_autoptr (FkDocument) document = document_new ();
  draw_sprite (document, 16, 2);
  test_add_placement (document, LEVEL, TYPE, 40, 40);
  add_step_gradient (document, 0, FALSE, 10);
  EDIT (document, FkLayer, LAYER, LAYER, it->role = FK_LAYER_PARALLAX);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->panel = fk_picture_new (320, 8), it->panel_above = TRUE,
        it->score_line = TRUE, it->water_depth = 122, it->stars = 96);
  assert_notices (document, FK_TARGET_AMIGA, (const char *[]){ NULL });
  assert_notices (document, FK_TARGET_STE,
                  (const char *[]){ "own colours", "below the view", "map under it", "no stars", "plots all",
                                    "scrolls with the map", NULL });
  EDIT (document, FkLevel, LEVEL, LEVEL, g_array_append_vals (it->panel_colours, &(FkColour){ 0x20e050 }, 1));
  assert_notices (document, FK_TARGET_STE,
                  (const char *[]){ "own colours", "nearest", "below the view", "map under it", "no stars",
                                    "plots all", "scrolls with the map", NULL });

  add_step_gradient (document, 0, TRUE, 10);
  for (int i = 0; i < 3; i++) {
    FkId layer = test_add_layer (document, LEVEL, NULL);
    EDIT (document, FkLayer, LAYER, layer, it->role = i == 1 ? FK_LAYER_BACKGROUND : FK_LAYER_PARALLAX,
          it->ratio_y = 20);
  }
  EDIT (document, FkLevel, LEVEL, LEVEL, it->view_height = 100, it->half_brite = it->score_sprites = TRUE);
  assert_notices (document, FK_TARGET_AMIGA,
                  (const char *[]){ "shows the first", "depth is 50", "50 of its 96", "not in sprites",
                                    "no half-brite", "lowest parallax layer", "above another kind", NULL });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/effects/the-copper-counts-what-a-camera-can-put-on-one-line",
                   test_the_copper_counts_what_a_camera_can_put_on_one_line);
  g_test_add_func ("/effects/eight-changes-fit-five-planes-but-not-six",
                   test_eight_changes_fit_five_planes_but_not_six);
  g_test_add_func ("/effects/each-obstacle-to-hardware-sprites-is-named",
                   test_each_obstacle_to_hardware_sprites_is_named);
  g_test_add_func ("/effects/a-crowd-is-more-objects-than-pairs-in-one-view",
                   test_a_crowd_is_more_objects_than_pairs_in_one_view);
  g_test_add_func ("/effects/stars-need-a-pixel-of-entry-0", test_stars_need_a_pixel_of_entry_0);
  g_test_add_func ("/effects/plotters-need-another-order-with-half-brite-and-parallax",
                   test_plotters_need_another_order_with_half_brite_and_parallax);
  g_test_add_func ("/effects/checks-and-packs-say-what-is-shown-instead",
                   test_checks_and_packs_say_what_is_shown_instead);
  return g_test_run ();
}
