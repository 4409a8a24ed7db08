/* The keyboard chip, which sends keys, mouse packets and joystick packets down one line. Nothing marks a byte
 * as a packet's data, so a mouse that has moved by 1 reads as Esc to whoever has lost count. */
#include "player/controls.h"

#include "player/atari/hardware.h"
#include "player/system.h"

#define ACIA_CONTROL 0xfffffc00
#define ACIA_DATA 0xfffffc02
#define MIDI_CONTROL 0xfffffc04

enum {
  ACIA_RESET = 0x03,
  ACIA_KEYBOARD = 0x16, /* 7812.5 baud, 8N1 */
  ACIA_MIDI = 0x15,     /* 31,250 baud, 8N1 */
  ACIA_INTERRUPTS = 0x80,

  HAS_RECEIVED = 0x01,
  CAN_SEND = 0x02,
  FRAMING_ERROR = 0x10,
  OVERRUN = 0x20,

  REPORT_MOUSE = 0x08,
  RESUME = 0x11, /* which does nothing, unless it has been paused */
  STOP_MOUSE = 0x12,
  REPORT_JOYSTICKS = 0x14, /* both, and so not the mouse */
  SETTLING_BYTES = 64,     /* 82 ms, for what is on its way to arrive */

  RELEASED = 0x80,
  NO_HEADER = 0,
  FIRST_HEADER = 0xf6,
  MOUSE_HEADER = 0xf8,
  LEFT_BUTTON = 0x02,
  RIGHT_BUTTON = 0x01, /* which is wired to the first joystick's fire button */
  SECOND_JOYSTICK_HEADER = 0xfe,
  FIRST_JOYSTICK_HEADER = 0xff,

  BETWEEN_PACKETS = 1,
  LAST_BYTE = 2,
  ANYWHERE = 7, /* in the packets that come unasked */
  SILENCE = 3,  /* vertical blanks */
};

/* The bytes that follow each header, from the first. */
static const uint8_t packet_sizes[] = { 7, 5, 2, 2, 2, 2, 6, 2, 1, 1 };

#define K(name) FK_KEY_##name
/* clang-format off */
static const uint8_t keys[RELEASED] = {
  [0x01] = K (ESCAPE), K (1), K (2), K (3), K (4), K (5), K (6), K (7), K (8), K (9), K (0),
           K (MINUS), K (EQUALS), K (BACKSPACE),
  [0x0f] = K (TAB), K (Q), K (W), K (E), K (R), K (T), K (Y), K (U), K (I), K (O), K (P),
           K (LEFT_BRACKET), K (RIGHT_BRACKET), K (RETURN),
  [0x1d] = K (CONTROL), K (A), K (S), K (D), K (F), K (G), K (H), K (J), K (K), K (L),
           K (SEMICOLON), K (APOSTROPHE), K (GRAVE),
  [0x2a] = K (LEFT_SHIFT), K (BACKSLASH), K (Z), K (X), K (C), K (V), K (B), K (N), K (M),
           K (COMMA), K (PERIOD), K (SLASH), K (RIGHT_SHIFT),
  [0x38] = K (ALT), K (SPACE), K (CAPS_LOCK),
  [0x3b] = K (F1), K (F2), K (F3), K (F4), K (F5), K (F6), K (F7), K (F8), K (F9), K (F10),
  [0x47] = K (HOME), K (UP),
  [0x4a] = K (PAD_MINUS), K (LEFT),
  [0x4d] = K (RIGHT), K (PAD_PLUS),
  [0x50] = K (DOWN),
  [0x52] = K (INSERT), K (DELETE),
  [0x60] = K (LESS), K (UNDO), K (HELP), K (PAD_OPEN), K (PAD_CLOSE), K (PAD_DIVIDE), K (PAD_MULTIPLY),
  [0x67] = K (PAD_7), K (PAD_8), K (PAD_9), K (PAD_4), K (PAD_5), K (PAD_6), K (PAD_1), K (PAD_2), K (PAD_3),
  [0x70] = K (PAD_0), K (PAD_PERIOD), K (PAD_ENTER),
};
/* clang-format on */

/* Bit n is set if a packet may have n bytes to go. After a lost byte several are, and bytes are ignored until
 * those that follow, or a silence, leave only one. */
static volatile uint8_t places;
static uint8_t header;
static int8_t mouse_x;
static uint16_t directions, fire; /* of the first joystick */
static volatile uint8_t silent_blanks;
static bool has_started;

static uint16_t
directions_of (uint8_t bits)
{
  return (bits & 0x01 ? FK_JOY_UP : 0) | (bits & 0x02 ? FK_JOY_DOWN : 0) | (bits & 0x04 ? FK_JOY_LEFT : 0)
         | (bits & 0x08 ? FK_JOY_RIGHT : 0);
}

