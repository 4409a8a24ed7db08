#include "engine/world/runner.h"

enum {
  PIXEL = 256,
  TOP_SPEED = 8 * PIXEL,
  HIGHEST_JUMP = 255,
  CLIMBING_SPEED = 1, /* pixels a tick */
  ICE_GRIP = 16,      /* what the joystick adds in a tick */
  ICE_DRAG = 4,
};

FkGait
fk_gait (int speed, int gravity, int jump_height)
{
  FkGait gait = { .speed = (int16_t) (fk_clamp (speed, 0, TOP_SPEED / 16) * (PIXEL / 16)),
                  .gravity = (int16_t) fk_clamp (gravity, 1, TOP_SPEED),
                  .jump_height = (int16_t) fk_clamp (jump_height, 0, HIGHEST_JUMP) };
  for (int height = 0; height < gait.jump_height * PIXEL; height += gait.take_off)
    gait.take_off = (int16_t) (gait.take_off + gait.gravity);
  return gait;
}

FkRunner
fk_runner_at (FkBody body)
{
  return (FkRunner){ .body = body, .stance = FK_AIRBORNE };
}

static bool
ladder_at (const FkGround *ground, int x, int y)
{
  return fk_surface_is_ladder (fk_ground_sample (ground, x, y).surface);
}

static void
take_stance (FkRunner *runner, FkStance stance)
{
  runner->stance = (int16_t) stance;
  runner->speed_y = 0;
  runner->fraction_y = 0;
  runner->underfoot = 0;
}

/* The whole pixels that a speed gives in this tick. */
static int
pixels_due (int16_t *fraction, int speed)
{
  int distance = *fraction + fk_abs (speed);
  *fraction = (int16_t) (distance & (PIXEL - 1));
  return distance >> 8;
}

static int
speed_on_ice (const FkRunner *runner, const FkGround *ground, const FkGait *gait, int wanted)
{
  int grip = wanted != 0 ? ICE_GRIP : ICE_DRAG;
  int speed = runner->speed_x + fk_clamp (wanted - runner->speed_x, -grip, grip);
  /* 45 degrees pull less than the joystick does, so every line can be climbed. */
  speed -= fk_ground_angle (ground, runner->body.x, runner->body.y) / 4;
  int most = fk_min (2 * gait->speed, TOP_SPEED);
  return fk_clamp (speed, -most, most);
}

static void
run (FkRunner *runner, const FkGround *ground, const FkGait *gait, unsigned joy)
{
  int wanted = (joy & FK_JOY_RIGHT ? gait->speed : 0) - (joy & FK_JOY_LEFT ? gait->speed : 0);
  bool on_ice = fk_surface_material (runner->underfoot) == FK_MATERIAL_ICE;
  runner->speed_x = (int16_t) (on_ice ? speed_on_ice (runner, ground, gait, wanted) : wanted);

  int direction = runner->speed_x < 0 ? -1 : 1;
  for (int pixels = pixels_due (&runner->fraction_x, runner->speed_x); pixels > 0; pixels--) {
    bool walks = runner->stance == FK_STANDING && !runner->carried;
    FkFooting footing = walks ? fk_body_walk (&runner->body, ground, direction)
                              : fk_body_drift (&runner->body, ground, direction,
                                               runner->speed_y < 0 || runner->stance == FK_CLIMBING);
    if (footing == FK_BLOCKED) {
      runner->speed_x = 0;
      return;
    }
    if (walks && footing == FK_IN_AIR)
      take_stance (runner, FK_AIRBORNE);
    else if (runner->stance == FK_AIRBORNE && runner->speed_y >= 0 && footing != FK_IN_AIR)
      take_stance (runner, FK_STANDING);
  }
}

static void
climb (FkRunner *runner, const FkGround *ground, unsigned joy)
{
  FkBody *body = &runner->body;
  if (joy & FK_JOY_UP) {
    fk_body_rise (body, ground, CLIMBING_SPEED);
  } else if (joy & FK_JOY_DOWN) {
    if (ladder_at (ground, body->x, body->y) && !fk_ground_is_solid (ground, body->x, body->y))
      body->y += CLIMBING_SPEED;
    else
      take_stance (runner, FK_AIRBORNE);
  }
  if (!ladder_at (ground, body->x, body->y - 1))
    take_stance (runner, FK_AIRBORNE);
}

/* A ladder draws the body to its middle, so that it fits a shaft of one cell. */
static void
take_ladder (FkRunner *runner, const FkGround *ground, unsigned joy)
{
  FkBody *body = &runner->body;
  if (!(joy & (FK_JOY_UP | FK_JOY_DOWN))
      || !ladder_at (ground, body->x, joy & FK_JOY_UP ? body->y - 1 : body->y))
    return;
  take_stance (runner, FK_CLIMBING);
  int x = (body->x & ~15) + fk_clamp (body->x & 15, body->half_width, 15 - body->half_width);
  if (x != body->x && !(joy & (FK_JOY_LEFT | FK_JOY_RIGHT))
      && fk_ground_is_clear (ground, x, body->y - body->height, body->y))
    body->x = x;
}

static void
fly (FkRunner *runner, const FkGround *ground, const FkGait *gait)
{
  if (runner->speed_y < 0) {
    int pixels = fk_min (pixels_due (&runner->fraction_y, runner->speed_y), runner->rise_left);
    runner->rise_left = (int16_t) (runner->rise_left - pixels);
    runner->speed_y = (int16_t) (runner->speed_y + gait->gravity);
    if (!fk_body_rise (&runner->body, ground, pixels) || runner->speed_y >= 0)
      take_stance (runner, FK_AIRBORNE);
    return;
  }
  runner->speed_y = (int16_t) fk_min (runner->speed_y + gait->gravity, TOP_SPEED);
  if (fk_body_fall (&runner->body, ground, pixels_due (&runner->fraction_y, runner->speed_y)) != FK_IN_AIR)
    take_stance (runner, FK_STANDING);
}

void
fk_runner_take_off (FkRunner *runner, const FkGait *gait)
{
  take_stance (runner, FK_AIRBORNE);
  runner->speed_y = (int16_t) -gait->take_off;
  runner->rise_left = gait->jump_height;
}

void
fk_runner_tick (FkRunner *runner, const FkGround *ground, const FkGait *gait, unsigned joy)
{
  take_ladder (runner, ground, joy);
  if (runner->stance == FK_STANDING && joy & FK_JOY_UP && gait->jump_height > 0)
    fk_runner_take_off (runner, gait);

  run (runner, ground, gait, joy);
  if (runner->stance == FK_CLIMBING)
    climb (runner, ground, joy);
  if (runner->stance == FK_AIRBORNE)
    fly (runner, ground, gait);
  if (runner->stance == FK_STANDING && !runner->carried)
    runner->underfoot = fk_ground_sample (ground, runner->body.x, runner->body.y).surface;
}
