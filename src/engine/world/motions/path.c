/* The flyer and the platform follow a path, which the packer has cut into straight legs. A flyer has a wave
 * on top of it. */
#include "engine/world/motions/motions.h"

enum { SPEED, RANGE, AMPLITUDE, PERIOD };

enum { WAVE_BITS = 6, WAVE_STEPS = 1 << WAVE_BITS, N_AMPLITUDES = 128 };

/* Every wave, since multiplying would take a quarter of a flyer's tick. The factors are 256 sin x. */
/* clang-format off */
#define EIGHTH(a, p, q, r, s, t, u, v, w) \
  (a) * (p) / 256, (a) * (q) / 256, (a) * (r) / 256, (a) * (s) / 256, \
  (a) * (t) / 256, (a) * (u) / 256, (a) * (v) / 256, (a) * (w) / 256
#define HALF(a) \
  EIGHTH (a, 0, 25, 50, 74, 98, 121, 142, 162), EIGHTH (a, 181, 198, 213, 226, 237, 245, 251, 255), \
  EIGHTH (a, 256, 255, 251, 245, 237, 226, 213, 198), EIGHTH (a, 181, 162, 142, 121, 98, 74, 50, 25)
#define WAVE(a) { HALF (a), HALF (-(a)) }
#define WAVES_4(a) WAVE (a), WAVE ((a) + 1), WAVE ((a) + 2), WAVE ((a) + 3)
#define WAVES_16(a) WAVES_4 (a), WAVES_4 ((a) + 4), WAVES_4 ((a) + 8), WAVES_4 ((a) + 12)
#define WAVES_64(a) WAVES_16 (a), WAVES_16 ((a) + 16), WAVES_16 ((a) + 32), WAVES_16 ((a) + 48)
static const int8_t waves[N_AMPLITUDES][WAVE_STEPS] = { WAVES_64 (0), WAVES_64 (64) };
/* clang-format on */

/* The clock's low word is 0, and takes as many of the ticks as it can. */
static void
wind_clock (FkPathState *path, uint32_t ticks)
{
  uint16_t taken = ticks < UINT16_MAX ? (uint16_t) ticks : UINT16_MAX;
  path->clock += taken;
  path->later_ticks = ticks - taken;
}

static void
take_leg (FkSlot *slot, const FkPackLeg *leg)
{
  FkPathState *path = &slot->path;
  fk_probe_count (FK_WORK_LEG, 1);
  path->leg = leg;
  slot->object.x = path->origin_x + fk_s32 (leg->x);
  path->y = path->origin_y + fk_s32 (leg->y);
  path->fraction_x = path->fraction_y = FK_HALF_PIXEL;
  path->step_x = fk_s32 (leg->step_x);
  path->step_y = fk_s32 (leg->step_y);
  wind_clock (path, fk_u32 (leg->ticks));
  if (slot->motion->turns)
    fk_actor_face (&slot->actor, slot->world->plots, path->step_x, path->step_y);
}

/* When the clock's low word has reached 0. */
static FK_COLD void
carry_on (FkSlot *slot)
{
  FkPathState *path = &slot->path;
  if (path->later_ticks > 0) {
    wind_clock (path, path->leg != NULL ? path->later_ticks : UINT32_MAX);
    return;
  }
  const FkPackLeg *first = fk_slot_first_leg (slot);
  take_leg (slot, path->leg + 1 < first + fk_u16 (slot->object.home->n_legs) ? path->leg + 1 : first);
}

static void
start_path (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  FkPathState *path = &slot->path;
  path->origin_x = object->x;
  path->origin_y = path->y = object->y;
  path->leg = NULL;
  path->step_x = path->step_y = 0;
  path->clock = 0;
  if (fk_u16 (object->home->n_legs) > 0)
    take_leg (slot, fk_slot_first_leg (slot));
  else
    wind_clock (path, UINT32_MAX);
}

static void
start_flyer (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  start_path (object);
  uint32_t phase_step = fk_divide (0x10000, (uint16_t) fk_slot_motion_value (slot, PERIOD)).quotient;
  slot->path.clock_step = (phase_step << 16) - 1;
  slot->path.wave = waves[fk_slot_motion_value (slot, AMPLITUDE) & (N_AMPLITUDES - 1)];
}

FK_INLINE void
advance (FkObject *object)
{
  FkPathState *path = &fk_slot_of (object)->path;
  fk_probe_count (FK_WORK_PATH, 1);
  object->x += fk_whole_pixels (path->step_x, &path->fraction_x);
  if (path->step_y != 0)
    path->y += fk_whole_pixels (path->step_y, &path->fraction_y);
}

static void
tick_platform (FkWorld *world, FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  advance (object);
  if ((uint16_t) --slot->path.clock == 0)
    carry_on (slot);
  object->y = slot->path.y;
}

/* A 68000 rotates by 6 bits sooner than it shifts by 26. */
FK_INLINE void
wave (FkObject *object, uint32_t clock)
{
  const FkPathState *path = &fk_slot_of (object)->path;
  object->y = path->y + path->wave[fk_rotate_left (clock, WAVE_BITS) % WAVE_STEPS];
}

/* Apart from the usual tick, so that that one has no registers to save. */
static FK_COLD void
turn_flyer (FkObject *object)
{
  carry_on (fk_slot_of (object));
  wave (object, fk_slot_of (object)->path.clock);
}

static void
tick_flyer (FkWorld *world, FkObject *object)
{
  FkPathState *path = &fk_slot_of (object)->path;
  advance (object);
  uint32_t clock = path->clock += path->clock_step;
  if ((uint16_t) clock != 0)
    wave (object, clock);
  else
    turn_flyer (object);
}

#ifndef __m68k__

static FkMargins
wave_margins (const int *values)
{
  return (FkMargins){ .top = values[AMPLITUDE], .bottom = values[AMPLITUDE] };
}

#endif

#define PATH_PARAMETERS \
  [SPEED] = FK_SPEED_PARAMETER (16), [RANGE] = { \
    .name = "range", .label = N_ ("Range without a path (pixels)"), .max = 2048, .initial = 64 \
  }

/* clang-format off */
const FkMotionInfo fk_motion_flyer = {
  .start = start_flyer,
  .tick = tick_flyer,
  .travel = FK_TRAVEL_PATH,
  .usual_touch = FK_TOUCH_ENEMY,
  .turns = true,
  FK_ON_DESKTOP (
    .label = N_ ("Flyer"),
    .margins = wave_margins,
    .parameters = {
      PATH_PARAMETERS,
      [AMPLITUDE] = { .name = "amplitude", .label = N_ ("Wave height (pixels)"), .max = N_AMPLITUDES - 1, .initial = 8 },
      [PERIOD] = { .name = "period", .label = N_ ("Wave period (ticks)"), .min = 8, .max = 2048, .initial = 64 },
    })
};

const FkMotionInfo fk_motion_platform = {
  .start = start_path,
  .tick = tick_platform,
  .travel = FK_TRAVEL_PATH,
  .carries = true,
  FK_ON_DESKTOP (.label = N_ ("Moving platform"), .parameters = { PATH_PARAMETERS })
};
/* clang-format on */
