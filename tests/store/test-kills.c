/* Starts itself as an editor that edits and saves, kills it at a random moment, and compares what is left
 * with the same seeded steps taken here. $FIRKIN_KILLS says how many times. */
#include <signal.h>
#include <stdio.h>

#include "store/journal.h"
#include "store/sample.h"
#include "store/store.h"

enum { MAX_STEPS = 2000, KILLED_WITHIN = 150, LONGEST_DELAY_US = 3000, SAVED_EVERY = 6 };

/* Every third editor never saves. */
static gboolean
step_is_save (guint seed, int step)
{
  return seed % 3 != 0 && step % SAVED_EVERY == SAVED_EVERY - 1;
}

/* Writes a byte for each step that it has finished. */
static int
edit_until_killed (guint seed, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (FkDocument) document = sample_new ();
  g_autoptr (FkJournal) journal = fk_journal_new (document, NULL, NULL);
  for (int step = 0; step < MAX_STEPS; step++) {
    FkSave save = { .old_stamp = fk_journal_stamp (journal) };
    if (!step_is_save (seed, step))
      sample_take_step (document, random);
    else if (fk_store_save (document, file, &save, NULL))
      fk_journal_saved (journal, file, save.new_stamp, fk_journal_mark (journal));
    g_free (save.new_stamp);
    putchar ('.');
    fflush (stdout);
  }
  return getchar ();
}

static int
count_steps (GSubprocess *editor, int at_most)
{
  char marks[MAX_STEPS];
  gsize count = 0;
  g_input_stream_read_all (g_subprocess_get_stdout_pipe (editor), marks, (gsize) at_most, &count, NULL, NULL);
  return (int) count;
}

/* Returns the number of steps that it finished. */
static int
run_and_kill (const char *program, guint seed, GFile *file, GRand *random)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *seed_text = g_strdup_printf ("%u", seed);
  g_autoptr (GSubprocess) editor =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, program,
                        "--edit", seed_text, g_file_peek_path (file), NULL);
  g_assert_no_error (error);

  int finished = count_steps (editor, g_rand_int_range (random, 1, KILLED_WITHIN));
  g_autoptr (GPtrArray) while_alive = fk_recovery_list ();
  g_assert_cmpuint (while_alive->len, ==, 0);
  g_usleep ((gulong) g_rand_int_range (random, 0, LONGEST_DELAY_US));
  g_subprocess_force_exit (editor);
  g_assert_true (g_subprocess_wait (editor, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (editor), ==, SIGKILL);
  return finished + count_steps (editor, MAX_STEPS);
}

typedef struct {
  FkDocument *document;
  FkDocument *saved; /* or NULL */
  guint64 saved_revision;
} Outcome;

static void
clear_outcome (Outcome *outcome)
{
  g_clear_object (&outcome->document);
  g_clear_object (&outcome->saved);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, clear_outcome)

static Outcome
outcome_after (guint seed, int n_steps)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Outcome outcome = { sample_new () };
  for (int step = 0; step < n_steps; step++)
    if (step_is_save (seed, step)) {
      g_clear_object (&outcome.saved);
      outcome.saved = fk_document_snapshot (outcome.document);
      outcome.saved_revision = fk_document_revision (outcome.document);
    } else {
      sample_take_step (outcome.document, random);
    }
  return outcome;
}

static gboolean
same (FkDocument *a, FkDocument *b)
{
  return a == NULL || b == NULL ? a == b : fk_document_equal (a, b);
}

static gboolean
is_all_saved (const Outcome *outcome, FkDocument *on_disk)
{
  return fk_document_revision (outcome->document) == outcome->saved_revision
         && same (outcome->saved, on_disk);
}

/* The step that the kill interrupted may have got through or not, but never by halves. */
static void
check_remains (guint seed, int finished, GFile *file)
{
  g_auto (Outcome) before = outcome_after (seed, finished);
  g_auto (Outcome) after = outcome_after (seed, finished + 1);

  g_autoptr (GError) error = NULL;
  g_autoptr (FkDocument) on_disk =
      g_file_query_exists (file, NULL) ? fk_store_load (file, NULL, &error) : NULL;
  g_assert_no_error (error);
  g_assert_true (same (before.saved, on_disk) || same (after.saved, on_disk));

  g_autoptr (GPtrArray) offers = fk_recovery_list ();
  if (offers->len == 0) {
    g_assert_true (is_all_saved (&before, on_disk) || is_all_saved (&after, on_disk));
    return;
  }
  g_assert_cmpuint (offers->len, ==, 1);
  FkJournal *journal = fk_recovery_restore (offers->pdata[0], &error);
  g_assert_no_error (error);
  FkDocument *recovered = fk_journal_document (journal);
  gboolean got_through = fk_document_revision (recovered) != fk_document_revision (before.document);
  g_object_ref (recovered);
  fk_journal_discard (journal);
  sample_assert_same_history (got_through ? after.document : before.document, recovered);
  g_object_unref (recovered);
}

static void
test_kills (gconstpointer program)
{
  test_use_scratch_state ();
  const char *wanted = g_getenv ("FIRKIN_KILLS");
  guint n_kills = wanted != NULL ? (guint) g_ascii_strtoull (wanted, NULL, 10) : 9;
  g_autoptr (GRand) random = g_rand_new_with_seed (n_kills);
  guint n_in_saving = 0;
  for (guint seed = 0; seed < n_kills; seed++) {
    g_autofree char *name = g_strdup_printf ("%u.firkin", seed);
    g_autoptr (GFile) file = test_scratch_file (name);
    int finished = run_and_kill (program, seed, file, random);
    check_remains (seed, finished, file);
    n_in_saving += step_is_save (seed, finished);
  }
  g_test_message ("%u kills, %u of them while saving", n_kills, n_in_saving);
}

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "--edit"))
    return edit_until_killed ((guint) g_ascii_strtoull (argv[2], NULL, 10), argv[3]);

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/kills/lose-no-finished-gesture-and-damage-no-file", argv[0], test_kills);
  return g_test_run ();
}
