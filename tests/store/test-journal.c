#include <signal.h>
#include <sys/resource.h>

#include "store/journal-private.h"
#include "store/sample.h"
#include "store/store.h"

static void
take_steps (FkDocument *document, guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  for (int step = 0; step < 40; step++)
    sample_take_step (document, random);
}

static void
add_object (FkDocument *document)
{
  fk_document_begin (document, "Place");
  test_add_placement (document, 1, 1, 0, 0);
  fk_document_commit (document);
}

static guint
count_offers (void)
{
  g_autoptr (GPtrArray) offers = fk_recovery_list ();
  return offers->len;
}

static guint
count_files (void)
{
  g_autofree char *folder = fk_journal_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  guint count = 0;
  while (g_dir_read_name (listing) != NULL)
    count++;
  return count;
}

static FkJournal *
restore_the_only_one (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) offers = fk_recovery_list ();
  g_assert_cmpuint (offers->len, ==, 1);
  FkJournal *journal = fk_recovery_restore (offers->pdata[0], &error);
  g_assert_no_error (error);
  return journal;
}

static void
test_never_saved (void)
{
  test_use_scratch_state ();
  g_autoptr (FkDocument) document = sample_new ();
  FkJournal *journal = fk_journal_new (document, NULL, NULL);
  add_object (document);
  add_object (document);
  fk_document_undo (document);
  fk_journal_free (journal);

  g_autoptr (GPtrArray) offers = fk_recovery_list ();
  const FkRecovery *offer = offers->pdata[0];
  g_assert_null (offer->project);
  g_assert_cmpstr (offer->name, ==, "Sample");
  g_assert_cmpuint (offer->n_steps, ==, 3);

  g_autoptr (FkJournal) restored = restore_the_only_one ();
  g_assert_null (fk_journal_stamp (restored));
  sample_assert_same_history (document, fk_journal_document (restored));
}

static void
test_step_during_a_save (void)
{
  test_use_scratch_state ();
  g_autoptr (FkDocument) document = sample_new ();
  g_autoptr (GFile) file = test_scratch_file ("a.firkin");
  FkJournal *journal = fk_journal_new (document, NULL, NULL);
  add_object (document);
  FkJournalMark mark = fk_journal_mark (journal);
  add_object (document);
  fk_journal_saved (journal, file, "stamp", mark);
  fk_journal_free (journal);

  g_autoptr (FkJournal) restored = restore_the_only_one ();
  g_assert_cmpuint (fk_journal_mark (restored).n_steps, ==, 1);
  fk_document_undo (fk_journal_document (restored));
  g_assert_cmpuint (fk_journal_mark (restored).revision, ==, fk_journal_saved_revision (restored));
}

static void
test_history_before_a_save (void)
{
  test_use_scratch_state ();
  g_autoptr (FkDocument) document = sample_new ();
  g_autoptr (GFile) file = test_scratch_file ("Höhle 1.firkin");
  FkJournal *journal = fk_journal_new (document, NULL, NULL);
  add_object (document);
  fk_journal_saved (journal, file, "stamp", fk_journal_mark (journal));
  add_object (document);
  fk_journal_free (journal);

  g_autoptr (FkJournal) restored = restore_the_only_one ();
  FkDocument *recovered = fk_journal_document (restored);
  g_assert_true (g_file_equal (fk_journal_project (restored), file));
  g_assert_cmpstr (fk_journal_stamp (restored), ==, "stamp");
  sample_assert_same_history (document, recovered);
  g_assert_cmpuint (fk_document_revision (recovered), !=, fk_journal_saved_revision (restored));
  fk_document_undo (recovered);
  g_assert_cmpuint (fk_document_revision (recovered), ==, fk_journal_saved_revision (restored));
}

