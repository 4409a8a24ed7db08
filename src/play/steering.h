/* How the top-down walker and the ship move: in eight directions, as seen from above. */
#pragma once

#include "engine/firkin.h"

typedef struct {
  int16_t speed; /* in 1/256 pixel a tick */
  uint16_t fraction;
} FkAxis;

typedef struct {
  int16_t speed, diagonal_speed, acceleration; /* in 1/256 pixel and ticks */
  FkAxis across, down;

  /* Where it last found no way round a corner, so that it does not look again in every tick. */
  FkPosition stuck_at;
  uint16_t stuck_towards; /* an FkJoy bit */
} FkSteering;

void fk_steering_start (FkSteering *steering, const FkObject *hero);
void fk_steering_stop (FkSteering *steering);

FK_INLINE bool
fk_steering_rests (const FkSteering *steering)
{
  return (steering->across.speed | steering->down.speed) == 0;
}

/* The pixels that this tick's joystick gives. `x` and `y` are each -1, 0 or 1. */
FkPosition fk_steering_step (FkSteering *steering, int x, int y, bool is_on_ice);
/* Takes its speed away in the directions of these FkJoy bits. */
void fk_steering_hit (FkSteering *steering, unsigned stopped);
/* For one that is steered straight into a wall: moves it sideways, if that leads round a corner or along a
 * slant. Returns whether it has moved. */
bool fk_steering_round_corner (FkSteering *steering, FkObject *hero, unsigned towards);
