#include "engine/lz4.h"
#include "engine/plan.h"
#include "engine/reference.h"
#include "engine/scenes.h"
#include "model/paint/levels.h"
#include "pack/inspect.h"
#include "pack/pack.h"
#include "pack/section.h"
#include "support/support.h"

static FkDocument *
two_levels_new (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  FkDocument *document = test_noise_new (random, 4);
  test_noise_add_level (document, random, "one", 30, 20, TRUE);
  test_noise_add_level (document, random, "two", 25, 25, FALSE);
  test_add_type (document, "thing", test_noise_add_sprite (document, random, 40, 20, FALSE));
  test_add_placement (document, 1, 1, 50, 60);
  return document;
}

static GBytes *
pack_for (FkDocument *document, gboolean lenient, GError **error)
{
  return fk_pack_build (document, &(FkPackOptions){ fk_target_get (FK_TARGET_AMIGA), .lenient = lenient },
                        NULL, error);
}

static void
test_equal_levels_share_a_bank_unless_their_planes_differ (void)
{
  g_autoptr (FkDocument) document = two_levels_new ();
  fk_level_delete (document, 2, NULL);
  FkId copy = fk_level_copy (document, 1, NULL);
  g_autoptr (GBytes) shared = test_pack (document, FK_TARGET_AMIGA);
  g_assert_cmpuint (fk_u32 (((const FkPackHead *) g_bytes_get_data (shared, NULL))->banks.count), ==, 1);

  fk_document_begin (document, "Planes");
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, copy, planes, 5);
  fk_document_commit (document);
  g_autoptr (GBytes) apart = test_pack (document, FK_TARGET_AMIGA);
  g_assert_cmpuint (fk_u32 (((const FkPackHead *) g_bytes_get_data (apart, NULL))->banks.count), ==, 2);
  g_autoptr (FkPreview) preview = fk_preview_new (apart, 1);
  fk_preview_step (preview, 0);
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AT_REST);
}

static void
test_the_engine_unpacks_what_liblz4_packs (void)
{
  g_autoptr (FkDocument) document = two_levels_new ();
  test_add_level (document, "long runs", 300, 100);
  g_autoptr (GBytes) plain = test_pack (document, FK_TARGET_STE);
  g_autoptr (GBytes) small = fk_pack_compress (plain);
  g_autoptr (GBytes) again = fk_pack_validate (small, NULL);
  g_assert_cmpuint (g_bytes_get_size (small), <, g_bytes_get_size (plain) / 2);
  g_assert_true (g_bytes_equal (again, plain));

  const FkPackHead *packed = g_bytes_get_data (small, NULL);
  const FkPackHead *original = g_bytes_get_data (plain, NULL);
  int unpacked = 0;
  for (guint i = 0; i < fk_u32 (packed->sections.count); i++) {
    const FkPackSection *section = fk_pack_section (packed, fk_be16 (i));
    if (!fk_section_is_compressed (section))
      continue;
    gsize size = fk_u32 (section->size);
    g_autofree guint8 *bytes = g_malloc (size);
    fk_lz4_unpack ((const guint8 *) packed + fk_u32 (section->offset), fk_u32 (section->stored_size), bytes);
    g_assert_cmpmem (bytes, size,
                     (const guint8 *) original + fk_u32 (fk_pack_section (original, fk_be16 (i))->offset),
                     size);
    unpacked++;
  }
  g_assert_cmpint (unpacked, >=, 3);
}

static void
test_a_value_that_does_not_fit_names_its_place (void)
{
  g_autoptr (FkDocument) document = two_levels_new ();
  TEST_SET (document, FkPlacement, FK_KIND_PLACEMENT, 1, motion, FK_MOTION_WALKER);
  test_set_value (document, 1, "speed", 70000);

  g_autoptr (GError) error = NULL;
  g_assert_null (pack_for (document, FALSE, &error));
  test_assert_error_says (error, "Level \"one\", object \"thing\" at cell 3,3: \"speed\" is 70000");
  g_autoptr (GBytes) lenient = pack_for (document, TRUE, NULL);
  g_autoptr (GBytes) valid = fk_pack_validate (lenient, NULL);
  g_assert_nonnull (valid);
}

static void
test_an_animation_too_long_to_count_is_refused (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  FkTile *tile = fk_record_copy (fk_document_find (document, FK_KIND_TILE, test_add_tile (document, 1, 0)));
  test_add_tile (document, 2, 0);
  for (FkId step = 0; step <= G_MAXUINT16; step++)
    g_array_append_vals (tile->animation, &(FkAnimationStep){ 1 + step % 2, 1 }, 1);
  fk_document_replace (document, tile);
  test_add_layer (document, test_add_level (document, "one", 1, 1), "1");

  g_autoptr (GError) error = NULL;
  g_assert_null (pack_for (document, FALSE, &error));
  test_assert_error_says (error, "tile 1 has more than 65535 steps");
}

