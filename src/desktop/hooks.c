/* engine/host.h on the desktop. Hooks are called between frames, as often as modelled time has them due. */
#include "desktop/desktop-private.h"
#include "engine/host.h"

/* Time is counted in parts of a timer's period, of which both 50 and 60 blanks a second give whole numbers.
 */
enum { PARTS_IN_PERIOD = 300 };

static FkHook on_vertical_blank, on_timer;
static unsigned timer_hertz, timer_parts;
static gboolean uses_second_joystick;

void
fk_on_vertical_blank (FkHook hook)
{
  on_vertical_blank = hook;
}

void
fk_on_timer (FkHook hook, unsigned hertz)
{
  on_timer = hook;
  timer_hertz = hook != NULL ? MIN (hertz, FK_MAX_TIMER_HERTZ) : 0;
}

/* A step at a time, since the hook may change its own rate. */
void
fk_desktop_pass_blank (unsigned blanks_per_second)
{
  for (unsigned step = 0; step < PARTS_IN_PERIOD / blanks_per_second; step++)
    for (timer_parts += timer_hertz; timer_parts >= PARTS_IN_PERIOD; timer_parts -= PARTS_IN_PERIOD)
      if (timer_hertz > 0)
        on_timer ();
  if (on_vertical_blank != NULL)
    on_vertical_blank ();
}

void
fk_use_second_joystick (bool is_used)
{
  uses_second_joystick = is_used;
}

gboolean
fk_desktop_uses_second_joystick (void)
{
  return uses_second_joystick;
}
