/* Rules that cost nothing are fired first. When none is left, the hero gets further only by paying for one of
 * the doors that it can afford. They are all opened, and it is charged for the cheapest. So a key that one
 * door has certainly taken does not open the next, and no order of doors needs to be tried. */
#include "check/game/attempt-private.h"

FkRange
fk_attempt_range (const FkAttempt *self, guint counter)
{
  self->outcome->read_counters |= 1U << counter;
  return fk_ledger_range (&self->ledgers[counter], self->outcome->arrived[counter],
                          &self->counters.all[counter]);
}

static guint
counter_called (const FkAttempt *self, const char *name)
{
  return (guint) fk_counter_find (self->document, name);
}

const FkCondition *
fk_attempt_find_obstacle (const FkAttempt *self, const FkTrigger *trigger)
{
  for (guint i = 0; i < trigger->rule->conditions->len; i++) {
    const FkCondition *condition = fk_list_item (trigger->rule->conditions, i);
    if (!fk_range_allows (fk_attempt_range (self, counter_called (self, condition->counter)), condition))
      return condition;
  }
  return NULL;
}

/* It may have come to the value before anything was spent. */
static gboolean
can_reach_value (const FkAttempt *self, const FkRule *rule)
{
  guint counter = counter_called (self, rule->counter);
  FkLedger ledger = self->ledgers[counter];
  ledger.spent = 0;
  FkRange range = fk_ledger_range (&ledger, self->outcome->arrived[counter], &self->counters.all[counter]);
  self->outcome->read_counters |= 1U << counter;
  gboolean changes = ledger.gains > 0 || ledger.losses > 0 || ledger.sets.high >= 0;
  return changes && fk_range_holds (range, (FkRange){ rule->value, rule->value });
}

/* The counter that keeps a rule from firing, or -1. */
static int
find_short_counter (const FkAttempt *self, const FkTrigger *trigger)
{
  if (trigger->rule->when == FK_WHEN_REACHES && !can_reach_value (self, trigger->rule))
    return (int) counter_called (self, trigger->rule->counter);
  const FkCondition *obstacle = fk_attempt_find_obstacle (self, trigger);
  return obstacle != NULL ? (int) counter_called (self, obstacle->counter) : -1;
}

/* What a rule certainly takes from each counter: no more than its conditions say is there. Returns whether
 * that is anything. */
static gboolean
find_price (const FkAttempt *self, const FkTrigger *trigger, int price[FK_MAX_COUNTERS])
{
  const FkRule *rule = trigger->rule;
  gboolean any = FALSE;
  memset (price, 0, FK_MAX_COUNTERS * sizeof *price);
  for (guint i = 0; i < rule->conditions->len; i++) {
    const FkCondition *condition = fk_list_item (rule->conditions, i);
    guint counter = counter_called (self, condition->counter);
    for (guint at = 0; at < rule->actions->len; at++) {
      FkAction action = fk_trigger_action (self, trigger, at);
      if (action.verb == FK_DO_ADD && counter_called (self, action.counter) == counter)
        price[counter] = MAX (price[counter], MIN (-action.value, fk_condition_least (condition)));
    }
    any |= price[counter] > 0;
  }
  return any;
}

/* Sorts the waiting rules that can fire into those that are free and those that are not. All are asked before
 * any fires, so that the level is explored once for them all. */
static void
find_ready (FkAttempt *self, GPtrArray *free, GPtrArray *paid, guint32 *short_counters)
{
  guint n_left = 0;
  for (guint i = 0; i < self->waiting->len; i++) {
    FkTrigger *trigger = self->waiting->pdata[i];
    if (trigger->has_fired)
      continue;
    self->waiting->pdata[n_left++] = trigger;
    if (!fk_attempt_meets (self, trigger))
      continue;
    int price[FK_MAX_COUNTERS];
    int counter = find_short_counter (self, trigger);
    if (counter >= 0)
      *short_counters |= 1U << counter;
    else
      g_ptr_array_add (find_price (self, trigger, price) ? paid : free, trigger);
  }
  g_ptr_array_set_size (self->waiting, (int) n_left);
}

static void
charge_for_cheapest (FkAttempt *self, const GPtrArray *paid)
{
  int least[FK_MAX_COUNTERS];
  find_price (self, paid->pdata[0], least);
  for (guint i = 1; i < paid->len; i++) {
    int price[FK_MAX_COUNTERS];
    find_price (self, paid->pdata[i], price);
    for (guint counter = 0; counter < self->counters.n; counter++)
      least[counter] = MIN (least[counter], price[counter]);
  }
  for (guint counter = 0; counter < self->counters.n; counter++)
    self->ledgers[counter].spent = MIN (self->ledgers[counter].spent + least[counter], FK_ENDLESS / 2);
}

/* The hero may leave by any open exit instead of paying. */
static void
note_surpluses (const FkAttempt *self)
{
  for (guint i = 0; i < self->outcome->exits->len; i++) {
    int *surplus = g_array_index (self->outcome->exits, FkExit, i).surplus;
    for (guint counter = 0; counter < self->counters.n; counter++)
      surplus[counter] = MAX (surplus[counter], self->ledgers[counter].gains - self->ledgers[counter].spent);
  }
}

