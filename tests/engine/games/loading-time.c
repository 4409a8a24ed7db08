/* Reports how many vertical blanks it takes to read and unpack the first level, the fifth, and that again. */
#include "engine/host.h"
#include "link.h"
#include "player/level-files.h"
#include "player/levels.h"
#include "player/queue.h"
#include "player/system.h"

enum { MOTOR_TIME = 250 };

static volatile uint32_t blanks;

static void
count_blank (void)
{
  blanks++;
}

static uint32_t
time_level (const FkSetup *setup, uint16_t level)
{
  char path[FK_LONGEST_OWN_PATH + 1];
  fk_queue_wait_blanks (MOTOR_TIME);
  blanks = 0;
  return fk_level_files_read (setup, level, path, false) ? blanks : 0;
}

int
main (void)
{
  static FkMachine machine;
  FkSetup setup = { .machine = &machine };
  fk_system_open ();
  if (fk_levels_prepare (&setup)) {
    fk_on_vertical_blank (count_blank);
    fk_system_take_over ();
    fk_system_show_nothing ();
    fk_system_set_standard (false);
    uint32_t first = time_level (&setup, 0);
    uint32_t fifth = time_level (&setup, 4);
    uint32_t again = time_level (&setup, 4);
    fk_system_give_back ();
    LINK_REPORT ('T', first, fifth, again);
  }
  fk_system_close ();
  return 0;
}
