/* The objects that are in a level during an attempt, and those that rules bring. */
#include "check/game/attempt-private.h"

typedef struct {
  FkAttempt *attempt;
  FkActor *actor;
} Owner;

static gboolean
has_effect (const FkRule *rule)
{
  enum {
    NO_HELP =
        1 << FK_DO_STOP | 1 << FK_DO_FREE_CAMERA | 1 << FK_DO_SHOW_TEXT | 1 << FK_DO_HURT | 1 << FK_DO_LOSE
  };
  for (guint i = 0; i < rule->actions->len; i++)
    if (!(NO_HELP >> g_array_index (rule->actions, FkAction, i).verb & 1))
      return TRUE;
  return FALSE;
}

static void
add_trigger (const FkRuleSite *site, const FkRule *rule, gpointer data)
{
  const Owner *owner = data;
  g_autofree char *fault = fk_rule_find_fault (site, rule);
  if (fault != NULL || !has_effect (rule))
    return;
  FkTrigger *trigger = g_memdup2 (&(FkTrigger){ owner->actor, site->owner, rule }, sizeof *trigger);
  g_ptr_array_add (owner->attempt->triggers, trigger);
  g_ptr_array_add (owner->attempt->waiting, trigger);
}

void
fk_attempt_add_actor (FkAttempt *self, FkActor actor, const FkRecord *owner)
{
  Owner added = { self, g_memdup2 (&actor, sizeof actor) };
  g_ptr_array_add (self->actors, added.actor);
  if (owner != NULL) {
    fk_site_each_rule (&(FkRuleSite){ self->document, owner, self->level }, add_trigger, &added);
    return;
  }
  fk_object_each_rule (self->document, self->level, &added.actor->object, add_trigger, &added);
  const FkObjectType *type = actor.object.type;
  if (type != NULL && (type->shot != 0 || type->explosion != 0))
    g_ptr_array_add (self->sources, added.actor);
}

gboolean
fk_attempt_bring_anywhere (FkAttempt *self, FkId type_id)
{
  const FkObjectType *type = fk_document_find (self->document, FK_KIND_OBJECT_TYPE, type_id);
  if (type == NULL || !g_hash_table_add (self->brought, (gpointer) type))
    return FALSE;
  FkActor actor = { fk_resolve_type (self->document, type), .count = FK_ENDLESS, .is_anywhere = TRUE };
  self->loses_track |= fk_motion_of (&actor.object)->carries;
  fk_attempt_add_actor (self, actor, NULL);
  return TRUE;
}

void
fk_attempt_spawn (FkAttempt *self, const FkTrigger *trigger, const FkAction *action, int times)
{
  const FkActor *at = fk_attempt_subject (self, trigger, action);
  const FkActor *owner = trigger->actor;
  FkActor actor = { fk_resolve_type (self->document,
                                     fk_document_find (self->document, FK_KIND_OBJECT_TYPE, action->type)),
                    .count = times };
  if ((owner->object.type != NULL && owner->object.placement == NULL)
      || actor.object.motion == FK_MOTION_WAVE) {
    fk_attempt_bring_anywhere (self, action->type);
    return;
  }

  FkArea *box = &actor.object.box;
  box->x = at->object.box.x + action->x + (at->object.box.width - box->width) / 2;
  box->y = at->object.box.y + action->y + (at->object.box.height - box->height) / 2;
  FkTravel travel = fk_motion_of (&actor.object)->travel;
  actor.is_anywhere = fk_motion_of (&at->object)->travel != FK_TRAVEL_NONE || travel == FK_TRAVEL_LINE;
  if (fk_motion_of (&actor.object)->carries && self->reach != NULL) {
    self->loses_track |= actor.is_anywhere;
    fk_reach_add_platform (self->reach, &actor.object);
  }
  fk_attempt_add_actor (self, actor, NULL);
}

