/* Seeded sequences of every kind of edit, judged by the bytes that saving would write.
 * What the journal gives back after them must pass the same test. */
#include "art/random-edit.h"
#include "export/png.h"
#include "import/import.h"
#include "import/reload.h"
#include "model/starter/starter.h"
#include "paint/random-edit.h"
#include "store/clipboard.h"
#include "store/example.h"
#include "store/journal.h"
#include "store/store.h"
#include "store/validate.h"
#include "support/support.h"

enum { N_SEEDS = 12, N_EDITS = 250, MOST_COLUMNS = 4, N_PATTERNS = 10 };

typedef struct {
  guint patterns[2][MOST_COLUMNS];
  int columns;
  guint8 row[MOST_COLUMNS * FK_TILE_SIZE];
} Sheet;

static const guint8 *
sheet_row (int y, gpointer data)
{
  Sheet *sheet = data;
  for (int x = 0; x < sheet->columns * FK_TILE_SIZE; x++) {
    guint pattern = sheet->patterns[y / FK_TILE_SIZE][x / FK_TILE_SIZE];
    sheet->row[x] = (guint8) ((x % FK_TILE_SIZE * (pattern + 1) + y % FK_TILE_SIZE / 3) % 4);
  }
  return sheet->row;
}

/* The artist saves again, with tiles moved, redrawn, added and gone. */
static void
redraw_sheet (GRand *random)
{
  static const FkColour colours[] = { 0x000000, 0x884422, 0x123456, 0xffffff };
  Sheet sheet = { .columns = g_rand_int_range (random, 2, MOST_COLUMNS + 1) };
  for (int i = 0; i < 2 * MOST_COLUMNS; i++)
    sheet.patterns[i % 2][i / 2] = (guint) g_rand_int_range (random, 0, N_PATTERNS);
  g_autoptr (GBytes) png = fk_png_encode_indexed (sheet.columns * FK_TILE_SIZE, 2 * FK_TILE_SIZE,
                                                  &(FkPngPalette){ colours, 4, 0 }, sheet_row, &sheet);
  g_autoptr (GFile) file = test_scratch_file ("sheet.png");
  g_assert_true (fk_write_file (file, png, NULL));
}

static void
import_something (FkDocument *document, GRand *random)
{
  g_autoptr (GFile) map = test_scratch_file ("map.tmx");
  g_autoptr (GFile) sheet = test_scratch_file ("sheet.png");
  test_write_text (map,
                   "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>"
                   "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16'>"
                   "<image source='sheet.png'/></tileset>"
                   "<layer name='ground' width='3' height='2'><data encoding='csv'>1,2,0,3,4,1</data></layer>"
                   "<objectgroup><object id='1' type='door' gid='2' x='4' y='20'/></objectgroup></map>");

  FkImportOptions options = FK_IMPORT_OPTIONS_INIT;
  options.as = (FkImportAs) g_rand_int_range (random, FK_IMPORT_AUTO, FK_IMPORT_PALETTE + 1);
  options.reduce = TRUE;
  g_autoptr (GError) error = NULL;
  fk_import (document, options.as == FK_IMPORT_AUTO ? map : sheet, &options, NULL, NULL, &error);
  g_assert_no_error (error);
}

/* One of the example's levels, or some of its art. */
static void
import_from_project (FkDocument *document, FkDocument *other, GRand *random)
{
  const GPtrArray *levels = fk_document_list (other, FK_KIND_LEVEL, 0);
  FkImportOptions options = {
    .as = (FkImportAs) g_rand_int_range (random, FK_IMPORT_LEVEL, FK_IMPORT_PALETTE + 1), .reduce = TRUE
  };
  if (options.as == FK_IMPORT_LEVEL)
    options.level = ((const FkLevel *) levels->pdata[g_rand_int_range (random, 0, (int) levels->len)])->name;
  g_autoptr (GFile) file = test_scratch_file ("other.firkin");
  g_autoptr (GBytes) bytes = fk_store_to_bytes (other, NULL);
  g_autoptr (GError) error = NULL;
  fk_import_bytes (document, file, bytes, &options, NULL, NULL, &error);
  g_assert_no_error (error);
}

/* What is edited, and what it takes pieces and imports from. */
typedef struct {
  FkDocument *document, *other;
  GRand *random;
  FkPiece *clipboard; /* it stays through later edits and undoing */
} Editing;

static void
copy_something (Editing *editing, FkDocument *from)
{
  g_autoptr (FkPiece) piece = fk_random_piece (from, editing->random);
  if (piece == NULL)
    return;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = fk_piece_to_bytes (piece, &error);
  g_clear_pointer (&editing->clipboard, fk_piece_unref);
  editing->clipboard = fk_piece_from_bytes (bytes, &error);
  g_assert_no_error (error);
  g_assert_true (fk_document_equal (editing->clipboard->document, piece->document));
}

typedef enum { MAP, CUT, PASTE, PASTE_FOREIGN, ART, IMPORT, IMPORT_PROJECT, RELOAD, STEP_BACK, N_SORTS } Sort;

