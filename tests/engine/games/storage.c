/* Reports where its chip data lies, and reads files of its own before and after it takes the machine over. */
#include "engine/storage.h"

#include "link.h"
#include "player/levels.h"
#include "player/queue.h"
#include "player/system.h"

static uint8_t buffer[40000];
static volatile FK_CHIP_DATA uint16_t sample[] = { 0x1234, 0x5678 };
static const volatile void *volatile FK_CHIP_DATA pointers[] = { sample, buffer };

static void
report_file (const char *name, uint32_t size)
{
  __builtin_memset (buffer, 0, sizeof buffer);
  int32_t count = fk_file_read (name, buffer + 1, size);
  uint32_t sum = 0;
  for (uint32_t i = 0; i < sizeof buffer; i++)
    sum += buffer[i];
  LINK_REPORT ('F', (uint32_t) count, sum);
}

static void
report_files (void)
{
  report_file ("tune.mod", sizeof buffer - 1);
  report_file ("tune.mod", 7);
  report_file ("sounds/bang", 100);
  report_file ("empty", 100);
  report_file ("missing", 100);
}

int
main (void)
{
  LINK_REPORT ('C', (uint32_t) sample, (uint32_t) buffer, sample[1],
               pointers[0] == sample && pointers[1] == buffer);
  report_files ();

  FkSetup setup = { 0 };
  fk_system_open ();
  if (fk_levels_prepare (&setup)) {
    fk_system_take_over ();
    report_files ();
    fk_queue_wait_blanks (2);
    fk_system_give_back ();
  }
  fk_system_close ();
  LINK_REPORT ('E', 0);
  return 0;
}
