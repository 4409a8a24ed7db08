/* Moving as seen from above. It knows only the ground, so that the checks can make the very same moves. */
#pragma once

#include "engine/firkin.h"
#include "engine/world/ground.h"

/* As fk_object_slide(). It reads only the object's box. */
unsigned fk_box_slide (FkObject *box, const FkGround *ground, int x, int y);
