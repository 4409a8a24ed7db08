/* A joystick that is worked by keys. Its bits are FkJoy. */
#pragma once

#include <glib.h>

typedef struct {
  guint held;
  guint tapped; /* since it was last read; a tap may begin and end between two frames */
} FkJoystick;

static inline void
fk_joystick_press (FkJoystick *self, guint joy)
{
  self->tapped |= joy & ~self->held;
  self->held |= joy;
}

static inline void
fk_joystick_release (FkJoystick *self, guint joy)
{
  self->held &= ~joy;
}

static inline guint
fk_joystick_read (FkJoystick *self)
{
  guint joy = self->held | self->tapped;
  self->tapped = 0;
  return joy;
}
