/* Which placed objects run: those near the view.
 *
 * "Near" is the view and a margin, rounded out to whole sectors of 64 pixels. An object starts, at its
 * own place, when its reach comes near: its art, its path and its particles. It stops when that is no
 * longer near (and, if it roams, it is not near itself), and starts afresh the next time. Only sectors that
 * have just come near are looked at, so the rest of the level costs nothing. */
#pragma once

#include "engine/firkin.h"

enum { FK_NEAR_MARGIN = 32 };

typedef struct {
  int16_t left, top, right, bottom;
} FkSectors;

/* What is near before the first frame. */
#define FK_NO_SECTORS ((FkSectors){ INT16_MIN, INT16_MIN, INT16_MIN, INT16_MIN })

/* Stops and starts objects for where the camera is now, and frees the slots of all that have ended. */
void fk_activation_update (FkWorld *world);
