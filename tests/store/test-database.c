#include "store/sample.h"
#include "store/store.h"
#include "store/text.h"
#include "store/version.h"

static GFile *
save_sample (const char *name)
{
  test_use_scratch_state ();
  g_autoptr (GError) error = NULL;
  g_autoptr (FkDocument) document = sample_new ();
  GFile *file = test_scratch_file (name);
  fk_store_save (document, file, NULL, &error);
  g_assert_no_error (error);
  return file;
}

static void
alter (GFile *file, const char *sql)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (sqlite3) database = fk_sql_open (g_file_peek_path (file), SQLITE_OPEN_CREATE, &error);
  fk_sql_run (database, "PRAGMA synchronous = OFF", &error);
  fk_sql_run (database, sql, &error);
  g_assert_no_error (error);
}

static gint64
ask (GFile *file, const char *query)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (sqlite3) database = fk_sql_open (g_file_peek_path (file), 0, &error);
  gint64 answer = 0;
  fk_sql_number (database, query, &answer, &error);
  g_assert_no_error (error);
  return answer;
}

static void
assert_refused (GFile *file, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) before = fk_read_file (file, NULL);
  g_assert_null (fk_store_load (file, NULL, &error));
  g_autofree char *name = g_file_get_basename (file);
  test_assert_error_says (error, name);
  test_assert_error_says (error, cause);
  g_autoptr (GBytes) after = fk_read_file (file, NULL);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_queries (void)
{
  g_autoptr (GFile) file = save_sample ("a.firkin");
  g_assert_cmpint (ask (file, "SELECT count (*) FROM cell JOIN level ON level = id WHERE name = 'Hills'"), ==,
                   7);
  g_assert_cmpint (ask (file, "SELECT tile * 10 + flips FROM cell WHERE layer = 1 AND x = 3 AND y = 0"), ==,
                   67);
  g_assert_cmpint (ask (file, "SELECT sum (ticks) FROM tile_animation WHERE owner = 5"), ==, 12);
  g_assert_cmpint (ask (file, "SELECT colours ->> 1 FROM palette"), ==, 0xff8800);
  g_assert_cmpint (ask (file, "SELECT target = 'ste' AND materials ->> 2 = 'hurt' FROM project"), ==, 1);
  g_assert_cmpint (ask (file, "SELECT count (*) FROM pragma_foreign_key_check"), ==, 0);
}

static void
test_edited_elsewhere (void)
{
  g_autoptr (GFile) file = save_sample ("a.firkin");
  alter (file, "PRAGMA journal_mode = WAL; UPDATE placement SET x = x + 16, plotter = 'ice';"
               "UPDATE layer_grid SET cells = '[ 6, 6 ]' WHERE owner = 3; CREATE TABLE notes (text)");

  g_autoptr (GError) error = NULL;
  g_autoptr (FkDocument) document = fk_store_load (file, NULL, &error);
  g_assert_no_error (error);
  const FkPlacement *placement = fk_document_find (document, FK_KIND_PLACEMENT, 1);
  g_assert_cmpint (placement->x, ==, 13);
  g_assert_cmpint (placement->plotter, ==, FK_PLOTTER_ICE);
  g_assert_cmpuint (((const FkLayer *) fk_document_find (document, FK_KIND_LAYER, 3))->grid->cells[1], ==, 6);
}

