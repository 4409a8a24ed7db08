/* Output that appears whole or not at all. g_file_replace() is not used, because in a read-only folder or
 * through a link it overwrites in place. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "base/files.h"

typedef struct {
  GFile *place;
  GFile *draft;
} Pending;

struct FkOutput {
  GArray *pending;
  GPtrArray *folders_made; /* outermost first */
};

static void
clear_pending (Pending *pending)
{
  if (pending->draft != NULL)
    g_file_delete (pending->draft, NULL, NULL);
  g_clear_object (&pending->draft);
  g_clear_object (&pending->place);
}

FkOutput *
fk_output_new (void)
{
  FkOutput *output = g_new (FkOutput, 1);
  output->pending = g_array_new (FALSE, TRUE, sizeof (Pending));
  g_array_set_clear_func (output->pending, (GDestroyNotify) clear_pending);
  output->folders_made = g_ptr_array_new_with_free_func (g_object_unref);
  return output;
}

void
fk_output_free (FkOutput *output)
{
  g_array_unref (output->pending);
  for (guint i = output->folders_made->len; i > 0; i--)
    g_file_delete (output->folders_made->pdata[i - 1], NULL, NULL);
  g_ptr_array_unref (output->folders_made);
  g_free (output);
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
fail_to_write (GError **error, GFile *file, const GError *cause)
{
  g_set_error_literal (error, cause->domain, cause->code, explain_write_failure (cause));
  return fk_blame_file (error, file);
}

static gboolean
make_folder_of (FkOutput *output, GFile *file, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  if (folder == NULL || g_file_query_exists (folder, NULL))
    return TRUE;

  /* Another job of a parallel build may make it first. */
  g_autoptr (GError) cause = NULL;
  if (make_folder_of (output, folder, &cause) && g_file_make_directory (folder, NULL, &cause))
    g_ptr_array_add (output->folders_made, g_object_ref (folder));
  else if (!g_file_query_exists (folder, NULL)) {
    g_propagate_error (error, g_steal_pointer (&cause));
    return FALSE;
  }
  return TRUE;
}

/* g_file_copy_attributes() would bring the old time too, which an empty file would then keep. */
static void
hand_on_access (GFile *old, GFile *draft)
{
  g_autoptr (GFileInfo) info = g_file_query_info (old, "unix::mode,unix::gid,xattr::*", 0, NULL, NULL);
  if (info != NULL)
    g_file_set_attributes_from_info (draft, info, 0, NULL, NULL);
}

/* A device or a pipe gets no draft, and is written directly. */
static GFileOutputStream *
open_draft (FkOutput *output, GFile *file, Pending *pending, GError **error)
{
  g_autoptr (GFileInfo) old = g_file_query_info (file, "standard::type,access::can-write", 0, NULL, NULL);
  if (old != NULL && g_file_info_get_file_type (old) != G_FILE_TYPE_REGULAR)
    return g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);
  if (old != NULL && g_file_info_has_attribute (old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE)
      && !g_file_info_get_attribute_boolean (old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY, "read-only");
    return NULL;
  }

  pending->place = fk_file_follow_links (file);
  if (!make_folder_of (output, pending->place, error))
    return NULL;
  g_autoptr (GFile) folder = g_file_get_parent (pending->place);
  g_autofree char *name = g_strdup_printf (".firkin-%08x%08x.tmp", g_random_int (), g_random_int ());
  pending->draft = g_file_get_child (folder, name);
  GFileOutputStream *stream = g_file_create (pending->draft, G_FILE_CREATE_NONE, NULL, error);
  if (stream != NULL && old != NULL)
    hand_on_access (pending->place, pending->draft);
  return stream;
}

gboolean
fk_output_add (FkOutput *output, GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;
  Pending pending = { 0 };
  g_autoptr (GFileOutputStream) opened = open_draft (output, file, &pending, &cause);
  GOutputStream *stream = G_OUTPUT_STREAM (opened);
  if (stream == NULL
      || !g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL,
                                     NULL, &cause)
      || !g_output_stream_close (stream, NULL, &cause)) {
    g_clear_object (&opened);
    clear_pending (&pending);
    return fail_to_write (error, file, cause);
  }
  if (pending.draft != NULL)
    g_array_append_val (output->pending, pending);
  return TRUE;
}

/* Passes over what the system cannot open or flush, such as a folder on Windows. */
static gboolean
flush_to_disk (GFile *file, int access, GError **error)
{
  int descriptor = g_file_is_native (file) ? g_open (g_file_peek_path (file), access, 0) : -1;
  if (descriptor < 0)
    return TRUE;

  int failure = g_fsync (descriptor) == 0 || errno == EINVAL ? 0 : errno;
  g_close (descriptor, NULL);
  if (failure != 0)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (failure), g_strerror (failure));
  return failure == 0;
}

/* Against a power cut, the bytes reach the disk before the new name does. The name does before this returns,
 * since the caller may then delete the only other copy of the work, its journal. */
gboolean
fk_output_commit (FkOutput *output, GError **error)
{
  g_autoptr (GError) cause = NULL;
  for (guint i = 0; i < output->pending->len; i++) {
    Pending *pending = &g_array_index (output->pending, Pending, i);
    if (!flush_to_disk (pending->draft, O_WRONLY, &cause))
      return fail_to_write (error, pending->place, cause);
  }
  for (guint i = 0; i < output->pending->len; i++) {
    Pending *pending = &g_array_index (output->pending, Pending, i);
    if (!g_file_move (pending->draft, pending->place, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, &cause))
      return fail_to_write (error, pending->place, cause);
    g_clear_object (&pending->draft);
  }
  for (guint i = 0; i < output->pending->len; i++) {
    g_autoptr (GFile) folder = g_file_get_parent (g_array_index (output->pending, Pending, i).place);
    flush_to_disk (folder, O_RDONLY, NULL);
  }
  g_ptr_array_set_size (output->folders_made, 0);
  return TRUE;
}

gboolean
fk_write_file (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (FkOutput) output = fk_output_new ();
  return fk_output_add (output, file, bytes, error) && fk_output_commit (output, error);
}
