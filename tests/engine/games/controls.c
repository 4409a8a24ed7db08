/* Reports each reading of the controls that differs from the last, and does as the harness says. */
#include "engine/firkin.h"
#include "link.h"
#include "player/system.h"

static volatile uint16_t blanks;
static volatile bool hook_is_long;
static bool is_reading = true, is_taken = true, keeps_changing, keeps_masking;

static void
spin (uint32_t turns)
{
  for (volatile uint32_t turn = 0; turn < turns; turn++)
    continue;
}

static void
count_blank (void)
{
  blanks++;
}

static void
take_long (void)
{
  spin (hook_is_long ? 3000 : 0);
}

static void
change_hands (void)
{
  if (is_taken)
    fk_system_give_back ();
  else
    fk_system_take_over ();
  is_taken = !is_taken;
}

static void
obey (char command)
{
  if (command == 'j' || command == 'm')
    fk_use_second_joystick (command == 'j');
  is_reading ^= command == 'r';
  keeps_changing ^= command == 'c';
  keeps_masking ^= command == 'x';
  hook_is_long ^= command == 'l';
  if (command == 'g')
    change_hands ();
  if (command != 0)
    LINK_REPORT ('K', command);
}

static void
report_change (void)
{
  static FkControls last;
  FkControls now = fk_system_read_controls ();
  bool differs = now.joys[0] != last.joys[0] || now.joys[1] != last.joys[1] || now.buttons != last.buttons
                 || now.mouse_x != 0 || now.mouse_y != 0 || now.key != FK_KEY_NONE;
  const uint16_t *keys = now.keys.bits;
  for (unsigned i = 0; i < sizeof now.keys / sizeof *keys; i++)
    differs |= keys[i] != last.keys.bits[i];
  if (differs)
    LINK_REPORT ('C', now.joys[0], now.joys[1], (uint16_t) now.mouse_x, (uint16_t) now.mouse_y, now.buttons,
                 now.key, keys[0], keys[1], keys[2], keys[3], keys[4], keys[5], keys[6]);
  last = now;
}

static void
before_frame (FkEngine *engine)
{
  LINK_REPORT ('S', 0);
  for (char command; (command = link_receive ()) != 'q'; obey (command)) {
    for (uint16_t start = blanks; blanks == start;)
      continue;
    if (keeps_changing)
      change_hands ();
    if (keeps_masking) {
      fk_system_lock ();
      spin (400);
      fk_system_unlock ();
    }
    if (is_reading)
      report_change ();
  }
  if (!is_taken)
    change_hands ();
}

int
main (void)
{
  static const FkGame game = { .before_frame = before_frame };
  fk_on_vertical_blank (count_blank);
  fk_on_timer (take_long, 100);
  return fk_player_run (&game);
}
