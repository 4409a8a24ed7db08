#include "store/guard.h"

#include <glib/gi18n-lib.h>

#include "base/output.h"
#include "store/backups.h"
#include "store/store.h"
#include "store/text.h"

enum { MOST_LISTED = 10 };

typedef struct {
  GFile *file;
  GBytes *bytes; /* NULL to remove it */
  FkRecogniser recognise;
  gboolean is_project;
  FkReplace replace;
  GBytes *old_project; /* that is to be kept */
} Entry;

struct FkGuard {
  gboolean force;
  FkNotices *notices;
  GHashTable *protected; /* from a file's identity to the reason */
  GArray *entries;
};

gboolean
fk_recognise_nothing (GBytes *contents)
{
  return FALSE;
}

static void
clear_entry (Entry *entry)
{
  g_object_unref (entry->file);
  g_bytes_unref (entry->bytes);
  g_bytes_unref (entry->old_project);
}

static void
protect (FkGuard *guard, GFile *file, const char *reason)
{
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR
      && !fk_guard_protects (guard, file))
    g_hash_table_insert (guard->protected, fk_file_identity (file), (gpointer) reason);
}

static void
protect_source (FkGuard *guard, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  protect (guard, file, _ ("this would overwrite a file that the project is made from."));
}

static void
protect_sources (FkGuard *guard, FkDocument *document)
{
  for (char **path = fk_document_project (document)->sources; *path != NULL; path++)
    protect_source (guard, *path);
  const GPtrArray *sheets = fk_document_list (document, FK_KIND_SHEET, 0);
  for (guint i = 0; i < sheets->len; i++)
    protect_source (guard, ((const FkSheet *) sheets->pdata[i])->path);
  const GPtrArray *presets = fk_document_list (document, FK_KIND_PRESET, 0);
  for (guint i = 0; i < presets->len; i++) {
    protect_source (guard, ((const FkPreset *) presets->pdata[i])->replay);
    protect_source (guard, ((const FkPreset *) presets->pdata[i])->player);
    protect_source (guard, ((const FkPreset *) presets->pdata[i])->files);
  }
}

FkGuard *
fk_guard_new (FkDocument *document, gboolean force, FkNotices *notices)
{
  FkGuard *guard = g_new (FkGuard, 1);
  *guard = (FkGuard){ .force = force,
                      .notices = notices,
                      .protected = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                      .entries = g_array_new (FALSE, FALSE, sizeof (Entry)) };
  g_array_set_clear_func (guard->entries, (GDestroyNotify) clear_entry);
  if (document != NULL)
    protect_sources (guard, document);
  return guard;
}

void
fk_guard_free (FkGuard *guard)
{
  g_hash_table_unref (guard->protected);
  g_array_unref (guard->entries);
  g_free (guard);
}

void
fk_guard_protect_input (FkGuard *guard, GFile *file)
{
  protect (guard, file, _ ("this would overwrite a file that the output is made from."));
}

void
fk_guard_protect_inputs (FkGuard *guard, const FkReadLog *log)
{
  for (guint i = 0; i < log->files->len; i++)
    fk_guard_protect_input (guard, log->files->pdata[i]);
}

static const char *
protection_of (const FkGuard *guard, GFile *file)
{
  g_autofree char *identity = fk_file_identity (file);
  return g_hash_table_lookup (guard->protected, identity);
}

gboolean
fk_guard_protects (const FkGuard *guard, GFile *file)
{
  return protection_of (guard, file) != NULL;
}

void
fk_guard_add_main (FkGuard *guard, GFile *file, GBytes *bytes, FkRecogniser recognise)
{
  Entry entry = { g_object_ref (file), g_bytes_ref (bytes), recognise };
  g_array_prepend_val (guard->entries, entry);
}

void
fk_guard_add_side (FkGuard *guard, GFile *file, GBytes *bytes, FkRecogniser recognise)
{
  Entry entry = { g_object_ref (file), g_bytes_ref (bytes), recognise };
  g_array_append_val (guard->entries, entry);
}

void
fk_guard_remove (FkGuard *guard, GFile *file)
{
  Entry entry = { g_object_ref (file) };
  g_array_append_val (guard->entries, entry);
}

void
fk_guard_add_project (FkGuard *guard, GFile *file, GBytes *bytes, FkReplace replace)
{
  Entry entry = { g_object_ref (file), g_bytes_ref (bytes), .is_project = TRUE, .replace = replace };
  g_array_append_val (guard->entries, entry);
}

/* Another release of Firkin or of SQLite gives the same project other bytes. */
static gboolean
are_equal_projects (GBytes *a, GBytes *b)
{
  g_autoptr (FkDocument) first = fk_store_from_bytes (a, NULL);
  g_autoptr (FkDocument) second = fk_store_from_bytes (b, NULL);
  return first != NULL && second != NULL && fk_document_equal (first, second);
}

/* The next two return why `old` must stay, or NULL. */

