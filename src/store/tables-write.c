#include "store/columns.h"
#include "store/fields.h"
#include "store/paths.h"
#include "store/tables.h"

/* Only for people who query a project: loading never reads it. */
static const char cell_view[] =
    "CREATE VIEW cell AS SELECT\n"
    "  layer.level, owner AS layer, key AS x, y, value & 0x1fffffff AS tile, value >> 29 AS flips\n"
    "  FROM layer JOIN layer_grid ON owner = layer.id, json_each (cells) WHERE value != 0";

static sqlite3_stmt *
create_table (sqlite3 *database, const char *name, const char *declaration, const char *parameters,
              GError **error)
{
  g_autofree char *create = g_strdup_printf ("CREATE TABLE %s %s", name, declaration);
  if (!fk_sql_run (database, create, error))
    return NULL;
  return fk_sql_prepare (database, error, "INSERT INTO %s VALUES (%s)", name, parameters);
}

/* `keys` declares the `n_keys` columns that come before the schema's. */
static sqlite3_stmt *
create_schema_table (sqlite3 *database, const char *name, const char *keys, int n_keys,
                     const FkSchema *schema, GError **error)
{
  g_autofree char *columns = fk_columns_declare (schema);
  g_autofree char *declaration = g_strdup_printf ("(\n  %s%s\n)", keys, columns);
  g_autofree char *fields = fk_columns_parameters (schema);
  g_autofree char *parameters = g_strconcat (n_keys == 3 ? "?, ?, ?" : "?, ?", fields, NULL);
  return create_table (database, name, declaration, parameters, error);
}

