/* The keyboard, the mouse in the first port and the joystick in the second. */
#include "player/amiga/exec.h"
#include "player/amiga/hardware.h"
#include "player/system.h"

enum {
  KEY_HAS_ARRIVED = 0x08,
  INTERRUPT_SOURCES = 0x1f,
  RAISE = 0x80,
  SERIAL_IS_OUTPUT = 0x40,
  FIRE_BUTTON = 0x80,
  RETURN_KEY = 0x44,
  ENTER_KEY = 0x43,
  HANDSHAKE_LINES = 3, /* the keyboard wants 85 microseconds, and the first line may be nearly over */
};

static const uint8_t key_codes[FK_N_KEYS] = {
  [FK_KEY_ESCAPE] = 0x45, [FK_KEY_N] = 0x36, [FK_KEY_O] = 0x18,
  [FK_KEY_P] = 0x19,      [FK_KEY_T] = 0x14, [FK_KEY_V] = 0x34,
};

static volatile uint16_t pressed;
static uint16_t last_mouse;
static uint8_t system_interrupts; /* the CIA's that reading its register has cleared */

/* A key's code is doubled, and 1 more when it is released. */
static uint8_t
last_key_event (void)
{
  return (uint8_t) ~FK_CIA_A (FK_CIA_SERIAL_DATA);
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

void
fk_amiga_controls_poll (void)
{
  uint8_t interrupts = FK_CIA_A (FK_CIA_INTERRUPTS);
  system_interrupts |= interrupts;
  if (!(interrupts & KEY_HAS_ARRIVED))
    return;

  uint8_t event = last_key_event ();
  acknowledge_key ();
  for (FkKey key = FK_KEY_ESCAPE; key < FK_N_KEYS; key++)
    if (event == key_codes[key] << 1 && event != 0)
      pressed = key;
}

/* If the system missed the release of the key that started us, it would repeat that key afterwards. */
void
fk_amiga_controls_await_release (void)
{
  while (last_key_event () == RETURN_KEY << 1 || last_key_event () == ENTER_KEY << 1)
    FK_CALL (fk_amiga_graphics, WAIT_TOF, 0);
}

void
fk_amiga_controls_start (void)
{
  last_mouse = FK_CHIP (JOY0DAT);
}

/* The system's timers would wait for ever for an interrupt that was lost. */
void
fk_amiga_controls_stop (void)
{
  const FkLibrary *cia = (const void *) FK_CALL (FK_EXEC, OPEN_RESOURCE, .a1 = "ciaa.resource");
  if (cia != NULL)
    FK_CALL (cia, SET_ICR, .d0 = RAISE | (system_interrupts & INTERRUPT_SOURCES & ~KEY_HAS_ARRIVED));
}

static uint16_t
read_joystick (void)
{
  /* Each of up and down is the difference of two bits. */
  uint16_t bits = FK_CHIP (JOY1DAT);
  uint16_t differences = bits ^ bits >> 1;
  return (bits & 0x0200 ? FK_JOY_LEFT : 0) | (bits & 0x0002 ? FK_JOY_RIGHT : 0)
         | (differences & 0x0100 ? FK_JOY_UP : 0) | (differences & 0x0001 ? FK_JOY_DOWN : 0)
         | (FK_CIA_A (FK_CIA_PORT) & FIRE_BUTTON ? 0 : FK_JOY_FIRE);
}

FkControls
fk_system_read_controls (void)
{
  uint16_t mouse = FK_CHIP (JOY0DAT);
  FkControls controls = { .joys[0] = read_joystick (),
                          .mouse_x = (int8_t) (mouse - last_mouse),
                          .mouse_y = (int8_t) ((mouse >> 8) - (last_mouse >> 8)),
                          .key = pressed };
  last_mouse = mouse;
  if (controls.key != FK_KEY_NONE)
    pressed = FK_KEY_NONE;
  return controls;
}
