/* What an object's rules, its own and its type's, act on and depend on. */
#pragma once

#include "model/rules/rules.h"

typedef struct {
  GArray *objects;         /* FkId of the others in its level that they name, apart from by a link */
  FkId destination;        /* the last level that they go to, or 0 */
  guint32 changed, tested; /* a bit for each counter */
} FkRuleEffects;

FkRuleEffects fk_rule_effects_of (FkDocument *document, const FkLevel *level, const FkResolved *object);
void fk_rule_effects_clear (FkRuleEffects *effects);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FkRuleEffects, fk_rule_effects_clear)
