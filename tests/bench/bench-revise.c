/* Times the model's share of the largest everyday edits, in processor time: in a level of 1024x256 cells with
 * four layers and 5,000 objects, without and with the recovery journal. */
#include <time.h>

#include "model/paint/piece.h"
#include "model/paint/splice.h"
#include "store/journal.h"
#include "support/support.h"

enum { WIDTH = 1024, HEIGHT = 256, N_LAYERS = 4, N_TILES = 500, N_OBJECTS = 5000, N_RUNS = 9 };

static FkDocument *
large_level_new (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  FkDocument *document = test_document_new ();
  FkId level = test_add_level (document, "Large", WIDTH, HEIGHT);
  for (guint tile = 0; tile < N_TILES; tile++)
    test_add_tile (document, tile, 0);
  for (int layer = 1; layer <= N_LAYERS; layer++) {
    g_autoptr (FkGrid) cells = fk_grid_new (WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i += layer)
      cells->cells[i] = (FkCell) g_rand_int_range (random, 1, N_TILES + 1);
    fk_document_paint (document, test_add_layer (document, level, NULL), 0, 0, cells);
  }
  FkId type = test_add_type (document, "Coin", test_add_sprite (document, "Coin", 16, 16));
  for (int i = 0; i < N_OBJECTS; i++) {
    int x = g_rand_int_range (random, 0, WIDTH * FK_TILE_SIZE);
    test_add_placement (document, level, type, x, g_rand_int_range (random, 0, HEIGHT * FK_TILE_SIZE));
  }
  return document;
}

static void
move_screenful (const FkScope *scope)
{
  fk_scope_move (scope, (FkPoint){ 3, 1 }, NULL);
}

static void
copy_and_paste (const FkScope *scope)
{
  g_autoptr (FkPiece) piece = fk_piece_copy (scope, NULL);
  g_array_unref (fk_piece_paste (piece, &(FkPasteTarget){ scope->document, scope->level }, NULL, NULL));
}

static void
insert_column (const FkScope *scope)
{
  fk_level_insert (scope->document, scope->level, FK_COLUMNS, 10, 1, FK_INSERT_EMPTY, NULL);
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const clock_t *) a > *(const clock_t *) b) - (*(const clock_t *) a < *(const clock_t *) b);
}

static void
measure (const char *name, void (*edit) (const FkScope *), gboolean with_journal)
{
  g_autoptr (FkDocument) document = large_level_new ();
  g_autoptr (FkRegion) screen = fk_region_new_rectangle ((FkArea){ 100, 100, 60, 40 });
  FkJournal *journal = with_journal ? fk_journal_new (document, NULL, NULL) : NULL;
  clock_t times[N_RUNS];
  for (int run = 0; run < N_RUNS; run++) {
    clock_t start = clock ();
    edit (&(FkScope){ .document = document, .level = 1, .region = screen, .objects = TRUE });
    times[run] = clock () - start;
    fk_document_undo (document);
  }
  qsort (times, N_RUNS, sizeof *times, compare_times);
  clock_t median = times[N_RUNS / 2];
  g_print ("%-32s %-16s %6.1f ms\n", name, with_journal ? "with the journal" : "",
           1000.0 * (double) median / CLOCKS_PER_SEC);
  g_clear_pointer (&journal, fk_journal_discard);
}

static void
run (void)
{
  test_use_scratch_state ();
  for (int with_journal = FALSE; with_journal <= TRUE; with_journal++) {
    measure ("Move 60x40 cells", move_screenful, with_journal);
    measure ("Copy and paste them", copy_and_paste, with_journal);
    measure ("Insert a column", insert_column, with_journal);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bench/revise", run);
  return g_test_run ();
}