static void
test_file_gone (void)
{
  test_use_scratch_state ();
  g_autoptr (FkDocument) sample = sample_new ();
  g_autoptr (GFile) file = test_scratch_file ("Höhle 2.firkin");
  g_autoptr (GFile) elsewhere = g_file_new_for_path ("/elsewhere/deeper/down/copy.firkin");
  g_assert_true (fk_store_save (sample, file, NULL, NULL));
  g_autoptr (GBytes) contents = fk_read_file (file, NULL);
  g_autofree char *stamp = NULL;
  g_autoptr (FkDocument) document = fk_store_load_contents (file, contents, &stamp, NULL);

  FkJournal *journal = fk_journal_new_loaded (document, file, stamp, contents);
  g_assert_true (g_file_delete (file, NULL, NULL));
  take_steps (document, 1);
  fk_journal_saved (journal, elsewhere, "stamp", fk_journal_mark (journal));
  add_object (document);
  fk_journal_free (journal);

  g_autoptr (FkJournal) restored = restore_the_only_one ();
  sample_assert_same_history (document, fk_journal_document (restored));
}

static void
test_recovering_twice (void)
{
  test_use_scratch_state ();
  g_autoptr (FkDocument) document = sample_new ();
  FkJournal *journal = fk_journal_new (document, NULL, NULL);
  take_steps (document, 1);
  fk_journal_free (journal);

  journal = restore_the_only_one ();
  take_steps (fk_journal_document (journal), 2);
  take_steps (document, 2);
  fk_journal_free (journal);

  g_autoptr (FkJournal) restored = restore_the_only_one ();
  sample_assert_same_history (document, fk_journal_document (restored));
}

static void
test_unfinished_gesture (void)
{
  test_use_scratch_state ();
  g_autoptr (FkDocument) document = sample_new ();
  FkJournal *journal = fk_journal_new (document, NULL, NULL);
  add_object (document);
  fk_document_begin (document, "Drag");
  test_paint_cell (document, 1, 1, 1, 5);
  fk_journal_free (journal);
  fk_document_abandon (document);

  g_autoptr (FkJournal) restored = restore_the_only_one ();
  sample_assert_same_history (document, fk_journal_document (restored));
}

static void
test_nothing_left_behind (void)
{
  test_use_scratch_state ();
  g_autoptr (FkDocument) document = sample_new ();
  FkJournal *journal = fk_journal_new (document, NULL, NULL);
  add_object (document);
  fk_document_undo (document);
  fk_journal_free (journal);
  g_assert_cmpuint (count_files (), ==, 0);

  g_autoptr (FkDocument) given_up = sample_new ();
  journal = fk_journal_new (given_up, NULL, NULL);
  add_object (given_up);
  fk_journal_discard (journal);
  g_assert_cmpuint (count_files (), ==, 0);
}

static void
test_taken_only_once (void)
{
  test_use_scratch_state ();
  g_autoptr (FkDocument) document = sample_new ();
  FkJournal *journal = fk_journal_new (document, NULL, NULL);
  add_object (document);
  g_assert_cmpuint (count_offers (), ==, 0);
  fk_journal_free (journal);

  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) offers = fk_recovery_list ();
  journal = restore_the_only_one ();
  g_assert_null (fk_recovery_restore (offers->pdata[0], &error));
  test_assert_error_says (error, "another Firkin window has taken it");
  fk_recovery_discard (offers->pdata[0]);
  fk_journal_free (journal);
  g_assert_cmpuint (count_offers (), ==, 1);

  fk_recovery_discard (offers->pdata[0]);
  g_assert_cmpuint (count_files (), ==, 0);
}