/* The engine takes frame $FFFF for none. A table of blank frames has nothing else wrong with it. */
static void
test_a_bank_with_too_many_frames_is_refused (void)
{
  g_autoptr (FkDocument) document = two_levels_new ();
  g_autoptr (GBytes) plain = test_pack (document, FK_TARGET_AMIGA);
  for (guint n_frames = FK_NONE - 1; n_frames <= FK_NONE; n_frames++) {
    GByteArray *bytes = g_bytes_unref_to_array (g_bytes_ref (plain));
    const FkPackBank *old = fk_pack_bank (g_bytes_get_data (plain, NULL), fk_be16 (0));
    FkPackSection tables = *fk_pack_section (g_bytes_get_data (plain, NULL), old->section);
    guint frames_at = bytes->len - fk_u32 (tables.offset);
    fk_section_grow (bytes, n_frames * sizeof (FkPackFrame));
    tables.size = tables.stored_size = fk_be32 (bytes->len - fk_u32 (tables.offset));

    FkPackHead *head = (FkPackHead *) bytes->data;
    FkPackBank *bank = (FkPackBank *) fk_pack_bank (head, fk_be16 (0));
    head->size = fk_be32 (bytes->len);
    *(FkPackSection *) fk_pack_section (head, bank->section) = tables;
    bank->frames = (FkPackTable){ fk_be32 (frames_at), fk_be32 (n_frames) };
    bank->mirrors_size = fk_be32 (0);

    g_autoptr (GBytes) changed = g_byte_array_free_to_bytes (bytes);
    g_autoptr (GBytes) valid = fk_pack_validate (changed, NULL);
    g_assert_cmpint (valid != NULL, ==, n_frames < FK_NONE);
  }
}

static void
test_parameters_become_words_and_links_indices (void)
{
  g_autoptr (FkDocument) document = two_levels_new ();
  FkObjectType *type = fk_record_copy (fk_document_find (document, FK_KIND_OBJECT_TYPE, 1));
  for (int kind = FK_PARAMETER_POINT; kind <= FK_PARAMETER_LINK; kind++) {
    FkParameter *parameter = fk_list_append (type->parameters, &fk_parameter_schema);
    fk_set_text (&parameter->name, kind == FK_PARAMETER_LINK ? "door" : "goal");
    parameter->kind = kind;
    parameter->value_y = -7;
  }
  fk_document_replace (document, type);
  fk_document_remove (
      document, fk_document_find (document, FK_KIND_PLACEMENT, test_add_placement (document, 1, 1, 0, 0)));
  test_set_value (document, 1, "door", (int) test_add_placement (document, 1, 1, 9, 9));
  test_set_value (document, 1, "goal", 300);

  g_autoptr (GBytes) bytes = test_pack (document, FK_TARGET_AMIGA);
  const FkPackHead *pack = g_bytes_get_data (bytes, NULL);
  const FkPackLevel *level = fk_pack_level (pack, 0);
  const FkBe16 *values = fk_table_in (
      (const guint8 *) pack + fk_u32 (fk_pack_section (pack, level->section)->offset), &level->values);
  static const int expected[] = { 300, 0, 1, 0, -7, -1 };
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmpint (fk_s16 (values[i]), ==, expected[i]);

  g_autoptr (GError) error = NULL;
  test_set_value (document, 3, "door", 2);
  g_assert_null (pack_for (document, FALSE, &error));
  test_assert_error_says (error, "links to an object that is gone");
}

