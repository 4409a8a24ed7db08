/* Rain, snow and sparks. A particle looks as its emitter would, and ends in the ground or of old age.
 * Particles are not objects: most are single pixels, and nothing touches them. */
#pragma once

#include "engine/video/drawable.h"
#include "engine/world/ground.h"
#include "engine/world/random.h"

enum { FK_MAX_PARTICLES = 64 };

typedef struct FkParticle {
  uint32_t x, y; /* in 1/65536 pixel, wrapping; of its spot if it is one, else of its box */
  int32_t speed_x, speed_y;
  uint16_t life;
  uint16_t weather;
  struct FkParticle *next;
  FkSpot spot; /* it has no list if the particle is more than a spot */
  FkDrawable drawable;
} FkParticle;

typedef struct {
  FkParticle *first, *free;
  FkParticle all[FK_MAX_PARTICLES];
} FkParticles;

typedef struct {
  const FkDrawable *drawable;
  int x, y;
  uint16_t spread, weather, life;
} FkEmission;

void fk_particles_start (FkParticles *particles);
/* Returns false if there is no room for another. */
bool fk_particles_emit (FkParticles *particles, const FkPlots *plots, const FkEmission *emission,
                        FkRandom *random);
void fk_particles_tick (FkParticles *particles, const FkGround *ground);
void fk_particles_list (const FkParticles *particles, FkPlots *plots);