static uint16_t
fire_of (uint8_t bits)
{
  return bits & 0x80 ? FK_JOY_FIRE : 0;
}

static void
take_mouse (int8_t mouse_y)
{
  fk_controls_move_mouse (mouse_x, mouse_y);
  fk_controls_set_buttons ((header & LEFT_BUTTON ? FK_MOUSE_LEFT : 0)
                           | (header & RIGHT_BUTTON ? FK_MOUSE_RIGHT : 0));
  fire = header & RIGHT_BUTTON ? FK_JOY_FIRE : 0;
}

static void
take_packet (uint8_t last_byte)
{
  bool has_mouse = !fk_controls_use_second_joystick ();
  if ((header & ~(LEFT_BUTTON | RIGHT_BUTTON)) == MOUSE_HEADER && has_mouse) {
    take_mouse ((int8_t) last_byte);
  } else if (header == SECOND_JOYSTICK_HEADER) {
    fk_controls_set_joystick (1, directions_of (last_byte) | fire_of (last_byte));
  } else if (header == FIRST_JOYSTICK_HEADER) {
    directions = directions_of (last_byte);
    fire = has_mouse ? fire : fire_of (last_byte);
  }
  fk_controls_set_joystick (0, directions | fire);
}

static void
take_byte (uint8_t byte)
{
  uint8_t was = places;
  unsigned as_header = byte >= FIRST_HEADER ? 1U << packet_sizes[byte - FIRST_HEADER] : BETWEEN_PACKETS;
  places = (uint8_t) (was >> 1 | (was & BETWEEN_PACKETS ? as_header : 0));

  if (was == BETWEEN_PACKETS && byte >= FIRST_HEADER)
    header = byte;
  else if (was == BETWEEN_PACKETS)
    fk_controls_set_key (keys[byte & ~RELEASED], !(byte & RELEASED));
  else if (was == LAST_BYTE)
    take_packet (byte);
  else
    mouse_x = (int8_t) byte;
}

static void
lose_count (void)
{
  places = ANYWHERE;
  header = NO_HEADER;
  directions = fire = 0;
  fk_controls_release_all ();
}

/* An overrun shows only once the byte before it has been read. */
void
fk_atari_controls_receive (void)
{
  for (uint8_t status; (status = FK_BYTE_AT (ACIA_CONTROL)) & (HAS_RECEIVED | OVERRUN);) {
    uint8_t byte = FK_BYTE_AT (ACIA_DATA);
    if (silent_blanks == SILENCE)
      places = BETWEEN_PACKETS;
    silent_blanks = 0;
    if (status & (OVERRUN | FRAMING_ERROR))
      lose_count ();
    else
      take_byte (byte);
  }
}

/* No packet pauses for a frame. Two blanks can come close together, if interrupts were masked over the first.
 */
void
fk_atari_controls_vertical_blank (void)
{
  if (silent_blanks < SILENCE)
    silent_blanks++;
}

static void
send (uint8_t command)
{
  while (!(FK_BYTE_AT (ACIA_CONTROL) & CAN_SEND))
    continue;
  FK_BYTE_AT (ACIA_DATA) = command;
}

void
fk_system_switch_port (void)
{
  if (has_started)
    send (fk_controls_use_second_joystick () ? REPORT_JOYSTICKS : REPORT_MOUSE);
}

void
fk_atari_controls_quieten (void)
{
  send (STOP_MOUSE);
  for (int i = 0; i < SETTLING_BYTES; i++)
    send (RESUME);
}

/* MIDI shares the keyboard's interrupt line, and one unread byte would hold that for ever. */
void
fk_atari_controls_take (void)
{
  FK_BYTE_AT (MIDI_CONTROL) = ACIA_RESET;
  FK_BYTE_AT (MIDI_CONTROL) = ACIA_MIDI;
  FK_BYTE_AT (ACIA_CONTROL) = ACIA_KEYBOARD | ACIA_INTERRUPTS;
  silent_blanks = 0;
  lose_count ();
  fk_atari_controls_receive ();
}

/* Asking for the joysticks makes it tell of one that is held already. */
void
fk_atari_controls_start (void)
{
  while (silent_blanks < SILENCE && places != BETWEEN_PACKETS)
    continue;
  has_started = true;
  send (REPORT_JOYSTICKS);
  fk_system_switch_port ();
}

void
fk_atari_controls_give_back (void)
{
  has_started = false;
  FK_BYTE_AT (MIDI_CONTROL) = ACIA_RESET;
  FK_BYTE_AT (MIDI_CONTROL) = ACIA_MIDI | ACIA_INTERRUPTS;
  send (REPORT_MOUSE);
}
