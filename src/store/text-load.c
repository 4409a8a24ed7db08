#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/fields.h"
#include "store/paths.h"
#include "store/record-text.h"
#include "store/text.h"
#include "store/validate.h"
#include "store/version.h"

typedef struct {
  const char *file; /* NULL for a text that is in none */
  int line;
} Place;

typedef struct {
  FkRecord *record;
  Place place;
} Entry;

/* Records are gathered first, since one without a number must not take that of a later one. */
typedef struct {
  FkDocument *document;
  GFile *folder;
  GArray *entries;
  GHashTable *file_names;
  FkPoint level_size; /* of the latest level or prefab */
  gsize n_cells;
  gint64 version;
} Loader;

static char *
describe_place (Place place)
{
  return place.file != NULL ? g_strdup_printf ("%s:%d", place.file, place.line)
                            : g_strdup_printf (_ ("line %d"), place.line);
}

static gboolean
blame_place (GError **error, Place place)
{
  g_autofree char *description = describe_place (place);
  g_prefix_error (error, "%s: ", description);
  return FALSE;
}

static gboolean
scan_heading (FkScanner *scanner, gint64 *version)
{
  fk_scan_to_content (scanner);
  char word[FK_WORD_SIZE];
  return fk_scan_word (scanner, word) && g_str_equal (word, "firkin") && fk_scan_number (scanner, version);
}

gboolean
fk_text_is_project (GBytes *contents)
{
  g_autofree char *text = fk_text_from_bytes (contents, NULL);
  FkScanner scanner = { text, 1 };
  gint64 version = 0;
  return text != NULL && scan_heading (&scanner, &version) && fk_scan_at_line_end (&scanner);
}

static gboolean
scan_version (FkScanner *scanner, gint64 *version, GError **error)
{
  if (!scan_heading (scanner, version))
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("this is not a project's text form, which starts with \"firkin %d\"."),
                    FK_FORMAT_VERSION);
  return fk_check_version (*version, error) && fk_scan_expect_line_end (scanner, error);
}

static gboolean
scan_record (Loader *loader, FkScanner *scanner, FkKind kind, const char *file, GError **error)
{
  Entry entry = { .place = { file, scanner->line } };
  if (fk_schema_of (kind)->in_level && loader->level_size.x == 0)
    return fk_fail (error, FK_ERROR_INVALID, _ ("a %s must come after its level."),
                    fk_schema_of (kind)->name);
  entry.record = fk_record_scan (scanner, kind, loader->level_size, &loader->n_cells, error);
  if (entry.record == NULL)
    return FALSE;

  g_array_append_val (loader->entries, entry);
  fk_upgrade_record (entry.record, loader->version);
  fk_paths_resolve (entry.record, loader->folder);
  if (kind == FK_KIND_PROJECT)
    entry.record->id = fk_document_project (loader->document)->record.id;
  fk_document_reserve_ids (loader->document, kind, entry.record->id + 1);
  if (fk_kind_is_owner (kind))
    loader->level_size = fk_owner_size (entry.record);
  return TRUE;
}

static GFile *
scan_include (Loader *loader, FkScanner *scanner, GError **error)
{
  g_autofree char *name = fk_scan_text (scanner, error);
  if (name == NULL || !fk_scan_expect_line_end (scanner, error))
    return NULL;
  if (loader->folder != NULL && *name != '\0' && strpbrk (name, "/\\") == NULL)
    return g_file_get_child (loader->folder, name);
  fk_fail (error, FK_ERROR_INVALID,
           _ ("\"%s\" cannot be included, since it is not a file of the same folder."), name);
  return NULL;
}

static gboolean read_file (Loader *loader, GFile *file, gboolean is_top, GError **error);

static gboolean
read_text (Loader *loader, const char *text, const char *file, gboolean is_top, GError **error)
{
  FkScanner scanner = { text, 1 };
  gboolean scanned = !is_top || scan_version (&scanner, &loader->version, error);
  while (scanned && fk_scan_to_content (&scanner)) {
    FkScanner start = scanner;
    char word[FK_WORD_SIZE];
    fk_scan_word (&scanner, word);

    if (fk_kind_named (word) < FK_N_KINDS) {
      scanned = scan_record (loader, &scanner, fk_kind_named (word), file, error);
    } else if (g_str_equal (word, "next")) {
      scanned = fk_counter_scan (&scanner, loader->document, error);
    } else if (is_top && g_str_equal (word, "include")) {
      g_autoptr (GFile) included = scan_include (loader, &scanner, error);
      scanned = included != NULL;
      if (scanned && !read_file (loader, included, FALSE, error))
        return FALSE;
    } else {
      scanned =
          fk_scan_expected (&start, _ ("a record such as \"tile 12\", or a field as name=value"), error);
    }
  }
  return scanned || blame_place (error, (Place){ file, scanner.line });
}

