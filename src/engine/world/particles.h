/* Rain, snow and sparks. A particle looks as its emitter would, and ends in the ground or of old age. */
#pragma once

#include "engine/world/objects.h"
#include "engine/world/random.h"

enum { FK_MAX_PARTICLES = 64 };

typedef struct {
  uint32_t x, y; /* in 1/65536 pixel, wrapping; of its spot if it is one, else of its box */
  int32_t speed_x, speed_y;
  uint16_t life;
  uint16_t weather;
  uint16_t is_spot;
  FkSpot spot;
  FkFigure figure;
} FkParticle;

typedef struct {
  const FkPlots *plots;
  FkParticle *end;
  bool overflowed; /* whoever reports that clears it */
  FkParticle all[FK_MAX_PARTICLES];
} FkParticles;

void fk_particles_start (FkParticles *particles, const FkPlots *plots);
void fk_particles_emit (FkParticles *particles, const FkObject *emitter, FkRandom *random);
void fk_particles_tick (FkParticles *particles, const FkGround *ground);
void fk_particles_draw (FkParticles *particles, FkPlots *plots);
