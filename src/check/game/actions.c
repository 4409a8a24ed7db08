/* What a rule that fires does to an attempt. */
#include "check/game/attempt-private.h"

static gboolean
ends_its_actor (const FkAttempt *self, const FkTrigger *trigger)
{
  const FkObjectType *type = trigger->actor->object.type;
  FkEvent event = trigger->rule->when;
  if (event == FK_WHEN_DESTROYED
      || ((event == FK_WHEN_TOUCH || event == FK_WHEN_ENTER) && type != NULL
          && type->touch == FK_TOUCH_COLLECT))
    return TRUE;
  for (guint i = 0; i < trigger->rule->actions->len; i++) {
    FkAction action = fk_trigger_action (self, trigger, i);
    if (action.verb == FK_DO_CHANGE_TILE
        || (action.verb == FK_DO_REMOVE && fk_attempt_names (self, trigger, &action, trigger->actor)))
      return TRUE;
  }
  return FALSE;
}

/* How often it can fire in one visit to the level. An object's time starts again whenever it comes near. */
static int
count_firings (const FkAttempt *self, const FkTrigger *trigger)
{
  const FkRule *rule = trigger->rule;
  if (rule->once || rule->when == FK_WHEN_START
      || (rule->when == FK_WHEN_AFTER && trigger->owner->kind == FK_KIND_LEVEL))
    return 1;
  return ends_its_actor (self, trigger) ? trigger->actor->count : FK_ENDLESS;
}

/* What is brought back may be collected or destroyed again and again. */
static void
repeat_named (FkAttempt *self, const FkTrigger *restorer, const FkAction *action)
{
  for (guint i = 0; i < self->n_placements; i++) {
    FkActor *actor = self->actors->pdata[i];
    if (actor->count == FK_ENDLESS || !fk_attempt_names (self, restorer, action, actor))
      continue;
    actor->count = FK_ENDLESS;
    for (guint at = 0; at < self->fired->len; at++) {
      FkTrigger *trigger = self->fired->pdata[at];
      if (trigger->actor == actor && trigger->has_fired && !trigger->rule->once
          && trigger->rule->when != FK_WHEN_START) {
        trigger->has_fired = FALSE;
        g_ptr_array_add (self->waiting, trigger);
      }
    }
  }
}

static void
add_exit (const FkAttempt *self, FkDestination to)
{
  GArray *exits = self->outcome->exits;
  for (guint i = 0; i < exits->len; i++)
    if (g_array_index (exits, FkExit, i).to.level == to.level
        && g_array_index (exits, FkExit, i).to.entrance == to.entrance)
      return;
  FkExit exit = { to };
  for (guint i = 0; i < FK_MAX_COUNTERS; i++)
    exit.surplus[i] = -FK_ENDLESS;
  g_array_append_val (exits, exit);
}

static void
do_action (FkAttempt *self, const FkTrigger *trigger, const FkAction *action, int times)
{
  const FkActor *actor = trigger->actor;
  switch (action->verb) {
  case FK_DO_ADD:
  case FK_DO_SET:
    fk_ledger_enter (&self->ledgers[fk_counter_find (self->document, action->counter)], action, times);
    break;
  case FK_DO_SWITCH:
  case FK_DO_SWITCH_BACK:
  case FK_DO_TOGGLE:
    fk_attempt_switch_cells (self, action->verb, fk_attempt_subject (self, trigger, action), times);
    break;
  case FK_DO_CHANGE_TILE:
    fk_attempt_change_tile (self, actor, action->tile, times);
    break;
  case FK_DO_START:
    fk_attempt_change_named (self, trigger, action, 0, FK_ACTOR_WAITING);
    break;
  case FK_DO_RESTORE:
    fk_attempt_change_named (self, trigger, action, 0, FK_ACTOR_ABSENT);
    repeat_named (self, trigger, action);
    break;
  case FK_DO_SPAWN:
    fk_attempt_spawn (self, trigger, action, times);
    break;
  case FK_DO_GO_TO:
    if (action->level == self->level->record.id && action->object != 0)
      fk_attempt_enter (self, action->object);
    else if (!self->is_forced)
      add_exit (self, (FkDestination){ action->level, action->object });
    break;
  case FK_DO_CHECKPOINT:
    if (action->object != 0 || (actor->object.placement != NULL && !actor->is_hero))
      fk_attempt_put_hero (self, fk_attempt_subject (self, trigger, action)->object.box);
    break;
  case FK_DO_LOCK_CAMERA:
  case FK_DO_CAMERA_SPEED:
    self->moves_camera |= action->verb == FK_DO_CAMERA_SPEED;
    if (self->reach != NULL)
      fk_reach_free_camera (self->reach);
    break;
  case FK_DO_WIN:
    self->outcome->wins |= !self->is_forced;
    break;
  default:
    break;
  }
}

void
fk_attempt_fire (FkAttempt *self, FkTrigger *trigger)
{
  int times = count_firings (self, trigger);
  trigger->has_fired = TRUE;
  g_ptr_array_add (self->fired, trigger);
  for (guint i = 0; i < trigger->rule->actions->len; i++) {
    FkAction action = fk_trigger_action (self, trigger, i);
    do_action (self, trigger, &action, times);
  }
}