static void
test_a_foreign_newer_or_cut_pack_is_refused_by_name (void)
{
  g_autoptr (FkDocument) document = two_levels_new ();
  g_autoptr (GBytes) pack = test_pack (document, FK_TARGET_ST);
  gsize size = g_bytes_get_size (pack);
  static const struct {
    gsize changed, missing;
    const char *says;
  } cases[] = {
    { 0, 0, "not a Firkin pack" }, { 5, 0, "newer version" }, { 19, 0, "damaged" }, { 100, 2, "cut short" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    guint8 *copy = g_memdup2 (g_bytes_get_data (pack, NULL), size);
    copy[cases[i].changed]++;
    g_autoptr (GBytes) bad = g_bytes_new_take (copy, size - cases[i].missing);
    g_autoptr (GError) error = NULL;
    g_assert_null (fk_pack_validate (bad, &error));
    test_assert_error_says (error, cases[i].says);
  }
}

static void
test_the_third_buffer_is_taken_when_memory_allows (void)
{
  g_autoptr (FkDocument) document = two_levels_new ();
  g_autoptr (GBytes) bytes = test_pack (document, FK_TARGET_AMIGA);
  FkPlan roomy;
  FkPlan tight;
  const FkPackHead *pack = g_bytes_get_data (bytes, NULL);
  fk_plan_with (&roomy, pack, 0, FK_SECTIONS_IN_MEMORY, FK_ALL_EXTRAS);
  FkRoom room = { roomy.chip.size, roomy.other.size };
  fk_plan_within (&tight, pack, 0, FK_SECTIONS_IN_MEMORY, FK_ALL_EXTRAS, room);
  g_assert_cmpint (tight.n_buffers, ==, 3);

  room.other--;
  fk_plan_within (&tight, pack, 0, FK_SECTIONS_IN_MEMORY, FK_ALL_EXTRAS, room);
  g_assert_cmpint (tight.n_buffers, ==, 2);
  room = (FkRoom){ roomy.chip.size - 1, roomy.other.size };
  fk_plan_within (&tight, pack, 0, FK_SECTIONS_IN_MEMORY, FK_ALL_EXTRAS, room);
  g_assert_cmpint (tight.n_buffers, ==, 2);
  g_assert_cmpuint (tight.chip.size, <, roomy.chip.size - 272 * 42 * 4);
}

static int
tallest_image (GBytes *bytes)
{
  const FkPackHead *pack = g_bytes_get_data (bytes, NULL);
  const FkPackBank *bank = fk_pack_bank (pack, fk_be16 (0));
  const FkPackImage *images = fk_table_in (fk_section_in_place (pack, bank->section), &bank->images);
  int rows = 0;
  for (guint i = 0; i < fk_u32 (bank->images.count); i++)
    rows = MAX (rows, fk_u16 (images[i].rows));
  return rows;
}

static void
test_an_ste_pack_with_the_tallest_images_previews (void)
{
  g_autoptr (FkDocument) document = two_levels_new ();
  test_add_placement (document, 1,
                      test_add_type (document, "pole", test_add_sprite (document, "pole", 32, 140)), 99, 9);
  g_autoptr (GBytes) usual = test_pack (document, FK_TARGET_STE);
  g_assert_cmpint (tallest_image (usual), ==, 74);

  FkTarget unlimited = *fk_target_get (FK_TARGET_STE);
  unlimited.max_image_rows = FK_MAX_IMAGE_ROWS;
  g_autoptr (GBytes) tall = fk_pack_build (document, &(FkPackOptions){ &unlimited }, NULL, NULL);
  g_autoptr (GBytes) valid = fk_pack_validate (tall, NULL);
  g_assert_cmpint (tallest_image (valid), ==, FK_MAX_IMAGE_ROWS);
  g_autoptr (FkPreview) preview = fk_preview_new (valid, 0);
  for (int frame = 0; frame < 5; frame++)
    fk_preview_step (preview, 0);
  test_assert_preview_is_right (document, preview, TEST_OBJECTS_AT_REST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/packs/equal-levels-share-a-bank-unless-their-planes-differ",
                   test_equal_levels_share_a_bank_unless_their_planes_differ);
  g_test_add_func ("/packs/the-engine-unpacks-what-liblz4-packs", test_the_engine_unpacks_what_liblz4_packs);
  g_test_add_func ("/packs/a-value-that-does-not-fit-names-its-place",
                   test_a_value_that_does_not_fit_names_its_place);
  g_test_add_func ("/packs/an-animation-too-long-to-count-is-refused",
                   test_an_animation_too_long_to_count_is_refused);
  g_test_add_func ("/packs/a-bank-with-too-many-frames-is-refused",
                   test_a_bank_with_too_many_frames_is_refused);
  g_test_add_func ("/packs/parameters-become-words-and-links-indices",
                   test_parameters_become_words_and_links_indices);
  g_test_add_func ("/packs/a-foreign-newer-or-cut-pack-is-refused-by-name",
                   test_a_foreign_newer_or_cut_pack_is_refused_by_name);
  g_test_add_func ("/packs/the-third-buffer-is-taken-when-memory-allows",
                   test_the_third_buffer_is_taken_when_memory_allows);
  g_test_add_func ("/packs/an-ste-pack-with-the-tallest-images-previews",
                   test_an_ste_pack_with_the_tallest_images_previews);
  return g_test_run ();
}
