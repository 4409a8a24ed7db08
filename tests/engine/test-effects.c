/* The Amiga's display effects: the preview against the reference renderer, and the sprites' uses. */
#include "engine/effects-scene.h"
#include "engine/reference.h"
#include "engine/scenes.h"
#include "preview/inspector.h"
#include "preview/preview-private.h"
#include "support/support.h"

enum { LOWEST_CAMERA = 370 };

/* Each level takes its share of the lines, unless the test is run with "-m thorough". */
static void
test_every_effect_is_right_while_the_split_sweeps (gconstpointer target_id)
{
  g_autoptr (FkDocument) document = test_effects_new (fk_target_get (GPOINTER_TO_INT (target_id)));
  g_autoptr (GBytes) pack = test_pack (document, GPOINTER_TO_INT (target_id));
  int stride = g_test_thorough () ? 1 : 9;
  for (guint level = 0; level < fk_document_list (document, FK_KIND_LEVEL, 0)->len; level++) {
    g_autoptr (FkPreview) preview = fk_preview_new (pack, level);
    for (int y = (int) level % stride; y <= LOWEST_CAMERA; y += stride) {
      FkPreviewSwitches switches = fk_preview_get_switches (preview);
      switches.objects = y % 100 < 90;
      switches.wireframe = y / 10 == 12;
      fk_preview_set_switches (preview, &switches);
      fk_preview_move_camera (preview, ABS (y * 3 % 290 - 140), level % 2 == 0 ? y : LOWEST_CAMERA - y);
      test_set_score (preview, y / 20 * 3217, y / 45);
      fk_preview_step (preview, 0);
      g_assert_false (fk_preview_get_state (preview).objects_overflowed);
      test_assert_preview_is_right (document, preview, TEST_OBJECTS_AT_REST);
    }
  }
}

static void
test_the_preview_survives_a_copper_that_cannot_keep_up (void)
{
  g_autoptr (FkDocument) document = test_effects_new (fk_target_get (FK_TARGET_AGA));
  FkLevel *level = fk_record_copy (fk_document_list (document, FK_KIND_LEVEL, 0)->pdata[1]);
  while (level->gradients->len < FK_MAX_GRADIENTS) {
    FkGradient *more = fk_list_append (level->gradients, &fk_gradient_schema);
    fk_schema_clear (&fk_gradient_schema, more);
    fk_schema_copy (&fk_gradient_schema, level->gradients->data, more);
    more->entry = 31 * (int) level->gradients->len;
  }
  fk_document_replace (document, level);

  g_autoptr (GBytes) pack = test_pack (document, FK_TARGET_AGA);
  g_autoptr (FkPreview) preview = fk_preview_new (pack, 1);
  g_free (test_play (preview, "camera 0 100"));
  g_autofree FkColour *wanted = test_reference_frame (document, preview, TEST_OBJECTS_AT_REST);
  g_autofree guint32 *shown = g_new (guint32, 320 * 256);
  fk_preview_draw (preview, shown, 320);
  int late_pixels = 0;
  for (int i = 0; i < 320 * 256; i++)
    late_pixels += (shown[i] & 0xffffff) != wanted[i];
  g_assert_cmpint (late_pixels, >, 0);
}

/* The copper counts lines in eight bits, and a full palette takes it nearly two of them to load. */
static void
test_a_panel_shows_wherever_line_255_falls_in_its_gap (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (255);
  g_autoptr (FkDocument) document = test_noise_new (random, 4);
  FkId level = test_noise_add_level (document, random, "cave", 20, 16, FALSE);
  test_noise_add_panel (document, random, level, 30);
  for (int height = 207; height <= 214; height++)
    for (FkTargetId target = FK_TARGET_AMIGA; target <= FK_TARGET_AGA; target++) {
      TEST_SET (document, FkLevel, FK_KIND_LEVEL, level, view_height, height);
      g_autoptr (FkPreview) preview = test_preview_new (document, target);
      fk_preview_step (preview, 0);
      test_assert_preview_is_right (document, preview, TEST_OBJECTS_AT_REST);
    }
}

static FkId
add_bat (FkDocument *document, int first_colour)
{
  FkSprite *sprite = fk_record_new (FK_KIND_SPRITE);
  FkPicture *picture = fk_picture_new (16, 16);
  sprite->width = sprite->height = 16;
  for (int i = 0; i < 16 * 16; i++)
    picture->pixels[i] = (FkPixel) (first_colour + i % 13);
  ((FkFrame *) fk_list_append (sprite->frames, &fk_frame_schema))->picture = picture;
  FkId type = test_add_type (document, "bat", fk_document_add (document, sprite));
  TEST_SET (document, FkObjectType, FK_KIND_OBJECT_TYPE, type, prefers_hardware, TRUE);
  return type;
}

/* The channel of each object, after adding objects of this type at these places, if there are any. */
static void
assert_channels_of (FkDocument *document, FkId type, const FkPoint *places, const char *expected)
{
  for (gsize i = 0; places != NULL && expected[i] != '\0'; i++)
    test_add_placement (document, 1, type, places[i].x, places[i].y);

  g_autoptr (FkPreview) preview = test_preview_new (document, FK_TARGET_AMIGA);
  g_free (test_play (preview, "camera 0 0"));
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AT_REST);
  g_autoptr (GArray) uses = fk_inspector_list_sprites (preview);
  g_autoptr (GString) channels = g_string_new (NULL);
  for (guint i = 0; i < uses->len; i++)
    g_string_append_c (channels, "-01234567"[1 + g_array_index (uses, FkSpriteUse, i).channel]);
  g_assert_cmpstr (channels->str, ==, expected);
}

