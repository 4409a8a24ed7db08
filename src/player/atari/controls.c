/* The keyboard chip, which sends keys, mouse packets and joystick packets down one line. */
#include "player/atari/hardware.h"
#include "player/system.h"

#define ACIA_CONTROL 0xfffffc00
#define ACIA_DATA 0xfffffc02

enum {
  ACIA_RESET = 0x03,
  ACIA_USUAL = 0x96, /* 7812.5 baud, 8N1, and an interrupt for each byte */
  ACIA_WANTS_SERVICE = 0x80,

  FIRST_MOUSE_HEADER = 0xf8,
  LAST_MOUSE_HEADER = 0xfb,
  RIGHT_BUTTON = 0x01, /* which is wired to the joystick's fire button */
  MOUSE_PORT_HEADER = 0xfe,
  JOYSTICK_HEADER = 0xff,
};

static const uint8_t key_codes[FK_N_KEYS] = {
  [FK_KEY_ESCAPE] = 0x01, [FK_KEY_N] = 0x31, [FK_KEY_O] = 0x18,
  [FK_KEY_P] = 0x19,      [FK_KEY_T] = 0x14, [FK_KEY_V] = 0x2f,
};

static enum { HEADER_OR_KEY, MOUSE_X, MOUSE_Y, JOYSTICK, IGNORED } expected;
static FkControls gathered;
static bool button_is_down;

static uint16_t
joy_of (uint8_t bits)
{
  return (bits & 0x01 ? FK_JOY_UP : 0) | (bits & 0x02 ? FK_JOY_DOWN : 0) | (bits & 0x04 ? FK_JOY_LEFT : 0)
         | (bits & 0x08 ? FK_JOY_RIGHT : 0) | (bits & 0x80 ? FK_JOY_FIRE : 0);
}

static void
take_header_or_key (uint8_t byte)
{
  if (byte >= FIRST_MOUSE_HEADER && byte <= LAST_MOUSE_HEADER) {
    button_is_down = byte & RIGHT_BUTTON;
    expected = MOUSE_X;
  } else if (byte >= MOUSE_PORT_HEADER) {
    expected = byte == JOYSTICK_HEADER ? JOYSTICK : IGNORED;
  }
  for (FkKey key = FK_KEY_ESCAPE; key < FK_N_KEYS; key++)
    if (byte == key_codes[key] && byte != 0)
      gathered.key = key;
}

void
fk_atari_controls_receive (void)
{
  while (FK_BYTE_AT (ACIA_CONTROL) & ACIA_WANTS_SERVICE) {
    uint8_t byte = FK_BYTE_AT (ACIA_DATA);
    int kind = expected;
    expected = kind == MOUSE_X ? MOUSE_Y : HEADER_OR_KEY;
    if (kind == MOUSE_X)
      gathered.mouse_x = (int16_t) (gathered.mouse_x + (int8_t) byte);
    else if (kind == MOUSE_Y)
      gathered.mouse_y = (int16_t) (gathered.mouse_y + (int8_t) byte);
    else if (kind == JOYSTICK)
      gathered.joys[0] = joy_of (byte);
    else if (kind == HEADER_OR_KEY)
      take_header_or_key (byte);
  }
}

void
fk_atari_controls_start (void)
{
  FK_BYTE_AT (ACIA_CONTROL) = ACIA_RESET;
  FK_BYTE_AT (ACIA_CONTROL) = ACIA_USUAL;
}

FkControls
fk_system_read_controls (void)
{
  fk_system_lock ();
  FkControls controls = gathered;
  gathered = (FkControls){ .joys[0] = controls.joys[0] };
  controls.joys[0] |= button_is_down ? FK_JOY_FIRE : 0;
  fk_system_unlock ();
  return controls;
}
