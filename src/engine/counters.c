#include "engine/counters.h"

#include "engine/digits.h"
#include "engine/engine.h"

/* clang-format off */
#define WORD(value) { FK_SWAP16 (value) }
#define LONG(value) { FK_SWAP32 (value) }
/* clang-format on */

/* For a project that has no rules and lists no counters. */
static const FkPackCounter usual_counters[FK_N_STANDARD_COUNTERS] = {
  [FK_COUNTER_SCORE] = { .most = LONG (65530),
                         .lasts = WORD (FK_LASTS_LEVEL),
                         .shown = WORD (FK_SHOWN_NUMBER),
                         .digits = WORD (FK_SCORE_DIGITS) },
  [FK_COUNTER_ENERGY] = { .start = LONG (FK_USUAL_ENERGY),
                          .most = LONG (FK_USUAL_ENERGY),
                          .lasts = WORD (FK_LASTS_LEVEL),
                          .shown = WORD (FK_SHOWN_GAUGE),
                          .digits = WORD (FK_GAUGE_LENGTH),
                          .column = WORD (FK_GAUGE_COLUMN) },
  [FK_COUNTER_LIVES] = { .most = LONG (FK_USUAL_MOST) },
  [FK_COUNTER_KEYS] = { .most = LONG (FK_USUAL_MOST) },
};

FK_INLINE FkCounterValues *
counters_of (const FkWorld *world)
{
  return &fk_engine_of (world)->counters;
}

FK_RARE void
fk_counters_start (FkWorld *world, bool is_new_game)
{
  FkCounterValues *counters = counters_of (world);
  const FkPackGame *game = fk_level_game (world);
  counters->count = game != NULL ? (uint16_t) fk_u32 (game->counters.count) : 0;
  counters->table = counters->count > 0 ? fk_level_table (world, &game->counters) : usual_counters;
  counters->count = (uint16_t) fk_max (counters->count, FK_N_STANDARD_COUNTERS);
  counters->changed = UINT32_MAX;

  int32_t *value = counters->values;
  for (const FkPackCounter *counter = counters->table; value < counters->values + counters->count;
       counter++, value++)
    if (is_new_game || fk_u16 (counter->lasts) == FK_LASTS_LEVEL)
      *value = fk_s32 (counter->start);
}

void
fk_counters_reset (FkWorld *world)
{
  fk_counters_start (world, true);
}

int32_t
fk_counter (const FkWorld *world, uint16_t counter)
{
  return counter < FK_MAX_COUNTERS ? counters_of (world)->values[counter] : 0;
}

FK_INLINE const FkPackCounter *
describe (const FkCounterValues *counters, uint16_t counter)
{
  return (const void *) ((const uint8_t *) counters->table + fk_multiply (counter, sizeof (FkPackCounter)));
}

int32_t
fk_counter_start (const FkWorld *world, uint16_t counter)
{
  const FkCounterValues *counters = counters_of (world);
  return counter < counters->count ? fk_s32 (describe (counters, counter)->start) : 0;
}

FK_COLD void
fk_counter_set (FkWorld *world, uint16_t counter, int32_t value)
{
  FkCounterValues *counters = counters_of (world);
  if (counter >= counters->count)
    return;
  value = fk_clamp (value, 0, fk_s32 (describe (counters, counter)->most));
  if (value != counters->values[counter])
    counters->changed |= 1U << counter;
  counters->values[counter] = value;
}

FK_COLD void
fk_counter_add (FkWorld *world, uint16_t counter, int32_t amount)
{
  fk_counter_set (world, counter,
                  fk_counter (world, counter) + fk_clamp (amount, -FK_MAX_COUNT, FK_MAX_COUNT));
}

uint32_t
fk_counters_take_changes (FkWorld *world)
{
  FkCounterValues *counters = counters_of (world);
  uint32_t changed = counters->changed;
  if (changed != 0)
    counters->changed = 0;
  return changed;
}

/* Its bars share the counter's whole range, and any value but 0 lights one. */
static char *
write_gauge (char *at, const FkPackCounter *counter, int32_t value)
{
  uint16_t length = fk_u16 (counter->digits);
  int32_t most = fk_s32 (counter->most);
  int32_t lit = value;
  /* A range that is one bar short leaves the last dark. */
  if (most + 1 == 2 * length)
    most++;
  for (uint16_t bar = 1; bar < 2 * length; bar++)
    lit += value;
  for (; length > 0; length--, lit -= 2 * most)
    *at++ = (char) (lit > most ? FK_GAUGE_FULL : lit > 0 ? FK_GAUGE_HALF : FK_GAUGE_EMPTY);
  return at;
}

/* A number that is too long for its digits shows as nines. */
static char *
write_number (char *at, const FkPackCounter *counter, int32_t value)
{
  char *end = at + fk_u16 (counter->digits);
  if (fk_write_digits (at, (uint32_t) value, fk_u16 (counter->digits)) > end)
    while (at < end)
      *at++ = '9';
  return end;
}

static void
show_line (FkWorld *world, int16_t y)
{
  const FkCounterValues *counters = counters_of (world);
  char line[FK_TEXT_LENGTH + FK_MOST_DIGITS];
  char *end = line;
  const int32_t *value = counters->values;
  for (const FkPackCounter *counter = counters->table; value < counters->values + counters->count;
       counter++, value++) {
    if (fk_u16 (counter->shown) == FK_SHOWN_NO || fk_s16 (counter->y) != y)
      continue;
    char *at = line + fk_min (fk_u16 (counter->column), FK_TEXT_LENGTH);
    while (end < at)
      *end++ = ' ';
    for (const char *label = fk_level_text (world, fk_u16 (counter->label));
         *label != '\0' && at < line + FK_TEXT_LENGTH;)
      *at++ = *label++;
    at = (fk_u16 (counter->shown) == FK_SHOWN_GAUGE ? write_gauge : write_number) (at, counter, *value);
    if (at > end)
      end = at;
  }
  fk_score_line_show (world, y, line, fk_min ((int) (end - line), FK_TEXT_LENGTH));
}

FK_RARE void
fk_counters_show (FkWorld *world, uint32_t changed)
{
  const FkCounterValues *counters = counters_of (world);
  const FkPackCounter *counter = counters->table;
  int shown_y = INT32_MAX;
  if (!fk_stage_has (world->stage, FK_LEVEL_SCORE_LINE))
    return;
  for (uint16_t left = counters->count; left > 0 && changed != 0; left--, counter++, changed >>= 1)
    if (changed & 1 && fk_u16 (counter->shown) != FK_SHOWN_NO && fk_s16 (counter->y) != shown_y) {
      shown_y = fk_s16 (counter->y);
      show_line (world, (int16_t) shown_y);
    }
}
