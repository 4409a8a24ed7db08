/* The two loops that every running object goes through. loops.S has them for the 68000 and loops.c for the
 * desktop; the emulator tests hold the two equal. Each is given its first slot. */
#pragma once

#include "engine/video/amiga/restorer.h"
#include "engine/world/slot.h"

FK_INLINE void
fk_slot_tick (FkWorld *world, const FkPlots *plots, FkSlot *slot)
{
  fk_probe_count (FK_WORK_OBJECT_TICK, 1);
  fk_actor_tick (&slot->actor, plots);
  if (slot->behave != NULL)
    slot->behave (world, &slot->object);
  if (slot->object.age < UINT16_MAX)
    slot->object.age++;
}

void fk_slots_tick (FkWorld *world, const FkPlots *plots, FkSlot *slot, const FkSlot *end,
                    FkRestorer *restorer);
void fk_slots_list (FkSlot *slot, FkPlots *plots);
