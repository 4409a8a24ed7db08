#include "engine/firkin.h"

int
main (void)
{
  static const FkGame viewer = { NULL };
  return fk_player_run (&viewer);
}
