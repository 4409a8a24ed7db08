#include "host/stamp.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/report.h"
#include "config.h"

enum { MARK, VERSION, TARGET, FIRST_SYMBOL };

static GMatchInfo *
match (const char *pattern, GBytes *bytes)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  GMatchInfo *found = NULL;
  g_regex_match_full (regex, size > 0 ? data : "", (gssize) size, 0, 0, &found, NULL);
  return found;
}

static GStrv
read_stamp (GBytes *program, GError **error)
{
  g_autoptr (GMatchInfo) found = match ("Firkin desktop game\\n[!-~]+\\n[a-z]+\\n[ -~\\n]*", program);
  if (!g_match_info_matches (found)) {
    fk_fail (
        error, FK_ERROR_INVALID,
        _ ("This is not a game's desktop build. \"make desktop\" makes one, as build/TARGET/desktop/game."));
    return NULL;
  }

  g_autofree char *text = g_match_info_fetch (found, 0);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  if (g_str_equal (lines[VERSION], FK_VERSION))
    return g_steal_pointer (&lines);
  fk_fail (error, FK_ERROR_UNSUPPORTED,
           _ ("The game was built with the kit of Firkin %s, and this is Firkin %s. Build it again."),
           lines[VERSION], FK_VERSION);
  return NULL;
}

gboolean
fk_stamp_check_version (GBytes *program, GError **error)
{
  g_auto (GStrv) lines = read_stamp (program, error);
  return lines != NULL;
}

/* From each name to its value. */
static GHashTable *
read_symbols (GBytes *header)
{
  GHashTable *values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GMatchInfo) found = match ("^#define (\\w+) +(\\S+)", header);
  for (; g_match_info_matches (found); g_match_info_next (found, NULL))
    g_hash_table_insert (values, g_match_info_fetch (found, 1), g_match_info_fetch (found, 2));
  return values;
}

static gboolean
check_symbol (const char *line, GHashTable *values, GError **error)
{
  g_autofree char *name = g_strndup (line, strcspn (line, " "));
  const char *built = line + MIN (strlen (name) + 1, strlen (line));
  const char *value = g_hash_table_lookup (values, name);
  if (value == NULL)
    return fk_fail (
        error, FK_ERROR_CHANGED,
        _ ("The game uses %s, which these levels do not have. Save the project, and build the game "
           "again from it."),
        name);
  return g_str_equal (value, built)
         || fk_fail (
             error, FK_ERROR_CHANGED,
             _ ("The game was built when %s was %s, and now it is %s. Save the project, and build the "
                "game again."),
             name, built, value);
}

gboolean
fk_stamp_check (GBytes *program, const FkTarget *target, GBytes *symbols, GError **error)
{
  g_auto (GStrv) lines = read_stamp (program, error);
  if (lines == NULL)
    return FALSE;
  if (!g_str_equal (lines[TARGET], target->name))
    return fk_fail (
        error, FK_ERROR_UNSUPPORTED,
        _ ("The game was built for the target %s, and the levels are for %s. Change the target, or "
           "use the game that \"make desktop TARGET=%s\" builds."),
        lines[TARGET], target->name, target->name);

  g_autoptr (GHashTable) values = read_symbols (symbols);
  for (GStrv line = lines + FIRST_SYMBOL; *line != NULL; line++)
    if (!check_symbol (*line, values, error))
      return FALSE;
  return TRUE;
}
