/* One edit of the map, its levels, layers or objects, with arguments that often lie out of bounds. */
#pragma once

#include "model/paint/piece.h"

/* It may be refused, or change nothing. */
void fk_random_map_edit (FkDocument *document, GRand *random);
/* Copied, cut or a prefab's; NULL if that held nothing. */
FkPiece *fk_random_piece (FkDocument *document, GRand *random);
/* Pastes it, or makes a prefab of it. */
void fk_random_paste (FkDocument *document, const FkPiece *piece, GRand *random);
