/* When finished frames reach the display. Buffers swap in the vertical blank. A frame that is not ready
 * leaves the last one showing, and with three buffers the engine runs a frame ahead.
 *
 * The players drive this from their interrupts, and the preview from its estimate of the time. */
#pragma once

#include "engine/bytes.h"

typedef struct {
  uint16_t pushed, offered, shown; /* frames; these wrap together */
  uint16_t spare;                  /* buffers beside the one on display */
  uint16_t period;                 /* vertical blanks that each frame is meant to last */
  uint16_t age;                    /* of the frame on display, in vertical blanks */
  bool holds, was_paused;
  uint32_t late; /* the slots that have been missed */
} FkPacing;

FK_INLINE uint16_t
fk_pacing_waiting (const volatile FkPacing *pacing)
{
  return (uint16_t) (pacing->pushed - pacing->shown);
}

/* Whether there is no buffer to make a frame in. */
FK_INLINE bool
fk_pacing_is_full (const volatile FkPacing *pacing)
{
  return fk_pacing_waiting (pacing) >= pacing->spare;
}

FK_INLINE void
fk_pacing_push (volatile FkPacing *pacing)
{
  pacing->pushed++;
  if (fk_pacing_is_full (pacing))
    pacing->holds = false;
}

/* What follows is held until every spare buffer is full, and its first frame cannot be late. */
FK_INLINE void
fk_pacing_pause (volatile FkPacing *pacing)
{
  pacing->holds = pacing->was_paused = true;
}

/* Whether frame number `offered` should be shown from the next vertical blank. If so, count it as offered. */
FK_INLINE bool
fk_pacing_has_offer (const volatile FkPacing *pacing)
{
  return !pacing->holds && pacing->offered == pacing->shown && fk_pacing_waiting (pacing) > 0
         && pacing->age + 1 >= pacing->period;
}

/* `swaps` says that an offered frame has come on display. */
FK_INLINE void
fk_pacing_vertical_blank (volatile FkPacing *pacing, bool swaps)
{
  uint16_t age = pacing->age;
  if (!swaps) {
    pacing->age = age < UINT16_MAX ? age + 1 : age;
    return;
  }
  if (age >= pacing->period && !pacing->was_paused)
    pacing->late += fk_divide (age, pacing->period).quotient;
  pacing->was_paused = false;
  pacing->age = 0;
  pacing->shown++;
}
