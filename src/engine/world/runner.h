/* How the hero runs, jumps, slides and climbs. It knows only the ground and the joystick, so that the
 * checks can explore a level with the very same moves. */
#pragma once

#include "engine/world/body.h"

/* In 1/256 pixel and ticks. */
typedef struct {
  int16_t speed, gravity, take_off;
  int16_t jump_height; /* in pixels: a jump rises exactly this far */
} FkGait;

typedef enum { FK_STANDING, FK_AIRBORNE, FK_CLIMBING } FkStance;

typedef struct {
  FkBody body;
  int16_t stance; /* FkStance */
  int16_t speed_x, speed_y;
  int16_t fraction_x, fraction_y;
  int16_t rise_left;
  FkSurface underfoot; /* what it stands on */
  bool carried;        /* by something that is not ground, which then sees to its footing */
} FkRunner;

/* From the hero motion's parameters, in their own units. */
FkGait fk_gait (int speed, int gravity, int jump_height);

FkRunner fk_runner_at (FkBody body);
/* `joy` is FkJoy bits. */
void fk_runner_tick (FkRunner *runner, const FkGround *ground, const FkGait *gait, unsigned joy);
