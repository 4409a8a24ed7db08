/* Game art: the sprites and tiles that only a game brings into a level.
 *
 * What the level lists counts as if it were placed. Unlisted art is what a game is likely to ask for all the
 * same. It comes with the level unless that is `listed_only`, but takes only the colours that are left. A
 * level without a hero has no unlisted sprites. */
#pragma once

#include "model/document.h"

/* These return FkSprite, each once. */

/* Its `game_sprites`, and those of its `game_types`, of what its rules spawn, and of shots and explosions. */
GPtrArray *fk_level_listed_sprites (FkDocument *document, const FkLevel *level);
/* Those of the types that it places or that no level does, and those that no level's objects show. */
GPtrArray *fk_level_unlisted_sprites (FkDocument *document, const FkLevel *level);

/* Each FkTile that a parameter names: of the level's placements, or of any type, which a game may spawn. */
GPtrArray *fk_level_parameter_tiles (FkDocument *document, const FkLevel *level);

enum { FK_GAME_TILE_LAYERS = 2 };

/* From the bottom up; the lower may be empty. */
void fk_game_tile_cells (const FkGameTile *tile, FkCell cells[FK_GAME_TILE_LAYERS]);
/* Its own name, or else its tile's, or else its tile's id. */
char *fk_game_tile_name (FkDocument *document, const FkGameTile *tile);

/* Of a level that is in no document yet. */
void fk_level_clear_game_art (FkLevel *level);
