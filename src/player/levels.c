#include "player/levels.h"

#include "engine/tally.h"
#include "player/level-files.h"
#include "player/message.h"
#include "player/system.h"

static uint32_t
larger (uint32_t a, uint32_t b)
{
  return a > b ? a : b;
}

/* Enough for any level, so that none can fail later, and for the extras that there is room for. */
static FkRoom
needs_of (const FkSetup *setup, FkRoom free)
{
  FkRoom most = { 0 };
  for (uint16_t level = 0; level < (uint16_t) fk_u32 (setup->pack->levels.count); level++) {
    FkPlan plan;
    fk_plan_within (&plan, setup->pack, level, setup->home, setup->extras, free);
    fk_plan_spend_rest (&plan, setup->pack, level, setup->home, free);
    FkRoom needs = fk_plan_needs (&plan, free);
    most = (FkRoom){ larger (most.chip, needs.chip), larger (most.other, needs.other) };
  }
  return most;
}

static void
complain_of_memory (uint32_t shortfall)
{
  char line[FK_TALLY_TEXT_SIZE];
  char *at = fk_write_figure (line, "Not enough memory. This needs ", shortfall / 1024 + 1);
  /* Byte by byte, since the compiler would copy longs, and `at` may be odd. */
  for (const char *rest = " KB more."; (*at++ = *rest) != '\0'; rest++)
    continue;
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

  setup->pack = pack;
  setup->extras = FK_ALL_EXTRAS;
  if (fk_u32 (payload->places) != 0)
    setup->home = FK_SECTIONS_ON_DISK;
  else
    setup->home = fk_system_reaches (pack) ? FK_SECTIONS_IN_CHIP : FK_SECTIONS_IN_MEMORY;

  FkRoom free = fk_system_free_memory ();
  setup->room = needs_of (setup, free);
  if (setup->room.chip <= free.chip && fk_system_allocate (setup))
    return true;
  complain_of_memory (larger (setup->room.chip, free.chip) - free.chip);
  return false;
}

static bool
read_level (FkEngine *engine, uint16_t level)
{
  char path[FK_LONGEST_OWN_PATH + 1];
  const char *const lines[] = {
    "This file is missing or damaged:", path, "", "Put in the disk, then press fire or",
    "any key. Esc leaves the game.",    NULL,
  };
  for (bool is_retry = false; !fk_level_files_read (&engine->setup, level, path, is_retry); is_retry = true)
    if (!fk_message_ask (engine->screen.buffers, engine->setup.chip, lines))
      return false;
  return true;
}

bool
fk_levels_load (FkEngine *engine, uint16_t level)
{
  if (engine->setup.home == FK_SECTIONS_ON_DISK && !read_level (engine, level))
    return false;
  fk_engine_load_level (engine, level);
  return true;
}
