#include "store/columns.h"

#include <glib/gi18n-lib.h>

#include "store/fields.h"
#include "store/values.h"

/* A picture's blob: width and height as big-endian longs, a byte for each pixel, then a bit for each
 * that is set where it is clear. */
enum { PICTURE_HEADER_SIZE = 8 };

gboolean
fk_field_is_column (const FkField *field)
{
  return field->type != FK_FIELD_LIST && field->type != FK_FIELD_GRID;
}

static int
storage_class (const FkField *field)
{
  switch (field->type) {
  case FK_FIELD_INT:
  case FK_FIELD_WORD:
  case FK_FIELD_COLOUR:
  case FK_FIELD_BOOL:
  case FK_FIELD_REF:
    return SQLITE_INTEGER;
  case FK_FIELD_PICTURE:
    return SQLITE_BLOB;
  default:
    return SQLITE_TEXT;
  }
}

static gboolean
may_be_null (const FkField *field)
{
  return field->type == FK_FIELD_REF || field->type == FK_FIELD_PICTURE
         || (field->type == FK_FIELD_ENUM && field->min == FK_INHERIT);
}

static char *
join_columns (const FkSchema *schema, void (*describe) (GString *, const FkField *))
{
  GString *sql = g_string_new (NULL);
  for (gsize i = 0; i < schema->n_fields; i++)
    if (fk_field_is_column (&schema->fields[i]))
      describe (sql, &schema->fields[i]);
  return g_string_free (sql, FALSE);
}

static void
declare_column (GString *sql, const FkField *field)
{
  static const char *const types[] = {
    [SQLITE_INTEGER] = "INTEGER", [SQLITE_TEXT] = "TEXT", [SQLITE_BLOB] = "BLOB"
  };
  g_string_append_printf (sql, ",\n  \"%s\" %s", field->name, types[storage_class (field)]);
  if (!may_be_null (field))
    g_string_append (sql, " NOT NULL");
  if (field->type == FK_FIELD_REF && !field->may_dangle)
    g_string_append_printf (sql, " REFERENCES %s", fk_schema_of (field->refers_to)->name);
}

static void
name_column (GString *sql, const FkField *field)
{
  g_string_append_printf (sql, ", \"%s\"", field->name);
}

static void
add_parameter (GString *sql, const FkField *field)
{
  g_string_append (sql, ", ?");
}

char *
fk_columns_declare (const FkSchema *schema)
{
  return join_columns (schema, declare_column);
}

char *
fk_columns_name (const FkSchema *schema)
{
  return join_columns (schema, name_column);
}

char *
fk_columns_parameters (const FkSchema *schema)
{
  return join_columns (schema, add_parameter);
}

static gsize
picture_blob_size (gsize area)
{
  return PICTURE_HEADER_SIZE + area + (area + 7) / 8;
}

static void
bind_picture (sqlite3_stmt *insert, int parameter, const FkPicture *picture)
{
  gsize area = (gsize) picture->width * (gsize) picture->height;
  guint32 size[] = { GUINT32_TO_BE (picture->width), GUINT32_TO_BE (picture->height) };
  guint8 *blob = g_malloc0 (picture_blob_size (area));
  guint8 *indices = (guint8 *) memcpy (blob, size, sizeof size) + PICTURE_HEADER_SIZE;
  guint8 *clear = indices + area;
  for (gsize i = 0; i < area; i++)
    if (picture->pixels[i] >= FK_CLEAR)
      clear[i / 8] |= 0x80 >> i % 8;
    else
      indices[i] = (guint8) picture->pixels[i];
  sqlite3_bind_blob64 (insert, parameter, blob, picture_blob_size (area), g_free);
}

static gboolean
read_picture (sqlite3_stmt *row, int column, FkPicture **picture, GError **error)
{
  const guint8 *blob = sqlite3_column_blob (row, column);
  gsize blob_size = (gsize) sqlite3_column_bytes (row, column);
  guint32 size[2] = { 0 };
  if (blob_size >= PICTURE_HEADER_SIZE)
    memcpy (size, blob, sizeof size);
  guint32 width = GUINT32_FROM_BE (size[0]);
  guint32 height = GUINT32_FROM_BE (size[1]);
  gsize area = (gsize) width * height;
  if (!fk_check_picture_size (width, height, error))
    return FALSE;
  if (blob_size != picture_blob_size (area))
    return fk_fail (error, FK_ERROR_INVALID, _ ("a picture has the wrong number of bytes."));

  const guint8 *indices = blob + PICTURE_HEADER_SIZE;
  const guint8 *clear = indices + area;
  *picture = fk_picture_new ((int) width, (int) height);
  FkPixel *pixels = (*picture)->pixels;
  for (gsize i = 0; i < area; i++)
    pixels[i] = indices[i];
  for (gsize first = 0; first < area; first += 8)
    for (gsize i = first; clear[first / 8] != 0 && i < MIN (first + 8, area); i++)
      if (clear[first / 8] & 0x80 >> i % 8)
        pixels[i] = FK_CLEAR;
  return TRUE;
}

