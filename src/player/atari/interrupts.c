/* The controls and the game's hooks go on whether or not the machine is taken over, so the keyboard's and
 * timer B's interrupts are ours from first to last. While the system runs, its vertical blank follows ours.
 */
#include "player/atari/hardware.h"
#include "player/hooks.h"
#include "player/system.h"

#define KEYBOARD_VECTOR 0x118
#define TIMER_B_VECTOR 0x120
#define CONSOLE_FLAGS 0x484

#define MFP_VECTOR 0xfffffa17
#define MFP_TIMER_B_CONTROL 0xfffffa1b
#define MFP_TIMER_B_DATA 0xfffffa21

enum {
  AUTOMATIC_END = 0x40, /* of interrupts, with the usual vectors */
  MFP_HERTZ = 2457600,
  MOST_COUNTS = 256,
  KEY_CLICK_AND_REPEAT = 0x03,
  PROGRAM_LEVEL = 3, /* the mask that keeps out only the horizontal blank */

  PSG_FIRST_VOLUME = 8,
  PSG_CHANNELS = 3,
};

static const uint32_t vectors[] = { FK_VERTICAL_BLANK_VECTOR, KEYBOARD_VECTOR, TIMER_B_VECTOR };
static const uint32_t registers[] = { MFP_VECTOR,      FK_MFP_MASK_A,   FK_MFP_MASK_B,
                                      FK_MFP_ENABLE_A, FK_MFP_ENABLE_B, CONSOLE_FLAGS };

enum { N_VECTORS = sizeof vectors / sizeof vectors[0], N_REGISTERS = sizeof registers / sizeof registers[0] };

static struct {
  uint32_t vectors[N_VECTORS];
  uint16_t status;
  uint8_t registers[N_REGISTERS];
} system;

static bool have_started;

void
fk_atari_interrupts_vertical_blank (void)
{
  fk_atari_controls_vertical_blank ();
  fk_hooks_note_vertical_blank ();
  if (fk_hooks_claim ())
    fk_hooks_run (PROGRAM_LEVEL);
}

/* The system's handler selects a register of the sound chip, so it must not interrupt a hook. A system that
 * started us with the vertical blank masked, as Hatari does without a ROM, has no handler. */
uint32_t
fk_atari_system_vertical_blank (void)
{
  fk_atari_interrupts_vertical_blank ();
  return fk_hooks_are_running () || (system.status >> 8 & 7) > PROGRAM_LEVEL ? 0 : system.vectors[0];
}

/* If it has interrupted the vertical blank, that must finish first. */
void
fk_atari_timer_b (uint32_t interrupted_level)
{
  fk_hooks_note_timer ();
  if (interrupted_level <= PROGRAM_LEVEL && fk_hooks_claim ())
    fk_hooks_run (PROGRAM_LEVEL);
}

/* The least divider gives the nearest rate. */
void
fk_system_set_timer (uint16_t hertz)
{
  static const uint8_t dividers[] = { 4, 10, 16, 50, 64, 100, 200 };
  uint8_t control = 0;
  if (hertz > 0) {
    uint16_t cycles = fk_divide (MFP_HERTZ, hertz).quotient;
    while (cycles > MOST_COUNTS * dividers[control])
      control++;
    uint16_t divider = dividers[control++];
    FK_BYTE_AT (MFP_TIMER_B_DATA) = (uint8_t) fk_divide (cycles + divider / 2U, divider).quotient;
  }
  FK_BYTE_AT (MFP_TIMER_B_CONTROL) = control;
}

void
fk_atari_interrupts_start (void)
{
  if (have_started)
    return;
  have_started = true;
  fk_atari_controls_quieten ();

  __asm__ volatile("move.w %%sr,%0" : "=d"(system.status));
  fk_system_lock ();
  for (int i = 0; i < N_VECTORS; i++)
    system.vectors[i] = FK_LONG_AT (vectors[i]);
  for (int i = 0; i < N_REGISTERS; i++)
    system.registers[i] = FK_BYTE_AT (registers[i]);

  FK_LONG_AT (FK_VERTICAL_BLANK_VECTOR) = (uint32_t) fk_atari_on_system_vertical_blank;
  FK_LONG_AT (KEYBOARD_VECTOR) = (uint32_t) fk_atari_on_keyboard;
  FK_LONG_AT (TIMER_B_VECTOR) = (uint32_t) fk_atari_on_timer_b;
  /* The system would repeat the key that started us, since it will not see its release. */
  FK_BYTE_AT (CONSOLE_FLAGS) &= (uint8_t) ~KEY_CLICK_AND_REPEAT;
  FK_BYTE_AT (MFP_VECTOR) = AUTOMATIC_END;
  FK_BYTE_AT (MFP_TIMER_B_CONTROL) = 0;
  FK_BYTE_AT (FK_MFP_ENABLE_A) |= FK_MFP_TIMER_B;
  FK_BYTE_AT (FK_MFP_MASK_A) |= FK_MFP_TIMER_B;
  FK_BYTE_AT (FK_MFP_ENABLE_B) |= FK_MFP_KEYBOARD;
  FK_BYTE_AT (FK_MFP_MASK_B) |= FK_MFP_KEYBOARD;
  fk_atari_controls_take ();
  fk_hooks_start ();
  fk_system_unlock ();
  fk_atari_controls_start ();
}

static void
silence (void)
{
  for (int channel = 0; channel < PSG_CHANNELS; channel++) {
    FK_BYTE_AT (FK_PSG_SELECT) = (uint8_t) (PSG_FIRST_VOLUME + channel);
    FK_BYTE_AT (FK_PSG_WRITE) = 0;
  }
  if (fk_atari_has_register (FK_SOUND_DMA))
    FK_WORD_AT (FK_SOUND_DMA) = 0;
}

void
fk_system_stop_interrupts (void)
{
  if (!have_started)
    return;
  have_started = false;
  fk_hooks_stop ();
  fk_atari_controls_quieten ();

  fk_system_lock ();
  silence ();
  for (int i = 0; i < N_REGISTERS; i++)
    FK_BYTE_AT (registers[i]) = system.registers[i];
  for (int i = 0; i < N_VECTORS; i++)
    FK_LONG_AT (vectors[i]) = system.vectors[i];
  fk_atari_controls_give_back ();
  __asm__ volatile("move.w %0,%%sr" : : "d"(system.status) : "memory");
}
