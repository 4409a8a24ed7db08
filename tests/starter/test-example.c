/* What docs/example.md says of the palettes of the platform game and the starter. */
#include "model/colour/usage.h"
#include "model/starter/starter.h"
#include "store/example.h"
#include "support/support.h"

static void
assert_palette_suits_the_plotters (const FkPalette *palette)
{
  g_assert_cmpuint (palette->colours->len, ==, 16);
  g_assert_cmphex (fk_palette_colour (palette, 15), ==, 0xffffff);
  FkColour shown[16];
  for (guint index = 0; index < 16; index++) {
    shown[index] = fk_target_colour (fk_target_get (FK_TARGET_ST), fk_palette_colour (palette, index));
    g_assert_true (index == 15 || shown[index] == fk_palette_colour (palette, index));
    g_assert_true (index % 4 == 0 || fk_colour_luma (shown[index]) > fk_colour_luma (shown[index - 1]));
    g_assert_true (index < 12 || (shown[index] & 0xff) >= shown[index] >> 16);
  }
}

/* Titles and endings have no objects. */
static void
assert_palettes_suit_the_plotters (FkDocument *document)
{
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++) {
    const FkLevel *level = levels->pdata[i];
    if (!level->has_hero)
      continue;
    assert_palette_suits_the_plotters (fk_document_find (document, FK_KIND_PALETTE, level->palette));

    FkUsage usage;
    g_autoptr (FkStacks) stacks = fk_stacks_new (document, level);
    fk_usage_count (document, stacks, &usage);
    g_assert_cmpuint (usage.tiles[1], ==, 0);
  }
}

static void
test_its_palettes_and_the_starters_suit_the_plotters_on_an_st (void)
{
  g_autoptr (FkDocument) example = fk_example_new (FK_EXAMPLE_PLATFORM, NULL);
  g_autoptr (FkDocument) starter = fk_starter_new ();
  assert_palettes_suit_the_plotters (example);
  assert_palettes_suit_the_plotters (starter);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/example/its-palettes-and-the-starters-suit-the-plotters-on-an-st",
                   test_its_palettes_and_the_starters_suit_the_plotters_on_an_st);
  return g_test_run ();
}