static void
bind_number (sqlite3_stmt *insert, int parameter, const FkField *field, int number)
{
  if (may_be_null (field) && number == field->min)
    sqlite3_bind_null (insert, parameter);
  else if (field->type == FK_FIELD_ENUM)
    sqlite3_bind_text (insert, parameter, field->names[number], -1, SQLITE_STATIC);
  else
    sqlite3_bind_int (insert, parameter, field->type == FK_FIELD_BOOL ? number != 0 : number);
}

static void
bind_column (sqlite3_stmt *insert, int parameter, const FkField *field, gconstpointer instance)
{
  switch (field->type) {
  case FK_FIELD_TEXT:
    sqlite3_bind_text (insert, parameter, g_utf8_make_valid (FK_FIELD_VALUE (char *, instance, field), -1),
                       -1, g_free);
    break;
  case FK_FIELD_TEXTS:
  case FK_FIELD_INTS:
  case FK_FIELD_COLOURS: {
    GString *json = g_string_new (NULL);
    fk_value_print (json, field, instance, FK_STYLE_JSON);
    sqlite3_bind_text (insert, parameter, g_string_free (json, FALSE), -1, g_free);
    break;
  }
  case FK_FIELD_PICTURE:
    sqlite3_bind_null (insert, parameter);
    if (FK_FIELD_VALUE (FkPicture *, instance, field) != NULL)
      bind_picture (insert, parameter, FK_FIELD_VALUE (FkPicture *, instance, field));
    break;
  default:
    bind_number (insert, parameter, field, FK_FIELD_VALUE (int, instance, field));
  }
}

void
fk_columns_bind (sqlite3_stmt *insert, int first, const FkSchema *schema, gconstpointer instance)
{
  for (gsize i = 0; i < schema->n_fields; i++)
    if (fk_field_is_column (&schema->fields[i]))
      bind_column (insert, first++, &schema->fields[i], instance);
}

static gboolean
read_text (const char *text, const FkField *field, gpointer instance, GError **error)
{
  if (!g_utf8_validate (text, -1, NULL))
    return fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" is not UTF-8 text."), field->name);
  if (field->type == FK_FIELD_ENUM)
    return fk_field_find_choice (field, text, &FK_FIELD_VALUE (int, instance, field), error);
  if (field->type == FK_FIELD_TEXT) {
    fk_set_text (&FK_FIELD_VALUE (char *, instance, field), text);
    return TRUE;
  }
  FkScanner json = { text, 1 };
  return fk_value_scan (&json, field, instance, error) && fk_scan_expect_line_end (&json, error);
}

static gboolean
read_column (sqlite3_stmt *row, int column, const FkField *field, gpointer instance, GError **error)
{
  int type = sqlite3_column_type (row, column);
  if (type == SQLITE_NULL && may_be_null (field)) {
    if (field->type != FK_FIELD_PICTURE)
      FK_FIELD_VALUE (int, instance, field) = field->min;
    return TRUE;
  }
  if (type != storage_class (field))
    return fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" holds the wrong type of value."), field->name);

  if (type == SQLITE_BLOB)
    return read_picture (row, column, &FK_FIELD_VALUE (FkPicture *, instance, field), error);
  if (type == SQLITE_TEXT)
    return read_text (fk_sql_text (row, column), field, instance, error);
  FK_FIELD_VALUE (int, instance, field) = sqlite3_column_int (row, column);
  return fk_field_check_number (field, sqlite3_column_int64 (row, column), error);
}

gboolean
fk_columns_read (sqlite3_stmt *row, int first, const FkSchema *schema, gpointer instance, GError **error)
{
  for (gsize i = 0; i < schema->n_fields; i++)
    if (fk_field_is_column (&schema->fields[i])
        && !read_column (row, first++, &schema->fields[i], instance, error))
      return FALSE;
  return TRUE;
}

void
fk_cells_bind (sqlite3_stmt *insert, int parameter, const FkCell *cells, int length)
{
  char *json = g_malloc ((gsize) length * (FK_MAX_DIGITS + 1) + 1);
  char *at = json;
  for (int x = 0; x < length; x++) {
    *at++ = x == 0 ? '[' : ',';
    at = fk_put_digits (at, cells[x], 1);
  }
  *at++ = ']';
  sqlite3_bind_text (insert, parameter, json, (int) (at - json), g_free);
}

gboolean
fk_cells_read (sqlite3_stmt *row, int column, FkCell *cells, int width, GError **error)
{
  FkScanner json = { fk_sql_text (row, column), 1 };
  gboolean sound = fk_scan_char (&json, '[');
  gint64 cell = 0;
  for (int x = 0; sound && fk_scan_digits (&json, &cell); x++) {
    sound = x < width && cell <= G_MAXUINT32;
    if (sound)
      cells[x] = (FkCell) cell;
  }
  return (sound && fk_scan_char (&json, ']') && *json.at == '\0')
         || fk_fail (error, FK_ERROR_INVALID, _ ("a row is not a list of cells that fits the level."));
}
