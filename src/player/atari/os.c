/* Memory and messages. TOS gives a program all the free memory when it starts, so none is asked for. */
#include "player/atari/hardware.h"
#include "player/system.h"

enum { COLOUR_MONITOR = 0x80, READING_TIME = 1000000 };
enum { STACK_SIZE = 4096 }; /* it starts at the top of memory */

#define MFP_INPUTS 0xfffffa01
#define SHOT_NUMBER 0x3f0 /* an unused vector, which an emulator can watch */

const int fk_system_failure = 1;
const uint32_t *fk_atari_basepage;

void
fk_system_open (void)
{
  FK_LONG_AT (SHOT_NUMBER) = 0;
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

static uint32_t
start_of_free_memory (void)
{
  uint32_t end = fk_atari_basepage[FK_BASEPAGE_BSS] + fk_atari_basepage[FK_BASEPAGE_BSS_SIZE];
  return (end + FK_CHIP_ALIGNMENT - 1) & -(uint32_t) FK_CHIP_ALIGNMENT;
}

FkRoom
fk_system_free_memory (void)
{
  uint32_t top = fk_atari_basepage[FK_BASEPAGE_TOP_OF_MEMORY] - STACK_SIZE;
  return (FkRoom){ .chip = top > start_of_free_memory () ? top - start_of_free_memory () : 0 };
}

bool
fk_system_allocate (FkSetup *setup)
{
  setup->chip = start_of_free_memory ();
  return true;
}

void
fk_system_announce_shot (const char *name, uint32_t number)
{
  FK_LONG_AT (SHOT_NUMBER) = number;
}