gboolean
fk_attempt_names (const FkAttempt *self, const FkTrigger *trigger, const FkAction *action,
                  const FkActor *actor)
{
  return action->type != 0 ? actor->object.type != NULL && actor->object.type->record.id == action->type
                           : actor == fk_attempt_subject (self, trigger, action);
}

void
fk_attempt_change_named (const FkAttempt *self, const FkTrigger *trigger, const FkAction *action, guint set,
                         guint clear)
{
  FkActor *subject = fk_attempt_subject (self, trigger, action);
  for (guint i = 0; i < (action->type != 0 ? self->n_placements : 1); i++) {
    FkActor *actor = action->type != 0 ? self->actors->pdata[i] : subject;
    if (fk_attempt_names (self, trigger, action, actor) && !actor->is_hero)
      actor->flags = (actor->flags | set) & ~clear;
  }
}

/* Only a removal at the start is certain. The hero may put off any other. */
static void
remove_at_start (const FkAttempt *self, const FkTrigger *trigger)
{
  if (trigger->rule->when != FK_WHEN_START || trigger->rule->conditions->len > 0)
    return;
  for (guint i = 0; i < trigger->rule->actions->len; i++) {
    FkAction action = fk_trigger_action (self, trigger, i);
    if (action.verb == FK_DO_REMOVE)
      fk_attempt_change_named (self, trigger, &action, FK_ACTOR_ABSENT, 0);
  }
}

static void
add_placement (FkAttempt *self, const FkPlacement *placement)
{
  FkActor actor = { fk_resolve_placement (self->document, placement), .count = 1,
                    .is_hero = placement == self->hero.placement };
  if (actor.object.motion == FK_MOTION_WAVE && fk_motion_value (&actor.object, "start") == FK_WAVE_BY_RULE)
    actor.flags = FK_ACTOR_WAITING;
  /* A wave is sent again when the hero has died. */
  if (actor.object.motion == FK_MOTION_WAVE || actor.is_hero)
    actor.count = FK_ENDLESS;
  actor.is_anywhere = fk_motion_of (&actor.object)->travel == FK_TRAVEL_LINE;
  fk_attempt_add_actor (self, actor, NULL);
}

void
fk_attempt_add_actors (FkAttempt *self)
{
  const GPtrArray *placements = fk_document_list (self->document, FK_KIND_PLACEMENT, self->level->record.id);
  self->n_placements = placements->len;
  for (guint i = 0; i < placements->len; i++)
    add_placement (self, placements->pdata[i]);
  if (self->hero.placement == NULL)
    fk_attempt_add_actor (self, (FkActor){ self->hero, .count = FK_ENDLESS, .is_hero = TRUE }, NULL);
  fk_attempt_add_actor (self, (FkActor){ .count = 1 }, &self->level->record);
  for (guint i = 0; i < self->triggers->len; i++)
    remove_at_start (self, self->triggers->pdata[i]);
  fk_attempt_add_cells (self);
}

FkActor *
fk_attempt_subject (const FkAttempt *self, const FkTrigger *trigger, const FkAction *action)
{
  gconstpointer placement = fk_document_find (self->document, FK_KIND_PLACEMENT, action->object);
  return placement != NULL ? self->actors->pdata[fk_document_index_of (self->document, placement)]
                           : trigger->actor;
}

/* A jumper stands at the bottom of a box, and any other hero is in its middle. */
void
fk_attempt_put_hero (const FkAttempt *self, FkArea box)
{
  int down = self->hero.motion == FK_MOTION_HERO ? box.height : (box.height + self->hero.box.height) / 2;
  if (self->reach != NULL)
    fk_reach_add_entrance (self->reach, (FkPoint){ box.x + box.width / 2, box.y + down });
}

void
fk_attempt_enter (FkAttempt *self, FkId entrance)
{
  const FkPlacement *placement = fk_document_find (self->document, FK_KIND_PLACEMENT, entrance);
  fk_attempt_put_hero (self, placement != NULL ? fk_resolve_placement (self->document, placement).box
                                               : self->hero.box);
}
