/* Copying and pasting within a project and between two, and prefabs. */
#include "import/import.h"
#include "model/art/edit.h"
#include "model/art/palettes.h"
#include "model/art/renumber.h"
#include "model/art/surfaces.h"
#include "model/art/types.h"
#include "model/art/uses.h"
#include "model/paint/layers.h"
#include "model/paint/levels.h"
#include "model/paint/prefabs.h"
#include "model/paint/stamp.h"
#include "model/render/outline.h"
#include "model/render/piece-image.h"
#include "model/render/surfaces.h"
#include "model/rules/counters.h"
#include "model/starter/starter.h"
#include "paint/village.h"
#include "store/clipboard.h"
#include "store/example.h"
#include "store/store.h"
#include "store/text.h"
#include "store/validate.h"

static const char hill[] = "......\n.12...\n333333";
static const char hut[] = ".4....\n......\n......";

/* A coin in the hut, and a marker that links to it. Another marker links to a coin outside. */
static Village
inhabited_village (void)
{
  Village village = village_new (hill, hut);
  FkId coin = test_add_placement (village.document, village.level, village.coin, 32, 0);
  FkId inner = village_add_area (&village, (FkArea){ 16, 0 });
  FkId outer = village_add_area (&village, (FkArea){ 16, 16 });
  FkId far = test_add_placement (village.document, village.level, village.coin, 80, 0);
  village_add_to_path (&village, coin, -8, 4);
  village_set (&village, inner, "goal", 20, 4);
  village_set (&village, inner, "next", (int) coin, 0);
  village_set (&village, outer, "goal", 90, 4);
  village_set (&village, outer, "next", (int) far, 0);
  village_set_start (&village, 24, 28);
  return village;
}

static FkPiece *
copy_hut (Village *village)
{
  FkScope scope = village_scope (village, 1, 0, 2, 2);
  return fk_piece_copy (&scope, NULL);
}

static FkTransferCounts
paste (const FkPiece *piece, FkDocument *document, FkId level, int x, int y)
{
  g_autoptr (GError) error = NULL;
  FkTransferCounts added;
  g_autoptr (GArray) ids =
      fk_piece_paste (piece, &(FkPasteTarget){ document, level, .corner = { x, y } }, &added, &error);
  g_assert_no_error (error);
  fk_validate (document, NULL, &error);
  g_assert_no_error (error);
  return added;
}

static FkPiece *
through_bytes (const FkPiece *piece)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = fk_piece_to_bytes (piece, &error);
  FkPiece *read = fk_piece_from_bytes (bytes, &error);
  g_assert_no_error (error);
  return read;
}

static FkPiece *
copy_area (FkDocument *document, FkId level, FkArea area)
{
  g_autoptr (FkRegion) region = fk_region_new_rectangle (area);
  return fk_piece_copy (&(FkScope){ document, level, region, .objects = TRUE }, NULL);
}

static void
assert_look_alike (const FkPiece *piece, const FkPiece *other)
{
  FkPoint size;
  g_autoptr (GBytes) expected = fk_piece_thumbnail (piece, 4096, &size);
  g_autoptr (GBytes) actual = fk_piece_thumbnail (other, 4096, &size);
  g_assert_true (g_bytes_equal (expected, actual));
}

