/* The flyer and the platform follow a path, which the packer has cut into straight legs. A flyer has a wave
 * on top of it. */
#include "engine/world/motions/motions.h"

enum { SPEED, RANGE, AMPLITUDE, PERIOD };

/* From the middle of the pixel, so that rounding is the same in every direction. */
enum { HALF_PIXEL = 0x8000 };

static const FkPackLeg *
first_leg (const FkSlot *slot)
{
  return (const FkPackLeg *) FK_LEVEL_TABLE (slot->world->stage, legs)
         + fk_u32 (slot->object.home->first_leg);
}

static void
take_leg (FkSlot *slot, const FkPackLeg *leg)
{
  FkPathState *path = &slot->path;
  fk_probe_count (FK_WORK_LEG, 1);
  path->leg = leg;
  path->leg_x += fk_s32 (leg->x);
  path->leg_y += fk_s32 (leg->y);
  path->x = path->y = HALF_PIXEL;
  path->step_x = fk_s32 (leg->step_x);
  path->step_y = fk_s32 (leg->step_y);
  path->ticks_left = fk_u32 (leg->ticks);
  if (slot->motion->turns)
    fk_actor_face (&slot->actor, slot->world->plots, path->step_x, path->step_y);
}

static FK_COLD void
take_next_leg (FkSlot *slot)
{
  const FkPackLeg *leg = slot->path.leg;
  const FkPackLeg *first = first_leg (slot);
  if (leg == NULL)
    return;
  slot->path.leg_x -= fk_s32 (leg->x);
  slot->path.leg_y -= fk_s32 (leg->y);
  take_leg (slot, leg + 1 < first + fk_u16 (slot->object.home->n_legs) ? leg + 1 : first);
}

static void
start_path (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  FkPathState *path = &slot->path;
  path->leg_x = object->x;
  path->leg_y = object->y;
  path->leg = NULL;
  path->x = path->y = path->step_x = path->step_y = 0;
  path->ticks_left = 0;
  if (fk_u16 (object->home->n_legs) > 0)
    take_leg (slot, first_leg (slot));
}

static void
start_flyer (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  start_path (object);
  slot->path.phase = 0;
  slot->path.phase_step = fk_divide (0x10000, (uint16_t) fk_slot_motion_value (slot, PERIOD)).quotient;
  slot->path.amplitude = (uint16_t) (fk_slot_motion_value (slot, AMPLITUDE) << 8);
}

/* Sets x, and returns y. */
FK_INLINE int
advance (FkSlot *slot)
{
  FkPathState *path = &slot->path;
  int32_t x = path->x += path->step_x;
  int32_t y = path->y += path->step_y;
  fk_probe_count (FK_WORK_PATH, 1);
  if (__builtin_expect (--path->ticks_left == 0, false)) {
    take_next_leg (slot);
    x = y = 0;
  }
  slot->object.x = path->leg_x + (x >> 16);
  return path->leg_y + (y >> 16);
}

static void
tick_platform (FkWorld *world, FkObject *object)
{
  object->y = advance (fk_slot_of (object));
}

static void
tick_flyer (FkWorld *world, FkObject *object)
{
  /* 256 sin x, for half a turn. */
  static const uint16_t sines[32] = { 0,   25,  50,  74,  98,  121, 142, 162, 181, 198, 213,
                                      226, 237, 245, 251, 255, 256, 255, 251, 245, 237, 226,
                                      213, 198, 181, 162, 142, 121, 98,  74,  50,  25 };
  FkPathState *path = &fk_slot_of (object)->path;
  int y = advance (fk_slot_of (object));
  uint16_t phase = path->phase += path->phase_step;
  int height = (int) (fk_multiply (sines[phase >> 10 & 31], path->amplitude) >> 16);
  object->y = phase & 0x8000 ? y - height : y + height;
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
      [AMPLITUDE] = { .name = "amplitude", .label = N_ ("Wave height (pixels)"), .max = 127, .initial = 8 },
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
