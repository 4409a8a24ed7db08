/* How map-fixed gradients go along with a part of a level. A gradient colours whole lines, so it can follow
 * only a part that is as wide as the level, or one that has its colour to itself, as a pool of lava may. */
#pragma once

#include "model/paint/mapping.h"
#include "model/paint/piece.h"

/* Before the scope's cells move. `level` is a copy, as are `prefab` and `level` below. */
void fk_gradients_move (const FkScope *scope, const FkMapping *mapping, FkLevel *level);
void fk_gradients_copy (const FkScope *scope, FkPrefab *prefab);
/* Before the piece's cells are painted, with their top at `row`. */
void fk_gradients_paste (const FkPiece *piece, FkTransfer *transfer, FkDocument *document, FkLevel *level,
                         int row);
