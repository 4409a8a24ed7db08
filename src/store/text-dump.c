#include <glib/gi18n-lib.h>

#include "store/fields.h"
#include "store/paths.h"
#include "store/record-text.h"
#include "store/text.h"
#include "store/version.h"

static void print_list (GString *out, FkDocument *document, FkKind kind, FkId owner, GFile *folder);

/* A level or prefab is followed by what it owns. */
static void
print_record (GString *out, FkDocument *document, const FkRecord *record, GFile *folder)
{
  g_autoptr (FkRecord) relative = fk_paths_relative (record, folder);
  if (out->len > 0)
    g_string_append_c (out, '\n');
  fk_record_print (out, relative);
  for (FkKind kind = 0; fk_kind_is_owner (record->kind) && kind < FK_N_KINDS; kind++)
    if (fk_schema_of (kind)->in_level)
      print_list (out, document, kind, record->id, folder);
}

static void
print_list (GString *out, FkDocument *document, FkKind kind, FkId owner, GFile *folder)
{
  const GPtrArray *records = fk_document_list (document, kind, owner);
  for (guint i = 0; i < records->len; i++)
    print_record (out, document, records->pdata[i], folder);
}

/* A counter is written only where the records do not imply it, which gives merges less to clash over. */
static void
print_counter (GString *out, FkDocument *document, FkKind kind)
{
  g_autoptr (GPtrArray) records =
      kind == FK_KIND_LEVEL ? fk_document_list_owners (document) : fk_document_list_all (document, kind);
  FkId highest = 0;
  for (guint i = 0; i < records->len; i++)
    highest = MAX (highest, ((const FkRecord *) records->pdata[i])->id);
  if (fk_document_next_id (document, kind) > highest + 1)
    fk_counter_print (out, kind, fk_document_next_id (document, kind));
}

static GString *
print_opening (FkDocument *document, GFile *folder)
{
  GString *out = g_string_new (NULL);
  g_string_printf (out, "firkin %d\n", FK_FORMAT_VERSION);
  print_list (out, document, FK_KIND_PROJECT, 0, folder);
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++)
    if (kind != FK_KIND_PREFAB)
      print_counter (out, document, kind);
  return out;
}

/* Whether a kind's records are all written together. */
static gboolean
is_shared (FkKind kind)
{
  return kind < FK_N_KINDS && kind != FK_KIND_PROJECT && kind != FK_KIND_LEVEL
         && !fk_schema_of (kind)->in_level;
}

char *
fk_text_print (FkDocument *document, GFile *folder)
{
  GString *out = print_opening (document, folder);
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++)
    if (is_shared (kind))
      print_list (out, document, kind, 0, folder);
  print_list (out, document, FK_KIND_LEVEL, 0, folder);
  return g_string_free (out, FALSE);
}

typedef struct {
  GFile *folder;
  FkGuard *guard;
  GString *opening;
  GHashTable *earlier; /* the names of the files that the dump in the folder has, and this one not yet */
} Dump;

/* Takes `text`. */
static gboolean
add_file (Dump *dump, const char *name, GString *text, FkRecogniser recognise, GError **error)
{
  g_autoptr (GFile) file = g_file_get_child (dump->folder, name);
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);
  if (!fk_check_file_size (g_bytes_get_size (bytes), error))
    return fk_blame_file (error, file);
  fk_guard_add_side (dump->guard, file, bytes, recognise);
  return TRUE;
}

static gboolean
include_file (Dump *dump, const char *name, GString *text, GError **error)
{
  g_string_append_printf (dump->opening, "\ninclude \"%s\"\n", name);
  gboolean was_included = g_hash_table_remove (dump->earlier, name);
  return add_file (dump, name, text, was_included ? NULL : fk_recognise_nothing, error);
}

static gboolean
include_records (Dump *dump, FkDocument *document, GError **error)
{
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    const GPtrArray *records = fk_document_list (document, kind, 0);
    if (!is_shared (kind) || records->len == 0)
      continue;
    g_autofree char *name = g_strdup_printf ("%ss.txt", fk_schema_of (kind)->name);
    GString *text = g_string_new (NULL);
    print_list (text, document, kind, 0, dump->folder);
    if (!include_file (dump, name, text, error))
      return FALSE;
  }

  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++) {
    const FkRecord *level = levels->pdata[i];
    g_autofree char *name = g_strdup_printf ("level-%u.txt", level->id);
    GString *text = g_string_new (NULL);
    print_record (text, document, level, dump->folder);
    if (!include_file (dump, name, text, error))
      return FALSE;
  }
  return TRUE;
}

/* A file that was included under a name of its author's own is not among them. */
static GHashTable *
list_earlier_files (GFile *folder)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GFile) top = g_file_get_child (folder, FK_TEXT_TOP_FILE);
  g_autoptr (GBytes) contents = fk_read_file (top, NULL);
  if (contents == NULL || !fk_text_is_project (contents))
    return names;

  g_autofree char *opening = fk_text_from_bytes (contents, NULL);
  g_autoptr (GRegex) include = g_regex_new ("^[ \t]*include[ \t]*\"(level-[0-9]+\\.txt|([a-z_]+)s\\.txt)\"",
                                            G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  for (g_regex_match (include, opening, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *name = g_match_info_fetch (match, 1);
    g_autofree char *kind = g_match_info_fetch (match, 2);
    if (g_str_has_prefix (name, "level-") || is_shared (fk_kind_named (kind)))
      g_hash_table_add (names, g_steal_pointer (&name));
  }
  return names;
}

/* Such as that of a level since deleted. */
static void
remove_leftovers (const Dump *dump)
{
  g_autofree gpointer *names = g_hash_table_get_keys_as_array (dump->earlier, NULL);
  for (gpointer *name = names; *name != NULL; name++) {
    g_autoptr (GFile) file = g_file_get_child (dump->folder, *name);
    if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
      fk_guard_remove (dump->guard, file);
  }
}

gboolean
fk_text_dump (FkDocument *document, GFile *folder, FkGuard *guard, GError **error)
{
  g_autoptr (GHashTable) earlier = list_earlier_files (folder);
  g_autoptr (GString) opening = print_opening (document, folder);
  Dump dump = { .folder = folder, .guard = guard, .opening = opening, .earlier = earlier };
  if (!include_records (&dump, document, error)
      || !add_file (&dump, FK_TEXT_TOP_FILE, g_steal_pointer (&opening), fk_text_is_project, error))
    return FALSE;
  remove_leftovers (&dump);
  return TRUE;
}
