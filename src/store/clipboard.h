/* A piece as bytes, for the clipboard: a line that says where it came from, and its project's text form. */
#pragma once

#include "model/paint/piece.h"

#define FK_PIECE_MIME_TYPE "application/x-firkin-piece"

enum { FK_MAX_PIECE_BYTES = 64 << 20 };

/* Both refuse more than FK_MAX_PIECE_BYTES. */
GBytes *fk_piece_to_bytes (const FkPiece *piece, GError **error);
FkPiece *fk_piece_from_bytes (GBytes *bytes, GError **error);