static void
test_a_copy_links_among_itself (void)
{
  g_auto (Village) village = inhabited_village ();
  g_autoptr (FkPiece) copied = copy_hut (&village);
  g_autoptr (FkPiece) piece = through_bytes (copied);
  FkTransferCounts added = paste (piece, village.document, village.level, 3, 1);
  g_assert_cmpuint (added.n_records[FK_KIND_TILE] + added.n_records[FK_KIND_OBJECT_TYPE] + added.n_colours,
                    ==, 0);
  assert_cells (&village, village.ground, "......\n.12...\n333123");
  assert_cells (&village, village.front, ".4....\n...4..\n......");
  assert_object (&village, 5, "64,16 >-8,4");
  assert_object (&village, 6, "48,16 goal=52,20 next=5,0");
  assert_object (&village, 7, "48,32 goal=90,4 next=4,0");
  assert_start (&village, 24, 28);

  /* In another level, the layers are found or made, and nothing leads outside. What is off the map is left
   * out. */
  village.level = fk_level_add (village.document, "Other", 2, 2, NULL);
  g_autoptr (FkPiece) mirrored = fk_piece_flip (piece, FK_FLIP_X);
  paste (mirrored, village.document, village.level, -1, 0);
  const GPtrArray *layers = fk_document_list (village.document, FK_KIND_LAYER, village.level);
  g_assert_cmpuint (layers->len, ==, 2);
  test_assert_grid_is (((const FkLayer *) layers->pdata[0])->grid, "..\n1.");
  test_assert_grid_is (((const FkLayer *) layers->pdata[1])->grid, "4.\n..");
  g_assert_cmpint (((const FkLayer *) layers->pdata[1])->role, ==, FK_LAYER_FOREGROUND);
  assert_object (&village, 8, "0,0 mirrored goal=11,4 next=0,0");
  assert_object (&village, 9, "0,16 mirrored goal=-59,4 next=0,0");
  g_assert_null (village_object (&village, 10));
}

static void
test_the_start_goes_with_the_first_paste_of_a_cut (void)
{
  g_auto (Village) village = inhabited_village ();
  FkDocument *document = village.document;
  FkScope scope = village_scope (&village, 1, 0, 2, 2);
  g_autoptr (FkPiece) cut = fk_piece_cut (&scope, NULL);
  g_autoptr (FkPiece) piece = through_bytes (cut);
  assert_cells (&village, village.ground, "......\n......\n333333");
  g_assert_cmpuint (fk_document_list (document, FK_KIND_PLACEMENT, village.level)->len, ==, 1);
  REFUSED (fk_piece_cut (&scope, &error), "holds nothing");

  paste (piece, document, village.level, 3, 0);
  assert_start (&village, 56, 28);
  paste (piece, document, village.level, 0, 0);
  assert_start (&village, 56, 28);

  FkLayer *locked = fk_edit_copy (document, FK_KIND_LAYER, village.front);
  locked->locked = TRUE;
  fk_edit_replace (document, "Lock", locked);
  REFUSED (
      fk_piece_paste (piece, &(FkPasteTarget){ document, village.level, .corner = { 2, 1 } }, NULL, &error),
      "is locked");
}

static void
test_art_deleted_since_the_copy_comes_back (void)
{
  g_auto (Village) village = inhabited_village ();
  g_autoptr (FkPiece) piece = copy_hut (&village);
  FkScope scope = village_scope (&village, 0, 0, 6, 3);
  g_assert_true (fk_scope_erase (&scope, NULL));
  g_assert_cmpuint (fk_tiles_remove_unused (village.document), ==, 9);
  fk_types_delete (village.document, village.coin);
  g_assert_true (fk_palettes_move_colours (village.document, 1, 3, 9, NULL));

  FkTransferCounts added = paste (piece, village.document, village.level, 1, 0);
  g_assert_cmpuint (added.n_records[FK_KIND_TILE], ==, 3);
  g_assert_cmpuint (added.n_records[FK_KIND_OBJECT_TYPE], ==, 1);
  g_assert_cmpuint (added.n_records[FK_KIND_SPRITE] + added.n_colours, ==, 0);
  g_autoptr (FkPiece) pasted = copy_hut (&village);
  assert_look_alike (piece, pasted);
}

