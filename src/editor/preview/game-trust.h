/* Which game may run for a project. A project never says: the user names the game, and may trust it, which
 * the user's own settings keep. Both go by the project's path. */
#pragma once

#include <gio/gio.h>

/* Until the editor ends. NULL takes the game away, and the trust with it. */
void fk_game_name (GFile *project, GFile *game);
/* The one that is named, or else trusted, or else NULL. */
GFile *fk_game_find (GFile *project);

gboolean fk_game_is_trusted (GFile *project, GFile *game);
/* A project has one trusted game at most. NULL leaves it none. */
void fk_game_trust (GFile *project, GFile *game);
