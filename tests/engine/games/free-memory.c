/* Reports the memory that the player would find. */
#include "link.h"
#include "player/system.h"

int
main (void)
{
  fk_system_open ();
  FkRoom free = fk_system_free_memory ();
  LINK_REPORT ('M', free.chip, free.other);
  fk_system_close ();
  return 0;
}
