/* Each file is written beside its place as a draft, and the drafts are then renamed, the first one last.
 * Until that last rename the old files stay reachable as spares. So the disk alone says how far a commit has
 * come, and settle() can finish or undo it from any point, also in another process.
 *
 * g_file_replace() is not used, because in a read-only folder or through a link it overwrites in place. */
#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "base/lock.h"
#include "base/watchdog.h"

#define TEMPORARY_FORMAT ".firkin-%08x%08x.tmp"
#define TEMPORARY_PATTERN ".firkin-????????????????.tmp"

typedef struct {
  GFile *file;   /* as it was named */
  GBytes *bytes; /* NULL to remove it */
  /* Paths, or all NULL for a device or a pipe. */
  char *place, *draft, *spare;
  gboolean existed;
} Entry;

struct FkOutput {
  GPtrArray *entries;
  GPtrArray *new_folders; /* paths, outermost first */
};

static void
entry_free (gpointer data)
{
  Entry *entry = data;
  g_object_unref (entry->file);
  g_bytes_unref (entry->bytes);
  g_free (entry->place);
  g_free (entry->draft);
  g_free (entry->spare);
  g_free (entry);
}

FkOutput *
fk_output_new (void)
{
  FkOutput *output = g_new (FkOutput, 1);
  *output =
      (FkOutput){ g_ptr_array_new_with_free_func (entry_free), g_ptr_array_new_with_free_func (g_free) };
  return output;
}

void
fk_output_free (FkOutput *output)
{
  g_ptr_array_unref (output->entries);
  g_ptr_array_unref (output->new_folders);
  g_free (output);
}

void
fk_output_add (FkOutput *output, GFile *file, GBytes *bytes)
{
  Entry *entry = g_new (Entry, 1);
  *entry = (Entry){ g_object_ref (file), bytes != NULL ? g_bytes_ref (bytes) : NULL };
  g_ptr_array_add (output->entries, entry);
}

void
fk_output_remove (FkOutput *output, GFile *file)
{
  g_return_if_fail (output->entries->len > 0);
  fk_output_add (output, file, NULL);
}

static const char *
explain_write_failure (const GError *cause)
{
  switch (cause->code) {
  case G_IO_ERROR_NO_SPACE:
    return _ ("it cannot be written, because the disk is full. Free some space, or choose another place.");
  case G_IO_ERROR_PERMISSION_DENIED:
  case G_IO_ERROR_READ_ONLY:
    return _ ("it cannot be written, because it or its folder is read-only. Choose another place.");
  case G_IO_ERROR_IS_DIRECTORY:
    return _ ("this is a folder, where the name of a file is needed.");
  case G_IO_ERROR_NOT_DIRECTORY:
    return _ ("it cannot be written, because part of its path is a file and not a folder.");
  default:
    return cause->message;
  }
}

static gboolean
fail_to_write (GError **error, const Entry *entry, const GError *cause)
{
  g_set_error_literal (error, cause->domain, cause->code, explain_write_failure (cause));
  return fk_blame_file (error, entry->file);
}

static gboolean
fail_with_errno (GError **error, const Entry *entry, int number)
{
  g_autoptr (GError) cause =
      g_error_new_literal (G_IO_ERROR, g_io_error_from_errno (number), g_strerror (number));
  return fail_to_write (error, entry, cause);
}

/* Takes `opened`, which is NULL if `cause` says why. */
static gboolean
write_stream (const Entry *entry, GFileOutputStream *opened, GError **cause, GError **error)
{
  g_autoptr (GOutputStream) stream = G_OUTPUT_STREAM (opened);
  gsize size = 0;
  gconstpointer data = g_bytes_get_data (entry->bytes, &size);
  return (stream != NULL && g_output_stream_write_all (stream, data, size, NULL, NULL, cause)
          && g_output_stream_close (stream, NULL, cause))
         || fail_to_write (error, entry, *cause);
}

/* Planning: all that can be found out without changing anything. */

