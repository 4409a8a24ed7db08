#include "engine/stage.h"

#include "engine/lz4.h"

static const uint8_t *
stored_bytes (const FkPackHead *pack, const FkPackSection *section)
{
  return (const uint8_t *) pack + fk_u32 (section->offset);
}

static uint8_t *
copy_section (const FkPackHead *pack, const FkPackSection *section, uint8_t *room)
{
  if (fk_section_is_compressed (section))
    fk_lz4_unpack (stored_bytes (pack, section), fk_u32 (section->stored_size), room);
  else
    __builtin_memcpy (room, stored_bytes (pack, section), fk_u32 (section->size));
  return room;
}

static const uint8_t *
load_tables (const FkStage *stage)
{
  const FkSetup *setup = &stage->setup;
  const FkPackSection *section = fk_pack_section (setup->pack, stage->bank->section);
  return fk_section_is_compressed (section)
             ? copy_section (setup->pack, section, setup->other + stage->plan.bank_data)
             : stored_bytes (setup->pack, section);
}

static FkAddress
load_graphics (const FkStage *stage)
{
  const FkSetup *setup = &stage->setup;
  const FkPackSection *section = fk_pack_section (setup->pack, stage->bank->graphics);
  FkAddress room = setup->chip + stage->plan.graphics;

  if (setup->pack_address != 0 && !fk_section_is_compressed (section))
    return setup->pack_address + fk_u32 (section->offset);
  copy_section (setup->pack, section, fk_stage_memory (stage, room));
  return room;
}

void
fk_stage_load (FkStage *stage, const FkSetup *setup, uint16_t level)
{
  stage->setup = *setup;
  fk_plan (&stage->plan, setup->pack, level, setup->pack_address != 0, setup->chip_size);
  stage->level = fk_pack_level (setup->pack, level);
  stage->bank = fk_pack_bank (setup->pack, stage->level->bank);
  stage->level_data = copy_section (setup->pack, fk_pack_section (setup->pack, stage->level->section),
                                    setup->other + stage->plan.level_data);
  stage->bank_data = load_tables (stage);
  stage->graphics = load_graphics (stage);
  stage->ground = (FkGround){
    FK_LEVEL_TABLE (stage, map),  FK_BANK_TABLE (stage, tiles),  FK_BANK_TABLE (stage, shapes),
    fk_u16 (stage->level->width), fk_u16 (stage->level->height), fk_u16 (stage->level->stride),
  };
}
