#include "art/fixture.h"
#include "model/art/properties.h"
#include "model/art/search.h"
#include "model/art/terrains.h"
#include "model/art/tiles.h"

/* Two levels with a layer each. The bat and the rat have sprites 1 and 2, but the second bat has the rat's.
 */
static FkDocument *
new_project (void)
{
  FkDocument *document = test_document_new ();
  for (guint seed = 0; seed < 4; seed++)
    test_add_tile (document, seed, 0);
  test_add_layer (document, test_add_level (document, "One", 3, 2), "12.\n2.2");
  test_add_layer (document, test_add_level (document, "Two", 2, 1), ".1");
  test_paint_cell (document, 2, 0, 0, fk_cell (2, FK_FLIP_X));

  FkId bat = test_add_type (document, "Bat", test_add_sprite (document, "Wings", 8, 8));
  FkId rat = test_add_type (document, "Rat", test_add_sprite (document, "Tail", 8, 8));
  test_add_placement (document, 2, bat, 0, 0);
  test_add_placement (document, 1, bat, 0, 0);
  test_add_placement (document, 1, rat, 0, 0);
  test_add_placement (document, 1, bat, 0, 0);
  FkPlacement *odd = fk_edit_copy (document, FK_KIND_PLACEMENT, 2);
  odd->sprite = 2;
  fk_document_replace (document, odd);
  return document;
}

static void
append_use (GString *text, FkUse use)
{
  g_string_append_printf (text, "%s%s %u", text->len > 0 ? ", " : "", fk_schema_of (use.kind)->name, use.id);
  if (use.kind == FK_KIND_LAYER)
    g_string_append_printf (text, " at %d:%d", use.cell.x, use.cell.y);
}