static const char *
classify_project (const Entry *entry, GBytes *old)
{
  if (!entry->is_project)
    return _ ("this would overwrite a project.");
  if (entry->replace == FK_REPLACE_NO_PROJECT && !are_equal_projects (old, entry->bytes))
    return _ ("this would overwrite a different project.");
  return NULL;
}

static const char *
classify_other (const Entry *entry, GBytes *old)
{
  if (entry->is_project)
    return _ ("this would overwrite a file that is not a project.");
  if (entry->recognise == NULL)
    return fk_text_is_project (old) ? _ ("this would overwrite a project.") : NULL;
  if (!entry->recognise (old))
    return _ ("this would overwrite a file that Firkin did not write, or that has been changed since.");
  return NULL;
}

/* The same for whatever is in the entry's place. Notes a project that is there. */
static const char *
classify (const FkGuard *guard, Entry *entry)
{
  if (g_file_query_file_type (entry->file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR
      || entry->replace == FK_REPLACE_ITS_LAST_SAVE)
    return NULL;

  const char *protection = protection_of (guard, entry->file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) old = fk_read_file (entry->file, &error);
  /* No project is that large, but the picture of a vast level may be. */
  if (g_error_matches (error, FK_ERROR, FK_ERROR_LIMIT) && entry->recognise == NULL && !entry->is_project)
    return protection;
  if (old == NULL)
    return _ ("this would overwrite a file that Firkin cannot read.");
  gboolean loses_nothing =
      g_bytes_get_size (old) == 0 || (entry->bytes != NULL && g_bytes_equal (old, entry->bytes));
  gboolean is_project = fk_store_is_database (old) || fk_store_is_named_as_project (entry->file);
  if (is_project && !loses_nothing)
    entry->old_project = g_bytes_ref (old);

  if (protection != NULL && !fk_store_is_database (old))
    return protection;
  /* The one input that may be replaced is a project that is being changed. */
  if (protection != NULL && !entry->is_project)
    return _ ("this would overwrite the project itself.");
  if (loses_nothing)
    return NULL;
  return is_project ? classify_project (entry, old) : classify_other (entry, old);
}

static gboolean
check_rule (FkGuard *guard, GError **error)
{
  g_autoptr (GString) message = g_string_new (NULL);
  guint count = 0;
  for (guint i = 0; i < guard->entries->len; i++) {
    Entry *entry = &g_array_index (guard->entries, Entry, i);
    const char *reason = classify (guard, entry);
    if (reason == NULL || guard->force || count++ >= MOST_LISTED)
      continue;
    g_autofree char *name = fk_file_name (entry->file);
    g_string_append_printf (message, "%s%s: %s", count > 1 ? "\n" : "", name, reason);
  }
  if (count > MOST_LISTED) {
    guint n_more = count - MOST_LISTED;
    g_string_append_c (message, '\n');
    g_string_append_printf (
        message, ngettext ("There is %u more such file.", "There are %u more such files.", n_more), n_more);
  }
  return count == 0 || fk_fail (error, FK_ERROR_PROTECTED, "%s", message->str);
}

/* One of the two would be lost, so forcing is no way out. */
static gboolean
check_distinct (const FkGuard *guard, GError **error)
{
  g_autoptr (GHashTable) places =
      g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, NULL);
  for (guint i = 0; i < guard->entries->len; i++) {
    GFile *file = g_array_index (guard->entries, Entry, i).file;
    if (!g_hash_table_add (places, fk_file_follow_links (file))
        && g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_SPECIAL) {
      fk_fail (error, FK_ERROR_INVALID, _ ("two of the outputs have this name. Give one of them another."));
      return fk_blame_file (error, file);
    }
  }
  return TRUE;
}

gboolean
fk_guard_changes_contents (const FkGuard *guard)
{
  for (guint i = 0; i < guard->entries->len; i++) {
    const Entry *entry = &g_array_index (guard->entries, Entry, i);
    g_autoptr (GBytes) old = entry->bytes != NULL ? fk_read_file (entry->file, NULL) : NULL;
    if (old == NULL || !g_bytes_equal (old, entry->bytes))
      return TRUE;
  }
  return FALSE;
}

static gboolean
keep_old_project (const FkGuard *guard, const Entry *entry, GError **error)
{
  FkBackupCause cause = fk_guard_protects (guard, entry->file) ? FK_BACKUP_CHANGED : FK_BACKUP_REPLACED;
  return fk_backup_keep (entry->file, entry->old_project, cause, guard->notices, error);
}

gboolean
fk_guard_commit (FkGuard *guard, GError **error)
{
  if (!check_distinct (guard, error) || !check_rule (guard, error))
    return FALSE;

  g_autoptr (FkOutput) output = fk_output_new ();
  for (guint i = 0; i < guard->entries->len; i++) {
    const Entry *entry = &g_array_index (guard->entries, Entry, i);
    if (entry->old_project != NULL && !keep_old_project (guard, entry, error))
      return FALSE;
    if (entry->bytes != NULL)
      fk_output_add (output, entry->file, entry->bytes);
    else
      fk_output_remove (output, entry->file);
  }
  return fk_output_commit (output, error);
}