static const struct {
  const char *name, *sql, *cause;
} alterations[] = {
  { "a-newer-format", "PRAGMA user_version = 99", "newer version of Firkin" },
  { "no-format", "PRAGMA user_version = 0", "no format version 0" },
  { "a-foreign-database", "PRAGMA application_id = 7", "another program's database" },
  { "a-missing-table", "DROP TABLE sprite", "damaged: no such table: sprite" },
  { "a-missing-column", "ALTER TABLE level DROP COLUMN name", "no such column: name" },
  { "an-endless-view",
    "DROP TABLE counter; CREATE VIEW counter (kind, next_id) AS "
    "WITH RECURSIVE r (n) AS (SELECT 1 UNION ALL SELECT n FROM r) SELECT 'tile', n FROM r",
    "damaged" },
  { "no-project", "DELETE FROM project", "must have one row" },
  { "a-number-out-of-range", "UPDATE level SET width = 2049", "level 2: \"width\" must be from 1 to 2048" },
  { "a-number-past-32-bits", "UPDATE placement SET x = 1 << 32", "\"x\" must be from" },
  { "text-for-a-number", "UPDATE placement SET x = 'left'", "\"x\" holds the wrong type" },
  { "an-unknown-choice", "UPDATE layer SET role = 'middle'", "\"role\" cannot be \"middle\"" },
  { "broken-text", "UPDATE level SET name = CAST (x'ff41' AS TEXT)", "\"name\" is not UTF-8" },
  { "a-bad-id", "UPDATE preset SET id = -4", "its number must be from 1" },
  { "a-bad-counter", "UPDATE counter SET next_id = 1 << 40", "cannot have the number" },
  { "a-dangling-reference", "UPDATE placement SET type = 9", "refers to object_type 9" },
  { "a-missing-reference", "UPDATE level SET palette = NULL", "\"palette\" is missing" },
  { "a-layer-without-a-level", "DELETE FROM level WHERE id = 2", "belongs to no level" },
  { "an-item-without-an-owner", "UPDATE placement_path SET owner = 77", "has no owner" },
  { "a-cell-without-a-tile", "UPDATE layer_grid SET cells = '[0,99]'", "cell 1,0 holds tile 99" },
  { "flips-without-a-tile", "UPDATE layer_grid SET cells = '[2147483648]'", "holds tile 0" },
  { "a-long-row", "UPDATE layer_grid SET cells = '[5,5,5,5,5,5,5]'", "fits the level" },
  { "a-row-outside", "UPDATE layer_grid SET y = 3", "outside the level" },
  { "a-short-picture", "UPDATE tile SET picture = substr (picture, 1, 99)", "wrong number of bytes" },
  { "a-vast-picture", "UPDATE sheet SET picture = x'7fffffff7fffffff'", "past Firkin's limit" },
  { "a-small-tile", "UPDATE tile SET picture = (SELECT picture FROM sheet)", "picture of 16x16" },
  { "a-slope-too-high", "UPDATE tile SET surface = 0x8011", "height above 16" },
  { "a-step-without-a-tile", "UPDATE tile_animation SET tile = NULL", "\"tile\" is missing" },
  { "a-frame-without-a-picture", "UPDATE sprite_frames SET picture = NULL", "frame 0 needs a picture" },
  { "a-cycle-past-its-frames", "UPDATE sprite_cycles SET frames = '[2]'", "shows frame 2" },
  { "eight-ways-of-two-frames", "UPDATE sprite_cycles SET eight_ways = 1", "multiple of 8" },
  { "a-backward-colour-cycle", "UPDATE palette_cycles SET first = 3", "comes after its last" },
  { "a-short-profile", "UPDATE profile SET heights = '[1,2]'", "\"heights\" is 2, and must be 16" },
  { "two-profiles-of-one-number",
    "CREATE TEMP TABLE twin AS SELECT * FROM profile; UPDATE twin SET id = 2; INSERT INTO profile SELECT * "
    "FROM twin",
    "already that of profile 1" },
  { "an-unnamed-terrain", "UPDATE terrain SET terrains = '[\"Grass\"]'", "shows terrain 2" },
  { "too-many-flags", "UPDATE project SET flags = json_array ('', '', '', '', '', '', '')", "limit is 6" },
};

static void
test_alteration (gconstpointer data)
{
  g_autoptr (GFile) file = save_sample ("a.firkin");
  alter (file, alterations[GPOINTER_TO_SIZE (data)].sql);
  assert_refused (file, alterations[GPOINTER_TO_SIZE (data)].cause);
}

static void
test_cut_short (void)
{
  g_autoptr (GFile) file = save_sample ("a.firkin");
  g_autoptr (GBytes) whole = fk_read_file (file, NULL);
  for (gsize size = 100; size < g_bytes_get_size (whole); size += 4090) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, size);
    g_assert_null (fk_store_from_bytes (part, &error));
    test_assert_error_says (error, "damaged");
  }
  g_autoptr (GBytes) nearly = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) - 1);
  fk_write_file (file, nearly, NULL);
  assert_refused (file, "damaged");
}

static void
test_other_files (void)
{
  g_autoptr (GFile) file = test_scratch_file ("map.tmx");
  test_write_text (file, "<?xml version=\"1.0\"?>\n<map/>\n");
  assert_refused (file, "not a Firkin project");
  test_write_text (file, "");
  assert_refused (file, "the file is empty");
}

static void
test_broken_document (void)
{
  g_autoptr (GFile) file = save_sample ("a.firkin");
  g_autoptr (GError) error = NULL;
  g_autofree char *stamp = NULL;
  g_autoptr (FkDocument) document = fk_store_load (file, &stamp, NULL);
  fk_document_remove (document, fk_document_find (document, FK_KIND_PALETTE, 1));
  g_assert_false (fk_store_save (document, file, NULL, &error));
  test_assert_error_says (error, "refers to palette 1");
  g_assert_false (fk_store_has_changed (file, stamp));
}

