/* Counts the calls of its hooks over 100 vertical blanks at a time, and starts a sound. */
#include "engine/firkin.h"
#include "link.h"
#include "player/system.h"

enum { BLANKS = 100, OVERRUN_TURNS = 8000 };

static volatile uint32_t blanks, ticks, overlaps, turns_in_blank, turns_in_tick;
static volatile bool is_in_hook;

static void
work (volatile uint32_t *calls, uint32_t turns)
{
  overlaps += is_in_hook;
  is_in_hook = true;
  ++*calls;
  for (volatile uint32_t turn = 0; turn < turns; turn++)
    continue;
  is_in_hook = false;
}

static void
on_blank (void)
{
  work (&blanks, turns_in_blank);
}

static void
on_tick (void)
{
  work (&ticks, turns_in_tick);
}

/* As a tracker's player does. */
static void
on_tick_setting_tempo (void)
{
  on_tick ();
  fk_on_timer (on_tick_setting_tempo, 120);
}

static void
change_hands (void)
{
  fk_system_give_back ();
  fk_system_take_over ();
}

static void
wait_blanks (uint32_t count, void (*meanwhile) (void))
{
  for (uint32_t start = blanks; blanks - start < count;)
    if (meanwhile != NULL)
      meanwhile ();
}

static void
measure (char letter, void (*meanwhile) (void))
{
  wait_blanks (2, NULL);
  uint32_t first_blank = blanks, first_tick = ticks;
  wait_blanks (BLANKS, meanwhile);
  LINK_REPORT (letter, blanks - first_blank, ticks - first_tick, overlaps);
}

/* No interrupt may come between a lock and its unlock, however near to the lock it was asked for. */
static void
try_lock (void)
{
  fk_system_lock ();
  uint32_t before = ticks;
  __asm__ volatile("nop; nop; nop; nop");
  overlaps += ticks != before;
  fk_system_unlock ();
}

static void
measure_long_hooks (char letter)
{
  fk_on_timer (on_tick, 400);
  turns_in_blank = 500; /* several ticks */
  measure (letter, NULL);
  /* The game must get its turn even when the hooks take longer than their periods. */
  turns_in_blank = turns_in_tick = OVERRUN_TURNS;
  wait_blanks (10, NULL);
  turns_in_blank = turns_in_tick = 0;
  wait_blanks (10, NULL);
}

#ifdef IS_AMIGA

enum { DMACONR = 0xdff002, DMACON = 0xdff096, AUD0LEN = 0xdff0a4, AUD0PER = 0xdff0a6 };

static void
start_sound (void)
{
  LINK_WORD (AUD0LEN) = 100;
  LINK_WORD (AUD0PER) = 400;
  LINK_WORD (DMACON) = 0x8001;
}

static uint32_t
sound (void)
{
  return LINK_WORD (DMACONR) & 0x000f;
}

#else

#define PSG_SELECT 0xffff8800
#define PSG_WRITE 0xffff8802
#define DMA_CONTROL 0xffff8900
#define DMA_END_MIDDLE 0xffff8910

static void
start_sound (void)
{
  LINK_WORD (PSG_SELECT) = 8 << 8; /* the first channel's volume */
  LINK_WORD (PSG_WRITE) = 1 << 8;
  LINK_WORD (DMA_END_MIDDLE) = 1;
  LINK_WORD (DMA_CONTROL) = 3; /* playing in a loop */
}

static uint32_t
sound (void)
{
  LINK_WORD (PSG_SELECT) = 8 << 8;
  return (LINK_WORD (PSG_SELECT) >> 8) + (LINK_WORD (DMA_CONTROL) & 1);
}

#endif

static void
measure_all (void)
{
  static const unsigned rates[] = { 7, 50, 125, 590, 1000, 5000 };
  start_sound ();
  measure ('F', NULL);
  for (unsigned i = 0; i < sizeof rates / sizeof *rates; i++) {
    fk_on_timer (on_tick, rates[i]);
    measure ('R', NULL);
  }
  measure ('X', try_lock);
  fk_on_timer (on_tick_setting_tempo, 300);
  measure ('T', NULL);
  measure_long_hooks ('L');

  fk_system_give_back ();
  measure_long_hooks ('G');
  fk_system_take_over ();
  measure ('C', change_hands);
  fk_on_timer (NULL, 50);
  measure ('N', NULL);
  fk_on_timer (on_tick, 55);
}

/* The replay changes level between its two frames. */
static void
before_frame (FkEngine *engine)
{
  static bool has_measured;
  if (!has_measured)
    measure_all ();
  has_measured = true;
  LINK_REPORT ('V', blanks, ticks, sound ());
}

int
main (void)
{
  static const FkGame game = { .before_frame = before_frame };
  fk_on_vertical_blank (on_blank);
  fk_on_timer (on_tick, 250);
  int status = fk_player_run (&game);

  uint32_t calls = blanks + ticks;
  for (volatile uint32_t turn = 0; turn < 10 * OVERRUN_TURNS; turn++)
    continue;
  LINK_REPORT ('E', blanks + ticks - calls, sound ());
  return status;
}
