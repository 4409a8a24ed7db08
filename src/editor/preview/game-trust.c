#include "editor/preview/game-trust.h"

#include "editor/settings.h"

#define GROUP "trusted-games"

/* From a project to its game. */
static GHashTable *
named_games (void)
{
  static GHashTable *games;
  if (games == NULL)
    games = g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, g_object_unref);
  return games;
}

/* A key file's keys cannot hold every character. */
static char *
key_of (GFile *project)
{
  g_autofree char *uri = g_file_get_uri (project);
  return g_uri_escape_string (uri, "/:", FALSE);
}

static GFile *
find_trusted (GFile *project)
{
  g_autofree char *key = key_of (project);
  g_autofree char *uri = g_key_file_get_string (fk_settings (), GROUP, key, NULL);
  return uri != NULL ? g_file_new_for_uri (uri) : NULL;
}

void
fk_game_name (GFile *project, GFile *game)
{
  if (game != NULL) {
    g_hash_table_insert (named_games (), g_object_ref (project), g_object_ref (game));
  } else {
    g_hash_table_remove (named_games (), project);
    fk_game_trust (project, NULL);
  }
}

GFile *
fk_game_find (GFile *project)
{
  GFile *named = g_hash_table_lookup (named_games (), project);
  return named != NULL ? g_object_ref (named) : find_trusted (project);
}

gboolean
fk_game_is_trusted (GFile *project, GFile *game)
{
  g_autoptr (GFile) trusted = find_trusted (project);
  return trusted != NULL && g_file_equal (trusted, game);
}

void
fk_game_trust (GFile *project, GFile *game)
{
  g_autofree char *key = key_of (project);
  g_autofree char *uri = game != NULL ? g_file_get_uri (game) : NULL;
  if (uri != NULL)
    g_key_file_set_string (fk_settings (), GROUP, key, uri);
  else
    g_key_file_remove_key (fk_settings (), GROUP, key, NULL);
  fk_settings_save ();
}
