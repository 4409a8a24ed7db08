#include <glib/gstdio.h>

#include "base/output.h"
#include "support/support.h"

static void
assert_holds (GFile *file, const char *expected)
{
  g_autofree char *text = fk_read_text (file, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_every_size (void)
{
  static const gsize sizes[] = { 0, 1, 65535, 65536, 65537, 200000 };
  g_autoptr (GFile) file = test_scratch_file ("new/folder/file");
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autofree char *text = g_strnfill (sizes[i], 'x');
    test_write_text (file, text);
    assert_holds (file, text);
  }
}

static void
test_past_the_limit (void)
{
  g_autoptr (GFile) file = test_scratch_file ("vast");
  g_autoptr (GFileOutputStream) sparse = g_file_create (file, G_FILE_CREATE_NONE, NULL, NULL);
  g_assert_true (g_seekable_truncate (G_SEEKABLE (sparse), FK_MAX_FILE_SIZE + 1, NULL, NULL));

  g_autoptr (GError) error = NULL;
  g_assert_null (fk_read_file (file, &error));
  g_assert_error (error, FK_ERROR, FK_ERROR_LIMIT);
  test_assert_error_says (error, "vast: the file is larger than Firkin's limit of 256 MB");
}

static void
test_all_or_nothing (void)
{
  g_autoptr (GFile) old = test_scratch_file ("old");
  g_autoptr (GFile) folder = test_scratch_file ("made");
  g_autoptr (GFile) in_folder = test_scratch_file ("made/deep/new");
  g_autoptr (GFile) impossible = test_scratch_file ("old/below");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (GError) error = NULL;
  test_write_text (old, "old");

  FkOutput *output = fk_output_new ();
  fk_output_add (output, old, bytes);
  fk_output_add (output, in_folder, bytes);
  fk_output_add (output, impossible, bytes);
  g_assert_false (fk_output_commit (output, &error));
  fk_output_free (output);

  test_assert_error_says (error, "part of its path is a file");
  assert_holds (old, "old");
  g_assert_false (g_file_query_exists (folder, NULL));
}

static void
test_link_and_permissions (void)
{
  g_autoptr (GFile) target = test_scratch_file ("target");
  g_autoptr (GFile) link = test_scratch_file ("link");
  test_write_text (target, "old");
  g_assert_no_errno (g_chmod (g_file_peek_path (target), 0640));
  g_assert_true (g_file_make_symbolic_link (link, "target", NULL, NULL));

  test_write_text (link, "new");
  assert_holds (target, "new");
  GStatBuf status;
  g_assert_no_errno (g_stat (g_file_peek_path (target), &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
}

/* Make goes by it. */
static void
test_time (void)
{
  g_autoptr (GFile) file = test_scratch_file ("file");
  test_write_text (file, "old");
  for (int empty = 0; empty < 2; empty++) {
    g_assert_true (g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000, 0, NULL, NULL));
    test_write_text (file, empty ? "" : "new");
    GStatBuf status;
    g_assert_no_errno (g_stat (g_file_peek_path (file), &status));
    g_assert_cmpint (status.st_mtime, >, 1000);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/files/read-back-at-every-size", test_every_size);
  g_test_add_func ("/files/past-the-limit-are-refused", test_past_the_limit);
  g_test_add_func ("/files/appear-all-together-or-not-at-all", test_all_or_nothing);
  g_test_add_func ("/files/keep-their-links-and-permissions", test_link_and_permissions);
  g_test_add_func ("/files/get-a-new-time-when-replaced", test_time);
  return g_test_run ();
}
