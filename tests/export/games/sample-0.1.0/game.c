/* A game on Firkin's engine. The engine scrolls, plots and runs the hero; the game adds bouncing balls. */
#include "player/player.h"

#include "levels.fpk.h"

enum { FRACTION_BITS = 4, GRAVITY = 4 /* in sixteenths of a pixel, as heights and speeds are */ };

/* What a ball keeps in its object's own longs. */
enum { HEIGHT, SPEED };

static int
parameter (const FkObject *object, int offset)
{
  return fk_s16 (fk_object_values (object)[offset / 2]);
}

/* Each tick: fall, and leave the ground again as hard as the designer has said. */
static void
bounce (FkWorld *world, FkObject *ball)
{
  int32_t *own = ball->own;
  own[SPEED] = own[HEIGHT] > 0 ? own[SPEED] - GRAVITY : parameter (ball, PARAM_BALL_KICK);
  own[HEIGHT] = fk_max (own[HEIGHT] + own[SPEED], 0);
  ball->y = fk_s32 (ball->home->y) - (own[HEIGHT] >> FRACTION_BITS);
}

static FkBehaviour
behaviour_of (uint16_t type)
{
  return type == TYPE_BALL ? bounce : NULL;
}

int
main (void)
{
  static const FkGame game = { behaviour_of };
  return fk_player_run (&game);
}
