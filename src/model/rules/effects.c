#include "model/rules/effects.h"

#include "model/rules/counters.h"

static guint32
counter_bit (FkDocument *document, const char *name)
{
  int index = fk_counter_find (document, name);
  return index >= 0 ? 1U << index : 0;
}

static void
add_action (FkRuleEffects *effects, const FkRuleSite *site, const FkAction *given)
{
  FkAction action = fk_action_resolve (site, given);
  const FkRecord *object = fk_document_find (site->document, FK_KIND_PLACEMENT, action.object);
  effects->changed |= counter_bit (site->document, action.counter);
  if (action.verb == FK_DO_GO_TO)
    effects->destination = action.level;
  if (object != NULL && object->level == site->level->record.id && *action.parameter == '\0'
      && (gconstpointer) object != site->object->placement)
    g_array_append_val (effects->objects, object->id);
}

static void
add_rule (const FkRuleSite *site, const FkRule *rule, gpointer data)
{
  FkRuleEffects *effects = data;
  if (fk_event_term (rule->when)->takes & FK_TAKES_COUNTER)
    effects->tested |= counter_bit (site->document, rule->counter);
  for (guint i = 0; i < rule->conditions->len; i++)
    effects->tested |= counter_bit (site->document, g_array_index (rule->conditions, FkCondition, i).counter);
  for (guint i = 0; i < rule->actions->len; i++)
    add_action (effects, site, fk_list_item (rule->actions, i));
}

FkRuleEffects
fk_rule_effects_of (FkDocument *document, const FkLevel *level, const FkResolved *object)
{
  FkRuleEffects effects = { g_array_new (FALSE, FALSE, sizeof (FkId)) };
  fk_object_each_rule (document, level, object, add_rule, &effects);
  return effects;
}

void
fk_rule_effects_clear (FkRuleEffects *effects)
{
  g_clear_pointer (&effects->objects, g_array_unref);
}