static gboolean
write_records (sqlite3 *database, const FkSchema *schema, const GPtrArray *records, GFile *folder,
               GError **error)
{
  const char *keys = schema->in_level ? "id INTEGER PRIMARY KEY,\n  position INTEGER NOT NULL,\n"
                                        "  level INTEGER NOT NULL"
                                      : "id INTEGER PRIMARY KEY,\n  position INTEGER NOT NULL";
  int n_keys = schema->in_level ? 3 : 2;
  g_autoptr (sqlite3_stmt) insert = create_schema_table (database, schema->name, keys, n_keys, schema, error);
  if (insert == NULL)
    return FALSE;

  int position = 0;
  for (guint i = 0; i < records->len; i++) {
    g_autoptr (FkRecord) record = fk_paths_relative (records->pdata[i], folder);
    if (i > 0 && record->level != ((const FkRecord *) records->pdata[i - 1])->level)
      position = 0;
    sqlite3_bind_int64 (insert, 1, record->id);
    sqlite3_bind_int (insert, 2, position++);
    if (schema->in_level)
      sqlite3_bind_int64 (insert, 3, record->level);
    fk_columns_bind (insert, n_keys + 1, schema, record);
    if (!fk_sql_execute (insert, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
write_items (sqlite3_stmt *insert, int position, const FkSchema *item, const GArray *list, GError **error)
{
  for (guint i = 0; i < list->len; i++) {
    sqlite3_bind_int64 (insert, position, i);
    fk_columns_bind (insert, position + 1, item, fk_list_item (list, i));
    if (!fk_sql_execute (insert, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
write_rows (sqlite3_stmt *insert, const FkGrid *grid, GError **error)
{
  for (int y = 0; y < grid->height; y++) {
    int length = fk_row_length (grid, y);
    if (length == 0)
      continue;
    sqlite3_bind_int (insert, 2, y);
    fk_cells_bind (insert, 3, &FK_CELL_AT (grid, 0, y), length);
    if (!fk_sql_execute (insert, error))
      return FALSE;
  }
  return TRUE;
}

static sqlite3_stmt *
create_field_table (sqlite3 *database, const FkSchema *schema, const FkField *field, GError **error)
{
  g_autofree char *name = g_strdup_printf ("%s_%s", schema->name, field->name);
  g_autofree char *keys = g_strdup_printf ("owner INTEGER NOT NULL REFERENCES %s,\n  %s INTEGER NOT NULL",
                                           schema->name, field->type == FK_FIELD_LIST ? "position" : "y");
  if (field->type == FK_FIELD_LIST)
    return create_schema_table (database, name, keys, 2, field->item, error);

  g_autofree char *declaration = g_strdup_printf ("(\n  %s,\n  cells TEXT NOT NULL\n)", keys);
  return create_table (database, name, declaration, "?, ?, ?", error);
}

static gboolean
write_field_table (sqlite3 *database, const FkSchema *schema, const FkField *field, const GPtrArray *records,
                   GError **error)
{
  g_autoptr (sqlite3_stmt) insert = create_field_table (database, schema, field, error);
  gboolean written = insert != NULL;
  for (guint i = 0; written && i < records->len; i++) {
    const FkRecord *record = records->pdata[i];
    gconstpointer value = FK_FIELD_VALUE (gpointer, record, field);
    sqlite3_bind_int64 (insert, 1, record->id);
    written = field->type == FK_FIELD_LIST ? write_items (insert, 2, field->item, value, error)
                                           : write_rows (insert, value, error);
  }
  return written;
}

/* The lists that the items of a list hold, such as the actions of rules. */
static gboolean
write_inner_table (sqlite3 *database, const FkSchema *schema, const FkField *outer, const FkField *inner,
                   const GPtrArray *records, GError **error)
{
  g_autofree char *name = g_strjoin ("_", schema->name, outer->name, inner->name, NULL);
  g_autofree char *keys = g_strdup_printf (
      "owner INTEGER NOT NULL REFERENCES %s,\n  item INTEGER NOT NULL,\n  position INTEGER NOT NULL",
      schema->name);
  g_autoptr (sqlite3_stmt) insert = create_schema_table (database, name, keys, 3, inner->item, error);
  gboolean written = insert != NULL;
  for (guint i = 0; written && i < records->len; i++) {
    const FkRecord *record = records->pdata[i];
    const GArray *items = FK_FIELD_VALUE (GArray *, record, outer);
    for (guint at = 0; written && at < items->len; at++) {
      sqlite3_bind_int64 (insert, 1, record->id);
      sqlite3_bind_int64 (insert, 2, at);
      written = write_items (insert, 3, inner->item,
                             FK_FIELD_VALUE (GArray *, fk_list_item (items, at), inner), error);
    }
  }
  return written;
}

static gboolean
write_kind (sqlite3 *database, FkDocument *document, FkKind kind, GFile *folder, GError **error)
{
  const FkSchema *schema = fk_schema_of (kind);
  g_autoptr (GPtrArray) records = fk_document_list_all (document, kind);
  gboolean written = write_records (database, schema, records, folder, error);
  for (const FkField *field = schema->fields; written && field < schema->fields + schema->n_fields; field++) {
    written = fk_field_is_column (field) || write_field_table (database, schema, field, records, error);
    for (gsize i = 0; written && field->item != NULL && i < field->item->n_fields; i++)
      if (field->item->fields[i].type == FK_FIELD_LIST)
        written = write_inner_table (database, schema, field, &field->item->fields[i], records, error);
  }
  return written;
}

static gboolean
write_counters (sqlite3 *database, FkDocument *document, GError **error)
{
  g_autoptr (sqlite3_stmt) insert =
      create_table (database, "counter", "(kind TEXT NOT NULL, next_id INTEGER NOT NULL)", "?, ?", error);
  gboolean written = insert != NULL;
  for (FkKind kind = 0; written && kind < FK_N_KINDS; kind++) {
    sqlite3_bind_text (insert, 1, fk_schema_of (kind)->name, -1, SQLITE_STATIC);
    sqlite3_bind_int64 (insert, 2, fk_document_next_id (document, kind));
    written = fk_sql_execute (insert, error);
  }
  return written;
}

gboolean
fk_tables_write (sqlite3 *database, FkDocument *document, GFile *folder, GError **error)
{
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++)
    if (!write_kind (database, document, kind, folder, error))
      return FALSE;
  return write_counters (database, document, error) && fk_sql_run (database, cell_view, error);
}
