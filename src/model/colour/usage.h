/* How much of each palette index a level can show. */
#pragma once

#include "model/colour/stacks.h"

typedef struct {
  guint64
      tiles[FK_MAX_COLOURS]; /* pixels over the whole map, the backdrop's included unless there is a back */
  guint64 back[FK_MAX_COLOURS];    /* the same for the back playfield, without the backdrop's */
  guint64 sprites[FK_MAX_COLOURS]; /* pixels of every frame, for each object */
} FkUsage;

/* Pixels that a layer above always hides are not counted. The game art that the level lists counts once. */
void fk_usage_count (FkDocument *document, const FkStacks *stacks, FkUsage *usage);
/* Adds each of the document's tiles once, over the level's backdrop. */
void fk_usage_add_every_tile (FkDocument *document, const FkLevel *level, FkUsage *usage);

/* The parts of that count. `counts` has one for each index. */
void fk_usage_add_stack (FkDocument *document, const FkStacks *stacks, guint number, guint64 *counts);
void fk_usage_add_game_tile (FkDocument *document, const FkStacks *stacks, const FkGameTile *tile,
                             guint64 *counts);
void fk_usage_add_sprite (const FkSprite *sprite, guint64 n_objects, guint64 *counts);
