#include "model/rules/edits.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "model/art/edit.h"

enum { USUAL_TICKS = 100 };

gboolean
fk_rules_add (FkDocument *document, const FkRecord *owner, GError **error)
{
  if (fk_record_rules (owner)->len >= FK_MAX_RULES)
    return fk_fail (error, FK_ERROR_LIMIT, _ ("A list holds at most %d rules. Remove one."), FK_MAX_RULES);
  gpointer copy = fk_record_copy (owner);
  FkRule *rule = fk_list_append (fk_record_rules (copy), &fk_rule_schema);
  rule->when = owner->kind == FK_KIND_LEVEL ? FK_WHEN_START : FK_WHEN_TOUCH;
  fk_edit_replace (document, _ ("Add Rule"), copy);
  return TRUE;
}

void
fk_rules_remove (FkDocument *document, const FkRecord *owner, guint index)
{
  gpointer copy = fk_record_copy (owner);
  fk_list_remove (fk_record_rules (copy), &fk_rule_schema, index);
  fk_edit_replace (document, _ ("Remove Rule"), copy);
}

static void
start_fields (const FkTerm *term, char **counter, int *value)
{
  if (!(term->takes & FK_TAKES_COUNTER))
    fk_set_text (counter, "");
  else if (**counter == '\0')
    fk_set_text (counter, "score");
  *value = !(term->takes & FK_TAKES_VALUE) ? 0 : term->max == FK_MAX_RULE_TICKS ? USUAL_TICKS : 1;
}

void
fk_rule_set_event (FkRule *rule, FkEvent event)
{
  rule->when = (int) event;
  start_fields (fk_event_term (event), &rule->counter, &rule->value);
}

/* The object stays, unless it would change between an entrance and an object of this level. */
void
fk_action_set_verb (FkAction *action, FkVerb verb)
{
  const FkTerm *term = fk_verb_term (verb);
  if (!(term->takes & FK_TAKES_OBJECT) || verb == FK_DO_GO_TO || action->verb == FK_DO_GO_TO)
    action->object = 0;
  if (!(term->takes & FK_TAKES_TYPE))
    action->type = 0;
  action->verb = (int) verb;
  action->level = action->tile = 0;
  action->x = action->y = 0;
  fk_set_text (&action->text, "");
  fk_set_text (&action->parameter, "");
  start_fields (term, &action->counter, &action->value);
}

static gpointer
add_part (GArray *parts, const FkSchema *schema, GError **error)
{
  if (parts->len < FK_MAX_RULE_PARTS)
    return fk_list_append (parts, schema);
  fk_fail (error, FK_ERROR_LIMIT, _ ("A rule holds at most %d conditions, and as many actions."),
           FK_MAX_RULE_PARTS);
  return NULL;
}

gboolean
fk_rule_add_condition (FkRule *rule, GError **error)
{
  FkCondition *condition = add_part (rule->conditions, &fk_condition_schema, error);
  if (condition != NULL) {
    fk_set_text (&condition->counter, "keys");
    condition->value = 1;
  }
  return condition != NULL;
}

gboolean
fk_rule_add_action (FkRule *rule, GError **error)
{
  FkAction *action = add_part (rule->actions, &fk_action_schema, error);
  if (action != NULL)
    fk_action_set_verb (action, FK_DO_ADD);
  return action != NULL;
}
