/* The version of the project format, which the database and the text form share. */
#pragma once

#include "model/records.h"
#include "store/sql.h"

enum { FK_FORMAT_VERSION = 2, FK_APPLICATION_ID = 0x4669726b /* "Firk" */ };

/* NULL-terminated SQL: the first turns version 1 into version 2, and so on. */
extern const char *const fk_migrations[];

/* Refuses a version that is newer than this program, or that never was. */
gboolean fk_check_version (gint64 version, GError **error);
gboolean fk_migrate (sqlite3 *database, int version, const char *const *migrations, GError **error);
/* Does for a record that has just been read from text what the migrations do beyond initial values. */
void fk_upgrade_record (FkRecord *record, gint64 version);
