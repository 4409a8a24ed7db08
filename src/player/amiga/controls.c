/* The keyboard, the mouse or second joystick in the first port, and the joystick in the second. */
#include "player/controls.h"

#include "player/amiga/exec.h"
#include "player/amiga/hardware.h"

enum {
  SERIAL_IS_OUTPUT = 0x40,
  HANDSHAKE_LINES = 3, /* the keyboard wants 85 microseconds, and the first line may be nearly over */
  RELEASED = 1,

  /* Each is 0 while its button is down. The first two are in the CIA's port, and the third in POTINP. */
  FIRST_PORT_BUTTON = 0x0040,
  SECOND_PORT_BUTTON = 0x0080,
  RIGHT_BUTTON = 0x0400,
  NOT_READ = 0xffff,
};

#define K(name) FK_KEY_##name
/* clang-format off */
static const uint8_t keys[] = {
  [0x00] = K (GRAVE), K (1), K (2), K (3), K (4), K (5), K (6), K (7), K (8), K (9), K (0),
           K (MINUS), K (EQUALS), K (BACKSLASH),
  [0x0f] = K (PAD_0),
  [0x10] = K (Q), K (W), K (E), K (R), K (T), K (Y), K (U), K (I), K (O), K (P),
           K (LEFT_BRACKET), K (RIGHT_BRACKET),
  [0x1d] = K (PAD_1), K (PAD_2), K (PAD_3),
  [0x20] = K (A), K (S), K (D), K (F), K (G), K (H), K (J), K (K), K (L),
           K (SEMICOLON), K (APOSTROPHE), K (HASH),
  [0x2d] = K (PAD_4), K (PAD_5), K (PAD_6),
  [0x30] = K (LESS), K (Z), K (X), K (C), K (V), K (B), K (N), K (M), K (COMMA), K (PERIOD), K (SLASH),
  [0x3c] = K (PAD_PERIOD), K (PAD_7), K (PAD_8), K (PAD_9),
  [0x40] = K (SPACE), K (BACKSPACE), K (TAB), K (PAD_ENTER), K (RETURN), K (ESCAPE), K (DELETE),
  [0x4a] = K (PAD_MINUS),
  [0x4c] = K (UP), K (DOWN), K (RIGHT), K (LEFT),
  [0x50] = K (F1), K (F2), K (F3), K (F4), K (F5), K (F6), K (F7), K (F8), K (F9), K (F10),
  [0x5a] = K (PAD_OPEN), K (PAD_CLOSE), K (PAD_DIVIDE), K (PAD_MULTIPLY), K (PAD_PLUS), K (HELP),
  [0x60] = K (LEFT_SHIFT), K (RIGHT_SHIFT), K (CAPS_LOCK), K (CONTROL), K (ALT), K (RIGHT_ALT),
           K (LEFT_AMIGA), K (RIGHT_AMIGA),
};
/* clang-format on */

static uint32_t last_counters; /* JOY0DAT and JOY1DAT */
static volatile uint16_t last_buttons;

/* A key's code is doubled, and 1 more when it is released. */
static uint8_t
last_key_event (void)
{
  return (uint8_t) ~FK_CIA_A (FK_CIA_SERIAL_DATA);
}

static FkKey
key_of (uint8_t event)
{
  return event / 2U < sizeof keys ? keys[event / 2U] : FK_KEY_NONE;
}

static void
acknowledge_key (void)
{
  FK_CIA_A (FK_CIA_CONTROL_A) |= SERIAL_IS_OUTPUT;
  for (int lines = 0; lines < HANDSHAKE_LINES; lines++)
    for (uint16_t line = fk_amiga_beam_line (); fk_amiga_beam_line () == line;)
      continue;
  FK_CIA_A (FK_CIA_CONTROL_A) &= (uint8_t) ~SERIAL_IS_OUTPUT;
}

FK_COLD void
fk_amiga_controls_receive_key (void)
{
  uint8_t event = last_key_event ();
  acknowledge_key ();

  FkKey key = key_of (event);
  if (key == FK_KEY_CAPS_LOCK) {
    /* It reports its light going on and off, each of which is a press. */
    fk_controls_set_key (key, true);
    fk_controls_set_key (key, false);
  } else {
    fk_controls_set_key (key, !(event & RELEASED));
  }
}

/* If the system missed the release of the key that started us, it would repeat that key afterwards. */
static bool
return_is_down (void)
{
  uint8_t event = last_key_event ();
  return !(event & RELEASED) && (key_of (event) == FK_KEY_RETURN || key_of (event) == FK_KEY_PAD_ENTER);
}

void
fk_amiga_controls_start (void)
{
  while (return_is_down ())
    FK_CALL (fk_amiga_graphics, WAIT_TOF, 0);
  last_counters = FK_AMIGA_REGISTER (uint32_t, FK_JOY0DAT);
  last_buttons = NOT_READ;
}

void
fk_system_switch_port (void)
{
  last_buttons = NOT_READ;
}

static uint16_t
joy_of (uint16_t counter, bool fires)
{
  /* Each of up and down is the difference of two bits. */
  uint16_t differences = counter ^ counter >> 1;
  return (counter & 0x0200 ? FK_JOY_LEFT : 0) | (counter & 0x0002 ? FK_JOY_RIGHT : 0)
         | (differences & 0x0100 ? FK_JOY_UP : 0) | (differences & 0x0001 ? FK_JOY_DOWN : 0)
         | (fires ? FK_JOY_FIRE : 0);
}

static FK_COLD void
take_ports (uint32_t counters, uint16_t buttons)
{
  uint16_t first = (uint16_t) (counters >> 16), last_first = (uint16_t) (last_counters >> 16);
  bool is_left_down = !(buttons & FIRST_PORT_BUTTON);
  fk_controls_set_joystick (0, joy_of ((uint16_t) counters, !(buttons & SECOND_PORT_BUTTON)));
  if (fk_controls_use_second_joystick ()) {
    fk_controls_set_joystick (1, joy_of (first, is_left_down));
  } else {
    fk_controls_move_mouse ((int8_t) (first - last_first), (int8_t) ((first >> 8) - (last_first >> 8)));
    fk_controls_set_buttons ((is_left_down ? FK_MOUSE_LEFT : 0)
                             | (buttons & RIGHT_BUTTON ? 0 : FK_MOUSE_RIGHT));
  }
  last_counters = counters;
  last_buttons = buttons;
}

void
fk_amiga_controls_poll_ports (void)
{
  uint32_t counters = FK_AMIGA_REGISTER (uint32_t, FK_JOY0DAT);
  uint16_t buttons =
      (FK_CIA_A (FK_CIA_PORT) & (FIRST_PORT_BUTTON | SECOND_PORT_BUTTON)) | (FK_CHIP (POTINP) & RIGHT_BUTTON);
  if (counters != last_counters || buttons != last_buttons)
    take_ports (counters, buttons);
}