static void
assert_channels (FkDocument *document, const FkPoint *places, const char *expected)
{
  assert_channels_of (document, add_bat (document, FK_FIRST_SPRITE_COLOUR), places, expected);
}

static FkDocument *
level_of_planes (int planes)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  FkDocument *document = test_noise_new (random, planes);
  test_noise_add_level (document, random, "cave", 24, 16, FALSE);
  return document;
}

static const FkPoint four_abreast[] = { { 30, 10 }, { 60, 14 }, { 90, 18 }, { 120, 22 } };

static void
test_the_overflow_goes_to_the_blitter (void)
{
  g_autoptr (FkDocument) document = level_of_planes (5);
  assert_channels (document, four_abreast, "024-");
}

static void
test_a_view_of_304_keeps_all_eight (void)
{
  g_autoptr (FkDocument) document = level_of_planes (5);
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, 1, view_width, 304);
  assert_channels (document, four_abreast, "0246");
}

static void
test_a_pair_is_used_again_after_one_line (void)
{
  g_autoptr (FkDocument) document = level_of_planes (5);
  assert_channels (document, (FkPoint[]){ { 0, 117 }, { 30, 100 }, { 60, 115 }, { 90, -5 } }, "0020");
}

static void
test_sprites_may_overlap_each_other (void)
{
  g_autoptr (FkDocument) document = level_of_planes (5);
  assert_channels (document, (FkPoint[]){ { 0, 54 }, { 3, 50 }, { 6, 46 }, { 9, 42 } }, "-420");
}

static void
test_what_another_kind_is_drawn_over_is_blitted (void)
{
  g_autoptr (FkDocument) document = level_of_planes (5);
  FkId bat = add_bat (document, FK_FIRST_SPRITE_COLOUR);
  FkId cloud = add_bat (document, 1);
  TEST_SET (document, FkObjectType, FK_KIND_OBJECT_TYPE, cloud, prefers_hardware, FALSE);
  TEST_SET (document, FkObjectType, FK_KIND_OBJECT_TYPE, cloud, priority, FK_PRIORITIES - 1);
  static const FkPoint before[] = { { 25, 25 }, { 55, 55 }, { 24, 40 }, { 40, 56 }, { 56, 44 } };
  for (gsize i = 0; i < G_N_ELEMENTS (before); i++)
    test_add_placement (document, 1, bat, before[i].x, before[i].y);
  test_add_placement (document, 1, cloud, 40, 40);
  assert_channels_of (document, bat, NULL, "--042");
}

static void
test_four_planes_have_sprites_in_steady_colours (void)
{
  static const FkPoint place = { 30, 10 };
  for (int changing = 13; changing <= 14; changing++)
    for (int cycles = FALSE; cycles <= TRUE; cycles++) {
      g_autoptr (FkDocument) document = level_of_planes (4);
      FkPalette *palette = fk_record_copy (fk_document_list (document, FK_KIND_PALETTE, 0)->pdata[0]);
      FkLevel *level = fk_record_copy (fk_document_find (document, FK_KIND_LEVEL, 1));
      g_array_set_size (palette->cycles, 0);
      if (cycles) {
        *(FkColourCycle *) fk_list_append (palette->cycles, &fk_colour_cycle_schema) =
            (FkColourCycle){ changing, 15, 1 };
      } else {
        FkGradient *gradient = fk_list_append (level->gradients, &fk_gradient_schema);
        gradient->entry = changing;
        g_array_append_vals (gradient->lines, &(int){ 0 }, 1);
        g_array_append_vals (gradient->colours, &(FkColour){ 0x123456 }, 1);
      }
      fk_document_replace (document, palette);
      fk_document_replace (document, level);
      assert_channels_of (document, add_bat (document, 1), &place, changing == 13 ? "-" : "0");
    }
}

static void
test_what_water_reflects_is_blitted (void)
{
  g_autoptr (FkDocument) document = level_of_planes (5);
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, 1, water_depth, 40);
  assert_channels (document, (FkPoint[]){ { 20, 160 }, { 50, 161 }, { 80, 230 } }, "0--");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (FkTargetId target = FK_TARGET_AMIGA; target <= FK_TARGET_AGA; target++) {
    g_autofree char *path =
        g_strconcat ("/effects/every-effect-is-right-while-the-split-sweeps/", fk_target_names[target], NULL);
    g_test_add_data_func (path, GINT_TO_POINTER (target), test_every_effect_is_right_while_the_split_sweeps);
  }
  g_test_add_func ("/effects/the-preview-survives-a-copper-that-cannot-keep-up",
                   test_the_preview_survives_a_copper_that_cannot_keep_up);
  g_test_add_func ("/effects/a-panel-shows-wherever-line-255-falls-in-its-gap",
                   test_a_panel_shows_wherever_line_255_falls_in_its_gap);
  g_test_add_func ("/effects/sprites/the-overflow-goes-to-the-blitter",
                   test_the_overflow_goes_to_the_blitter);
  g_test_add_func ("/effects/sprites/a-view-of-304-keeps-all-eight", test_a_view_of_304_keeps_all_eight);
  g_test_add_func ("/effects/sprites/a-pair-is-used-again-after-one-line",
                   test_a_pair_is_used_again_after_one_line);
  g_test_add_func ("/effects/sprites/sprites-may-overlap-each-other", test_sprites_may_overlap_each_other);
  g_test_add_func ("/effects/sprites/what-another-kind-is-drawn-over-is-blitted",
                   test_what_another_kind_is_drawn_over_is_blitted);
  g_test_add_func ("/effects/sprites/four-planes-have-sprites-in-steady-colours",
                   test_four_planes_have_sprites_in_steady_colours);
  g_test_add_func ("/effects/sprites/what-water-reflects-is-blitted", test_what_water_reflects_is_blitted);
  return g_test_run ();
}
