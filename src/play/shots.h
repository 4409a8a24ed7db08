/* Firing, for the hero and its enemies alike. */
#pragma once

#include "engine/firkin.h"

enum {
  FK_MAX_HERO_SHOTS = 6,
  FK_HERO_RELOAD = 8, /* in ticks, for a type that does not say */
  FK_ENEMY_RELOAD = 100,
  FK_OWN_SHOT_SIZE = 8,
};

/* What flies if the type names no shot: the sprite's `shot` cycle, or else one of its pixels. */
typedef struct {
  int speed; /* in 1/16 pixel a tick */
  uint16_t life;
} FkOwnShot;

#define FK_HEROS_OWN_SHOT ((FkOwnShot){ 96, 24 })
#define FK_TURRETS_OWN_SHOT ((FkOwnShot){ 32, 100 })

/* Starts a shot about the middle of its box, in this direction. Returns NULL if the pool is full. */
FkObject *fk_fire (FkWorld *world, const FkObject *gunner, FkPosition direction, FkOwnShot own);
/* Spawns an object with its middle at another's. Returns NULL if the pool is full. */
FkObject *fk_spawn_on (FkWorld *world, uint16_t type, const FkObject *other);
