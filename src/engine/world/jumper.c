#include "engine/world/jumper.h"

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

FkJumper
fk_jumper_at (FkBody body)
{
  return (FkJumper){ .body = body, .stance = FK_AIRBORNE };
}

static bool
ladder_at (const FkGround *ground, int x, int y)
{
  return fk_surface_is_ladder (fk_ground_sample (ground, x, y).surface);
}

static void
take_stance (FkJumper *jumper, FkStance stance)
{
  jumper->stance = (int16_t) stance;
  jumper->speed_y = 0;
  jumper->fraction_y = 0;
  jumper->underfoot = 0;
  if (stance != FK_AIRBORNE)
    jumper->coasts = false;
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
speed_on_ice (const FkJumper *jumper, const FkGround *ground, const FkGait *gait, int wanted)
{
  int grip = wanted != 0 ? ICE_GRIP : ICE_DRAG;
  int speed = jumper->speed_x + fk_clamp (wanted - jumper->speed_x, -grip, grip);
  /* 45 degrees pull less than the joystick does, so every line can be climbed. */
  speed -= fk_ground_angle (ground, jumper->body.x, jumper->body.y) / 4;
  int most = fk_min (2 * gait->speed, TOP_SPEED);
  return fk_clamp (speed, -most, most);
}

/* It ends on landing, or once the joystick has the speed that it asks for. In the air there is no drag. */
static FK_COLD int
speed_coasting (FkJumper *jumper, int wanted)
{
  int grip = wanted != 0 ? ICE_GRIP : jumper->stance == FK_AIRBORNE ? 0 : ICE_DRAG;
  int speed = jumper->speed_x + fk_clamp (wanted - jumper->speed_x, -grip, grip);
  jumper->coasts = speed != wanted;
  return speed;
}

/* Returns false if it meets a wall. */
FK_INLINE bool
move_across (FkJumper *jumper, const FkGround *ground, int direction, int pixels)
{
  for (; pixels > 0; pixels--) {
    bool walks = jumper->stance == FK_STANDING && !jumper->carried;
    FkFooting footing = walks ? fk_body_walk (&jumper->body, ground, direction)
                              : fk_body_drift (&jumper->body, ground, direction,
                                               jumper->speed_y < 0 || jumper->stance == FK_CLIMBING);
    if (footing == FK_BLOCKED)
      return false;
    if (walks && footing == FK_IN_AIR)
      take_stance (jumper, FK_AIRBORNE);
    else if (jumper->stance == FK_AIRBORNE && jumper->speed_y >= 0 && footing != FK_IN_AIR)
      take_stance (jumper, FK_STANDING);
  }
  return true;
}

static void
run (FkJumper *jumper, const FkGround *ground, const FkGait *gait, unsigned joy)
{
  int speed = (joy & FK_JOY_RIGHT ? gait->speed : 0) - (joy & FK_JOY_LEFT ? gait->speed : 0);
  if (jumper->coasts)
    speed = speed_coasting (jumper, speed);
  else if (fk_surface_material (jumper->underfoot) == FK_MATERIAL_ICE)
    speed = speed_on_ice (jumper, ground, gait, speed);

  jumper->speed_x = (int16_t) speed;
  if (!move_across (jumper, ground, speed < 0 ? -1 : 1, pixels_due (&jumper->fraction_x, speed))) {
    jumper->speed_x = 0;
    jumper->coasts = false;
  }
}

void
fk_jumper_push (FkJumper *jumper, const FkGround *ground, int x)
{
  move_across (jumper, ground, x < 0 ? -1 : 1, fk_abs (x));
}

static void
climb (FkJumper *jumper, const FkGround *ground, unsigned joy)
{
  FkBody *body = &jumper->body;
  if (joy & FK_JOY_UP) {
    fk_body_rise (body, ground, CLIMBING_SPEED);
  } else if (joy & FK_JOY_DOWN) {
    if (ladder_at (ground, body->x, body->y) && !fk_ground_is_solid (ground, body->x, body->y))
      body->y += CLIMBING_SPEED;
    else
      take_stance (jumper, FK_AIRBORNE);
  }
  if (!ladder_at (ground, body->x, body->y - 1))
    take_stance (jumper, FK_AIRBORNE);
}

/* A ladder draws the body to its middle, so that it fits a shaft of one cell. */
static void
take_ladder (FkJumper *jumper, const FkGround *ground, unsigned joy)
{
  FkBody *body = &jumper->body;
  if (!(joy & (FK_JOY_UP | FK_JOY_DOWN))
      || !ladder_at (ground, body->x, joy & FK_JOY_UP ? body->y - 1 : body->y))
    return;
  take_stance (jumper, FK_CLIMBING);
  int x = (body->x & ~15) + fk_clamp (body->x & 15, body->half_width, 15 - body->half_width);
  if (x != body->x && !(joy & (FK_JOY_LEFT | FK_JOY_RIGHT))
      && fk_ground_is_clear (ground, x, body->y - body->height, body->y))
    body->x = x;
}

static void
fly (FkJumper *jumper, const FkGround *ground, const FkGait *gait)
{
  if (jumper->speed_y < 0) {
    int pixels = fk_min (pixels_due (&jumper->fraction_y, jumper->speed_y), jumper->rise_left);
    jumper->rise_left = (int16_t) (jumper->rise_left - pixels);
    jumper->speed_y = (int16_t) (jumper->speed_y + gait->gravity);
    if (!fk_body_rise (&jumper->body, ground, pixels) || jumper->speed_y >= 0)
      take_stance (jumper, FK_AIRBORNE);
    return;
  }
  jumper->speed_y = (int16_t) fk_min (jumper->speed_y + gait->gravity, TOP_SPEED);
  if (fk_body_fall (&jumper->body, ground, pixels_due (&jumper->fraction_y, jumper->speed_y)) != FK_IN_AIR)
    take_stance (jumper, FK_STANDING);
}

void
fk_jumper_take_off (FkJumper *jumper, const FkGait *gait)
{
  take_stance (jumper, FK_AIRBORNE);
  jumper->speed_y = (int16_t) -gait->take_off;
  jumper->rise_left = gait->jump_height;
}

void
fk_jumper_set_velocity (FkJumper *jumper, int x, int y)
{
  if (y < 0 || jumper->stance != FK_STANDING) {
    take_stance (jumper, FK_AIRBORNE);
    jumper->speed_y = (int16_t) fk_clamp (y, -2 * TOP_SPEED, TOP_SPEED);
    jumper->rise_left = INT16_MAX;
  }
  jumper->coasts |= x != jumper->speed_x;
  jumper->speed_x = (int16_t) fk_clamp (x, -TOP_SPEED, TOP_SPEED);
}

void
fk_jumper_tick (FkJumper *jumper, const FkGround *ground, const FkGait *gait, unsigned joy)
{
  take_ladder (jumper, ground, joy);
  if (jumper->stance == FK_STANDING && joy & FK_JOY_UP && gait->jump_height > 0)
    fk_jumper_take_off (jumper, gait);

  run (jumper, ground, gait, joy);
  if (jumper->stance == FK_CLIMBING)
    climb (jumper, ground, joy);
  if (jumper->stance == FK_AIRBORNE)
    fly (jumper, ground, gait);
  if (jumper->stance == FK_STANDING && !jumper->carried)
    jumper->underfoot = fk_ground_sample (ground, jumper->body.x, jumper->body.y).surface;
}
