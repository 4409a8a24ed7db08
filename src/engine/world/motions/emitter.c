/* The emitter is not drawn, and sends out particles that look as it would. */
#include "engine/world/motions/motions.h"

enum { WEATHER, INTERVAL, SPREAD, LIFE };

static void
start (FkObject *object)
{
  fk_slot_of (object)->ticks_to_particle = 0;
  fk_object_set_visible (object, false);
}

static FK_COLD void
emit (FkWorld *world, FkSlot *slot)
{
  FkEmission emission = { .drawable = &slot->actor.drawable,
                          .x = slot->object.x,
                          .y = slot->object.y,
                          .spread = (uint16_t) fk_slot_motion_value (slot, SPREAD),
                          .weather = (uint16_t) fk_slot_motion_value (slot, WEATHER),
                          .life = (uint16_t) fk_slot_motion_value (slot, LIFE) };
  slot->ticks_to_particle = (uint16_t) (fk_slot_motion_value (slot, INTERVAL) - 1);
  if (!fk_particles_emit (&world->particles, world->plots, &emission, &world->random))
    world->overflowed = true;
}

static void
tick (FkWorld *world, FkObject *object)
{
  if (fk_slot_of (object)->ticks_to_particle-- == 0)
    emit (world, fk_slot_of (object));
}

#ifndef __m68k__

/* Where most of its particles are. A few fall further, and are not waited for. */
static FkMargins
particle_margins (const int *values)
{
  enum { USUAL_SPEED = 2, LONGEST_FALL = 256 };
  return (FkMargins){ .right = values[SPREAD], .bottom = fk_min (values[LIFE] * USUAL_SPEED, LONGEST_FALL) };
}

static const char *const weathers[FK_N_WEATHERS + 1] = { N_ ("rain"), N_ ("snow"), N_ ("sparks") };

#endif

/* clang-format off */
const FkMotionInfo fk_motion_emitter = {
  .start = start,
  .tick = tick,
  .travel = FK_TRAVEL_NONE,
  .emits = true,
  FK_ON_DESKTOP (
    .label = N_ ("Emitter"),
    .margins = particle_margins,
    .parameters = {
      [WEATHER] = { .name = "weather", .label = N_ ("Particles"), .max = FK_N_WEATHERS - 1,
                    .initial = FK_WEATHER_SNOW, .choices = weathers },
      [INTERVAL] = { .name = "interval", .label = N_ ("Ticks between particles"), .min = 1, .max = 1000,
                     .initial = 10 },
      [SPREAD] = { .name = "spread", .label = N_ ("Width of the source (pixels)"), .max = 1024, .initial = 64 },
      [LIFE] = { .name = "life", .label = N_ ("A particle's life (ticks)"), .min = 1, .max = 1000, .initial = 100 },
    })
};
/* clang-format on */
