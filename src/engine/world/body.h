/* Moving a body over the ground, a pixel at a time, so that no speed can carry it through anything.
 * Slopes carry the point between its feet. Blocks also meet its sides, and carry it by them.
 * No move takes the column over that point into solid ground. */
#pragma once

#include "engine/world/ground.h"

enum {
  FK_BODY_STEP = 4,           /* the most that a body climbs, or follows down, from one column to the next */
  FK_BODY_MAX_HALF_WIDTH = 7, /* so that every body fits a gap of one cell */
};

/* A cell that is a floor with nothing over it, so that walking along it needs no look at the map. */
typedef struct {
  const uint8_t *heights; /* NULL if none is known */
  uint16_t left, bottom;
} FkKnownFloor;

typedef struct {
  int x, y; /* y is the row under its feet */
  int16_t half_width, height;
  FkKnownFloor floor;
} FkBody;

typedef enum {
  FK_IN_AIR,
  FK_ON_GROUND,
  FK_ON_EDGE, /* held by one side only */
  FK_BLOCKED, /* and left where it was */
} FkFooting;

/* For a box of this size with its feet here. One that starts in the ground is lifted out. */
FkBody fk_body_place (const FkGround *ground, int x, int y, int width, int height);

/* One pixel left (-1) or right (1). */
FkFooting fk_body_walk (FkBody *body, const FkGround *ground, int direction);
FkFooting fk_body_drift (FkBody *body, const FkGround *ground, int direction, bool rising);

/* A walker's step, which is taken only if it keeps its footing. Returns false where the walker turns. */
bool fk_body_patrol (FkBody *body, int16_t *footing, const FkGround *ground, int direction);

/* After cells have changed: how it stands now. */
FkFooting fk_body_check_footing (FkBody *body, const FkGround *ground);

/* Down as far as the first floor; no distance just asks how it stands. */
FkFooting fk_body_fall (FkBody *body, const FkGround *ground, int distance);
/* Returns false if it hits its head. */
bool fk_body_rise (FkBody *body, const FkGround *ground, int distance);
