#include "store/store.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/fields.h"
#include "store/tables.h"
#include "store/validate.h"
#include "store/version.h"

/* From https://www.sqlite.org/fileformat.html */
static const char sqlite_magic[] = "SQLite format 3";
enum {
  HEADER_WRITE_VERSION = 18,
  HEADER_READ_VERSION = 19,
  HEADER_USER_VERSION = 60,
  HEADER_APPLICATION_ID = 68,
  HEADER_SIZE = 100,
  WITHOUT_WAL = 1,
};

static gint32
header_number (const guint8 *header, int offset)
{
  gint32 number = 0;
  memcpy (&number, header + offset, sizeof number);
  return GINT32_FROM_BE (number);
}

static gboolean
is_sqlite (const guint8 *data, gsize size)
{
  return size >= HEADER_SIZE && memcmp (data, sqlite_magic, sizeof sqlite_magic) == 0;
}

gboolean
fk_store_is_database (GBytes *contents)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (contents, &size);
  return is_sqlite (data, size) && header_number (data, HEADER_APPLICATION_ID) == FK_APPLICATION_ID;
}

gboolean
fk_store_is_named_as_project (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  return g_str_has_suffix (name, "." FK_PROJECT_SUFFIX);
}

static gboolean
check_header (const guint8 *data, gsize size, GError **error)
{
  if (size == 0)
    return fk_fail (error, FK_ERROR_INVALID, _ ("this is not a Firkin project: the file is empty."));
  if (!is_sqlite (data, size))
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("this is not a Firkin project. A map or a picture must be imported, and the text form "
                       "loaded."));
  if (header_number (data, HEADER_APPLICATION_ID) != FK_APPLICATION_ID)
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("this is not a Firkin project, but another program's database."));
  return fk_check_version (header_number (data, HEADER_USER_VERSION), error);
}