static void
plan_folder_of (FkOutput *output, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  if (g_file_test (folder, G_FILE_TEST_EXISTS) || g_str_equal (folder, path)
      || g_ptr_array_find_with_equal_func (output->new_folders, folder, g_str_equal, NULL))
    return;
  plan_folder_of (output, folder);
  g_ptr_array_add (output->new_folders, g_steal_pointer (&folder));
}

static char *
temporary_beside (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_strdup_printf (TEMPORARY_FORMAT, g_random_int (), g_random_int ());
  return g_build_filename (folder, name, NULL);
}

static gboolean
plan (FkOutput *output, Entry *entry, GError **error)
{
  GFileType type = g_file_query_file_type (entry->file, G_FILE_QUERY_INFO_NONE, NULL);
  if (type == G_FILE_TYPE_DIRECTORY)
    return fail_with_errno (error, entry, EISDIR);
  if (type == G_FILE_TYPE_SPECIAL)
    return TRUE;

  g_autoptr (GFile) place =
      entry->bytes != NULL ? fk_file_follow_links (entry->file) : g_object_ref (entry->file);
  entry->place = g_file_get_path (place);
  entry->existed = type == G_FILE_TYPE_REGULAR;
  if (entry->place == NULL)
    return fail_with_errno (error, entry, ENOTSUP);
  if (entry->existed && g_access (entry->place, W_OK) != 0)
    return fail_with_errno (error, entry, EACCES);

  entry->draft = temporary_beside (entry->place);
  entry->spare = temporary_beside (entry->place);
  plan_folder_of (output, entry->place);
  return TRUE;
}

/* Leaves only the entries that get a draft. */
static gboolean
write_devices (FkOutput *output, GError **error)
{
  for (guint i = output->entries->len; i-- > 0;) {
    const Entry *entry = output->entries->pdata[i];
    if (entry->place != NULL)
      continue;
    g_autoptr (GError) cause = NULL;
    if (entry->bytes != NULL
        && !write_stream (entry, g_file_append_to (entry->file, G_FILE_CREATE_NONE, NULL, &cause), &cause,
                          error))
      return FALSE;
    g_ptr_array_remove_index (output->entries, i);
  }
  return TRUE;
}

/* Folders. */

/* A power cut leaves drafts. A program announces itself before it makes one, so those that were listed before
 * a moment when no other program was at work here belong to nobody. */
static void
remove_abandoned_drafts (const char *folder, const FkLock *presence)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  for (const char *name = NULL; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (name[0] == '.' && g_pattern_match_simple (TEMPORARY_PATTERN, name))
      g_ptr_array_add (found, g_build_filename (folder, name, NULL));
  if (fk_lock_is_alone (presence))
    for (guint i = 0; i < found->len; i++)
      g_unlink (found->pdata[i]);
}

/* Makes them, and fills `folders` with an FkLock for each one's path. */
static gboolean
enter_folders (const FkOutput *output, GHashTable *folders, GError **error)
{
  for (guint i = 0; i < output->entries->len; i++) {
    const Entry *entry = output->entries->pdata[i];
    g_autofree char *folder = g_path_get_dirname (entry->place);
    if (g_hash_table_contains (folders, folder))
      continue;
    if (g_mkdir_with_parents (folder, 0777) != 0)
      return fail_with_errno (error, entry, errno);
    FkLock *presence = fk_lock_share_folder (folder);
    remove_abandoned_drafts (folder, presence);
    g_hash_table_insert (folders, g_steal_pointer (&folder), presence);
  }
  return TRUE;
}

/* Returns an errno, or 0. Passes over what the system cannot open or flush, such as a folder on Windows. */
static int
flush_to_disk (const char *path, int access)
{
  int descriptor = g_open (path, access, 0);
  if (descriptor < 0)
    return 0;
  int failure = g_fsync (descriptor) == 0 || errno == EINVAL ? 0 : errno;
  g_close (descriptor, NULL);
  return failure;
}

/* Drafts. */

