/* SQLite with GError and automatic clean-up. */
#pragma once

#include <sqlite3.h>

#include "base/report.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close_v2)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

sqlite3 *fk_sql_open (const char *path, int flags, GError **error);
/* Sets SQLite's latest complaint, and returns FALSE. */
gboolean fk_sql_fail (sqlite3 *database, GError **error);
gboolean fk_sql_run (sqlite3 *database, const char *sql, GError **error);
sqlite3_stmt *fk_sql_prepare (sqlite3 *database, GError **error, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Runs a statement that gives no rows, and readies it for the next time. */
gboolean fk_sql_execute (sqlite3_stmt *statement, GError **error);
/* The first column of a query's first row. */
gboolean fk_sql_number (sqlite3 *database, const char *query, gint64 *number, GError **error);
/* Calls `take` for each row, until that fails. A NULL query has already failed. */
gboolean fk_sql_each_row (sqlite3_stmt *query, gboolean (*take) (sqlite3_stmt *, gpointer, GError **),
                          gpointer data, GError **error);
/* Never NULL. */
const char *fk_sql_text (sqlite3_stmt *row, int column);
