#include "store/record-text.h"

#include <glib/gi18n-lib.h>

#include "store/fields.h"
#include "store/rasters.h"
#include "store/values.h"

enum { INDENT = 2 };

/* A block has lines of its own, where a value is written as name=value. */
static gboolean
is_block (const FkField *field)
{
  return field->type == FK_FIELD_PICTURE || field->type == FK_FIELD_GRID || field->type == FK_FIELD_LIST;
}

static void
print_values (GString *out, const FkSchema *schema, gconstpointer instance, const char *separator)
{
  for (const FkField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if (!is_block (field) && (field->is_always_written || !fk_value_is_initial (field, instance))) {
      g_string_append_printf (out, "%s%s=", separator, field->name);
      fk_value_print (out, field, instance, FK_STYLE_TEXT_FORM);
    }
  g_string_append_c (out, '\n');
}

static void
print_blocks (GString *out, const FkSchema *schema, gconstpointer instance, int indent)
{
  for (const FkField *field = schema->fields; field < schema->fields + schema->n_fields; field++) {
    gconstpointer block = is_block (field) ? FK_FIELD_VALUE (gpointer, instance, field) : NULL;
    if (block == NULL)
      continue;

    if (field->type != FK_FIELD_LIST)
      g_string_append_printf (out, "%*s%s ", indent, "", field->name);
    if (field->type == FK_FIELD_PICTURE)
      fk_picture_print (out, block, indent + INDENT);
    else if (field->type == FK_FIELD_GRID)
      fk_grid_print (out, block);
    else
      for (guint i = 0; i < ((const GArray *) block)->len; i++) {
        g_string_append_printf (out, "%*s%s", indent, "", field->name);
        print_values (out, field->item, fk_list_item (block, i), " ");
        print_blocks (out, field->item, fk_list_item (block, i), indent + INDENT);
      }
  }
}

void
fk_record_print (GString *out, const FkRecord *record)
{
  const FkSchema *schema = fk_schema_of (record->kind);
  g_string_append (out, schema->name);
  if (record->kind != FK_KIND_PROJECT)
    g_string_append_printf (out, " %u", record->id);

  /* When two people each add an object, one line each makes a conflict that keeping both settles. */
  print_values (out, schema, record, schema->in_level ? " " : "\n  ");
  print_blocks (out, schema, record, INDENT);
}

/* A record or an item, as far as it has been read. */
typedef struct {
  const FkSchema *schema;
  gpointer instance;
  guint64 given; /* a bit for each field */
} Subject;

enum { DEPTH = 3 };

typedef struct {
  FkScanner *scanner;
  Subject subjects[DEPTH]; /* the record, its latest item, and that item's latest */
  Subject *latest;
  FkPoint level_size;
  gsize *n_cells;
} Reader;

static gboolean
mark_given (Subject *subject, const FkField *field, GError **error)
{
  guint64 bit = (guint64) 1 << (field - subject->schema->fields);
  if (subject->given & bit)
    return fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" is given twice. Keep one of them."), field->name);
  subject->given |= bit;
  return TRUE;
}

static gboolean
fail_unknown_field (const FkSchema *schema, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  for (gsize i = 0; i < schema->n_fields; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", schema->fields[i].name);
  return fk_fail (error, FK_ERROR_INVALID, _ ("there is no field \"%s\" here. The fields are: %s."), name,
                  names->str);
}

static gboolean
scan_values (FkScanner *scanner, Subject *subject, GError **error)
{
  while (!fk_scan_at_line_end (scanner)) {
    FkScanner start = *scanner;
    char name[FK_WORD_SIZE];
    if (!fk_scan_word (scanner, name) || !fk_scan_char (scanner, '='))
      return fk_scan_expected (&start, _ ("a field, as name=value"), error);

    const FkField *field = fk_field_named (subject->schema, name);
    if (field == NULL)
      return fail_unknown_field (subject->schema, name, error);
    if (is_block (field))
      return fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" starts a line of its own, without \"=\"."), name);
    if (!mark_given (subject, field, error) || !fk_value_scan (scanner, field, subject->instance, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
scan_block (Reader *reader, Subject *subject, const FkField *field, GError **error)
{
  gpointer *block = &FK_FIELD_VALUE (gpointer, subject->instance, field);
  if (field->type == FK_FIELD_LIST) {
    reader->latest = subject + 1;
    *reader->latest = (Subject){ field->item, fk_list_append (*block, field->item) };
    return scan_values (reader->scanner, reader->latest, error);
  }

  if (!mark_given (subject, field, error))
    return FALSE;
  if (field->type == FK_FIELD_PICTURE)
    *block = fk_picture_scan (reader->scanner, error);
  else
    *block = fk_grid_scan (reader->scanner, reader->level_size, reader->n_cells, error);
  return *block != NULL;
}

static const FkField *
block_named (const Subject *subject, const char *name)
{
  const FkField *field = fk_field_named (subject->schema, name);
  return field != NULL && is_block (field) ? field : NULL;
}

/* A line's first word says whose it is, so indentation is only for the eye. */
static gboolean
scan_lines (Reader *reader, GError **error)
{
  FkScanner *scanner = reader->scanner;
  gboolean scanned = scan_values (scanner, reader->subjects, error);
  while (scanned && fk_scan_to_content (scanner)) {
    FkScanner ahead = *scanner;
    char word[FK_WORD_SIZE];
    if (fk_scan_word (&ahead, word) && fk_scan_char (&ahead, '=')) {
      scanned = scan_values (scanner, reader->subjects, error);
      continue;
    }

    Subject *subject = reader->latest;
    while (subject > reader->subjects && block_named (subject, word) == NULL)
      subject--;
    const FkField *field = block_named (subject, word);
    if (field == NULL)
      break;
    *scanner = ahead;
    scanned = scan_block (reader, subject, field, error);
  }
  return scanned;
}

FkRecord *
fk_record_scan (FkScanner *scanner, FkKind kind, FkPoint level_size, gsize *n_cells, GError **error)
{
  g_autoptr (FkRecord) record = fk_record_new (kind);
  gint64 id = 0;
  if (fk_scan_number (scanner, &id) && (id < 1 || id > FK_MAX_ID)) {
    fk_fail (error, FK_ERROR_INVALID, _ ("its number must be from 1 to %u."), FK_MAX_ID);
  } else {
    record->id = (FkId) id;
    Reader reader = { scanner, { { fk_schema_of (kind), record } }, reader.subjects, level_size, n_cells };
    if (scan_lines (&reader, error))
      return g_steal_pointer (&record);
  }
  fk_blame_record (error, record);
  return NULL;
}

void
fk_counter_print (GString *out, FkKind kind, FkId next_id)
{
  g_string_append_printf (out, "\nnext %s %u\n", fk_schema_of (kind)->name, next_id);
}

gboolean
fk_counter_scan (FkScanner *scanner, FkDocument *document, GError **error)
{
  FkScanner start = *scanner;
  char word[FK_WORD_SIZE];
  gint64 next_id = 0;
  if (!fk_scan_word (scanner, word) || !fk_scan_number (scanner, &next_id))
    return fk_scan_expected (&start, _ ("a kind and a number, as in \"next tile 90\""), error);
  return fk_reserve_loaded (document, word, next_id, error) && fk_scan_expect_line_end (scanner, error);
}