static void
test_changed_elsewhere (void)
{
  g_autoptr (GFile) file = save_sample ("a.firkin");
  g_autofree char *stamp = NULL;
  g_autoptr (FkDocument) document = fk_store_load (file, &stamp, NULL);

  g_object_unref (save_sample ("a.firkin"));
  g_assert_false (fk_store_has_changed (file, stamp));
  alter (file, "UPDATE placement SET x = 9");
  g_assert_true (fk_store_has_changed (file, stamp));

  g_autoptr (GError) error = NULL;
  g_assert_false (fk_store_save (document, file, &(FkSave){ .old_stamp = stamp }, &error));
  g_assert_error (error, FK_ERROR, FK_ERROR_CHANGED);
  g_assert_cmpint (ask (file, "SELECT max (x = 9) FROM placement"), ==, 1);

  FkSave overwriting = { NULL };
  g_assert_true (fk_store_save (document, file, &overwriting, NULL));
  g_autofree char *new_stamp = overwriting.new_stamp;
  g_assert_false (fk_store_has_changed (file, new_stamp));
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_false (fk_store_has_changed (file, new_stamp));
}

static const char *
sheet_path (FkDocument *document)
{
  return ((const FkSheet *) fk_document_find (document, FK_KIND_SHEET, 1))->path;
}

static void
test_links (void)
{
  g_autoptr (GFile) art = test_scratch_file ("game/art/tiles é.png");
  g_autoptr (GFile) first = save_sample ("game/a.firkin");
  alter (first, "UPDATE sheet SET path = 'art\\tiles é.png'");
  g_autoptr (FkDocument) document = fk_store_load (first, NULL, NULL);
  g_assert_cmpstr (sheet_path (document), ==, g_file_peek_path (art));

  g_autoptr (GFile) second = test_scratch_file ("elsewhere/deep/b.firkin");
  g_assert_true (fk_store_save (document, second, NULL, NULL));
  g_assert_cmpint (ask (second, "SELECT path = '../../game/art/tiles é.png' FROM sheet"), ==, 1);
  g_assert_cmpint (ask (second, "SELECT output = '' FROM preset"), ==, 1);

  g_autoptr (GFile) folder = test_scratch_file ("game/text");
  sample_dump (document, folder);
  g_autoptr (FkDocument) from_text = fk_text_load (folder, NULL);
  g_assert_cmpstr (sheet_path (from_text), ==, g_file_peek_path (art));
}

static void
test_migrations (void)
{
  static const char *const migrations[] = { "UPDATE t SET n = n * 10 + 1", "UPDATE t SET n = n * 10 + 2",
                                            "UPDATE t SET n = n * 10 + 3", NULL };
  static const int expected[] = { [1] = 123, [2] = 23, [3] = 3, [4] = 0 };
  for (int version = 1; version <= 4; version++) {
    g_autoptr (sqlite3) database = fk_sql_open (":memory:", 0, NULL);
    gint64 steps = -1;
    g_assert_true (fk_sql_run (database, "CREATE TABLE t AS SELECT 0 AS n", NULL));
    g_assert_true (fk_migrate (database, version, migrations, NULL));
    g_assert_true (fk_sql_number (database, "SELECT n FROM t", &steps, NULL));
    g_assert_cmpint (steps, ==, expected[version]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/database/answers-queries", test_queries);
  g_test_add_func ("/database/loads-after-editing-in-sqlite", test_edited_elsewhere);
  g_test_add_func ("/database/keeps-the-old-file-rather-than-save-a-broken-document", test_broken_document);
  g_test_add_func ("/database/notices-a-change-by-another-program", test_changed_elsewhere);
  g_test_add_func ("/database/keeps-links-when-saved-elsewhere", test_links);
  g_test_add_func ("/database/runs-the-migrations-after-its-version-in-order", test_migrations);
  g_test_add_func ("/database/refuses/a-file-cut-short", test_cut_short);
  g_test_add_func ("/database/refuses/other-files", test_other_files);
  for (gsize i = 0; i < G_N_ELEMENTS (alterations); i++) {
    g_autofree char *path = g_strconcat ("/database/refuses/", alterations[i].name, NULL);
    g_test_add_data_func (path, GSIZE_TO_POINTER (i), test_alteration);
  }
  return g_test_run ();
}