/* g_file_copy_attributes() would bring the old time too, which an empty file would then keep. */
static void
hand_on_access (GFile *old, GFile *draft)
{
  g_autoptr (GFileInfo) info = g_file_query_info (old, "unix::mode,unix::gid,xattr::*", 0, NULL, NULL);
  if (info != NULL)
    g_file_set_attributes_from_info (draft, info, 0, NULL, NULL);
}

static gboolean
write_draft (const Entry *entry, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFile) draft = g_file_new_for_path (entry->draft);
  GFileOutputStream *stream = g_file_create (draft, G_FILE_CREATE_NONE, NULL, &cause);
  if (stream != NULL && entry->existed)
    hand_on_access (entry->file, draft);
  return write_stream (entry, stream, &cause, error);
}

/* Against a power cut, the bytes reach the disk before the new names do. */
static gboolean
write_drafts (const FkOutput *output, GError **error)
{
  for (guint i = 0; i < output->entries->len; i++) {
    const Entry *entry = output->entries->pdata[i];
    if (entry->bytes != NULL && !write_draft (entry, error))
      return FALSE;
  }
  for (guint i = 0; i < output->entries->len; i++) {
    const Entry *entry = output->entries->pdata[i];
    int failure = flush_to_disk (entry->draft, O_WRONLY);
    if (failure != 0)
      return fail_with_errno (error, entry, failure);
  }
  return TRUE;
}

/* A second name leaves no moment without the file, but not every file system has them. */
static gboolean
keep_spare (const Entry *entry)
{
#ifdef G_OS_UNIX
  if (entry->bytes != NULL && link (entry->place, entry->spare) == 0)
    return TRUE;
#endif
  return g_rename (entry->place, entry->spare) == 0 || errno == ENOENT;
}

static gboolean
rename_drafts (const FkOutput *output, GError **error)
{
  for (guint i = output->entries->len; i-- > 0;) {
    const Entry *entry = output->entries->pdata[i];
    if ((i > 0 && entry->existed && !keep_spare (entry))
        || (entry->bytes != NULL && g_rename (entry->draft, entry->place) != 0))
      return fail_with_errno (error, entry, errno);
  }
  return TRUE;
}

/* Puts the old files back if the first draft is still there, and removes whatever is left over. */
static void
settle (gconstpointer data)
{
  const FkOutput *output = data;
  gboolean is_unfinished = g_access (((const Entry *) output->entries->pdata[0])->draft, F_OK) == 0;
  for (guint i = output->entries->len; i-- > 0;) {
    const Entry *entry = output->entries->pdata[i];
    gboolean had_draft = g_unlink (entry->draft) == 0;
    if (is_unfinished && entry->existed)
      g_rename (entry->spare, entry->place);
    else if (is_unfinished && !had_draft)
      g_unlink (entry->place);
    g_unlink (entry->spare);
  }
  for (guint i = output->new_folders->len; i-- > 0;)
    g_rmdir (output->new_folders->pdata[i]);
}

gboolean
fk_output_commit (FkOutput *output, GError **error)
{
  for (guint i = 0; i < output->entries->len; i++)
    if (!plan (output, output->entries->pdata[i], error))
      return FALSE;
  if (!write_devices (output, error))
    return FALSE;
  if (output->entries->len == 0)
    return TRUE;

  g_autoptr (GHashTable) folders =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) fk_lock_free);
  gboolean entered = enter_folders (output, folders, error);
  fk_watchdog_start (settle, output);
  gboolean done = entered && write_drafts (output, error) && rename_drafts (output, error);
  settle (output);
  fk_watchdog_stop ();

  /* The caller may now delete the only other copy of the work, its journal. */
  g_autofree gpointer *paths = g_hash_table_get_keys_as_array (folders, NULL);
  for (gpointer *path = paths; *path != NULL; path++)
    flush_to_disk (*path, O_RDONLY);
  return done;
}

gboolean
fk_write_file (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (FkOutput) output = fk_output_new ();
  fk_output_add (output, file, bytes);
  return fk_output_commit (output, error);
}
