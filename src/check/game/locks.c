/* A door that stays shut hides all that lies behind it. Forcing it shows whether its own key does, and leaves
 * one problem where there would be one for each thing out of reach. */
#include "check/game/attempt-private.h"

static FkRulePlace
place_of (const FkActor *actor)
{
  const FkResolved *object = &actor->object;
  return (FkRulePlace){ .placement = object->placement != NULL ? object->placement->record.id : 0,
                        .type = object->type != NULL ? object->type->record.id : 0,
                        .tile = actor->tile != NULL ? actor->tile->record.id : 0,
                        .cell = fk_object_cell (object) };
}

/* Whether it moves the counter towards what the lock needs. */
static gboolean
is_key (const FkAttempt *self, const FkTrigger *trigger, const FkLock *lock)
{
  gboolean needs_less =
      lock->is == FK_IS_AT_MOST || (lock->is == FK_IS_EXACTLY && lock->value < lock->range.low);
  for (guint i = 0; i < trigger->rule->actions->len; i++) {
    FkAction action = fk_trigger_action (self, trigger, i);
    int change = action.verb == FK_DO_SET ? action.value - lock->range.high : action.value;
    if ((action.verb == FK_DO_ADD || action.verb == FK_DO_SET)
        && fk_counter_find (self->document, action.counter) == (int) lock->counter
        && (needs_less ? change < 0 : change > 0))
      return TRUE;
  }
  return FALSE;
}

/* The first action of a rule that changes cells or leads elsewhere; its verb is FK_N_VERBS if there is none.
 */
static FkAction
find_opening (const FkAttempt *self, const FkTrigger *trigger)
{
  for (guint i = 0; i < trigger->rule->actions->len; i++) {
    FkAction action = fk_trigger_action (self, trigger, i);
    if (fk_verb_switches (action.verb) || action.verb == FK_DO_CHANGE_TILE || action.verb == FK_DO_GO_TO)
      return action;
  }
  return (FkAction){ .verb = FK_N_VERBS };
}

/* Returns whether it has changed any cell. */
static gboolean
force (FkAttempt *self, FkTrigger *trigger)
{
  guint n_before = self->n_changes;
  self->is_forced = TRUE;
  fk_attempt_fire (self, trigger);
  gboolean has_opened = self->n_changes > n_before;
  fk_attempt_go_on (self);
  return has_opened;
}

/* Among the rules that fired after the door's own, which is number `first`. */
static void
find_key (const FkAttempt *self, guint first, GHashTable *shut, FkLock *lock)
{
  const FkTrigger *door = self->fired->pdata[first];
  const FkTrigger *other_door = NULL;
  for (guint i = first + 1; i < self->fired->len; i++) {
    const FkTrigger *trigger = self->fired->pdata[i];
    if (is_key (self, trigger, lock) && trigger->actor != door->actor) {
      lock->kind = other_door != NULL ? FK_LOCK_HIDES_EACH_KEY : FK_LOCK_HIDES_KEY;
      lock->key = place_of (trigger->actor);
      lock->other_door = place_of ((other_door != NULL ? other_door : door)->actor);
      return;
    }
    if (g_hash_table_contains (shut, trigger))
      other_door = trigger;
  }
}

static gboolean
is_locked_door (const FkAttempt *self, const FkTrigger *trigger)
{
  return !trigger->has_fired && trigger->is_met && find_opening (self, trigger).verb != FK_N_VERBS
         && fk_attempt_find_obstacle (self, trigger) != NULL;
}

/* A rule that would only open what is open, or lead where another does, is one of several ways. */
static gboolean
force_door (FkAttempt *self, FkTrigger *door, GHashTable *shut)
{
  if (!is_locked_door (self, door))
    return FALSE;
  const FkCondition *obstacle = fk_attempt_find_obstacle (self, door);
  guint counter = (guint) fk_counter_find (self->document, obstacle->counter);
  FkLock lock = { .kind = FK_LOCK_HAS_NO_KEY,
                  .door = place_of (door->actor),
                  .counter = counter,
                  .is = obstacle->is,
                  .value = obstacle->value,
                  .range = fk_attempt_range (self, counter) };
  guint first = self->fired->len;
  gboolean has_opened = force (self, door);
  find_key (self, first, shut, &lock);

  FkAction opening = find_opening (self, door);
  if (has_opened || lock.kind != FK_LOCK_HAS_NO_KEY
      || (opening.verb == FK_DO_GO_TO && opening.level != self->level->record.id
          && !fk_outcome_leads_to (self->outcome, opening.level)))
    g_array_append_val (self->outcome->locks, lock);
  return TRUE;
}

/* Another actor whose cells the rule switches, and that the hero comes to; or NULL. */
static const FkActor *
find_gate (const FkAttempt *self, const FkTrigger *lever)
{
  for (guint i = 0; i < lever->rule->actions->len; i++) {
    FkAction action = fk_trigger_action (self, lever, i);
    if (action.verb != FK_DO_SWITCH && action.verb != FK_DO_TOGGLE)
      continue;
    const FkActor *gate = fk_attempt_subject (self, lever, &action);
    if (gate != lever->actor && fk_attempt_touches (self, gate))
      return gate;
  }
  return NULL;
}

/* A door that seemed to have no key is not at fault if one has turned up since rule number `first` fired. */
static void
excuse_doors (const FkAttempt *self, guint first)
{
  GArray *locks = self->outcome->locks;
  for (guint i = locks->len; i-- > 0;) {
    const FkLock *lock = &g_array_index (locks, FkLock, i);
    guint at = first;
    while (lock->kind == FK_LOCK_HAS_NO_KEY && at < self->fired->len
           && !is_key (self, self->fired->pdata[at], lock))
      at++;
    if (lock->kind == FK_LOCK_HAS_NO_KEY && at < self->fired->len)
      g_array_remove_index (locks, i);
  }
}

/* A switch that the hero cannot get to, for a gate that it can. */
static gboolean
force_gate (FkAttempt *self, FkTrigger *lever)
{
  const FkActor *gate =
      !lever->has_fired && !lever->is_met && lever->actor->flags == 0 ? find_gate (self, lever) : NULL;
  if (gate == NULL)
    return FALSE;

  guint first = self->fired->len;
  if (force (self, lever)) {
    excuse_doors (self, first);
    FkLock lock = { fk_attempt_meets (self, lever) ? FK_LOCK_HIDES_SWITCH : FK_LOCK_HAS_NO_SWITCH,
                    place_of (gate), place_of (lever->actor) };
    g_array_append_val (self->outcome->locks, lock);
  }
  return TRUE;
}

/* Returns whether there was any. */
static gboolean
force_those_in_reach (FkAttempt *self)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_copy (self->waiting, NULL, NULL);
  g_autoptr (GHashTable) shut = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < waiting->len; i++)
    if (is_locked_door (self, waiting->pdata[i]))
      g_hash_table_add (shut, waiting->pdata[i]);

  /* A gate's switch may be behind a door, which is then the cause. */
  gboolean any = FALSE;
  for (guint i = 0; i < waiting->len; i++)
    any |= g_hash_table_contains (shut, waiting->pdata[i]) && force_door (self, waiting->pdata[i], shut);
  for (guint i = 0; i < waiting->len && !any; i++)
    any = force_gate (self, waiting->pdata[i]);
  return any;
}

void
fk_attempt_force_locks (FkAttempt *self)
{
  while (!g_cancellable_is_cancelled (self->cancellable) && force_those_in_reach (self))
    continue;
}
