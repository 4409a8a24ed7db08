#include "play/steering.h"

enum {
  PIXEL = 256,
  ICE_GRIP = 8,
  CORNER = 6, /* the pixels by which it may miss an opening */
  SLANT = 2,  /* those sideways for one ahead, along the steepest wall that it slides along */
};

void
fk_steering_start (FkSteering *steering, const FkObject *hero)
{
  uint16_t speed = fk_u16 (hero->home->motion_values[FK_HERO_SPEED]) * (PIXEL / 16);
  steering->speed = (int16_t) speed;
  steering->diagonal_speed = (int16_t) fk_diagonal_of (speed);
  steering->acceleration = fk_s16 (hero->home->motion_values[FK_HERO_ACCELERATION]);
  fk_steering_stop (steering);
}

void
fk_steering_stop (FkSteering *steering)
{
  steering->across = steering->down = (FkAxis){ 0, PIXEL / 2 };
  steering->stuck_towards = 0;
}

FK_INLINE int
step_on_axis (FkAxis *axis, int direction, int16_t speed, int16_t grip)
{
  int16_t wanted = (int16_t) (direction > 0 ? speed : direction < 0 ? -speed : 0);
  if (grip == 0)
    axis->speed = wanted;
  else
    axis->speed = (int16_t) (axis->speed + fk_clamp (wanted - axis->speed, -grip, grip));
  int16_t distance = (int16_t) (axis->speed + axis->fraction);
  axis->fraction = (uint16_t) distance % PIXEL;
  return distance >> 8;
}

FkPosition
fk_steering_step (FkSteering *steering, int x, int y, bool is_on_ice)
{
  int16_t speed = (int16_t) (x != 0 && y != 0 ? steering->diagonal_speed : steering->speed);
  int16_t grip = steering->acceleration;
  if (is_on_ice && (grip == 0 || grip > ICE_GRIP))
    grip = ICE_GRIP;
  return (FkPosition){ step_on_axis (&steering->across, x, speed, grip),
                       step_on_axis (&steering->down, y, speed, grip) };
}

void
fk_steering_hit (FkSteering *steering, unsigned stopped)
{
  if (stopped & (FK_JOY_LEFT | FK_JOY_RIGHT))
    steering->across.speed = 0;
  if (stopped & (FK_JOY_UP | FK_JOY_DOWN))
    steering->down.speed = 0;
}

static unsigned
slide_turned (FkObject *hero, bool goes_across, int ahead, int sideways)
{
  return goes_across ? fk_object_slide (hero, ahead, sideways) : fk_object_slide (hero, sideways, ahead);
}

static bool
is_open_beside (FkObject *hero, bool goes_across, int ahead, int sideways)
{
  FkPosition was = { hero->x, hero->y };
  bool is_open =
      slide_turned (hero, goes_across, 0, sideways) == 0 && slide_turned (hero, goes_across, ahead, 0) == 0;
  hero->x = was.x;
  hero->y = was.y;
  return is_open;
}

FK_COLD bool
fk_steering_round_corner (FkSteering *steering, FkObject *hero, unsigned towards)
{
  if (towards == steering->stuck_towards && hero->x == steering->stuck_at.x
      && hero->y == steering->stuck_at.y)
    return false;

  bool goes_across = (towards & (FK_JOY_LEFT | FK_JOY_RIGHT)) != 0;
  int ahead = towards & (FK_JOY_LEFT | FK_JOY_UP) ? -1 : 1;
  int first = goes_across ? hero->y : hero->x;
  int end = first + (goes_across ? hero->height : hero->width);
  int pace = fk_max (steering->speed >> 8, 1);
  const int ways[] = { -first & (FK_TILE_SIZE - 1), -(end & (FK_TILE_SIZE - 1)), SLANT, -SLANT };
  for (const int *way = ways; way < ways + sizeof ways / sizeof *ways; way++)
    if (*way != 0 && fk_abs (*way) <= CORNER && is_open_beside (hero, goes_across, ahead, *way)) {
      slide_turned (hero, goes_across, 0, fk_clamp (*way, -pace, pace));
      return true;
    }

  steering->stuck_at = (FkPosition){ hero->x, hero->y };
  steering->stuck_towards = (uint16_t) towards;
  return false;
}
