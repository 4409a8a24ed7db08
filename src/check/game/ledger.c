#include "check/game/ledger.h"

FkLedger
fk_ledger_new (const FkCounters *counters, guint counter)
{
  FkLedger ledger = { .sets = { FK_ENDLESS, -FK_ENDLESS } };
  if (counter == FK_COUNTER_SCORE)
    ledger.gains = FK_ENDLESS;
  if (counter == FK_COUNTER_ENERGY || counter == FK_COUNTER_LIVES)
    ledger.losses = FK_ENDLESS;
  if (counter == FK_COUNTER_ENERGY)
    ledger.sets = (FkRange){ counters->all[counter].start, counters->all[counter].start };
  return ledger;
}

void
fk_ledger_enter (FkLedger *self, const FkAction *action, int times)
{
  int *sum = action->value > 0 ? &self->gains : &self->losses;
  if (action->verb == FK_DO_SET)
    self->sets = (FkRange){ MIN (self->sets.low, action->value), MAX (self->sets.high, action->value) };
  else
    *sum = MIN (*sum + fk_count_times (ABS (action->value), times), FK_ENDLESS);
}

/* What would not fit may be fetched after something is spent, and what sets it may come after that too. */
FkRange
fk_ledger_range (const FkLedger *self, FkRange before, const FkCounter *counter)
{
  int low = MIN (before.low, self->sets.low) - self->losses;
  int high = MAX (before.high - self->spent, self->sets.high) + self->gains;
  return (FkRange){ CLAMP (low, 0, counter->most), CLAMP (high, 0, counter->most) };
}

gboolean
fk_range_allows (FkRange range, const FkCondition *condition)
{
  switch (condition->is) {
  case FK_IS_AT_LEAST:
    return range.high >= condition->value;
  case FK_IS_AT_MOST:
    return range.low <= condition->value;
  case FK_IS_EXACTLY:
    return range.low <= condition->value && range.high >= condition->value;
  default:
    return range.low != condition->value || range.high != condition->value;
  }
}

int
fk_condition_least (const FkCondition *condition)
{
  if (condition->is == FK_IS_NOT)
    return condition->value == 0;
  return condition->is == FK_IS_AT_MOST ? 0 : condition->value;
}
