#include "engine/world/particles.h"

#include "engine/world/motions.h"

enum {
  UNIT = 0x10000 / 16,
  SPARK_GRAVITY = 2 * UNIT,
  TOP_SPEED = 64 * UNIT, /* a cell between probes, so that no floor is missed */
  SWAY = 6 * UNIT,
  TICKS_BETWEEN_PROBES = 4,
  TICKS_BETWEEN_SWAYS = 32,
};

/* Speeds at the start, in 1/16 pixel a tick: the least, and how much chance adds. */
static const struct {
  int16_t x, x_chance, y, y_chance;
} launches[FK_N_WEATHERS] = {
  [FK_WEATHER_RAIN] = { -8, 1, 48, 16 },
  [FK_WEATHER_SNOW] = { -6, 12, 10, 10 },
  [FK_WEATHER_SPARKS] = { -24, 49, -48, 24 },
};

void
fk_particles_start (FkParticles *particles, const FkPlots *plots)
{
  particles->plots = plots;
  particles->end = particles->all;
  particles->overflowed = false;
}

void
fk_particles_emit (FkParticles *particles, const FkObject *emitter, FkRandom *random)
{
  /* From further out, its particles would wrap round into the map. */
  bool is_in_range = emitter->x == (int16_t) emitter->x && emitter->y == (int16_t) emitter->y;
  if (emitter->actor.sprite == NULL || !is_in_range)
    return;
  if (particles->end == particles->all + FK_MAX_PARTICLES) {
    particles->overflowed = true;
    return;
  }

  fk_probe_count (FK_WORK_PARTICLE_START, 1);
  FkParticle *particle = particles->end++;
  uint16_t weather = (uint16_t) fk_object_motion_value (emitter, FK_VALUE_WEATHER);
  const FkFigure *figure = &emitter->actor.figure;
  particle->figure = *figure;
  particle->is_spot = fk_plotter_is_spot (figure->plotter) && !(figure->flags & FK_LOOK_SHADOW)
                      && fk_plots_find_spot (particles->plots, figure, &particle->spot);
  if (!particle->is_spot)
    particle->spot.x = particle->spot.y = 0;

  int across = fk_random (random, (uint16_t) fk_object_motion_value (emitter, FK_VALUE_SPREAD));
  particle->x = (uint32_t) (emitter->x + across + particle->spot.x) << 16;
  particle->y = (uint32_t) (emitter->y + particle->spot.y) << 16;
  particle->speed_x =
      (launches[weather].x + fk_random (random, (uint16_t) launches[weather].x_chance)) * UNIT;
  particle->speed_y =
      (launches[weather].y + fk_random (random, (uint16_t) launches[weather].y_chance)) * UNIT;
  particle->life = (uint16_t) fk_object_motion_value (emitter, FK_VALUE_LIFE);
  particle->weather = weather;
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

void
fk_particles_tick (FkParticles *particles, const FkGround *ground)
{
  FkParticle *end = particles->end;
  for (FkParticle *particle = particles->all; particle < end;) {
    fk_probe_count (FK_WORK_PARTICLE_TICK, 1);
    particle->x += (uint32_t) particle->speed_x;
    particle->y += (uint32_t) particle->speed_y;
    if (--particle->life % TICKS_BETWEEN_PROBES != 0 || review (particle, ground))
      particle++;
    else
      *particle = *--end;
  }
  particles->end = end;
}

FK_INLINE const FkFigure *
placed_figure (FkParticle *particle)
{
  particle->figure.x = pixel_of (particle->x) - particle->spot.x;
  particle->figure.y = pixel_of (particle->y) - particle->spot.y;
  return &particle->figure;
}

void
fk_particles_draw (FkParticles *particles, FkPlots *plots)
{
  for (FkParticle *particle = particles->all, *end = particles->end; particle < end; particle++)
    if (particle->is_spot) {
      fk_probe_figure (placed_figure (particle));
      fk_probe_count (FK_WORK_PARTICLE_SPOT, 1);
      fk_plots_add_spot (plots, &particle->spot, pixel_of (particle->x), pixel_of (particle->y));
    } else {
      fk_plots_add_figure (plots, placed_figure (particle));
    }
}
