/* The controls, as a game reads them: what is held in this tick, beside what was in the last. */
#include "engine/world/world.h"

/* The controls are read once a frame, so nothing has changed in any tick but its first. */
FK_INLINE const FkControls *
last_controls (const FkWorld *world)
{
  return world->is_first_tick ? &world->last_controls : world->controls;
}

FK_INLINE FkInput
input_of (const FkWorld *world, int joystick)
{
  uint16_t held = world->controls->joys[joystick];
  uint16_t was = last_controls (world)->joys[joystick];
  return (FkInput){ .x = (int16_t) (!!(held & FK_JOY_RIGHT) - !!(held & FK_JOY_LEFT)),
                    .y = (int16_t) (!!(held & FK_JOY_DOWN) - !!(held & FK_JOY_UP)),
                    .held = held,
                    .pressed = held & ~was,
                    .released = was & ~held };
}

FkInput
fk_input (const FkWorld *world)
{
  return input_of (world, 0);
}

uint16_t
fk_input_held (const FkWorld *world)
{
  return world->controls->joys[0];
}

FkInput
fk_second_input (const FkWorld *world)
{
  return input_of (world, 1);
}

FkMouse
fk_mouse (const FkWorld *world)
{
  uint16_t held = world->controls->buttons;
  uint16_t was = last_controls (world)->buttons;
  return (FkMouse){ .x = (int16_t) (world->is_first_tick ? world->controls->mouse_x : 0),
                    .y = (int16_t) (world->is_first_tick ? world->controls->mouse_y : 0),
                    .held = held,
                    .pressed = held & ~was,
                    .released = was & ~held };
}

bool
fk_key_is_held (const FkWorld *world, FkKey key)
{
  return (unsigned) key < FK_N_KEYS && fk_keys_have (&world->controls->keys, key);
}

/* A key that is tapped in two frames running seems to be held, but is the last to have gone down in both. */
bool
fk_key_is_pressed (const FkWorld *world, FkKey key)
{
  return fk_key_is_held (world, key)
         && (key == fk_key (world) || !fk_keys_have (&last_controls (world)->keys, key));
}

FkKey
fk_key (const FkWorld *world)
{
  return world->is_first_tick ? world->controls->key : FK_KEY_NONE;
}
