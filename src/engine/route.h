/* A wave's member on its way along the legs. The engine moves members with this, and the desktop works out
 * where they will be. */
#pragma once

#include "engine/format.h"

/* From the middle of the pixel, so that rounding is the same in every direction. */
enum { FK_HALF_PIXEL = 0x8000 };

/* The whole pixels that a step in 1/65536 pixel adds. */
FK_INLINE int
fk_whole_pixels (int32_t step, uint16_t *fraction)
{
  int32_t distance = step + *fraction;
  *fraction = (uint16_t) distance;
  return distance >> 16;
}

typedef struct {
  int32_t step_x, step_y;
  uint16_t fraction_x, fraction_y;
  uint16_t ticks_left; /* on this leg */
  const FkPackLeg *leg;
} FkRoute;

/* Returns false for the leg that ends an open path. */
FK_INLINE bool
fk_route_take_leg (FkRoute *route, const FkPackLeg *leg)
{
  route->leg = leg;
  route->step_x = fk_s32 (leg->step_x);
  route->step_y = fk_s32 (leg->step_y);
  route->fraction_x = route->fraction_y = FK_HALF_PIXEL;
  route->ticks_left = (uint16_t) fk_u32 (leg->ticks);
  return route->step_x != 0 || route->step_y != 0;
}

/* After the last leg comes the first. */
FK_INLINE bool
fk_route_take_next_leg (FkRoute *route, const FkPackLeg *first, const FkPackLeg *end)
{
  return fk_route_take_leg (route, route->leg + 1 < end ? route->leg + 1 : first);
}

/* One tick. Returns whether that was the leg's last. */
FK_INLINE bool
fk_route_advance (FkRoute *route, int *x, int *y)
{
  *x += fk_whole_pixels (route->step_x, &route->fraction_x);
  *y += fk_whole_pixels (route->step_y, &route->fraction_y);
  return --route->ticks_left == 0;
}

/* What the view must come to for a wave to start, in map pixels. */
typedef struct {
  int left, top, right, bottom;
  bool is_centred; /* the view's middle must, and not its edge */
} FkCue;

/* That is the wave's box with a margin, or the point halfway between its path's two ends. */
FK_INLINE FkCue
fk_wave_cue (FkWaveStart start, int x, int y, int width, int height, const FkPackLeg *last_leg)
{
  if (start != FK_WAVE_CENTRED)
    return (FkCue){ .left = x - FK_WAVE_MARGIN,
                    .top = y - FK_WAVE_MARGIN,
                    .right = x + width + FK_WAVE_MARGIN,
                    .bottom = y + height + FK_WAVE_MARGIN };
  x += (width + fk_s32 (last_leg->x)) >> 1;
  y += (height + fk_s32 (last_leg->y)) >> 1;
  return (FkCue){ .left = x, .top = y, .right = x, .bottom = y, .is_centred = true };
}

/* How far a view must still scroll along one axis to come to a cue. It is negative once it is past that. */
FK_INLINE int
fk_cue_lead (int first, int last, bool is_centred, int view, uint16_t view_size, int speed)
{
  if (speed > 0)
    return first - view - (is_centred ? view_size / 2 : view_size);
  return view + (is_centred ? view_size / 2 : 0) - last;
}