static void
test_a_piece_of_the_example_looks_the_same_in_another_project (void)
{
  g_autoptr (FkDocument) example = fk_example_new (FK_EXAMPLE_PLATFORM, NULL);
  const FkLevel *level = fk_document_list (example, FK_KIND_LEVEL, 0)->pdata[0];
  FkArea area = { 0, 0, level->width, level->height };
  g_autoptr (FkPiece) copied = copy_area (example, level->record.id, area);
  g_autoptr (FkPiece) piece = through_bytes (copied);

  g_autoptr (FkDocument) document = fk_starter_new ();
  FkId empty = fk_level_add (document, "Empty", area.width, area.height, NULL);
  g_autoptr (FkDocument) before = fk_document_snapshot (document);
  FkTransferCounts first = paste (piece, document, empty, 0, 0);
  g_assert_cmpuint (first.n_records[FK_KIND_TILE], >, 20);
  g_assert_cmpuint (first.n_records[FK_KIND_SPRITE], >, 0);
  g_assert_cmpuint (first.n_approximated, ==, 0);
  g_autoptr (FkPiece) pasted = copy_area (document, empty, area);
  assert_look_alike (piece, pasted);

  FkProfiles theirs;
  FkProfiles ours;
  fk_profiles_init (&theirs, example);
  fk_profiles_init (&ours, document);
  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++) {
      FkOutline expected = fk_outline_of_surface (&theirs, fk_surface_at (example, &theirs, level, x, y));
      FkOutline actual = fk_outline_of_surface (
          &ours, fk_surface_at (document, &ours, fk_document_find (document, FK_KIND_LEVEL, empty), x, y));
      g_assert_cmpmem (&expected, sizeof expected, &actual, sizeof actual);
    }

  FkTransferCounts second = paste (piece, document, empty, 0, 0);
  for (FkKind kind = 0; kind < FK_KIND_LEVEL; kind++)
    g_assert_cmpuint (second.n_records[kind], ==, 0);
  g_assert_cmpuint (second.n_colours, ==, 0);

  g_assert_true (fk_document_undo (document) && fk_document_undo (document));
  g_assert_true (fk_document_equal (document, before));
}

static void
test_what_is_there_already_is_used (void)
{
  g_auto (Village) village = inhabited_village ();
  g_auto (Village) other = village_new ("......\n......", NULL);
  FkDocument *document = other.document;
  g_assert_true (fk_palettes_move_colours (document, 1, 3, 9, NULL));
  fk_tiles_delete (document, IDS (2), 0);
  fk_edit_rename (document, FK_KIND_OBJECT_TYPE, other.marker, "Exit");
  FkObjectType *coin = fk_edit_copy (document, FK_KIND_OBJECT_TYPE, other.coin);
  coin->priority++;
  fk_edit_replace (document, "Priority", coin);

  /* The marker is like the exit but for its name, and the coin has only the name of the one that is there. */
  g_autoptr (FkPiece) piece = copy_hut (&village);
  FkTransferCounts added = paste (piece, document, other.level, 1, 0);
  assert_cells (&other, other.ground, "......\n.1a...");
  g_assert_cmpuint (added.n_records[FK_KIND_SPRITE] + added.n_colours, ==, 0);
  g_assert_cmpuint (added.n_records[FK_KIND_OBJECT_TYPE], ==, 2);
  g_assert_cmpstr (
      fk_edit_name_of (fk_document_find (document, FK_KIND_OBJECT_TYPE, village_object (&other, 1)->type)),
      ==, "Coin 2");
  assert_object (&other, 3, "16,16 goal=90,4 next=0,0");
  g_autoptr (FkPiece) pasted = copy_hut (&other);
  assert_look_alike (piece, pasted);
  g_assert_cmpuint (paste (piece, document, other.level, 3, 0).n_records[FK_KIND_OBJECT_TYPE], ==, 0);
}

