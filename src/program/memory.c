#include "program/memory.h"

/* What fk_system_free_memory() finds, with the program's own size added, when a floppy has booted under AROS
 * or EmuTOS. docs/memory.md has the machines. */
static const FkRoom free_on_a500[] = {
  [FK_RAM_512K] = { 126000 },
  [FK_RAM_1M] = { 444000, 205000 },
  [FK_RAM_2M] = { 968000, 729000 },
};
static const FkRoom free_on_a1200 = { 1699000 };
static const FkRoom free_on_atari[] = {
  [FK_RAM_512K] = { 399000 },
  [FK_RAM_1M] = { 923000 },
  [FK_RAM_2M] = { 1972000 },
};

FkRam
fk_ram_of (const FkTarget *target, FkRam ram)
{
  /* No A1200 has less. */
  if (target->id == FK_TARGET_AGA)
    return FK_RAM_2M;
  return ram != FK_RAM_USUAL ? ram : FK_RAM_1M;
}

static FkRoom
free_memory (const FkTarget *target, FkRam ram)
{
  if (target->id == FK_TARGET_AGA)
    return free_on_a1200;
  return (fk_target_is_amiga (target) ? free_on_a500 : free_on_atari)[fk_ram_of (target, ram)];
}

/* AmigaDOS puts each hunk, whole, in other memory if it fits there. Returns whether it did not. */
static gboolean
load_segment (FkFootprint *footprint, gsize size, gboolean needs_chip)
{
  gboolean is_in_chip = needs_chip || footprint->taken.other + size > footprint->free.other;
  *(is_in_chip ? &footprint->taken.chip : &footprint->taken.other) += (guint32) size;
  return is_in_chip;
}

FkFootprint
fk_footprint (const FkTarget *target, FkRam ram, const FkLinked *player, gsize payload_size)
{
  FkFootprint footprint = { free_memory (target, ram) };
  for (FkSegmentId id = 0; id < FK_SEGMENT_PAYLOAD; id++)
    load_segment (&footprint, player->segments[id].size, id == FK_SEGMENT_CHIP);
  footprint.payload_is_in_chip = load_segment (&footprint, payload_size, FALSE);
  return footprint;
}

FkRoom
fk_footprint_room (const FkFootprint *footprint)
{
  return (FkRoom){ footprint->free.chip - MIN (footprint->taken.chip, footprint->free.chip),
                   footprint->free.other - footprint->taken.other };
}
