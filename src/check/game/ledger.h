/* What counters can come to. Only bounds are kept, so that the order in which rules fire makes no difference,
 * and a rule that adds for ever costs no more than one that adds once. */
#pragma once

#include "model/rules/counters.h"

/* More than any counter holds, and small enough to be added to itself. */
enum { FK_ENDLESS = 100 * FK_MAX_COUNT };

typedef struct {
  int low, high;
} FkRange;

/* What can happen to one counter in one visit to a level. */
typedef struct {
  int gains, losses;
  int spent;    /* the part of the losses without which the hero would not have come this far */
  FkRange sets; /* from FK_ENDLESS to -FK_ENDLESS, until it is set */
} FkLedger;

/* With what the game does itself, to the score, the energy and the lives. */
FkLedger fk_ledger_new (const FkCounters *counters, guint counter);
/* An action that adds or sets, done so many times. */
void fk_ledger_enter (FkLedger *self, const FkAction *action, int times);
/* What it can be, if it came into the level within `before`. */
FkRange fk_ledger_range (const FkLedger *self, FkRange before, const FkCounter *counter);

gboolean fk_range_allows (FkRange range, const FkCondition *condition);
/* The least value that the condition allows. */
int fk_condition_least (const FkCondition *condition);

static inline gboolean
fk_range_holds (FkRange outer, FkRange inner)
{
  return outer.low <= inner.low && outer.high >= inner.high;
}

static inline int
fk_count_times (int count, int times)
{
  return (int) MIN ((gint64) count * times, FK_ENDLESS);
}
