/* The standard game's hero: it runs and jumps, collects, gets hurt and fires. */
#pragma once

#include "engine/firkin.h"

enum { FK_FULL_ENERGY = 2 * FK_GAUGE_LENGTH };

typedef struct {
  bool plays;
  FkGait gait;
  FkPosition start;   /* of its feet, to which it is sent back */
  FkPosition lost_at; /* beyond the map's right and bottom */
  int16_t facing;
  uint16_t hurt; /* flashes, and cannot be hurt again, for this many ticks more */
  uint16_t energy, score;

  /* What its object was last told, so that it is told only of changes. */
  FkPose pose;
  bool flashes;

  FkRef shot;
  int16_t shot_speed;
  uint16_t shot_life;
} FkJumpingHero;

/* A placed hero stays exactly where it is until it is played. */
void fk_jumping_hero_start (FkJumpingHero *hero, FkWorld *world);
/* From now on it moves, and the camera follows it. One that is not placed appears. */
void fk_jumping_hero_play (FkJumpingHero *hero, FkWorld *world);
void fk_jumping_hero_tick (FkJumpingHero *hero, FkWorld *world, unsigned joy);
