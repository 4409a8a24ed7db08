/* The seam between the engine and the hardware. The same code computes the same register values
 * everywhere: on the 68000 they land in the chips, and on the desktop in the preview's model of them. */
#pragma once

#include "engine/probe.h"
#include "engine/video/amiga/chips.h"
#include "engine/video/atari/chips.h"

/* Where the video chips and the blitter see something. */
typedef uint32_t FkAddress;

typedef struct FkMachine FkMachine;
struct FkMachine {
  void (*enter_phase) (FkMachine *machine, FkPhase phase); /* or NULL */
#ifndef __m68k__
  uint8_t *memory;
  FkAmigaBlitter amiga_blitter;
  FkAtariBlitter atari_blitter;
  void (*run_blitter) (FkMachine *machine);
#endif
};

#ifdef __m68k__

FK_INLINE void *
fk_memory_at (const FkMachine *machine, FkAddress address)
{
  return (void *) address;
}

FK_INLINE volatile FkAmigaBlitter *
fk_amiga_blitter (FkMachine *machine)
{
  return &FK_AMIGA_REGISTER (FkAmigaBlitter, FK_BLTCON0);
}

/* The blitter has priority over the CPU only while that waits for it. */
FK_INLINE void
fk_amiga_blitter_wait (FkMachine *machine)
{
  /* The first Agnus can report the blitter idle to the first access after a start, so this comes first. */
  FK_AMIGA_REGISTER (uint16_t, FK_DMACON) = FK_DMA_SET | FK_DMA_BLITTER_PRIORITY;
  while (FK_AMIGA_REGISTER (uint16_t, FK_DMACONR) & FK_DMA_BLITTER_BUSY)
    continue;
  FK_AMIGA_REGISTER (uint16_t, FK_DMACON) = FK_DMA_BLITTER_PRIORITY;
  __asm__ volatile("" ::: "memory");
}

FK_INLINE bool
fk_amiga_blitter_is_busy (FkMachine *machine)
{
  return (FK_AMIGA_REGISTER (uint16_t, FK_DMACONR) & FK_DMA_BLITTER_BUSY) != 0;
}

FK_INLINE void
fk_amiga_blitter_start (FkMachine *machine, uint16_t size)
{
  fk_amiga_blitter (machine)->size = size;
}

FK_INLINE volatile FkAtariBlitter *
fk_atari_blitter (FkMachine *machine)
{
  return (volatile FkAtariBlitter *) FK_ATARI_BLITTER_ADDRESS;
}

/* The blitter keeps the bus until it is done, but the 68000 may first run one more instruction. */
FK_INLINE void
fk_atari_blitter_run (FkMachine *machine, uint16_t lines)
{
  fk_atari_blitter (machine)->lines = lines;
  fk_atari_blitter (machine)->control = FK_ATARI_BLIT_BUSY | FK_ATARI_BLIT_HOG;
  __asm__ volatile("nop" ::: "memory");
}

#else

FK_INLINE void *
fk_memory_at (const FkMachine *machine, FkAddress address)
{
  return machine->memory + address;
}

FK_INLINE volatile FkAmigaBlitter *
fk_amiga_blitter (FkMachine *machine)
{
  return &machine->amiga_blitter;
}

FK_INLINE void
fk_amiga_blitter_wait (FkMachine *machine)
{
}

FK_INLINE bool
fk_amiga_blitter_is_busy (FkMachine *machine)
{
  return false;
}

FK_INLINE void
fk_amiga_blitter_start (FkMachine *machine, uint16_t size)
{
  machine->amiga_blitter.size = size;
  machine->run_blitter (machine);
}

FK_INLINE volatile FkAtariBlitter *
fk_atari_blitter (FkMachine *machine)
{
  return &machine->atari_blitter;
}

FK_INLINE void
fk_atari_blitter_run (FkMachine *machine, uint16_t lines)
{
  machine->atari_blitter.lines = lines;
  machine->run_blitter (machine);
}

#endif

FK_INLINE FkAddress
fk_address_of (const FkMachine *machine, const void *memory)
{
  return (FkAddress) ((uintptr_t) memory - (uintptr_t) fk_memory_at (machine, 0));
}
