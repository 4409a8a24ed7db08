#include "play/play.h"

int
fk_player_run (const FkGame *game)
{
  static FkPlay play;
  fk_play_init (&play, game);
  return fk_run (&play.game);
}
