#include <glib/gi18n-lib.h>

#include "store/columns.h"
#include "store/fields.h"
#include "store/paths.h"
#include "store/tables.h"

typedef struct {
  FkDocument *document;
  GFile *folder;
  gsize n_cells;
  FkKind kind;
  const FkField *field; /* whose table is being read */
  const FkField *inner; /* or this list in that field's items */
} Reader;

/* 0 for anything that cannot be an id. */
static FkId
read_id (sqlite3_stmt *row, int column)
{
  gint64 id = sqlite3_column_type (row, column) == SQLITE_INTEGER ? sqlite3_column_int64 (row, column) : 0;
  return id > 0 && id <= FK_MAX_ID ? (FkId) id : 0;
}

static gboolean
take_record (sqlite3_stmt *row, gpointer data, GError **error)
{
  Reader *reader = data;
  g_autoptr (FkRecord) record = fk_record_new (reader->kind);
  record->id = read_id (row, 0);
  record->level = read_id (row, 1);
  const FkRecord *owner = fk_document_find_owner (reader->document, record->level);

  if (record->id == 0)
    fk_fail (error, FK_ERROR_INVALID, _ ("its number must be from 1 to %u."), FK_MAX_ID);
  else if (fk_columns_read (row, 2, fk_schema_of (reader->kind), record, error)
           && (owner == NULL || fk_provide_grids (record, fk_owner_size (owner), &reader->n_cells, error))) {
    fk_paths_resolve (record, reader->folder);
    return fk_add_loaded (reader->document, g_steal_pointer (&record), error);
  }
  return fk_blame_record (error, record);
}

static gboolean
read_row_of_cells (sqlite3_stmt *row, FkGrid *grid, GError **error)
{
  gint64 y = sqlite3_column_int64 (row, 1);
  if (y < 0 || y >= grid->height)
    return fk_fail (error, FK_ERROR_INVALID, _ ("a row lies outside the level."));
  return fk_cells_read (row, 2, &FK_CELL_AT (grid, 0, y), grid->width, error);
}

/* Nobody else has seen the owner yet, so it can still be changed. */
static gboolean
take_part (sqlite3_stmt *row, gpointer data, GError **error)
{
  const Reader *reader = data;
  const FkField *field = reader->field;
  const FkRecord *owner = fk_document_find (reader->document, reader->kind, read_id (row, 0));
  if (owner == NULL)
    return fk_fail (error, FK_ERROR_INVALID, _ ("a row of the table %s_%s has no owner."),
                    fk_schema_of (reader->kind)->name, field->name);

  gpointer value = FK_FIELD_VALUE (gpointer, owner, field);
  gboolean read = field->type == FK_FIELD_GRID
                      ? read_row_of_cells (row, value, error)
                      : fk_columns_read (row, 1, field->item, fk_list_append (value, field->item), error);
  return read || fk_blame_record (error, owner);
}

static gboolean
take_inner_item (sqlite3_stmt *row, gpointer data, GError **error)
{
  const Reader *reader = data;
  const FkField *inner = reader->inner;
  const FkRecord *owner = fk_document_find (reader->document, reader->kind, read_id (row, 0));
  const GArray *items = owner != NULL ? FK_FIELD_VALUE (GArray *, owner, reader->field) : NULL;
  gint64 index = sqlite3_column_type (row, 1) == SQLITE_INTEGER ? sqlite3_column_int64 (row, 1) : -1;
  if (items == NULL || index < 0 || index >= items->len) {
    g_autofree char *name = g_strjoin ("_", reader->field->name, inner->name, NULL);
    return fk_fail (error, FK_ERROR_INVALID, _ ("a row of the table %s_%s has no owner."),
                    fk_schema_of (reader->kind)->name, name);
  }
  GArray *list = FK_FIELD_VALUE (GArray *, fk_list_item (items, (guint) index), inner);
  return fk_columns_read (row, 2, inner->item, fk_list_append (list, inner->item), error)
         || fk_blame_record (error, owner);
}

/* An `item` is a `position` in the outer table, where SQL may have left gaps, so it is read as its rank. */
static gboolean
read_inner_table (sqlite3 *database, Reader *reader, GError **error)
{
  g_autofree char *outer = g_strjoin ("_", fk_schema_of (reader->kind)->name, reader->field->name, NULL);
  g_autofree char *columns = fk_columns_name (reader->inner->item);
  g_autoptr (sqlite3_stmt) query = fk_sql_prepare (
      database, error,
      "SELECT owner, rank%s FROM %s_%s LEFT JOIN (SELECT owner, position AS item, "
      "row_number () OVER (PARTITION BY owner ORDER BY position) - 1 AS rank FROM %s) USING (owner, item) "
      "ORDER BY position",
      columns, outer, reader->inner->name, outer);
  return fk_sql_each_row (query, take_inner_item, reader, error);
}

static gboolean
read_field_table (sqlite3 *database, Reader *reader, GError **error)
{
  const FkField *field = reader->field;
  gboolean is_list = field->type == FK_FIELD_LIST;
  g_autofree char *columns = is_list ? fk_columns_name (field->item) : g_strdup (", y, cells");
  g_autoptr (sqlite3_stmt) query =
      fk_sql_prepare (database, error, "SELECT owner%s FROM %s_%s%s", columns,
                      fk_schema_of (reader->kind)->name, field->name, is_list ? " ORDER BY position" : "");
  gboolean read = fk_sql_each_row (query, take_part, reader, error);
  for (gsize i = 0; read && is_list && i < field->item->n_fields; i++) {
    reader->inner = &field->item->fields[i];
    read = reader->inner->type != FK_FIELD_LIST || read_inner_table (database, reader, error);
  }
  return read;
}

static gboolean
read_kind (sqlite3 *database, Reader *reader, GError **error)
{
  const FkSchema *schema = fk_schema_of (reader->kind);
  g_autofree char *columns = fk_columns_name (schema);
  g_autoptr (sqlite3_stmt) query =
      fk_sql_prepare (database, error, "SELECT id, %s%s FROM %s ORDER BY position, id",
                      schema->in_level ? "level" : "0", columns, schema->name);
  gboolean read = fk_sql_each_row (query, take_record, reader, error);
  for (gsize i = 0; read && i < schema->n_fields; i++) {
    reader->field = &schema->fields[i];
    read = fk_field_is_column (reader->field) || read_field_table (database, reader, error);
  }
  return read;
}

static gboolean
take_counter (sqlite3_stmt *row, gpointer document, GError **error)
{
  g_autofree char *kind = g_utf8_make_valid (fk_sql_text (row, 0), -1);
  return fk_reserve_loaded (document, kind, sqlite3_column_int64 (row, 1), error);
}

FkDocument *
fk_tables_read (sqlite3 *database, GFile *folder, GError **error)
{
  gint64 n_projects = 0;
  if (!fk_sql_number (database, "SELECT count (*) FROM project", &n_projects, error))
    return NULL;
  if (n_projects != 1) {
    fk_fail (error, FK_ERROR_INVALID, _ ("the table \"project\" must have one row."));
    return NULL;
  }

  g_autoptr (FkDocument) document = fk_document_new ();
  for (Reader reader = { document, folder }; reader.kind < FK_N_KINDS; reader.kind++)
    if (!read_kind (database, &reader, error))
      return NULL;

  g_autoptr (sqlite3_stmt) counters = fk_sql_prepare (database, error, "SELECT kind, next_id FROM counter");
  return fk_sql_each_row (counters, take_counter, document, error) ? g_steal_pointer (&document) : NULL;
}
