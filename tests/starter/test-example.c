/* What docs/example.md promises to whoever edits the example. */
#include "engine/rule-terms.h"
#include "model/objects.h"
#include "model/starter/starter.h"
#include "model/target.h"
#include "pack/banks.h"
#include "pack/pack.h"
#include "pack/replay.h"
#include "preview/playback.h"
#include "store/example.h"
#include "support/support.h"

enum { VIEW_COLUMNS = 21, VIEW_ROWS = 17, MOST_ANIMATED = 20, MOST_OBJECTS = 7, MOST_TILES = 320 };

static FkDocument *
example_new (void)
{
  g_autoptr (GError) error = NULL;
  FkDocument *document = fk_example_new (&error);
  g_assert_no_error (error);
  return document;
}

static void
assert_palettes_suit_the_plotters (FkDocument *document)
{
  const GPtrArray *palettes = fk_document_list (document, FK_KIND_PALETTE, 0);
  for (guint i = 0; i < palettes->len; i++) {
    const FkPalette *palette = palettes->pdata[i];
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

  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++)
    for (int pixel = 0; pixel < FK_TILE_PIXELS; pixel++)
      g_assert_cmpuint (((const FkTile *) tiles->pdata[i])->picture->pixels[pixel], !=, 1);
}

static void
test_its_palettes_and_the_starters_suit_the_plotters_on_an_st (void)
{
  g_autoptr (FkDocument) example = example_new ();
  g_autoptr (FkDocument) starter = fk_starter_new ();
  assert_palettes_suit_the_plotters (example);
  assert_palettes_suit_the_plotters (starter);
}

static int
count_animated (const FkBank *bank, FkArea view)
{
  const FkBakedMap *map = &g_array_index (bank->maps, FkBakedMap, 0);
  int count = 0;
  for (int y = view.y; y < view.y + view.height; y++)
    for (int x = view.x; x < view.x + view.width; x++)
      count += g_array_index (bank->tiles, FkBakedTile, map->codes[y * map->level->width + x]).n_steps > 0;
  return count;
}

static int
count_objects (FkDocument *document, const FkLevel *level, FkArea view)
{
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  int count = 0;
  for (guint i = 0; i < placements->len; i++) {
    FkResolved object = fk_resolve_placement (document, placements->pdata[i]);
    FkArea cell = { object.box.x / FK_TILE_SIZE, object.box.y / FK_TILE_SIZE, 1, 1 };
    count += object.motion != FK_MOTION_EMITTER && fk_area_intersect (cell, view).width > 0;
  }
  return count;
}

static void
test_each_level_keeps_to_the_budget (void)
{
  g_autoptr (FkDocument) document = example_new ();
  const FkTarget *target = fk_target_get (FK_TARGET_AMIGA);
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  g_assert_cmpuint (levels->len, ==, 3);
  for (guint i = 0; i < levels->len; i++) {
    const FkLevel *level = levels->pdata[i];
    g_autoptr (FkBanks) banks =
        fk_banks_new (document, &(FkPackOptions){ target, level->record.id }, NULL, NULL);
    const FkBank *bank = banks->banks->pdata[0];
    g_test_message ("%s bakes to %u tiles", level->name, bank->tiles->len);
    g_assert_cmpuint (bank->tiles->len, <=, MOST_TILES);

    for (int y = 0; y + VIEW_ROWS <= level->height; y++)
      for (int x = 0; x + VIEW_COLUMNS <= level->width; x++) {
        FkArea view = { x, y, VIEW_COLUMNS, VIEW_ROWS };
        g_assert_cmpint (count_animated (bank, view), <=, MOST_ANIMATED);
        g_assert_cmpint (count_objects (document, level, view), <=, MOST_OBJECTS);
      }
  }
}

static const FkPlacement *
last_prize (FkDocument *document)
{
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  const FkLevel *level = levels->pdata[levels->len - 1];
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  for (guint i = 0; i < placements->len; i++)
    if (g_str_equal (fk_resolve_placement (document, placements->pdata[i]).type->name, "firkin"))
      return placements->pdata[i];
  g_assert_not_reached ();
}

/* A replay is only joystick moves, so a change to a level or to the hero's gait can send it astray. */
static void
test_the_attract_replay_wins_unhurt (void)
{
  g_autoptr (FkDocument) document = example_new ();
  FkArea prize = fk_resolve_placement (document, last_prize (document)).box;
  for (FkTargetId id = 0; id < FK_N_TARGETS; id++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) pack = fk_pack_build (document, &(FkPackOptions){ fk_target_get (id) }, NULL, &error);
    g_assert_no_error (error);
    g_autoptr (GBytes) text = fk_example_replay (fk_target_get (id), &error);
    g_autoptr (GBytes) replay = fk_replay_compile (text, "attract", pack, &error);
    g_assert_no_error (error);

    g_autoptr (FkPreview) preview = fk_preview_new (pack, 0);
    g_free (fk_preview_play (preview, replay, &(FkPlaybackHooks){ 0 }, &error));
    g_assert_no_error (error);
    FkPreviewState end = fk_preview_get_state (preview);
    g_assert_cmpint (end.counters[FK_COUNTER_ENERGY], ==, FK_USUAL_ENERGY);
    g_assert_cmpint (end.hero_y, ==, prize.y + prize.height);
    g_assert_cmpint (end.hero_x, >, prize.x);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/example/its-palettes-and-the-starters-suit-the-plotters-on-an-st",
                   test_its_palettes_and_the_starters_suit_the_plotters_on_an_st);
  g_test_add_func ("/example/each-level-keeps-to-the-budget", test_each_level_keeps_to_the_budget);
  g_test_add_func ("/example/the-attract-replay-wins-unhurt", test_the_attract_replay_wins_unhurt);
  return g_test_run ();
}