static void
test_cycles_gradients_and_surfaces_keep_their_meaning (void)
{
  static const int bump[FK_TILE_SIZE] = { 0, 4, 8, 4 };
  static const int dip[FK_TILE_SIZE] = { 8, 4, 0, 4 };
  g_auto (Village) village = village_new ("..\n19", NULL);
  g_auto (Village) other = village_new ("...\n...\n...", NULL);
  village_make_lava (&village);
  village_add_gradient (&village, 16, 18, 26);
  g_assert_true (fk_palettes_set_cycle (village.document, 1, 0, (FkColourCycle){ 2, 4, 6 }, NULL));
  g_assert_true (fk_surfaces_assign_profile (village.document, IDS (1), bump, NULL));
  g_assert_true (fk_surfaces_assign_profile (other.document, IDS (1), dip, NULL));
  fk_surfaces_name_material (village.document, 3, "sand");
  fk_surfaces_name_material (other.document, 3, "mud");
  g_assert_true (fk_surfaces_assign (village.document, IDS (9), 3 << FK_SURFACE_MATERIAL_SHIFT, NULL));

  g_autoptr (FkPiece) piece = copy_area (village.document, village.level, (FkArea){ 0, 1, 2, 1 });
  g_assert_cmpuint (paste (piece, other.document, other.level, 0, 2).n_colours, ==, 4);
  assert_cells (&other, other.ground, "...\n...\nab.");
  assert_stops (&other, 0, "32 34 42 47");

  const FkPalette *palette = fk_document_find (other.document, FK_KIND_PALETTE, 1);
  g_assert_cmpuint (palette->cycles->len, ==, 1);
  g_assert_cmpint (g_array_index (palette->cycles, FkColourCycle, 0).first, ==, 17);
  g_assert_cmpint (g_array_index (palette->cycles, FkColourCycle, 0).last, ==, 19);
  const FkTile *slope = fk_document_find (other.document, FK_KIND_TILE, 10);
  const FkProfile *profile =
      fk_profile_find (other.document, fk_surface_profile ((FkSurface) slope->surface));
  g_assert_cmpmem (profile->heights->data, sizeof bump, bump, sizeof bump);
  const FkTile *lava = fk_document_find (other.document, FK_KIND_TILE, 11);
  g_assert_cmpstr (
      fk_document_project (other.document)->materials[fk_surface_material ((FkSurface) lava->surface)], ==,
      "sand");
  g_assert_cmpstr (fk_document_project (other.document)->materials[3], ==, "mud");
}

static void
test_a_full_palette_gives_the_nearest_colour (void)
{
  g_auto (Village) village = village_new ("9", NULL);
  g_auto (Village) other = village_new ("..", NULL);
  village_make_lava (&village);
  fk_palettes_set_colour (other.document, 1, FK_MAX_COLOURS - 1, 0xff4400);
  g_autoptr (FkPiece) piece = copy_area (village.document, village.level, (FkArea){ 0, 0, 1, 1 });
  g_assert_cmpuint (paste (piece, other.document, other.level, 0, 0).n_approximated, ==, 1);
  paste (piece, other.document, other.level, 1, 0);
  assert_cells (&other, other.ground, "aa");
  g_assert_cmpint (((const FkTile *) fk_document_find (other.document, FK_KIND_TILE, 10))->picture->pixels[0],
                   ==, FK_MAX_COLOURS - 1);
}

static void
assert_bytes_refused (GBytes *taken, const char *part)
{
  g_autoptr (GBytes) bytes = taken;
  g_autoptr (GError) error = NULL;
  g_assert_null (fk_piece_from_bytes (bytes, &error));
  test_assert_error_says (error, part);
}

