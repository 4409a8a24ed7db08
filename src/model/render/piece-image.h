/* A piece as a picture in its own colours, for the canvas or a thumbnail. */
#pragma once

#include "model/paint/piece.h"

/* `area` is in the piece's pixels, and each pixel of the result stands for `shrink` of them each way, so it
 * is area.width / shrink wide, rounded up. Pixels are premultiplied 0xAARRGGBB words, as GDK_MEMORY_DEFAULT
 * and cairo have them, and clear where the piece has nothing. */
GBytes *fk_piece_render (const FkPiece *piece, FkArea area, int shrink, FkPoint *size);
/* All of it, shrunk by the least whole factor that makes it fit a square of `side` pixels. */
GBytes *fk_piece_thumbnail (const FkPiece *piece, int side, FkPoint *size);