/* Returns whether anything has happened. */
static gboolean
play_round (FkAttempt *self)
{
  g_autoptr (GPtrArray) free = g_ptr_array_new ();
  g_autoptr (GPtrArray) paid = g_ptr_array_new ();
  guint32 short_counters = 0;
  gboolean has_brought = fk_attempt_bring_shots_and_explosions (self);
  find_ready (self, free, paid, &short_counters);
  if (free->len == 0 && !has_brought) {
    self->outcome->short_counters |= short_counters;
    if (!self->is_forced)
      note_surpluses (self);
    if (paid->len == 0)
      return FALSE;
    charge_for_cheapest (self, paid);
    g_ptr_array_extend (free, paid, NULL, NULL);
  }
  for (guint i = 0; i < free->len; i++)
    if (!((FkTrigger *) free->pdata[i])->has_fired)
      fk_attempt_fire (self, free->pdata[i]);
  return TRUE;
}

void
fk_attempt_go_on (FkAttempt *self)
{
  while (!g_cancellable_is_cancelled (self->cancellable) && play_round (self))
    continue;
}

static void
list_uncollected (const FkAttempt *self)
{
  FkArea map = { 0, 0, self->level->width * FK_TILE_SIZE, self->level->height * FK_TILE_SIZE };
  for (guint i = 0; i < self->n_placements; i++) {
    const FkActor *actor = self->actors->pdata[i];
    if (actor->object.type->touch == FK_TOUCH_COLLECT && !fk_motion_of (&actor->object)->carries
        && !actor->is_hero && fk_area_intersect (actor->object.box, map).width > 0
        && !fk_attempt_touches (self, actor))
      g_array_append_val (self->outcome->uncollected, i);
  }
}

static FkOutcome *
outcome_new (const FkArrival *arrival, guint64 hash)
{
  FkOutcome *self = g_atomic_rc_box_new0 (FkOutcome);
  self->hash = hash;
  memcpy (self->arrived, arrival->counters, sizeof self->arrived);
  self->exits = g_array_new (FALSE, FALSE, sizeof (FkExit));
  self->ground = g_array_new (FALSE, FALSE, sizeof (FkArea));
  self->locks = g_array_new (FALSE, FALSE, sizeof (FkLock));
  self->uncollected = g_array_new (FALSE, FALSE, sizeof (guint));
  return self;
}

static void
clear_outcome (gpointer data)
{
  FkOutcome *self = data;
  g_array_unref (self->exits);
  g_array_unref (self->ground);
  g_array_unref (self->locks);
  g_array_unref (self->uncollected);
}

void
fk_outcome_unref (FkOutcome *self)
{
  g_atomic_rc_box_release_full (self, clear_outcome);
}

gboolean
fk_outcome_leads_to (const FkOutcome *self, FkId level)
{
  for (guint i = 0; i < self->exits->len; i++)
    if (g_array_index (self->exits, FkExit, i).to.level == level)
      return TRUE;
  return FALSE;
}

/* More of what never held the hero up changes nothing. */
gboolean
fk_outcome_holds_for (const FkOutcome *self, guint64 hash, const FkArrival *arrival)
{
  for (guint i = 0; i < FK_MAX_COUNTERS; i++)
    if ((self->read_counters >> i & 1 && !fk_range_holds (arrival->counters[i], self->arrived[i]))
        || (self->short_counters >> i & 1 && !fk_range_holds (self->arrived[i], arrival->counters[i])))
      return FALSE;
  return self->hash == hash;
}

static void
play (FkAttempt *self, const FkArrival *arrival)
{
  FkOutcome *outcome = self->outcome;
  for (guint i = 0; i < self->counters.n; i++)
    self->ledgers[i] = fk_ledger_new (&self->counters, i);
  fk_attempt_add_actors (self);
  for (guint i = 0; i < arrival->entrances->len; i++)
    fk_attempt_enter (self, g_array_index (arrival->entrances, FkId, i));
  fk_attempt_go_on (self);
  memcpy (outcome->ledgers, self->ledgers, sizeof outcome->ledgers);
  if (self->reach == NULL)
    return;

  fk_reach_list_ground (self->reach, outcome->ground);
  fk_attempt_force_locks (self);
  list_uncollected (self);
  outcome->is_too_large = !fk_reach_is_complete (self->reach);
}

FkOutcome *
fk_attempt_level (FkDocument *document, const FkSurfaceMap *surfaces, const FkTarget *target,
                  const FkArrival *arrival, guint64 hash, GCancellable *cancellable)
{
  const FkLevel *level = surfaces->stacks->level;
  g_autoptr (FkReach) reach =
      level->has_hero ? fk_reach_new (document, level, target, surfaces, cancellable) : NULL;
  g_autoptr (GPtrArray) actors = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  g_autoptr (GHashTable) brought = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) cell_states = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GPtrArray) triggers = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  g_autoptr (GPtrArray) fired = g_ptr_array_new ();
  FkAttempt self = { .document = document,
                     .level = level,
                     .surfaces = surfaces,
                     .cancellable = cancellable,
                     .reach = reach,
                     .hero = fk_resolve_hero (document, level),
                     .moves_camera = level->camera == FK_CAMERA_CONSTANT,
                     .actors = actors,
                     .sources = sources,
                     .brought = brought,
                     .cell_states = cell_states,
                     .triggers = triggers,
                     .waiting = waiting,
                     .fired = fired,
                     .counters = fk_counters_of (document),
                     .outcome = outcome_new (arrival, hash) };
  play (&self, arrival);
  return self.outcome;
}
