#include "engine/tally.h"

#include "engine/digits.h"

void
fk_tally_add_frame (FkTally *tally, const FkEngine *engine, bool is_metered, uint32_t lines)
{
  tally->frames++;
  tally->has_won = engine->has_won;
  if (engine->overflowed || engine->screen.overflowed)
    tally->overflows++;
  if (!is_metered)
    return;
  tally->metered++;
  tally->lines += lines;
  if (lines > tally->worst)
    tally->worst = lines;
}

char *
fk_write_figure (char *at, const char *label, uint32_t number)
{
  while (*label != '\0')
    *at++ = *label++;
  return fk_write_digits (at, number, 1);
}

void
fk_tally_describe (const FkTally *tally, char text[FK_TALLY_TEXT_SIZE])
{
  uint32_t mean = tally->lines + tally->metered / 2;
  if (tally->metered > 0)
    fk_divide_long (&mean, tally->metered);

  char *at = fk_write_figure (text, "@DONE frames=", tally->frames);
  at = fk_write_figure (at, " late=", tally->late);
  at = fk_write_figure (at, " mean=", mean);
  at = fk_write_figure (at, " worst=", tally->worst);
  if (tally->overflows > 0)
    at = fk_write_figure (at, " overflows=", tally->overflows);
  if (tally->has_won)
    at = fk_write_figure (at, " won=", 1);
  *at = '\0';
}
