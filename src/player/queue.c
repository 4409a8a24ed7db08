#include "player/queue.h"

#include "engine/pacing.h"
#include "player/system.h"

enum { SLOTS = 4 };

static volatile FkPacing pacing;
static const FkBuffer *volatile buffers[SLOTS];
static volatile uint16_t blanks;

static void
offer_next (void)
{
  if (fk_pacing_has_offer (&pacing))
    fk_system_offer (buffers[pacing.offered++ % SLOTS]);
}

void
fk_queue_vertical_blank (void)
{
  blanks++;
  fk_pacing_vertical_blank (&pacing, pacing.offered != pacing.shown && fk_system_accept_offer ());
  offer_next ();
}

static void
offer_now (void)
{
  fk_system_lock ();
  offer_next ();
  fk_system_unlock ();
}

void
fk_queue_wait_for_buffer (void)
{
  while (fk_pacing_is_full (&pacing))
    continue;
}

void
fk_queue_push (const FkBuffer *buffer)
{
  buffers[pacing.pushed % SLOTS] = buffer;
  fk_pacing_push (&pacing);
  offer_now ();
}

void
fk_queue_pause (void)
{
  pacing.holds = false;
  offer_now ();
  while (fk_pacing_waiting (&pacing) > 0)
    continue;
  fk_pacing_pause (&pacing);
}

void
fk_queue_wait_blanks (uint16_t count)
{
  for (uint16_t start = blanks; (uint16_t) (blanks - start) < count;)
    continue;
}

void
fk_queue_stop (void)
{
  fk_queue_pause ();
  fk_system_show_nothing ();
  fk_queue_wait_blanks (2);
}

void
fk_queue_start (uint16_t n_buffers, uint16_t period)
{
  pacing.spare = (uint16_t) (n_buffers - 1);
  pacing.period = period;
}

uint32_t
fk_queue_late (void)
{
  return pacing.late;
}
