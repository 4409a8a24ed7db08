/* What a machine has free, and what is left of that once its system has loaded a program. */
#pragma once

#include "engine/plan.h"
#include "model/records/project.h"
#include "model/target.h"
#include "program/elf.h"

/* The size that the setting comes to on this target: never FK_RAM_USUAL. */
FkRam fk_ram_of (const FkTarget *target, FkRam ram);

static inline guint
fk_ram_kilobytes (FkRam size)
{
  return 512U << (size - FK_RAM_512K);
}

typedef struct {
  FkRoom free;  /* for a program that is booted from a floppy */
  FkRoom taken; /* by the program itself, which may be more */
  gboolean payload_is_in_chip;
} FkFootprint;

FkFootprint fk_footprint (const FkTarget *target, FkRam ram, const FkLinked *player, gsize payload_size);
/* What is left for a level's plan. */
FkRoom fk_footprint_room (const FkFootprint *footprint);
