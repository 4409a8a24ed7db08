#include "base/files.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum { READ_CHUNK = 64 * 1024, MAX_SYMLINKS = 40 };

static GPrivate innermost_log;

char *
fk_file_name (GFile *file)
{
  g_autoptr (GFile) here = g_file_new_for_path (".");
  g_autofree char *relative = g_file_get_relative_path (here, file);
  return relative != NULL ? g_filename_display_name (relative) : g_file_get_parse_name (file);
}

gboolean
fk_blame_file (GError **error, GFile *file)
{
  g_autofree char *name = fk_file_name (file);
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

/* realpath() would refuse a file that is yet to be made. */
static GFile *
follow_links (GFile *file, int *links_left)
{
  g_autoptr (GFile) parent = g_file_is_native (file) ? g_file_get_parent (file) : NULL;
  if (parent == NULL)
    return g_object_ref (file);

  /* The folder comes first, since a link's ".." leads out of the folder that it really lies in. */
  g_autoptr (GFile) folder = follow_links (parent, links_left);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GFile) child = g_file_get_child (folder, name);
  g_autofree char *target = g_file_read_link (g_file_peek_path (child), NULL);
  if (target == NULL || --*links_left < 0)
    return g_steal_pointer (&child);
  g_autoptr (GFile) followed = g_file_resolve_relative_path (folder, target);
  return follow_links (followed, links_left);
}

GFile *
fk_file_follow_links (GFile *file)
{
  int links_left = MAX_SYMLINKS;
  return follow_links (file, &links_left);
}

GFile *
fk_file_real_folder (GFile *file)
{
  g_autoptr (GFile) real = fk_file_follow_links (file);
  return g_file_get_parent (real);
}

char *
fk_file_identity (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);
  char *identity = info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
  if (identity != NULL)
    return identity;
  g_autoptr (GFile) real = fk_file_follow_links (file);
  return g_file_get_uri (real);
}

gboolean
fk_is_same_file (GFile *a, GFile *b)
{
  g_autofree char *first = fk_file_identity (a);
  g_autofree char *second = fk_file_identity (b);
  return g_str_equal (first, second);
}

FkReadLog *
fk_read_log_new (void)
{
  FkReadLog *log = g_new (FkReadLog, 1);
  *log = (FkReadLog){ g_ptr_array_new_with_free_func (g_object_unref), g_private_get (&innermost_log) };
  g_private_set (&innermost_log, log);
  return log;
}

void
fk_read_log_free (FkReadLog *log)
{
  g_private_set (&innermost_log, log->outer);
  g_ptr_array_unref (log->files);
  g_free (log);
}

static gboolean
fail_to_read (GError **error, GFile *file, const GError *cause)
{
  if (cause->code == G_IO_ERROR_NOT_FOUND)
    fk_fail (error, FK_ERROR_NOT_FOUND, _ ("there is no such file. Check its name and folder."));
  else if (cause->code == G_IO_ERROR_IS_DIRECTORY)
    fk_fail (error, FK_ERROR_INVALID, _ ("this is a folder, where a file is needed."));
  else if (cause->code == G_IO_ERROR_PERMISSION_DENIED)
    g_set_error_literal (error, cause->domain, cause->code, _ ("you do not have permission to read it."));
  else
    g_propagate_error (error, g_error_copy (cause));
  return fk_blame_file (error, file);
}

static gboolean
read_all (GFile *file, GByteArray *contents, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &cause);
  if (stream == NULL)
    return fail_to_read (error, file, cause);

  /* A pipe has no size, so the limit is tested as the bytes arrive too. */
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, 0, NULL, NULL);
  gsize wanted = MAX (info != NULL ? (gsize) g_file_info_get_size (info) : 0, READ_CHUNK);
  for (; wanted <= FK_MAX_FILE_SIZE; wanted *= 2) {
    guint held = contents->len;
    gsize got = 0;
    g_byte_array_set_size (contents, (guint) wanted + 1);
    if (!g_input_stream_read_all (G_INPUT_STREAM (stream), contents->data + held, contents->len - held, &got,
                                  NULL, &cause))
      return fail_to_read (error, file, cause);
    g_byte_array_set_size (contents, held + (guint) got);
    if (contents->len <= wanted)
      return TRUE;
  }
  fk_fail (error, FK_ERROR_LIMIT, _ ("the file is larger than Firkin's limit of %d MB."),
           FK_MAX_FILE_SIZE >> 20);
  return fk_blame_file (error, file);
}

GBytes *
fk_read_file (GFile *file, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  if (!read_all (file, contents, error))
    return NULL;
  for (FkReadLog *log = g_private_get (&innermost_log); log != NULL; log = log->outer)
    g_ptr_array_add (log->files, g_object_ref (file));
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

char *
fk_text_from_bytes (GBytes *bytes, GError **error)
{
  static const char mark[] = "\xef\xbb\xbf";
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  gboolean marked_utf16 =
      size >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0);

  gsize length = size;
  g_autofree char *text = marked_utf16
                              ? g_convert (data, (gssize) size, "UTF-8", "UTF-16", NULL, &length, NULL)
                              : g_strndup (data, size);
  if (text == NULL || !g_utf8_validate_len (text, length, NULL)) {
    fk_fail (error, FK_ERROR_INVALID, _ ("this is not UTF-8 text. Save it again as UTF-8."));
    return NULL;
  }
  return g_str_has_prefix (text, mark) ? g_strdup (text + strlen (mark)) : g_steal_pointer (&text);
}

char *
fk_read_text (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = fk_read_file (file, error);
  char *text = bytes != NULL ? fk_text_from_bytes (bytes, error) : NULL;
  if (bytes != NULL && text == NULL)
    fk_blame_file (error, file);
  return text;
}

gboolean
fk_bytes_match (GBytes *bytes, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  return g_regex_match_full (regex, size > 0 ? data : "", (gssize) size, 0, 0, NULL, NULL);
}
