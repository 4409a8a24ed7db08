/* The controls and the game's hooks go on whether or not the machine is taken over. While the system runs,
 * its own handlers call ours; while it does not, hardware.c's do. */
#include "player/amiga/exec.h"
#include "player/amiga/hardware.h"
#include "player/hooks.h"
#include "player/system.h"

enum {
  /* The numbers of a CIA's interrupts. */
  TIMER_A = 0,
  TIMER_B = 1,
  KEYBOARD = 3,
  NO_TIMER = 5,
  CIA_SOURCES = 0x1f,
  RAISE = 0x80,

  TIMER_RUNS = 0x01,
  PAL_TIMER_HERTZ = 709379,
  NTSC_TIMER_HERTZ = 715909,

  VERTICAL_BLANK_SERVERS = 5,
  SOFTWARE_LEVEL = 1,
  N_AUDIO_CHANNELS = 4,
};

typedef struct {
  const FkLibrary *resource;
  uint8_t missed; /* the system's interrupts that our reading of the register has cleared */
} Cia;

static Cia cia_a, cia_b;
static uint16_t timer = NO_TIMER;
static volatile bool timer_runs;
static const FkInterrupt *system_keyboard;
static bool have_started;

/* Through the system. */

static void
run_hooks (void)
{
  fk_hooks_run (SOFTWARE_LEVEL);
}

static void
cause_hooks (void)
{
  static FkInterrupt software = FK_INTERRUPT (run_hooks);
  if (fk_hooks_claim ())
    FK_CALL (FK_EXEC, CAUSE, .a1 = &software);
}

static void
serve_vertical_blank (void)
{
  fk_amiga_controls_poll_ports ();
  fk_hooks_note_vertical_blank ();
  cause_hooks ();
}

static void
serve_timer (void)
{
  fk_hooks_note_timer ();
  cause_hooks ();
}

static FkInterrupt vertical_blank_server = FK_INTERRUPT (serve_vertical_blank);
static FkInterrupt timer_server = FK_INTERRUPT (serve_timer);
static FkInterrupt keyboard_server = FK_INTERRUPT (fk_amiga_controls_receive_key);

/* Without the system. */

void
fk_amiga_interrupts_vertical_blank (void)
{
  uint8_t sources = FK_CIA_A (FK_CIA_INTERRUPTS);
  cia_a.missed |= sources;
  if (sources & 1 << KEYBOARD)
    fk_amiga_controls_receive_key ();
  fk_amiga_controls_poll_ports ();
  fk_hooks_note_vertical_blank ();
  if (fk_hooks_claim ())
    fk_hooks_run (0);
}

void
fk_amiga_interrupts_external (uint32_t interrupted_level)
{
  uint8_t sources = FK_CIA_B (FK_CIA_INTERRUPTS);
  cia_b.missed |= sources;
  fk_amiga_acknowledge (FK_INTERRUPT_EXTERNAL);
  if (sources & 1 << timer)
    fk_hooks_note_timer ();
  /* If it has interrupted the vertical blank, that must finish first, and runs the hooks itself. */
  if (interrupted_level == 0 && fk_hooks_claim ())
    fk_hooks_run (0);
}

/* An expansion's interrupt comes on the timer's line, and nobody would answer it, so that is on only if need
 * be. */
uint16_t
fk_amiga_interrupts_needed (void)
{
  return FK_INTERRUPT_VERTICAL_BLANK | (timer_runs ? FK_INTERRUPT_EXTERNAL : 0);
}

static void
raise_missed (Cia *cia, unsigned own)
{
  FK_CALL (cia->resource, SET_ICR, .d0 = RAISE | (cia->missed & CIA_SOURCES & ~(1U << own)));
  cia->missed = 0;
}

/* The system's timers would wait for ever for an interrupt that was lost. */
void
fk_amiga_interrupts_raise_missed (void)
{
  raise_missed (&cia_a, KEYBOARD);
  raise_missed (&cia_b, timer);
}

void
fk_system_set_timer (uint16_t hertz)
{
  if (timer == NO_TIMER)
    return;
  timer_runs = hertz > 0;
  if (hertz > 0) {
    uint32_t clock = FK_CHIP (VPOSR) & FK_AGNUS_IS_NTSC ? NTSC_TIMER_HERTZ : PAL_TIMER_HERTZ;
    uint16_t count = fk_divide (clock + hertz / 2U, hertz).quotient - 1;
    FK_CIA_B (FK_CIA_TIMER_A_LOW + 2 * timer) = (uint8_t) count;
    FK_CIA_B (FK_CIA_TIMER_A_HIGH + 2 * timer) = (uint8_t) (count >> 8);
    FK_CHIP (INTENA) = FK_SET | FK_INTERRUPT_EXTERNAL;
  }
  FK_CIA_B (FK_CIA_CONTROL_A + timer) = hertz > 0 ? TIMER_RUNS : 0;
}

/* Returns NULL, or whoever has it already. */
static const FkInterrupt *
claim (const Cia *cia, uint32_t number, const FkInterrupt *server)
{
  return (const void *) FK_CALL (cia->resource, ADD_ICR_VECTOR, .d0 = number, .a1 = server);
}

/* `from` may be NULL, and so may `to`. */
static void
hand_over (const Cia *cia, uint32_t number, const FkInterrupt *from, const FkInterrupt *to)
{
  if (from != NULL)
    FK_CALL (cia->resource, REM_ICR_VECTOR, .d0 = number, .a1 = from);
  if (to != NULL)
    claim (cia, number, to);
}

void
fk_amiga_interrupts_start (void)
{
  if (have_started)
    return;
  have_started = true;
  cia_a.resource = (const void *) FK_CALL (FK_EXEC, OPEN_RESOURCE, .a1 = "ciaa.resource");
  cia_b.resource = (const void *) FK_CALL (FK_EXEC, OPEN_RESOURCE, .a1 = "ciab.resource");

  fk_amiga_controls_start ();
  system_keyboard = claim (&cia_a, KEYBOARD, &keyboard_server);
  if (system_keyboard != NULL)
    hand_over (&cia_a, KEYBOARD, system_keyboard, &keyboard_server);

  if (claim (&cia_b, TIMER_A, &timer_server) == NULL)
    timer = TIMER_A;
  else if (claim (&cia_b, TIMER_B, &timer_server) == NULL)
    timer = TIMER_B;
  fk_hooks_start ();
  FK_CALL (FK_EXEC, ADD_INT_SERVER, .d0 = VERTICAL_BLANK_SERVERS, .a1 = &vertical_blank_server);
}

static void
silence (void)
{
  FK_CHIP (DMACON) = FK_DMA_AUDIO;
  for (int channel = 0; channel < N_AUDIO_CHANNELS; channel++)
    FK_AMIGA_REGISTER (uint16_t, FK_AUD0VOL + 16 * channel) = 0;
}

void
fk_system_stop_interrupts (void)
{
  if (!have_started)
    return;
  have_started = false;
  fk_hooks_stop ();
  FK_CALL (FK_EXEC, REM_INT_SERVER, .d0 = VERTICAL_BLANK_SERVERS, .a1 = &vertical_blank_server);
  if (timer != NO_TIMER)
    hand_over (&cia_b, timer, &timer_server, NULL);
  timer = NO_TIMER;
  hand_over (&cia_a, KEYBOARD, &keyboard_server, system_keyboard);
  silence ();
}
