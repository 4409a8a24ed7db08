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

/* Cells of one column that are empty, so that moving through them needs none either. */
typedef struct {
  uint16_t left, top;
  uint16_t height; /* 0 if none are known */
} FkKnownAir;

typedef struct {
  int x, y; /* y is the row under its feet */
  int16_t half_width, height;
  FkKnownFloor floor;
  FkKnownAir air;
} FkBody;

typedef enum {
  FK_IN_AIR,
  FK_ON_GROUND,
  FK_ON_EDGE, /* held by one side only */
  FK_BLOCKED, /* and left where it was */
} FkFooting;

/* For a box of this size with its feet here. One that starts in the ground is lifted out. */
FkBody fk_body_place (const FkGround *ground, int x, int y, int width, int height);

/* A step along the known floor, which most are. Returns false, and does nothing, for any other. */
FK_INLINE bool
fk_body_stay_on_floor (FkBody *body, int16_t direction)
{
  uint16_t across = (uint16_t) ((uint16_t) body->x + direction - body->floor.left);
  if (across >= FK_TILE_SIZE || body->floor.heights == NULL)
    return false;
  int16_t height = body->floor.heights[across];
  int16_t drop = (int16_t) (body->floor.bottom - height - (uint16_t) body->y);
  if (height == 0 || (uint16_t) (drop + FK_BODY_STEP) > 2 * FK_BODY_STEP)
    return false;
  body->x += direction;
  body->y += drop;
  return true;
}

/* The same, if the step does not take its side into another cell, where there might be a wall. */
FK_INLINE bool
fk_body_walk_quickly (FkBody *body, int16_t direction)
{
  int16_t side = (int16_t) (direction > 0 ? (int16_t) body->x + 1 + body->half_width
                                          : (int16_t) body->x - body->half_width);
  fk_probe_count (FK_WORK_STEP, 1);
  return (side & 15) != 0 && fk_body_stay_on_floor (body, direction);
}

/* One pixel left (-1) or right (1). */
FkFooting fk_body_walk_slowly (FkBody *body, const FkGround *ground, int direction);

FK_INLINE FkFooting
fk_body_walk (FkBody *body, const FkGround *ground, int direction)
{
  return fk_body_walk_quickly (body, (int16_t) direction) ? FK_ON_GROUND
                                                          : fk_body_walk_slowly (body, ground, direction);
}

FkFooting fk_body_drift (FkBody *body, const FkGround *ground, int direction, bool rising);

/* A walker's step, which is taken only if it keeps its footing. Returns false where the walker turns. */
bool fk_body_patrol (FkBody *body, int16_t *footing, const FkGround *ground, int direction);

/* How many steps from here are sure to change nothing but its x. */
int16_t fk_body_free_steps (const FkBody *body, int direction);

/* After cells have changed: how it stands now. */
FkFooting fk_body_check_footing (FkBody *body, const FkGround *ground);

/* Down as far as the first floor; no distance just asks how it stands. */
FkFooting fk_body_fall (FkBody *body, const FkGround *ground, int distance);
/* Returns false if it hits its head. */
bool fk_body_rise (FkBody *body, const FkGround *ground, int distance);
