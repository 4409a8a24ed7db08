#include "engine/video/tiles.h"

#include "engine/video/wireframe.h"

static FkAddress
art_of (const FkStage *stage, uint16_t code)
{
  return stage->graphics + fk_multiply (code, stage->plan.geometry.tile_bytes);
}

static void
fill_addresses (FkTiles *tiles)
{
  const FkStage *stage = tiles->stage;
  FkAddress wire_tiles = stage->setup.chip + stage->plan.wire_tiles;
  uint16_t n_tiles = (uint16_t) fk_u32 (stage->bank->tiles.count);

  for (uint16_t code = 0; code < n_tiles; code++) {
    const FkClock *clock = fk_tiles_clock (tiles, fk_be16 (code));
    uint16_t shape = fk_u16 (stage->ground.tiles[code].shape);
    tiles->addresses[code] = tiles->wireframe
                                 ? wire_tiles + fk_multiply (shape, stage->plan.geometry.tile_bytes)
                                 : art_of (stage, clock != NULL ? clock->code : code);
  }
}

static void
run_clock (FkTiles *tiles, FkClock *clock, const FkPackAnimation *animation, uint32_t tick)
{
  const FkPackStep *steps =
      (const FkPackStep *) FK_BANK_TABLE (tiles->stage, steps) + fk_u32 (animation->first_step);
  fk_probe_count (FK_WORK_ANIMATION_STEP, 1);
  while (clock->due <= tick) {
    if (++clock->step == fk_u16 (animation->n_steps))
      clock->step = 0;
    clock->due += fk_u16 (steps[clock->step].ticks);
  }

  uint16_t code = fk_u16 (steps[clock->step].code);
  if (code == clock->code)
    return;
  clock->code = code;
  if (!tiles->wireframe) {
    clock->changed_at = tiles->changed_at = tick;
    tiles->addresses[fk_u16 (animation->code)] = art_of (tiles->stage, code);
  }
}

void
fk_tiles_advance (FkTiles *tiles, uint32_t tick)
{
  if (tick < tiles->due)
    return;

  const FkPackAnimation *animation = FK_BANK_TABLE (tiles->stage, animations);
  FkClock *clock = tiles->clocks;
  uint32_t due = UINT32_MAX;
  fk_probe_count (FK_WORK_ANIMATION, tiles->n_clocks);
  for (uint16_t left = tiles->n_clocks; left > 0; left--, clock++, animation++) {
    if (clock->due <= tick)
      run_clock (tiles, clock, animation, tick);
    if (clock->due < due)
      due = clock->due;
  }
  tiles->due = due;
}

void
fk_tiles_start (FkTiles *tiles, const FkStage *stage, uint32_t tick)
{
  *tiles = (FkTiles){
    .stage = stage,
    .addresses = (void *) (stage->setup.other + stage->plan.tile_addresses),
    .clocks = (void *) (stage->setup.other + stage->plan.clocks),
    .n_clocks = (uint16_t) fk_u32 (stage->bank->animations.count),
  };

  /* Each clock is set to the very end of its previous period, and catches up from there. */
  const FkPackAnimation *animation = FK_BANK_TABLE (stage, animations);
  for (uint16_t i = 0; i < tiles->n_clocks; i++, animation++)
    tiles->clocks[i] = (FkClock){ .due = tick - fk_remainder (tick, fk_u32 (animation->period)),
                                  .step = (uint16_t) (fk_u16 (animation->n_steps) - 1),
                                  .code = fk_u16 (animation->code) };
  fk_wireframe_draw_tiles (stage, fk_stage_memory (stage, stage->setup.chip + stage->plan.wire_tiles));
  fill_addresses (tiles);
  fk_tiles_advance (tiles, tick);
  if (!fk_stage_has (stage, FK_LEVEL_ANIMATED))
    tiles->due = UINT32_MAX;
}

void
fk_tiles_show_wireframe (FkTiles *tiles, bool wireframe)
{
  tiles->wireframe = wireframe;
  fill_addresses (tiles);
}
