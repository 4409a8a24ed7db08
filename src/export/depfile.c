/* The rule that tells Make and Ninja what an export is made from. */
#include <glib/gi18n.h>
#include <string.h>

#include "export/delivery.h"

/* From the working folder if it lies under it, so that the rule names the build's own files as it does. */
static char *
spell (GFile *file)
{
  g_autoptr (GFile) here = g_file_new_for_path (".");
  char *relative = g_file_get_relative_path (here, file);
  return relative != NULL ? relative : g_file_get_path (file);
}

static void
add_if_there (GPtrArray *paths, const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *spelt = spell (file);
  if (!g_ptr_array_find_with_equal_func (paths, spelt, g_str_equal, NULL))
    g_ptr_array_add (paths, g_steal_pointer (&spelt));
}

/* Linked art counts, for a recipe that reloads it first. */
static GPtrArray *
list_sources (const FkDelivery *delivery)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  if (delivery->job->project != NULL)
    g_ptr_array_add (paths, spell (delivery->job->project));
  add_if_there (paths, delivery->preset->replay);
  add_if_there (paths, delivery->preset->player);
  for (guint i = 0; i < delivery->own_paths->len; i++)
    add_if_there (paths, delivery->own_paths->pdata[i]);

  const GPtrArray *sheets = fk_document_list (delivery->document, FK_KIND_SHEET, 0);
  for (guint i = 0; i < sheets->len; i++)
    add_if_there (paths, ((const FkSheet *) sheets->pdata[i])->path);
  return paths;
}

static void
append_path (GString *text, const char *path)
{
  for (const char *c = path; *c != '\0'; c++) {
    gboolean is_drive = *c == ':' && c == path + 1 && G_IS_DIR_SEPARATOR (c[1]);
    if (*c == '$')
      g_string_append_c (text, '$');
    else if (strchr (" #:", *c) != NULL && !is_drive)
      g_string_append_c (text, '\\');
    g_string_append_c (text, G_IS_DIR_SEPARATOR (*c) ? '/' : *c);
  }
}

/* Make has no way to write these that Ninja reads too. */
static gboolean
can_be_written (const char *path, GError **error)
{
  if (strpbrk (path, "\n\r\t;=|") == NULL)
    return TRUE;
  g_autofree char *shown = g_filename_display_name (path);
  return fk_fail (
      error, FK_ERROR_UNSUPPORTED,
      _ ("%s: a depfile cannot hold a name with a line break, a tab, \";\", \"=\" or \"|\". Rename it."),
      shown);
}

/* Builds rework their depfiles, so any will do that has no recipe or variable. Its first line is as Firkin
 * writes it, or else has a file's name before the colon, unlike a heading in someone's notes. */
static gboolean
is_depfile (GBytes *contents)
{
  return fk_bytes_match (contents, "\\A(.*: \\\\\r?\n|[^\\s:]*[./].*:)")
         && !fk_bytes_match (contents, "\n\t|[=;]");
}

gboolean
fk_deliver_depfile (FkDelivery *delivery, GError **error)
{
  g_autoptr (GPtrArray) sources = list_sources (delivery);
  g_autofree char *output = spell (delivery->place);
  const char *target = delivery->job->depfile_target != NULL ? delivery->job->depfile_target : output;
  if (!can_be_written (target, error))
    return FALSE;
  for (guint i = 0; i < sources->len; i++)
    if (!can_be_written (sources->pdata[i], error))
      return FALSE;

  GString *text = g_string_new (NULL);
  append_path (text, target);
  g_string_append_c (text, ':');
  for (guint i = 0; i < sources->len; i++) {
    g_string_append (text, " \\\n  ");
    append_path (text, sources->pdata[i]);
  }
  g_string_append_c (text, '\n');

  /* With an empty rule for each, Make goes on when one has been renamed. */
  for (guint i = 0; i < sources->len; i++) {
    append_path (text, sources->pdata[i]);
    g_string_append (text, ":\n");
  }
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);
  fk_guard_add_side (delivery->guard, delivery->job->depfile, bytes, is_depfile);
  return TRUE;
}
