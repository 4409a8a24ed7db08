/* Memory and messages. TOS gives a program all the free memory when it starts, so none is asked for. */
#include "player/atari/hardware.h"
#include "player/system.h"

enum { BASEPAGE_TOP_OF_MEMORY = 1, BASEPAGE_TEXT = 2, COLOUR_MONITOR = 0x80, READING_TIME = 1000000 };

#define MFP_INPUTS 0xfffffa01
#define SHOT_NUMBER 0x3f0 /* an unused vector, which an emulator can watch */

const int fk_system_failure = 1;
const uint32_t *fk_atari_basepage;

extern const FkPayload fk_payload; /* the linker places it */

const FkPayload *
fk_system_payload (void)
{
  return &fk_payload;
}

void
fk_system_open (void)
{
  FK_LONG_AT (SHOT_NUMBER) = 0;
  if (fk_atari_basepage[BASEPAGE_TEXT] != FK_BARE_LOAD_ADDRESS)
    return;
  for (uint32_t stack = 0; stack < FK_N_BARE_STACKS; stack++)
    if (FK_BARE_STACK_BOTTOM (stack) >= (uint32_t) (&fk_payload + 1))
      __builtin_memcpy ((void *) FK_BARE_STACK_BOTTOM (stack), fk_payload.under_stacks[stack],
                        FK_BARE_STACK_USE);
}

void
fk_system_close (void)
{
  fk_system_stop_interrupts ();
}

void
fk_system_report (const char *line)
{
  fk_atari_print (line);
  fk_atari_print ("\r\n");
}

void
fk_system_complain (const char *line)
{
  fk_system_report (line);
  /* Some seconds, before the desktop wipes the screen. */
  for (volatile uint32_t waited = 0; waited < READING_TIME; waited++)
    continue;
}

const char *
fk_system_refusal (const FkPackHead *pack)
{
  if (fk_u16 (pack->target) != fk_atari_target)
    return "This program holds a pack for another machine.";
  if (!(FK_BYTE_AT (MFP_INPUTS) & COLOUR_MONITOR))
    return "This needs a colour monitor or a television.";
  return fk_atari_refusal ();
}

bool
fk_system_reaches (const FkPackHead *pack)
{
  return true;
}

bool
fk_system_allocate (const FkMemoryNeeds *needs, FkSetup *setup)
{
  uint32_t end = (uint32_t) &fk_payload + fk_u32 (fk_payload.size);
  uint32_t top = fk_atari_basepage[BASEPAGE_TOP_OF_MEMORY];
  setup->other = (uint8_t *) end;
  setup->chip = (end + needs->other + FK_CHIP_ALIGNMENT - 1) & -(uint32_t) FK_CHIP_ALIGNMENT;
  setup->chip_size = top - setup->chip;
  return setup->chip + needs->least_chip <= top;
}

void
fk_system_announce_shot (const char *name, uint32_t number)
{
  FK_LONG_AT (SHOT_NUMBER) = number;
}
