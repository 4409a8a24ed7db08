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

#ifdef IS_AMIGA

/* The engine counts on the blitter being set to copy, whatever the system has done with it meanwhile. */
static void
report_blit_after_lending (void)
{
  static volatile FK_CHIP_DATA uint16_t copy[2];
  volatile FkAmigaBlitter *blitter = fk_amiga_blitter (NULL);
  fk_system_lend ();
  blitter->control = blitter->edge_masks = 0;
  fk_system_reclaim ();
  blitter->a = (uint32_t) sample;
  blitter->d = (uint32_t) copy;
  fk_amiga_blitter_start (NULL, 1 << 6 | 2);
  fk_amiga_blitter_wait (NULL);
  LINK_REPORT ('B', copy[0], copy[1]);
}

#endif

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
#ifdef IS_AMIGA
    report_blit_after_lending ();
#endif
    fk_queue_wait_blanks (2);
    fk_system_give_back ();
  }
  fk_system_close ();
  LINK_REPORT ('E', 0);
  return 0;
}
