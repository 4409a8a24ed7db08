#include "model/paint/ground.h"
#include "model/paint/levels.h"
#include "model/paint/terrain-set.h"
#include "model/starter/starter.h"
#include "store/validate.h"
#include "support/support.h"

static FkId
first_id (FkDocument *document, FkKind kind, FkId level)
{
  return ((const FkRecord *) fk_document_list (document, kind, level)->pdata[0])->id;
}

static void
test_it_is_valid_and_has_nothing_to_undo (void)
{
  g_autoptr (FkDocument) document = fk_starter_new ();
  g_autoptr (GError) error = NULL;
  fk_validate (document, NULL, &error);
  g_assert_no_error (error);
  g_assert_null (fk_document_undo_label (document));
}

static void
test_no_two_tiles_look_alike (void)
{
  g_autoptr (FkDocument) document = fk_starter_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (fk_picture_hash, fk_picture_equal);
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++)
    g_assert_true (g_hash_table_add (seen, ((const FkTile *) tiles->pdata[i])->picture));
}

static void
test_the_level_has_its_ring_already (void)
{
  g_autoptr (FkDocument) document = fk_starter_new ();
  FkId layer = first_id (document, FK_KIND_LAYER, first_id (document, FK_KIND_LEVEL, 0));
  g_assert_true (fk_level_add_ring (document, layer, 0, NULL));
  g_assert_null (fk_document_undo_label (document));
}

static void
test_the_ground_tool_lays_named_slopes_in_a_new_level (void)
{
  static const struct {
    int columns, rise;
    const char *first;
  } lines[] = { { 1, 0, "Grass" },          { 1, 1, "Rise" },         { 1, -1, "Fall" },
                { 2, 1, "Half rise 1" },    { 2, -1, "Half fall 1" }, { 4, 1, "Quarter rise 1" },
                { 4, -1, "Quarter fall 1" } };
  g_autoptr (FkDocument) document = fk_starter_new ();
  FkPaintContext context = { document,
                             first_id (document, FK_KIND_LAYER, fk_level_add (document, NULL, 8, 8, NULL)) };
  g_autoptr (FkGroundKit) kit = fk_ground_kit_new (&context, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    FkPoint to = { lines[i].columns * FK_TILE_SIZE, (4 - lines[i].rise) * FK_TILE_SIZE };
    g_autoptr (FkPatch) patch = fk_tool_ground (&context, kit, (FkPoint){ 0, 4 * FK_TILE_SIZE }, to, NULL);
    const FkTile *top = fk_document_find (document, FK_KIND_TILE, patch->cells->cells[0]);
    const FkTile *bottom = fk_document_find (document, FK_KIND_TILE, FK_PATCH_AT (patch, 0, 7));
    g_assert_cmpstr (top->name, ==, lines[i].first);
    g_assert_cmpstr (bottom->name, ==, "Earth");
  }
}

static void
test_the_terrain_set_is_complete_and_true_to_its_art (void)
{
  g_autoptr (FkDocument) document = fk_starter_new ();
  g_autoptr (FkTerrainSet) set =
      fk_terrain_set_new (fk_document_list (document, FK_KIND_TERRAIN, 0)->pdata[0]);
  guint combinations = 0;
  for (guint i = 1; i < set->tiles->len; i++) {
    const FkTile *tile = fk_document_find (document, FK_KIND_TILE, g_array_index (set->tiles, FkId, i));
    guint corners = 0;
    for (int point = 1; point < FK_TERRAIN_POINTS; point += 2) {
      guint8 terrain = g_array_index (set->marks, FkTerrainMarks, i).at[point];
      FkPoint place = fk_terrain_places[point];
      g_assert_cmpint (FK_PIXEL_AT (tile->picture, place.x * 15 / 2, place.y * 15 / 2) != FK_CLEAR, ==,
                       terrain);
      corners = corners << 1 | terrain;
    }
    combinations |= 1U << corners;
  }
  g_assert_cmphex (combinations, ==, 0xfffe);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/starter/it-is-valid-and-has-nothing-to-undo", test_it_is_valid_and_has_nothing_to_undo);
  g_test_add_func ("/starter/no-two-tiles-look-alike", test_no_two_tiles_look_alike);
  g_test_add_func ("/starter/the-level-has-its-ring-already", test_the_level_has_its_ring_already);
  g_test_add_func ("/starter/the-ground-tool-lays-named-slopes-in-a-new-level",
                   test_the_ground_tool_lays_named_slopes_in_a_new_level);
  g_test_add_func ("/starter/the-terrain-set-is-complete-and-true-to-its-art",
                   test_the_terrain_set_is_complete_and_true_to_its_art);
  return g_test_run ();
}
