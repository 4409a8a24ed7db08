/* A level's cells, with the tables that say what each tile code is. */
#pragma once

#include "engine/format.h"

typedef struct {
  FkBe16 *map; /* a copy, made afresh each time the level is entered */
  const FkPackTile *tiles;
  const FkPackShape *shapes;
  uint16_t width, height, stride; /* in cells */
} FkGround;

FK_INLINE FkBe16 *
fk_ground_cell (const FkGround *ground, uint16_t column, uint16_t row)
{
  return ground->map + fk_multiply (row, ground->stride) + column;
}
