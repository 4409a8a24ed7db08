/* A map's pixels in square blocks, so that the little of a vast level that is explored takes little memory,
 * and what lies near in the level does so in memory too. */
#pragma once

#include "engine/map.h"
#include "model/picture.h"

enum {
  FK_BLOCK_SHIFT = 7,
  FK_BLOCK_SIZE = 1 << FK_BLOCK_SHIFT,
  FK_BLOCK_MARGIN = 4 * FK_BLOCK_SIZE, /* round the map; what is further out counts as on its edge */
};

typedef struct {
  int columns, rows;
} FkBlocks;

static inline FkBlocks
fk_blocks_of (const FkGround *ground)
{
  return (FkBlocks){ (ground->width * FK_TILE_SIZE + 2 * FK_BLOCK_MARGIN) / FK_BLOCK_SIZE + 1,
                     (ground->height * FK_TILE_SIZE + 2 * FK_BLOCK_MARGIN) / FK_BLOCK_SIZE + 1 };
}

static inline gsize
fk_blocks_count (FkBlocks self)
{
  return (gsize) self.columns * (gsize) self.rows;
}

/* A map pixel, counted from the first block's top left instead. */
static inline FkPoint
fk_blocks_place (FkBlocks self, int x, int y)
{
  return (FkPoint){ CLAMP (x + FK_BLOCK_MARGIN, 0, self.columns * FK_BLOCK_SIZE - 1),
                    CLAMP (y + FK_BLOCK_MARGIN, 0, self.rows * FK_BLOCK_SIZE - 1) };
}

static inline int
fk_blocks_index (FkBlocks self, FkPoint place)
{
  return (place.y >> FK_BLOCK_SHIFT) * self.columns + (place.x >> FK_BLOCK_SHIFT);
}
