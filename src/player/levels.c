#include "player/levels.h"

#include "engine/tally.h"
#include "player/system.h"

static uint32_t
larger (uint32_t a, uint32_t b)
{
  return a > b ? a : b;
}

/* Enough for any level, so that none can fail later. */
static FkMemoryNeeds
needs_of (const FkPackHead *pack)
{
  FkMemoryNeeds needs = { 0 };
  for (uint16_t level = 0; level < (uint16_t) fk_u32 (pack->levels.count); level++) {
    FkPlan plan;
    fk_plan (&plan, pack, level, fk_system_reaches (pack), 0);
    needs.least_chip = larger (needs.least_chip, plan.chip_size);
    fk_plan (&plan, pack, level, fk_system_reaches (pack), UINT32_MAX);
    needs.wanted_chip = larger (needs.wanted_chip, plan.chip_size);
    needs.other = larger (needs.other, plan.other_size);
  }
  return needs;
}

static void
complain_of_memory (const FkMemoryNeeds *needs)
{
  char line[FK_TALLY_TEXT_SIZE];
  char *at = fk_write_figure (line, "Not enough memory. This needs ", (needs->least_chip + 1023) / 1024);
  at = fk_write_figure (at, " KB free for graphics and ", (needs->other + 1023) / 1024);
  __builtin_memcpy (at, " KB more.", sizeof " KB more.");
  fk_system_complain (line);
}

bool
fk_levels_prepare (FkSetup *setup)
{
  const FkPayload *payload = fk_system_payload ();
  const FkPackHead *pack = (const void *) ((const uint8_t *) payload + fk_u32 (payload->pack));
  const char *refusal = fk_system_refusal (pack);
  if (refusal != NULL) {
    fk_system_complain (refusal);
    return false;
  }

  FkMemoryNeeds needs = needs_of (pack);
  setup->pack = pack;
  setup->pack_address = fk_system_reaches (pack) ? (FkAddress) pack : 0;
  if (!fk_system_allocate (&needs, setup)) {
    complain_of_memory (&needs);
    return false;
  }
  return true;
}

void
fk_levels_load (FkEngine *engine, uint16_t level)
{
  fk_engine_load_level (engine, level);
}
