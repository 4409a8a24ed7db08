/* A commit that is stopped at each of its renames in turn: by an error, a signal or a kill. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/lock.h"
#include "base/output.h"
#include "support/support.h"

/* Three files are written and one is removed. */
enum { N_RENAMES = 4, FAIL = 0, POWER_CUT = -1 };

static const char old_files[] = "gone=old main=old side=old ";
static const char new_files[] = "art/ main=new side=new ";

static pid_t victim;
static int renames_left, mishap;

/* Takes the place of the C library's. A power cut is a watchdog that dies as well. */
int
rename (const char *from, const char *to)
{
  if (victim != 0 && getpid () != victim && mishap == POWER_CUT)
    _exit (1);
  if (getpid () == victim && renames_left-- == 0) {
    errno = EIO;
    if (mishap == FAIL)
      return -1;
    kill (0, mishap == POWER_CUT ? SIGKILL : mishap);
  }
  return renameat (AT_FDCWD, from, AT_FDCWD, to);
}

static gboolean
commit_new_files (void)
{
  static const char *const names[] = { "out/main", "out/art/new", "out/side" };
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (FkOutput) output = fk_output_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GFile) file = test_scratch_file (names[i]);
    fk_output_add (output, file, bytes);
  }
  g_autoptr (GFile) gone = test_scratch_file ("out/gone");
  fk_output_remove (output, gone);
  return fk_output_commit (output, NULL);
}

static int
by_name (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(char *const *) a, *(char *const *) b);
}

static char *
describe_folder (const char *name)
{
  g_autoptr (GFile) folder = test_scratch_file (name);
  g_autoptr (GDir) listing = g_dir_open (g_file_peek_path (folder), 0, NULL);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (const char *entry = NULL; (entry = g_dir_read_name (listing)) != NULL;) {
    g_autoptr (GFile) file = g_file_get_child (folder, entry);
    g_autofree char *text = fk_read_text (file, NULL);
    g_ptr_array_add (lines,
                     g_strconcat (entry, text != NULL ? "=" : "/", text != NULL ? text : "", " ", NULL));
  }
  g_ptr_array_sort (lines, by_name);
  return g_strjoinv ("", (GStrv) lines->pdata);
}

static void
assert_folder (const char *name, const char *expected)
{
  g_autofree char *found = describe_folder (name);
  g_assert_cmpstr (found, ==, expected);
}

static void
write_old_files (void)
{
  static const char *const names[] = { "out/main", "out/side", "out/gone" };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GFile) file = test_scratch_file (names[i]);
    test_write_text (file, "old");
  }
}

/* In a process group of its own, which the mishap hits whole. Returns once the watchdog has ended too. */
static int
commit_until (int n_renames, int what)
{
  int ends[2];
  g_assert_no_errno (pipe (ends));
  pid_t child = fork ();
  if (child == 0) {
    setpgid (0, 0);
    if (what > 0)
      signal (what, SIG_DFL);
    victim = getpid ();
    renames_left = n_renames;
    mishap = what;
    _exit (commit_new_files () ? 0 : 1);
  }

  char byte = 0;
  int status = 0;
  close (ends[1]);
  g_assert_cmpint (read (ends[0], &byte, 1), ==, 0);
  close (ends[0]);
  waitpid (child, &status, 0);
  return status;
}

static void
test_undone (gconstpointer what)
{
  write_old_files ();
  for (int i = 0; i < N_RENAMES; i++) {
    g_assert_cmpint (commit_until (i, GPOINTER_TO_INT (what)), !=, 0);
    assert_folder ("out", old_files);
  }
  g_assert_cmpint (commit_until (N_RENAMES, GPOINTER_TO_INT (what)), ==, 0);
  assert_folder ("out", new_files);
}

static void
test_finished (gconstpointer what)
{
  for (int i = 0; i < N_RENAMES; i++) {
    write_old_files ();
    int status = commit_until (i, GPOINTER_TO_INT (what));
    g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == GPOINTER_TO_INT (what));
    assert_folder ("out", new_files);
    assert_folder ("out/art", "new=new ");
  }
}

static void
test_power_cut (void)
{
  write_old_files ();
  commit_until (N_RENAMES - 1, POWER_CUT);
  g_autofree char *left = describe_folder ("out");
  g_assert_true (g_str_has_prefix (left, ".firkin-") && g_str_has_suffix (left, "main=old side=new "));

  g_assert_true (commit_new_files ());
  assert_folder ("out", new_files);
  assert_folder ("out/art", "new=new ");
}

static void
test_live_drafts (void)
{
  g_autoptr (GFile) draft = test_scratch_file ("out/.firkin-0123456789abcdef.tmp");
  g_autoptr (GFile) folder = g_file_get_parent (draft);
  test_write_text (draft, "draft");
  g_autoptr (FkLock) other_program = fk_lock_share_folder (g_file_peek_path (folder));
  g_assert_true (commit_new_files ());
  g_assert_true (g_file_query_exists (draft, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/interruptions/a-failed-rename-leaves-the-old-files", GINT_TO_POINTER (FAIL),
                        test_undone);
  g_test_add_data_func ("/interruptions/a-kill-leaves-the-old-files", GINT_TO_POINTER (SIGKILL), test_undone);
  g_test_add_data_func ("/interruptions/sigint-waits-for-the-new-files", GINT_TO_POINTER (SIGINT),
                        test_finished);
  g_test_add_data_func ("/interruptions/sigterm-waits-for-the-new-files", GINT_TO_POINTER (SIGTERM),
                        test_finished);
  g_test_add_func ("/interruptions/a-power-cut-leaves-the-main-file-old-and-the-next-run-tidies",
                   test_power_cut);
  g_test_add_func ("/interruptions/the-drafts-of-a-living-program-stay", test_live_drafts);
  return g_test_run ();
}
