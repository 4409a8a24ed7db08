/* The built-in behaviours, but for the hero's. */
#pragma once

#include "engine/world/objects.h"

/* Where each motion has its parameters among an object's motion values. */
enum { FK_VALUE_SPEED, FK_VALUE_RANGE, FK_VALUE_AMPLITUDE, FK_VALUE_PERIOD };
enum { FK_VALUE_GRAVITY = 1, FK_VALUE_JUMP };
enum { FK_VALUE_WEATHER, FK_VALUE_INTERVAL, FK_VALUE_SPREAD, FK_VALUE_LIFE };

void fk_motion_start (FkObject *object);