static Sort
edit (Editing *editing)
{
  FkDocument *document = editing->document;
  GRand *random = editing->random;
  int roll = g_rand_int_range (random, 0, 100);
  if (roll < 10) {
    copy_something (editing, roll < 8 ? document : editing->other);
    return CUT;
  }
  if (roll < 20 && editing->clipboard != NULL) {
    fk_random_paste (document, editing->clipboard, random);
    return editing->clipboard->source.document == fk_document_identity (document) ? PASTE : PASTE_FOREIGN;
  }
  if (roll < 60) {
    fk_random_map_edit (document, random);
    return MAP;
  }
  if (roll < 61) {
    import_from_project (document, editing->other, random);
    return IMPORT_PROJECT;
  }
  if (roll < 86) {
    fk_random_art_edit (document, random);
    return ART;
  }
  if (roll < 90) {
    import_something (document, random);
    return IMPORT;
  }
  if (roll < 95) {
    redraw_sheet (random);
    fk_reload (document, NULL, NULL);
    return RELOAD;
  }
  for (int n = g_rand_int_range (random, 1, 4); n > 0; n--)
    fk_document_undo (document);
  return STEP_BACK;
}

static void
assert_valid (FkDocument *document)
{
  g_autoptr (GError) error = NULL;
  fk_validate (document, NULL, &error);
  g_assert_no_error (error);
  g_assert_false (fk_document_in_gesture (document));
}

static void
assert_saves_as (FkDocument *document, GBytes *expected)
{
  g_autoptr (GBytes) bytes = fk_store_to_bytes (document, NULL);
  g_assert_true (g_bytes_equal (bytes, expected));
}

/* Steps through the history, comparing with the snapshot taken when each revision was first reached. */
static void
travel (FkDocument *document, gboolean (*step) (FkDocument *), GHashTable *snapshots)
{
  while (step (document)) {
    assert_valid (document);
    gpointer revision = GSIZE_TO_POINTER (fk_document_revision (document));
    g_assert_true (fk_document_equal (document, g_hash_table_lookup (snapshots, revision)));
  }
}

/* Takes the journal, as if its editor had died. */
static FkDocument *
recover (FkJournal *abandoned)
{
  fk_journal_free (abandoned);
  g_autoptr (GPtrArray) offers = fk_recovery_list ();
  g_assert_cmpuint (offers->len, ==, 1);
  g_autoptr (GError) error = NULL;
  FkJournal *journal = fk_recovery_restore (offers->pdata[0], &error);
  g_assert_no_error (error);
  FkDocument *document = g_object_ref (fk_journal_document (journal));
  fk_journal_discard (journal);
  return document;
}

static void
test_undoing_gives_the_first_bytes_and_redoing_the_last (gconstpointer seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  g_autoptr (FkDocument) document = fk_starter_new ();
  g_autoptr (GBytes) first = fk_store_to_bytes (document, NULL);
  g_autoptr (GHashTable) snapshots = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  g_hash_table_insert (snapshots, NULL, fk_document_snapshot (document));
  redraw_sheet (random);
  test_use_scratch_state ();
  FkJournal *journal = fk_journal_new (document, NULL, NULL);

  /* On until every sort of edit has had an effect, and the history has nothing left to redo. */
  g_autoptr (FkDocument) other = fk_example_new (FK_EXAMPLE_PLATFORM, NULL);
  Editing editing = { document, other, random };
  guint untried = (1U << N_SORTS) - 1;
  for (int i = 0; i < N_EDITS || untried != 0 || fk_document_redo_label (document) != NULL; i++) {
    g_assert_cmpint (i / N_EDITS, <, 4);
    guint64 before = fk_document_revision (document);
    Sort sort = edit (&editing);
    assert_valid (document);
    if (fk_document_revision (document) != before)
      untried &= ~(1U << sort);

    /* An edit that leaves no step must have changed nothing. */
    gpointer revision = GSIZE_TO_POINTER (fk_document_revision (document));
    if (g_hash_table_contains (snapshots, revision))
      g_assert_true (fk_document_equal (document, g_hash_table_lookup (snapshots, revision)));
    else
      g_hash_table_insert (snapshots, revision, fk_document_snapshot (document));
  }

  fk_piece_unref (editing.clipboard);

  g_autoptr (GBytes) last = fk_store_to_bytes (document, NULL);
  g_autoptr (FkDocument) recovered = recover (journal);
  FkDocument *both[] = { document, recovered };
  for (gsize i = 0; i < G_N_ELEMENTS (both); i++) {
    travel (both[i], fk_document_undo, snapshots);
    assert_saves_as (both[i], first);
    travel (both[i], fk_document_redo, snapshots);
    assert_saves_as (both[i], last);
  }
}

/* `-m thorough` tries many more seeds. */
int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint seed = 1; seed <= (g_test_thorough () ? 25 * N_SEEDS : N_SEEDS); seed++) {
    g_autofree char *path =
        g_strdup_printf ("/history/undoing-gives-the-first-bytes-and-redoing-the-last/%u", seed);
    g_test_add_data_func (path, GUINT_TO_POINTER (seed),
                          test_undoing_gives_the_first_bytes_and_redoing_the_last);
  }
  return g_test_run ();
}