/* A limit on the size of files fails a write as a full disk does. */
static void
limit_files (gboolean to_nothing)
{
  struct rlimit limit;
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = to_nothing ? 0 : limit.rlim_max;
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
test_full_disk (void)
{
  test_use_scratch_state ();
  g_autoptr (FkDocument) document = sample_new ();
  limit_files (TRUE);
  FkJournal *journal = fk_journal_new (document, NULL, NULL);
  for (guint round = 0; round < 2; round++) {
    limit_files (TRUE);
    take_steps (document, round);
    limit_files (FALSE);
    test_assert_error_says (fk_journal_write_error (journal), "would not survive a crash");
    take_steps (document, round);
    g_assert_null (fk_journal_write_error (journal));
  }
  fk_journal_free (journal);

  g_autoptr (FkJournal) restored = restore_the_only_one ();
  sample_assert_same_history (document, fk_journal_document (restored));
}

static gint64
bytes_logged_after_opening (FkJournal *journal)
{
  gint64 size = 0;
  g_assert_true (
      fk_sql_number (journal->database, "SELECT sum (length (text)) FROM step WHERE rowid > 1", &size, NULL));
  return size;
}

static void
test_small_steps (void)
{
  test_use_scratch_state ();
  g_autoptr (FkDocument) document = sample_new ();
  FkId layer = test_add_layer (document, test_add_level (document, "Vast", 2048, 2048), "5\n5\n5\n5");
  FkJournal *journal = fk_journal_new (document, NULL, NULL);

  FkLayer *hidden = fk_record_copy (fk_document_find (document, FK_KIND_LAYER, layer));
  hidden->hidden = TRUE;
  fk_document_begin (document, "Hide and paint");
  fk_document_replace (document, hidden);
  test_paint_cell (document, layer, 2000, 2000, 6);
  fk_document_commit (document);

  g_assert_cmpint (bytes_logged_after_opening (journal), <, 200);
  fk_journal_discard (journal);
}

static void
test_damaged (void)
{
  test_use_scratch_state ();
  g_autoptr (FkDocument) document = sample_new ();
  FkJournal *journal = fk_journal_new (document, NULL, NULL);
  add_object (document);
  g_assert_true (
      fk_sql_run (journal->database, "UPDATE step SET text = 'remove tile 99' WHERE rowid = 2", NULL));
  fk_journal_free (journal);

  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) offers = fk_recovery_list ();
  g_assert_null (fk_recovery_restore (offers->pdata[0], &error));
  test_assert_error_says (error, "cannot be restored");
  g_assert_cmpuint (count_offers (), ==, 1);
}

/* As the release of that format left it: the project's file, then a step that knows no later field. */
static void
test_version_1 (void)
{
  test_use_scratch_state ();
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "fixtures", "version-1", "project.firkin", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) contents = fk_read_file (file, NULL);
  g_autoptr (FkDocument) document = fk_store_load_contents (file, contents, NULL, NULL);
  FkJournal *journal = fk_journal_new_loaded (document, file, "stamp", contents);
  add_object (document);
  g_assert_true (fk_sql_run (journal->database,
                             "PRAGMA user_version = 1; UPDATE step SET label = 'Rename', "
                             "text = 'put 0 0 0\nproject 1 name=\"Old\" target=ste\n' WHERE rowid = 2",
                             NULL));
  fk_journal_free (journal);

  g_autoptr (FkJournal) restored = restore_the_only_one ();
  FkDocument *recovered = fk_journal_document (restored);
  g_assert_cmpstr (fk_document_project (recovered)->name, ==, "Old");
  g_assert_cmpint (fk_document_project (recovered)->memory, ==, FK_RAM_USUAL);
  g_assert_true (fk_document_undo (recovered) && fk_document_undo (document));
  g_assert_true (fk_record_equal (fk_document_project (recovered), fk_document_project (document)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/journal/recovers-a-project-never-saved", test_never_saved);
  g_test_add_func ("/journal/recovers-the-history-from-before-a-save", test_history_before_a_save);
  g_test_add_func ("/journal/keeps-a-step-taken-during-a-save-unsaved", test_step_during_a_save);
  g_test_add_func ("/journal/recovers-a-loaded-project-whose-file-has-gone", test_file_gone);
  g_test_add_func ("/journal/recovers-one-of-format-version-1", test_version_1);
  g_test_add_func ("/journal/goes-on-after-a-recovery", test_recovering_twice);
  g_test_add_func ("/journal/leaves-out-an-unfinished-gesture", test_unfinished_gesture);
  g_test_add_func ("/journal/leaves-no-file-without-unsaved-work", test_nothing_left_behind);
  g_test_add_func ("/journal/belongs-to-one-editor-at-a-time", test_taken_only_once);
  g_test_add_func ("/journal/catches-up-after-a-full-disk", test_full_disk);
  g_test_add_func ("/journal/logs-a-small-step-briefly-on-a-vast-map", test_small_steps);
  g_test_add_func ("/journal/keeps-a-damaged-one-and-says-so", test_damaged);
  return g_test_run ();
}