static void
test_bad_bytes_get_a_clear_error (void)
{
  g_auto (Village) village = inhabited_village ();
  g_autoptr (FkPiece) piece = copy_hut (&village);
  g_autoptr (GBytes) bytes = fk_piece_to_bytes (piece, NULL);
  assert_bytes_refused (g_bytes_new (NULL, 0), "does not hold a piece");
  assert_bytes_refused (g_bytes_new ("Dear Sir", 8), "does not hold a piece");
  assert_bytes_refused (g_bytes_new_from_bytes (bytes, 0, g_bytes_get_size (bytes) / 2),
                        "cannot be read: line");
  assert_bytes_refused (g_bytes_new_take (g_malloc (FK_MAX_PIECE_BYTES + 1), FK_MAX_PIECE_BYTES + 1),
                        "64 MB");

  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_read = 0;
  for (int i = 0; i < 400; i++) {
    g_autoptr (GBytes) damaged = test_mutate (bytes, random);
    g_autoptr (GError) error = NULL;
    g_autoptr (FkPiece) read = fk_piece_from_bytes (damaged, &error);
    g_assert_true ((read == NULL) == (error != NULL));
    if (read != NULL) {
      g_auto (Village) other = village_new (hill, NULL);
      paste (read, other.document, other.level, 0, 0);
      n_read++;
    }
  }
  g_assert_cmpuint (n_read, >, 0);
}

