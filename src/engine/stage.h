/* The level that is playing: its part of the pack, loaded and ready to use. */
#pragma once

#include "engine/map.h"
#include "engine/plan.h"
#include "engine/surface.h"
#include "engine/video/machine.h"

/* What the engine is given to run with. Both blocks are at least as large as fk_plan() says. */
typedef struct {
  FkMachine *machine;
  const FkPackHead *pack;
  FkAddress pack_address; /* if the video hardware reaches the pack, or else 0 */
  FkAddress chip;
  uint32_t chip_size;
  uint8_t *other;
} FkSetup;

typedef struct {
  FkSetup setup;
  FkPlan plan;
  const FkPackLevel *level;
  const FkPackBank *bank;
  uint8_t *level_data; /* a copy, since a game may change the map */
  const uint8_t *bank_data;
  FkAddress graphics;
  FkGround ground;
} FkStage;

#define FK_LEVEL_TABLE(stage, table) ((void *) ((stage)->level_data + fk_u32 ((stage)->level->table.offset)))
#define FK_BANK_TABLE(stage, table) fk_table_in ((stage)->bank_data, &(stage)->bank->table)

void fk_stage_load (FkStage *stage, const FkSetup *setup, uint16_t level);

FK_INLINE bool
fk_stage_has (const FkStage *stage, uint16_t level_flag)
{
  return fk_level_has (stage->level, level_flag);
}

FK_INLINE void *
fk_stage_memory (const FkStage *stage, FkAddress address)
{
  return fk_memory_at (stage->setup.machine, address);
}
