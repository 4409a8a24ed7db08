#include "store/version.h"

#include <glib/gi18n-lib.h>

#define RULE_TABLES(kind) \
  "CREATE TABLE " kind "_rules (owner, position, name, \"when\", counter, value, once);" \
  "CREATE TABLE " kind "_rules_if (owner, item, position, counter, \"is\", value);" \
  "CREATE TABLE " kind "_rules_do (owner, item, position, \"action\", counter, value, object, type, level, " \
  "tile, x, y, text, parameter);"

static const char to_version_2[] =
    /* A line for each new field, with the field's initial value as its default. */
    "ALTER TABLE layer ADD COLUMN sheet INTEGER REFERENCES sheet;"
    "ALTER TABLE level ADD COLUMN nearest_colours INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE sheet ADD COLUMN offset_x INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE sheet ADD COLUMN offset_y INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE level_game_types (owner, position, type);"
    "CREATE TABLE level_game_sprites (owner, position, sprite);"
    "CREATE TABLE level_game_tiles (owner, position, tile, name, flips, \"over\", priority);"
    "CREATE TABLE prefab (id, position, name, slot, width, height, palette);"
    "CREATE TABLE prefab_gradients (owner, position, entry, on_map, lines, colours);"
    "ALTER TABLE level ADD COLUMN listed_only INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE object_type ADD COLUMN hit_points INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE object_type ADD COLUMN score INTEGER NOT NULL DEFAULT 10;"
    "ALTER TABLE object_type ADD COLUMN damage INTEGER NOT NULL DEFAULT 1;"
    "ALTER TABLE object_type ADD COLUMN shot INTEGER REFERENCES object_type;"
    "ALTER TABLE object_type ADD COLUMN aim TEXT NOT NULL DEFAULT 'hero';"
    "ALTER TABLE object_type ADD COLUMN reload INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE object_type ADD COLUMN explosion INTEGER REFERENCES object_type;"
    "ALTER TABLE level ADD COLUMN camera_pushes INTEGER NOT NULL DEFAULT 1;"
    "UPDATE level SET camera_pushes = 0 WHERE camera = 'constant';" /* as in fk_upgrade_record() */
    "ALTER TABLE project ADD COLUMN sources TEXT NOT NULL DEFAULT '[]';"
    "ALTER TABLE preset ADD COLUMN files TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE project ADD COLUMN memory TEXT NOT NULL DEFAULT 'usual';"
    "ALTER TABLE project ADD COLUMN single_sided INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE project ADD COLUMN starts TEXT NOT NULL DEFAULT 'viewer';"
    "ALTER TABLE project ADD COLUMN first_level INTEGER;"
    "ALTER TABLE level ADD COLUMN has_hero INTEGER NOT NULL DEFAULT 1;"
    "ALTER TABLE object_type_parameters ADD COLUMN text TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE placement_settings ADD COLUMN text TEXT NOT NULL DEFAULT '';"
    "CREATE TABLE project_counters (owner, position, name, lasts, start, most, shown, label, digits, "
    "\"column\", y);" RULE_TABLES ("tile") RULE_TABLES ("object_type") RULE_TABLES ("level")
        RULE_TABLES ("placement");

const char *const fk_migrations[] = { to_version_2, NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (fk_migrations) == FK_FORMAT_VERSION);

gboolean
fk_check_version (gint64 version, GError **error)
{
  if (version > FK_FORMAT_VERSION)
    return fk_fail (
        error, FK_ERROR_UNSUPPORTED,
        _ ("this project is from a newer version of Firkin: its format is %lld, and this one reads "
           "up to %d. Update Firkin to open it."),
        (long long) version, FK_FORMAT_VERSION);
  return version >= 1
         || fk_fail (error, FK_ERROR_INVALID, _ ("there is no format version %lld."), (long long) version);
}

gboolean
fk_migrate (sqlite3 *database, int version, const char *const *migrations, GError **error)
{
  for (int i = version - 1; migrations[i] != NULL; i++)
    if (!fk_sql_run (database, migrations[i], error))
      return FALSE;
  return TRUE;
}

void
fk_upgrade_record (FkRecord *record, gint64 version)
{
  if (version < 2 && record->kind == FK_KIND_LEVEL && ((FkLevel *) record)->camera == FK_CAMERA_CONSTANT)
    ((FkLevel *) record)->camera_pushes = FALSE;
}
