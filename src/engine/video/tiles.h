/* Which pixels each tile code shows just now. Animation and wireframe both work by changing this one
 * table, so the code that draws cells knows of neither. */
#pragma once

#include "engine/stage.h"

typedef struct {
  uint32_t due;        /* the tick of the next step */
  uint32_t changed_at; /* the tick at which `code` last changed */
  uint16_t step, code;
} FkClock;

typedef struct {
  const FkStage *stage;
  FkAddress *addresses; /* by code */
  FkClock *clocks;      /* by animation */
  uint16_t n_clocks;
  uint32_t due, changed_at; /* the earliest and the latest of the clocks' */
  bool wireframe;
} FkTiles;

void fk_tiles_start (FkTiles *tiles, const FkStage *stage, uint32_t tick);
void fk_tiles_show_wireframe (FkTiles *tiles, bool wireframe);
void fk_tiles_advance (FkTiles *tiles, uint32_t tick);

/* NULL for a still tile. */
FK_INLINE const FkClock *
fk_tiles_clock (const FkTiles *tiles, FkBe16 code)
{
  uint16_t animation = fk_u16 (tiles->stage->ground.tiles[fk_u16 (code)].animation);
  return animation != FK_NONE ? &tiles->clocks[animation] : NULL;
}
