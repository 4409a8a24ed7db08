#include "player/hooks.h"

#include "engine/bytes.h"
#include "engine/host.h"

enum {
  SUPERVISOR_MODE = 0x2000,
  MOST_CALLS_AT_ONCE = 2, /* so missed calls are made up one at a time */
  /* Hooks that fall this far behind rest, or the game and the system would get no time at all. */
  MOST_CALLS_OWED = 16,
  BLANKS_OF_REST = 3,
};

typedef struct {
  FkHook function;
  uint16_t due, made; /* calls; these wrap together */
} Hook;

static volatile Hook vertical_blank, timer;
static volatile bool are_running;
static volatile uint8_t blanks_to_rest;

/* A slow hook is called at every few ticks of a quicker timer. */
static volatile uint16_t tick_rate, ticks_in_period, ticks;
static bool has_started;

static uint16_t
calls_owed (const volatile Hook *hook)
{
  return (uint16_t) (hook->due - hook->made);
}

static void
replace (volatile Hook *hook, FkHook function)
{
  if (function == hook->function)
    return;
  hook->function = NULL;
  hook->made = hook->due;
  hook->function = function;
}

void
fk_on_vertical_blank (FkHook hook)
{
  replace (&vertical_blank, hook);
}

void
fk_on_timer (FkHook hook, unsigned hertz)
{
  uint16_t rate = hook == NULL ? 0 : hertz < FK_MAX_TIMER_HERTZ ? (uint16_t) hertz : FK_MAX_TIMER_HERTZ;
  uint16_t period = 1;
  for (; rate > 0 && rate < FK_MIN_TIMER_HERTZ; rate *= 2)
    period *= 2;

  ticks_in_period = period;
  tick_rate = rate;
  replace (&timer, rate > 0 ? hook : NULL);
  if (has_started)
    fk_system_set_timer (rate);
}

void
fk_hooks_start (void)
{
  has_started = true;
  fk_system_set_timer (tick_rate);
}

void
fk_hooks_stop (void)
{
  has_started = false;
  fk_on_vertical_blank (NULL);
  fk_on_timer (NULL, 0);
  fk_system_set_timer (0);
}

static void
note (volatile Hook *hook)
{
  if (hook->function != NULL && blanks_to_rest == 0)
    hook->due++;
}

void
fk_hooks_note_vertical_blank (void)
{
  if (blanks_to_rest > 0)
    blanks_to_rest--;
  note (&vertical_blank);
}

void
fk_hooks_note_timer (void)
{
  if (++ticks >= ticks_in_period) {
    ticks = 0;
    note (&timer);
  }
}

/* An interrupt between the test and the claim has finished its own run before this goes on. */
bool
fk_hooks_claim (void)
{
  if ((calls_owed (&vertical_blank) == 0 && calls_owed (&timer) == 0) || are_running)
    return false;
  are_running = true;
  return true;
}

static void
call_if_owed (volatile Hook *hook)
{
  FkHook function = hook->function;
  if (function != NULL && calls_owed (hook) > 0) {
    hook->made++;
    function ();
  }
}

FK_COLD void
fk_hooks_run (unsigned level)
{
  uint16_t status;
  __asm__ volatile("move.w %%sr,%0\n\tmove.w %1,%%sr"
                   : "=&d"(status)
                   : "d"((uint16_t) (SUPERVISOR_MODE | level << 8))
                   : "memory", "cc");
  for (int i = 0; i < MOST_CALLS_AT_ONCE; i++) {
    call_if_owed (&vertical_blank);
    call_if_owed (&timer);
  }
  /* The mask first, or the next run could begin on top of this one's stack. */
  __asm__ volatile("move.w %0,%%sr" : : "d"(status) : "memory", "cc");
  if (calls_owed (&vertical_blank) > MOST_CALLS_OWED || calls_owed (&timer) > MOST_CALLS_OWED) {
    blanks_to_rest = BLANKS_OF_REST;
    vertical_blank.made = vertical_blank.due;
    timer.made = timer.due;
  }
  are_running = false;
}

bool
fk_hooks_are_running (void)
{
  return are_running;
}