static gboolean
read_file (Loader *loader, GFile *file, gboolean is_top, GError **error)
{
  g_autofree char *name = fk_file_name (file);
  if (g_hash_table_contains (loader->file_names, name)) {
    fk_fail (error, FK_ERROR_INVALID, _ ("it is included twice. Remove one of the two lines."));
    return fk_blame_file (error, file);
  }
  const char *kept_name = name;
  g_hash_table_add (loader->file_names, g_steal_pointer (&name));

  g_autofree char *text = fk_read_text (file, error);
  return text != NULL && read_text (loader, text, kept_name, is_top, error);
}

/* The first entry of that record's kind and number. */
static const Entry *
find_entry (const Loader *loader, const FkRecord *record)
{
  for (guint i = 0; i < loader->entries->len; i++) {
    const Entry *entry = &g_array_index (loader->entries, Entry, i);
    if (entry->record->kind == record->kind && entry->record->id == record->id)
      return entry;
  }
  return NULL;
}

static gboolean
check_unique (const Loader *loader, const Entry *entry, GError **error)
{
  const FkRecord *record = entry->record;
  const FkRecord *earlier = fk_find_same_id (loader->document, record);
  if (earlier == NULL || find_entry (loader, earlier) == entry)
    return TRUE;

  g_autofree char *other = describe_place (find_entry (loader, earlier)->place);
  fk_fail (
      error, FK_ERROR_INVALID,
      _ ("there is already one of that number, at %s. Remove the number from one of them, and it will be "
         "given a new one."),
      other);
  return fk_blame_record (error, record);
}

static gboolean
add_entries (Loader *loader, GError **error)
{
  const FkRecord *owner = NULL;
  for (guint i = 0; i < loader->entries->len; i++) {
    const Entry *entry = &g_array_index (loader->entries, Entry, i);
    FkRecord *record = entry->record;
    if (owner != NULL && fk_schema_of (record->kind)->in_level) {
      record->level = owner->id;
      if (!fk_provide_grids (record, fk_owner_size (owner), &loader->n_cells, error))
        return blame_place (error, entry->place);
    }
    if (!check_unique (loader, entry, error)
        || !fk_add_loaded (loader->document, fk_record_ref (record), error))
      return blame_place (error, entry->place);
    if (fk_kind_is_owner (record->kind))
      owner = record;
  }
  return TRUE;
}

static gboolean
validate (const Loader *loader, const char *top_file, GError **error)
{
  const FkRecord *culprit = NULL;
  if (fk_validate (loader->document, &culprit, error))
    return TRUE;
  const Entry *entry = culprit != NULL ? find_entry (loader, culprit) : NULL;
  return blame_place (error, entry != NULL ? entry->place : (Place){ top_file, 1 });
}

static void
clear_entry (Entry *entry)
{
  fk_record_unref (entry->record);
}

/* Reads `top`, or else `text`. */
static FkDocument *
load (GFile *top, const char *text, GFile *folder, GError **error)
{
  g_autoptr (FkDocument) document = fk_document_new ();
  g_autoptr (GHashTable) file_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (entries, (GDestroyNotify) clear_entry);
  g_autofree char *top_name = top != NULL ? fk_file_name (top) : NULL;
  Loader loader = { document, folder, entries, file_names };

  gboolean read =
      top != NULL ? read_file (&loader, top, TRUE, error) : read_text (&loader, text, NULL, TRUE, error);
  if (!read || !add_entries (&loader, error) || !validate (&loader, top_name, error))
    return NULL;
  return g_steal_pointer (&document);
}

FkDocument *
fk_text_parse (const char *text, GFile *folder, GError **error)
{
  return load (NULL, text, folder, error);
}

FkDocument *
fk_text_load (GFile *place, GError **error)
{
  gboolean is_folder = g_file_query_file_type (place, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY;
  g_autoptr (GFile) top = is_folder ? g_file_get_child (place, FK_TEXT_TOP_FILE) : g_object_ref (place);
  g_autoptr (GFile) folder = fk_file_real_folder (top);
  return load (top, NULL, folder, error);
}