/* Steps through them all, and back, checking the numbers and the way round on the way. */
static void
assert_uses (FkDocument *document, FkKind kind, const GArray *ids, const char *expected)
{
  g_autoptr (GString) text = g_string_new ("");
  guint total = fk_uses_count (document, kind, ids);
  FkUsePosition at = { 0 };
  for (guint number = 1; number <= total; number++) {
    at = fk_uses_step (document, kind, ids, at.use, FK_USE_NEXT);
    g_assert_cmpuint (at.number, ==, number);
    g_assert_cmpuint (fk_uses_step (document, kind, ids, at.use, FK_USE_SAME).number, ==, number);
    g_assert_cmpuint (fk_uses_step (document, kind, ids, at.use, FK_USE_PREVIOUS).number, ==,
                      number > 1 ? number - 1 : total);
    append_use (text, at.use);
  }
  g_assert_cmpuint (fk_uses_step (document, kind, ids, at.use, FK_USE_NEXT).number, ==, MIN (total, 1));
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_tiles_are_found_in_every_cell_animation_and_terrain (void)
{
  g_autoptr (FkDocument) document = new_project ();
  assert_uses (document, FK_KIND_TILE, IDS (3), "");
  fk_tiles_add_steps (document, 2, IDS (2, 3), 4);
  fk_tiles_add_steps (document, 4, IDS (2, 4, 2), 4);
  fk_terrains_mark (document, fk_terrains_add_set (document, FK_TERRAIN_EDGES), 2, 0, 1);
  assert_uses (document, FK_KIND_TILE, IDS (2),
               "layer 1 at 1:0, layer 1 at 0:1, layer 1 at 2:1, layer 2 at 0:0, terrain 1, tile 4");
  assert_uses (document, FK_KIND_TILE, IDS (1, 3), "layer 1 at 0:0, layer 2 at 1:0, tile 2");
}

static void
test_a_tile_is_found_where_it_is_a_parameters_value (void)
{
  g_autoptr (FkDocument) document = new_project ();
  FkObjectType *bat = fk_edit_copy (document, FK_KIND_OBJECT_TYPE, 1);
  for (int i = 0; i < 2; i++) {
    FkParameter *parameter = fk_list_append (bat->parameters, &fk_parameter_schema);
    fk_set_text (&parameter->name, i == 0 ? "drops" : "count");
    parameter->kind = i == 0 ? FK_PARAMETER_TILE : FK_PARAMETER_INTEGER;
    parameter->value = 3 + i;
  }
  fk_document_replace (document, bat);
  fk_properties_set_parameter (document, IDS (2), "drops", (FkPoint){ 4 });
  assert_uses (document, FK_KIND_TILE, IDS (3), "placement 4, placement 1, object_type 1");
  assert_uses (document, FK_KIND_TILE, IDS (4), "placement 2");
}

static void
test_types_and_sprites_are_found_in_objects_types_and_game_art (void)
{
  g_autoptr (FkDocument) document = new_project ();
  FkLevel *level = fk_edit_copy (document, FK_KIND_LEVEL, 2);
  g_array_append_vals (level->game_types, &(FkId){ 2 }, 1);
  g_array_append_vals (level->game_sprites, &(FkId){ 1 }, 1);
  fk_document_replace (document, level);

  assert_uses (document, FK_KIND_OBJECT_TYPE, IDS (1), "placement 2, placement 4, placement 1");
  assert_uses (document, FK_KIND_OBJECT_TYPE, IDS (2), "placement 3, level 2");
  assert_uses (document, FK_KIND_SPRITE, IDS (1), "placement 4, placement 1, object_type 1, level 2");
  assert_uses (document, FK_KIND_SPRITE, IDS (2), "placement 2, placement 3, object_type 2");
}

static void
test_uses_are_grouped_by_layer_and_level (void)
{
  g_autoptr (FkDocument) document = new_project ();
  static const FkUseGroup cells[] = { { { FK_KIND_LAYER, 1, 1, { 1, 0 } }, 3 },
                                      { { FK_KIND_LAYER, 2, 2, { 0, 0 } }, 1 } };
  static const FkUseGroup bats[] = { { { FK_KIND_PLACEMENT, 1, 2 }, 2 }, { { FK_KIND_PLACEMENT, 2, 1 }, 1 } };
  g_autoptr (GArray) of_tile = fk_uses_find (document, FK_KIND_TILE, IDS (2));
  g_autoptr (GArray) of_type = fk_uses_find (document, FK_KIND_OBJECT_TYPE, IDS (1));
  g_assert_cmpmem (of_tile->data, of_tile->len * sizeof (FkUseGroup), cells, sizeof cells);
  g_assert_cmpmem (of_type->data, of_type->len * sizeof (FkUseGroup), bats, sizeof bats);
}

static void
test_stepping_goes_on_from_a_use_that_has_gone (void)
{
  g_autoptr (FkDocument) document = new_project ();
  FkUse gone = { FK_KIND_PLACEMENT, 1, 4 };
  fk_edit_remove (document, "Delete", FK_KIND_PLACEMENT, gone.id);

  FkUsePosition same = fk_uses_step (document, FK_KIND_OBJECT_TYPE, IDS (1), gone, FK_USE_SAME);
  g_assert_true (same.number == 0 && same.total == 2 && same.use.id == gone.id);
  g_assert_cmpuint (fk_uses_step (document, FK_KIND_OBJECT_TYPE, IDS (1), gone, FK_USE_NEXT).use.id, ==, 1);
  g_assert_cmpuint (fk_uses_step (document, FK_KIND_OBJECT_TYPE, IDS (1), gone, FK_USE_PREVIOUS).use.id, ==,
                    2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/tiles-are-found-in-every-cell-animation-and-terrain",
                   test_tiles_are_found_in_every_cell_animation_and_terrain);
  g_test_add_func ("/search/a-tile-is-found-where-it-is-a-parameters-value",
                   test_a_tile_is_found_where_it_is_a_parameters_value);
  g_test_add_func ("/search/types-and-sprites-are-found-in-objects-types-and-game-art",
                   test_types_and_sprites_are_found_in_objects_types_and_game_art);
  g_test_add_func ("/search/uses-are-grouped-by-layer-and-level", test_uses_are_grouped_by_layer_and_level);
  g_test_add_func ("/search/stepping-goes-on-from-a-use-that-has-gone",
                   test_stepping_goes_on_from_a_use_that_has_gone);
  return g_test_run ();
}
