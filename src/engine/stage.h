/* The level that is playing: its part of the pack, loaded and ready to use. */
#pragma once

#include "engine/map.h"
#include "engine/plan.h"
#include "engine/surface.h"
#include "engine/video/machine.h"

/* What the engine is given to run with. Each level's plan fits the room. */
typedef struct {
  FkMachine *machine;
  const FkPackHead *pack;
  FkSectionsHome home;
  FkAddress chip;
  uint8_t *other;
  FkRoom room;     /* at those two */
  unsigned extras; /* that a level may take if they fit */
} FkSetup;

typedef struct {
  FkSetup setup; /* with `other` where this level has it */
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

enum { FK_LEVEL_OWN_SECTION, FK_LEVEL_TABLES, FK_LEVEL_GRAPHICS, FK_LEVEL_SECTIONS };

/* The indices of the sections that a level needs. */
void fk_level_sections (const FkPackHead *pack, uint16_t level, FkBe16 sections[FK_LEVEL_SECTIONS]);
/* If they are on disk, they must be unpacked into these rooms before the level is loaded. */
void fk_level_rooms (const FkSetup *setup, uint16_t level, uint8_t *rooms[FK_LEVEL_SECTIONS]);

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