/* A project comes from anywhere, so nothing in it may run: no views, triggers or virtual tables. */
static void
disable_schema_code (sqlite3 *database)
{
  sqlite3_db_config (database, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
  sqlite3_db_config (database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  sqlite3_db_config (database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  sqlite3_db_config (database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_drop_modules (database, NULL);
  sqlite3_limit (database, SQLITE_LIMIT_LENGTH, FK_MAX_FILE_SIZE);
}

static gboolean
take_check_result (sqlite3_stmt *row, gpointer data, GError **error)
{
  return g_str_equal (fk_sql_text (row, 0), "ok")
         || fk_fail (error, FK_ERROR_INVALID, _ ("its tables do not hold together."));
}

static gboolean
attach_copy (sqlite3 *database, const guint8 *data, gsize size, GError **error)
{
  guint8 *copy = sqlite3_malloc64 (size);
  if (copy == NULL)
    return fk_fail (error, FK_ERROR_LIMIT, _ ("there is not enough memory to read it."));
  memcpy (copy, data, size);
  copy[HEADER_WRITE_VERSION] = copy[HEADER_READ_VERSION] = WITHOUT_WAL;
  return sqlite3_deserialize (database, "main", copy, (gint64) size, (gint64) size,
                              SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE)
             == SQLITE_OK
         || fk_sql_fail (database, error);
}

/* The bytes are read where they lie, unless they have to change: to be migrated, or because a database
 * browser has left them in WAL mode, which SQLite cannot open in memory. */
static gboolean
attach (sqlite3 *database, const guint8 *data, gsize size, GError **error)
{
  if (header_number (data, HEADER_USER_VERSION) != FK_FORMAT_VERSION
      || data[HEADER_WRITE_VERSION] != WITHOUT_WAL || data[HEADER_READ_VERSION] != WITHOUT_WAL)
    return attach_copy (database, data, size, error);
  return sqlite3_deserialize (database, "main", (guint8 *) data, (gint64) size, (gint64) size,
                              SQLITE_DESERIALIZE_READONLY)
             == SQLITE_OK
         || fk_sql_fail (database, error);
}

static gboolean
deserialize (sqlite3 *database, const guint8 *data, gsize size, GError **error)
{
  if (!attach (database, data, size, error))
    return FALSE;
  disable_schema_code (database);
  if (!fk_sql_run (database, "PRAGMA cell_size_check = ON; PRAGMA temp_store = MEMORY", error))
    return FALSE;
  g_autoptr (sqlite3_stmt) check = fk_sql_prepare (database, error, "PRAGMA quick_check (1)");
  return fk_sql_each_row (check, take_check_result, NULL, error);
}

static FkDocument *
read_database (const guint8 *data, gsize size, GFile *folder, GError **error)
{
  g_autoptr (sqlite3) database = fk_sql_open (":memory:", 0, error);
  if (database == NULL || !deserialize (database, data, size, error)
      || !fk_migrate (database, header_number (data, HEADER_USER_VERSION), fk_migrations, error))
    return NULL;

  g_autoptr (FkDocument) document = fk_tables_read (database, folder, error);
  return document != NULL && fk_validate (document, NULL, error) ? g_steal_pointer (&document) : NULL;
}

static FkDocument *
from_bytes (GBytes *bytes, GFile *folder, GError **error)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  if (!check_header (data, size, error))
    return NULL;

  g_autoptr (GError) cause = NULL;
  FkDocument *document = read_database (data, size, folder, &cause);
  if (document == NULL)
    fk_fail (error, cause->code, _ ("the project is damaged: %s Go back to an earlier copy of it."),
             cause->message);
  return document;
}

static GBytes *
to_bytes (FkDocument *document, GFile *folder, GError **error)
{
  /* Better to keep the old file than to replace it with one that would be refused. */
  if (!fk_validate (document, NULL, error)) {
    g_prefix_error (error, "%s", _ ("the project cannot be saved as it is: "));
    return NULL;
  }

  /* Whatever a build of SQLite might choose otherwise, and that would change the bytes, is set here. */
  g_autofree char *opening = g_strdup_printf (
      "PRAGMA page_size = 4096; PRAGMA auto_vacuum = NONE; PRAGMA secure_delete = ON; "
      "PRAGMA foreign_keys = OFF; BEGIN; PRAGMA application_id = %d; PRAGMA user_version = %d",
      FK_APPLICATION_ID, FK_FORMAT_VERSION);
  g_autoptr (sqlite3) database = fk_sql_open (":memory:", 0, error);
  if (database == NULL || !fk_sql_run (database, opening, error)
      || !fk_tables_write (database, document, folder, error) || !fk_sql_run (database, "COMMIT", error))
    return NULL;

  sqlite3_int64 size = 0;
  guint8 *data = sqlite3_serialize (database, "main", &size, 0);
  if (data == NULL) {
    fk_fail (error, FK_ERROR_LIMIT, _ ("there is not enough memory to save it."));
    return NULL;
  }
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (data, (gsize) size, sqlite3_free, data);
  return fk_check_file_size ((gsize) size, error) ? g_steal_pointer (&bytes) : NULL;
}

FkDocument *
fk_store_from_bytes (GBytes *bytes, GError **error)
{
  return from_bytes (bytes, NULL, error);
}

GBytes *
fk_store_to_bytes (FkDocument *document, GError **error)
{
  return to_bytes (document, NULL, error);
}

/* By content, since git and backup programs change a file's time without changing the file. */
char *
fk_store_stamp (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);
}

FkDocument *
fk_store_load_contents (GFile *file, GBytes *bytes, char **stamp, GError **error)
{
  g_autoptr (GFile) folder = fk_file_real_folder (file);
  GThread *stamping = stamp != NULL ? g_thread_new ("stamp", (GThreadFunc) fk_store_stamp, bytes) : NULL;
  FkDocument *document = from_bytes (bytes, folder, error);
  g_autofree char *found = stamping != NULL ? g_thread_join (stamping) : NULL;
  if (document == NULL)
    fk_blame_file (error, file);
  else if (stamp != NULL)
    *stamp = g_steal_pointer (&found);
  return document;
}

FkDocument *
fk_store_load (GFile *file, char **stamp, GError **error)
{
  g_autoptr (GBytes) bytes = fk_read_file (file, error);
  return bytes != NULL ? fk_store_load_contents (file, bytes, stamp, error) : NULL;
}

GBytes *
fk_store_encode (FkDocument *document, GFile *file, GError **error)
{
  g_autoptr (GFile) folder = fk_file_real_folder (file);
  GBytes *bytes = to_bytes (document, folder, error);
  if (bytes == NULL)
    fk_blame_file (error, file);
  return bytes;
}

gboolean
fk_store_has_changed (GFile *file, const char *stamp)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = fk_read_file (file, &error);
  if (bytes == NULL)
    return !g_error_matches (error, FK_ERROR, FK_ERROR_NOT_FOUND);
  g_autofree char *current = fk_store_stamp (bytes);
  return g_strcmp0 (current, stamp) != 0;
}