static void
assert_survives_saving (FkDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = fk_store_to_bytes (document, &error);
  g_assert_no_error (error);
  g_autoptr (FkDocument) loaded = fk_store_from_bytes (bytes, &error);
  g_assert_no_error (error);
  g_assert_true (fk_document_equal (loaded, document));
  g_autofree char *text = fk_text_print (document, NULL);
  g_autoptr (FkDocument) parsed = fk_text_parse (text, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (fk_document_equal (parsed, document));
}

static void
test_a_prefab_keeps_its_art_and_follows_it (void)
{
  g_auto (Village) village = inhabited_village ();
  FkDocument *document = village.document;
  FkId twin = test_add_tile (document, 4, 0);
  test_paint_cell (document, village.front, 1, 0, twin);
  g_autoptr (FkPiece) piece = copy_hut (&village);
  FkId hut_id = fk_prefab_add (document, piece, " Hut ", NULL);
  FkId second = fk_prefab_add (document, piece, "Hut", NULL);
  g_assert_cmpstr (fk_edit_name_of (fk_document_find (document, FK_KIND_PREFAB, second)), ==, "Hut 2");
  g_assert_cmpuint (fk_level_add (document, NULL, 4, 4, NULL), >, second);
  fk_prefab_delete (document, second);
  assert_survives_saving (document);

  FkScope scope = village_scope (&village, 0, 0, 6, 3);
  g_assert_true (fk_scope_erase (&scope, NULL));
  g_assert_cmpuint (fk_tiles_merge_duplicates (document), ==, 1);
  g_assert_cmpuint (fk_tiles_remove_unused (document), ==, 6);
  g_assert_cmpuint (fk_types_count_placements (document, village.coin), ==, 1);
  g_assert_true (fk_palettes_move_colours (document, 1, 3, 9, NULL));
  g_autoptr (FkPiece) kept = fk_piece_of_prefab (document, hut_id);
  assert_look_alike (piece, kept);

  fk_types_remove_parameter (document, village.marker, 0);
  fk_types_delete (document, village.coin);
  assert_survives_saving (document);
  g_autoptr (FkPiece) later = fk_piece_of_prefab (document, hut_id);
  FkId next = fk_document_next_id (document, FK_KIND_PLACEMENT);
  paste (later, document, village.level, 0, 1);
  assert_cells (&village, village.front, "......\n4.....\n......");
  assert_object (&village, next, "0,16 next=0,0");
}

static void
test_a_level_and_a_prefab_cannot_share_a_number (void)
{
  g_autoptr (GError) error = NULL;
  g_assert_null (
      fk_text_parse ("firkin 2\npalette 1\nprefab 1 palette=1\nlevel 1 palette=1\n", NULL, &error));
  test_assert_error_says (error, "already one of that number, at line 3");
}

static void
test_stored_stamps_are_saved (void)
{
  g_auto (Village) village = village_new (hill, NULL);
  FkDocument *document = village.document;
  g_autoptr (FkGrid) first = fk_stamp_new_single (fk_cell (7, FK_FLIP_X));
  g_autoptr (FkGrid) second = fk_stamp_new_single (8);
  g_autoptr (FkGrid) gone = fk_stamp_new_single (99);
  g_assert_true (fk_stamp_store (document, 3, second, 1, NULL));
  g_assert_true (fk_stamp_store (document, 3, first, 1, NULL));
  REFUSED (fk_stamp_store (document, 3, gone, 1, &error), "Tile 99");
  g_assert_cmpuint (fk_tiles_remove_unused (document), ==, 5);
  assert_survives_saving (document);

  g_autoptr (FkGrid) recalled = fk_stamp_recall (document, 3);
  g_assert_true (fk_grid_equal (recalled, first));
  g_assert_null (fk_stamp_recall (document, 4));
  g_assert_true (fk_stamp_store (document, 3, NULL, 1, NULL));
  g_assert_null (fk_stamp_recall (document, 3));
}

static void
test_a_thumbnail_is_clear_where_the_piece_is_empty (void)
{
  g_auto (Village) village = village_new ("9..9", NULL);
  village_make_lava (&village);
  g_autoptr (FkPiece) piece = copy_area (village.document, village.level, (FkArea){ 0, 0, 4, 1 });
  FkPoint size;
  g_autoptr (GBytes) small = fk_piece_thumbnail (piece, 4, &size);
  const guint32 expected[] = { 0xffff4401, 0, 0, 0xffff4401 };
  g_assert_cmpmem (g_bytes_get_data (small, NULL), g_bytes_get_size (small), expected, sizeof expected);

  g_autoptr (GBytes) edge = fk_piece_render (piece, (FkArea){ 15, 0, 2, 2 }, 2, &size);
  g_assert_true (size.x == 1 && size.y == 1);
  g_assert_cmphex (*(const guint32 *) g_bytes_get_data (edge, NULL), ==, 0x7f7f2200);
}

static FkAction *
add_action (GArray *rules, FkVerb verb)
{
  FkRule *rule = fk_list_append (rules, &fk_rule_schema);
  FkAction *action = fk_list_append (rule->actions, &fk_action_schema);
  action->verb = (int) verb;
  return action;
}

static const FkAction *
action_of (const Village *village, FkId object, guint rule)
{
  return fk_list_item (g_array_index (village_object (village, object)->rules, FkRule, rule).actions, 0);
}

static void
test_rules_go_along_with_what_they_name (void)
{
  g_auto (Village) village = inhabited_village ();
  FkPlacement *lever = fk_record_copy (village_object (&village, 2));
  add_action (lever->rules, FK_DO_REMOVE)->object = 1;
  add_action (lever->rules, FK_DO_REMOVE)->object = 4;
  add_action (lever->rules, FK_DO_SPAWN)->type = test_add_type (village.document, "Bat", 0);
  fk_set_text (&add_action (lever->rules, FK_DO_ADD)->counter, "gems");
  fk_document_replace (village.document, lever);
  g_assert_true (fk_counters_set (village.document, NULL,
                                  &(FkCounter){ .name = (char *) "gems", .start = 7, .most = 9 }, NULL));

  g_autoptr (FkPiece) copied = copy_hut (&village);
  g_autoptr (FkPiece) piece = through_bytes (copied);
  g_auto (Village) other = village_new (hill, NULL);
  for (int i = 0; i < 4; i++)
    test_add_placement (other.document, other.level, other.coin, 0, 0);
  paste (piece, other.document, other.level, 0, 0);
  g_assert_cmpuint (action_of (&other, 6, 0)->object, ==, 5);
  g_assert_cmpuint (action_of (&other, 6, 1)->object, !=, 0); /* which would be the lever itself */
  g_assert_null (village_object (&other, action_of (&other, 6, 1)->object));
  g_assert_cmpstr (fk_edit_name_of (fk_document_find (other.document, FK_KIND_OBJECT_TYPE,
                                                      action_of (&other, 6, 2)->type)),
                   ==, "Bat");
  int gems = fk_counter_find (other.document, "gems");
  g_assert_cmpint (gems, >=, 0);
  g_assert_cmpint (fk_counters_of (other.document).all[gems].start, ==, 7);

  /* What is cut and pasted is still what the rule and the link name. */
  FkScope scope = village_scope (&village, 5, 0, 1, 1);
  g_autoptr (FkPiece) cut = fk_piece_cut (&scope, NULL);
  g_autoptr (FkPiece) far = through_bytes (cut);
  paste (far, village.document, village.level, 4, 1);
  assert_object (&village, action_of (&village, 2, 1)->object, "64,16");
  assert_object (&village, 3, "16,16 goal=90,4 next=4,0");
  paste (far, village.document, village.level, 3, 1);
  assert_object (&village, 5, "48,16");
}

static void
test_an_other_state_stays_on_its_layer (void)
{
  g_auto (Village) village = village_new ("..", "5.");
  FkLayer *bridge = fk_edit_copy (village.document, FK_KIND_LAYER, village.front);
  bridge->role = FK_LAYER_OTHER_STATE;
  fk_document_replace (village.document, bridge);
  g_autoptr (FkPiece) piece = copy_area (village.document, village.level, (FkArea){ 0, 0, 1, 1 });

  g_auto (Village) other = village_new ("..", NULL);
  paste (piece, other.document, other.level, 1, 0);
  const GPtrArray *layers = fk_document_list (other.document, FK_KIND_LAYER, other.level);
  g_assert_cmpuint (layers->len, ==, 3);
  g_assert_cmpint (((const FkLayer *) layers->pdata[1])->role, ==, FK_LAYER_OTHER_STATE);
  test_assert_grid_is (((const FkLayer *) layers->pdata[1])->grid, ".5");
}

static gboolean
import (FkDocument *document, FkDocument *other, FkImportOptions options, FkImportSummary *summary,
        GError **error)
{
  g_autoptr (GFile) file = test_scratch_file ("other.firkin");
  g_autoptr (GBytes) bytes = fk_store_to_bytes (other, NULL);
  gboolean imported = fk_import_bytes (document, file, bytes, &options, summary, NULL, error);
  assert_survives_saving (document);
  return imported;
}

static void
assert_levels_look_alike (FkDocument *document, const FkLevel *level, FkDocument *other, FkId other_level)
{
  FkArea area = { 0, 0, level->width, level->height };
  g_autoptr (FkPiece) expected = copy_area (document, level->record.id, area);
  g_autoptr (FkPiece) actual = copy_area (other, other_level, area);
  assert_look_alike (expected, actual);
}

static void
test_levels_are_imported_from_another_project (void)
{
  g_autoptr (FkDocument) example = fk_example_new (FK_EXAMPLE_PLATFORM, NULL);
  g_autoptr (FkDocument) document = fk_starter_new ();
  const GPtrArray *levels = fk_document_list (example, FK_KIND_LEVEL, 0);
  const FkLevel *level = levels->pdata[1];
  FkImportSummary summary;
  g_assert_true (import (document, example, (FkImportOptions){ .level = level->name }, &summary, NULL));
  g_assert_cmpuint (summary.n_levels, ==, 1);
  assert_levels_look_alike (example, level, document, summary.level);

  g_assert_true (import (document, example, (FkImportOptions){ 0 }, &summary, NULL));
  g_assert_cmpuint (summary.n_levels, ==, levels->len);
  assert_levels_look_alike (example, levels->pdata[0], document, summary.level);
  g_autoptr (FkDocument) once = fk_document_snapshot (document);
  g_assert_true (import (document, example, (FkImportOptions){ 0 }, &summary, NULL));
  for (FkKind kind = 0; kind < FK_KIND_LEVEL; kind++)
    g_assert_cmpuint (fk_document_list (document, kind, 0)->len, ==, fk_document_list (once, kind, 0)->len);
  REFUSED (import (document, example, (FkImportOptions){ .level = "Moon" }, NULL, &error),
           "no level called \"Moon\"");
}

static void
test_imported_art_is_matched_to_the_palette (void)
{
  g_auto (Village) village = inhabited_village ();
  g_auto (Village) other = village_new ("9", NULL);
  FkDocument *document = village.document;
  village_make_lava (&other);
  g_assert_true (fk_palettes_move_colours (other.document, 1, 3, 9, NULL));
  FkImportSummary summary;
  g_assert_true (
      import (document, other.document, (FkImportOptions){ .as = FK_IMPORT_TILES }, &summary, NULL));
  g_assert_true (summary.n_tiles == 1 && summary.n_levels == 0 && summary.n_colours == 17);
  g_assert_true (
      import (document, other.document, (FkImportOptions){ .as = FK_IMPORT_SPRITES }, &summary, NULL));
  g_assert_cmpuint (summary.n_sprites, ==, 0);

  g_assert_true (fk_document_undo (document));
  fk_palettes_set_colour (document, 1, FK_MAX_COLOURS - 1, 0);
  REFUSED (import (document, other.document, (FkImportOptions){ .as = FK_IMPORT_TILES }, NULL, &error),
           "no room for 1");
  g_assert_true (import (document, other.document, (FkImportOptions){ .as = FK_IMPORT_TILES, .reduce = TRUE },
                         NULL, NULL));

  g_autoptr (FkDocument) fresh = fk_document_new ();
  g_assert_true (import (fresh, other.document, (FkImportOptions){ .as = FK_IMPORT_TILES }, &summary, NULL));
  g_assert_true (summary.n_tiles == 9 && fk_document_find (fresh, FK_KIND_LEVEL, summary.level) != NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pieces/a-copy-links-among-itself", test_a_copy_links_among_itself);
  g_test_add_func ("/pieces/the-start-goes-with-the-first-paste-of-a-cut",
                   test_the_start_goes_with_the_first_paste_of_a_cut);
  g_test_add_func ("/pieces/art-deleted-since-the-copy-comes-back",
                   test_art_deleted_since_the_copy_comes_back);
  g_test_add_func ("/pieces/a-piece-of-the-example-looks-the-same-in-another-project",
                   test_a_piece_of_the_example_looks_the_same_in_another_project);
  g_test_add_func ("/pieces/what-is-there-already-is-used", test_what_is_there_already_is_used);
  g_test_add_func ("/pieces/cycles-gradients-and-surfaces-keep-their-meaning",
                   test_cycles_gradients_and_surfaces_keep_their_meaning);
  g_test_add_func ("/pieces/a-full-palette-gives-the-nearest-colour",
                   test_a_full_palette_gives_the_nearest_colour);
  g_test_add_func ("/pieces/bad-bytes-get-a-clear-error", test_bad_bytes_get_a_clear_error);
  g_test_add_func ("/pieces/a-prefab-keeps-its-art-and-follows-it",
                   test_a_prefab_keeps_its_art_and_follows_it);
  g_test_add_func ("/pieces/a-level-and-a-prefab-cannot-share-a-number",
                   test_a_level_and_a_prefab_cannot_share_a_number);
  g_test_add_func ("/pieces/stored-stamps-are-saved", test_stored_stamps_are_saved);
  g_test_add_func ("/pieces/a-thumbnail-is-clear-where-the-piece-is-empty",
                   test_a_thumbnail_is_clear_where_the_piece_is_empty);
  g_test_add_func ("/pieces/rules-go-along-with-what-they-name", test_rules_go_along_with_what_they_name);
  g_test_add_func ("/pieces/levels-are-imported-from-another-project",
                   test_levels_are_imported_from_another_project);
  g_test_add_func ("/pieces/imported-art-is-matched-to-the-palette",
                   test_imported_art_is_matched_to_the_palette);
  g_test_add_func ("/pieces/an-other-state-stays-on-its-layer", test_an_other_state_stays_on_its_layer);
  return g_test_run ();
}
