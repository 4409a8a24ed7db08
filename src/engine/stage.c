#include "engine/stage.h"

#include "engine/lz4.h"

/* Leaves the sections' addresses as their rooms. */
static void
lay_out (FkStage *stage, const FkSetup *setup, uint16_t level)
{
  FkPlan *plan = &stage->plan;
  stage->setup = *setup;
  fk_plan_within (plan, setup->pack, level, setup->home, setup->extras, setup->room);
  fk_plan_spend_rest (plan, setup->pack, level, setup->home, setup->room);
  if (fk_plan_needs (plan, setup->room).other == 0)
    stage->setup.other = fk_stage_memory (stage, setup->chip + plan->chip.size);

  stage->level = fk_pack_level (setup->pack, level);
  stage->bank = fk_pack_bank (setup->pack, stage->level->bank);
  stage->level_data = stage->setup.other + plan->level_data;
  stage->bank_data = stage->setup.other + plan->bank_data;
  stage->graphics = setup->chip + plan->graphics;
}

void
fk_level_sections (const FkPackHead *pack, uint16_t index, FkBe16 sections[FK_LEVEL_SECTIONS])
{
  const FkPackLevel *level = fk_pack_level (pack, index);
  const FkPackBank *bank = fk_pack_bank (pack, level->bank);
  sections[FK_LEVEL_OWN_SECTION] = level->section;
  sections[FK_LEVEL_TABLES] = bank->section;
  sections[FK_LEVEL_GRAPHICS] = bank->graphics;
}

void
fk_level_rooms (const FkSetup *setup, uint16_t level, uint8_t *rooms[FK_LEVEL_SECTIONS])
{
  FkStage stage;
  lay_out (&stage, setup, level);
  rooms[FK_LEVEL_OWN_SECTION] = stage.level_data;
  rooms[FK_LEVEL_TABLES] = stage.setup.other + stage.plan.bank_data;
  rooms[FK_LEVEL_GRAPHICS] = fk_stage_memory (&stage, stage.graphics);
}

static const uint8_t *
stored_bytes (const FkPackHead *pack, const FkPackSection *section)
{
  return (const uint8_t *) pack + fk_u32 (section->offset);
}

static void
copy_section (const FkPackHead *pack, const FkPackSection *section, uint8_t *room)
{
  if (fk_section_is_compressed (section))
    fk_lz4_unpack (stored_bytes (pack, section), fk_u32 (section->stored_size), room);
  else
    __builtin_memcpy (room, stored_bytes (pack, section), fk_u32 (section->size));
}

static void
take_sections_from_pack (FkStage *stage)
{
  const FkPackHead *pack = stage->setup.pack;
  const FkPackSection *tables = fk_pack_section (pack, stage->bank->section);
  const FkPackSection *graphics = fk_pack_section (pack, stage->bank->graphics);

  copy_section (pack, fk_pack_section (pack, stage->level->section), stage->level_data);
  if (fk_section_is_compressed (tables))
    copy_section (pack, tables, stage->setup.other + stage->plan.bank_data);
  else
    stage->bank_data = stored_bytes (pack, tables);
  if (fk_section_is_compressed (graphics) || stage->setup.home != FK_SECTIONS_IN_CHIP)
    copy_section (pack, graphics, fk_stage_memory (stage, stage->graphics));
  else
    stage->graphics = (FkAddress) (uintptr_t) stored_bytes (pack, graphics);
}

void
fk_stage_load (FkStage *stage, const FkSetup *setup, uint16_t level)
{
  lay_out (stage, setup, level);
  if (setup->home != FK_SECTIONS_ON_DISK)
    take_sections_from_pack (stage);
  stage->ground = (FkGround){
    .map = FK_LEVEL_TABLE (stage, map),
    .tiles = FK_BANK_TABLE (stage, tiles),
    .shapes = FK_BANK_TABLE (stage, shapes),
    .width = fk_u16 (stage->level->width),
    .height = fk_u16 (stage->level->height),
    .stride = fk_u16 (stage->level->stride),
  };
}
