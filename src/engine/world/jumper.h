/* How a jumper runs, jumps, slides and climbs. It knows only the ground and the joystick, so that the
 * checks can explore a level with the very same moves. */
#pragma once

#include "engine/firkin.h"
#include "engine/world/body.h"

typedef struct {
  FkBody body;
  int16_t stance; /* FkStance */
  int16_t speed_x, speed_y;
  int16_t fraction_x, fraction_y;
  int16_t rise_left;
  FkSurface underfoot; /* what it stands on */
  bool carried;        /* by something that is not ground, which then sees to its footing */
  bool coasts;         /* it has been given a speed across, which the joystick changes only gradually */
} FkJumper;

FkJumper fk_jumper_at (FkBody body);
void fk_jumper_take_off (FkJumper *jumper, const FkGait *gait);
void fk_jumper_set_velocity (FkJumper *jumper, int x, int y);
void fk_jumper_push (FkJumper *jumper, const FkGround *ground, int x);
/* `joy` is FkJoy bits. */
void fk_jumper_tick (FkJumper *jumper, const FkGround *ground, const FkGait *gait, unsigned joy);
