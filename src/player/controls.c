#include "player/controls.h"

#include "engine/host.h"
#include "player/system.h"

enum { KEY_WORDS = sizeof (FkKeys) / sizeof (uint16_t) };

static FkControls held;
static FkControls news; /* what has gone down or moved since the last reading */
static volatile bool has_news, uses_second_joystick;

/* Interrupts change `held` and `news`, so the compiler may not move a use of them across this. */
FK_INLINE void
barrier (void)
{
  __asm__ volatile("" ::: "memory");
}

void
fk_controls_set_key (FkKey key, bool is_down)
{
  if (key == FK_KEY_NONE)
    return;
  fk_keys_set (&held.keys, key, is_down);
  if (is_down) {
    fk_keys_set (&news.keys, key, true);
    news.key = key;
    has_news = true;
  }
}

static void
set_switches (uint16_t *are_held, uint16_t *were_pressed, uint16_t switches)
{
  uint16_t pressed = switches & ~*are_held;
  *are_held = switches;
  if (pressed != 0) {
    *were_pressed |= pressed;
    has_news = true;
  }
}

void
fk_controls_set_joystick (unsigned number, uint16_t joy)
{
  if (number == 0 || uses_second_joystick)
    set_switches (&held.joys[number], &news.joys[number], joy);
}

void
fk_controls_set_buttons (uint16_t buttons)
{
  if (!uses_second_joystick)
    set_switches (&held.buttons, &news.buttons, buttons);
}

void
fk_controls_move_mouse (int8_t x, int8_t y)
{
  if (uses_second_joystick)
    return;
  news.mouse_x = (int16_t) (news.mouse_x + x);
  news.mouse_y = (int16_t) (news.mouse_y + y);
  has_news = true;
}

void
fk_controls_release_all (void)
{
  held = (FkControls){ 0 };
}

bool
fk_controls_use_second_joystick (void)
{
  return uses_second_joystick;
}

void
fk_use_second_joystick (bool is_used)
{
  if (is_used == uses_second_joystick)
    return;
  uses_second_joystick = is_used;
  barrier ();
  held.joys[1] = news.joys[1] = held.buttons = news.buttons = 0;
  news.mouse_x = news.mouse_y = 0;
  barrier ();
  fk_system_switch_port ();
}

FK_INLINE uint16_t
take (uint16_t *field)
{
  uint16_t value = *field;
  *field = 0;
  return value;
}

static FK_COLD FkControls
take_news (void)
{
  fk_system_lock ();
  barrier ();
  FkControls controls = held;
  for (int i = 0; i < FK_N_JOYSTICKS; i++)
    controls.joys[i] |= take (&news.joys[i]);
  controls.mouse_x = (int16_t) take ((uint16_t *) &news.mouse_x);
  controls.mouse_y = (int16_t) take ((uint16_t *) &news.mouse_y);
  controls.buttons |= take (&news.buttons);
  controls.key = take (&news.key);
  for (int i = 0; controls.key != FK_KEY_NONE && i < KEY_WORDS; i++)
    controls.keys.bits[i] |= take (&news.keys.bits[i]);
  has_news = false;
  barrier ();
  fk_system_unlock ();
  return controls;
}

/* The usual case needs no lock, since a press that it misses is among the next news. */
FkControls
fk_system_read_controls (void)
{
  barrier ();
  return has_news ? take_news () : held;
}
