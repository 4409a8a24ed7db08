/* The viewer: the keys of an exported program, and scrolling by mouse and joystick. */
#pragma once

#include "engine/firkin.h"

/* Call it once a frame. Returns whether the user wants the camera to follow the hero. */
bool fk_viewer_obey (FkWorld *world);
