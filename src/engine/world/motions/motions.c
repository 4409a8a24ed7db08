#include "engine/world/motions/motions.h"

#ifndef __m68k__
const char *const fk_wall_choices[] = { N_ ("block"), N_ ("pass"), NULL };
#endif

const FkMotionInfo fk_motion_still = { .travel = FK_TRAVEL_NONE, FK_ON_DESKTOP (.label = N_ ("Still")) };

const FkMotionInfo *
fk_motion_info (FkMotion motion)
{
#define DESCRIPTOR(NAME, name) &fk_motion_##name,
  static const FkMotionInfo *const descriptors[FK_N_MOTIONS] = { FK_EACH_MOTION (DESCRIPTOR) };
  return descriptors[motion];
}
