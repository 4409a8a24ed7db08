#include "engine/world/particles.h"

enum {
  UNIT = 0x10000 / 16,
  SPARK_GRAVITY = 2 * UNIT,
  TOP_SPEED = 64 * UNIT, /* a cell between probes, so that no floor is missed */
  SWAY = 6 * UNIT,
  TICKS_BETWEEN_PROBES = 4,
  TICKS_BETWEEN_SWAYS = 32,
};

/* Speeds at the start, in 1/16 pixel a tick: the least, and how much chance adds. */
typedef struct {
  int16_t x, x_chance, y, y_chance;
} Launch;

static const Launch launches[FK_N_WEATHERS] = {
  [FK_WEATHER_RAIN] = { -8, 1, 48, 16 },
  [FK_WEATHER_SNOW] = { -6, 12, 10, 10 },
  [FK_WEATHER_SPARKS] = { -24, 49, -48, 24 },
};

void
fk_particles_start (FkParticles *particles)
{
  particles->first = particles->free = NULL;
  for (FkParticle *particle = particles->all; particle < particles->all + FK_MAX_PARTICLES; particle++) {
    particle->next = particles->free;
    particles->free = particle;
  }
}

static void
take_look (FkParticle *particle, const FkPlots *plots, const FkDrawable *emitter)
{
  FkDrawable *drawable = &particle->drawable;
  *drawable = *emitter;
  drawable->flags &= ~FK_LOOK_HIDDEN;
  fk_drawable_update_frame (drawable, plots);
  if (fk_plotter_is_spot (drawable->plotter) && !(drawable->flags & FK_LOOK_SHADOW)
      && drawable->n_images > 0) {
    particle->spot = fk_drawable_spot (drawable, plots);
  } else {
    particle->spot.list = NULL;
    particle->spot.x = particle->spot.y = 0;
  }
}

bool
fk_particles_emit (FkParticles *particles, const FkPlots *plots, const FkEmission *emission, FkRandom *random)
{
  /* From further out, its particles would wrap round into the map. */
  bool is_in_range = emission->x == (int16_t) emission->x && emission->y == (int16_t) emission->y;
  if (emission->drawable->frame == FK_NONE || !is_in_range)
    return true;
  FkParticle *particle = particles->free;
  if (particle == NULL)
    return false;

  fk_probe_count (FK_WORK_PARTICLE_START, 1);
  particles->free = particle->next;
  particle->next = particles->first;
  particles->first = particle;
  take_look (particle, plots, emission->drawable);

  const Launch *launch = &launches[emission->weather];
  particle->x = (uint32_t) (emission->x + fk_random_next (random, emission->spread) + particle->spot.x) << 16;
  particle->y = (uint32_t) (emission->y + particle->spot.y) << 16;
  particle->speed_x = (launch->x + fk_random_next (random, (uint16_t) launch->x_chance)) * UNIT;
  particle->speed_y = (launch->y + fk_random_next (random, (uint16_t) launch->y_chance)) * UNIT;
  particle->life = emission->life;
  particle->weather = emission->weather;
  return true;
}

FK_INLINE int16_t
pixel_of (uint32_t position)
{
  return (int16_t) (position >> 16);
}

/* What need not be done every tick. Returns whether it lives on. */
static FK_COLD bool
review (FkParticle *particle, const FkGround *ground)
{
  if (particle->weather == FK_WEATHER_SNOW && particle->life % TICKS_BETWEEN_SWAYS == 0)
    particle->speed_x += particle->life & TICKS_BETWEEN_SWAYS ? SWAY : -SWAY;
  else if (particle->weather == FK_WEATHER_SPARKS && particle->speed_y < TOP_SPEED)
    particle->speed_y = fk_min (particle->speed_y + SPARK_GRAVITY * TICKS_BETWEEN_PROBES, TOP_SPEED);
  return particle->life > 0 && !fk_ground_is_solid (ground, pixel_of (particle->x), pixel_of (particle->y));
}

FK_COLD void
fk_particles_tick (FkParticles *particles, const FkGround *ground)
{
  FkParticle **link = &particles->first;
  for (FkParticle *particle; (particle = *link) != NULL;) {
    fk_probe_count (FK_WORK_PARTICLE_TICK, 1);
    particle->x += (uint32_t) particle->speed_x;
    particle->y += (uint32_t) particle->speed_y;
    if (--particle->life % TICKS_BETWEEN_PROBES != 0 || review (particle, ground)) {
      link = &particle->next;
    } else {
      *link = particle->next;
      particle->next = particles->free;
      particles->free = particle;
    }
  }
}

FK_COLD void
fk_particles_list (const FkParticles *particles, FkPlots *plots)
{
  for (const FkParticle *particle = particles->first; particle != NULL; particle = particle->next) {
    int16_t x = pixel_of (particle->x);
    int16_t y = pixel_of (particle->y);
    if (particle->spot.list != NULL) {
      fk_drawable_probe (&particle->drawable, x - particle->spot.x, y - particle->spot.y);
      fk_probe_count (FK_WORK_PARTICLE_SPOT, 1);
      fk_spot_list (&particle->spot, plots, x, y);
    } else {
      fk_drawable_list (&particle->drawable, plots, x - plots->camera_x, y - plots->camera_y, NULL);
    }
  }
}
